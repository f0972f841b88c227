"""Pays part of a spell's cost with objects in place of mana: convoke, improvise and delve."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64

from mtg_env.engine.costs.alike_sources import FEW, all_ways
from mtg_env.engine.costs.cost_changes import determined
from mtg_env.engine.costs.plan_search import can_find_mana
from mtg_env.engine.costs.spendable import planned_roles, spendable
from mtg_env.engine.costs.tapping import can_pay_tap
from mtg_env.engine.costs.total_cost import NOT_GENERIC, WATERBEND, TotalCost
from mtg_env.engine.costs.ways import can_use, costs_only_itself, is_source
from mtg_env.language.nodes.abilities import PaidWith
from mtg_env.language.nodes.costs import Verb
from mtg_env.language.terms import Restriction
from mtg_env.state.limits import MAX_PAYMENT_SEARCH, LimitError
from mtg_env.state.objects import GameObject, without
from mtg_env.state.state import State


def left_to_pay(
    state: State,
    payment: TotalCost,
    way: PaidWith,
    picked: list[GameObject],
    others: list[GameObject],
) -> TotalCost | None:
    """What mana must pay of a settled cost, once all of `picked` and any of `others` have helped.

    None if it cannot.
    """
    start = determined(state, payment).copy()
    start.pips = start.printed_pips()  # spending mana as any colour does nothing for a helper
    start.generic = max(i64(0), start.generic)
    if way is WATERBEND and len(picked) > payment.cost.waterbend:
        return None
    least = max(i64(0), start.generic - payment.cost.waterbend) if way is WATERBEND else i64(0)
    if len(picked) > FEW:
        picked = _after_the_surplus(start, way, picked)
        if start.generic < least:
            return None
    spare: list[int] = []
    helpers = picked + _enough(state, start, way, others, spare)
    search = _Search(state, way, helpers, _as_sources(state, start, way, helpers), len(picked))
    search.least, search.spare = least, spare
    return search.finish(start, 0, ())


def _after_the_surplus(
    payment: TotalCost, way: PaidWith, picked: list[GameObject]
) -> list[GameObject]:
    """Those of a colour that outnumber the coloured symbols pay generic mana. Gives the others."""
    counts: dict[int, int] = {}
    kept: list[GameObject] = []
    surplus: list[int] = []
    for helper in picked:
        colors = _colors(way, helper)
        counts[colors] = counts.get(colors, 0) + 1
        if counts[colors] <= len(payment.pips):
            kept.append(helper)
        else:
            surplus.append(helper.id)
    _pay_generic(payment, way, surplus)
    return kept


def _pay_generic(payment: TotalCost, way: PaidWith, ids: list[int]) -> None:
    payment.generic -= len(ids)
    if way.spend.verb == Verb.TAP:
        payment.tapping += tuple(ids)
    else:
        payment.removing += tuple(ids)


def able_to_help(
    state: State,
    payment: TotalCost,
    way: PaidWith,
    picked: list[GameObject],
    left: list[GameObject],
) -> list[GameObject]:
    """Those of `left` that could help next. One of each kind is tried."""
    sources = _as_sources(state, payment, way, left)
    verdicts: dict[tuple[str, int, int], bool] = {}
    able: list[GameObject] = []
    for place, each in enumerate(left):
        kind = (sources[place], _colors(way, each), int(each.types))
        if kind not in verdicts:
            rest = left_to_pay(state, payment, way, [*picked, each], without(left, each))
            verdicts[kind] = rest is not None
        if verdicts[kind]:
            able.append(each)
    return able


def can_cover(state: State, payment: TotalCost) -> bool:
    """Whether its mana can be paid, if need be with objects that help."""
    way = payment.paid_with
    if way is None:
        return can_find_mana(state, payment)
    if not payment.is_settled():
        return can_cover(state, payment.deciding(True)) or can_cover(state, payment.deciding(False))
    return left_to_pay(state, payment, way, [], spendable(state, payment, way.spend)) is not None


def _colors(way: PaidWith, helper: GameObject) -> int:
    return helper.colors if way.colored else i64(0)


def _breadth(pip: int) -> tuple[bool, int]:
    return pip & (pip - 1) != 0, pip


def _as_sources(
    state: State, payment: TotalCost, way: PaidWith, helpers: list[GameObject]
) -> list[str]:
    """The same for helpers that give up the same mana by helping, and empty for none."""
    roles = planned_roles(state, payment, helpers)
    return [
        _own_mana(way, helper) + (f" role {roles[place]}" if roles[place] else "")
        for place, helper in enumerate(helpers)
    ]


def _own_mana(way: PaidWith, helper: GameObject) -> str:
    abilities = helper.abilities
    if way.spend.verb != Verb.TAP or len(abilities.mana) == 0:
        return ""
    if helper.restrictions & Restriction.CANT_ACTIVATE:
        return ""
    if abilities.all_plain:
        return str(abilities.plain_mana) if can_pay_tap(helper) else ""
    if not (abilities.makes_mana_tapped or can_pay_tap(helper)):
        return ""
    counters = sorted(helper.counters.by_kind.items())
    kind = f"{helper.face.number} {len(abilities.mana)} {helper.choices.chosen}"
    return f"{kind} {can_pay_tap(helper)} {helper.power} {counters}"


def _enough(
    state: State, payment: TotalCost, way: PaidWith, helpers: list[GameObject], spare: list[int]
) -> list[GameObject]:
    """No more of a kind than could be used. `spare` gets those that pay generic mana at no loss."""
    left: dict[tuple[str, int, bool], int] = {}
    kept: list[GameObject] = []
    sources = _as_sources(state, payment, way, helpers)
    for place, helper in enumerate(helpers):
        is_in_the_cost = helper.id == payment.source.id or helper.id in payment.removing
        kind = (sources[place], _colors(way, helper), is_in_the_cost)
        is_idle = len(sources[place]) + len(payment.more_ways) == 0
        if kind not in left:
            left[kind] = len(payment.pips) if is_idle else _most_of_use(state, payment, way, helper)
        if left[kind] > 0:
            left[kind] -= 1
            kept.append(helper)
        elif is_idle:
            spare.append(helper.id)
    return kept


def _most_of_use(state: State, payment: TotalCost, way: PaidWith, helper: GameObject) -> int:
    """Of its kind. One that can make mana by itself is of use only for a colour that it can't."""
    if way.spend.verb != Verb.TAP or not is_source(helper, payment.player.seat, payment.purpose):
        return payment.total()
    planned = [activation.way for activation in payment.activations()]
    own: i64 = 0
    for each in all_ways(state, payment, helper):
        is_free = costs_only_itself(payment, each) and can_use(payment, planned, each)
        own |= each.unit if is_free and not each.unit & NOT_GENERIC else i64(0)
    if own == 0:
        return payment.total()
    return len([pip for pip in payment.pips if pip & _colors(way, helper) and not pip & own])


@final
class _Search:
    """Gives each helper in turn a symbol. The first `bound` of them must have one."""

    def __init__(
        self, state: State, way: PaidWith, helpers: list[GameObject], sources: list[str], bound: i64
    ) -> None:
        self.state = state
        self.way = way
        self.helpers = helpers
        self.sources = sources
        self.bound = bound
        self.least: i64 = 0  # the generic mana that they cannot pay
        self.spare: list[int] = []  # more helpers, for the generic mana that is left
        self.failed: set[object] = set()

    def finish(self, payment: TotalCost, place: i64, given_up: tuple[str, ...]) -> TotalCost | None:
        """`given_up` are the sources of mana that have helped so far."""
        if place == len(self.helpers) or (place >= self.bound and payment.total() == 0):
            rest = payment.copy()
            if len(self.spare) > 0:
                _pay_generic(rest, self.way, self.spare[: max(i64(0), rest.generic - self.least)])
            if payment.also:
                rest.allow(payment.also)
            rest.paid_with = rest.more_ways[0] if len(rest.more_ways) > 0 else None
            rest.more_ways = rest.more_ways[1:]
            return rest if can_cover(self.state, rest) else None
        key = (place, payment.generic, tuple(sorted(payment.pips)), tuple(sorted(given_up)))
        if key in self.failed:
            return None
        if len(self.failed) > MAX_PAYMENT_SEARCH:
            raise LimitError("the search for a way to pay a cost was too long")
        source = self.sources[place]
        ways = self._with_help(payment, self.helpers[place])
        for smaller in ways:
            found = self.finish(smaller, place + 1, (*given_up, source) if source else given_up)
            if found is not None:
                return found
        if place >= self.bound and (len(source) + len(payment.more_ways) > 0 or len(ways) == 0):
            found = self.finish(payment, place + 1, given_up)
            if found is not None:
                return found
        self.failed.add(key)
        return None

    def _with_help(self, payment: TotalCost, helper: GameObject) -> list[TotalCost]:
        """A coloured symbol comes first, since any mana that could pay it can pay for generic."""
        ways: list[TotalCost] = []
        pips = payment.pips
        colors = _colors(self.way, helper)
        for pip in sorted(set(pips), key=_breadth):
            if pip & colors != 0:
                ways.append(payment.copy())
                ways[-1].remove_pip(pips.index(pip))
        if payment.generic > self.least:
            ways.append(payment.copy())
            ways[-1].generic -= 1
        for each in ways:
            each.reserve(self.way.spend, helper.id)
        return ways
