"""The ways to use a source of mana, and whether the rest of a cost leaves the means for one."""

from __future__ import annotations

from mypy_extensions import i64

from mtg_env.engine.costs.cost_changes import is_banned, is_taxed
from mtg_env.engine.costs.produced import (
    choices_of,
    may_spend,
    own_mana,
    unit_of,
    with_effects,
)
from mtg_env.engine.costs.tapping import can_pay_tap
from mtg_env.engine.costs.total_cost import TotalCost, Way
from mtg_env.engine.questions import bits_of
from mtg_env.language.nodes.abilities import Effect, ManaAbility
from mtg_env.language.nodes.base import key_of
from mtg_env.language.nodes.costs import Total
from mtg_env.language.nodes.effects import DealDamage, If, LoseLife, Sequence
from mtg_env.language.terms import Restriction, Type, Zone
from mtg_env.state.mana_abilities import for_each_x
from mtg_env.state.objects import GameObject
from mtg_env.state.players import Mana
from mtg_env.state.queries import how_many, is_true
from mtg_env.state.side_effects import SideEffect, drawback_of
from mtg_env.state.state import State


def is_source(permanent: GameObject, seat: i64, purpose: GameObject) -> bool:
    if permanent.controller != seat or len(permanent.abilities.mana) == 0:
        return False
    only = purpose.face.spend_only
    if only and not (permanent.types | permanent.abilities.extra_types) & only:
        return False
    return not permanent.restrictions & Restriction.CANT_ACTIVATE


def ways_of(
    state: State, permanent: GameObject, ability: ManaAbility, purpose: GameObject
) -> list[Way]:
    if ability.cost.tap and not can_pay_tap(permanent):
        return []
    if not is_usable(state, permanent, ability):
        return []
    if permanent.zone != Zone.BATTLEFIELD and is_taxed(state, permanent):
        return []
    if ability.cost.varies:
        fixed = for_each_x(ability, permanent.count(ability.cost.counter))
        return [way for each in fixed for way in ways_of(state, permanent, each, purpose)]
    is_usual = ability.only is None and ability.terms is None and not permanent.types & Type.SNOW
    if not is_usual or len(permanent.abilities.mana_effects) > 0 or purpose.face.spend_only:
        return _unusual_ways(state, permanent, ability, purpose)
    amount = how_many(state, ability.amount, permanent)
    masks = [int(ability.mana)] if amount == 1 or ability.mixed else bits_of(ability.mana)
    ways = [Way(permanent, ability, mask, amount) for mask in masks if amount > 0]
    for way in ways:
        way.also = ability.also
        if ability.rider is not None:
            way.pain = _pain_of(state, ability.rider, permanent)
    return ways


def _pain_of(state: State, effect: Effect | None, source: GameObject) -> i64:
    if isinstance(effect, Sequence):
        return sum([_pain_of(state, each, source) for each in effect.effects])
    if isinstance(effect, If) and drawback_of(effect) & SideEffect.COSTS_LIFE:
        return (
            _pain_of(state, effect.then, source) if is_true(state, effect.condition, source) else 0
        )
    if isinstance(effect, (DealDamage, LoseLife)) and drawback_of(effect) & SideEffect.COSTS_LIFE:
        return how_many(state, effect.amount, source)
    return 0


def _unusual_ways(
    state: State, source: GameObject, ability: ManaAbility, purpose: GameObject
) -> list[Way]:
    """Each counts only the mana that can be spent on this."""
    ways: list[Way] = []
    for mask in choices_of(state, source, ability, False):
        way = Way(source, ability, mask, 0)
        units = [
            unit_of(each) for each in mana_of_way(state, way) if may_spend(state, each, purpose)
        ]
        if len(units) > 0:
            way.unit, way.amount = units[0], units.count(units[0])
            way.also = tuple([each for each in units if each != units[0]])
            way.pain = _pain_of(state, ability.rider, source)
            ways.append(way)
    return ways


def mana_of_way(state: State, way: Way) -> list[Mana]:
    own = own_mana(state, way.permanent, way.ability, way.mask)
    return with_effects(way.permanent, way.ability, own, way.spends_itself)


def is_usable(state: State, source: GameObject, ability: ManaAbility) -> bool:
    if ability.once and (source.id, key_of(ability)) in state.used:
        return False
    if source.zone != Zone.BATTLEFIELD and is_banned(state, source, ability, source.controller):
        return False
    if ability.terms is not None and not is_true(state, ability.terms.only_if, source):
        return False
    for action in ability.cost.actions:
        if not is_true(state, action.possible, source):
            return False
    return ability.condition is None or is_true(state, ability.condition, source)


def can_use(payment: TotalCost, used: list[Way], way: Way) -> bool:
    """Whether the rest of a cost, and the mana abilities used for it, leave the means for one."""
    cost, permanent = way.ability.cost, way.permanent
    sacrifices = way.spends_itself
    is_kept = (cost.tap or sacrifices) and permanent.id in payment.tapping
    if is_kept and (cost.tap or not is_tapped_for_mana(payment, permanent.id, False)):
        return False
    own_counters = permanent is payment.source and payment.cost.counters != 0
    if sacrifices and (permanent.id in payment.removing or own_counters):
        return False
    energy = cost.energy + payment.cost.energy
    life = cost.life + payment.life + payment.reserved
    counters = cost.counters
    if own_counters and payment.cost.counter == cost.counter:
        counters += min(i64(0), payment.cost.counters)
    if cost.counters < 0 and permanent.id in payment.removing:
        for spend in payment.cost.spends:
            if spend.total == Total.COUNTERS:
                return False
            if spend.counter == cost.counter:
                counters += min(i64(0), spend.counters)
    for other in used:
        paid = other.ability.cost
        energy += paid.energy
        life += paid.life
        if other.permanent is permanent:
            if other.ability is way.ability and way.ability.once:
                return False
            if (cost.tap and paid.tap) or (sacrifices and other.spends_itself):
                return False
            if paid.counter == cost.counter:
                counters += paid.counters
    if cost.energy and energy > payment.player.avatar.counters.energy:
        return False
    if cost.life and life > payment.player.life_to_pay():
        return False
    if payment.life > 0:  # which is paid last, while the abilities can come in any order
        pain = way.pain + sum([other.pain for other in used])
        if pain > 0 and life + pain > payment.player.life_to_pay():
            return False
    if cost.counters >= 0:
        return True
    left = permanent.count(cost.counter) + counters
    if left == 0 and way.ability.rider is not None:  # it goes with its last counter
        return permanent.id not in payment.removing
    return left >= 0


def draws_on_the_player(payment: TotalCost, way: Way) -> bool:
    """Whether it takes energy or life that another part of the payment could need."""
    cost = way.ability.cost
    return cost.energy + cost.life > 0 or (way.pain > 0 and payment.life > 0)


def costs_only_itself(payment: TotalCost, way: Way) -> bool:
    cost = way.ability.cost
    is_free = cost.mana.value == 0 and cost.counters == 0 and not draws_on_the_player(payment, way)
    return is_free and (cost.tap or way.spends_itself)


def is_tapped_for_mana(payment: TotalCost, id: i64, with_fuel: bool) -> bool:
    """Of an object that the cost taps. If so, it can then be sacrificed for more mana."""
    if payment.taps_first():
        return True
    for activation in payment.activations():
        way = activation.way
        is_used = id in activation.spent or (way.permanent.id == id and way.ability.cost.tap)
        if is_used and (with_fuel or len(activation.fuel) == 0):
            return True
    return False
