"""Copy effects on permanents, and the exceptions that any copy effect can make (707)."""

from __future__ import annotations

from dataclasses import dataclass
from typing import final

from mypy_extensions import i64

from mtg_env.language.nodes.abilities import Ability, Card, Change
from mtg_env.language.nodes.base import Node
from mtg_env.language.nodes.changes import (
    AddColors,
    AddTypes,
    LoseTypes,
    SetColors,
    SetCreatureTypes,
    SetStats,
    SetTypes,
)
from mtg_env.language.nodes.queries import Selector
from mtg_env.language.terms import Layer


@final
@dataclass(frozen=True)
class ExtraCounters(Node):
    """The copy enters with these as well, if it has `types` (707.9e-f)."""

    kind: str
    count: i64
    types: i64 = 0

    def reads(self) -> i64:
        return Layer.CONTROL


@final
@dataclass(frozen=True)
class Exceptions(Node):
    """How a copy differs from its original. All but `counters` is copiable in its turn (707.9)."""

    changes: tuple[Change, ...] = ()  # of types, colours, and power and toughness
    abilities: tuple[Ability, ...] = ()
    name: str = ""
    this_ability: bool = False  # it has the ability that made it a copy
    counters: tuple[ExtraCounters, ...] = ()

    def reads(self) -> i64:
        return Layer.CONTROL

    def fault(self) -> str:
        known = (AddColors, AddTypes, LoseTypes, SetColors, SetCreatureTypes, SetStats, SetTypes)
        if all(isinstance(change, known) for change in self.changes):
            return ""
        return "a copy can differ in its name, types, colours, abilities and size, and no more"


@final
@dataclass(frozen=True)
class BecomeCopy(Change):
    """For `Apply`, which turns it into `IsCopy` (707.2b)."""

    original: Selector
    exceptions: Exceptions | None = None

    def layer(self) -> i64:
        return Layer.TYPE

    def fault(self) -> str:
        is_late = self.exceptions is not None and len(self.exceptions.counters) > 0
        return "a permanent that becomes a copy does not enter" if is_late else ""


@final
@dataclass(frozen=True)
class IsCopy(Change):
    """It has these copiable values. No card has this: it is what `BecomeCopy` leaves."""

    values: Card

    def does(self) -> i64:
        return 0
