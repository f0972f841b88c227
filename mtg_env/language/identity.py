"""A card's colour identity (903.4)."""

from __future__ import annotations

from typing import Final

from mtg_env.language.nodes.abilities import Card, ManaAbility, Triggered
from mtg_env.language.nodes.base import Node, key_of, walk
from mtg_env.language.nodes.changes import BonusMana, ChosenMana
from mtg_env.language.nodes.costs import ManaCost
from mtg_env.language.nodes.effects import AddMana
from mtg_env.language.nodes.queries import ManaSpent
from mtg_env.language.subtypes import BASIC_LAND_MANA
from mtg_env.language.terms import ANY_COLOR, MANA_LETTERS

_IDENTITIES: Final[dict[int, int]] = {}


def color_identity(card: Card) -> int:
    """A mask. It counts basic land types too, since they limit a deck in the same way (903.5d)."""
    key = key_of(card)
    if key not in _IDENTITIES:
        _IDENTITIES[key] = _identity(card)
    return _IDENTITIES[key]


def _identity(card: Card) -> int:
    colors = card.colors
    for face in card.faces:
        colors |= _identity(face)
    for subtype in card.subtypes:
        colors |= BASIC_LAND_MANA.get(subtype, 0)
    for node in _outside_reminders(card):
        if isinstance(node, ChosenMana):
            colors |= node.colors
        elif isinstance(node, BonusMana) and node.mana != ANY_COLOR:
            colors |= node.mana
        elif isinstance(node, ManaCost):
            colors |= node.colors
        elif isinstance(node, ManaSpent):
            colors |= node.mana
        elif isinstance(node, ManaAbility | AddMana) and node.mana & ANY_COLOR != ANY_COLOR:
            colors |= node.mana  # "any color" is written with no symbol
            colors |= sum(set(getattr(node, "also", ())))
    return colors & ANY_COLOR


def _outside_reminders(card: Card) -> list[Node]:
    """Extort is the one keyword whose reminder has coloured symbols of its own (903.4c)."""
    nodes = list(walk(card))
    for extort in [n for n in nodes if isinstance(n, Triggered) and n.keyword == "extort"]:
        for part in walk(extort):
            nodes.remove(part)
    return nodes


def color_letters(mask: int) -> str:
    """Such as "WU"."""
    return "".join(MANA_LETTERS[place] for place in range(5) if mask >> place & 1)
