"""`Game` as a program uses it."""

import numpy as np
import pytest
from playing import play_out, position_of
from user_agents import First, Illegal

import mtg_env
from mtg_env import Deck, Game, IllegalActionError, InputError

DECKS = ["red-green-energy", "red-white-vehicles"]


def test_the_public_names():
    assert {"Game", "Deck", "env", "View", "InputError"} <= set(mtg_env.__all__)
    assert all(hasattr(mtg_env, name) for name in mtg_env.__all__)


def test_a_seed_fixes_the_game_and_no_seed_does_not():
    ends = [position_of(play_out(Game(DECKS, seed=seed))) for seed in (1, np.int64(1), 2)]
    assert ends[0] == ends[1] != ends[2]
    unseeded = Game(DECKS)
    assert unseeded.seed != Game(DECKS).seed
    assert position_of(Game(DECKS, seed=unseeded.seed)) == position_of(unseeded)


def test_a_decision_reads_as_the_game_does():
    game = Game([Deck({"Forest": 60})] * 2, seed=0, first=1)
    decision = game.decision
    assert (decision.player, decision.kind, str(decision)) == (1, "mulligan", "Take a mulligan?")
    assert [str(each) for each in decision.options] == ["no", "yes"]
    game.step(np.int8(0))
    game.step(0)
    assert [(each.kind, each.subject) for each in game.decision.options] == [
        ("pass", None),
        ("play", "Forest"),
    ]


@pytest.mark.parametrize("answer", [-1, 2, 10**30, 0.0, "0", None, [0]])
def test_an_illegal_answer_raises_and_changes_nothing(answer):
    game = Game(DECKS, seed=0)
    before = position_of(game)
    with pytest.raises(IllegalActionError, match="from 0 to 1"):
        game.step(answer)
    assert position_of(game) == before


def test_a_finished_game():
    game = Game(DECKS, seed=0)
    assert (game.is_over, game.winners) == (False, ())
    game.concede(1)
    assert (game.is_over, game.winners, game.decision, game.truncated) == (True, (0,), None, None)
    assert "player_0 won" in str(game.view(1))
    assert game.determinize(0).winners == (0,)
    with pytest.raises(IllegalActionError, match="over"):
        game.step(0)


def test_teams_and_losers():
    game = Game(DECKS * 2, seed=0, format="free-for-all")
    assert (game.teams, game.losers) == (((0,), (1,), (2,), (3,)), ())
    game.concede(3)
    game.concede(0)
    assert (game.is_over, game.winners, game.losers) == (False, (), (0, 3))
    game.concede(1)
    assert (game.is_over, game.winners, game.losers) == (True, (2,), (0, 1, 3))

    game = Game(DECKS * 2, seed=0, format="two-headed-giant")
    game.concede(1)
    assert (game.teams, game.winners, game.losers) == (((0, 1), (2, 3)), (2, 3), (0, 1))


def test_play_asks_each_seats_agent():
    game = Game(DECKS, seed=0)
    assert game.play([First(), First()]) == game.decisions_made > 0
    assert game.is_over
    with pytest.raises(IllegalActionError, match="player_1"):
        Game(DECKS, seed=0).play([First(), Illegal()])
    with pytest.raises(InputError, match="needs 2 agents"):
        Game(DECKS, seed=0).play([First()])


@pytest.mark.parametrize(
    ("decks", "arguments", "message"),
    [
        (DECKS[:1], {}, "needs 2 decks, one for each player, not 1"),
        (DECKS[0], {}, "a list with a deck for each player"),
        (["red-green-enrgy", DECKS[1]], {}, "did you mean 'red-green-energy'"),
        ([Deck({"Forrest": 60}), DECKS[1]], {}, "did you mean 'Forest'"),
        (DECKS, {"format": "dual"}, "did you mean 'duel'"),
        (DECKS, {"format": 2}, "unknown format 2"),
        (DECKS, {"mana": "manul"}, "did you mean 'manual'"),
        (DECKS, {"seed": -1}, "seed must be a whole number"),
        (DECKS, {"seed": "1"}, "seed must be a whole number"),
        (DECKS, {"first": 2}, "first must be a whole number from 0 to 1"),
        (DECKS, {"max_turns": 0}, "max_turns must be a whole number from 1"),
    ],
)
def test_a_bad_argument_is_named(decks, arguments, message):
    with pytest.raises(InputError, match=message):
        Game(decks, **arguments)


@pytest.mark.parametrize("player", [2, -1, "player_0", None])
def test_a_bad_seat_is_named(player):
    with pytest.raises(InputError, match="player must be a whole number from 0 to 1"):
        Game(DECKS, seed=0).observe(player)
