"""Takes back what a move triggered, once its card turns out to have gone to another zone.

A move asks nothing, so the choice of a replacement (616.1, 903.9b) comes just after it.
"""

from __future__ import annotations

from mypy_extensions import i64

from mtg_env.engine.events.triggers import notice
from mtg_env.language.nodes.abilities import Triggered
from mtg_env.language.nodes.triggering import ZONE_NAMES
from mtg_env.language.terms import Event, Status, Zone
from mtg_env.state.objects import NOTHING, GameObject
from mtg_env.state.occurrences import Occurrence
from mtg_env.state.state import State


def notice_other_zones(state: State, permanent: GameObject, zones: i64) -> None:
    """For one that is in exile while it may yet go to any of these: it is the time to look back."""
    for zone in (Zone.HAND, Zone.LIBRARY):
        if zones & zone:
            waiting, past = len(state.triggered), state.this_turn
            notice(state, Occurrence(Event.LEAVES, permanent, NOTHING, 0, ZONE_NAMES[zone]))
            state.this_turn = past
            new = [e for e in state.triggered[waiting:] if not _watches(e, permanent, Zone.EXILE)]
            state.triggered = state.triggered[:waiting] + new


def redirect(state: State, old: GameObject, zone: i64, since: i64) -> None:
    """`old` went to `zone`, whatever the objects from the id `since` on were triggered by."""
    heir = i64(state.successors[old.id])
    passing = heir if heir > 0 and state.objects[heir].zone != zone else i64(-1)
    kept: list[GameObject] = []
    for waiting in state.triggered:
        is_left = True
        if waiting.id >= since:
            if _has_event(waiting, Event.LEAVES) and not _watches(waiting, old, zone):
                is_left = _forget(waiting, old.id)
            if is_left and _has_event(waiting, Event.IS_MOVED):
                is_left = _forget(waiting, passing)
        if is_left:
            kept.append(waiting)
    state.triggered = kept
    past: list[Occurrence] = []
    for each in state.this_turn:
        if each.event & Event.LEAVES and each.subject.id == old.id:
            past.append(each.frozen())
            past[-1].counter = ZONE_NAMES[zone]
        elif each.event != Event.IS_MOVED or each.subject.id != passing:
            past.append(each)
    state.this_turn = tuple(past)


def forget_arrival(by: GameObject, id: i64) -> None:
    """The card is not among those that the last instruction moved."""
    if id in by.choices.them:
        by.choices.them = tuple([each for each in by.choices.them if each != id])


def _has_event(waiting: GameObject, event: i64) -> bool:
    ability = waiting.choices.ability
    return isinstance(ability, Triggered) and any(e.event & event != 0 for e in ability.triggers)


def _watches(waiting: GameObject, permanent: GameObject, zone: i64) -> bool:
    """Whether the ability would have triggered on the permanent's going to a zone."""
    ability = waiting.choices.ability
    assert isinstance(ability, Triggered)
    event: i64 = Event.LEAVES
    if permanent.status & Status.SACRIFICED:
        event |= Event.IS_SACRIFICED
    for trigger in ability.triggers:
        if trigger.event & event and trigger.counter in ("", ZONE_NAMES[zone]):
            return True
    return False


def _forget(waiting: GameObject, id: i64) -> bool:
    """Takes an object out of what triggered an ability. Gives whether anything is left."""
    choices = waiting.choices
    ability = choices.ability
    assert isinstance(ability, Triggered)
    if not any(each.batch != 0 for each in ability.triggers):
        return choices.it != id
    if id in choices.them:
        forget_arrival(waiting, id)
        choices.piles = tuple([each for each in choices.piles if each[1] != id])
        choices.that_much -= 1
        if len(choices.them) == 0:
            return False
        choices.it = choices.them[0]
    return True
