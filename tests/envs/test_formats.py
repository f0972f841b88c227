"""The environments with more than two players, teams and commanders."""

import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from gymnasium.vector import AutoresetMode
from observed import Seen, random_actions
from pettingzoo.test import api_test, seed_test
from user_agents import First

import mtg_env
from mtg_env import Deck, IllegalActionError, InputError
from mtg_env.envs.single import MTGEnv
from mtg_env.envs.vector import MTGVectorEnv

pytestmark = pytest.mark.filterwarnings("error", "ignore:illegal action")

EVERY_FORMAT = pytest.mark.parametrize("format", ["free-for-all", "two-headed-giant", "commander"])
EVERY_ENV = pytest.mark.parametrize("make", [mtg_env.env, MTGEnv, MTGVectorEnv])
ILLEGAL = 63


def running_out(*sizes, format="free-for-all"):
    """A deck of 7 + n cards loses in its player's turn n + 1, and there is nothing else to do."""
    return {"decks": [Deck({"Shock": size}) for size in sizes], "format": format, "first": 0}


def endings(env):
    """Each agent's last report, in order, with the turn, when everyone takes the first option."""
    found = []
    for agent in env.agent_iter():
        observation, reward, terminated, truncated, _ = env.last()
        if terminated or truncated:
            assert not observation["action_mask"].any()
            found.append((agent, reward, "terminated" if terminated else "truncated"))
            assert terminated != truncated
        else:
            assert reward == 0
        env.step(None if terminated or truncated else 0)
    return found


def lands(*sizes):
    """As `running_out`, but each player has a land to play, and so a decision in every turn."""
    return running_out(*sizes) | {"decks": [Deck({"Forest": size}) for size in sizes]}


@EVERY_FORMAT
def test_pettingzoo_accepts_it(format):
    api_test(mtg_env.env(format=format, max_turns=8), num_cycles=300)
    seed_test(lambda: mtg_env.env(format=format), num_cycles=40)


def test_pettingzoo_accepts_players_leaving():
    api_test(mtg_env.env(**lands(9, 7, 9, 8, 10, 7)), num_cycles=300)


@EVERY_FORMAT
@pytest.mark.parametrize("arguments", [{}, {"opponent": None, "observation": "floats"}])
def test_gymnasium_accepts_it(format, arguments):
    check_env(gymnasium.make("mtg_env:MTG-v0", format=format, seat=None, **arguments).unwrapped)


def test_each_loser_is_terminated_as_they_lose_and_the_rest_play_on():
    env = mtg_env.env(**lands(10, 7, 12, 8))
    env.reset(seed=0)
    while not env.game.losers:
        env.step(0)
    assert (env.agent_selection, env.game.turn, env.game.is_over) == ("player_1", 3, False)
    assert list(env.terminations.values()) == [False, True, False, False]
    first, second, *last = endings(env)
    assert (first, second) == (("player_1", -1, "terminated"), ("player_3", -1, "terminated"))
    assert sorted(last) == [("player_0", -1, "terminated"), ("player_2", 1, "terminated")]


def test_a_player_who_loses_as_the_game_is_cut_short_has_still_lost():
    env = mtg_env.env(**running_out(20, 7, 20), max_turns=2)
    env.reset(seed=0)
    assert sorted(endings(env)) == [
        ("player_0", 0, "truncated"),
        ("player_1", -1, "terminated"),
        ("player_2", 0, "truncated"),
    ]
    for seat, expected in ((0, (0, False, True)), (1, (-1, True, False))):
        single = MTGEnv(**running_out(20, 7, 20), max_turns=2, seat=seat, opponent=First())
        single.reset(seed=0)
        while not single.game.is_over:
            step = single.step(0)
        assert step[1:4] == expected


def test_teammates_share_the_reward():
    env = mtg_env.env(**running_out(20, 20, 20, 8, format="two-headed-giant"))
    env.reset(seed=0)
    assert [reward for _, reward, _ in sorted(endings(env))] == [1, 1, -1, -1]


@pytest.mark.parametrize(
    ("format", "rewards"),
    [
        ("free-for-all", [0, 0, -1, 0]),
        ("commander", [0, 0, -1, 0]),
        ("two-headed-giant", [1, 1, -1, -1]),
    ],
)
def test_an_illegal_action_forfeits_for_one_side(format, rewards):
    env, alone = mtg_env.env(format=format, first=2), MTGEnv(format=format, first=2, opponent=None)
    env.reset(seed=0)
    env.step(ILLEGAL)
    assert list(env.rewards.values()) == rewards
    assert list(env.terminations.values()) == [reward != 0 for reward in rewards]
    assert [agent for agent, info in env.infos.items() if info["illegal_action"]] == ["player_2"]

    alone.reset(seed=0)
    _, reward, terminated, _, info = alone.step(ILLEGAL)
    assert (reward, terminated, info["rewards"].tolist()) == (-1, all(rewards), rewards)
    if not terminated:
        assert info["seat"] == 3
        assert not alone.step(0)[4]["rewards"].any()


def test_a_copy_taken_as_a_player_leaves_plays_on_alike():
    env = mtg_env.env(**lands(9, 7, 12))
    env.reset(seed=0)
    while not env.game.losers:
        env.step(0)
    twins = [copy.deepcopy(env), pickle.loads(pickle.dumps(env))]
    assert [endings(twin) for twin in twins] == [endings(env)] * 2


def test_the_episode_ends_when_the_callers_seat_is_out():
    env = MTGEnv(**lands(7, 8, 12, 12), seat=1, opponent=First())
    env.reset(seed=0)
    steps = [env.step(0)]
    while not steps[-1][2]:
        steps.append(env.step(0))
    observation, reward, _, truncated, info = steps[-1]
    assert (reward, truncated, env.game.is_over, env.game.losers) == (-1, False, False, (0, 1))
    assert not any(step[1] for step in steps[:-1])
    assert sum(step[4]["rewards"] for step in steps).tolist() == [-1, -1, 0, 0]
    assert not info["action_mask"].any()
    assert [player.playing for player in Seen(observation).players] == [0, 1, 1, 0]
    for each in (env, pickle.loads(pickle.dumps(env))):
        with pytest.raises(IllegalActionError, match="player_1 has lost; reset"):
            each.step(0)
    assert env.reset()[1]["action_mask"].any()


def test_the_opponent_plays_the_teammate_too():
    class Counting:
        def act(self, view):
            asked.add(view.player)
            return 0

    asked = set()
    env = MTGEnv(format="two-headed-giant", seat=1, first=2, opponent=Counting())
    assert env.reset(seed=0)[1]["seat"] == 1
    assert asked == {0, 2, 3}


@pytest.mark.parametrize("mode", [AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP])
def test_self_play_pays_every_seat_once_in_each_game(mode):
    envs = MTGVectorEnv(2, **lands(10, 7, 12, 8), opponent=None, autoreset_mode=mode)
    envs.reset(seed=0)
    paid, games = [[], []], 0
    while games < 4:
        _, _, terminated, _, info = envs.step([0, 0])
        for slot, rewards in enumerate(info["rewards"].tolist()):
            paid[slot] += [rewards] * any(rewards)
            if terminated[slot]:
                assert paid[slot] == [[0, -1, 0, 0], [0, 0, 0, -1], [-1, 0, 1, 0]]
                paid[slot], games = [], games + 1


@EVERY_FORMAT
@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize("opponent", ["random", None])
def test_the_vector_environment_equals_single_ones(format, mode, opponent):
    arguments = {"format": format, "opponent": opponent, "seat": None, "max_turns": 4}
    native = gymnasium.make_vec("mtg_env:MTG-v0", 2, autoreset_mode=mode, **arguments)
    joined = gymnasium.make_vec("mtg_env:MTG-v0", 2, "sync", {"autoreset_mode": mode}, **arguments)
    random, losses = np.random.default_rng(0), 0
    np.testing.assert_equal(native.reset(seed=[5, 6])[0], joined.reset(seed=[5, 6])[0])
    for _ in range(30):
        assert np.array_equal(native.action_masks(), joined.call("action_masks"))
        actions = random_actions(native.action_masks(), random)
        actions[random.random(2) < 0.15] = ILLEGAL
        (*mine, info), (*theirs, expected) = native.step(actions), joined.step(actions)
        np.testing.assert_equal(mine, theirs)
        np.testing.assert_equal(*(list(each.get("final_obs", ())) for each in (info, expected)))
        rewards = expected["rewards"] + expected.get("final_info", {}).get("rewards", 0)
        np.testing.assert_equal(info["rewards"], rewards)
        losses += (mine[1] < 0).sum()
        if mode == AutoresetMode.DISABLED and (ended := mine[2] | mine[3]).any():
            resets = [envs.reset(options={"reset_mask": ended})[0] for envs in (native, joined)]
            np.testing.assert_equal(*resets)
    assert losses > 0


@EVERY_ENV
@pytest.mark.parametrize(
    ("format", "seats", "rule"),
    [
        ("free-for-all", 2, "806.1"),
        ("free-for-all", 7, "806.1"),
        ("two-headed-giant", 3, "810.1"),
        ("commander", 5, "903.2"),
    ],
)
def test_a_wrong_number_of_decks_fails_at_once(make, format, seats, rule):
    with pytest.raises(InputError, match=f"not {seats} .rule {rule}"):
        make(decks=["zombie-amplify"] * seats, format=format)


@EVERY_ENV
def test_an_illegal_commander_deck_fails_at_once_even_if_it_may_never_be_drawn(make):
    legal = mtg_env.decks.bundled_decks("commander")[0]
    with pytest.raises(InputError, match="'zombie-amplify' is not legal in Commander"):
        make(decks=[legal, [legal, "zombie-amplify"]], format="commander")
