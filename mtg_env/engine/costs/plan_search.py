"""Whether a cost's mana can be found, if need be by a search for a plan (see `planning`)."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64

from mtg_env.engine.costs.alike_sources import FEW
from mtg_env.engine.costs.cost_changes import determined
from mtg_env.engine.costs.mana import is_covered, plain_unit
from mtg_env.engine.costs.plan_bounds import might_succeed
from mtg_env.engine.costs.planning import (
    PLANNING,
    candidates,
    colored_fuel,
    colored_symbols,
    is_like_one_of,
    mana_gained,
    moves_something,
    next_spend,
    of_use,
    planning,
    reads_the_board,
    spending,
    spent_on,
    usable_ways,
)
from mtg_env.engine.costs.produced import unit_of
from mtg_env.engine.costs.spendable import pay_alike, planned_roles
from mtg_env.engine.costs.tapping import can_pay_tap
from mtg_env.engine.costs.total_cost import Activation, TotalCost, Way
from mtg_env.engine.costs.ways import is_source
from mtg_env.language.nodes.base import key_of
from mtg_env.language.nodes.costs import Spend, Verb
from mtg_env.language.terms import ANY_MANA, SNOW_MANA
from mtg_env.state.limits import MAX_PLANNED, MAX_PLANS_TRIED
from mtg_env.state.objects import GameObject
from mtg_env.state.state import State


def can_find_mana(state: State, payment: TotalCost) -> bool:
    """Whether the cost's mana and life can be paid, in some way of deciding its open symbols."""
    if payment.life > 0 and (
        payment.bars_life or payment.life + payment.reserved > payment.player.life_to_pay()
    ):  # 119.4
        return False
    if not payment.is_settled():  # of like symbols, only how many are paid in colour matters
        return can_find_mana(state, payment.deciding(True)) or can_find_mana(
            state, payment.declining_alike()
        )
    if payment.late is not None:
        payment = determined(state, payment)
    if payment.total() == 0:
        return True
    if state.match.uses & PLANNING:
        return can_complete(state, payment)
    return is_covered(state, payment)


def can_complete(state: State, payment: TotalCost) -> bool:
    """Whether a settled cost's mana can be paid, if need be by adding to its plan."""
    return _Search(state, payment).succeeds(payment, 0)


@final
class _Search:
    """Tries plans, depth first. The activations that it is given are not judged, only finished."""

    def __init__(self, state: State, payment: TotalCost) -> None:
        self.state = state
        self.given: i64 = len(payment.activations())
        self.failed: set[object] = set()
        # It grows with the plan, so that what one search has found the next finds again.
        self.tries_left: i64 = MAX_PLANS_TRIED + self.given * MAX_PLANS_TRIED // 4

    def succeeds(self, payment: TotalCost, trades: i64) -> bool:
        """`trades` counts its activations that tapped as much mana as they made."""
        state, last = self.state, payment.plan
        spend = next_spend(payment)
        if last is not None and spend is not None:
            found = candidates(state, payment, last.way.permanent, spend)
            for each in _unlike(state, payment, found):
                if self.succeeds(spending(payment, spend, each), trades):
                    return True
            return False
        if is_covered(state, payment):
            return True
        if _could_come_sooner(payment.activations(), self.given):
            return False
        ways = usable_ways(state, payment)
        if self.tries_left <= 1 or len(payment.activations()) >= MAX_PLANNED:
            payment.player.search_was_cut = True
        if len(ways) == 0:
            return False
        if last is not None and len(payment.activations()) > self.given:
            given_up = _mana_given_up(state, payment, last)
            if len(last.fuel) == 0 and len(given_up) >= len(last.mana):
                pips = colored_symbols(payment, ways)
                may_trade = trades < len(pips) + colored_fuel(payment)
                if not may_trade or not _trades_for_a_color(last, given_up, pips):
                    return False
                trades += 1
        key = _position(payment)
        if key in self.failed:
            return False
        self.tries_left -= 1
        if might_succeed(state, payment, ways):
            for way in _unlike_ways(state, payment, of_use(state, payment, ways)):
                if self.tries_left > 0 and self.succeeds(planning(state, payment, way), trades):
                    return True
        self.failed.add(key)
        return False


def _could_come_sooner(plan: list[Activation], given: i64) -> bool:
    """Whether the last needs no fuel, and could go before one that does, to help pay for it."""
    if len(plan) <= given or len(plan[-1].fuel) > 0:
        return False
    before, last = plan[given:-1], plan[-1]
    moved = last.spent if moves_something(last.way) else ()
    moved += (last.way.permanent.id,) if last.way.spends_itself else ()
    for each in before if len(moved) > 0 else []:
        used = (each.way.permanent.id, *each.spent)
        if reads_the_board(each.way) or any(id in moved for id in used):
            return False
    return any(len(each.fuel) > 0 for each in before)


def _position(payment: TotalCost) -> object:
    """The order of a plan matters only on either side of an activation with fuel."""
    groups: list[list[tuple[int, int, int]]] = [[]]
    for activation in payment.activations():
        way = activation.way
        entry = (int(way.permanent.id), int(key_of(way.ability)), int(way.mask))
        if len(activation.fuel) > 0:
            groups += [[entry], []]
        else:
            groups[-1].append(entry)
    order = tuple([tuple(sorted(group)) for group in groups])
    return order, frozenset(payment.tapping), frozenset(payment.removing)


def usable_in_plan(
    state: State, payment: TotalCost, spend: Spend, objects: list[GameObject]
) -> list[GameObject]:
    """Those that the last activation could spend, and leave the cost payable."""
    firsts = _first_alike(state, payment, objects) if len(objects) > FEW else None
    verdicts: list[bool] = []
    for place, each in enumerate(objects):
        if firsts is not None and firsts[place] < place:
            verdicts.append(verdicts[firsts[place]])
        else:
            verdicts.append(can_complete(state, spending(payment, spend, each)))
    return [each for place, each in enumerate(objects) if verdicts[place]]


def _first_alike(state: State, payment: TotalCost, objects: list[GameObject]) -> list[int]:
    """For each, the place of the first of its kind."""
    roles = planned_roles(state, payment, objects)
    kept: list[int] = []
    firsts: list[int] = []
    for place, each in enumerate(objects):
        for other in kept:
            if roles[other] == roles[place] and pay_alike(state, payment, objects[other], each):
                firsts.append(other)
                break
        else:
            kept.append(place)
            firsts.append(place)
    return firsts


def _unlike(state: State, payment: TotalCost, objects: list[GameObject]) -> list[GameObject]:
    """One of each kind, those that make no mana first."""
    firsts = _first_alike(state, payment, objects)
    kept = [each for place, each in enumerate(objects) if firsts[place] == place]
    return sorted(kept, key=_is_a_source)


def _is_a_source(subject: GameObject) -> bool:
    return len(subject.abilities.mana) + len(subject.abilities.planned) > 0


def _unlike_ways(state: State, payment: TotalCost, ways: list[Way]) -> list[Way]:
    """One of each kind. Those that gain mana come first, and of them those with no fuel."""
    kept: list[Way] = []
    for way in ways:
        if not any(_is_twin(state, payment, way, other) for other in kept):
            kept.append(way)
    return sorted(kept, key=_rank)


def _rank(way: Way) -> tuple[bool, bool, int]:
    gain = mana_gained(way)
    return gain <= 0, gain > 0 and way.ability.cost.mana.value > 0, -gain


def _is_twin(state: State, payment: TotalCost, way: Way, other: Way) -> bool:
    one, two = way.permanent, other.permanent
    if not is_like_one_of(way, [other]) or not pay_alike(state, payment, one, two):
        return False
    roles = planned_roles(state, payment, [one, two])
    return roles[0] == roles[1] and payment.source.id not in (one.id, two.id)


def _mana_given_up(state: State, payment: TotalCost, activation: Activation) -> list[int]:
    """The masks of the plain sources that it taps."""
    way, parts = activation.way, spent_on(activation)
    tapped = [way.permanent] if way.ability.cost.tap else []
    for place, spend in enumerate(way.ability.cost.spends):
        tapped += state.by_ids(parts[place]) if spend.verb == Verb.TAP else []
    return [
        plain_unit(each)
        for each in tapped
        if is_source(each, payment.player.seat, payment.purpose)
        and each.abilities.all_plain
        and can_pay_tap(each)
    ]


def _trades_for_a_color(activation: Activation, given_up: list[int], pips: tuple[int, ...]) -> bool:
    common: i64 = ANY_MANA | SNOW_MANA
    for mask in given_up:
        common &= mask
    return any(unit_of(mana) & pip & ~common != 0 for mana in activation.mana for pip in pips)
