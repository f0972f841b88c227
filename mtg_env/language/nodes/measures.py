"""Amounts that are worked out from other amounts, or from how some objects differ."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final, final

from mypy_extensions import i64

from mtg_env.language.nodes.queries import STEADY, Amount, Condition, Selector
from mtg_env.language.terms import Layer, Reads, Uses


class Facet:
    """Respects in which objects can be alike. An object has any number of values of one."""

    CARD_TYPE: Final = 0
    PERMANENT_TYPE: Final = 1
    COLOR: Final = 2
    NAME: Final = 3
    CREATURE_TYPE: Final = 4
    BASIC_LAND_TYPE: Final = 5
    LAND_TYPE: Final = 6
    KIND_OF_COUNTER: Final = 7
    POWER: Final = 8
    TOUGHNESS: Final = 9
    MANA_VALUE: Final = 10
    CONTROLLER: Final = 11


def facet_reads(facet: i64) -> i64:
    if facet == Facet.POWER or facet == Facet.TOUGHNESS:
        return Layer.SWITCH_STATS | Reads.OTHERS | Reads.VOLATILE
    if facet == Facet.KIND_OF_COUNTER or facet == Facet.MANA_VALUE:
        return STEADY | Reads.VOLATILE
    return Reads.OTHERS | (Layer.ABILITY if facet == Facet.COLOR else Layer.TYPE)


@final
@dataclass(frozen=True)
class Variety(Amount):
    """How many different values of a `Facet` there are among some objects."""

    facet: i64
    of: Selector

    def reads(self) -> i64:
        return facet_reads(self.facet)


@final
@dataclass(frozen=True)
class MostAlike(Amount):
    """The greatest number of some objects that have one value of a `Facet` in common."""

    facet: i64
    of: Selector

    def reads(self) -> i64:
        return facet_reads(self.facet)


@final
@dataclass(frozen=True)
class Party(Amount):
    """How many of these can be a different one each of Cleric, Rogue, Warrior, Wizard (700.8)."""

    of: Selector

    def reads(self) -> i64:
        return Layer.TYPE | Reads.OTHERS


@final
@dataclass(frozen=True)
class Quotient(Amount):
    """Rounded down, or `up` (107.1a). A negative amount counts as 0."""

    amount: Amount
    divisor: i64 = 2
    up: bool = False

    def reads(self) -> i64:
        return STEADY

    def fault(self) -> str:
        return "" if self.divisor > 0 else "a number can be divided only by a positive one"


@final
@dataclass(frozen=True)
class Product(Amount):
    """A negative amount counts as 0 (107.1b)."""

    first: Amount
    second: Amount

    def reads(self) -> i64:
        return STEADY


@final
@dataclass(frozen=True)
class Difference(Amount):
    """The greater less the lesser."""

    first: Amount
    second: Amount

    def reads(self) -> i64:
        return STEADY


@final
@dataclass(frozen=True)
class Extreme(Amount):
    """The greatest that an amount is with any of these as `Tested`, or 0 if there are none."""

    amount: Amount
    of: Selector
    least: bool = False  # in place of the greatest

    def reads(self) -> i64:
        return STEADY


@final
@dataclass(frozen=True)
class BaseStat(Amount):
    """Total power or toughness before counters, bonuses and switches (208.4b)."""

    stat: i64
    of: Selector

    def uses(self) -> i64:
        return Uses.BASE_STATS


@final
@dataclass(frozen=True)
class StartingLife(Amount):
    def reads(self) -> i64:
        return Layer.CONTROL


@final
@dataclass(frozen=True)
class IsEven(Condition):
    amount: Amount

    def reads(self) -> i64:
        return STEADY
