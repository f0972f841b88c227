"""Instructions about counters."""

from __future__ import annotations

from dataclasses import dataclass
from typing import final

from mypy_extensions import i64

from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.queries import Amount, Selector
from mtg_env.language.terms import Sets


@final
@dataclass(frozen=True)
class PayAnyEnergy(Effect):
    """You may pay any amount of energy, which becomes `THIS_WAY`."""

    def sets(self) -> i64:
        return Sets.THIS_WAY


@final
@dataclass(frozen=True)
class AddCounters(Effect):
    """On permanents or players."""

    what: Selector
    kind: str
    count: Amount

    def sets(self) -> i64:
        return 0


@final
@dataclass(frozen=True)
class RemoveCounters(Effect):
    what: Selector
    kind: str
    count: Amount

    def sets(self) -> i64:
        return Sets.THIS_WAY


@final
@dataclass(frozen=True)
class Proliferate(Effect):
    """701.34"""

    def sets(self) -> i64:
        return 0


@final
@dataclass(frozen=True)
class AnotherCounter(Effect):
    """You choose a kind of counter that it has, and it gets another."""

    what: Selector


@final
@dataclass(frozen=True)
class RemoveUpTo(Effect):
    """You remove up to `most` counters, of one kind or of any. How many becomes `THIS_WAY`."""

    what: Selector
    most: Amount
    kind: str = ""


@final
@dataclass(frozen=True)
class MoveCounters(Effect):
    """You move any number of counters of a kind from some permanents onto another."""

    kind: str
    off: Selector
    onto: Selector


@final
@dataclass(frozen=True)
class TransferCounters(Effect):
    """Moves all of one permanent's counters onto another, or with `one`, one that you choose."""

    off: Selector
    onto: Selector
    one: bool = False
    kind: str = ""  # only these


@final
@dataclass(frozen=True)
class MatchCounters(Effect):
    """Each gets as many counters of each kind as `of` has or last had (122.8), or as it has."""

    onto: Selector
    of: Selector | None = None
    kind: str = ""  # only these

    def sets(self) -> i64:
        return 0


@final
@dataclass(frozen=True)
class ClearCounters(Effect):
    """Removes all their counters, of one kind or of every kind."""

    what: Selector
    kind: str = ""

    def sets(self) -> i64:
        return Sets.THIS_WAY


@final
@dataclass(frozen=True)
class RemoveOneCounter(Effect):
    """You remove a counter of a kind that you choose."""

    what: Selector

    def sets(self) -> i64:
        return Sets.THIS_WAY


@final
@dataclass(frozen=True)
class OneOfEachCounter(Effect):
    """It gets another of each kind of counter that it has. With `or_remove`, it may lose one."""

    what: Selector
    or_remove: bool = False

    def sets(self) -> i64:
        return 0
