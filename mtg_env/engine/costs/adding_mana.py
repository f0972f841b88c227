"""Pays the parts of a cost that take no mana and no choice, and adds a mana ability's mana."""

from __future__ import annotations

from collections.abc import Generator

from mypy_extensions import i64

from mtg_env.engine.costs.produced import own_mana, retyped, with_effects
from mtg_env.engine.costs.replaced_mana import Outcome, applicable, applied, outcomes, replacers
from mtg_env.engine.effects.performing import perform
from mtg_env.engine.events.actions import (
    add_counters,
    add_mana,
    lose_life,
    remove_counters,
    tap,
    untap,
)
from mtg_env.engine.events.triggers import ability_object, emit
from mtg_env.engine.layers.layers import refresh
from mtg_env.engine.questions import (
    Question,
    one_bit,
)
from mtg_env.language.nodes.abilities import Effect, ManaAbility
from mtg_env.language.nodes.base import key_of
from mtg_env.language.nodes.changes import ProducesInstead
from mtg_env.language.nodes.costs import Cost
from mtg_env.language.terms import ENERGY, Event
from mtg_env.state.decisions import (
    FINISHED,
    Act,
    Ask,
    Decision,
    Option,
    Procedure,
)
from mtg_env.state.objects import NOTHING, GameObject
from mtg_env.state.players import Player
from mtg_env.state.queries import affects
from mtg_env.state.state import State


def pay_fixed_parts(state: State, player: Player, cost: Cost, source: GameObject) -> Procedure:
    if cost.tap:
        tap(state, source)
    if cost.untap:
        untap(state, source)
    if cost.energy:
        remove_counters(state, player.avatar, ENERGY, cost.energy)
    lose_life(state, player, cost.life)
    if cost.counters < 0:
        remove_counters(state, source, cost.counter, -cost.counters)
    if len(cost.actions) > 0:
        return _take_actions(state, player, cost, source)
    if cost.counters > 0:
        return add_counters(state, source, cost.counter, cost.counters, False)
    return FINISHED


def _take_actions(state: State, player: Player, cost: Cost, source: GameObject) -> Procedure:
    if cost.counters > 0:
        yield from add_counters(state, source, cost.counter, cost.counters, False)
    for action in cost.actions:
        assert isinstance(action.effect, Effect)
        by = ability_object(state, source, None)
        by.controller = player.seat
        yield from perform(state, action.effect, by)


def add_its_mana(
    state: State, source: GameObject, ability: ManaAbility, mask: i64, ahead: bool
) -> Procedure:
    """Unless it is made `ahead` of any payment, `mask` may leave the type open."""
    player = state.players[source.controller]
    own = own_mana(state, source, ability, mask)
    for place in range(len(own) if ability.mixed and ahead else 0):
        question = Question(player.seat, Ask.MANA_TYPE, source, ability)
        chosen = yield from one_bit(state, question, Act.MANA, own[place].mask)
        own[place] = retyped(own[place], chosen)
    outcome: Outcome | None = None
    if ahead and len(source.abilities.mana_effects) > 0 and len(own) > 0:
        outcome = yield from _order_replacements(state, source, ability, len(own))
    for mana in with_effects(source, ability, own, not state.is_permanent(source), outcome):
        add_mana(player, mana, 1)
    yield from after_its_mana(state, source, ability)
    refresh(state)


def _order_replacements(
    state: State, source: GameObject, ability: ManaAbility, amount: int
) -> Generator[Decision, None, Outcome]:
    """Asks for as long as the order matters."""
    waiting = replacers(source, ability)
    now: Outcome = (amount, 0)
    while len(outcomes(waiting, now)) > 1:
        options = [
            Option(Act.PICK, _source_of(state, waiting[place], source), waiting[place], place)
            for place in applicable(waiting, now)
        ]
        question = Question(source.controller, Ask.ORDER_REPLACEMENTS, NOTHING, None, source)
        yield question.offer(options)
        now = applied(waiting.pop(state.answer.number), now)
    return outcomes(waiting, now)[0]


def _source_of(state: State, change: ProducesInstead, tapped: GameObject) -> GameObject:
    for effect in state.in_force.statics:
        if change in effect.changes and affects(state, effect, tapped):
            return state.objects[effect.by]
    return tapped


def after_its_mana(state: State, source: GameObject, ability: ManaAbility) -> Procedure:
    if ability.once:
        state.used += ((source.id, key_of(ability)),)
    if ability.cost.tap:
        emit(state, Event.IS_TAPPED_FOR_MANA, source, state.players[source.controller].avatar)
    if ability.rider is None:
        return FINISHED
    return perform(state, ability.rider, ability_object(state, source, ability))
