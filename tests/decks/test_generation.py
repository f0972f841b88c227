from collections import Counter

import pytest

import mtg_agents
from mtg_env import Game, InputError, cards
from mtg_env.decks import Deck, generate_deck, sealed_pool
from mtg_env.decks.legality import notices
from mtg_env.decks.sets import SETS, names_in
from mtg_env.language.subtypes import BASIC_LAND_MANA
from mtg_env.language.terms import Type


def spells_of(deck):
    return [card for card in deck.cards() if not card.types & Type.LAND]


def assert_castable(deck):
    colors = sum(color for name, color in BASIC_LAND_MANA.items() if name in deck.main)
    assert all(pip & colors for card in spells_of(deck) for pip in card.cost.pips), deck


@pytest.mark.parametrize("card_set", SETS)
def test_decks_from_a_set_are_legal_castable_and_on_a_curve(card_set):
    for seed in range(20):
        deck = generate_deck(card_set, seed=seed)
        spells = spells_of(deck)
        assert (len(deck.cards()), len(spells), notices(deck)) == (60, 36, [])
        assert set(deck.main) <= {*names_in(card_set), *BASIC_LAND_MANA}
        assert sum(bool(card.types & Type.CREATURE) for card in spells) >= 22
        assert sum(card.cost.value >= 5 for card in spells) <= 9
        assert_castable(deck)


@pytest.mark.parametrize("card_set", SETS)
def test_a_sealed_deck_and_its_sideboard_are_its_pool_and_basic_lands(card_set):
    for seed in range(10):
        pool = sealed_pool(card_set, seed=seed)
        deck = generate_deck(pool=pool, seed=seed)
        used = {name: count for name, count in deck.main.items() if name not in BASIC_LAND_MANA}
        assert Counter(used) + Counter(deck.sideboard) == pool.main
        assert (len(pool.cards()), len(deck.cards()), len(spells_of(deck))) == (84, 40, 23)
        assert_castable(deck)


def test_the_seed_decides_the_deck():
    assert generate_deck("KLD", seed=3) == generate_deck("Kaladesh", seed=3)
    assert len({tuple(generate_deck("kld", seed=seed).main) for seed in range(20)}) == 20


def test_colors_and_size_are_as_asked():
    deck = generate_deck("legions", colors="g", size=100)
    assert len(deck.cards()) == 100
    assert set(deck.main) & set(BASIC_LAND_MANA) == {"Forest"}
    assert_castable(deck)


def test_the_sets_have_their_cards():
    assert [len(names_in(each)) for each in SETS] == [145, 165, 259, len(cards.names())]


def test_generated_decks_finish_their_games():
    for seed, card_set in enumerate(SETS):
        sealed = generate_deck(pool=sealed_pool(card_set, seed=seed))
        game = Game([generate_deck(card_set, seed=seed), sealed], seed=seed)
        game.play([mtg_agents.make("heuristic")] * 2)
        assert game.is_over
        assert game.truncated is None


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"card_set": "kaladesj"}, "kaladesh"),
        ({"card_set": "kld", "pool": "slivers"}, "not both"),
        ({"seed": -1}, "seed must be"),
        ({"size": 5}, "size must be"),
        ({"colors": "RX"}, "WUBRG"),
        ({"pool": Deck({"Shock": 10, "Mountain": 30})}, "needs 23 spells, and deck has 10"),
        ({"pool": Deck({"Shokc": 40})}, "did you mean 'Shock'"),
    ],
)
def test_bad_arguments_are_explained(arguments, cause):
    with pytest.raises(InputError, match=cause):
        generate_deck(**arguments)
