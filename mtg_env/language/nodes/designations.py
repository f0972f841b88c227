"""Nodes for the designations that static abilities give, and for their levels."""

from __future__ import annotations

from dataclasses import dataclass
from typing import final

from mypy_extensions import i64

from mtg_env.language.nodes.abilities import Card, Effect
from mtg_env.language.nodes.changes.rules import Rule
from mtg_env.language.nodes.queries import Amount, Condition, Selector
from mtg_env.language.terms import Layer, Reads, Uses


@final
@dataclass(frozen=True)
class Confers(Rule):
    """A player who lacks the designation gains it, when the `Special` rule beside this says."""

    designation: Card


@final
@dataclass(frozen=True)
class LevelOf(Amount):
    """Of the designation with this name, or 0 for a player who lacks it."""

    name: str
    of: Selector

    def reads(self) -> i64:
        return Layer.CONTROL | Reads.OTHERS | Reads.VOLATILE


@final
@dataclass(frozen=True)
class CompletedDungeon(Condition):
    """You have (309.7)."""

    def reads(self) -> i64:
        return Layer.CONTROL | Reads.OTHERS | Reads.VOLATILE

    def uses(self) -> i64:
        return Uses.DUNGEONS


@final
@dataclass(frozen=True)
class ExileUntilDesignated(Effect):
    """The cards come back when an opponent of yours next gains the designation with this name."""

    what: Selector
    name: str
