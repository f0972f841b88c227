"""The copiable values of a copy that differs from its original (707.9)."""

from __future__ import annotations

from dataclasses import replace

from mtg_env.engine.layers.subtype_changes import subtypes_after
from mtg_env.language.nodes.abilities import (
    Ability,
    Card,
    Change,
    Devoid,
    EveryCreatureType,
    Static,
)
from mtg_env.language.nodes.changes import (
    AddColors,
    AddTypes,
    LoseTypes,
    SetColors,
    SetCreatureTypes,
    SetStats,
    SetTypes,
)
from mtg_env.language.nodes.copies import Exceptions
from mtg_env.language.subtypes import CREATURE_TYPES
from mtg_env.language.terms import SUPERTYPES, Layout, Type
from mtg_env.state.abilities import prepared_static
from mtg_env.state.faces import Face, face_of
from mtg_env.state.objects import GameObject
from mtg_env.state.queries import amount_of
from mtg_env.state.state import State


def excepted(state: State, face: Face, exceptions: Exceptions | None, by: GameObject) -> Face:
    """Both faces of a double-faced token have them (707.8a)."""
    if exceptions is None:
        return face
    card = _with_exceptions(state, face.card, exceptions, by)
    if face.back is not None:
        card = replace(card, faces=(_with_exceptions(state, face.back, exceptions, by),))
    elif len(exceptions.name) > 0:
        card = replace(card, layout=Layout.NORMAL, faces=())
    return face_of(card)


def extra_counters(exceptions: Exceptions | None, face: Face) -> list[tuple[str, int]]:
    """The kinds and numbers that a copy with this face enters with."""
    if exceptions is None:
        return []
    given = exceptions.counters
    return [(each.kind, each.count) for each in given if face.types & each.types == each.types]


def _with_exceptions(state: State, card: Card, exceptions: Exceptions, by: GameObject) -> Card:
    for change in exceptions.changes:
        if isinstance(change, SetStats):
            card = replace(
                card,
                power=amount_of(state, change.power, by),
                toughness=amount_of(state, change.toughness, by),
                abilities=tuple([each for each in card.abilities if not _defines_stats(each)]),
            )
        elif isinstance(change, SetColors):
            card = _with_colors(card, change.colors)
        elif isinstance(change, AddColors):
            card = _with_colors(card, face_of(card).colors | change.colors)
        else:
            card = _with_types(card, change)
    abilities = card.abilities + exceptions.abilities
    own = by.choices.ability
    if exceptions.this_ability and own is not None:
        abilities += (own,)
    return replace(card, name=exceptions.name or card.name, abilities=abilities)


def _defines_stats(ability: Ability) -> bool:
    """Such an ability is not copied along with a new size (707.9d)."""
    return isinstance(ability, Static) and prepared_static(ability).defines_stats


def _with_colors(card: Card, colors: int) -> Card:
    abilities = tuple([each for each in card.abilities if not isinstance(each, Devoid)])
    if colors == 0 and card.cost.colors != 0:
        abilities += (Devoid(),)
    return replace(card, colors=colors, abilities=abilities)


def _with_types(card: Card, change: Change) -> Card:
    types: int = card.types
    added: tuple[str, ...] = ()
    if isinstance(change, AddTypes):
        types, added = types | change.types, change.subtypes
    elif isinstance(change, SetTypes):
        types, added = types & SUPERTYPES | change.types, change.subtypes
    elif isinstance(change, LoseTypes):
        types &= ~change.types
    elif isinstance(change, SetCreatureTypes):
        added = change.subtypes
    if not types & (Type.CREATURE | Type.KINDRED):  # 205.3d
        added = tuple([name for name in added if name not in CREATURE_TYPES])
    kept = subtypes_after(change, card.types, frozenset(card.subtypes))
    abilities = card.abilities
    if len(subtypes_after(change, card.types, CREATURE_TYPES)) < len(CREATURE_TYPES):
        abilities = tuple([each for each in abilities if not isinstance(each, EveryCreatureType)])
    subtypes = [name for name in card.subtypes if name in kept and name not in added]
    return replace(card, types=types, subtypes=(*added, *subtypes), abilities=abilities)
