"""A permanent that is about to enter, and what it is made from."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final, final

from mypy_extensions import i64, mypyc_attr

from mtg_env.engine.layers.layers import refresh
from mtg_env.engine.layers.turning import put_on_face
from mtg_env.language.terms import (
    Status,
    Zone,
)
from mtg_env.state.decisions import Procedure
from mtg_env.state.faces import Face
from mtg_env.state.objects import NOTHING, GameObject
from mtg_env.state.queries import (
    checked,
)
from mtg_env.state.state import State
from mtg_env.state.statics import Continuous


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Arrival:
    """A permanent that is about to enter, and the card that it is now, if it is not a token."""

    def __init__(self, origin: GameObject, permanent: GameObject) -> None:
        self.origin = origin
        self.permanent = permanent
        self.against: i64 = -1  # the seat whose side it must attack, if it has no choice of one
        self.changed: Continuous | None = None  # an effect that begins as it enters (611.2e)

    def source(self) -> GameObject:
        return self.permanent if self.origin is NOTHING else self.origin

    def add_counters(self, kind: str, count: i64) -> None:
        self.permanent.set_count(kind, checked(self.permanent.count(kind) + count))


# How the less common `WayToEnter` nodes are followed, given the object whose text each is.
WAYS_TO_ENTER: Final[dict[type, Callable[[State, Any, GameObject, Arrival], Procedure]]] = {}


def card_arrival(state: State, card: GameObject, controller: i64) -> Arrival:
    permanent = state.make(card.card, card.owner, Zone.BATTLEFIELD)
    permanent.controller = permanent.base_controller = controller
    return Arrival(card, permanent)


def spell_arrival(state: State, spell: GameObject) -> Arrival:
    """It keeps what was chosen for it, changes to its text (400.7a) and its face (708.4)."""
    arrival = card_arrival(state, spell, spell.controller)
    permanent = arrival.permanent
    permanent.choices = spell.choices
    permanent.status = spell.status & (Status.FACE_DOWN | Status.TOKEN | Status.DISGUISED)
    if spell.face is not spell.card:
        permanent.face_up_values = spell.face_up_values
        state.show(permanent, i64(state.known[spell.id]))
        put_on_face(state, permanent)
    if len(state.links) > 0:
        state.links = tuple(
            [(int(permanent.id) if by == spell.id else by, id) for by, id in state.links]
        )
    if len(state.effects) > 0:
        pass_effects_on(state, spell, permanent)
    return arrival


def pass_effects_on(state: State, spell: GameObject, permanent: GameObject) -> None:
    """400.7a"""
    for old in state.effects:
        if len(old.ids) == 1 and old.ids[0] == spell.id:
            new = Continuous(old.by, old.changes, old.layers, old.timestamp)
            new.ids, new.does, new.duration = (permanent.id,), old.does, old.duration
            new.power, new.toughness, new.shield = old.power, old.toughness, old.shield
            new.counter, new.condition, new.turn = old.counter, old.condition, old.turn
            state.effects = tuple([new if each is old else each for each in state.effects])
            permanent.status |= Status.SINGLED_OUT
            state.stale = True
            refresh(state)


def token_arrival(state: State, face: Face, controller: i64) -> Arrival:
    permanent = state.make(face, controller, Zone.BATTLEFIELD)
    permanent.status = Status.TOKEN
    return Arrival(NOTHING, permanent)
