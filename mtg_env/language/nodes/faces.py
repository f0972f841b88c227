"""Abilities and queries about a permanent's faces, and about day and night."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final, final

from mypy_extensions import i64

from mtg_env.language.nodes.abilities import Ability, Effect
from mtg_env.language.nodes.changes import Rule
from mtg_env.language.nodes.queries import Amount, Condition, Selector, Test
from mtg_env.language.terms import Event, Layer, Reads, Status, Uses

# The names of the `Event.ACTS` that these rules give rise to.
UNLOCKS: Final = {
    Status.LEFT_UNLOCKED: "have the left door unlocked",
    Status.RIGHT_UNLOCKED: "have the right door unlocked",
}
FULLY_UNLOCKS: Final = "become fully unlocked"
MUTATE: Final = "mutate"
SOLVES: Final = "become solved"
CHANGES_DAYTIME: Final = "see day become night or night become day"


def becomes_level(level: int) -> str:
    return f"become level {level}"


@final
@dataclass(frozen=True)
class Daybound(Ability):
    """Or nightbound (702.145)."""

    night: bool = False

    def uses(self) -> i64:
        return Uses.FACES

    def tracks(self) -> i64:
        return Event.IS_CAST


@final
@dataclass(frozen=True)
class BringsDay(Ability):
    """If it is neither day nor night, it becomes day as this enters."""

    def uses(self) -> i64:
        return Uses.FACES

    def tracks(self) -> i64:
        return Event.IS_CAST


@final
@dataclass(frozen=True)
class AsItTurns(Ability):
    """Followed as this is turned face up (708.11), or transforms into this face (712.20)."""

    event: i64
    effect: Effect


@final
@dataclass(frozen=True)
class IsDaytime(Condition):
    night: bool

    def reads(self) -> i64:
        return Layer.CONTROL | Reads.OTHERS | Reads.VOLATILE


@final
@dataclass(frozen=True)
class IsTransformed(Test):
    """It is a double-faced permanent with its back face up (701.27g)."""

    def reads(self) -> i64:
        return Layer.CONTROL


@final
@dataclass(frozen=True)
class TimesMutated(Amount):
    of: Selector


@final
@dataclass(frozen=True)
class ProtectedBy(Test):
    """It is a battle whose protector is one of these players (310.8e)."""

    player: Selector


@final
@dataclass(frozen=True)
class MayBeLookedAt(Rule):
    """You may look at it any time, although it is face down."""

    def uses(self) -> i64:
        return Uses.FACES


@final
@dataclass(frozen=True)
class CantTransform(Rule):
    """Not by an effect, nor by day and night."""
