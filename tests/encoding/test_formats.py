import numpy as np
import pytest
from observed import Seen
from playing import at_each_decision, varied_game

from mtg_env import Game
from mtg_env.decks import bundled_decks
from mtg_env.encoding.floats import to_floats

DECK = "red-green-energy"


def start(format, seats):
    decks = bundled_decks("commander")[:seats] if format == "commander" else [DECK] * seats
    return Game(decks, seed=0, format=format, first=0)


@pytest.mark.parametrize(
    ("format", "code", "life", "allies"),
    [
        ("duel", 0, 20, [1, 0]),
        ("free-for-all", 1, 20, [1, 0, 0, 0, 0, 0]),
        ("two-headed-giant", 2, 30, [1, 0, 0, 1]),
        ("commander", 3, 40, [1, 0, 0]),
    ],
)
def test_the_format_and_its_players_as_the_second_seat_sees_them(format, code, life, allies):
    game = start(format, len(allies))
    seen = Seen(game.observe(1))
    assert seen.game.format == Seen(game.observe(0)).game.format == code
    assert [(row.playing, row.ally, row.life) for row in seen.players] == [
        (1, ally, life) for ally in allies
    ]


def test_a_player_who_has_left_keeps_their_row():
    game = start("free-for-all", 4)
    game.concede(3)
    assert [row.playing for row in Seen(game.observe(1)).players] == [1, 1, 0, 1]


@pytest.mark.parametrize(("format", "seats"), [("duel", 2), ("commander", 3)])
def test_unused_player_rows_are_zero_after_a_larger_game(format, seats):
    assert start("free-for-all", 6).observe(0)["players"].any(axis=1).all()
    assert not start(format, seats).observe(0)["players"][seats:].any()


def test_a_games_floats_do_not_depend_on_the_rest_of_its_batch():
    seen = [game.observe(0) for game in at_each_decision(varied_game(1, "free-for-all"))]
    batch = {name: np.stack([each[name] for each in seen]) for name in seen[0]}
    np.testing.assert_array_equal(to_floats(batch), [to_floats(each) for each in seen])
