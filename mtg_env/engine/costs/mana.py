"""Whether mana can be found for a cost, and which lands to tap. Nothing here changes the state.

One mana, or a source of one, is a mask of the types that it can be. Which sets of those can go
towards a cost is a matroid, so `shortfall` answers every question here and greedy choice is exact.
"""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from mtg_env.engine.costs.cost_changes import is_banned, is_taxed
from mtg_env.engine.costs.produced import (
    choices_of,
    may_spend,
    own_mana,
    snow_bit,
    unit_of,
    with_effects,
)
from mtg_env.engine.costs.tapping import can_pay_tap
from mtg_env.engine.costs.total_cost import NO_FUEL, NOT_GENERIC, TotalCost, Way
from mtg_env.engine.questions import bits_of
from mtg_env.language.nodes.abilities import ManaAbility
from mtg_env.language.nodes.activation import ManaTerms
from mtg_env.language.nodes.base import key_of
from mtg_env.language.nodes.costs import Total
from mtg_env.language.terms import Restriction, Type, Zone
from mtg_env.state.limits import MAX_MANA, MAX_MANA_ABILITIES, MAX_PAYMENT_SEARCH, LimitError
from mtg_env.state.mana_abilities import for_each_x
from mtg_env.state.objects import NOTHING, GameObject
from mtg_env.state.players import Mana, Player
from mtg_env.state.queries import how_many, is_true
from mtg_env.state.state import State

_TRIED: Final = 1 << 40  # more than any land's weight


def usable_pool(state: State, player: Player, purpose: GameObject) -> list[int]:
    return [unit_of(mana) for mana in player.pool if may_spend(state, mana, purpose)]


def has_rider(terms: ManaTerms | None) -> bool:
    return terms is not None and terms.when_spent is not None


def plain_unit(permanent: GameObject) -> i64:
    return permanent.abilities.plain_mana | snow_bit(permanent.types)


def is_source(permanent: GameObject, seat: i64, purpose: GameObject) -> bool:
    if permanent.controller != seat or len(permanent.abilities.mana) == 0:
        return False
    only = purpose.face.spend_only
    if only and not (permanent.types | permanent.abilities.extra_types) & only:
        return False
    return not permanent.restrictions & Restriction.CANT_ACTIVATE


def is_plain_land(permanent: GameObject) -> bool:
    """Whether tapping it for mana is only a matter of which land to tap."""
    types = permanent.types & (Type.LAND | Type.CREATURE)
    return types == Type.LAND and permanent.abilities.plain_mana != 0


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
    return ways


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


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Purse:
    """The mana that a player could get. `free` is in the pool, or costs only a tap."""

    def __init__(
        self,
        state: State,
        player: Player,
        purpose: GameObject = NOTHING,
        tapping: tuple[int, ...] = (),
    ) -> None:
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
            if not permanent.abilities.all_plain:
                for ability in permanent.abilities.mana:
                    self.costly.extend(ways_of(state, permanent, ability, purpose))
            elif can_pay_tap(permanent) and (len(tapping) == 0 or permanent.id not in tapping):
                self.free.append(plain_unit(permanent))
        for way in self.costly:
            self.is_restricted |= way.unit & NO_FUEL != 0 or has_rider(way.ability.terms)
        if self.is_restricted:
            self.costly = [way for way in self.costly if way.ability.cost.mana.value == 0]


def is_covered(state: State, payment: TotalCost) -> bool:
    """Whether a settled cost's mana can be paid with nothing more planned."""
    return covers(Purse(state, payment.player, payment.purpose, payment.tapping), payment)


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
            if helps and way.ability.cost.energy + way.ability.cost.life == 0:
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
    if cost.counters >= 0:
        return True
    left = permanent.count(cost.counter) + counters
    if left == 0 and way.ability.rider is not None:  # it goes with its last counter
        return permanent.id not in payment.removing
    return left >= 0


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
