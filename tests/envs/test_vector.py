import copy
import dataclasses
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers.vector import DictInfoToList, NormalizeObservation, RecordEpisodeStatistics
from observed import random_actions

from mtg_env import IllegalActionError, InputError
from mtg_env.decks import bundled_decks
from mtg_env.envs.vector import MTGVectorEnv

pytestmark = pytest.mark.filterwarnings("error", "ignore:illegal action")


def make(num_envs=3, **arguments):
    return gymnasium.make_vec("mtg_env:MTG-v0", num_envs, **{"opponent": "random", **arguments})


def as_lists(info):
    """Each game's own info, so that what is absent is not compared."""
    keys = [key for key in info if not key.startswith("_")]
    columns = {k: as_lists(info[k]) if isinstance(info[k], dict) else info[k] for k in keys}
    slots = range(len(info[f"_{keys[0]}"]))
    return [{k: columns[k][slot] for k in keys if info[f"_{k}"][slot]} for slot in slots]


def test_make_vec_gives_the_native_environment():
    envs = make(5)
    observations, info = envs.reset(seed=0)
    assert isinstance(envs, MTGVectorEnv)
    assert observations in envs.observation_space
    assert (envs.action_masks().shape, envs.action_masks().dtype) == ((5, 64), np.int8)
    assert np.array_equal(envs.action_masks(), info["action_mask"])
    assert [deck.name for deck in envs.decks[4]] == ["red-green-energy", "red-white-vehicles"]


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize(
    "arguments",
    [{}, {"opponent": None}, {"max_episode_steps": 7, "mask_in_observation": True}],
    ids=["opponent", "self-play", "limited and masked"],
)
def test_it_equals_single_environments_stepped_together(mode, arguments):
    arguments = {**arguments, "seat": None, "decks": [bundled_decks()] * 2, "max_turns": 9}
    native = make(autoreset_mode=mode, **arguments)
    joined = make(vectorization_mode="sync", vector_kwargs={"autoreset_mode": mode}, **arguments)
    random, endings = np.random.default_rng(0), np.zeros(2, int)
    np.testing.assert_equal(native.reset(seed=[5, 6, 7])[0], joined.reset(seed=[5, 6, 7])[0])
    for _ in range(150):
        assert np.array_equal(native.action_masks(), joined.call("action_masks"))
        actions = random_actions(native.action_masks(), random)
        actions[random.random(3) < 0.01] = 63
        (*mine, info), (*theirs, expected) = native.step(actions), joined.step(actions)
        np.testing.assert_equal(mine, theirs)
        for slot, (own, other) in enumerate(zip(as_lists(info), as_lists(expected), strict=True)):
            if "final_info" in other:
                other |= {key: other["final_info"][key] for key in ("rewards", "illegal_action")}
            np.testing.assert_equal(own, other, f"env {slot}")
        terminated, truncated = mine[2:]
        endings += terminated.sum(), truncated.sum()
        if mode == AutoresetMode.DISABLED and (ended := terminated | truncated).any():
            resets = [envs.reset(options={"reset_mask": ended})[0] for envs in (native, joined)]
            np.testing.assert_equal(*resets)
    assert endings.all()


def test_self_play_reports_the_acting_seat_and_every_seats_reward():
    envs, random, wins = make(opponent=None), np.random.default_rng(0), 0
    info = envs.reset(seed=0)[1]
    while wins < 3:
        actors = info["seat"]
        _, rewards, terminated, _, info = envs.step(random_actions(info["action_mask"], random))
        for slot, game in enumerate(envs.games):
            if terminated[slot]:
                wins += 1
                expected = [1 if seat in game.winners else -1 for seat in (0, 1)]
            else:
                assert info["seat"][slot] == game.decision.player
                expected = [0, 0]
            assert info["rewards"][slot].tolist() == expected
            assert rewards[slot] == expected[actors[slot]]


def test_neighbouring_seeds_share_no_games():
    envs, seeds = make(8), []
    for seed in (0, 1, 2, 0):
        envs.reset(seed=seed)
        seeds.append([game.seed for game in envs.games])
    assert len({*seeds[0], *seeds[1], *seeds[2]}) == 24
    assert seeds[3] == seeds[0]


def test_the_first_game_is_that_of_a_single_environment_with_the_seed():
    envs, env = make(observation="floats"), gymnasium.make("mtg_env:MTG-v0", opponent="random")
    envs.reset(seed=9)
    env.reset(seed=9)
    assert envs.games[0].seed == env.unwrapped.game.seed


def test_results_are_fresh_copies():
    envs, twin = make(), make()
    envs.reset(seed=0)
    twin.reset(seed=0)
    actions = np.zeros(3, int)
    kept, expected = envs.step(actions), copy.deepcopy(twin.step(actions))
    observations, *arrays, info = envs.step(actions)
    twin.step(actions)
    for array in (*observations.values(), *arrays, *info.values(), envs.action_masks()):
        array[...] = 1
    np.testing.assert_equal(kept, expected)
    np.testing.assert_equal(envs.step(actions), twin.step(actions))


@pytest.mark.parametrize(
    ("actions", "message"),
    [
        ([0, 0, 5], "env 2: action 5 is masked"),
        ([0, 0], "expected 3 whole numbers"),
        (np.zeros((3, 1), int), r"shape \(3, 1\)"),
        ([0.0, 0.0, 0.0], "float64"),
        (None, "expected 3 whole numbers"),
    ],
)
def test_a_refused_step_moves_no_game(actions, message):
    envs = make(on_illegal="raise")
    envs.reset(seed=0)
    before = [game.decisions_made for game in envs.games]
    with pytest.raises(IllegalActionError, match=message):
        envs.step(actions)
    assert [game.decisions_made for game in envs.games] == before


def test_without_autoreset_a_finished_game_must_be_reset():
    envs = make(autoreset_mode="Disabled")
    envs.reset(seed=0)
    assert envs.step([0, 9, 0])[2].tolist() == [False, True, False]
    with pytest.raises(IllegalActionError, match="env 1: the game is over"):
        envs.step([0, 0, 0])
    with pytest.raises(InputError, match="reset_mask must be 3 booleans"):
        envs.reset(options={"reset_mask": [1]})
    with pytest.raises(InputError, match="expected one seed or 3"):
        envs.reset(seed=[1, 2])


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_plays_on_alike(duplicate):
    envs, random = make(max_turns=6), np.random.default_rng(0)
    envs.reset(seed=0)
    envs.step([0, 9, 0])
    twin = duplicate(envs)
    for _ in range(40):
        actions = random_actions(twin.action_masks(), random)
        np.testing.assert_equal(twin.step(actions), envs.step(actions))


def test_gymnasiums_wrappers_work():
    envs = DictInfoToList(RecordEpisodeStatistics(make()))
    envs.reset(seed=0)
    infos = envs.step(np.array([0, 9, 0]))[4]
    assert (infos[1]["episode"]["r"], infos[1]["illegal_action"]) == (-1, True)
    assert "episode" not in infos[0]


@pytest.mark.parametrize("mode", ["NextStep", "SameStep"])
def test_episode_statistics_count_every_step_of_every_episode(mode):
    envs = RecordEpisodeStatistics(make(autoreset_mode=mode, max_episode_steps=3))
    envs.reset(seed=0)
    for _ in range(12):
        envs.step(np.zeros(3, int))
    assert list(envs.length_queue) == [3] * (9 if mode == "NextStep" else 12)


def test_the_default_mode_can_be_normalized():
    envs = NormalizeObservation(make(observation="floats"))
    envs.reset(seed=0)
    assert np.isfinite(envs.step(np.zeros(3, int))[0]).all()


@pytest.mark.parametrize("mode", AutoresetMode)
def test_the_mode_is_an_attribute_and_in_the_metadata(mode):
    envs = make(autoreset_mode=mode.value)
    assert envs.autoreset_mode is envs.metadata["autoreset_mode"] is mode


@pytest.mark.parametrize("arguments", [{}, {"workers": 2, "combat": "numpy"}])
def test_a_step_limit_holds_in_a_copy_and_with_workers(arguments):
    envs = make(max_episode_steps=3, on_illegal="raise", **arguments)
    envs.reset(seed=0)
    envs.step([0, 0, 0])
    envs = copy.deepcopy(envs)
    # The step after the limit starts new games, and so ignores an illegal action.
    steps = [envs.step([action] * 3) for action in (0, 0, 63, 0, 0, 0)]
    assert [step[3].sum() for step in steps] == [0, 3, 0, 0, 0, 3]
    assert not any(step[1].any() or step[2].any() for step in steps)
    envs.close()


def test_without_autoreset_a_game_at_the_step_limit_holds_up_the_others():
    envs = make(max_episode_steps=1, autoreset_mode="Disabled", workers=2)
    envs.reset(seed=0)
    envs.step([0, 0, 0])
    envs.reset(options={"reset_mask": np.array([True, True, False])})
    with pytest.raises(IllegalActionError, match="env 2: the episode has had its last step"):
        envs.step([0, 0, 0])
    envs.reset(options={"reset_mask": np.array([False, False, True])})
    assert envs.step([0, 0, 0])[3].all()
    envs.close()


def test_a_step_limit_comes_from_the_spec_and_is_checked():
    spec = dataclasses.replace(gymnasium.spec("MTG-v0"), max_episode_steps=1)
    for arguments, truncates in ({}, True), ({"max_episode_steps": -1}, False):
        envs = gymnasium.make_vec(spec, **arguments)
        envs.reset(seed=0)
        assert envs.step([0])[3] == [truncates]
    with pytest.raises(InputError, match="max_episode_steps must be a whole number from 1"):
        make(max_episode_steps=0)


@pytest.mark.parametrize("observation", ["arrays", "floats", "float-dict"])
def test_a_mask_in_the_observation_is_in_its_space_and_every_array_is_contiguous(observation):
    envs = make(observation=observation, mask_in_observation=True)
    observations, info = envs.reset(seed=0)
    assert observations in envs.observation_space
    assert np.array_equal(observations["action_mask"], info["action_mask"])
    seen = observations["observations"]
    arrays = [seen] if observation == "floats" else seen.values()
    assert all(array.flags.c_contiguous for array in (*arrays, *info.values(), envs.state()))


def test_it_renders_each_game():
    envs = make(render_mode="ansi")
    envs.reset(seed=0)
    assert envs.render() == tuple(str(game.view(0)) for game in envs.games)
