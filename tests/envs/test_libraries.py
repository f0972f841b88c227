"""The manual's examples for TorchRL, RLlib and Minari."""

import os
import re
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import gymnasium
import numpy as np
import pytest

pytestmark = pytest.mark.filterwarnings("error:illegal action")

MANUAL = (Path(__file__).parents[2] / "docs/libraries.md").read_text("utf-8")
TORCHRL, TORCHRL_SEATS, RLLIB, MINARI = re.findall(r"(?s)```python\n(.*?)```", MANUAL)

# A Ray head would listen on every interface, and probe the addresses of cloud metadata.
WITHOUT_A_HEAD = """
import os, sys, warnings

def refuse(*arguments, **keywords):
    print("Ray was started, or a connection was opened", file=sys.stderr, flush=True)
    os._exit(1)

sys.addaudithook(lambda event, _: event in ("socket.connect", "socket.sendto") and refuse())
import ray
ray.init = refuse
warnings.filterwarnings("error", "illegal action")
"""
TRAINED_ON_LEGAL_ACTIONS = """
episodes = runner.sample(num_timesteps=256)  # the learner has added a step to each of the others
assert sum(map(len, episodes)) >= 256
for episode in episodes:
    masks = episode.get_observations()["action_mask"]
    assert all(masks[step, action] for step, action in enumerate(episode.get_actions()))
modules = runner.module, learner.module["default_policy"]
for before, after in zip(*(module.pi.parameters() for module in modules), strict=True):
    assert after.isfinite().all() and not after.equal(before)
assert not ray.is_initialized()
print("trained")
"""


def needs(library):
    return pytest.mark.skipif(find_spec(library) is None, reason=f"needs {library}")


def run(example):
    names = {}
    exec(example, names)
    return names


@needs("torchrl")
def test_torchrl_plays_legal_actions_in_one_game_and_in_many():
    names = run(TORCHRL)
    game, steps = names["game"], names["steps"]
    assert game["next", "done"][-1]
    assert steps.shape == (4, 200)
    for each in (game, steps):
        assert each["action_mask"].gather(-1, each["action"][..., None]).all()
    ended = steps["next"][steps["next", "terminated"][..., 0]]
    assert len(ended) > 0
    assert ended["observations"].any(-1).all()
    assert not ended["action_mask"].any()


@needs("torchrl")
@pytest.mark.parametrize("mode", ["SameStep", "Disabled"])
def test_torchrl_wraps_a_vector_environment_and_is_told_of_the_mask(mode):
    from torchrl.envs import GymWrapper

    envs = gymnasium.make_vec("mtg_env:MTG-v0", 4, autoreset_mode=mode)
    with pytest.warns(UserWarning, match="mask_in_observation=True"):
        steps = GymWrapper(envs, categorical_action_encoding=True).rollout(
            5, break_when_any_done=False
        )
    assert steps.shape == (4, 5)


@needs("torchrl")
@pytest.mark.filterwarnings("ignore:PettingZoo in TorchRL")
def test_torchrl_plays_every_seat_and_gets_the_state():
    names = run(TORCHRL_SEATS)
    game, states = names["game"], names["states"]
    assert game["next", "done"][-1]
    assert states.shape == (len(game), 2, 1920)
    assert states[:, 1].equal(game["player_1", "observation", "observation"][:, 0])


@needs("ray")
def test_rllib_trains_its_masking_module_without_starting_ray(tmp_path):
    program = "\n".join([WITHOUT_A_HEAD, RLLIB, TRAINED_ON_LEGAL_ACTIONS])
    variables = {**os.environ, "RAY_ENABLE_AUTO_CONNECT": "0", "RAY_USAGE_STATS_ENABLED": "0"}
    command = [sys.executable, "-c", program]
    done = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path, env=variables)
    assert done.stdout.split()[-1:] == ["trained"], done.stderr


@needs("minari")
@pytest.mark.filterwarnings("ignore:.* is set to None", "error:.*not (in|serializable)")
def test_a_minari_dataset_plays_again_in_the_environment_that_it_recovers(tmp_path, monkeypatch):
    monkeypatch.setenv("MINARI_DATASETS_PATH", str(tmp_path))
    names = run(MINARI)
    dataset, env = names["dataset"], names["env"]
    assert dataset.total_episodes == 2
    for episode, about in zip(dataset, dataset.storage.get_episode_metadata([0, 1]), strict=True):
        env.reset(seed=about["seed"])
        assert env.unwrapped.decks[0] == names["deck"]
        steps = [env.step(action) for action in episode.actions]
        assert [step[1] for step in steps] == episode.rewards.tolist()
        np.testing.assert_equal(
            [step[0]["observations"]["objects"] for step in steps],
            episode.observations["observations"]["objects"][1:],
        )
