"""Whether mana can be found for a cost, and which lands to tap. Nothing here changes the state.

One mana, or a source of one, is a mask of the types that it can be. Which sets of those can go
towards a cost is a matroid, so `shortfall` answers every question here and greedy choice is exact.
"""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from mtg_env.engine.costs.alike_sources import FEW, set_aside_surplus
from mtg_env.engine.costs.produced import (
    may_spend,
    snow_bit,
    unit_of,
)
from mtg_env.engine.costs.tapping import can_pay_tap
from mtg_env.engine.costs.total_cost import NO_FUEL, NOT_GENERIC, TotalCost, Way
from mtg_env.engine.costs.ways import can_use, draws_on_the_player, is_source, ways_of
from mtg_env.language.nodes.activation import ManaTerms
from mtg_env.language.terms import Type
from mtg_env.state.limits import MAX_MANA, MAX_MANA_ABILITIES, MAX_PAYMENT_SEARCH, LimitError
from mtg_env.state.objects import NOTHING, GameObject
from mtg_env.state.players import Player
from mtg_env.state.state import State

_TRIED: Final = 1 << 40  # more than any land's weight


def usable_pool(state: State, player: Player, purpose: GameObject) -> list[int]:
    return [unit_of(mana) for mana in player.pool if may_spend(state, mana, purpose)]


def has_rider(terms: ManaTerms | None) -> bool:
    return terms is not None and terms.when_spent is not None


def plain_unit(permanent: GameObject) -> i64:
    return permanent.abilities.plain_mana | snow_bit(permanent.types)


def is_plain_land(permanent: GameObject) -> bool:
    """Whether tapping it for mana is only a matter of which land to tap."""
    types = permanent.types & (Type.LAND | Type.CREATURE)
    return types == Type.LAND and permanent.abilities.plain_mana != 0


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Purse:
    """The mana that a player could get for a cost. `free` is that which takes no search."""

    def __init__(self, state: State, payment: TotalCost, tapping: tuple[int, ...]) -> None:
        player, purpose = payment.player, payment.purpose
        sources: list[GameObject] | None = [] if len(state.battlefield) > 3 * FEW else None
        kept = set(tapping) if len(tapping) > 0 else None
        self.free: list[int] = []
        self.costly: list[Way] = []
        self.is_restricted = (
            False  # whether it matters which mana pays for a filter, which is planned
        )
        for mana in player.pool:
            if may_spend(state, mana, purpose):
                self.free.append(unit_of(mana))
                self.is_restricted |= unit_of(mana) & NO_FUEL != 0 or has_rider(mana.terms)
        for permanent in state.battlefield:
            if not is_source(permanent, player.seat, purpose):
                continue
            if permanent.abilities.all_plain:
                if can_pay_tap(permanent) and (kept is None or permanent.id not in kept):
                    self.free.append(plain_unit(permanent))
            elif sources is not None:
                sources.append(permanent)
            else:
                for ability in permanent.abilities.mana:
                    self.costly.extend(ways_of(state, permanent, ability, purpose))
        if sources is not None and len(sources) > 0:
            self.costly = set_aside_surplus(state, payment, sources, self.free)
        for way in self.costly:
            self.is_restricted |= way.unit & NO_FUEL != 0 or has_rider(way.ability.terms)
        if self.is_restricted:
            self.costly = [way for way in self.costly if way.ability.cost.mana.value == 0]


def is_covered(state: State, payment: TotalCost) -> bool:
    """Whether a settled cost's mana can be paid with nothing more planned."""
    return covers(Purse(state, payment, payment.tapping), payment)


def covers(purse: Purse, payment: TotalCost, first: Way | None = None) -> bool:
    """Whether a purse pays a settled cost, if need be after using `first`."""
    if first is None:
        if payment.short(purse.free) == 0:
            return True
        if len(purse.costly) == 0:
            return False
    search = _Search(purse, payment)
    if first is not None and not search.begin_with(first):
        return False
    return search.succeeds_with_filters(0, len(payment.pips))


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class _Search:
    """Tries sets of the mana abilities that cost more than a tap."""

    def __init__(self, purse: Purse, payment: TotalCost) -> None:
        self.payment = payment
        self.units = purse.free.copy()
        self.ways = [way for way in purse.costly if way.ability.cost.mana.value == 0]
        self.filters = [way for way in purse.costly if way.ability.cost.mana.value > 0]
        self.used: list[Way] = []
        if payment.plan is not None:  # filters are then planned too
            self.filters = []
            self.used = [activation.way for activation in payment.activations()]
        self.tries: i64 = 0

    def begin_with(self, way: Way) -> bool:
        if not self._can_use(way):
            return False
        self._use(way)
        if way.pain > 0 and self.payment.life == 0:  # later abilities have that much less to pay
            self.payment = self.payment.copy()
            self.payment.reserved += way.pain
        if len(way.ability.cost.spends) > 0:
            self.ways = [each for each in self.ways if each.permanent is not way.permanent]
        return True

    def succeeds_with_filters(self, start: i64, most: i64) -> bool:
        """A filter turns one mana into another, so no more are of use than there are colours."""
        if self.might_succeed(0) and self.succeeds(0):
            return True
        for place in range(start, len(self.filters) if most > 0 else start):
            if self._can_use(self.filters[place]):
                payment, size = self.payment, len(self.units)
                self._use(self.filters[place])
                if self.succeeds_with_filters(place, most - 1):
                    return True
                self.used.pop()
                self.payment, self.units = payment, self.units[:size]
        return False

    def might_succeed(self, start: i64) -> bool:
        """Whether it would be enough if abilities competed only to tap their own permanent."""
        units = self.units.copy()
        total = self.payment.total()
        tapped = NOTHING
        mask: i64 = 0
        most: i64 = 0
        for place in range(start, len(self.ways)):
            way = self.ways[place]
            if not self._can_use(way):
                continue
            if not way.ability.cost.tap:
                _add_units(units, way.unit, min(_most_without_tapping(way), total))
                for extra in way.also:
                    _add_units(units, extra, total)
                continue
            if way.permanent is not tapped:
                _add_units(units, mask, min(most, total))
                tapped, mask, most = way.permanent, 0, 0
            mask |= way.unit & ~NOT_GENERIC
            most = max(most, way.amount + len(way.also))
            for extra in way.also:
                mask |= extra & ~NOT_GENERIC
        _add_units(units, mask, min(most, total))
        return self.payment.short(units) == 0

    def succeeds(self, start: i64) -> bool:
        short = self.payment.short(self.units)
        if short == 0:
            return True
        self.tries += 1
        if self.tries > MAX_PAYMENT_SEARCH or len(self.used) > MAX_MANA_ABILITIES:
            raise LimitError("the search for a way to pay a cost was too long")
        tried: list[Way] = []
        needed = NOTHING  # it can help at no cost to the others, so nothing is gained by sparing it
        for place in range(start, len(self.ways)):
            way = self.ways[place]
            if needed is not NOTHING and way.permanent is not needed:
                break
            if not self._can_use(way) or self._is_like_one_of(way, tried):
                continue
            tried.append(way)
            size = len(self.units)
            self._use(way)
            # Mana that is no help now is no help after more is added.
            helps = self.payment.short(self.units) < short
            if helps and self.succeeds(place):
                return True
            self.used.pop()
            self.units = self.units[:size]
            if helps and not self.might_succeed(place + 1):
                break
            if helps and not draws_on_the_player(self.payment, way):
                needed = way.permanent
        return False

    def _use(self, way: Way) -> None:
        self.used.append(way)
        if way.ability.cost.mana.value > 0:
            self.payment = self.payment.copy()
            self.payment.add_fuel(way.ability.cost)
        for _ in range(min(way.amount, self.payment.total())):
            self.units.append(way.unit)
        for extra in way.also:
            self.units.append(extra)

    def _is_like_one_of(self, way: Way, tried: list[Way]) -> bool:
        if way.ability.cost.counters or not way.ability.cost.tap:
            return False
        for other in tried:
            if (
                other.ability is way.ability
                and other.mask == way.mask
                and other.unit == way.unit
                and other.amount == way.amount
                and other.also == way.also
                and other.permanent.abilities is way.permanent.abilities
            ):
                return True
        return False

    def _can_use(self, way: Way) -> bool:
        return can_use(self.payment, self.used, way)


def _add_units(units: list[int], mask: i64, count: i64) -> None:
    for _ in range(count):
        units.append(mask)


def _most_without_tapping(way: Way) -> i64:
    cost = way.ability.cost
    if len(cost.spends) > 0 or way.ability.once:
        return way.amount
    if cost.counters < 0:
        return min(way.permanent.count(cost.counter), i64(MAX_MANA)) * way.amount
    return MAX_MANA


def lands_to_tap(payment: TotalCost, units: list[int], lands: list[GameObject]) -> list[GameObject]:
    """The lands that complete a payment begun with `units`, which this adds to.

    It keeps the most flexible lands and then the rarest. It does not look at the hand, so the
    lands that are left say nothing of it. `keeping_plays` departs from this only to keep a play.
    """
    short = payment.short(units)
    if short == len(lands):
        for land in lands:
            units.append(plain_unit(land))
        return lands
    weights = vec[i64]([_weight(land, lands) for land in lands])
    chosen: list[GameObject] = []
    while short > 0:
        best: i64 = 0
        for place in range(len(weights)):
            if weights[place] < weights[best]:
                best = place
        assert weights[best] < _TRIED
        mask = plain_unit(lands[best])
        units.append(mask)
        helps = payment.short(units) < short
        if helps:
            short -= 1
            chosen.append(lands[best])
        else:
            units.pop()
        weights[best] = _TRIED
        for place in range(len(weights)):
            if plain_unit(lands[place]) == mask:
                weights[place] += 1 if helps else _TRIED
    return chosen


def _weight(land: GameObject, lands: list[GameObject]) -> i64:
    """How much it is worth keeping untapped."""
    mask = land.abilities.plain_mana
    flexibility: i64 = 8 if land.abilities.offers else 0
    types = mask
    while types:
        flexibility += 1
        types &= types - 1
    weight = flexibility << 16
    for other in lands:
        if other.abilities.plain_mana == mask:
            weight -= 1
    return weight
