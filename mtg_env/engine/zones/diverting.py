"""Finds where an object goes in place of a graveyard (614.6).

A move asks nothing. So where several effects apply, or one does more than move the object, they
are noted in `State.owed`, and `performing.finish_diversions` does the rest straight afterwards.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from mtg_env.engine.events.replacement import Replacer, agent_for, replacers
from mtg_env.engine.questions import reveal
from mtg_env.language.nodes.abilities import AlternativeCost, Change, Static
from mtg_env.language.nodes.changes import Diverted, ExileInstead
from mtg_env.language.nodes.queries import Reference, Role
from mtg_env.language.terms import EVERY_ZONE, Event, Zone
from mtg_env.state.objects import GameObject
from mtg_env.state.state import State
from mtg_env.state.statics import Continuous

_EXILED_FROM_ANYWHERE: Final = ExileInstead(Event.LEAVES)


def diverted_to(state: State, subject: GameObject, zone: i64) -> i64:
    """Where an object that would be put into `zone` goes. While that is open, it is exile."""
    event: i64 = Event.GOES_TO_GRAVEYARD if zone == Zone.GRAVEYARD else 0
    found = replacers(
        state, event | (Event.LEAVES if subject.zone == Zone.BATTLEFIELD else 0), subject
    )
    cast_with = subject.choices.ability
    if subject.zone == Zone.STACK and isinstance(cast_with, AlternativeCost) and cast_with.exile:
        found.append(_own(subject, _EXILED_FROM_ANYWHERE))
    if event and subject.face.never_in_graveyard and subject.zone != Zone.BATTLEFIELD:
        for ability in subject.face.card.abilities:
            if isinstance(ability, Static) and ability.zone == EVERY_ZONE:
                found += [
                    _own(subject, each) for each in ability.changes if each.replaces() & event
                ]
    if len(found) == 0:
        return zone
    if any(isinstance(each.change, Diverted) for each in found):
        for each in found:
            _owe(state, each, subject)
    zones = {zone_of(each.change) for each in found}
    return zones.pop() if len(zones) == 1 else i64(Zone.EXILE)


def open_zones(state: State, subject: GameObject) -> i64:
    """The mask of those that the effects that are owed would send an object to."""
    zones: i64 = 0
    for agent in state.by_ids(state.owed):
        if agent.choices.it == subject.id:
            zones |= zone_of(change_of(agent))
    return zones


def change_of(agent: GameObject) -> Change:
    ability = agent.choices.ability
    assert isinstance(ability, Static)
    return ability.changes[0]


def zone_of(change: Change) -> int:
    return change.zone if isinstance(change, Diverted) else Zone.EXILE


def _own(subject: GameObject, change: Change) -> Replacer:
    return Replacer(Continuous(subject.id, (change,), 0, 0), change)


def _owe(state: State, replacer: Replacer, subject: GameObject) -> None:
    change = replacer.change
    agent = agent_for(state, replacer, subject)
    agent.choices.ability = Static(Reference(Role.IT), (change,))
    state.owed += (agent.id,)
    state.changed = True
    if isinstance(change, Diverted) and change.revealed:
        reveal(state, subject)
