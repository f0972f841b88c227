"""Bounds on the mana that a plan could still add, which cut its search short."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from mtg_env.engine.costs.mana import Purse, covers
from mtg_env.engine.costs.planning import candidates, mana_gained
from mtg_env.engine.costs.tapping import can_pay_tap
from mtg_env.engine.costs.total_cost import TotalCost, Way
from mtg_env.engine.costs.ways import can_use, is_source
from mtg_env.language.nodes.costs import Spend, Verb
from mtg_env.language.terms import ANY_MANA, SNOW_MANA
from mtg_env.state.limits import MAX_MANA, MAX_PLANNED
from mtg_env.state.objects import GameObject
from mtg_env.state.state import State

_Key = tuple[int, bool]  # an object's id, and whether it is tapped or else spent

_SHARES: Final = 60  # of one mana, so that it divides among the objects that make it


def might_succeed(state: State, payment: TotalCost, ways: list[Way]) -> bool:
    """False only if no more uses of these abilities give the colours, or the amount."""
    purse = Purse(state, payment, payment.tapping)
    usable = [_Use(state, payment, way) for way in ways]
    usable = [each for each in usable if each.most > 0]
    lost = _lost_to_colors(payment, purse, usable)
    if lost < 0:
        return False
    gaining = [each for each in usable if mana_gained(each.way) > 0]
    more = sum([each.most * mana_gained(each.way) for each in gaining])
    counted = _in_the_purse(state, payment, purse)
    for own_shares in range(3):
        more = min(more, _most_gained(counted, gaining, own_shares))
    amount = payment.copy()
    amount.generic, amount.pips = max(i64(0), payment.generic) + len(payment.pips) + lost, ()
    purse.free += [ANY_MANA] * int(min(more, amount.total()))
    return covers(purse, amount)


@final
class _Use:
    """An ability, with the objects that it could use and how often it could be activated."""

    def __init__(self, state: State, payment: TotalCost, way: Way) -> None:
        cost = way.ability.cost
        self.way = way
        self.uses_itself: bool = cost.tap or way.spends_itself
        self.most: i64 = 1 if self.uses_itself or cost.untap or way.ability.once else MAX_PLANNED
        self.spend: Spend | None = None
        self.others: list[GameObject] = []
        for spend in cost.spends:
            if spend.filter is not None and spend.count > 0:
                self.spend, self.others = spend, candidates(state, payment, way.permanent, spend)
                self.most = min(self.most, len(self.others) // spend.count)


def _lost_to_colors(payment: TotalCost, purse: Purse, usable: list[_Use]) -> i64:
    """The least mana that it costs to get the colours, or -1 if they cannot be had."""
    colors = payment.copy()
    colors.generic = 0
    wanted: i64 = len(payment.pips)
    free = [ANY_MANA] * int(colors.total() - wanted)  # for the fuel of the plan so far
    dear: list[int] = []
    least: i64 = MAX_MANA
    for each in usable:
        way = each.way
        made = [way.unit] * int(min(way.amount, wanted)) + list(way.also)
        if mana_gained(way) < 0 and way.amount + len(way.also) == 1:
            dear += made * int(min(each.most, wanted))
            least = min(least, -mana_gained(way))
        else:
            free += made * int(min(each.most, wanted))
    if not _covers_with(purse, colors, free + dear):
        return -1
    count: i64 = 0
    while len(dear) > 0 and not _covers_with(purse, colors, free):
        free.append(ANY_MANA | SNOW_MANA)
        count += 1
    return count * least


def _covers_with(purse: Purse, payment: TotalCost, more: list[int]) -> bool:
    own = purse.free
    purse.free = own + more
    is_covered = covers(purse, payment)
    purse.free = own
    return is_covered


def _most_gained(counted: dict[_Key, int], gaining: list[_Use], own_shares: i64) -> i64:
    """An object is tapped once and spent once, so each is worth its best share of some gain.

    Of the gain of an ability that uses both, the source itself gets none, half or all.
    """
    worth: dict[_Key, int] = {}
    total: i64 = 0
    for each in gaining:
        way, spend = each.way, each.spend
        gain = mana_gained(way) * _SHARES
        own = gain if spend is None else gain * own_shares // 2 if each.uses_itself else i64(0)
        if each.uses_itself:
            key = (int(way.permanent.id), way.ability.cost.tap)
            worth[key] = max(worth.get(key, 0), int(own))
        else:
            total += own * each.most
        if spend is not None:
            for other in each.others:
                key = (int(other.id), spend.verb == Verb.TAP)
                worth[key] = max(
                    worth.get(key, 0), int((gain - own + spend.count - 1) // spend.count)
                )
    for key, value in worth.items():
        total += max(0, value - _SHARES * counted.get(key, 0))
    return total // _SHARES


def _in_the_purse(state: State, payment: TotalCost, purse: Purse) -> dict[_Key, int]:
    """The mana that objects make by themselves, and would give up if a plan used them."""
    counted: dict[_Key, int] = {}
    for each in state.battlefield:
        is_plain = (
            is_source(each, payment.player.seat, payment.purpose) and each.abilities.all_plain
        )
        if is_plain and can_pay_tap(each) and each.id not in payment.tapping:
            counted[int(each.id), True] = 1
    for way in purse.costly:
        cost = way.ability.cost
        is_free = cost.mana.value + cost.life + cost.energy == 0 and cost.counters == 0
        is_single = (way.spends_itself or cost.tap) and len(way.permanent.abilities.mana) == 1
        if is_free and is_single and can_use(payment, [], way):
            counted[int(way.permanent.id), not way.spends_itself] = way.amount
    return counted
