import gymnasium
import numpy as np
import pytest
from observed import random_actions

from mtg_env import Game
from mtg_env.encoding.packed import joined, pack
from mtg_env.envs.policy import PolicyAgent
from mtg_env.errors import InputError

RAGGED = {"objects", "options", "library", "decks"}


def make(**options):
    return gymnasium.make_vec("mtg_env:MTG-v0", num_envs=4, opponent=None, **options)


@pytest.mark.parametrize(("format", "workers"), [("duel", 1), ("duel", 2), ("commander", 1)])
def test_it_has_the_used_rows_of_the_fixed_arrays(format, workers):
    fixed_envs = make(format=format)
    packed_envs = make(format=format, workers=workers, observation="packed")
    random, kept = np.random.default_rng(0), []
    results = [envs.reset(seed=3) for envs in (fixed_envs, packed_envs)]
    for _ in range(60):
        kept.append((results[0][0], results[1][0]))
        actions = random_actions(fixed_envs.action_masks(), random)
        results = [envs.step(actions) for envs in (fixed_envs, packed_envs)]
    packed_envs.close()
    for fixed, packed in kept:
        assert (set(packed.offsets), len(packed)) == (RAGGED, 4)
        np.testing.assert_equal(packed.fixed(), fixed)
        for name, offsets in packed.offsets.items():
            for slot, rows in enumerate(fixed[name]):
                own = packed[name][offsets[slot] : offsets[slot + 1]]
                np.testing.assert_array_equal(own, rows[rows.any(1)])
    assert packed.fixed() in packed_envs.observation_space


def test_taking_and_joining():
    batches = [make().reset(seed=seed)[0] for seed in (1, 2)]
    chosen = np.array([6, 0, 6, -1])
    taken = joined([pack(each) for each in batches]).take(chosen)
    whole = {name: np.concatenate([each[name] for each in batches]) for name in batches[0]}
    np.testing.assert_equal(taken.fixed(), {name: each[chosen] for name, each in whole.items()})
    np.testing.assert_equal(pack(whole, chosen).fixed(), taken.fixed())
    assert len(taken.take(np.arange(0))) == 0


def test_a_final_observation_is_not_packed():
    envs = make(observation="packed", autoreset_mode="SameStep")
    envs.reset(seed=0)
    info = envs.step([63] * 4)[-1]
    assert info["final_obs"][0] in envs.single_observation_space


def test_what_the_caller_writes_in_the_padding_is_gone_from_later_steps():
    changed, clean = make(), make()
    seen, _ = changed.reset(seed=0)
    clean.reset(seed=0)
    for _ in range(5):
        for name in seen:
            seen[name][:] = 7
        del seen
        seen = changed.step([0] * 4)[0]
        np.testing.assert_equal(seen, clean.step([0] * 4)[0])


def test_a_policy_can_take_it():
    def last(packed, masks):
        return packed.counts("options") - 1

    game = Game(["red-green-energy"] * 2, seed=0)
    assert PolicyAgent(last, "packed").act(game.view(game.decision.player)) == 1


def test_it_is_only_for_batches():
    with pytest.raises(InputError, match="unknown observation 'packed'"):
        gymnasium.make("mtg_env:MTG-v0", observation="packed")
    with pytest.raises(InputError, match="takes a batch"):
        pack(Game(["red-green-energy"] * 2).observe(0))
