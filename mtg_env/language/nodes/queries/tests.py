"""What a filter's masks cannot say of one object."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final, final

from mypy_extensions import i64

from mtg_env.language.nodes.queries.selectors import (
    STEADY,
    VOLATILE,
    Amount,
    Filter,
    Selector,
    Test,
    stat_reads,
)
from mtg_env.language.terms import EVERY_ZONE, Layer, Reads, Zone


@final
@dataclass(frozen=True)
class WithStat(Test):
    stat: i64
    least: Amount | None = None
    most: Amount | None = None

    def reads(self) -> i64:
        return stat_reads(self.stat)


@final
@dataclass(frozen=True)
class WithCounter(Test):
    kind: str = ""  # empty for any kind
    present: bool = True

    def reads(self) -> i64:
        return VOLATILE


@final
@dataclass(frozen=True)
class ControlledBy(Test):
    player: Selector

    def reads(self) -> i64:
        return STEADY


@final
@dataclass(frozen=True)
class SharesCreatureType(Test):
    """With one of these, or with this object."""

    of: Selector | None = None

    def reads(self) -> i64:
        return STEADY


@final
@dataclass(frozen=True)
class SharesColor(Test):
    """With one of these, or with this object."""

    of: Selector | None = None

    def reads(self) -> i64:
        return Layer.ABILITY | Reads.OTHERS


@final
@dataclass(frozen=True)
class OwnedBy(Test):
    player: Selector

    def reads(self) -> i64:
        return STEADY


@final
@dataclass(frozen=True)
class IsAmong(Test):
    of: Selector

    def reads(self) -> i64:
        return STEADY


@final
@dataclass(frozen=True)
class SharesName(Test):
    of: Selector

    def reads(self) -> i64:
        return STEADY


@final
@dataclass(frozen=True)
class AttachedTo(Test):
    of: Selector

    def reads(self) -> i64:
        return VOLATILE


@final
@dataclass(frozen=True)
class CanEnchant(Test):
    """It is an Aura that could be attached to one of these."""

    of: Selector

    def reads(self) -> i64:
        return Layer.SWITCH_STATS | Reads.OTHERS


@final
@dataclass(frozen=True)
class IsChosen(Test):
    """It has the colour, creature type or name that was chosen: see `Name`."""

    def reads(self) -> i64:
        return Layer.ABILITY


ANYWHERE: Final[i64] = EVERY_ZONE | Zone.OUTSIDE  # that a spell can be cast from


@final
@dataclass(frozen=True)
class CastFrom(Test):
    """It is, or entered as, a spell cast from one of these zones. A hand is its caster's."""

    zones: i64

    def reads(self) -> i64:
        return STEADY


@final
@dataclass(frozen=True)
class Targets(Test):
    """It targets one of these or, if `only`, one of these and nothing else (115.9)."""

    of: Selector
    only: bool = False

    def reads(self) -> i64:
        return STEADY


@final
@dataclass(frozen=True)
class CanHold(Test):
    """All of these could be attached to it."""

    of: Selector

    def reads(self) -> i64:
        return Layer.SWITCH_STATS | Reads.OTHERS


@final
@dataclass(frozen=True)
class IsUnblocked(Test):
    """It is attacking, and blockers have been declared with none for it (509.1h)."""

    def reads(self) -> i64:
        return VOLATILE | Reads.STEP


@final
@dataclass(frozen=True)
class Fails(Test):
    """It does not fit."""

    filter: Filter

    def reads(self) -> i64:
        return Layer.CONTROL


@final
@dataclass(frozen=True)
class IsNew(Test):
    """It came into its zone this turn."""


@final
@dataclass(frozen=True)
class HasKeyword(Test):
    """It has a way to be cast with this keyword or, if `paid`, was cast in that way."""

    keyword: str
    paid: bool = False


@final
@dataclass(frozen=True)
class HasDesignation(Test):
    """It is a player who has the designation of this name."""

    name: str


class Trait:
    MORPH: Final = 0
    PHYREXIAN_COST: Final = 1
    ONE_TARGET: Final = 2
    OPENING_ACTION: Final = 3
    TAKES_PLUS_ONE: Final = 4  # nothing says that it can't have such a counter put on it
    TAKES_MINUS_ONE: Final = 5
    COMMANDER: Final = 6
    FORETELL: Final = 7  # it has a special action that exiles it face down
    X_COST: Final = 8
    ADVENTURE: Final = 9  # its card has one
    NO_ABILITIES: Final = 10
    MANA_ABILITY: Final = 11
    ACTIVATED: Final = 12  # it is such an ability
    TRIGGERED: Final = 13
    DOUBLE_FACED: Final = 14
    ACTIVE: Final = 15  # it is a player whose turn it is
    STARTING_ACTION: Final = 16  # an opening action that the starting player may take


@final
@dataclass(frozen=True)
class HasTrait(Test):
    trait: i64

    def reads(self) -> i64:
        turns: i64 = Reads.VOLATILE if self.trait == Trait.ACTIVE else 0
        return Layer.ABILITY | Reads.OTHERS | turns
