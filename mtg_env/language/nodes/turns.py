"""What is remembered of this turn and earlier ones, and what waits for a later one."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final, final

from mypy_extensions import i64

from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.changes.rules import Rule
from mtg_env.language.nodes.queries import Condition, Selector
from mtg_env.language.terms import Layer, Reads, Uses

DRAWN: Final = 1  # in `State.used`, of a card that was drawn


@final
@dataclass(frozen=True)
class Awaits(Rule):
    """Made in play, for `ExtraTurn.during`. Its shield is that turn's place in `extra_turns`."""

    effect: Effect


@final
@dataclass(frozen=True)
class CastInEarlierTurn(Condition):
    """You cast a spell with this object's name in an earlier turn of the game."""

    def reads(self) -> i64:
        return Layer.CONTROL | Reads.OTHERS | Reads.VOLATILE

    def uses(self) -> i64:
        return Uses.PAST_CASTS


@final
@dataclass(frozen=True)
class DrawnThisTurn(Selector):
    """The cards that were, and are still in a hand."""

    def reads(self) -> i64:
        return Reads.OTHERS | Reads.VOLATILE

    def uses(self) -> i64:
        return Uses.SINGLE_DRAWS  # for which each draw is followed by itself
