"""Any number of workers gives the same results. test_worker_failures.py has what can go wrong."""

import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.vector import AutoresetMode
from observed import random_actions
from playing import position_of
from user_agents import First

from mtg_env import IllegalActionError, InputError
from mtg_env.decks import bundled_decks

pytestmark = pytest.mark.filterwarnings("error", "ignore:illegal action")

GAMES = 5
ILLEGAL = 63


def make(workers, **arguments):
    arguments = {"opponent": "random", "max_turns": 8, **arguments}
    return gymnasium.make_vec("mtg_env:MTG-v0", GAMES, workers=workers, **arguments)


def assert_same(mine, theirs):
    """Unlike NumPy's own comparison, this looks inside arrays of objects, and at dtypes."""
    if isinstance(mine, dict):
        assert list(mine) == list(theirs)
        assert_same(tuple(mine.values()), tuple(theirs.values()))
    elif isinstance(mine, tuple) or (mine is not None and mine.dtype == object):
        for pair in zip(mine, theirs, strict=True):
            assert_same(*pair)
    else:
        np.testing.assert_array_equal(mine, theirs, strict=True)


@pytest.mark.parametrize(
    ("workers", "mode", "arguments"),
    [
        (2, AutoresetMode.NEXT_STEP, {"opponent": "heuristic", "decks": [bundled_decks()] * 2}),
        (3, AutoresetMode.SAME_STEP, {"opponent": None, "format": "free-for-all"}),
        (2, AutoresetMode.SAME_STEP, {"observation": "floats", "format": "commander"}),
        (2, AutoresetMode.DISABLED, {"opponent": First(), "format": "two-headed-giant"}),
    ],
)
def test_the_results_are_those_of_one_process(workers, mode, arguments):
    one, many = (make(n, autoreset_mode=mode, seat=None, **arguments) for n in (1, workers))
    random, endings = np.random.default_rng(0), np.zeros((2, GAMES), int)

    def reset(**arguments):
        assert_same(many.reset(**arguments), one.reset(**arguments))

    reset(seed=3)
    for step in range(200):
        assert_same(many.action_masks(), one.action_masks())
        actions = random_actions(one.action_masks(), random)
        actions[random.random(GAMES) < 0.03] = ILLEGAL
        results = many.step(actions)
        assert_same(results, one.step(actions))
        endings += results[2:4]
        if mode == AutoresetMode.DISABLED and (ended := results[2] | results[3]).any():
            reset(options={"reset_mask": ended})
        if step == 20:
            reset(seed=[1, 2, None, None, 5], options={"reset_mask": np.arange(GAMES) % 3 != 0})
        if step == 30:
            reset()
    assert endings.any(axis=0).all()
    assert endings.any(axis=1).all()


def test_the_combat_kernel_plays_the_same_games_in_every_process():
    arguments = {"opponent": None, "max_turns": None, "autoreset_mode": "SameStep"}
    one, many = make(1, **arguments), make(2, combat="numpy", **arguments)
    assert_same(many.reset(seed=0), one.reset(seed=0))
    assert many._pool.ask(lambda shard: shard._batch.combat) == ["numpy", "numpy"]
    random, wins = np.random.default_rng(0), 0
    for _ in range(200):
        actions = random_actions(one.action_masks(), random)
        results = many.step(actions)
        assert_same(results, one.step(actions))
        wins += results[2].sum()
    assert wins > 0


@pytest.fixture(scope="module")
def pair():
    decks = [bundled_decks()] * 2
    arguments = {"on_illegal": "raise", "autoreset_mode": "Disabled", "render_mode": "ansi"}
    one, many = (make(workers, decks=decks, **arguments) for workers in (1, 2))
    yield one, many
    many.close()


def positions(envs):
    return [position_of(game) for game in envs.games]


def test_games_decks_and_boards_come_from_every_process(pair):
    one, many = pair
    for envs in pair:
        envs.reset(seed=0)
        envs.step([0] * GAMES)
    assert len(many.games) == GAMES
    assert positions(many) == positions(one)
    assert (many.decks, many.render()) == (one.decks, one.render())


@pytest.mark.parametrize("slot", [0, GAMES - 1])
@pytest.mark.parametrize("action", [ILLEGAL, -1, np.uint64(2**63)])
def test_a_refused_action_moves_no_game_in_any_process(pair, slot, action):
    for envs in pair:
        envs.reset(seed=0)
        before, actions = positions(envs), np.zeros(GAMES, type(action))
        actions[slot] = action
        with pytest.raises(IllegalActionError, match=f"env {slot}: action {action} is masked"):
            envs.step(actions)
        assert positions(envs) == before
    assert_same(*(envs.step([0] * GAMES) for envs in pair))


def test_a_workers_finished_game_holds_up_all_of_them(pair):
    envs = pair[1]
    envs.reset(seed=0)
    while (legal := envs.action_masks().sum(1))[-1]:
        envs.reset(options={"reset_mask": np.arange(GAMES) < GAMES - 1})
        envs.step([0] * (GAMES - 1) + [legal[-1] - 1])
    before = positions(envs)
    with pytest.raises(IllegalActionError, match=f"env {GAMES - 1}: the game is over"):
        envs.step([0] * GAMES)
    assert positions(envs) == before


@pytest.mark.parametrize(
    "part",
    [lambda array: array, lambda array: array[3:][1].T, memoryview, np.from_dlpack],
    ids=["whole", "view", "memoryview", "dlpack"],
)
def test_nothing_that_the_caller_keeps_ever_changes(pair, part):
    for envs in pair:
        kept = []
        envs.reset(seed=0)
        for step in range(12):
            objects = envs.step([0] * GAMES)[0]["objects"]
            envs.reset()
            if step % 2 == 0:
                kept.append((part(objects), np.array(part(objects))))
            del objects
        assert len({copied.tobytes() for _, copied in kept}) == len(kept)
        for held, copied in kept:
            np.testing.assert_array_equal(held, copied)


def test_observations_that_are_let_go_are_not_copied_and_may_be_written_on(pair):
    one, many = pair
    one.reset(seed=0)
    many.reset(seed=0)
    for _ in range(6):
        observations = many.step([0] * GAMES)[0]
        assert_same(observations, one.step([0] * GAMES)[0])
        for array in observations.values():
            assert not array.flags.owndata
            array[...] = 7


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_plays_on_alike_with_workers_of_its_own(pair, duplicate):
    envs, random = pair[1], np.random.default_rng(0)
    envs.reset(seed=0)
    envs.step([0] * GAMES)
    twin = duplicate(envs)
    for _ in range(8):
        actions = random_actions(twin.action_masks(), random)
        assert_same(twin.step(actions), envs.step(actions))
    assert_same(twin.reset(), envs.reset())
    twin.close()
    assert len(envs.games) == GAMES


@pytest.mark.parametrize("workers", [0, GAMES + 1, 1.5, None])
def test_a_bad_number_of_workers(workers):
    with pytest.raises(InputError, match=f"workers .* from 1 to {GAMES}"):
        make(workers)
