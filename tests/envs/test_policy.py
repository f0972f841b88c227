import pickle

import numpy as np
import pytest
from observed import Seen, answer, position, put, random_actions

from mtg_env import Game, IllegalActionError, InputError, cards, load_deck
from mtg_env.encoding.features import COLUMNS, feature_table, join_ids
from mtg_env.encoding.layout import PAGE_TURNS
from mtg_env.envs.policy import PolicyAgent
from mtg_env.envs.vector import MTGVectorEnv
from mtg_env.language.terms import Zone

DECKS = ["red-green-energy", "tempo-morph"]
TURN = 63


def last_legal(observations, masks):
    return masks.sum(1) - 1


def searching():
    """A game in which Diabolic Tutor is about to find one of 140 cards, on three pages."""
    library = [put(name, 0, Zone.LIBRARY) for name in cards.names()[:140]]
    game = position(*[put("Swamp")] * 4, put("Diabolic Tutor", 0, Zone.HAND), *library)
    answer(game, "Diabolic Tutor", "pass", "pass")
    return game


@pytest.mark.parametrize("observation", ["arrays", "floats", "float-dict"])
def test_the_policy_is_given_what_it_was_trained_on(observation):
    envs = MTGVectorEnv(1, DECKS, opponent=None, observation=observation, max_turns=10)
    seen, info = envs.reset(seed=1)
    game, random, ended = envs.games[0].clone(), np.random.default_rng(1), False

    def policy(observations, masks):
        assert observations in envs.observation_space
        np.testing.assert_equal((observations, masks), (seen, info["action_mask"]))
        assert masks.dtype == info["action_mask"].dtype
        return actions

    while not ended:
        actions = random_actions(info["action_mask"], random)
        game.step(PolicyAgent(policy, observation).act(game.view(game.decision.player)))
        seen, _, terminated, truncated, info = envs.step(actions)
        ended = terminated[0] or truncated[0]
    assert game.is_over


@pytest.mark.parametrize("turns", [0, 1, 2, 3])
def test_it_takes_the_option_that_the_open_page_showed(turns):
    game, shown = searching(), []

    def policy(observations, masks):
        shown.append(Seen({name: batch[0] for name, batch in observations.items()}))
        return [TURN if len(shown) <= turns else 40]

    game.step(PolicyAgent(policy).act(game.view(0)))
    assert [each.game.page for each in shown] == [0, 1, 2, 0][: turns + 1]
    assert Seen(game.observe(0)).count(shown[-1].offered()[40][1], Zone.HAND) == 1


def test_a_policy_that_always_turns_the_page_must_answer_in_the_end():
    offered = []

    def policy(observations, masks):
        offered.append(masks.sum())
        return last_legal(observations, masks)

    PolicyAgent(policy).act(searching().view(0))
    assert offered == [64] * (PAGE_TURNS + 3) + [63]


def test_it_is_an_opponent_and_can_be_copied():
    class Last:
        def act(self, view):
            return len(view.decision.options) - 1

    def after_some_steps(opponent):
        envs = MTGVectorEnv(2, DECKS, opponent=opponent)
        envs.reset(seed=1)
        return [envs.step(np.zeros(2, int))[0] for _ in range(20)]

    copied = pickle.loads(pickle.dumps(PolicyAgent(last_legal)))
    np.testing.assert_equal(after_some_steps(copied), after_some_steps(Last()))


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ([2], "action 2, which is masked: the legal actions are 0 to 1"),
        ([-1], "action -1, which is masked"),
        (0, "an array of one whole number, not 0"),
        (np.zeros(1), "an array of one whole number"),
        ((np.zeros(1, int), None), "an array of one whole number"),
    ],
)
def test_a_bad_answer_is_refused(given, message):
    game = Game(DECKS, seed=1)  # to keep or to mulligan
    with pytest.raises(IllegalActionError, match=message):
        PolicyAgent(lambda *_: given).act(game.view(game.decision.player))


def test_bad_arguments_are_refused():
    with pytest.raises(InputError, match="a policy is a function"):
        PolicyAgent("model.zip")
    with pytest.raises(InputError, match="did you mean 'floats'"):
        PolicyAgent(last_legal, "float")
    with pytest.raises(InputError, match="PolicyAgent makes an agent of a network"):
        MTGVectorEnv(opponent=last_legal)
    game = Game(DECKS, seed=1)
    with pytest.raises(IllegalActionError, match="has no decision"):
        PolicyAgent(last_legal).act(game.view(1 - game.decision.player))


@pytest.mark.parametrize("dtype", [np.int16, np.float32])
def test_a_policy_finds_a_cards_features_and_is_told_if_its_ids_overflowed(dtype):
    table = feature_table([cards.find("Shock")])
    high, low = position(put("Shock", 0, Zone.HAND)).observe(0)["objects"][:1, :2].T.astype(dtype)
    assert table[join_ids(high, low)][0, COLUMNS["damage"]] == 2
    with pytest.raises(InputError, match=r"join_ids\(high, low\)"):
        table[high * 16384 * 2 + low]


@pytest.mark.parametrize("given", ["Shock", load_deck("slivers")], ids=["name", "deck"])
def test_a_feature_table_is_made_only_of_definitions(given):
    with pytest.raises(InputError, match="made from Card definitions"):
        feature_table([given])
