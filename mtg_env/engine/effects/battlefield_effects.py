"""Instructions that put cards onto the battlefield."""

from __future__ import annotations

from typing import Final

from mtg_env.engine.combat.bands import block_whole_bands
from mtg_env.engine.effects import lasting_effects
from mtg_env.engine.effects.performing import Handler
from mtg_env.engine.effects.subjects import (
    movable,
    permanents,
    players,
    remember,
)
from mtg_env.engine.events.triggers import emit
from mtg_env.engine.layers.turning import turn_over
from mtg_env.engine.questions import (
    as_laid_down,
)
from mtg_env.engine.zones import moves
from mtg_env.engine.zones.entering import (
    Arrival,
    by_turn_order,
    card_arrival,
    commit,
    enter,
    prepare,
)
from mtg_env.engine.zones.placing import choose_defenders, enters_attached
from mtg_env.engine.zones.ways_to_enter import join_attack
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.card_choices import JoinBlock
from mtg_env.language.nodes.effects import (
    Apply,
    Distribute,
    PutOntoBattlefield,
)
from mtg_env.language.nodes.queries import Reference, Role
from mtg_env.language.terms import (
    PERMANENT_TYPES,
    Duration,
    Event,
    Status,
    Type,
    Zone,
)
from mtg_env.state.decisions import Procedure
from mtg_env.state.links import link
from mtg_env.state.objects import NOTHING, GameObject, ids_of
from mtg_env.state.occurrences import Aspect
from mtg_env.state.queries import (
    fits,
    how_many,
    select,
)
from mtg_env.state.state import State
from mtg_env.state.statics import Continuous

_THEM: Final = Reference(Role.THEM)


def put_onto_battlefield(state: State, effect: PutOntoBattlefield, by: GameObject) -> Procedure:
    arrivals: list[Arrival] = []
    seats = [by.controller]
    if effect.controller is not None:
        seats = [player.seat for player in players(state, effect.controller, by)]
    for card in as_laid_down(movable(state, effect.what, by)) if len(seats) > 0 else []:
        if card.zone != Zone.BATTLEFIELD and _is_permanent_card(card, effect.transformed):
            arrival = card_arrival(state, card, card.owner if effect.owners else seats[0])
            if _set_up(state, arrival, effect, by):
                arrivals.append(arrival)
    if effect.owners:
        arrivals = by_turn_order(state, arrivals)
    if effect.against is None and len(effect.changes) == 0:
        yield from enter(state, arrivals)
    else:
        yield from _enter_changed(state, arrivals, effect, by)
    remember_arrivals(state, arrivals, by)
    if effect.linked:
        for id in by.choices.them:
            link(state, by, id)


def _is_permanent_card(card: GameObject, transformed: bool) -> bool:
    """304.4, 712.14a"""
    back = card.card.back
    if transformed:
        return back is not None and back.types & PERMANENT_TYPES != 0
    return card.card.types & PERMANENT_TYPES != 0


def _set_up(state: State, arrival: Arrival, effect: PutOntoBattlefield, by: GameObject) -> bool:
    """Whether it can enter as the instruction says."""
    if effect.transformed:
        turn_over(state, arrival.permanent)
    if effect.attached_to is not None and not enters_attached(
        state, arrival, select(state, effect.attached_to, by)
    ):
        return False
    if effect.attacking is not None:
        join_attack(state, arrival.permanent, select(state, effect.attacking, by))
    if effect.tapped:
        arrival.permanent.status |= Status.TAPPED
    if len(effect.counter) > 0:
        arrival.add_counters(effect.counter, effect.counters)
    for counters in effect.entering:
        arrival.add_counters(counters.kind, how_many(state, counters.count, by))
    return True


def _enter_changed(
    state: State, arrivals: list[Arrival], effect: PutOntoBattlefield, by: GameObject
) -> Procedure:
    for arrival in arrivals if len(effect.changes) > 0 else []:
        arrival.changed = Continuous(by.id, effect.changes, 0, 0)
    yield from prepare(state, arrivals)
    if effect.against is not None:
        yield from choose_defenders(state, arrivals, effect.against, by)
    if len(effect.changes) > 0:
        by.choices.them = ids_of([each.permanent for each in arrivals])
        lasting_effects.apply(state, Apply(_THEM, effect.changes, Duration.INDEFINITE), by)
        state.stale = True
    commit(state, arrivals)


def remember_arrivals(state: State, arrivals: list[Arrival], by: GameObject) -> None:
    entered = [each.permanent for each in arrivals if state.is_permanent(each.permanent)]
    remember(by, entered, len(entered))


def distribute(state: State, effect: Distribute, by: GameObject) -> Procedure:
    arrivals: list[Arrival] = []
    others: list[int] = []
    for card in movable(state, effect.what, by):
        if fits(state, effect.filter, card, by):
            arrivals.append(card_arrival(state, card, by.controller))
        else:
            others.append(card.id)
    yield from prepare(state, arrivals)
    moves.move(state, state.by_ids(tuple(others)), effect.zone)
    commit(state, arrivals)
    remember_arrivals(state, arrivals, by)


def join_block(state: State, effect: JoinBlock, by: GameObject) -> None:
    """Only what waits for the attacker to become blocked notices it (509.3, 509.4a)."""
    for attacker in permanents(state, effect.attacker, by)[:1]:
        defender = state.objects[attacker.defending_player].owner
        for blocker in permanents(state, effect.what, by):
            is_attacked = attacker.status & Status.ATTACKING != 0 and not state.are_opponents(
                defender, blocker.controller
            )
            if is_attacked and blocker.types & Type.CREATURE:
                if not attacker.status & Status.BLOCKED:
                    emit(state, Event.BECOMES_BLOCKED, attacker, NOTHING, 1)
                attacker.status |= Status.BLOCKED | Status.SINGLED_OUT
                blocker.status |= Status.BLOCKING
                blocker.combat_target = attacker.id
                state.blockers += (blocker.id,)
                state.stale = True
                emit(state, Event.BLOCKS, blocker, attacker, aspects=Aspect.FURTHER_BLOCK)
    if state.in_force.limits_combat:
        block_whole_bands(state)


HANDLERS: Final[dict[type[Effect], Handler]] = {
    JoinBlock: join_block,
    PutOntoBattlefield: put_onto_battlefield,
    Distribute: distribute,
}
