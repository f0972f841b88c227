import copy

import gymnasium
import numpy as np
import pytest
from observed import Seen

from mtg_env import InputError

sb3_contrib = pytest.importorskip("sb3_contrib", reason="needs the sb3 extra")

from sb3_contrib.common.maskable.callbacks import MaskableEvalCallback  # noqa: E402
from sb3_contrib.common.maskable.evaluation import evaluate_policy  # noqa: E402
from stable_baselines3.common.env_checker import check_env  # noqa: E402
from stable_baselines3.common.vec_env import VecMonitor, VecNormalize  # noqa: E402

from mtg_env.envs.sb3 import SB3VecEnv  # noqa: E402

# A masked action would raise, and six turns make several episodes of a short run.
STRICT = {"opponent": "random", "on_illegal": "raise", "max_turns": 6}
POLICIES = pytest.mark.parametrize(
    ("observation", "policy"), [("arrays", "MultiInputPolicy"), ("floats", "MlpPolicy")]
)


def trained(policy, env):
    model = sb3_contrib.MaskablePPO(policy, env, n_steps=32, batch_size=32, n_epochs=1, seed=0)
    before = model.policy.parameters_to_vector()
    after = model.learn(128).policy.parameters_to_vector()
    assert np.isfinite(after).all()
    assert not np.array_equal(after, before)
    assert len(model.ep_info_buffer) > 0
    return model


@pytest.mark.filterwarnings("error", "ignore:illegal action", "ignore:.*unconventional shape")
@pytest.mark.parametrize("observation", ["arrays", "floats"])
def test_sb3_accepts_the_single_environment(observation):
    check_env(gymnasium.make("mtg_env:MTG-v0", observation=observation))


@POLICIES
def test_maskable_ppo_runs_on_the_single_environment(observation, policy):
    trained(policy, gymnasium.make("mtg_env:MTG-v0", observation=observation, **STRICT))


@POLICIES
def test_maskable_ppo_runs_on_the_adapter(observation, policy):
    envs = VecMonitor(SB3VecEnv(4, observation=observation, **STRICT))
    rewards, _ = evaluate_policy(trained(policy, envs), envs, 4, return_episode_rewards=True)
    assert len(rewards) == 4


def test_masks_reach_an_evaluation_callback_through_wrappers():
    envs, tests = (
        VecNormalize(VecMonitor(SB3VecEnv(2, observation="floats", **STRICT))) for _ in range(2)
    )
    callback = MaskableEvalCallback(tests, n_eval_episodes=2, eval_freq=16, verbose=0)
    sb3_contrib.MaskablePPO("MlpPolicy", envs, n_steps=16, batch_size=32).learn(32, callback)
    assert -1 <= callback.last_mean_reward <= 1


def test_an_observation_outlasts_the_next_steps():
    envs = SB3VecEnv(2, opponent="random")
    first = envs.reset()
    expected = copy.deepcopy(first)
    for _ in range(5):
        envs.step(np.zeros(2, int))
    np.testing.assert_equal(first, expected)


@pytest.mark.parametrize(("indices", "count"), [(None, 3), (1, 1), (np.int64(1), 1), ([0, 2], 2)])
def test_each_chosen_game_answers(indices, count):
    envs = SB3VecEnv(3, opponent="random", render_mode="ansi")
    envs.reset()
    assert envs.get_attr("render_mode", indices) == ["ansi"] * count
    assert envs.env_is_wrapped(gymnasium.Wrapper, indices) == [False] * count
    states = envs.env_method("state", indices=indices)
    assert [state in envs.state_space for state in states] == [True] * count


def test_an_ending_on_the_last_step_allowed_is_not_bootstrapped():
    envs = SB3VecEnv(2, opponent="random", max_episode_steps=1)
    envs.reset()
    _, _, dones, infos = envs.step(np.array([0, 9]))
    assert dones.all()
    assert [info["TimeLimit.truncated"] for info in infos] == [True, False]


def test_the_float_view_in_parts():
    whole, parts = (SB3VecEnv(2, observation=each) for each in ("floats", "float-dict"))
    for envs in (whole, parts):
        envs.seed(1)
        envs.reset()
    (floats, *_), (split, _, _, infos) = (envs.step(np.array([0, 9])) for envs in (whole, parts))
    in_order = [split[name] for name in ("game", "players", "objects", "options")]
    assert np.array_equal(np.concatenate(in_order, 1), floats)
    assert infos[1]["terminal_observation"] in parts.observation_space
    with pytest.raises(InputError, match="did you mean 'float-dict'"):
        SB3VecEnv(observation="float_dict")


@pytest.mark.parametrize("workers", [1, 2])
def test_an_ending_step_has_the_last_observation_and_starts_the_next_game(workers):
    envs = SB3VecEnv(2, opponent="random", workers=workers)
    envs.reset()
    observations, rewards, dones, infos = envs.step(np.array([0, 9]))
    assert (rewards.tolist(), dones.tolist(), infos[0]) == ([0, -1], [False, True], {})
    assert Seen(infos[1].pop("terminal_observation")).game.over == 1
    assert infos[1] == {"TimeLimit.truncated": False, "seat": 0, "illegal_action": True}
    assert Seen({key: array[1] for key, array in observations.items()}).game.over == 0
    assert [mask.sum() for mask in envs.env_method("action_masks", indices=1)] == [2]
    envs.close()


@pytest.mark.parametrize("format", ["free-for-all", "two-headed-giant", "commander"])
def test_an_episode_ends_when_its_seat_is_out(format):
    envs = SB3VecEnv(2, opponent="random", format=format, seat=3)
    envs.reset()
    _, rewards, dones, infos = envs.step(np.array([0, 9]))
    assert (rewards.tolist(), dones.tolist()) == ([0, -1], [False, True])
    assert (infos[1]["TimeLimit.truncated"], infos[1]["seat"]) == (False, 3)
    assert [game.losers for game in envs.get_attr("game")] == [(), ()]
    assert envs.get_attr("scenario") == [None, None]


def test_truncation_is_marked():
    envs, dones = SB3VecEnv(1, opponent="random", max_turns=1), [False]
    envs.reset()
    while not dones[0]:
        _, _, dones, infos = envs.step(np.zeros(1, int))
    assert infos[0]["TimeLimit.truncated"] is True


def test_a_seed_applies_to_one_reset_and_shares_no_games_with_its_neighbour():
    envs = SB3VecEnv(4, opponent="random")

    def games(seed=None):
        if seed is not None:
            envs.seed(seed)
        envs.reset()
        return {game.seed for game in envs.get_attr("game")}

    first = games(0)
    assert len(first | games() | games(1)) == 12
    assert games(0) == first
    assert len({*envs.seed(0), *envs.seed(1)}) == 8


def test_what_the_adapter_refuses():
    with pytest.raises(InputError, match="needs an opponent"):
        SB3VecEnv(2, opponent=None)
    with pytest.raises(InputError, match="leave out autoreset_mode"):
        SB3VecEnv(2, autoreset_mode="NextStep")
    with pytest.raises(InputError, match="leave out mask_in_observation"):
        SB3VecEnv(2, mask_in_observation=True)
    envs = SB3VecEnv(2, opponent="random")
    assert (envs.has_attr("action_masks"), envs.has_attr("goal")) == (True, False)
    with pytest.raises(AttributeError, match="cannot set"):
        envs.set_attr("opponent", None)
    with pytest.raises(AttributeError, match="only 'action_masks'"):
        envs.env_method("step", 0)


def test_observations_that_the_next_step_would_overwrite_are_refused():
    with pytest.raises(InputError, match="leave out copy"):
        SB3VecEnv(2, copy=False)
