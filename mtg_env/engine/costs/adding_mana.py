"""Pays the parts of a cost that take no mana and no choice, and adds a mana ability's mana."""

from __future__ import annotations

from mypy_extensions import i64

from mtg_env.engine.effects.performing import perform
from mtg_env.engine.events.actions import (
    add_counters,
    add_mana,
    lose_life,
    remove_counters,
    tap,
    types_as_source,
    untap,
)
from mtg_env.engine.events.triggers import ability_object, emit
from mtg_env.engine.layers.layers import refresh
from mtg_env.engine.questions import (
    Question,
    one_bit,
)
from mtg_env.language.nodes.abilities import ManaAbility
from mtg_env.language.nodes.base import key_of
from mtg_env.language.nodes.costs import Cost
from mtg_env.language.terms import ENERGY, Event
from mtg_env.state.decisions import (
    FINISHED,
    Act,
    Ask,
    Procedure,
)
from mtg_env.state.objects import GameObject
from mtg_env.state.players import Mana, Player
from mtg_env.state.queries import how_many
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
    elif cost.counters > 0:
        return add_counters(state, source, cost.counter, cost.counters, False)
    return FINISHED


def add_its_mana(
    state: State, source: GameObject, ability: ManaAbility, mask: i64, ahead: bool
) -> Procedure:
    """Unless it is made `ahead` of any payment, `mask` may leave the type open."""
    player = state.players[source.controller]
    amount = how_many(state, ability.amount, source)
    types = types_as_source(source)
    if ability.mixed and ahead:
        for _ in range(amount):
            question = Question(player.seat, Ask.MANA_TYPE, source, ability)
            chosen = yield from one_bit(state, question, Act.MANA, mask)
            add_mana(player, Mana(chosen, types, ability.only), 1)
    else:
        extras = source.abilities.extra_sources(ability)
        add_mana(player, Mana(mask, types, ability.only), amount - len(extras))
        for extra in extras:
            add_mana(player, Mana(mask, extra, None), 1)
    for other in ability.also:
        add_mana(player, Mana(other, types, ability.only), 1)
    if ability.cost.tap:
        for bonus in source.abilities.bonus if state.is_permanent(source) else ():
            add_mana(player, Mana(bonus, 0, None), 1)
    yield from after_its_mana(state, source, ability)
    refresh(state)


def after_its_mana(state: State, source: GameObject, ability: ManaAbility) -> Procedure:
    if ability.once:
        state.used += ((source.id, key_of(ability)),)
    if ability.cost.tap:
        emit(state, Event.IS_TAPPED_FOR_MANA, source, state.players[source.controller].avatar)
    if ability.rider is None:
        return FINISHED
    return perform(state, ability.rider, ability_object(state, source, ability))
