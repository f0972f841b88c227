"""Finds the abilities that an event triggers (603). They wait in `State.triggered`."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from mtg_env.language.nodes.abilities import Ability, Trigger, Triggered
from mtg_env.language.nodes.base import key_of, walk
from mtg_env.language.nodes.changes import TriggersAgain
from mtg_env.language.nodes.queries import Reference, Role
from mtg_env.language.nodes.triggering import MAX_SLOT, Action, TriggersMore, TriggersNever
from mtg_env.language.terms import Batch, Duration, Event, Status, Step, Type, Zone
from mtg_env.state.abilities import NO_ABILITIES
from mtg_env.state.faces import BLANK
from mtg_env.state.limits import MAX_STACK, LimitError
from mtg_env.state.objects import NOTHING, GameObject, StackChoices
from mtg_env.state.occurrences import Aspect, Occurrence
from mtg_env.state.prohibitions import is_silenced_ward
from mtg_env.state.queries import affects, checked, fits, how_many, is_true, names
from mtg_env.state.state import State

_PILES: Final[i64] = Zone.GRAVEYARD | Zone.EXILE
_SUBJECTS: Final = -1  # the pile of those of a trigger on "one or more"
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
    if len(origin.choices.piles) > 0:  # what it was told to remember
        kept = [each for each in origin.choices.piles if -1 - MAX_SLOT <= each[0] < _SUBJECTS]
        made.choices.piles = tuple(kept)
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
                    if _try(state, listener, ability, occurrence):
                        _try_again(state, listener, ability, occurrence)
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


def emit_with_own(state: State, event: i64, card: GameObject, x: i64 = 0) -> None:
    """For casting, cycling or discarding a card, to which its own abilities may listen too."""
    player = state.players[card.controller].avatar
    emit(state, event, card, player)
    for ability in card.face.triggered_elsewhere:
        if ability.zone == card.zone and not card.zone & _PILES:
            waiting = len(state.triggered)
            trigger_own(state, card, ability, event)
            if x and len(state.triggered) > waiting:
                state.triggered[-1].choices.x = x  # 107.3e


def trigger_own(state: State, card: GameObject, ability: Triggered, event: i64) -> None:
    waiting = len(state.triggered)
    _try(
        state, card, ability, Occurrence(event, card, state.players[card.controller].avatar, 0, "")
    )
    confirm(state, waiting)


def track(state: State, occurrence: Occurrence) -> None:
    """For the cards that look back on this turn."""
    if occurrence.event & state.match.tracked_events:
        if occurrence.event == Event.IS_MOVED and occurrence.subject.status & Status.FACE_DOWN:
            return
        past = occurrence.frozen()
        if state.step == Step.DRAW:
            past.aspects |= Aspect.IN_DRAW_STEP
        state.this_turn += (past,)


def notice(state: State, occurrence: Occurrence) -> None:
    """Matches an event against the abilities that worked when the layers were last applied.

    Called before they are applied again, this looks back in time (603.10).
    """
    track(state, occurrence)
    first = len(state.triggered)
    for id in state.in_force.listeners:
        listener = state.objects[id]
        if listener.zone & _PILES:
            for ability in listener.face.triggered_elsewhere:
                if ability.zone == listener.zone:
                    _try(state, listener, ability, occurrence)
        elif listener.abilities.listens & occurrence.event:
            for ability in listener.abilities.triggered:
                waiting = len(state.triggered)
                if _try(state, listener, ability, occurrence) and len(state.in_force.rules) > 0:
                    if _is_stifled(state, listener, ability, occurrence):
                        state.triggered = state.triggered[:waiting]
                    else:
                        _try_again(state, listener, ability, occurrence)
    for delayed in state.delayed:
        awaited = delayed.choices.ability
        assert isinstance(awaited, Triggered)
        if _try(state, delayed, awaited, occurrence):
            state.triggered[-1].choices.outdated = delayed.choices.outdated  # 701.27f
            if not awaited.triggers[0].batch:
                state.triggered[-1].choices.them = delayed.choices.them
            if not delayed.status & Status.REPEATS:
                state.delayed = tuple([each for each in state.delayed if each is not delayed])
    if state.in_force.listening & Event.ACTS and _is_of_entering(occurrence):
        for ability_made in state.triggered[first:]:
            emit_action(state, Action.TRIGGER, ability_made, occurrence.subject)


def _is_of_entering(occurrence: Occurrence) -> bool:
    return occurrence.event & Event.ENTERS != 0 or occurrence.aspects & Aspect.ON_ENTERING != 0


def waits_for_a_trigger(waiting: GameObject) -> bool:
    ability = waiting.choices.ability
    if not isinstance(ability, Triggered):
        return False
    return any(each.counter == Action.TRIGGER for each in ability.triggers)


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


def _try_again(
    state: State, listener: GameObject, ability: Triggered, occurrence: Occurrence
) -> None:
    """603.2d"""
    enters = _is_of_entering(occurrence)
    for effect in state.in_force.rules:
        for change in effect.changes:
            again = False
            if isinstance(change, TriggersAgain):
                by = state.objects[effect.by]
                again = enters and fits(state, change.entering, occurrence.subject, by)
            elif isinstance(change, TriggersMore):
                again = _is_caused(
                    state, change.causes, ability, occurrence, state.objects[effect.by]
                )
            if again and affects(state, effect, listener):
                _try(state, listener, ability, occurrence)


def _is_stifled(
    state: State, listener: GameObject, ability: Triggered, occurrence: Occurrence
) -> bool:
    for effect in state.in_force.rules:
        for change in effect.changes:
            if (
                isinstance(change, TriggersNever)
                and affects(state, effect, listener)
                and _is_caused(state, change.causes, ability, occurrence, state.objects[effect.by])
            ):
                return True
    return False


def _is_caused(
    state: State,
    causes: tuple[Trigger, ...],
    ability: Triggered,
    occurrence: Occurrence,
    by: GameObject,
) -> bool:
    """To be sacrificed is a cause of its own, although it is one occurrence with dying."""
    if all(each.event == Event.IS_SACRIFICED for each in ability.triggers):
        return len(causes) == 0
    if occurrence.aspects & Aspect.ON_ENTERING:
        occurrence = Occurrence(Event.ENTERS, occurrence.subject, NOTHING, 0, "")
    elif occurrence.event == Event.IS_MOVED and occurrence.that is not NOTHING:
        dies = Event.DIES if occurrence.subject.zone == Zone.GRAVEYARD else 0
        occurrence = Occurrence(Event.LEAVES | dies, occurrence.that, NOTHING, 0, "")
    return len(causes) == 0 or _match(state, by, causes, occurrence) is not None


def limit_triggers(state: State) -> None:
    """Drops those that trigger only once each turn, and already have."""
    kept: list[GameObject] = []
    for each in state.triggered:
        ability = each.choices.ability
        if isinstance(ability, Triggered) and ability.once:
            mark = (int(each.source), int(key_of(ability)))
            if mark in state.used:
                continue
            state.used += (mark,)
        kept.append(each)
    state.triggered = kept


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
    place = start
    while place < len(state.triggered):
        if _is_too_late(state, state.triggered[place]):
            state.triggered.pop(place)
        else:
            place += 1


def _is_too_late(state: State, joined: GameObject) -> bool:
    """Whether it is for the first time each turn, and there has been an earlier one."""
    ability = joined.choices.ability
    if len(joined.choices.them) == 0 or not isinstance(ability, Triggered):
        return False
    for trigger in ability.triggers:
        if trigger.batch == Batch.FIRST_EACH_TURN:
            return not is_true(state, trigger.condition, joined)
    return False


def _join(first: GameObject, later: GameObject) -> bool:
    """One for a subject that `first` has already is the ability triggering again (603.2d)."""
    kept, ability = first.choices, later.choices.ability
    if kept.ability is not ability or first.source != later.source:
        return False
    assert isinstance(ability, Triggered)
    batch: i64 = max([each.batch for each in ability.triggers])
    if batch == Batch.EACH or len(kept.them) == 0 or len(later.choices.them) == 0:
        return False
    if later.choices.it in kept.them or kept.that != later.choices.that:
        return False
    if batch == Batch.ONCE_FOR_EACH_PLAYER and kept.player != later.choices.player:
        return False
    kept.them += later.choices.them
    kept.piles += ((_SUBJECTS, later.choices.it),)
    kept.that_much = checked(kept.that_much + later.choices.that_much)
    return True


def condition_holds(state: State, ability: GameObject) -> bool:
    node = ability.choices.ability
    return not isinstance(node, Triggered) or is_true(state, node.condition, ability)


def _try(state: State, listener: GameObject, ability: Triggered, occurrence: Occurrence) -> bool:
    trigger = _match(state, listener, ability.triggers, occurrence)
    if trigger is None:
        return False
    if state.in_force.limits_targets and is_silenced_ward(state, listener, ability):
        return False
    if occurrence.aspects & Aspect.FOR_TEAMMATE and _has_triggered_for_the_team(
        state, listener, ability
    ):
        return False
    made = ability_object(state, listener, ability)
    made.choices.x = listener.choices.x
    _note_event(state, made.choices, occurrence)
    if trigger.batch and trigger.batch != Batch.FOR_EACH_COUNTER:
        made.choices.them = (occurrence.subject.id,)
        made.choices.piles += ((_SUBJECTS, occurrence.subject.id),)
        made.choices.that_much = max(i64(1), occurrence.amount)
        made.choices.that = i64(0) if trigger.that is None else occurrence.that.id
    if ability.x is not None:
        made.choices.x = how_many(state, ability.x, made)
    state.single_out(listener)
    state.single_out(occurrence.subject)
    state.single_out(occurrence.that)
    state.triggered.append(made)
    if trigger.batch == Batch.FOR_EACH_COUNTER and occurrence.amount > 1:
        _trigger_for_the_rest(state, listener, ability, occurrence)
    return True


def _trigger_for_the_rest(
    state: State, listener: GameObject, ability: Triggered, occurrence: Occurrence
) -> None:
    if occurrence.amount > MAX_STACK:
        raise LimitError(f"more than {MAX_STACK} spells and abilities were on the stack")
    one = occurrence.frozen()
    one.subject, one.that, one.amount = occurrence.subject, occurrence.that, 1
    for _ in range(occurrence.amount - 1):
        _try(state, listener, ability, one)


def _note_event(state: State, choices: StackChoices, occurrence: Occurrence) -> None:
    choices.it = occurrence.subject.id
    choices.that = occurrence.that.id
    choices.player = state.players[occurrence.subject.controller].avatar.id
    choices.that_much = occurrence.amount


def _matches(
    state: State, listener: GameObject, ability: Triggered, occurrence: Occurrence
) -> bool:
    return _match(state, listener, ability.triggers, occurrence) is not None


def _match(
    state: State, listener: GameObject, triggers: tuple[Trigger, ...], occurrence: Occurrence
) -> Trigger | None:
    for trigger in triggers:
        if (
            trigger.event & occurrence.event
            and (len(trigger.counter) == 0 or trigger.counter == occurrence.counter)
            and names(state, trigger.subject, occurrence.subject, listener)
            and (trigger.that is None or names(state, trigger.that, occurrence.that, listener))
            and (trigger.that is not None or not occurrence.aspects & Aspect.FURTHER_BLOCK)
            and (trigger.reaches == 0 or _reaches(occurrence, trigger.reaches))
            and (trigger.condition is None or _is_met(state, trigger, listener, occurrence))
        ):
            return trigger
    return None


def _is_met(state: State, trigger: Trigger, listener: GameObject, occurrence: Occurrence) -> bool:
    """The condition can speak of the event's objects and amount."""
    if trigger.batch == Batch.FIRST_EACH_TURN:
        return True  # until the batch is joined
    reader = listener.copy()
    reader.choices = listener.choices.copy()
    _note_event(state, reader.choices, occurrence)
    return is_true(state, trigger.condition, reader)


def _reaches(occurrence: Occurrence, count: i64) -> bool:
    """714.2b"""
    now = occurrence.subject.count(occurrence.counter)
    return now - occurrence.amount < count <= now
