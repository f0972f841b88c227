"""Names and enchant abilities that effects give. The rules look for both on a face."""

from __future__ import annotations

from dataclasses import replace

from mtg_env.language.nodes.abilities import Change, Enchant
from mtg_env.language.nodes.changes import GainEnchant, Rename
from mtg_env.language.terms import Layout
from mtg_env.state.faces import Face, face_of
from mtg_env.state.objects import GameObject
from mtg_env.state.queries import affects
from mtg_env.state.state import State


def refaced(state: State, permanent: GameObject, face: Face) -> Face:
    """With what the effects in force give it, none of which is copiable (612.8)."""
    for effect in state.in_force.rules:
        if affects(state, effect, permanent):
            face = with_changes(face, effect.changes)
    return face


def with_changes(face: Face, changes: tuple[Change, ...]) -> Face:
    for change in changes:
        card = face.card
        if isinstance(change, Rename):
            face = face_of(replace(card, name=change.name, layout=Layout.NORMAL, faces=()))
        elif isinstance(change, GainEnchant):
            face = face_of(replace(card, abilities=(*card.abilities, Enchant(change.filter))))
    return face
