"""Names and enchant abilities that effects give. The rules look for both on a face."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from mtg_env.language.nodes.abilities import Card, Change, Enchant
from mtg_env.language.nodes.base import key_of
from mtg_env.language.nodes.changes import FaceChange, GainEnchant, Rename
from mtg_env.language.terms import Layout
from mtg_env.state.faces import Face, face_of
from mtg_env.state.objects import GameObject
from mtg_env.state.queries import affects
from mtg_env.state.state import State
from mtg_env.state.statics import Continuous

_CHANGED: Final[dict[tuple[int, int], Face]] = {}


def changes_face(effect: Continuous) -> bool:
    return any(isinstance(change, FaceChange) for change in effect.changes)


def refaced(state: State, permanent: GameObject, face: Face) -> Face:
    """With what the effects in force give it, none of which is copiable (612.8)."""
    for effect in state.in_force.rules:
        if changes_face(effect) and affects(state, effect, permanent):
            face = with_changes(face, effect.changes)
    return face


def with_changes(face: Face, changes: tuple[Change, ...]) -> Face:
    for change in changes:
        if isinstance(change, FaceChange):
            key = (key_of(face.card), key_of(change))
            if key not in _CHANGED:
                _CHANGED[key] = face_of(_changed(face.card, change))
            face = _CHANGED[key]
    return face


def _changed(card: Card, change: FaceChange) -> Card:
    if isinstance(change, Rename):
        return replace(card, name=change.name, layout=Layout.NORMAL, faces=())
    assert isinstance(change, GainEnchant)
    return replace(card, abilities=(*card.abilities, Enchant(change.filter)))
