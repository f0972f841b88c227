"""A card's cost, types, colours and numbers: everything but its text."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import FINISHERS
from mtg_env.language.grammar.refusals import UnsupportedError, require
from mtg_env.language.nodes.abilities import Ability, Card
from mtg_env.language.nodes.costs import ManaCost, mana_mask
from mtg_env.language.nodes.queries import Filter
from mtg_env.language.subtypes import (
    ARTIFACT_TYPES,
    BATTLE_TYPES,
    CREATURE_TYPES,
    ENCHANTMENT_TYPES,
    LAND_TYPES,
    SPELL_TYPES,
)
from mtg_env.language.terms import ANY_COLOR, LOYALTY, PERMANENT_TYPES, SUPERTYPES, Type
from mtg_env.mechanics.battle import battle
from mtg_env.oracle.printed import Printed

_TYPES: Final = {
    "Creature": Type.CREATURE,
    "Land": Type.LAND,
    "Artifact": Type.ARTIFACT,
    "Enchantment": Type.ENCHANTMENT,
    "Planeswalker": Type.PLANESWALKER,
    "Battle": Type.BATTLE,
    "Instant": Type.INSTANT,
    "Sorcery": Type.SORCERY,
    "Kindred": Type.KINDRED,
    "Tribal": Type.KINDRED,
    "Legendary": Type.LEGENDARY,
    "Basic": Type.BASIC,
    "Snow": Type.SNOW,
    "World": Type.WORLD,
}
_SPELLS: Final = Type.INSTANT | Type.SORCERY
# Older files have creature types that the rules no longer do (205.3m).
RENAMED: Final = {"Cephalid": "Octopus", "Hound": "Dog", "Naga": "Snake", "Viashino": "Lizard"}

_WITH_OWN_RULES: Final = frozenset(
    "Attraction Case Class Contraption Planet Role Room Saga Spacecraft".split()
)
_SUBTYPES: Final = {
    Type.CREATURE | Type.KINDRED: CREATURE_TYPES,
    Type.ARTIFACT: ARTIFACT_TYPES,
    Type.ENCHANTMENT: ENCHANTMENT_TYPES,
    Type.LAND: LAND_TYPES,
    Type.BATTLE: BATTLE_TYPES,
    _SPELLS: SPELL_TYPES,
}
_OF_ONE_FACE: Final = (
    "normal",
    "saga",
    "prototype",
    "class",
    "case",
    "leveler",
    "mutate",
    "meld",
    "door",
    "back",
)
_NUMBER: Final = re.compile(r"-?[0-9]{1,3}")
_VARYING: Final = re.compile(r"([0-9]{1,2}\+)?\*(\+[0-9]{1,2})?")


def blank_card(printed: Printed) -> Card:
    """With no abilities, and 0 for a power or toughness that its text must define."""
    name = printed.name
    if printed.layout not in _OF_ONE_FACE or printed.faces:
        layout = printed.layout
        raise UnsupportedError(name, layout, "a layout that is not played", f"layout: {layout}")
    if not name.strip() or name.endswith(" Token"):
        raise UnsupportedError(name, name, "not the name of a card", "name")
    if printed.layout == "meld" and not (printed.mana_cost or "Land" in printed.types):
        raise UnsupportedError(
            name, name, "not a card, but what two cards meld into", "layout: meld"
        )
    plain = (each.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'") for each in printed.subtypes)
    subtypes = dict.fromkeys(RENAMED.get(each, each) for each in plain)
    printed = replace(printed, subtypes=tuple(subtypes))
    types = _types(printed)
    try:
        cost = ManaCost(printed.mana_cost)
    except ValueError:
        raise UnsupportedError(name, printed.mana_cost, "unknown mana", "mana cost") from None
    has_stats = bool(types & Type.CREATURE) or "Vehicle" in printed.subtypes
    has_stats = has_stats or ("Spacecraft" in printed.subtypes and bool(printed.power))
    return Card(
        name,
        cost,
        types,
        printed.subtypes,
        power=_number(printed, "power", printed.power, has_stats),
        toughness=_number(printed, "toughness", printed.toughness, has_stats),
        loyalty=_loyalty(printed, types),
        colors=_colors(printed, cost),
    )


def _types(printed: Printed) -> int:
    def refusal(word: str) -> UnsupportedError:
        return UnsupportedError(printed.name, word, "a type that is not played", f"type: {word}")

    types = 0
    for word in printed.supertypes + printed.types:
        if word not in _TYPES:
            raise refusal(word)
        types |= _TYPES[word]
    main = types & ~(SUPERTYPES | Type.KINDRED)
    odd_spell = main & _SPELLS and (main not in _TYPES.values())
    if not main & (PERMANENT_TYPES | _SPELLS) or odd_spell:
        raise refusal(" ".join(printed.supertypes + printed.types))
    for word in printed.subtypes:
        known = any(types & mask and word in words for mask, words in _SUBTYPES.items())
        lacks_rules = word in _WITH_OWN_RULES and word not in FINISHERS
        lacks_rules = printed.layout != "door" if word == "Room" else lacks_rules
        if lacks_rules or not (known or types & Type.PLANESWALKER):
            raise refusal(word)
    return types


def _loyalty(printed: Printed, types: int) -> int:
    """A back face that is only transformed into may have none. An X is in `implied_abilities`."""
    has_loyalty = bool(types & Type.PLANESWALKER)
    if has_loyalty and (
        printed.loyalty == "X" or (printed.layout, printed.loyalty) == ("back", "")
    ):
        return 0
    return _number(printed, "loyalty", printed.loyalty, has_loyalty)


def implied_abilities(printed: Printed, card: Card) -> tuple[Ability, ...]:
    """Those that its facts give it."""
    if card.types & _SPELLS and card.types & Type.LEGENDARY:  # 205.4e
        legend = Filter(types=Type.LEGENDARY, any_type=Type.CREATURE | Type.PLANESWALKER)
        return (w.cast_only(w.exists(legend & w.YOURS)),)
    if card.types & Type.BATTLE:
        return battle(_number(printed, "defense", printed.defense, True), card.subtypes)
    if printed.loyalty == "X":
        require(card.cost.xs, "an X that nothing defines")
        return (w.static(w.THIS, w.enters_with(LOYALTY, w.X)),)
    return ()


def _number(printed: Printed, what: str, written: str, needed: bool) -> int:
    if needed and _NUMBER.fullmatch(written):
        return int(written)
    if (needed and what in ("power", "toughness") and _VARYING.fullmatch(written)) or not (
        needed or written
    ):
        return 0
    raise UnsupportedError(printed.name, written, f"a {what} that is not played", what)


def _colors(printed: Printed, cost: ManaCost) -> int:
    """0 for those of its cost."""
    colors = mana_mask(printed.color_indicator or printed.colors or "") & ANY_COLOR
    return 0 if colors == cost.colors else colors
