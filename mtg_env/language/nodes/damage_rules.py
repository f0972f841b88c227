"""Rules that change damage as it is dealt, or its results (120.4, 614, 615)."""

from __future__ import annotations

from dataclasses import dataclass
from typing import final

from mypy_extensions import i64

from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.base import Node
from mtg_env.language.nodes.changes.rules import Replacement, Rule
from mtg_env.language.nodes.queries import Amount, Selector
from mtg_env.language.terms import Event


@final
@dataclass(frozen=True)
class Harm(Node):
    """Which damage a rule is for, of that to what it affects. What is left out does not matter."""

    source: Selector | None = None
    to: Selector | None = None
    combat: bool = False
    noncombat: bool = False
    least: i64 = 0
    most: i64 = 0
    shield: Amount | None = None  # only the next so much, which all that it affects share
    once: bool = False  # only the next time

    def reads(self) -> i64:
        return 0


@dataclass(frozen=True)
class DamageRule(Replacement):
    harm: Harm

    def replaces(self) -> i64:
        return Event.IS_DEALT_DAMAGE


@final
@dataclass(frozen=True)
class AdjustDamage(DamageRule):
    """It is `factor` times as much, `plus` more. With `raises`, only if that makes it more."""

    factor: i64 = 1
    plus: Amount | None = None
    raises: bool = False


@final
@dataclass(frozen=True)
class Prevent(DamageRule):
    """Prevents all of it, `amount` of it, or all `but` some, and `then` is followed.

    To that, `IT` is the recipient, `THAT` the source and `THAT_MUCH` what was prevented. With no
    source in `harm`, it is followed once for all sources together.
    """

    amount: Amount | None = None
    but: i64 = 0
    then: Effect | None = None
    regardless: bool = False  # `then` also counts damage that can't be prevented (615.12)


@final
@dataclass(frozen=True)
class RedirectDamage(DamageRule):
    """It is dealt to `to` instead (614.9). There `THAT` is the source."""

    to: Selector


@final
@dataclass(frozen=True)
class InsteadOfDamage(DamageRule):
    """None is dealt, and `effect` is followed, as after a prevention."""

    effect: Effect


@final
@dataclass(frozen=True)
class CantPrevent(DamageRule):
    """615.12"""


@final
@dataclass(frozen=True)
class Toxic(Rule):
    """Its combat damage to a player also gives them so many poison counters."""

    count: i64


@final
@dataclass(frozen=True)
class LifeFloor(Replacement):
    """Damage takes the player's life no lower than this."""

    life: i64

    def replaces(self) -> i64:
        return Event.LOSES_LIFE


@final
@dataclass(frozen=True)
class MultiplyLifeLoss(Replacement):
    factor: i64

    def replaces(self) -> i64:
        return Event.LOSES_LIFE
