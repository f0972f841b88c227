"""Between them, the bundled decks use every mechanic."""

from functools import cache

import pytest

from mtg_env.decks import bundled_decks, load_deck
from mtg_env.decks.legality import notices
from mtg_env.language.nodes import abilities, changes, effects
from mtg_env.language.nodes.base import walk
from mtg_env.language.nodes.costs import ManaCost
from mtg_env.language.terms import ENERGY, Event, Keyword, Zone

KEYWORDS = """
    provoke, cycling, living weapon, crew, fabricate, reinforce, conspire, persist, retrace,
    exalted, unearth, cascade
"""
STATIC_KEYWORDS = ["DOUBLE_STRIKE", "INFECT", "WITHER", "INTIMIDATE"]
NODES = [
    abilities.Morph,
    abilities.OpeningHand,
    changes.AddChosenType,
    changes.Amplify,
    changes.AttackTax,
    changes.Control,
    changes.Devour,
    changes.EntersAsCopy,
    changes.MayPlay,
    changes.Regenerate,
    changes.TriggersAgain,
    effects.Cast,
    effects.ChangeTarget,
    effects.ChangeText,
    effects.CopySpell,
    effects.CreateEmblem,
    effects.Proliferate,
    effects.Restart,
]
PARTS = {
    "morph triggers": (abilities.Trigger, lambda node: node.event & Event.IS_TURNED_FACE_UP),
    "Slivers": (abilities.Card, lambda node: "Sliver" in node.subtypes),
    "Phyrexian mana": (ManaCost, lambda node: node.or_life),
    "hybrid mana": (ManaCost, lambda node: any(pip.bit_count() > 1 for pip in node.pips)),
    "energy": (effects.AddCounters, lambda node: node.kind == ENERGY),
    "imprint": (effects.Move, lambda node: node.linked and node.zone == Zone.EXILE),
    "exile until it leaves": (effects.Move, lambda node: node.until_leaves),
    "restricted mana": (effects.AddMana, lambda node: node.only),
}
# Metalcraft and the cycles have no node of their own.
NAMES = ["Dispatch", " Splicer", " Exarch", " Gearhulk", "Spirebluff Canal"]


@cache
def nodes():
    cards = {card.name: card for name in bundled_decks() for card in load_deck(name).cards()}
    return [node for card in cards.values() for node in walk(card)]


def test_there_are_sixteen_constructed_decks():
    decks = [load_deck(name) for name in bundled_decks()]
    assert len(decks) >= 16
    assert [(len(deck.cards()), notices(deck)) for deck in decks] == [(60, [])] * len(decks)


@pytest.mark.parametrize("keyword", [each.strip() for each in KEYWORDS.split(",")])
def test_a_deck_has_the_keyword(keyword):
    assert any(str(getattr(node, "keyword", "")).startswith(keyword) for node in nodes())


@pytest.mark.parametrize("keyword", STATIC_KEYWORDS)
def test_a_deck_has_the_static_keyword(keyword):
    masks = [node.mask for node in nodes() if isinstance(node, abilities.Keywords)]
    assert any(mask & getattr(Keyword, keyword) for mask in masks)


@pytest.mark.parametrize("kind", NODES)
def test_a_deck_has_the_node(kind):
    assert any(isinstance(node, kind) for node in nodes())


@pytest.mark.parametrize("mechanic", PARTS)
def test_a_deck_has_the_mechanic(mechanic):
    kind, is_used = PARTS[mechanic]
    assert any(is_used(node) for node in nodes() if isinstance(node, kind))


@pytest.mark.parametrize("ending", NAMES)
def test_a_deck_has_the_card(ending):
    assert any(node.name.endswith(ending) for node in nodes() if isinstance(node, abilities.Card))
