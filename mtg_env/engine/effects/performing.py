"""Follows one instruction (608.2c), by the handler for its class of node."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final

from mypy_extensions import i64

from mtg_env.engine.events.triggers import check_states
from mtg_env.engine.layers.layers import refresh
from mtg_env.engine.questions import Question
from mtg_env.engine.zones.commanders import has_commander_in, return_commanders
from mtg_env.engine.zones.diverting import change_of, zone_of
from mtg_env.engine.zones.entering import is_any_due_back, return_from_exile
from mtg_env.engine.zones.library_top import TOP_IS_SEEN, show_top_cards
from mtg_env.engine.zones.moves import move
from mtg_env.engine.zones.redirecting import forget_arrival, redirect
from mtg_env.language.nodes.abilities import Change, Effect, ManaAbility, SpecialAction
from mtg_env.language.nodes.base import opcode_of
from mtg_env.language.nodes.changes import Diverted
from mtg_env.language.terms import HIDDEN_ZONES, Event, Zone
from mtg_env.state.decisions import FINISHED, Act, Ask, Option, Procedure
from mtg_env.state.links import link
from mtg_env.state.objects import NOTHING, GameObject, ids_of
from mtg_env.state.state import State

# One that never asks anything returns None.
Handler = Callable[[State, Any, GameObject], Procedure | None]

_HANDLERS: Final[list[Handler | None]] = []  # by opcode


def handle(handlers: dict[type[Effect], Handler]) -> None:
    for kind, handler in handlers.items():
        opcode = opcode_of(kind)
        _HANDLERS.extend([None] * (opcode + 1 - len(_HANDLERS)))
        _HANDLERS[opcode] = handler


def perform(state: State, effect: Effect, by: GameObject) -> Procedure:
    refresh(state)
    if len(state.owed) > 0:
        return _after(finish_diversions(state, by), state, effect, by)
    if state.in_force.special & TOP_IS_SEEN and not isinstance(
        by.choices.ability, (ManaAbility, SpecialAction)
    ):
        show_top_cards(state)
    if state.in_force.listening & Event.STATE_HOLDS:
        check_states(state)
    if len(state.exiled_until_leaves) > 0 and is_any_due_back(state):
        return _after(return_from_exile(state), state, effect, by)
    if len(state.commanders_to_return) > 0 and has_commander_in(state, HIDDEN_ZONES):
        return _after(return_commanders(state, HIDDEN_ZONES, by), state, effect, by)
    handler = _HANDLERS[effect.opcode]
    assert handler is not None, effect
    procedure = handler(state, effect, by)
    return FINISHED if procedure is None else procedure


def _after(first: Procedure, state: State, effect: Effect, by: GameObject) -> Procedure:
    yield from first
    yield from perform(state, effect, by)


def finish_diversions(state: State, by: GameObject = NOTHING) -> Procedure:
    """For each object in `State.owed`, its controller picks the effect that moved it (616.1)."""
    owed, state.owed = state.owed, ()
    while len(owed) > 0:
        subject = state.objects[state.objects[owed[0]].choices.it]
        agents = [each for each in state.by_ids(owed) if each.choices.it == subject.id]
        owed = tuple([id for id in owed if state.objects[id].choices.it != subject.id])
        changes = [change_of(each) for each in agents]
        options = [
            Option(Act.PICK, state.objects[agents[place].source], changes[place], place)
            for place in range(len(agents))
            if not _is_like_earlier(agents, changes, place)
        ]
        yield Question(subject.controller, Ask.REPLACE, NOTHING, None, subject).offer(options)
        place = state.answer.number
        change = changes[place]
        stays = any(each.replaces() == Event.LEAVES for each in changes)
        if len({zone_of(each) for each in changes}) > 1:
            zone = Zone.EXILE if stays else zone_of(change)
            redirect(state, subject, zone, agents[0].id)
            if zone != Zone.EXILE:
                forget_arrival(by, i64(state.successors[subject.id]))
        if isinstance(change, Diverted) and not state.over:
            agents[place].choices.them = ids_of(_placed(state, subject, change, stays))
            if change.linked:
                for id in agents[place].choices.them:
                    link(state, agents[place], id)
            if change.then is not None:
                yield from perform(state, change.then, agents[place])


def _is_like_earlier(agents: list[GameObject], changes: list[Change], place: int) -> bool:
    change = changes[place]
    for at in range(place):
        if isinstance(change, Diverted):
            is_same = (change.then is None and not change.linked) or agents[at].source == agents[
                place
            ].source
            if is_same and changes[at] == change:
                return True
        elif not isinstance(changes[at], Diverted):
            return True
    return False


def _placed(state: State, subject: GameObject, change: Diverted, stays: bool) -> list[GameObject]:
    """The card that it became, where the effect says, unless that `stays` in exile."""
    successor = int(state.successors[subject.id])
    if successor <= 0 or not state.is_present(state.objects[successor]):
        return []
    cards = [state.objects[successor]]
    if not stays and (cards[0].zone != change.zone or change.bottom):
        cards = move(state, cards, change.zone, change.bottom)
    if len(change.counter) > 0:
        cards[0].set_count(change.counter, change.counters)
    return cards
