"""The kinds of mana that pay automatically, and how much of each type a payment leaves."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64, mypyc_attr

from mtg_env.engine.costs.later_plays import Play, mana_from
from mtg_env.engine.costs.mana import plain_unit
from mtg_env.engine.costs.produced import snow_bit, unit_of
from mtg_env.language.terms import ANY_MANA, Type, Uses
from mtg_env.state.objects import GameObject, ids_of
from mtg_env.state.players import Mana
from mtg_env.state.state import State


@final
@mypyc_attr(acyclic=True)
class Kind:
    """Lands, or mana in the pool, that are all the same to this payment and to later ones."""

    def __init__(self, mask: i64, later: list[int]) -> None:
        self.mask = mask
        self.later = later  # the mana that one gives if it is left
        self.lands: list[GameObject] = []
        self.pool: list[Mana] = []

    def size(self) -> i64:
        return len(self.lands) + len(self.pool)


def kinds_of(state: State, pool: list[Mana], lands: list[GameObject]) -> list[Kind]:
    kinds: list[Kind] = []
    for mana in pool:
        alike = [kind for kind in kinds if kind.pool[0].is_like(mana)]
        if len(alike) == 0:
            alike.append(Kind(unit_of(mana), [unit_of(mana)]))
            kinds.append(alike[0])
        alike[0].pool.append(mana)
    for land in lands:
        _kind_for(state, kinds, land).lands.append(land)
    return kinds


def _kind_for(state: State, kinds: list[Kind], land: GameObject) -> Kind:
    for kind in kinds:
        if len(kind.lands) > 0 and are_alike(state, kind.lands[0], land):
            return kind
    later = [int(each | snow_bit(land.types)) for each in mana_from(state, land)]
    kinds.append(Kind(plain_unit(land), later))
    return kinds[-1]


def mana_of(units: list[int], kinds: list[Kind], payment: list[int]) -> list[int]:
    """`units`, and then the mana that a payment takes."""
    mana = units.copy()
    for place in range(len(kinds)):
        for _ in range(payment[place]):
            mana.append(kinds[place].mask)
    return mana


def are_alike(state: State, land: GameObject, other: GameObject) -> bool:
    one, two = land.abilities, other.abilities
    if (land.types ^ other.types) & Type.SNOW and state.match.uses & Uses.SNOW_COSTS:
        return False
    if one is two:
        has_counters = land.has_counters() or other.has_counters()
        return one.all_plain or not (has_counters or len(land.choices.chosen) > 0)
    is_basic = one.all_plain and two.all_plain and not (one.offers or two.offers)
    return is_basic and one.plain_mana == two.plain_mana


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Supplies:
    """Counts what a payment leaves, up to the most that the plays could use.

    A payment that leaves as much by every count keeps every set of plays that another does.
    """

    def __init__(self, kinds: list[Kind], plays: list[Play], most: i64) -> None:
        self.kinds = kinds
        self.needed = [0] * len(kinds)  # how many lands of each kind have a use of their own
        self.is_even = True  # whether every payment leaves as much mana, for as long
        wanted: i64 = 0
        reserved: i64 = 0
        for place, kind in enumerate(kinds):
            self.is_even = self.is_even and len(kind.later) == 1 and len(kind.pool) == 0
            for play in plays:
                if play.needs_untapped and play.needs_untapped in ids_of(kind.lands):
                    self.needed[place] += 1
                    reserved += len(kind.later)
        for play in plays:
            for pip in play.pips:
                wanted |= pip
        self.types: list[int] = []  # each set of the types that are wanted
        self.caps: list[int] = []
        types = wanted
        while types:
            self.types.append(types)
            self.caps.append(reserved + _demand(plays, types, most))
            types = (types - 1) & wanted

    def is_ample(self, payment: list[int]) -> bool:
        """Whether no payment could leave more that is of use."""
        return self.is_even and self._counts(payment, True) == self.caps + self._all_needed()

    def _all_needed(self) -> list[int]:
        return [min(self.needed[place], kind.size()) for place, kind in enumerate(self.kinds)]

    def unbeaten(self, payments: list[list[int]]) -> list[list[int]]:
        """Of those that leave the same, the first."""
        counts = [self._counts(payment, True) for payment in payments]
        if not self.is_even:
            for place, payment in enumerate(payments):
                counts[place] += self._counts(payment, False)
                counts[place] += [self._supply(payment, ANY_MANA, now) for now in (True, False)]
        return [each for place, each in enumerate(payments) if not _is_beaten(counts, place)]

    def _counts(self, payment: list[int], with_pool: bool) -> list[int]:
        counts: list[int] = []
        for place in range(len(self.types)):
            supply = self._supply(payment, self.types[place], with_pool)
            counts.append(min(supply, i64(self.caps[place])))
        for place in range(len(self.kinds)):
            left = self.kinds[place].size() - payment[place]
            counts.append(min(left, i64(self.needed[place])))
        return counts

    def _supply(self, payment: list[int], types: i64, with_pool: bool) -> i64:
        supply: i64 = 0
        for place in range(len(self.kinds)):
            kind = self.kinds[place]
            for mask in kind.later:
                if mask & types and (with_pool or len(kind.pool) == 0):
                    supply += kind.size() - payment[place]
        return supply


def _demand(plays: list[Play], types: i64, most: i64) -> i64:
    """At most how many symbols of the plays that `most` mana pays for need one of these types."""
    demand: i64 = 0
    repeated: i64 = 0
    for play in plays:
        symbols: i64 = 0
        for pip in play.pips:
            symbols += 0 if pip & ~types else 1
        if play.repeats and symbols > 0:
            repeated = max(repeated, symbols * most // play.size)
        else:
            demand += symbols
    return min(most, demand + repeated)


def _is_beaten(counts: list[list[int]], place: int) -> bool:
    own = counts[place]
    for other in range(len(counts)):
        rival = counts[other]
        covers = other != place and all(rival[at] >= own[at] for at in range(len(own)))
        if covers and (other < place or rival != own):
            return True
    return False
