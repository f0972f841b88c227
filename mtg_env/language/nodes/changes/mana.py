"""Changes to mana and to costs."""

from __future__ import annotations

from dataclasses import dataclass
from typing import final

from mypy_extensions import i64

from mtg_env.language.nodes.abilities import Change
from mtg_env.language.nodes.changes.rules import Rule
from mtg_env.language.terms import Does, Layer


@final
@dataclass(frozen=True)
class CommanderMana(Change):
    """It taps for one mana of any colour in the colour identity of its controller's commander."""

    def layer(self) -> i64:
        return Layer.ABILITY


@final
@dataclass(frozen=True)
class ChosenMana(Change):
    """It taps for one mana of the chosen colour, or of one of `colors`."""

    colors: i64 = 0

    def layer(self) -> i64:
        return Layer.ABILITY


@final
@dataclass(frozen=True)
class ExtraMana(Change):
    """Its mana abilities add one more mana of the same type.

    With `chosen`, those that add the chosen colour do; otherwise those that tap it.
    """

    chosen: bool = False

    def does(self) -> i64:
        return Does.ALTER | Does.READ_SOURCE


@final
@dataclass(frozen=True)
class BonusMana(Change):
    """Tapping it for mana also adds one mana of one of these types, or if 0, the chosen colour."""

    mana: i64 = 0

    def does(self) -> i64:
        return Does.ALTER | Does.READ_SOURCE


@final
@dataclass(frozen=True)
class CostChange(Rule):
    """The spells affected cost this much generic mana more, or if negative, less."""

    generic: i64

    def does(self) -> i64:
        return Does.MAKE_RULES | Does.CHANGE_COSTS
