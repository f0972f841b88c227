"""What the heuristic gives up for mana that costs more than a tap, such as an Altar's."""

from __future__ import annotations

from mypy_extensions import i64

from mtg_agents.heuristic.effects import price
from mtg_agents.heuristic.mana import mana_available
from mtg_agents.heuristic.reading import Reading
from mtg_agents.heuristic.worth import CARD, WIN
from mtg_env.engine.casting.permissions import as_spell, cost_to_cast
from mtg_env.engine.costs.costs import can_pay, total_cost
from mtg_env.engine.costs.planning import (
    has_planned_source,
    mana_gained,
    moves_something,
    ways_to_plan,
)
from mtg_env.engine.costs.total_cost import Sources, TotalCost
from mtg_env.language.nodes.abilities import Ability, Activated, AlternativeCost
from mtg_env.language.nodes.costs import FREE, NO_MANA, Cost
from mtg_env.language.terms import Type, Zone
from mtg_env.state.decisions import Act, Option
from mtg_env.state.limits import MAX_MANA, MAX_NUMBER
from mtg_env.state.objects import GameObject
from mtg_env.state.state import State


def loss_to_play(state: State, seat: i64, option: Option, cost: Cost) -> i64:
    subject = state.objects[option.subject.id]
    if option.act != Act.CAST or subject.zone == Zone.BATTLEFIELD:
        return loss_to_pay(state, seat, cost, subject, 0)
    spell = as_spell(subject, seat, option.node if isinstance(option.node, Ability) else None)
    return _loss(state, cost_to_cast(state, state.players[seat], subject, spell))


def loss_to_pay(state: State, seat: i64, cost: Cost, source: GameObject, generic: i64) -> i64:
    payment = total_cost(state, state.players[seat], Cost(cost.mana), source)
    payment.generic += generic
    return _loss(state, payment)


def _loss(state: State, payment: TotalCost) -> i64:
    """As though the cheapest such source made all the mana that is missing."""
    player = payment.player
    simple = payment.copy()
    simple.sources = Sources.SIMPLE
    if can_pay(state, simple):
        return 0
    spare = mana_available(state, player) - payment.total()
    missing = max(i64(1), -spare)
    in_hand = any(len(card.face.mana_elsewhere) > 0 for card in player.hand)
    least: i64 = missing * CARD if in_hand else i64(WIN)
    for way in ways_to_plan(state, payment):
        gain = mana_gained(way)
        if gain > 0 or spare + gain >= 0:  # one that only changes a colour needs mana to spare
            once = price(Reading(state, player.seat, way.permanent), way.ability.cost, player.seat)
            least = min(least, once * ((missing + gain - 1) // gain if gain > 0 else i64(1)))
    return least


def spare_mana(state: State, seat: i64, by: GameObject) -> i64:
    """For X or a kicker, on which it spends no cards. Without such a source there is no limit."""
    if not has_planned_source(state, state.players[seat]):
        return MAX_NUMBER
    player, ability = state.players[seat], by.choices.ability
    anything = total_cost(state, player, FREE, by)
    anything.generic = MAX_MANA
    if not any(moves_something(way) for way in ways_to_plan(state, anything)):
        return MAX_NUMBER
    if isinstance(ability, (Activated, AlternativeCost)):
        mana = ability.cost.mana
    else:
        mana = NO_MANA if by.types & Type.ABILITY else by.face.cost
    return max(i64(0), mana_available(state, player) - mana.value) // max(i64(1), mana.xs)
