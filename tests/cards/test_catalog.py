import pickle

import pytest

from mtg_env import cards
from mtg_env.cards.catalog import DEFINITIONS
from mtg_env.decks import bundled_decks, load_deck
from mtg_env.errors import InputError
from mtg_env.language.node_ids import card_id
from mtg_env.language.nodes.base import walk
from mtg_env.language.nodes.changes import Amplify, Devour
from mtg_env.language.nodes.costs import Spend, Verb
from mtg_env.language.nodes.effects import MayPay, PayAnyEnergy
from mtg_env.language.terms import Type
from mtg_env.language.validation import check


def uses(card, node_type):
    return [node for node in walk(card) if isinstance(node, node_type)]


def test_the_engine_accepts_every_card():
    refused = []
    for card in DEFINITIONS:
        try:
            check(card)
        except InputError as error:
            refused.append(str(error))
    assert refused == []


def test_names_and_ids_are_distinct():
    assert len({cards.fold(name) for name in cards.names()}) == len(DEFINITIONS)
    assert len({card_id(card) for card in DEFINITIONS} - {0}) == len(DEFINITIONS)


def test_cards_survive_pickling():
    assert pickle.loads(pickle.dumps(DEFINITIONS)) == DEFINITIONS


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  thriving   RHINO ", "Thriving Rhino"),
        ("Smuggler\N{RIGHT SINGLE QUOTATION MARK}s Copter", "Smuggler's Copter"),
        ("\N{LATIN CAPITAL LETTER AE}ther Hub", "Aether Hub"),
        ("For\N{LATIN SMALL LETTER E WITH CIRCUMFLEX}st", "Forest"),
    ],
)
def test_a_card_is_found_however_its_name_is_typed(typed, name):
    assert cards.find(typed).name == name


def test_an_unknown_name_gets_the_nearest():
    with pytest.raises(InputError, match="did you mean 'Kitchen Finks'"):
        cards.find("Kitchin Finks")


def test_the_first_decks_are_still_bundled():
    themes = {"red-green-devour", "red-green-energy", "red-white-vehicles", "zombie-amplify"}
    assert themes <= set(bundled_decks())


@pytest.mark.parametrize("name", bundled_decks())
def test_a_bundled_deck_is_legal_in_constructed(name):  # 100.2a
    deck = load_deck(name)
    assert len(deck.cards()) == 60
    limited = [n for card, n in deck.main.items() if not cards.find(card).types & Type.BASIC]
    assert max(limited) <= 4


@pytest.mark.parametrize(
    ("name", "has_theme"),
    [
        ("red-green-devour", lambda card: uses(card, Devour)),
        ("zombie-amplify", lambda card: uses(card, Amplify)),
        ("red-green-energy", lambda card: any(each.cost.energy for each in uses(card, MayPay))),
        ("red-white-vehicles", lambda card: any(s.verb == Verb.CREW for s in uses(card, Spend))),
    ],
)
def test_a_bundled_deck_has_three_cards_of_its_theme(name, has_theme):
    assert len({card.name for card in load_deck(name).cards() if has_theme(card)}) >= 3


def test_the_energy_deck_can_pay_any_amount():
    assert any(uses(card, PayAnyEnergy) for card in load_deck("red-green-energy").cards())
