"""Nodes that name numbers, and conditions."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final, final

from mypy_extensions import i64

from mtg_env.language.nodes.base import Node
from mtg_env.language.nodes.queries.selectors import (
    STEADY,
    VOLATILE,
    Amount,
    Condition,
    Selector,
    ThisTurn,
    stat_reads,
)
from mtg_env.language.terms import Layer, Reads


class Variable:
    X: Final = 0
    THAT_MUCH: Final = 1  # the amount of the trigger's event
    THIS_WAY: Final = 2  # how many the last instruction paid, lost, cast, destroyed or moved
    SHARE: Final = 3  # each target's part of what was divided
    EACH_MANA_VALUE: Final = 4  # of each object that a continuous effect applies to
    EACH_COLORS: Final = 5  # likewise, how many it has
    COLORS_SPENT: Final = 6  # how many colours of mana were spent to cast this
    SPELLS_LAST_TURN: Final = 7  # the most that any one player cast


@final
@dataclass(frozen=True)
class Fixed(Amount):
    value: i64

    def reads(self) -> i64:
        return Layer.CONTROL


@final
@dataclass(frozen=True)
class Named(Amount):
    variable: i64

    def reads(self) -> i64:
        return VOLATILE if self.variable == Variable.SPELLS_LAST_TURN else STEADY


@final
@dataclass(frozen=True)
class Count(Amount):
    of: Selector

    def reads(self) -> i64:
        return STEADY


@final
@dataclass(frozen=True)
class StatOf(Amount):
    """The total over what is named, from last known information where it has left."""

    stat: i64
    of: Selector

    def reads(self) -> i64:
        return stat_reads(self.stat)


@final
@dataclass(frozen=True)
class Greatest(Amount):
    stat: i64
    of: Selector
    least: bool = False  # in place of the greatest

    def reads(self) -> i64:
        return stat_reads(self.stat)


@final
@dataclass(frozen=True)
class CountersOn(Amount):
    kind: str  # empty for every kind
    of: Selector

    def reads(self) -> i64:
        return VOLATILE


@final
@dataclass(frozen=True)
class ManaSymbols(Amount):
    """How many symbols in the mana costs of some objects are any of these colours (700.5)."""

    colors: i64
    of: Selector

    def reads(self) -> i64:
        return STEADY


@final
@dataclass(frozen=True)
class Plus(Amount):
    first: Amount
    second: Amount

    def reads(self) -> i64:
        return STEADY


@final
@dataclass(frozen=True)
class Times(Amount):
    """A multiple of an amount, which counts as 0 if it is negative (107.1b)."""

    factor: i64
    amount: Amount

    def reads(self) -> i64:
        return STEADY


@final
@dataclass(frozen=True)
class Conditional(Amount):
    condition: Condition
    then: Amount
    otherwise: Amount

    def reads(self) -> i64:
        return STEADY


@final
@dataclass(frozen=True)
class TimesPaid(Amount):
    """The optional cost with this keyword, for this spell."""

    keyword: str

    def reads(self) -> i64:
        return STEADY


@final
@dataclass(frozen=True)
class AmountOf(Amount):
    """The total of the amounts of some events, such as the life that you gained this turn."""

    events: ThisTurn


@final
@dataclass(frozen=True)
class Between(Condition):
    amount: Amount
    least: Amount | None = None
    most: Amount | None = None

    def reads(self) -> i64:
        return STEADY


@final
@dataclass(frozen=True)
class Exists(Condition):
    of: Selector

    def reads(self) -> i64:
        return STEADY


@final
@dataclass(frozen=True)
class WasPaid(Condition):
    """The optional or alternative cost with this keyword was paid for this spell."""

    keyword: str

    def reads(self) -> i64:
        return STEADY


@final
@dataclass(frozen=True)
class Not(Condition):
    condition: Condition

    def reads(self) -> i64:
        return STEADY


@final
@dataclass(frozen=True)
class All(Condition):
    conditions: tuple[Condition, ...]

    def reads(self) -> i64:
        return STEADY


@final
@dataclass(frozen=True)
class DuringCombat(Condition):
    """It is the combat phase."""

    def reads(self) -> i64:
        return VOLATILE | Reads.STEP


@final
@dataclass(frozen=True)
class During(Condition):
    """It is one of the steps in a mask of `1 << step`, or any if 0, of a turn of `Whose`."""

    steps: i64 = 0
    whose: i64 = 0

    def reads(self) -> i64:
        return VOLATILE | Reads.STEP if self.steps else VOLATILE


@final
@dataclass(frozen=True)
class IsNewcomer(Condition):
    """In your upkeep: this came under your control since your last upkeep began (702.30a)."""

    def reads(self) -> i64:
        return VOLATILE


@final
@dataclass(frozen=True)
class ManaSpent(Condition):
    """Mana of this one type was spent to cast this."""

    mana: i64

    def reads(self) -> i64:
        return STEADY


@final
@dataclass(frozen=True)
class Word(Node):
    """A colour, creature type, card name or kind of counter, as an option. No card has one."""

    text: str
