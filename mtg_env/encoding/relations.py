"""What ties an object to others, as both the arrays and the text show it."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from mtg_env.language.nodes.abilities import Triggered
from mtg_env.language.terms import HIDDEN_ZONES, Event, Status, Type, Zone
from mtg_env.state.abilities import events_of
from mtg_env.state.links import source_of_link
from mtg_env.state.objects import NOTHING, GameObject
from mtg_env.state.state import State

_DISCARDS: Final[i64] = Event.IS_DISCARDED | Event.IS_CYCLED


def face_place(subject: GameObject) -> i64:
    """Which of its card's other faces is up, from 1, or else 0."""
    faces = subject.card.card.faces
    if subject.face_up_values is not subject.card and not subject.status & Status.FACE_DOWN:
        for place in range(len(faces)):
            if faces[place].name == subject.face.name:
                return place + 1
    return 0


def exiler_of(state: State, id: i64) -> i64:
    """The id of the permanent that exiled a card or phased it out, and still refers to it, or 0."""
    for holder, exiled in state.links + state.exiled_until_leaves:
        if exiled == id:
            source = source_of_link(state, holder)
            if state.is_permanent(state.objects[source]):
                return source
    return 0


def partner_of(state: State, id: i64) -> i64:
    for one, other in state.pairs:
        if one == id:
            return other
    return 0


def event_objects(state: State, trigger: GameObject) -> tuple[GameObject, GameObject]:
    """The subject of a trigger's event, and its second object unless that became the subject."""
    it, that = trigger.choices.it, trigger.choices.that
    that = i64(0) if state.successors[that] == it else that
    ability = trigger.choices.ability
    discarded = isinstance(ability, Triggered) and events_of(ability) & _DISCARDS != 0
    return _in_sight(state, it, discarded), _in_sight(state, that, False)


def _in_sight(state: State, id: i64, discarded: bool) -> GameObject:
    """A card that has left a hand or a library is nothing, unless all saw it discarded."""
    subject = state.objects[id]
    if discarded and subject.zone == Zone.HAND and state.successors[id] > 0:
        subject = state.objects[i64(state.successors[id])]
    return NOTHING if subject.zone & HIDDEN_ZONES and not state.is_present(subject) else subject


def chosen_by(permanent: GameObject) -> i64:
    """The id of the player or object that was chosen as it entered, or that protects it, or 0."""
    choices = permanent.choices
    if permanent.types & Type.BATTLE:
        return choices.player
    return choices.them[0] if permanent.face.remembers and len(choices.them) > 0 else 0


def times_used(state: State, permanent: GameObject) -> i64:
    """Of its abilities that are limited, in a turn or for good."""
    return len([source for source, _ in state.used if source == permanent.id])
