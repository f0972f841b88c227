"""Replacement effects on how a permanent enters (614.12)."""

from __future__ import annotations

from dataclasses import dataclass
from typing import final

from mypy_extensions import i64

from mtg_env.language.nodes.changes.rules import Replacement
from mtg_env.language.nodes.queries import Amount, Condition, Filter, Selector
from mtg_env.language.terms import Event


@dataclass(frozen=True)
class WayToEnter(Replacement):
    """Changes how a permanent enters the battlefield (614.12)."""

    def replaces(self) -> i64:
        return Event.ENTERS


@final
@dataclass(frozen=True)
class EntersMarked(WayToEnter):
    status: i64


@final
@dataclass(frozen=True)
class EntersAttacking(WayToEnter):
    """It attacks what `like` attacks, or last did (508.4)."""

    like: Selector


@final
@dataclass(frozen=True)
class EntersTapped(WayToEnter):
    unless: Condition | None = None
    unless_revealed: Filter | None = None  # you may reveal such a card from your hand
    unless_life: i64 = 0  # you may pay this much life


@final
@dataclass(frozen=True)
class EntersChoosing(WayToEnter):
    """As it enters, you choose a colour or a creature type."""

    naming: i64
    but: str = ""


@final
@dataclass(frozen=True)
class EntersWith(WayToEnter):
    kind: str
    count: Amount


@final
@dataclass(frozen=True)
class EntersAsCopy(WayToEnter):
    """You may have it enter as a copy of a permanent that fits, with `types` added."""

    filter: Filter
    types: i64 = 0
    counters: Amount | None = None  # +1/+1 counters that it enters with if it does


@final
@dataclass(frozen=True)
class Devour(WayToEnter):
    counters: i64


@final
@dataclass(frozen=True)
class Amplify(WayToEnter):
    counters: i64
    filter: Filter | None = None  # what may be revealed, if not what shares a creature type
