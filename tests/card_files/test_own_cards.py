"""Cards that are not built in, in decks, games, environments and scenarios."""

import pickle
from dataclasses import replace

import gymnasium
import numpy as np
import pytest
from invented_cards import MOTH, NONSENSE, PRINTED, SPARK, TENDER, scryfall

import mtg_agents
import mtg_env
from mtg_agents.training.decks import cards_of, decks_for
from mtg_agents.training.settings import Settings
from mtg_env import Deck, Game, InputError, load_deck
from mtg_env.card_files import card_pool
from mtg_env.decks import generate_deck
from mtg_env.encoding.features import COLUMNS, feature_table
from mtg_env.language.node_ids import card_id
from mtg_env.puzzles import check_puzzles, score_puzzles
from mtg_env.scenario import read_scenario, run_scenario

LIST = b"16 Mountain\n8 lantern moth\n8 Stray Spark\n8 Spark Tender\n"


@pytest.fixture
def own(saved):
    return [saved(PRINTED), TENDER]


@pytest.fixture
def deck(saved, own):
    """Its card file is gone."""
    loaded = load_deck(saved(LIST, "moths.txt"), own)
    own[0].unlink()
    return loaded


def test_a_deck_carries_its_definitions(deck):
    assert deck.definitions == {card.name: card for card in (MOTH, SPARK, TENDER)}
    assert pickle.loads(pickle.dumps(deck)) == deck
    fewer = deck.replace({"Mountain": 7, "lantern moth": 1})
    assert (fewer.name, fewer.definitions) == ("moths", {"Lantern Moth": MOTH})
    assert fewer.cards().count(MOTH) == 1
    assert generate_deck(pool=deck).definitions == deck.definitions


def test_cards_complete_a_deck_that_was_made_without_them(own):
    bare = Deck({"Mountain": 7, "lantern moth": 1})
    with pytest.raises(InputError, match="--cards FILE"):
        bare.cards()
    assert MOTH in load_deck(bare, own).cards()


def test_a_deck_names_each_card_that_cannot_be_played(own):
    deck = Deck({"Mountain": 7, "Lantern Mot": 1, "turnip juggler": 1}, cards=own)
    assert (deck.unknown(), list(deck.unsupported())) == (["Lantern Mot"], ["Turnip Juggler"])
    quoted = f'Turnip Juggler: .*"{NONSENSE[:-1]}'
    with pytest.raises(InputError, match=f"(?s)did you mean 'Lantern Moth'.*{quoted}"):
        Game([deck, deck])
    with pytest.raises(InputError, match=quoted):
        pickle.loads(pickle.dumps(deck)).cards()


def test_a_definition_serves_where_the_file_does_not(own):
    juggler = replace(MOTH, name="Turnip Juggler")
    refused = Deck({"Turnip Juggler": 7}, cards=own)
    assert load_deck(refused, [*own, juggler]).cards() == (juggler,) * 7


def test_a_first_line_that_is_a_card_of_the_file_is_not_a_title(saved, own):
    with pytest.raises(InputError, match="a title or a card"):
        load_deck(saved(b"Lantern Moth\n20 Mountain", "deck"), own)


def test_two_definitions_of_one_name_never_meet(saved):
    giant = replace(MOTH, power=9)
    small, large = (Deck({"Lantern Moth": 9}, cards=[each]) for each in (MOTH, giant))
    assert small != large
    for meet in (
        lambda: card_pool([MOTH, giant]),
        lambda: load_deck(small, [giant]),
        lambda: Game([small, large]),
        lambda: mtg_env.env([[small, large], small]),
    ):
        with pytest.raises(InputError, match="two different definitions of Lantern Moth"):
            meet()
    powers = [Game([each, each])._timeline.state.match.faces[0].power for each in (small, large)]
    assert powers == [2, 9]
    with pytest.raises(InputError, match="Shock is built in"):
        card_pool([replace(SPARK, name="Shock")])
    files = [saved(PRINTED), saved([scryfall("Lantern Moth", power="9")], "later")]
    with pytest.warns(UserWarning, match="the first is used"):
        assert card_pool(files).find("Lantern Moth") == MOTH


def test_two_names_with_one_id_never_meet():
    first, second = (replace(MOTH, name=name) for name in ("Moth 40494", "Moth 58414"))
    assert card_id(first) == card_id(second)
    decks = [Deck({card.name: 9}, cards=[card]) for card in (first, second)]
    with pytest.raises(InputError, match="same id"):
        Game(decks)
    Game([decks[0]] * 2)
    with pytest.raises(InputError, match="same id"):
        Game([decks[1]] * 2)


@pytest.mark.parametrize("spec", ["heuristic", "mcts:simulations=4", "ppo"])
def test_agents_cast_them_and_beat_a_player_who_passes(deck, spec):
    game, agent = Game([deck, deck], seed=1), mtg_agents.make(spec, 1)
    while not game.is_over:
        copy = pickle.loads(pickle.dumps(game.clone()))
        option = agent.act(game.view(0)) if game.decision.player == 0 else 0
        for each in (game, copy):
            each.step(option)
        assert all(np.array_equal(it, copy.observe(0)[key]) for key, it in game.observe(0).items())
    assert game.winners == (0,)


def test_they_have_features(deck):
    assert feature_table(deck.cards())[card_id(SPARK)][COLUMNS["damage"]] == 2


def test_every_environment_takes_them_and_keeps_its_spaces(saved, own):
    given = {"decks": [saved(LIST, "moths.txt")] * 2, "cards": own}
    single, aec = gymnasium.make("mtg_env:MTG-v0", **given), mtg_env.env(**given)
    assert single.observation_space == gymnasium.make("mtg_env:MTG-v0").observation_space
    single.reset(seed=1)
    aec.reset(seed=1)
    assert MOTH in single.unwrapped.decks[0].cards()
    assert aec.decks == single.unwrapped.decks


def test_workers_need_no_card_file(saved, own):
    given = {"decks": [saved(LIST, "moths.txt")] * 2, "cards": own, "num_envs": 2}
    both = [gymnasium.make_vec("mtg_env:MTG-v0", workers=each, **given) for each in (1, 2)]
    own[0].unlink()
    seen = []
    for envs in both:
        envs.reset(seed=1)
        for _ in range(40):
            observations, *_ = envs.step(envs.action_masks().sum(axis=1).clip(1) - 1)
        seen.append({key: array.tolist() for key, array in observations.items()})
        envs.close()
    assert seen[0] == seen[1]


def test_scenarios_and_puzzles_take_them(own):
    scenario = {
        "players": {
            "A": {"hand": ["Stray Spark"], "battlefield": ["Mountain"]},
            "B": {"battlefield": ["Lantern Moth"]},
        },
        "script": [
            {"cast": "Stray Spark", "by": "A", "targets": ["Lantern Moth"]},
            "resolve",
            {"expect": {"B": {"graveyard": ["Lantern Moth"]}}},
        ],
    }
    assert run_scenario(read_scenario(scenario, own)) is None
    puzzle = {
        "puzzle": True,
        "players": {"A": {"battlefield": ["Lantern Moth"]}, "B": {"life": 2}},
        "script": [
            {"attack": ["Lantern Moth"], "by": "A"},
            {"until": "main2"},
            {"expect": {"A": {"won": True}}},
        ],
    }
    assert check_puzzles(puzzle, cards=own)[0].reason is None
    assert score_puzzles("heuristic", puzzle, cards=own)[0].solved
    mtg_env.env(scenario=puzzle, cards=own).reset(seed=1)


def test_training_takes_them(saved, own):
    decks = decks_for(Settings(decks=[saved(LIST, "moths.txt")], cards=own))
    assert cards_of(decks.listed).table[card_id(SPARK)][COLUMNS["damage"]] == 2
