"""Which subtypes an object keeps when its types are replaced or removed (205.1a)."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from mtg_env.language.nodes.abilities import Change
from mtg_env.language.nodes.changes import LoseTypes, SetCreatureTypes, SetTypes
from mtg_env.language.subtypes import (
    ARTIFACT_TYPES,
    CREATURE_TYPES,
    ENCHANTMENT_TYPES,
    LAND_TYPES,
)
from mtg_env.language.terms import Type

_FAMILIES: Final[list[tuple[int, frozenset[str]]]] = [
    (Type.CREATURE | Type.KINDRED, CREATURE_TYPES),
    (Type.ARTIFACT, ARTIFACT_TYPES),
    (Type.ENCHANTMENT, ENCHANTMENT_TYPES),
    (Type.LAND, LAND_TYPES),
]
_OF_FAMILIES: Final = CREATURE_TYPES | ARTIFACT_TYPES | ENCHANTMENT_TYPES | LAND_TYPES


def subtypes_after(change: Change, types: i64, subtypes: frozenset[str]) -> frozenset[str]:
    """Those that an object with these types keeps, without any that the change gives."""
    if isinstance(change, SetCreatureTypes):
        return subtypes - CREATURE_TYPES
    if isinstance(change, LoseTypes):
        return _of_types(subtypes, types, types & ~change.types) - frozenset(change.subtypes)
    if isinstance(change, SetTypes):
        subtypes = _of_types(subtypes, types, change.types)
        for _, family in _FAMILIES:
            if not family.isdisjoint(change.subtypes):
                subtypes = subtypes - family
    return subtypes


def _of_types(subtypes: frozenset[str], before: i64, after: i64) -> frozenset[str]:
    if before & ~after & (Type.PLANESWALKER | Type.BATTLE):
        subtypes = subtypes & _OF_FAMILIES
    for mask, family in _FAMILIES:
        if before & i64(mask) and not after & i64(mask):
            subtypes = subtypes - family
    return subtypes
