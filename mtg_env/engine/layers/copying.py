"""Copy effects on what is already on the battlefield (613.2a)."""

from __future__ import annotations

from mtg_env.engine.layers.face_values import put_on_face
from mtg_env.language.nodes.copies import IsCopy
from mtg_env.state.faces import Face, face_of
from mtg_env.state.objects import GameObject
from mtg_env.state.state import PHASED, State
from mtg_env.state.statics import Continuous


def is_copy_effect(effect: Continuous) -> bool:
    return effect.does == 0 and len(effect.changes) == 1 and isinstance(effect.changes[0], IsCopy)


def settle_after(state: State, ended: Continuous) -> None:
    id = ended.ids[0]
    if state.successors[id] == 0 or state.successors[id] == PHASED:
        settle_copy(state, state.objects[id])


def settle_copy(state: State, permanent: GameObject) -> None:
    """Gives it the values of the latest copy effect on it, or with none, its own again."""
    latest: Face | None = None
    for effect in state.effects:
        if is_copy_effect(effect) and permanent.id in effect.ids:
            change = effect.changes[0]
            assert isinstance(change, IsCopy)
            latest = face_of(change.values)
    own = permanent.own_values or permanent.face_up_values
    permanent.own_values = None if latest is None else own
    permanent.face_up_values = own if latest is None else latest
    put_on_face(state, permanent)
