"""Pays part of a spell's cost with objects in place of mana: convoke, improvise and delve."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64

from mtg_env.engine.costs.cost_changes import determined
from mtg_env.engine.costs.plan_search import can_find_mana
from mtg_env.engine.costs.spendable import planned_roles, spendable
from mtg_env.engine.costs.tapping import can_pay_tap
from mtg_env.engine.costs.total_cost import WATERBEND, TotalCost
from mtg_env.language.nodes.abilities import PaidWith
from mtg_env.language.nodes.costs import Verb
from mtg_env.language.terms import Restriction
from mtg_env.state.limits import MAX_PAYMENT_SEARCH, LimitError
from mtg_env.state.objects import GameObject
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
    helpers = picked + _enough(state, start, way, others)
    sources = _as_sources(state, start, way, helpers)
    search = _Search(state, way, helpers, sources, len(picked))
    if way is WATERBEND:
        search.least = max(i64(0), start.generic - payment.cost.waterbend)
    return search.finish(start, 0, ())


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
    counters = sorted(helper.counters.by_kind.items())
    kind = f"{helper.face.number} {len(abilities.mana)} {helper.choices.chosen}"
    return f"{kind} {can_pay_tap(helper)} {helper.power} {counters}"


def _enough(
    state: State, payment: TotalCost, way: PaidWith, helpers: list[GameObject]
) -> list[GameObject]:
    """No more of a kind than could be used."""
    counts: dict[tuple[str, int], int] = {}
    kept: list[GameObject] = []
    sources = _as_sources(state, payment, way, helpers)
    for place, helper in enumerate(helpers):
        kind = (sources[place], _colors(way, helper))
        counts[kind] = counts.get(kind, 0) + 1
        if counts[kind] <= payment.total():
            kept.append(helper)
    return kept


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
        self.failed: set[object] = set()

    def finish(self, payment: TotalCost, place: i64, given_up: tuple[str, ...]) -> TotalCost | None:
        """`given_up` are the sources of mana that have helped so far."""
        if place == len(self.helpers) or (place >= self.bound and payment.total() == 0):
            rest = payment.copy()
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
