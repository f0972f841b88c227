"""Nodes for what a card can do while its owner decides on a mulligan (103.5b)."""

from __future__ import annotations

from dataclasses import dataclass
from typing import final

from mypy_extensions import i64

from mtg_env.language.nodes.abilities import Ability
from mtg_env.language.nodes.queries import Test
from mtg_env.language.terms import Uses


@final
@dataclass(frozen=True)
class NewHand(Ability):
    """Whenever you could mulligan with this in hand, you may exile the hand and draw as many."""

    def uses(self) -> i64:
        return Uses.NEW_HANDS


@final
@dataclass(frozen=True)
class GivesNewHand(Test):
    """It has that ability."""

    def reads(self) -> i64:
        return 0
