"""What both ways of applying the layers ask of an effect, and do for a permanent."""

from __future__ import annotations

from librt.vecs import append, vec
from mypy_extensions import i64

from mtg_env.engine.layers.copying import settle_after
from mtg_env.language.nodes.abilities import Triggered
from mtg_env.language.nodes.changes import (
    ModifyStats,
    SetPower,
    SetStats,
    SetToughness,
)
from mtg_env.language.subtypes import CREATURE_TYPES
from mtg_env.language.terms import (
    IN_COMBAT,
    Duration,
    Type,
    Zone,
)
from mtg_env.state.abilities import events_of
from mtg_env.state.in_force import InForce
from mtg_env.state.objects import GameObject
from mtg_env.state.queries import amount_of, checked, is_true, select
from mtg_env.state.state import State
from mtg_env.state.statics import Continuous, PreparedStatic


def effect_of(static: PreparedStatic, source: GameObject, timestamp: i64) -> Continuous:
    effect = Continuous(source.id, static.ability.changes, static.layers, timestamp)
    effect.static = static
    effect.does = static.does
    effect.selector = static.ability.affected
    return effect


def insert_by_timestamp(effects: list[Continuous], effect: Continuous) -> None:
    place: i64 = len(effects)
    while place > 0 and effects[place - 1].timestamp > effect.timestamp:
        place -= 1
    if place == len(effects):
        effects.append(effect)
    else:
        effects.insert(place, effect)


def is_on(state: State, effect: Continuous) -> bool:
    """Whether the source still has its static ability, or is still there to remain tapped."""
    static = effect.static
    source = state.objects[effect.by]
    if static is None:
        if effect.duration == Duration.WHILE_COUNTER and effect.selector is not None:  # hone
            return state.is_permanent(source) and "Equipment" in source.subtypes
        if effect.duration == Duration.THEIR_NEXT_TURN:
            return is_their_next_turn(state, effect)
        return effect.duration != Duration.WHILE_TAPPED or state.is_permanent(
            state.objects[source.source]
        )
    if static.ability.zone & source.zone & ~Zone.BATTLEFIELD:
        return is_true(state, static.ability.condition, source)
    for each in source.abilities.statics:
        if each.ability is static.ability:
            return is_true(state, static.ability.condition, source)
    return False


def is_their_next_turn(state: State, effect: Continuous) -> bool:
    return state.turn > effect.turn and state.is_active(state.objects[effect.ids[0]].controller)


def subjects_now(state: State, effect: Continuous) -> list[GameObject]:
    if not is_on(state, effect):
        return []
    if effect.selector is None:
        named = state.by_ids(effect.ids)
    else:
        named = select(state, effect.selector, state.objects[effect.by])
    for each in named:
        if not state.is_in_play(each):
            return [each for each in named if state.is_in_play(each)]
    return named


def measure(state: State, effect: Continuous) -> vec[i64]:
    """All that decides what a static ability does: each subject's id, and the amounts for it."""
    numbers = vec[i64]()
    for subject in subjects_now(state, effect):
        numbers = append(numbers, subject.id)
        for change in effect.changes:
            is_own = isinstance(change, ModifyStats) and change.own
            source = subject if is_own else state.objects[effect.by]
            if isinstance(change, (ModifyStats, SetStats, SetPower)):
                numbers = append(numbers, amount_of(state, change.power, source, subject))
            if isinstance(change, (ModifyStats, SetStats, SetToughness)):
                numbers = append(numbers, amount_of(state, change.toughness, source, subject))
    return numbers


def finish(permanent: GameObject) -> None:
    """What follows the layers that set a permanent's types and stats."""
    if permanent.has_counters():
        permanent.power = checked(permanent.power + permanent.counters.power)
        permanent.toughness = checked(permanent.toughness + permanent.counters.toughness)
        permanent.altered = True
    if not permanent.types & Type.CREATURE and permanent.status & IN_COMBAT:
        permanent.leave_combat()


def finish_types(permanent: GameObject) -> None:
    """It loses the creature types that it was given while it was a creature (205.3d)."""
    if permanent.types & (Type.CREATURE | Type.KINDRED):
        return
    is_changed = permanent.subtypes is not permanent.face.subtypes
    if is_changed and not CREATURE_TYPES.isdisjoint(permanent.subtypes):
        permanent.subtypes = permanent.subtypes - CREATURE_TYPES


def find_listeners(state: State, in_force: InForce) -> None:
    """Fills in the listeners and the activators."""
    listeners, activators = vec[i64](capacity=8), vec[i64](capacity=8)
    listening = state.match.tracked_events
    for permanent in state.battlefield:
        if permanent.abilities.listens:
            listeners = append(listeners, permanent.id)
            listening |= permanent.abilities.listens
        if permanent.abilities.offers:
            activators = append(activators, permanent.id)
    for each in state.off_battlefield_sources:
        events = each.abilities.listens if each.zone == Zone.COMMAND else i64(0)
        for ability in each.face.triggered_elsewhere:
            if ability.zone == each.zone:
                events |= events_of(ability)
        if events:
            listeners = append(listeners, each.id)
            listening |= events
    for delayed in state.delayed:
        awaited = delayed.choices.ability
        assert isinstance(awaited, Triggered)
        listening |= events_of(awaited)
    in_force.listeners = listeners
    in_force.listening = listening
    in_force.activators = activators


def end_lapsed(state: State) -> bool:
    """Ends for good the effects whose condition has failed, and says if any had (611.2b)."""
    lapsed = [
        each
        for each in state.effects
        if each.condition is not None and not is_true(state, each.condition, state.objects[each.by])
    ]
    if len(lapsed) > 0:
        state.effects = tuple([each for each in state.effects if each not in lapsed])
        settle_after(state, lapsed)
    return len(lapsed) > 0
