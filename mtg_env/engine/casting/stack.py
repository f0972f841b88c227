"""Puts triggered abilities on the stack (603.3), and resolves its top object (608)."""

from __future__ import annotations

from bisect import insort
from collections.abc import Generator

from mtg_env.engine.casting.announcing import given_to
from mtg_env.engine.casting.casting import put_on_stack
from mtg_env.engine.casting.modes import choose_ability_modes, has_modes_left
from mtg_env.engine.casting.targeting import choose_targets, has_targets, legal_modes
from mtg_env.engine.effects.performing import perform
from mtg_env.engine.events.announcements import announce_stacked
from mtg_env.engine.events.triggers import ability_object, condition_holds
from mtg_env.engine.layers.layers import refresh
from mtg_env.engine.layers.turning import stop_being_bestowed
from mtg_env.engine.questions import Question, picks_of
from mtg_env.engine.zones.entering import Arrival, enter, spell_arrival
from mtg_env.engine.zones.moves import leave_stack
from mtg_env.language.nodes.abilities import Effect, OnResolving, Triggered
from mtg_env.language.nodes.changes import AsItResolves
from mtg_env.language.terms import PERMANENT_TYPES, Event, Type
from mtg_env.state.decisions import FINISHED, Ask, Decision, Procedure
from mtg_env.state.history import Happened
from mtg_env.state.limits import MAX_STACK, LimitError
from mtg_env.state.objects import NOTHING, ChosenMode, GameObject
from mtg_env.state.queries import affects
from mtg_env.state.state import State


def stack_triggers(state: State) -> Procedure:
    """In APNAP order, team by team (805.7). One with no legal target is dropped (603.3d)."""
    waiting = state.triggered
    state.triggered = []
    if len(waiting) + len(state.stack) > MAX_STACK:
        raise LimitError(f"more than {MAX_STACK} spells and abilities were on the stack")
    seat = state.first_in_turn()
    for _ in range(2 if state.match.has_teams else state.players_left):
        own = [each for each in waiting if each.controller & state.team_mask == seat]
        seat = state.after(state.last_of_team(seat))
        if len(own) > 1:
            own = yield from _in_order_of_resolving(state, own)
            own.reverse()
        for ability in own:
            node = ability.choices.ability
            assert isinstance(node, Triggered)
            script = node.script
            if has_targets(state, script, ability, ability.id) and has_modes_left(
                state, script, ability
            ):
                put_on_stack(state, ability, Happened.TRIGGERED)
                yield from choose_ability_modes(state, script, ability)
                yield from choose_targets(state, ability)
                if state.in_force.listening & Event.ACTS:
                    announce_stacked(state, ability)


def _in_order_of_resolving(
    state: State, left: list[GameObject]
) -> Generator[Decision, None, list[GameObject]]:
    question = Question(min([each.controller for each in left]), Ask.ORDER_TRIGGERS, NOTHING)
    count = len(left)
    alike: dict[tuple[object, ...], list[int]] = {}  # places in `left`, the first one last
    for place in range(count - 1, -1, -1):
        alike.setdefault(_likeness(left[place]), []).append(place)
    offered = sorted([places.pop() for places in alike.values()])
    ordered: tuple[int, ...] = ()
    while len(ordered) < count - 1:
        options = picks_of([left[place] for place in offered], False)
        yield question.offer(options, count, count, ordered)
        picked = left[offered.pop(options.index(state.answer))]
        ordered += (picked.id,)
        places = alike[_likeness(picked)]
        if len(places) > 0:
            insort(offered, places.pop())
    return [*state.by_ids(ordered), left[offered[0]]]


def _likeness(ability: GameObject) -> tuple[object, ...]:
    """Triggers that are alike in this are one option."""
    choices = ability.choices
    event = (choices.it, choices.that, choices.that_much, choices.them, choices.player)
    return (id(choices.ability), ability.source, event, choices.piles, choices.x)


def resolve(state: State) -> Procedure:
    top = state.stack[-1]
    state.chain, state.agreed = top.choices.chain, False
    modes = legal_modes(state, top) if len(top.choices.modes) > 0 else ()
    mutates = len(top.choices.modes) > 0 and top.types & Type.CREATURE != 0
    mutates = mutates and top.face.enchant is None  # 702.140b-c
    if modes is None and (mutates or top.is_bestowed()):
        stop_being_bestowed(state, top)
        modes, mutates = (), False
    if modes is None or not condition_holds(state, top):
        leave_stack(state, top)
        return FINISHED
    if mutates or not top.types & PERMANENT_TYPES:
        return _follow(state, top, modes)
    arrival = spell_arrival(state, top)
    if top.face.enchant is not None:
        arrival.permanent.attached_to = modes[0].targets[0][0]
    if len(top.face.on_resolving) > 0 or state.in_force.permits:
        return _enter_and_follow(state, top, arrival)
    return enter(state, [arrival])


def _enter_and_follow(state: State, spell: GameObject, arrival: Arrival) -> Procedure:
    """To what a permanent spell does as it resolves, the permanent is `THIS` and `THEM`."""
    effects: list[Effect] = [each.effect for each in spell.face.on_resolving]
    for rule in state.in_force.rules:
        for change in rule.changes:
            if not isinstance(change, AsItResolves):
                continue
            if affects(state, rule, spell) or arrival.permanent.id in rule.ids:
                effects.append(change.effect)
    yield from enter(state, [arrival])
    for effect in effects:
        if state.is_permanent(arrival.permanent):
            by = ability_object(state, arrival.permanent, None)
            by.controller = spell.controller
            by.choices.them = (arrival.permanent.id,)
            yield from perform(state, effect, by)


def _follow(state: State, top: GameObject, modes: tuple[ChosenMode, ...]) -> Procedure:
    script = top.script()
    for chosen_mode in modes:
        if chosen_mode is not modes[0] and script is not None and script.after is None:
            top.choices.piles = tuple([each for each in top.choices.piles if each[0] < 0])
        top.choices.resolving = chosen_mode
        yield from perform(state, chosen_mode.mode.effect, top)
    if script is not None and script.after is not None:
        yield from perform(state, script.after, top)
    if (len(top.face.on_resolving) > 0 or state.in_force.gives) and not top.types & Type.ABILITY:
        for last in [*top.face.on_resolving, *given_to(state, top)]:
            if isinstance(last, OnResolving) and state.is_present(top) and not state.over:
                yield from perform(state, last.effect, top)
    refresh(state)
    if state.is_present(top):
        leave_stack(state, top)
