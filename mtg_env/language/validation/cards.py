"""Cards whose parts or faces do not fit together."""

from collections.abc import Iterator
from typing import Final

from mtg_env.language.layouts import DOUBLE_FACED, SPLIT_LAYOUTS
from mtg_env.language.nodes.abilities import (
    AdditionalCost,
    AlternativeCost,
    Card,
    Devoid,
    Discount,
    Enchant,
    EntersIfDiscarded,
    Morph,
    SpellAbility,
    Uncounterable,
)
from mtg_env.language.nodes.base import walk
from mtg_env.language.nodes.effects import Merge
from mtg_env.language.nodes.faces import AsItTurns, Daybound
from mtg_env.language.terms import (
    PERMANENT_TYPES,
    Layout,
    Type,
    names_of,
)
from mtg_env.language.validation.changes import works_on_battlefield

_SPELL_TYPES: Final = Type.INSTANT | Type.SORCERY


def card_faults(card: Card) -> Iterator[str]:
    spell = bool(card.types & _SPELL_TYPES)
    yield from _layout_faults(card)
    if card.layout in SPLIT_LAYOUTS:
        return
    scripts = [each for each in card.abilities if isinstance(each, SpellAbility)]
    merges = not spell and any(isinstance(node, Merge) for node in walk(tuple(scripts)))
    if len(scripts) != (spell or merges):
        yield "an instant or sorcery needs one spell ability, and other cards cannot have any"
    if sum(isinstance(each, Enchant) for each in card.abilities) != ("Aura" in card.subtypes):
        yield "an Aura needs one enchant ability, and other cards cannot have any"
    if spell and any(map(works_on_battlefield, card.abilities)):
        yield "an instant or sorcery has an ability that works only on the battlefield"
    if sum(isinstance(each, Morph) for each in card.abilities) > 1:
        yield "a card can have only one morph cost"
    if EntersIfDiscarded() in card.abilities and not card.types & PERMANENT_TYPES:
        yield "only a permanent card can enter instead of being discarded"


def _layout_faults(card: Card) -> Iterator[str]:
    layout, faces = card.layout, card.faces
    count = 2 if layout in SPLIT_LAYOUTS else 0 if layout in (Layout.NORMAL, Layout.MELD) else 1
    if layout not in names_of(Layout) or len(faces) != count or any(each.faces for each in faces):
        yield "a card's faces do not fit its layout"
    elif layout == Layout.ROOM:
        if card.abilities or not all(_can_be_a_door(half, card) for half in faces):
            yield "a Room has nothing but doors, which share a type line and work in play"
    elif layout == Layout.FLIP and not (
        card.types & PERMANENT_TYPES and faces[0].types & PERMANENT_TYPES
    ):
        yield "both halves of a flip card are permanents"
    elif layout in SPLIT_LAYOUTS:
        if card.abilities or not all(map(_can_be_a_half, faces)):
            yield "a split card has nothing but halves, each an instant or sorcery with one cost"
    elif layout == Layout.TRANSFORMING and not (
        faces[0].types & PERMANENT_TYPES or card.types & Type.BATTLE
    ):
        yield "a card can have one back face, which is a permanent"
    elif layout in (Layout.ADVENTURE, Layout.OMEN, Layout.PREPARE) and not _can_be_a_half(faces[0]):
        yield "the spell on a permanent's card is an instant or sorcery with one cost"
    elif faces and any(isinstance(each, AlternativeCost) for each in faces[0].abilities):
        yield "only a card's front can have an alternative cost"
    if Daybound() in card.abilities and any(isinstance(n, AsItTurns) for n in walk(card)):
        yield "nothing can be done as day or night transforms a permanent"
    if layout in DOUBLE_FACED and any(isinstance(n, Morph) for n in walk(card)):
        yield "a double-faced card cannot have morph"
    for way in card.abilities:
        if isinstance(way, AlternativeCost) and way.transformed and layout != Layout.TRANSFORMING:
            yield "only a transforming card can be cast transformed"


def _can_be_a_half(half: Card) -> bool:
    kinds = (SpellAbility, AdditionalCost, Discount, Uncounterable, Devoid)
    return bool(half.types & _SPELL_TYPES) and all(isinstance(a, kinds) for a in half.abilities)


def _can_be_a_door(half: Card, room: Card) -> bool:
    shares = (half.types, half.subtypes) == (room.types, room.subtypes)
    is_plain = not half.cost.xs and all(map(works_on_battlefield, half.abilities))
    return shares and is_plain and half.types == Type.ENCHANTMENT
