"""An environment can be made again from its spec's JSON, which is what Minari stores."""

import copy
import json
import pickle
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.envs.registration import EnvSpec
from gymnasium.vector import AutoresetMode
from user_agents import First

from mtg_env import Deck, InputError, load_deck
from mtg_env.card_files import card_pool, save_cards
from mtg_env.language.words import creature

BEAR = creature("Invented Bear", "{G}", "Bear", 2, 2)
BEARS = Deck({"Forest": 16, BEAR.name: 24}, name="bears", sideboard={"Shock": 2}, cards=[BEAR])
BOARD = {
    "players": {
        "A": {
            "hand": [BEAR.name],
            "battlefield": ["Forest"],
        },
        "B": {"life": 3},
    }
}
ARGUMENTS = {
    "decks": {"decks": (load_deck("slivers"), [BEARS, "zombie-amplify"])},
    "a path named like a bundled deck": {"decks": [Path("slivers"), "slivers"], "cards": [BEAR]},
    "one card": {"decks": ["./slivers"] * 2, "cards": BEAR},
    "a card file": {"decks": ["./slivers"] * 2, "cards": [Path("cards.json")]},
    "a scenario's map": {"scenario": BOARD, "cards": [BEAR]},
    "scenario files": {"scenario": [Path("board.yaml")]},
    "numbers": {"seat": np.int64(1), "first": np.int8(0), "max_turns": np.array(3)},
    "words": {"format": "commander", "mana": "manual", "observation": "float-dict", "seat": None},
    "an opponent": {"opponent": "mcts:simulations=2", "mask_in_observation": True},
}


@pytest.fixture(autouse=True)
def _files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("slivers").write_text(f"16 Forest\n24 {BEAR.name}\n")
    Path("board.yaml").write_text("players: {A: {hand: [Forest]}, B: {life: 3}}")
    save_cards([BEAR], "cards.json")


def check_made_again(make, **arguments):
    env = make("mtg_env:MTG-v0", **arguments)
    twin = make(EnvSpec.from_json(env.spec.to_json()))
    assert twin.spec.to_json() == env.spec.to_json()
    np.testing.assert_equal(twin.reset(seed=1), env.reset(seed=1))
    assert twin.unwrapped.decks == env.unwrapped.decks
    action = np.zeros(env.action_space.shape, int)
    np.testing.assert_equal(twin.step(action), env.step(action))
    return twin


@pytest.mark.parametrize("make", [gymnasium.make, gymnasium.make_vec])
@pytest.mark.parametrize("case", ARGUMENTS)
def test_every_kind_of_argument_survives(make, case):
    check_made_again(make, **ARGUMENTS[case])


@pytest.mark.parametrize("source", [BEAR, "cards.json"])
def test_a_pool_of_cards_survives(source):
    for cards in (card_pool([source]), [card_pool([source])]):
        check_made_again(gymnasium.make, decks=["./slivers"] * 2, cards=cards)


def test_the_vector_environments_own_arguments_survive():
    arguments = {"num_envs": np.int64(3), "max_episode_steps": np.int64(9), "copy": False}
    twin = check_made_again(gymnasium.make_vec, autoreset_mode=AutoresetMode.DISABLED, **arguments)
    assert (twin.num_envs, twin.autoreset_mode) == (3, AutoresetMode.DISABLED)


def test_a_deck_needs_no_file_afterwards():
    deck = load_deck(Path("slivers"), "cards.json")
    stored = gymnasium.make("mtg_env:MTG-v0", decks=[deck, deck]).spec.to_json()
    Path("slivers").unlink()
    Path("cards.json").unlink()
    env = gymnasium.make(EnvSpec.from_json(stored))
    env.reset()
    assert env.unwrapped.decks == (copy.deepcopy(deck), pickle.loads(pickle.dumps(deck)))


def test_an_opponent_object_is_not_dropped_silently():
    env = gymnasium.make("mtg_env:MTG-v0", opponent=First())
    assert isinstance(gymnasium.make(env.spec).spec.kwargs["opponent"], First)
    with pytest.raises(TypeError, match="First is not JSON serializable"):
        env.spec.to_json()


def test_the_stored_spec_opens_and_a_damaged_one_is_refused():
    stored = json.loads(Path(__file__).with_name("spec-v0.json").read_text("utf-8"))
    env = gymnasium.make(EnvSpec.from_json(json.dumps(stored)))
    env.reset()
    assert env.unwrapped.decks == (BEARS, load_deck("slivers"))
    stored["kwargs"]["decks"][0]["main"]["Forest"] = "many"
    with pytest.raises(InputError, match="the count of 'Forest'"):
        gymnasium.make(EnvSpec.from_json(json.dumps(stored)))
