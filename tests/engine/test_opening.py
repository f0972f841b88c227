"""Rule 103."""

import pytest
from observed import answer
from playing import names, state_of

from mtg_env import Deck, Game

DECKS = ["red-green-energy", "red-white-vehicles"]


def sizes(game):
    return [(len(each.hand), len(each.library)) for each in state_of(game).players]


def test_a_london_mulligan_draws_seven_and_puts_one_more_on_the_bottom_each_time():
    game = Game(DECKS, seed=1, first=1)
    assert (game.decision.kind, game.decision.player) == ("mulligan", 1)
    answer(game, "yes", "no")
    assert (game.decision.kind, game.decision.player, sizes(game)[1]) == ("bottom", 1, (7, 53))
    chosen = game.decision.options[0].subject
    game.step(0)
    assert names(state_of(game).players[1].library)[0] == chosen
    assert (game.decision.kind, game.decision.player, sizes(game)[1]) == ("mulligan", 1, (6, 54))
    answer(game, "yes")
    game.step(0)
    game.step(0)
    assert sizes(game) == [(7, 53), (5, 55)]


def test_mulligans_stop_at_an_empty_hand():
    game = Game(DECKS, seed=1, first=0)
    taken = 0
    while game.turn == 0:
        again = (game.decision.kind, game.decision.player) == ("mulligan", 0)
        taken += again
        game.step(int(again))
    assert taken == 7
    assert sizes(game)[0] == (0, 60)


def test_the_first_player_skips_a_draw_and_the_second_does_not():
    game = Game(DECKS, seed=1, first=0)
    answer(game, "no", "no")
    assert (game.turn, sizes(game)) == (1, [(7, 53), (7, 53)])
    while game.turn == 1:
        game.step(0)
    assert sizes(game) == [(7, 53), (8, 52)]


def forests(format, seats, first=0):
    """Every turn has a decision in its main phase."""
    commander = {"Melira, Sylvok Outcast": 1} if format == "commander" else {}
    return Game([Deck({"Forest": 99}, commander=commander)] * seats, 1, format=format, first=first)


@pytest.mark.parametrize(
    ("format", "seats", "free"),
    [
        ("free-for-all", 3, 1),
        ("two-headed-giant", 4, 1),
        ("commander", 3, 1),
        ("commander", 2, 0),
    ],
)
@pytest.mark.parametrize("wanted", [1, 2, 20])
def test_the_first_mulligan_is_free_in_a_multiplayer_game(format, seats, free, wanted):
    """103.5c"""
    game, taken = forests(format, seats, first=seats - 1), 0
    while game.turn == 0:
        again = (game.decision.kind, game.decision.player) == ("mulligan", 0) and taken < wanted
        taken += again
        game.step(int(again))
    assert taken == min(wanted, 7 + free)
    assert sizes(game)[0][0] == 7 + free - taken


@pytest.mark.parametrize(
    ("format", "first_turn", "second_turn"),
    [
        ("commander", [7, 7], [7, 8]),
        ("commander", [8, 7, 7], [7, 8, 7]),
        ("free-for-all", [8, 7, 7], [7, 8, 7]),
        ("two-headed-giant", [7, 7, 7, 7], [7, 7, 8, 8]),
    ],
)
def test_the_first_draw_is_skipped_only_with_two_sides(format, first_turn, second_turn):
    """103.8"""
    game = forests(format, len(first_turn))
    for turn, hands in enumerate((first_turn, second_turn), 1):
        while game.turn < turn:
            game.step(0)
        assert [hand for hand, _ in sizes(game)] == hands


def test_the_first_to_draw_from_an_empty_library_loses():
    game = Game([Deck({"Forest": 9})] * 2, seed=0, first=0)
    while not game.is_over:
        game.step(0)
    assert (game.winners, game.turn) == ((0,), 6)


def test_the_first_player_is_drawn_fairly_and_shuffles_are_even():
    deck = Deck({"Forest": 13, "Island": 1})
    games = [Game([deck, deck], seed=seed) for seed in range(2000)]
    assert 900 < sum(game.decision.player for game in games) < 1100
    hands = [names(state_of(game).players[0].hand) for game in games]
    assert 900 < sum("Island" in hand for hand in hands) < 1100
