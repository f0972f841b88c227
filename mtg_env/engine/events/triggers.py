"""Finds the abilities that an event triggers (603). They wait in `State.triggered`."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from mtg_env.language.nodes.abilities import Ability, Triggered
from mtg_env.language.nodes.base import walk
from mtg_env.language.nodes.changes import TriggersAgain
from mtg_env.language.nodes.queries import Reference, Role
from mtg_env.language.terms import Batch, Duration, Event, Status, Type, Zone
from mtg_env.state.abilities import NO_ABILITIES
from mtg_env.state.faces import BLANK
from mtg_env.state.objects import NOTHING, GameObject, StackChoices
from mtg_env.state.occurrences import Aspect, Occurrence
from mtg_env.state.queries import affects, checked, fits, how_many, is_true, names
from mtg_env.state.state import State

_PILES: Final[i64] = Zone.GRAVEYARD | Zone.EXILE
_THAT_PLAYER: Final = (Reference(Role.IT), Reference(Role.THAT_PLAYER))


def ability_object(state: State, origin: GameObject, ability: Ability | None) -> GameObject:
    """An ability of `origin`, as an object of its own that is not yet on the stack (113.7)."""
    made = state.make(origin.face, origin.controller, Zone.STACK)
    made.altered = True
    made.types = Type.ABILITY
    made.subtypes = BLANK.subtypes
    made.colors = made.keywords = made.power = made.toughness = 0
    made.abilities = NO_ABILITIES
    made.source = origin.source
    made.choices = StackChoices(ability)
    return made


def emit(
    state: State,
    event: i64,
    subject: GameObject,
    that: GameObject = NOTHING,
    amount: i64 = 0,
    counter: str = "",
    aspects: i64 = 0,
) -> None:
    """Says that an event has happened. It costs one test if nothing listens."""
    if state.in_force.listening & event:
        waiting = len(state.triggered)
        notice(state, Occurrence(event, subject, that, amount, counter, aspects))
        confirm(state, waiting)


def emit_action(
    state: State, name: str, subject: GameObject, that: GameObject = NOTHING, amount: i64 = 0
) -> None:
    """Says that a player or object has taken a named action: see `Action` and `Acts`."""
    emit(state, Event.ACTS, subject, that, amount, name)


def end_delayed(state: State, duration: i64) -> None:
    """Drops the delayed abilities whose time this is (603.7b)."""
    state.delayed = tuple([each for each in state.delayed if not _ends(state, each, duration)])


def _ends(state: State, delayed: GameObject, duration: i64) -> bool:
    awaited = delayed.choices.ability
    assert isinstance(awaited, Triggered)
    if awaited.lasts == Duration.INDEFINITE:
        return duration == Duration.END_OF_TURN and delayed.status & Status.REPEATS != 0
    if duration == Duration.YOUR_NEXT_TURN and not state.is_active(delayed.controller):
        return False
    return awaited.lasts == duration


def check_states(state: State) -> None:
    """A state trigger does not trigger again until it has left the stack (603.8)."""
    for id in state.in_force.listeners:
        listener = state.objects[id]
        if listener.zone == Zone.BATTLEFIELD and listener.abilities.listens & Event.STATE_HOLDS:
            occurrence = Occurrence(Event.STATE_HOLDS, listener, NOTHING, 0, "")
            for ability in listener.abilities.triggered:
                if not _is_pending(state, listener, ability):
                    waiting = len(state.triggered)
                    _try(state, listener, ability, occurrence)
                    confirm(state, waiting)


def _is_pending(state: State, listener: GameObject, ability: Triggered) -> bool:
    for each in state.triggered + state.stack:
        if each.source == listener.id and each.choices.ability is ability:
            return True
    return False


def emit_step(state: State) -> None:
    emit(state, 1 << state.step, state.players[state.active].avatar)
    if state.match.has_teams:
        teammate = state.players[state.active + 1].avatar
        emit(state, 1 << state.step, teammate, aspects=Aspect.FOR_TEAMMATE)


def _has_triggered_for_the_team(state: State, listener: GameObject, ability: Triggered) -> bool:
    """A shared step triggers an ability for each player only if it says "that player" (805.4d)."""
    first = Occurrence(1 << state.step, state.players[state.active].avatar, NOTHING, 0, "")
    if not _matches(state, listener, ability, first):
        return False
    return not any(node in _THAT_PLAYER for node in walk(ability, Ability))


def emit_with_own(state: State, event: i64, card: GameObject) -> None:
    """For casting, cycling or discarding a card, to which its own abilities may listen too."""
    player = state.players[card.controller].avatar
    emit(state, event, card, player)
    for ability in card.face.triggered_elsewhere:
        if ability.zone == card.zone and not card.zone & _PILES:
            trigger_own(state, card, ability, event)


def trigger_own(state: State, card: GameObject, ability: Triggered, event: i64) -> None:
    waiting = len(state.triggered)
    _try(
        state, card, ability, Occurrence(event, card, state.players[card.controller].avatar, 0, "")
    )
    confirm(state, waiting)


def track(state: State, occurrence: Occurrence) -> None:
    """For the cards that look back on this turn."""
    if occurrence.event & state.match.tracked_events:
        state.this_turn += (occurrence.frozen(),)


def notice(state: State, occurrence: Occurrence) -> None:
    """Matches an event against the abilities that worked when the layers were last applied.

    Called before they are applied again, this looks back in time (603.10).
    """
    track(state, occurrence)
    for id in state.in_force.listeners:
        listener = state.objects[id]
        if listener.zone & _PILES:
            for ability in listener.face.triggered_elsewhere:
                if ability.zone == listener.zone:
                    _try(state, listener, ability, occurrence)
        elif listener.abilities.listens & occurrence.event:
            for ability in listener.abilities.triggered:
                if _try(state, listener, ability, occurrence) and (
                    occurrence.event & Event.ENTERS or occurrence.aspects & Aspect.ON_ENTERING
                ):
                    for _ in range(_extra_times(state, listener, occurrence.subject)):
                        _try(state, listener, ability, occurrence)
    for delayed in state.delayed:
        awaited = delayed.choices.ability
        assert isinstance(awaited, Triggered)
        if _try(state, delayed, awaited, occurrence):
            state.triggered[-1].choices.them = delayed.choices.them
            if not delayed.status & Status.REPEATS:
                state.delayed = tuple([each for each in state.delayed if each is not delayed])


def would_trigger(state: State, occurrence: Occurrence, seat: i64) -> list[Triggered]:
    """The abilities of a player's that an event would trigger. Nothing changes."""
    found: list[Triggered] = []
    for listener in [state.objects[id] for id in state.in_force.listeners] + list(state.delayed):
        abilities, awaited = listener.abilities.triggered, listener.choices.ability
        if listener.zone & _PILES:
            abilities = [it for it in listener.face.triggered_elsewhere if it.zone == listener.zone]
        elif listener.types & Type.ABILITY and isinstance(awaited, Triggered):
            abilities = [awaited]
        if listener.controller == seat:
            found += [each for each in abilities if _matches(state, listener, each, occurrence)]
    return found


def _extra_times(state: State, listener: GameObject, entering: GameObject) -> i64:
    """603.2d"""
    times: i64 = 0
    for effect in state.in_force.rules:
        for change in effect.changes:
            if isinstance(change, TriggersAgain) and affects(state, effect, listener):
                times += (
                    1 if fits(state, change.entering, entering, state.objects[effect.by]) else 0
                )
    return times


def confirm(state: State, start: i64) -> None:
    """Drops the triggers from index `start` on whose intervening "if" is false (603.4)."""
    place = start
    while place < len(state.triggered):
        if condition_holds(state, state.triggered[place]):
            place += 1
        else:
            state.triggered.pop(place)


def join_batch(state: State, start: i64) -> None:
    """The triggers from index `start` on are for one event: those for "one or more" become one."""
    place = start + 1
    while place < len(state.triggered):
        if any(_join(first, state.triggered[place]) for first in state.triggered[start:place]):
            state.triggered.pop(place)
        else:
            place += 1


def _join(first: GameObject, later: GameObject) -> bool:
    """One for a subject that `first` has already is the ability triggering again (603.2d)."""
    kept, ability = first.choices, later.choices.ability
    if kept.ability is not ability or first.source != later.source:
        return False
    assert isinstance(ability, Triggered)
    batch = ability.triggers[0].batch
    if batch == Batch.EACH or later.choices.it in kept.them or kept.that != later.choices.that:
        return False
    if batch == Batch.ONCE_FOR_EACH_PLAYER and kept.player != later.choices.player:
        return False
    kept.them += later.choices.them
    kept.that_much = checked(kept.that_much + later.choices.that_much)
    return True


def condition_holds(state: State, ability: GameObject) -> bool:
    node = ability.choices.ability
    return not isinstance(node, Triggered) or is_true(state, node.condition, ability)


def _try(state: State, listener: GameObject, ability: Triggered, occurrence: Occurrence) -> bool:
    if not _matches(state, listener, ability, occurrence):
        return False
    if occurrence.aspects & Aspect.FOR_TEAMMATE and _has_triggered_for_the_team(
        state, listener, ability
    ):
        return False
    made = ability_object(state, listener, ability)
    made.choices.x = listener.choices.x
    made.choices.it = occurrence.subject.id
    made.choices.that = occurrence.that.id
    made.choices.player = state.players[occurrence.subject.controller].avatar.id
    made.choices.that_much = occurrence.amount
    if ability.triggers[0].batch:
        made.choices.them = (occurrence.subject.id,)
        made.choices.that_much = max(i64(1), occurrence.amount)
        is_named = ability.triggers[0].that is not None and occurrence.that.zone == Zone.SEAT
        made.choices.that = occurrence.that.id if is_named else i64(0)
    if ability.x is not None:
        made.choices.x = how_many(state, ability.x, made)
    state.single_out(listener)
    state.single_out(occurrence.subject)
    state.single_out(occurrence.that)
    state.triggered.append(made)
    return True


def _matches(
    state: State, listener: GameObject, ability: Triggered, occurrence: Occurrence
) -> bool:
    for trigger in ability.triggers:
        if (
            trigger.event & occurrence.event
            and names(state, trigger.subject, occurrence.subject, listener)
            and (trigger.that is None or names(state, trigger.that, occurrence.that, listener))
            and (len(trigger.counter) == 0 or trigger.counter == occurrence.counter)
            and (trigger.that is not None or not occurrence.aspects & Aspect.FURTHER_BLOCK)
            and (trigger.reaches == 0 or _reaches(occurrence, trigger.reaches))
            and is_true(state, trigger.condition, listener)
        ):
            return True
    return False


def _reaches(occurrence: Occurrence, count: i64) -> bool:
    """714.2b"""
    now = occurrence.subject.count(occurrence.counter)
    return now - occurrence.amount < count <= now
