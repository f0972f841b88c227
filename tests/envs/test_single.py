import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from observed import random_actions
from user_agents import First, Illegal, Raises

import mtg_agents
from mtg_env import IllegalActionError
from mtg_env.decks import bundled_decks


def make(**arguments):
    return gymnasium.make("mtg_env:MTG-v0", **{"opponent": "random", **arguments}).unwrapped


def play(env, seed=0):
    """What each step returns, to the end of the game."""
    random, steps = np.random.default_rng(seed), []
    while not env.game.is_over:
        steps.append(env.step(random_actions(env.action_masks(), random)))
    return steps


@pytest.mark.filterwarnings("error", "ignore:illegal action")
@pytest.mark.parametrize(
    "arguments",
    [
        {},
        {"opponent": None},
        {"opponent": "random", "observation": "floats", "seat": None},
        {"mask_in_observation": True},
    ],
)
def test_gymnasium_accepts_it(arguments):
    check_env(gymnasium.make("mtg_env:MTG-v0", **arguments).unwrapped)


@pytest.mark.parametrize("seat", [0, 1])
def test_a_whole_game_from_one_seat(seat):
    env = make(seat=seat)
    env.reset(seed=3)
    *steps, last = play(env)
    for observation, reward, terminated, truncated, info in steps:
        assert observation in env.observation_space
        assert (reward, terminated, truncated, info["seat"]) == (0, False, False, seat)
        assert info["action_mask"].sum() >= 2
    observation, reward, terminated, truncated, info = last
    assert (reward, terminated, truncated) == (1 if seat in env.game.winners else -1, True, False)
    assert (info["rewards"][seat], info["rewards"].sum()) == (reward, 0)
    assert not info["action_mask"].any()
    np.testing.assert_equal(observation, env.game.observe(seat))
    with pytest.raises(IllegalActionError, match="reset"):
        env.step(0)


def test_the_turn_limit_truncates():
    env = make(max_turns=3)
    env.reset(seed=0)
    assert play(env)[-1][1:4] == (0, False, True)


def test_self_play_gives_the_caller_every_decision():
    env = make(opponent=None)
    env.reset(seed=0)
    steps = play(env)
    assert {info["seat"] for *_, info in steps} == {0, 1}
    assert len(steps) == env.game.decisions_made


def test_seat_and_decks_are_drawn_for_each_game():
    env, drawn = make(decks=[bundled_decks()[:2], "zombie-amplify"], seat=None), set()
    env.reset(seed=0)
    for _ in range(40):
        seat = env.reset()[1]["seat"]
        assert env.game.decision.player == seat
        drawn.add((seat, *(deck.name for deck in env.decks)))
    assert drawn == {(s, deck, "zombie-amplify") for s in (0, 1) for deck in bundled_decks()[:2]}


@pytest.mark.parametrize("action", [2, 64, -1, 10**30, np.uint64(2**63)])
def test_an_illegal_action_forfeits_or_raises(action):
    env = make()
    env.reset(seed=0)
    _, reward, terminated, _, info = env.step(action)
    assert (reward, terminated, info["illegal_action"], env.game.winners) == (-1, True, True, (1,))

    strict, untouched = make(on_illegal="raise"), make()
    strict.reset(seed=0)
    untouched.reset(seed=0)
    with pytest.raises(IllegalActionError, match="the legal actions are 0 to 1"):
        strict.step(action)
    np.testing.assert_equal(play(strict), play(untouched))


@pytest.mark.parametrize("action", [None, 0.0, "0", [0], np.zeros(2, int)])
def test_what_is_not_a_whole_number_always_raises(action):
    env = make()
    env.reset(seed=0)
    with pytest.raises(IllegalActionError, match="whole number"):
        env.step(action)
    assert not env.game.is_over


@pytest.mark.parametrize("action", [np.int8(0), np.int64(0), np.array(0)])
def test_numpy_integers_are_actions_and_seeds(action):
    env = make(seat=np.int64(1))
    env.reset(seed=np.int64(5))
    assert env.step(action)[4]["illegal_action"] is False


def test_an_opponent_is_an_object_or_a_spec():
    by_object, by_spec = make(opponent=First()), make(opponent="user_agents:First")
    by_object.reset(seed=0)
    by_spec.reset(seed=0)
    np.testing.assert_equal(play(by_object), play(by_spec))


@pytest.mark.parametrize(("agent", "error"), [(Raises(), KeyError), (Illegal(), ValueError)])
def test_the_caller_never_answers_for_an_opponent_that_failed(agent, error):
    env = make(opponent=agent, first=0)
    env.reset(seed=0)
    with pytest.raises(error):
        env.step(0)
    with pytest.raises(IllegalActionError, match="opponent failed"):
        env.step(0)
    env.reset()
    assert env.game.decisions_made == 0


@pytest.mark.parametrize("opponent", mtg_agents.names())
@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_has_the_same_opponent_and_the_same_later_games(duplicate, opponent):
    env = make(opponent=opponent, seat=None, decks=[bundled_decks()] * 2)
    env.reset(seed=4)
    for _ in range(10):
        env.step(0)
    twin = duplicate(env)
    np.testing.assert_equal(play(twin), play(env))
    np.testing.assert_equal(twin.reset(), env.reset())


def test_results_are_the_callers_to_change():
    env = make()
    observation, info = env.reset(seed=0)
    expected = copy.deepcopy((observation, info))
    for array in (*observation.values(), info["action_mask"], env.action_masks()):
        array[...] = 7
    np.testing.assert_equal(env.reset(seed=0), expected)
