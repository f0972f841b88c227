"""What was spent to cast a spell, and what a cost or a crafted permanent reads."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final, final

from mypy_extensions import i64

from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.queries import Amount, Condition, Selector
from mtg_env.language.terms import Layer, Reads, Uses

MOST_COUNTED: Final = 7
CONVOKED: Final = 1000  # the pile, among the choices for a spell, of the creatures that convoked it
CRAFTED: Final = 1001  # likewise, of the cards that a permanent was crafted with


def spent_bit(mana: i64, count: i64) -> i64:
    """In `StackChoices.mana_spent`: at least this much mana of one type."""
    return mana if count == 1 else mana << 8 + 6 * (count - 2)


@final
@dataclass(frozen=True)
class SpentAtLeast(Condition):
    """So much mana of one type was spent to cast this."""

    mana: i64
    count: i64

    def reads(self) -> i64:
        return Layer.CONTROL | Reads.OTHERS

    def tracks_mana(self) -> i64:
        mask: i64 = 0
        for count in range(1, min(self.count, i64(MOST_COUNTED)) + 1):
            mask |= spent_bit(self.mana, count)
        return mask

    def fault(self) -> str:
        return "" if 0 < self.count <= MOST_COUNTED else "so much mana of a type is not counted"


@final
@dataclass(frozen=True)
class ColorsSpentOn(Amount):
    """How many colours of mana were spent on a spell that was cast while this was in play."""

    of: Selector

    def uses(self) -> i64:
        return Uses.COLORS_OF_OTHERS


@final
@dataclass(frozen=True)
class ManaValueOfTargets(Amount):
    """The total over this spell's targets, for its cost."""


@final
@dataclass(frozen=True)
class Craft(Effect):
    """These permanents were crafted with what this ability's cost exiled (702.167c)."""

    what: Selector

    def sets(self) -> i64:
        return 0


@final
@dataclass(frozen=True)
class Materials(Selector):
    """The cards in exile that were used to craft this."""


@final
@dataclass(frozen=True)
class Convokers(Selector):
    """The creatures that convoked this (702.51c), as they last were."""
