import copy
import pickle

import numpy as np
import pettingzoo
import pytest
from observed import Seen, random_actions
from pettingzoo.test import api_test, parallel_api_test, render_test, seed_test, state_test
from pettingzoo.utils.conversions import aec_to_parallel, turn_based_aec_to_parallel

import mtg_env
from mtg_env import IllegalActionError, InputError
from mtg_env.language.terms import Zone

pytestmark = pytest.mark.filterwarnings("error", "ignore:illegal action")

DECKS = ["red-green-devour", "zombie-amplify"]


def decisions(env, seed):
    """Stops before each decision of a random game."""
    random = np.random.default_rng(seed)
    env.reset(seed=seed)
    while not env.game.is_over:
        action = random_actions(env.last()[0]["action_mask"], random)
        yield action
        env.step(action)


@pytest.mark.parametrize("observation", ["arrays", "floats"])
def test_api(observation):
    api_test(mtg_env.env(decks=DECKS, observation=observation), num_cycles=1000)


def test_seeds():
    seed_test(mtg_env.env, num_cycles=200)


def test_rendering(capsys):
    render_test(mtg_env.env)
    assert "(you): 20 life" in capsys.readouterr().out


def test_it_is_parallel_only_turn_by_turn():
    parallel_api_test(turn_based_aec_to_parallel(mtg_env.env()), num_cycles=200)
    with pytest.raises(AssertionError, match="is_parallelizable"):
        aec_to_parallel(mtg_env.env())


@pytest.mark.parametrize("observation", ["arrays", "floats", "float-dict"])
def test_state(observation):
    parallel = turn_based_aec_to_parallel(mtg_env.env(observation=observation))
    state_test(mtg_env.env(observation=observation), parallel)


def test_flags_are_bools_and_masks_int8_whatever_the_options_and_integers():
    env = mtg_env.env()
    env.reset(seed=np.int64(0), options={"unheard of": 1})
    env.step(np.int32(0))
    observation, _, terminated, truncated, info = env.last()
    assert observation["action_mask"].dtype == np.int8
    assert {type(terminated), type(truncated), type(info["illegal_action"])} == {bool}
    assert env.action_space("player_0") is env.action_space("player_0")


def test_it_is_registered():
    env = pettingzoo.make("aec", "MTG-v0", decks=DECKS)
    env.reset(seed=0)
    assert env.agents == ["player_0", "player_1"]
    assert [deck.name for deck in env.unwrapped.decks] == DECKS


def test_the_winner_gets_one_and_the_loser_minus_one():
    env = mtg_env.env()
    for _ in decisions(env, 0):
        assert env.rewards == {"player_0": 0, "player_1": 0}
    [winner], totals = env.game.winners, {}
    for agent in env.agent_iter():
        observation, totals[agent], terminated, truncated, _ = env.last()
        assert (terminated, truncated, observation["action_mask"].any()) == (True, False, False)
        env.step(None)
    assert totals == {f"player_{seat}": 1 if seat == winner else -1 for seat in (0, 1)}
    with pytest.raises(IllegalActionError, match="over"):
        env.step(None)


def test_the_turn_limit_truncates():
    env = mtg_env.env(max_turns=2)
    assert list(decisions(env, 0))
    assert list(env.truncations.values()) == [True, True]
    assert not any(env.terminations.values())
    assert not any(env.rewards.values())


def test_an_illegal_action_forfeits():
    env = mtg_env.env(first=1)
    env.reset(seed=0)
    env.step(2)
    assert env.rewards == {"player_0": 1, "player_1": -1}
    assert [info["illegal_action"] for info in env.infos.values()] == [False, True]


def test_the_waiting_player_has_no_options():
    env = mtg_env.env(first=0)
    env.reset(seed=0)
    waiting = env.observe("player_1")
    assert not waiting["action_mask"].any()
    assert Seen(waiting["observation"]).options == []
    with pytest.raises(InputError, match="unknown agent 'player_2'"):
        env.observe("player_2")


def test_the_board_is_the_acting_players_view():
    env = mtg_env.env(decks=DECKS, first=1, render_mode="ansi")
    env.reset(seed=0)
    hands = [Seen(env.observe(agent)["observation"]).objects for agent in env.agents]
    assert {row.zone for hand in hands for row in hand} == {Zone.HAND}
    board = env.render()
    assert board == str(env.game.view(1))
    lists, board = board.split("\n\n", 1)
    assert lists.startswith("player_0's deck: ")
    assert all(row.name in board for row in hands[1])
    assert not any(row.name in board for row in hands[0])


def test_a_copy_at_any_decision_plays_on_alike():
    env, kinds = mtg_env.env(decks=["red-green-devour", "red-green-energy"]), set()
    for step, action in enumerate(decisions(env, 1)):
        kind = env.game.decision.kind
        twins = [copy.deepcopy(env)]
        if kind not in kinds or step % 40 == 0:
            twins.append(pickle.loads(pickle.dumps(env)))
        kinds.add(kind)
        before, expected = env.last(), env.game.clone()
        expected.step(action)
        for twin in twins:
            np.testing.assert_equal(twin.last(), before)
            twin.step(action)
            np.testing.assert_equal(twin.observe("player_0")["observation"], expected.observe(0))
        np.testing.assert_equal(env.last(), before)
    assert len(kinds) > 5


@pytest.mark.parametrize("decks", [DECKS, ["red-green-energy", "red-white-vehicles"]])
def test_dealing_again_changes_nothing_that_the_player_gets(decks):
    env, changed = mtg_env.env(decks=decks), 0
    for step, _ in enumerate(decisions(env, 2)):
        for seat, agent in enumerate(env.agents):
            timeline = env._table.timeline
            real = (env.observe(agent), env.infos[agent], str(env.game.view(seat)))
            hidden = str(env.game.view(1 - seat))
            env._table.timeline = env.game.determinize(seat, seed=step)._timeline
            dealt = (env.observe(agent), env.infos[agent], str(env.game.view(seat)))
            np.testing.assert_equal(dealt, real)
            changed += str(env.game.view(1 - seat)) != hidden
            env._table.timeline = timeline
    assert changed > 20
