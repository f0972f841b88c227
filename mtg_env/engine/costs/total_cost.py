"""A total cost, and how much of it some mana leaves unpaid."""

from __future__ import annotations

from dataclasses import replace
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from mtg_env.language.nodes.abilities import ManaAbility, PaidWith
from mtg_env.language.nodes.base import key_of
from mtg_env.language.nodes.costs import Cost, Spend, Varies, Verb
from mtg_env.language.nodes.queries import Filter
from mtg_env.language.terms import ANY_COLOR, ANY_MANA, Type
from mtg_env.state.objects import NOTHING, GameObject
from mtg_env.state.players import Mana, Player

_SUMS: Final[dict[int, dict[int, Cost]]] = {}


_WITH_X: Final[dict[tuple[int, int], Cost]] = {}
_WITHOUT_CHOICE: Final[dict[int, Cost]] = {}
_BENDERS: Final = Filter(any_type=Type.ARTIFACT | Type.CREATURE)
WATERBEND: Final = PaidWith(Spend(Verb.TAP, _BENDERS), "waterbend")
# Beside its types and `SNOW_MANA`, one mana's mask can say that it pays for no mana ability,
# or for no generic mana.
NO_FUEL: Final = 1 << 7
NOT_GENERIC: Final = 1 << 8


def _with_more_x(cost: Cost, more: i64) -> Cost:
    key = (int(key_of(cost)), int(more))
    if key not in _WITH_X:
        _WITH_X[key] = replace(
            cost,
            life=cost.life + (more if cost.varies & Varies.LIFE else i64(0)),
            energy=cost.energy + (more if cost.varies & Varies.ENERGY else i64(0)),
            counters=cost.counters - (more if cost.varies & Varies.COUNTERS else i64(0)),
            waterbend=cost.waterbend + (more if cost.varies & Varies.WATERBEND else i64(0)),
        )
    return _WITH_X[key]


@final
@mypyc_attr(acyclic=True)
class LateChanges:
    """What changes a total cost only once all of it has been announced (601.2f)."""

    def __init__(self) -> None:
        self.less: list[int] = []  # coloured symbols, or else generic mana (118.7)
        self.less_colored: list[int] = []  # coloured symbols only
        self.least: i64 = 0
        self.least_reduced: list[tuple[int, int]] = []  # a reduction, and the mana that it leaves
        self.by_x = False  # whether an effect reads the spell's mana value, which X is part of


def sum_of(first: Cost, second: Cost) -> Cost:
    """Nodes are slow to make, so each sum is made once."""
    sums = _SUMS.setdefault(key_of(first), {})
    total = sums.get(key_of(second))
    if total is None:
        total = sums[key_of(second)] = first + second
    return total


class Sources:
    """Which mana abilities count towards a cost. Each includes those before it."""

    SIMPLE: Final = 0
    PLANNED: Final = 1
    HAND: Final = 2


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class TotalCost:
    """A total cost (601.2f), with what its other parts keep from being used for mana."""

    def __init__(self, player: Player, cost: Cost, source: GameObject, spell: GameObject) -> None:
        self.player = player
        self.cost = cost
        self.source = source
        self.spell = spell  # nothing, unless it is the cost of casting one
        self.purpose = spell  # or a stand-in for the ability, where restricted mana could ask
        self.generic: i64 = cost.mana.generic  # reductions can make it negative
        self.pips: tuple[int, ...] = cost.mana.pips
        self.life: i64 = cost.life
        self.reserved: i64 = 0  # life that a teammate pays at the same time (810.9b)
        self.settled: i64 = 0  # how many of its symbols with two ways to pay have been decided
        self.tapping: tuple[int, ...] = (source.id,) if cost.tap else ()
        self.removing: tuple[int, ...] = ()
        self.shown: tuple[int, ...] = ()  # those of them that must be alike
        self.exiling: tuple[int, ...] = ()  # those of them that were announced, to reduce it
        self.x: i64 = 0
        self.also: i64 = 0  # the types of mana that pay for any coloured symbol
        self.less_spent = False  # whether the mana value of what it spends reduces it
        self.paid_with: PaidWith | None = spell.face.paid_with
        self.more_ways: tuple[PaidWith, ...] = ()  # to be used after that one
        self.printed: tuple[int, ...] = ()  # its symbols before `also` widened them
        self.bars_life = False
        self.may_be_restricted = False  # whether any mana in the game is
        self.late: LateChanges | None = None
        self.sources: i64 = Sources.HAND
        self.plan: Activation | None = None  # the last that is planned
        if cost.waterbend or cost.varies & Varies.WATERBEND:
            self.add_way(WATERBEND)

    def copy(self) -> TotalCost:
        twin = TotalCost(self.player, self.cost, self.source, self.spell)
        twin.generic = self.generic
        twin.pips = self.pips
        twin.life = self.life
        twin.reserved = self.reserved
        twin.settled = self.settled
        twin.tapping = self.tapping
        twin.removing = self.removing
        twin.shown = self.shown
        twin.exiling = self.exiling
        twin.x = self.x
        twin.also = self.also
        twin.less_spent = self.less_spent
        twin.paid_with = self.paid_with
        twin.more_ways = self.more_ways
        twin.purpose = self.purpose
        twin.printed = self.printed
        twin.may_be_restricted = self.may_be_restricted
        twin.bars_life = self.bars_life
        twin.late = self.late
        twin.sources = self.sources
        twin.plan = self.plan
        return twin

    def with_x(self, x: i64) -> TotalCost:
        twin = self.copy()
        twin.x = x
        if self.cost.varies:
            twin.cost = _with_more_x(self.cost, x - self.x)
            twin.life += twin.cost.life - self.cost.life
        each = self.cost.per_x
        if each is not None:
            for _ in range(x - self.x):
                twin = twin.with_cost(each)
        if self.spell.face.cost.xs:  # for mana that minds its mana value
            twin.purpose = self.spell.copy()
            twin.purpose.choices.x = x
        if self.cost.x_mana:
            more = (x - self.x) * self.cost.mana.xs
            reduced = min(more, max(i64(0), -twin.generic))
            twin.generic += reduced
            twin.add_pips((int(self.cost.x_mana),) * int(more - reduced))
        else:
            twin.generic += (x - self.x) * self.cost.mana.xs
        return twin

    def with_cost(self, more: Cost) -> TotalCost:
        twin = self.copy()
        twin.cost = sum_of(self.cost, more)
        twin.generic += more.mana.generic
        twin.life += more.life
        twin.add_pips(more.mana.pips)
        if more.waterbend or more.varies & Varies.WATERBEND:
            twin.add_way(WATERBEND)
        return twin

    def choosing(self, chosen: Cost) -> TotalCost:
        """The cost with one of those that it gives a choice of."""
        key = int(key_of(self.cost))
        if key not in _WITHOUT_CHOICE:
            _WITHOUT_CHOICE[key] = replace(self.cost, choice=None)
        twin = self.copy()
        twin.cost = _WITHOUT_CHOICE[key]
        return twin.with_cost(chosen)

    def add_way(self, way: PaidWith) -> None:
        """One that pays coloured symbols goes first, since its objects are worth most there."""
        first = self.paid_with
        if first is None:
            self.paid_with = way
        elif way != first and way not in self.more_ways:
            self.paid_with = way if way.colored else first
            self.more_ways += (first if way.colored else way,)

    def late_changes(self) -> LateChanges:
        """Its own, to be added to, since copies share them."""
        own, shared = LateChanges(), self.late
        if shared is not None:
            own.less, own.less_colored = shared.less.copy(), shared.less_colored.copy()
            own.least_reduced = shared.least_reduced.copy()
            own.least, own.by_x = shared.least, shared.by_x
        self.late = own
        return own

    def printed_pips(self) -> tuple[int, ...]:
        return self.printed if self.also else self.pips

    def remove_pip(self, place: int) -> None:
        self.pips = self.pips[:place] + self.pips[place + 1 :]
        self.printed = self.printed[:place] + self.printed[place + 1 :]

    def merge_pips(self, first: int, second: int) -> None:
        """Puts one symbol that the mana for either can pay in the place of two."""
        pips = self.printed_pips()
        either = pips[first] | pips[second]
        self.remove_pip(second)
        self.remove_pip(first)
        self.add_pips((either,))

    def add_pips(self, pips: tuple[int, ...]) -> None:
        if self.also:
            self.printed += pips
        self.pips += tuple([pip | self.also if pip & ANY_COLOR else pip for pip in pips])

    def allow(self, types: i64) -> None:
        """Lets mana of these types be spent as though it were of any colour."""
        self.printed = self.printed_pips()
        self.also = types
        self.pips = tuple([pip | types if pip & ANY_COLOR else pip for pip in self.pips])

    def add_fuel(self, cost: Cost) -> None:
        """Takes on the mana that a mana ability costs, so that the two are paid as one."""
        self.generic = max(i64(0), self.generic) + cost.mana.generic
        self.add_pips(cost.mana.pips)

    def reserve(self, spend: Spend, id: int) -> None:
        """Keeps an object that a spend uses from the rest of the cost."""
        if spend.verb == Verb.TAP:
            self.tapping += (id,)
        else:
            self.removing += (id,)
            if spend.alike:
                self.shown += (id,)

    def taps_first(self) -> bool:
        """Whether what it taps is tapped before any mana is made, as attackers are (508.1f)."""
        return self.source is NOTHING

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
        own = max(i64(0), self.generic) + len(self.pips)
        return own if self.plan is None else own + self.plan.all_fuel

    def short(self, units: list[int]) -> i64:
        """How many symbols some mana leaves unpaid, together with the mana that is planned."""
        if self.plan is None and not (self.may_be_restricted and _any_not_generic(units)):
            return shortfall(units, self.generic, self.pips)
        return _shortfall_with(self.activations(), units, self.generic, self.pips)

    def activations(self) -> list[Activation]:
        """Those that are planned, in order."""
        found: list[Activation] = []
        activation = self.plan
        while activation is not None:
            found.append(activation)
            activation = activation.before
        found.reverse()
        return found


@final
@mypyc_attr(acyclic=True)
class Way:
    """One use of a mana ability, for the types in `mask`.

    It gives the payment `amount` mana whose mask is `unit`, and one more for each of `also`.
    """

    def __init__(self, permanent: GameObject, ability: ManaAbility, mask: i64, amount: i64) -> None:
        self.permanent = permanent
        self.ability = ability
        self.mask = mask
        self.unit = mask
        self.amount = amount
        self.also: tuple[int, ...] = ()
        self.pain: i64 = 0  # the life that its effect takes, which is no payment
        self.spends_itself = False
        for spend in ability.cost.spends:
            self.spends_itself = self.spends_itself or spend.filter is None


@final
@mypyc_attr(acyclic=True)
class Activation:
    """A planned use of a mana ability. Its fuel, the mana that it costs, must come before it."""

    def __init__(self, before: Activation | None, way: Way, fuel: list[int]) -> None:
        self.before = before
        self.way = way
        self.fuel = fuel  # a mask for each symbol
        self.all_fuel: i64 = len(fuel) + (i64(0) if before is None else before.all_fuel)
        self.mana: list[Mana] = []
        self.for_cost: list[int] = []  # the mask of each of those, or 0 if the cost cannot use it
        self.for_fuel: list[int] = []  # likewise, for a later ability
        self.spent: tuple[int, ...] = ()  # for each of its cost's spends in turn

    def copy(self) -> Activation:
        twin = Activation(self.before, self.way, self.fuel)
        twin.mana = self.mana
        twin.for_cost = self.for_cost
        twin.for_fuel = self.for_fuel
        twin.spent = self.spent
        return twin


def _any_not_generic(units: list[int]) -> bool:
    every: i64 = 0
    for unit in units:
        every |= unit
    return every & NOT_GENERIC != 0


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


def _shortfall_with(
    plan: list[Activation], units: list[int], generic: i64, pips: tuple[int, ...]
) -> i64:
    """With fuel, a symbol's type does not say which mana can pay it, so this finds a matching."""
    for_cost = units + [mask for activation in plan for mask in activation.for_cost]
    if not _any_not_generic(for_cost) and plan[-1].all_fuel == 0:
        return shortfall([mask for mask in for_cost if mask], generic, pips)
    payers: list[list[int]] = []  # for each symbol, the places of the mana that could pay it
    earlier = [0 if unit & NO_FUEL else unit for unit in units]
    for activation in plan:
        payers += [_places_of(earlier, symbol) for symbol in activation.fuel]
        earlier += activation.for_fuel
    payers += [_places_of(for_cost, pip) for pip in pips]
    short: i64 = len(payers) + max(i64(0), generic)
    paying = [-1] * len(for_cost)
    for symbol in range(len(payers)):
        if _find_payer(payers, symbol, paying, [False] * len(paying)):
            short -= 1
    payers.append(_places_of([0 if unit & NOT_GENERIC else unit for unit in for_cost], ANY_MANA))
    return short - _pay_generic(payers, paying, generic)


def _pay_generic(payers: list[list[int]], paying: list[int], generic: i64) -> i64:
    """How many are paid. They are all the last symbol, so if one cannot be, no later one can."""
    symbol = len(payers) - 1
    paid: i64 = 0
    for place in payers[symbol]:
        if paid < generic and paying[place] < 0:
            paying[place] = symbol
            paid += 1
    while paid < generic and -1 in paying:
        seen = [each == symbol for each in paying]
        if not _find_payer(payers, symbol, paying, seen):
            break
        paid += 1
    return paid


def _places_of(units: list[int], symbol: int) -> list[int]:
    return [place for place in range(len(units)) if units[place] & symbol != 0]


def _find_payer(payers: list[list[int]], symbol: int, paying: list[int], seen: list[bool]) -> bool:
    """Gives a symbol some mana, if need be from another symbol that can do without it."""
    for place in payers[symbol]:
        if paying[place] < 0:
            paying[place] = symbol
            return True
    for place in payers[symbol]:
        if not seen[place]:
            seen[place] = True
            if _find_payer(payers, paying[place], paying, seen):
                paying[place] = symbol
                return True
    return False
