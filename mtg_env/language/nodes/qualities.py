"""The less common things that a description can ask of an object or a player."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final, final

from mypy_extensions import i64

from mtg_env.language.nodes.base import Node
from mtg_env.language.nodes.measures import facet_reads
from mtg_env.language.nodes.queries import STEADY, Amount, Condition, Selector, Test
from mtg_env.language.terms import Layer, Reads, Uses


@final
@dataclass(frozen=True)
class Tested(Selector):
    """The object or player that the innermost `Where` or `Extreme` is being tried on."""

    def reads(self) -> i64:
        return STEADY


@final
@dataclass(frozen=True)
class Nth(Selector):
    """The one in a place among these, counted from 1, if there are so many."""

    of: Selector
    place: i64

    def reads(self) -> i64:
        return STEADY


@final
@dataclass(frozen=True)
class Formerly(Selector):
    """What these cards were in their last zone. Those of a melded permanent were one object."""

    of: Selector


@final
@dataclass(frozen=True)
class Where(Test):
    """The condition holds with it as `Tested`."""

    condition: Condition

    def reads(self) -> i64:
        return STEADY


@final
@dataclass(frozen=True)
class Shares(Test):
    """It has a value of a `Facet` in common with one of these."""

    facet: i64
    of: Selector

    def reads(self) -> i64:
        return facet_reads(self.facet)


@final
@dataclass(frozen=True)
class Bears(Test):
    """It is equipped, enchanted or modified (700.9), by a mask of `AS_IT_LEFT`: any of those."""

    what: i64

    def reads(self) -> i64:
        return Layer.TYPE | Reads.OTHERS | Reads.VOLATILE

    def uses(self) -> i64:
        return Uses.ATTACHMENTS


@final
@dataclass(frozen=True)
class IsAttacking(Test):
    """It is attacking one of these."""

    of: Selector

    def reads(self) -> i64:
        return STEADY | Reads.VOLATILE


@final
@dataclass(frozen=True)
class HasAbility(Test):
    """It has a keyword ability with this word in its name, as "swampcycling" has "cycling"."""

    keyword: str

    def reads(self) -> i64:
        return Layer.ABILITY


@final
@dataclass(frozen=True)
class HasManaCost(Test):
    cost: str

    def reads(self) -> i64:
        return Layer.CONTROL


@final
@dataclass(frozen=True)
class HasLeft(Test):
    """It is no longer in its zone, so that this is its last known information."""

    def reads(self) -> i64:
        return STEADY | Reads.VOLATILE


class Together:
    """What a `GroupLimit` asks of the values of its facet."""

    DIFFERENT: Final = 0  # no two of the objects have one in common
    ALIKE: Final = 1  # all have one in common
    TOTAL: Final = 2
    ONE_FOR_EACH: Final = 3  # each of the objects can stand for a different value of its own


@final
@dataclass(frozen=True)
class GroupLimit(Node):
    """What several objects must be together. `least` and `most` are for a total."""

    how: i64
    facet: i64
    least: Amount | None = None
    most: Amount | None = None

    def reads(self) -> i64:
        return facet_reads(self.facet)


@final
@dataclass(frozen=True)
class Jointly(Test):
    """Any one object passes. What chooses several that fit keeps them within the limit."""

    limit: GroupLimit

    def reads(self) -> i64:
        return STEADY
