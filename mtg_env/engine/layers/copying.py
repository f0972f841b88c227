"""Copy effects on what is already on the battlefield (613.2a)."""

from __future__ import annotations

from mtg_env.engine.layers.face_values import put_on_face
from mtg_env.engine.layers.links import hand_back
from mtg_env.language.nodes.abilities import Card
from mtg_env.language.nodes.copies import IsCopy
from mtg_env.state.faces import Face, face_of
from mtg_env.state.objects import GameObject
from mtg_env.state.state import PHASED, State
from mtg_env.state.statics import Continuous


def is_copy_effect(effect: Continuous) -> bool:
    return effect.does == 0 and len(effect.changes) == 1 and isinstance(effect.changes[0], IsCopy)


def settle_after(state: State, ended: list[Continuous]) -> None:
    """For effects that have just ended, in the order that they began."""
    for effect in reversed(ended):
        change = effect.changes[0] if is_copy_effect(effect) else None
        if isinstance(change, IsCopy) and state.successors[effect.ids[0]] in (0, PHASED):
            permanent = state.objects[effect.ids[0]]
            hand_back(
                state, change.values, state.objects[effect.by], permanent, _later(state, effect)
            )
            settle_copy(state, permanent)


def _later(state: State, ended: Continuous) -> list[tuple[Card, int]]:
    """The values and the keeper of each copy effect that overrides one, the earliest first."""
    found: list[tuple[Card, int]] = []
    for each in state.effects:
        if is_copy_effect(each) and each.ids == ended.ids and each.timestamp > ended.timestamp:
            change = each.changes[0]
            assert isinstance(change, IsCopy)
            found.append((change.values, each.by))
    return found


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
