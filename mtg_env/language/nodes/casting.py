"""Queries about how cards are cast, and about where they can be cast from."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final, final

from mypy_extensions import i64

from mtg_env.language.nodes.abilities import Ability, Triggered
from mtg_env.language.nodes.queries import (
    Among,
    Amount,
    Condition,
    Either,
    Exists,
    Filter,
    Reference,
    Role,
    Selector,
    Test,
)
from mtg_env.language.terms import Event, Uses, Zone


@final
@dataclass(frozen=True)
class IsOnTop(Test):
    """It is the top card of a library."""


@final
@dataclass(frozen=True)
class IsSuspended(Test):
    """702.62b"""


@final
@dataclass(frozen=True)
class WasDiscarded(Test):
    """It came to where it is by being discarded this turn."""

    def tracks(self) -> i64:
        return Event.IS_DISCARDED


@final
@dataclass(frozen=True)
class IsNextSpell(Test):
    """Of the spells that fit, it is the first to be cast since this effect began."""

    filter: Filter

    def tracks(self) -> i64:
        return Event.IS_CAST


@final
@dataclass(frozen=True)
class Promised(Selector):
    """The opponent who was chosen as this permanent was cast (702.174a)."""


@final
@dataclass(frozen=True)
class WasPaidWith(Condition):
    """Of two optional costs with one keyword, the one with this mana was paid (702.33f)."""

    keyword: str
    mana: str


# As the condition of an alternative cost.
FROM_HAND_ONLY: Final = Exists(
    Among(Reference(Role.THIS), Filter(tests=(Either((Filter(zone=Zone.HAND),)),)))
)

# The keywords of costs that have none in the rules.
INSTEAD: Final = "instead of its mana cost"
GIVEN: Final = "a given cost"  # by another object
WITH_FLASH: Final = "as though it had flash"
FROM_EXILE: Final = "from exile"


@final
@dataclass(frozen=True)
class Encoded(Selector):
    """A card with this name that is encoded on this creature (702.99b)."""

    name: str


@final
@dataclass(frozen=True)
class HasEmblem(Condition):
    """You have an emblem with this name."""

    name: str


class Kinds:
    """Masks of the kinds of ability on the stack."""

    ACTIVATED: Final = 1
    TRIGGERED: Final = 2


@final
@dataclass(frozen=True)
class IsAbility(Test):
    """It is one of these kinds of ability, from a source that fits."""

    kinds: i64 = Kinds.ACTIVATED | Kinds.TRIGGERED
    source: Filter | None = None


@final
@dataclass(frozen=True)
class IsMiracle(Condition):
    """The ability is resolving that triggered as this card was revealed on being drawn."""

    def uses(self) -> i64:
        return Uses.SINGLE_DRAWS

    def tracks(self) -> i64:
        return Event.DRAWS


@final
@dataclass(frozen=True)
class IsFirstSpell(Condition):
    """You have cast no spell in this game."""

    def uses(self) -> i64:
        return Uses.FIRST_SPELLS


@final
@dataclass(frozen=True)
class Compleated(Ability):
    """It enters with two loyalty less for each Phyrexian symbol paid with life (702.150)."""


@final
@dataclass(frozen=True)
class AsYouCast(Condition):
    """It held as this spell, or the one that this permanent was, became cast."""

    condition: Condition

    def uses(self) -> i64:
        return Uses.NOTED_AS_CAST


@final
@dataclass(frozen=True)
class WasAttacked(Condition):
    """A creature was declared as attacking you in this combat, or with `anyone`, at all."""

    anyone: bool = False

    def tracks(self) -> i64:
        return Event.ATTACKS


@final
@dataclass(frozen=True)
class IsSorceryTime(Condition):
    """You could cast a sorcery, as far as timing goes."""


@final
@dataclass(frozen=True)
class CommanderCasts(Amount):
    """How many times you have cast a commander from the command zone."""


@final
@dataclass(frozen=True)
class SourceOf(Selector):
    """The objects that some abilities came from (113.7)."""

    of: Selector


@final
@dataclass(frozen=True)
class WhenPlotted(Ability):
    """`ability` triggers on the instruction `Plotted`, wherever the card was before."""

    ability: Triggered


@final
@dataclass(frozen=True)
class TurnsTaken(Amount):
    """How many turns you have begun in this game."""
