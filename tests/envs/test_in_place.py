import gymnasium
import numpy as np
import pytest
from observed import random_actions

from mtg_env import InputError


def make(**options):
    return gymnasium.make_vec("mtg_env:MTG-v0", num_envs=4, opponent="random", **options)


@pytest.mark.parametrize("mode", ["NextStep", "SameStep"])
def test_without_copies_the_observations_are_the_same(mode):
    copied, in_place = make(autoreset_mode=mode), make(autoreset_mode=mode, copy=False)
    random = np.random.default_rng(0)
    results = [envs.reset(seed=3) for envs in (copied, in_place)]
    for _ in range(200):
        np.testing.assert_equal(results[0][0], results[1][0])
        actions = random_actions(copied.action_masks(), random)
        results = [envs.step(actions) for envs in (copied, in_place)]


def test_observations_that_are_not_copies_cannot_be_changed():
    observations, _ = make(copy=False).reset(seed=0)
    with pytest.raises(ValueError, match="read-only"):
        observations["objects"][0, -1, 0] = 1


def test_copy_is_true_or_false():
    with pytest.raises(InputError, match="copy must be True or False"):
        make(copy="no")
