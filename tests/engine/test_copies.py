"""Clones and pickles, at every decision."""

import copy
import pickle

import pytest
from observed import answer, position, put
from playing import at_each_decision, play_out, position_of, resolve_all, state_of, varied_game

from mtg_env import InputError
from mtg_env.language.terms import Zone


@pytest.mark.parametrize("number", range(12))
def test_a_clone_plays_on_as_the_game_does_and_leaves_it_alone(number):
    untouched = play_out(varied_game(number), number)
    game = varied_game(number)
    follower = game.clone()
    mid_procedure = 0
    for _ in at_each_decision(game, number):
        if follower.decisions_made < game.decisions_made:
            follower.step(game._timeline.log[-1])
        assert position_of(follower) == position_of(game)
        mid_procedure += state_of(game).procedure is not None
        follower = follower.clone()
        stray = game.clone()
        assert position_of(stray) == position_of(game)
        for _ in zip(range(12), at_each_decision(stray, 99), strict=False):
            pass
    assert mid_procedure > 0
    assert position_of(game) == position_of(untouched)


@pytest.mark.parametrize("number", range(3))
def test_a_pickle_is_the_same_game(number):
    for game in at_each_decision(varied_game(number), number):
        assert position_of(pickle.loads(pickle.dumps(game))) == position_of(game)
    assert pickle.loads(pickle.dumps(game)).winners == game.winners


def devouring():
    game = position(
        put("Thunder-Thrash Elder", 0, Zone.HAND),
        *[put("Mountain")] * 3,
        put("Grizzly Bears"),
        put("Wind Drake"),
    )
    answer(game, "cast")
    resolve_all(game)
    answer(game, "Grizzly Bears")
    return game


@pytest.mark.parametrize(
    "duplicate",
    [
        lambda game: game.clone(),
        lambda game: game.determinize(1, 5),
        lambda game: pickle.loads(pickle.dumps(game)),
        copy.copy,
        copy.deepcopy,
    ],
)
def test_copies_in_the_middle_of_devouring_go_their_own_ways(duplicate):
    game = devouring()
    twin = duplicate(game)
    assert (twin.decision.kind, twin.decision.picks) == ("devour", ("Grizzly Bears",))
    answer(game, "done")
    answer(twin, "Wind Drake")
    assert state_of(game).battlefield[-1].power == 1 + 3
    assert state_of(twin).battlefield[-1].power == 1 + 6


def test_a_conceded_game_pickles():
    game = devouring()
    game.concede(0)
    assert pickle.loads(pickle.dumps(game)).winners == (1,)


def test_a_pickle_that_would_play_out_differently_is_refused():
    game = varied_game(1)
    restore, (version, match, seed, *rest) = game.__reduce__()
    with pytest.raises(InputError, match="plays out differently"):
        restore(version, match, seed + 1, *rest)
