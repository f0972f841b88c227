"""Whether mana can be found for a cost, and which lands to tap. Nothing here changes the state.

One mana, or a source of one, is a mask of the types that it can be. Which sets of those can go
towards a cost is a matroid, so `shortfall` answers every question here and greedy choice is exact.
"""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from mtg_env.engine.questions import bits_of
from mtg_env.language.nodes.abilities import ManaAbility, PaidWith
from mtg_env.language.nodes.base import key_of
from mtg_env.language.nodes.costs import Cost
from mtg_env.language.terms import ANY_COLOR, Restriction, Type
from mtg_env.state.limits import MAX_MANA, MAX_MANA_ABILITIES, MAX_PAYMENT_SEARCH, LimitError
from mtg_env.state.objects import NOTHING, GameObject
from mtg_env.state.players import Mana, Player
from mtg_env.state.queries import can_tap, fits, how_many, is_true
from mtg_env.state.state import State

_TRIED: Final = 1 << 40  # more than any land's weight


_SUMS: Final[dict[int, dict[int, Cost]]] = {}


def _sum_of(first: Cost, second: Cost) -> Cost:
    """Nodes are slow to make, so each sum is made once."""
    sums = _SUMS.setdefault(key_of(first), {})
    total = sums.get(key_of(second))
    if total is None:
        total = sums[key_of(second)] = first + second
    return total


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class TotalCost:
    """A total cost (601.2f), with what its other parts keep from being used for mana."""

    def __init__(self, player: Player, cost: Cost, source: GameObject, spell: GameObject) -> None:
        self.player = player
        self.cost = cost
        self.source = source
        self.spell = spell  # nothing, unless it is the cost of casting one
        self.generic: i64 = cost.mana.generic  # reductions can make it negative
        self.pips: tuple[int, ...] = cost.mana.pips
        self.life: i64 = cost.life
        self.reserved: i64 = 0  # life that a teammate pays at the same time (810.9b)
        self.settled: i64 = 0  # how many of its symbols with two ways to pay have been decided
        self.tapping: tuple[int, ...] = (source.id,) if cost.tap else ()
        self.removing: tuple[int, ...] = ()
        self.x: i64 = 0
        self.also: i64 = 0  # the types of mana that pay for any coloured symbol
        self.less_spent = False  # whether the mana value of what it spends reduces it
        self.paid_with: PaidWith | None = spell.face.paid_with

    def copy(self) -> TotalCost:
        twin = TotalCost(self.player, self.cost, self.source, self.spell)
        twin.generic = self.generic
        twin.pips = self.pips
        twin.life = self.life
        twin.reserved = self.reserved
        twin.settled = self.settled
        twin.tapping = self.tapping
        twin.removing = self.removing
        twin.x = self.x
        twin.also = self.also
        twin.less_spent = self.less_spent
        twin.paid_with = self.paid_with
        return twin

    def with_x(self, x: i64) -> TotalCost:
        twin = self.copy()
        twin.x = x
        if self.cost.x_mana:
            twin.add_pips((int(self.cost.x_mana),) * int((x - self.x) * self.cost.mana.xs))
        else:
            twin.generic += (x - self.x) * self.cost.mana.xs
        return twin

    def with_cost(self, more: Cost) -> TotalCost:
        twin = self.copy()
        twin.cost = _sum_of(self.cost, more)
        twin.generic += more.mana.generic
        twin.life += more.life
        twin.add_pips(more.mana.pips)
        return twin

    def add_pips(self, pips: tuple[int, ...]) -> None:
        self.pips += tuple([pip | self.also if pip & ANY_COLOR else pip for pip in pips])

    def allow(self, types: i64) -> None:
        """Lets mana of these types be spent as though it were of any colour."""
        pips = self.pips
        self.also, self.pips = types, ()
        self.add_pips(pips)

    def add_fuel(self, cost: Cost) -> None:
        """Takes on the mana that a mana ability costs, so that the two are paid as one."""
        self.generic = max(i64(0), self.generic) + cost.mana.generic
        self.add_pips(cost.mana.pips)

    def is_settled(self) -> bool:
        return self.settled == len(self.cost.mana.or_life) + len(self.cost.mana.or_two)

    def is_free(self) -> bool:
        return self.total() == 0 and self.is_settled()

    def next_is_phyrexian(self) -> bool:
        return self.settled < len(self.cost.mana.or_life)

    def next_symbol(self) -> i64:
        return (self.cost.mana.or_life + self.cost.mana.or_two)[self.settled]

    def deciding(self, with_color: bool) -> TotalCost:
        """The cost with its next such symbol paid in its colour, or with life or generic mana."""
        twin = self.copy()
        twin.settled += 1
        if with_color:
            twin.add_pips((self.next_symbol(),))
        elif self.next_is_phyrexian():
            twin.life += 2
        else:
            twin.generic += 2
        return twin

    def declining_alike(self) -> TotalCost:
        """The cost with no colour paid for its next such symbol, nor for those alike after it."""
        symbol, is_phyrexian = self.next_symbol(), self.next_is_phyrexian()
        twin = self.deciding(False)
        while (
            not twin.is_settled()
            and twin.next_symbol() == symbol
            and twin.next_is_phyrexian() == is_phyrexian
        ):
            twin = twin.deciding(False)
        return twin

    def total(self) -> i64:
        return max(i64(0), self.generic) + len(self.pips)

    def short(self, units: list[int]) -> i64:
        return shortfall(units, self.generic, self.pips)


@final
@mypyc_attr(acyclic=True)
class Way:
    """One use of a mana ability: `amount` mana, each of which can be any type in `mask`."""

    def __init__(self, permanent: GameObject, ability: ManaAbility, mask: i64, amount: i64) -> None:
        self.permanent = permanent
        self.ability = ability
        self.mask = mask
        self.amount = amount
        self.also: tuple[int, ...] = ability.also  # the masks of the mana that comes with those


def shortfall(units: list[int], generic: i64, pips: tuple[int, ...]) -> i64:
    """How many symbols of a cost the best use of some mana leaves unpaid, by Hall's theorem."""
    worst: i64 = max(i64(0), generic) + len(pips) - len(units)
    wanted: i64 = 0
    for pip in pips:
        wanted |= pip
    types = wanted
    while types:
        unmet: i64 = 0
        for pip in pips:
            if not pip & ~types:
                unmet += 1
        for unit in units:
            if unit & types:
                unmet -= 1
        worst = max(worst, unmet)
        types = (types - 1) & wanted
    return max(i64(0), worst)


def may_spend(state: State, mana: Mana, spell: GameObject) -> bool:
    if spell.face.spend_only and not mana.source_types & spell.face.spend_only:
        return False
    return mana.only is None or (spell is not NOTHING and fits(state, mana.only, spell, spell))


def has_restricted_mana(state: State, player: Player, spell: GameObject) -> bool:
    """Such mana pays for the spell but for no mana ability, so the two are not paid as one."""
    for mana in player.pool:
        if mana.only is not None and may_spend(state, mana, spell):
            return True
    return False


def is_source(permanent: GameObject, seat: i64, spell: GameObject) -> bool:
    if permanent.controller != seat or len(permanent.abilities.mana) == 0:
        return False
    only = spell.face.spend_only
    if only and not (permanent.types | permanent.abilities.extra_types) & only:
        return False
    return not permanent.restrictions & Restriction.CANT_ACTIVATE


def is_plain_land(permanent: GameObject) -> bool:
    """Whether tapping it for mana is only a matter of which land to tap."""
    types = permanent.types & (Type.LAND | Type.CREATURE)
    return types == Type.LAND and permanent.abilities.plain_mana != 0


def ways_of(
    state: State, permanent: GameObject, ability: ManaAbility, spell: GameObject
) -> list[Way]:
    if ability.cost.tap and not can_tap(permanent):
        return []
    only = ability.only
    if only is not None and (spell is NOTHING or not fits(state, only, spell, spell)):
        return []
    if not is_usable(state, permanent, ability):
        return []
    ways = _ways_by_type(state, permanent, ability, spell)
    bonus = permanent.abilities.bonus
    if (
        len(bonus) > 0
        and ability.cost.tap
        and len(ability.cost.spends) + spell.face.spend_only == 0
    ):
        for way in ways:
            way.also += bonus
    return ways


def is_usable(state: State, source: GameObject, ability: ManaAbility) -> bool:
    if ability.once and (source.id, key_of(ability)) in state.used:
        return False
    return ability.condition is None or is_true(state, ability.condition, source)


def _ways_by_type(
    state: State, permanent: GameObject, ability: ManaAbility, spell: GameObject
) -> list[Way]:
    amount = how_many(state, ability.amount, permanent)
    if amount == 1 or (ability.mixed and amount > 0):
        return [Way(permanent, ability, ability.mana, amount)]
    if spell.face.spend_only:
        extras = permanent.abilities.extra_sources(ability)
        own = amount - len(extras) if permanent.types & spell.face.spend_only else i64(0)
        amount = own + len([types for types in extras if types & spell.face.spend_only != 0])
    return [Way(permanent, ability, bit, amount) for bit in bits_of(ability.mana) if amount > 0]


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Purse:
    """The mana that a player could get. `free` is in the pool, or costs only a tap."""

    def __init__(
        self,
        state: State,
        player: Player,
        spell: GameObject = NOTHING,
        tapping: tuple[int, ...] = (),
    ) -> None:
        self.free: list[int] = []
        self.costly: list[Way] = []
        for mana in player.pool:
            if may_spend(state, mana, spell):
                self.free.append(mana.mask)
        for permanent in state.battlefield:
            if not is_source(permanent, player.seat, spell):
                continue
            if not permanent.abilities.all_plain:
                for ability in permanent.abilities.mana:
                    self.costly.extend(ways_of(state, permanent, ability, spell))
            elif can_tap(permanent) and (len(tapping) == 0 or permanent.id not in tapping):
                self.free.append(permanent.abilities.plain_mana)
        is_restricted = len(player.pool) > 0 and has_restricted_mana(state, player, spell)
        for way in self.costly:
            is_restricted = is_restricted or way.ability.only is not None
        if is_restricted:
            self.costly = [way for way in self.costly if way.ability.cost.mana.value == 0]


def can_find_mana(state: State, payment: TotalCost) -> bool:
    """Whether the cost's mana and life can be paid, in some way of deciding its open symbols."""
    if payment.life > 0 and payment.life + payment.reserved > payment.player.life:  # 119.4
        return False
    if not payment.is_settled():  # of like symbols, only how many are paid in colour matters
        return can_find_mana(state, payment.deciding(True)) or can_find_mana(
            state, payment.declining_alike()
        )
    return payment.total() == 0 or covers(
        Purse(state, payment.player, payment.spell, payment.tapping), payment
    )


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
                _add_units(units, way.mask, min(_most_without_tapping(way), total))
                for extra in way.also:
                    _add_units(units, extra, total)
                continue
            if way.permanent is not tapped:
                _add_units(units, mask, min(most, total))
                tapped, mask, most = way.permanent, 0, 0
            mask |= way.mask
            most = max(most, way.amount + len(way.also))
            for extra in way.also:
                mask |= extra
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
            self.units.append(way.mask)
        for extra in way.also:
            self.units.append(extra)

    def _is_like_one_of(self, way: Way, tried: list[Way]) -> bool:
        if way.ability.cost.counters or not way.ability.cost.tap:
            return False
        for other in tried:
            if (
                other.ability is way.ability
                and other.mask == way.mask
                and other.amount == way.amount
                and other.permanent.abilities is way.permanent.abilities
            ):
                return True
        return False

    def _can_use(self, way: Way) -> bool:
        payment, cost, permanent = self.payment, way.ability.cost, way.permanent
        sacrifices = len(cost.spends) > 0
        if (cost.tap or sacrifices) and permanent.id in payment.tapping:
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
                if spend.counter == cost.counter:
                    counters += min(i64(0), spend.counters)
        for other in self.used:
            paid = other.ability.cost
            energy += paid.energy
            life += paid.life
            if other.permanent is permanent:
                if other.ability is way.ability and way.ability.once:
                    return False
                if (cost.tap and paid.tap) or (sacrifices and len(paid.spends) > 0):
                    return False
                if paid.counter == cost.counter:
                    counters += paid.counters
        if cost.energy and energy > payment.player.avatar.counters.energy:
            return False
        if cost.life and life > payment.player.life:
            return False
        if cost.counters >= 0:
            return True
        left = permanent.count(cost.counter) + counters
        if left == 0 and way.ability.rider is not None:  # it goes with its last counter
            return permanent.id not in payment.removing
        return left >= 0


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

    It keeps the most flexible lands and then the rarest. It never looks at a hand, because the
    lands that are left would tell the other players what was in it.
    """
    short = payment.short(units)
    if short == len(lands):
        return lands
    weights = vec[i64]([_weight(land, lands) for land in lands])
    chosen: list[GameObject] = []
    while short > 0:
        best: i64 = 0
        for place in range(len(weights)):
            if weights[place] < weights[best]:
                best = place
        assert weights[best] < _TRIED
        mask = lands[best].abilities.plain_mana
        units.append(mask)
        helps = payment.short(units) < short
        if helps:
            short -= 1
            chosen.append(lands[best])
        else:
            units.pop()
        weights[best] = _TRIED
        for place in range(len(weights)):
            if lands[place].abilities.plain_mana == mask:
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
