"""Exerting, suspecting and becoming blocked, and what a player may do as a creature attacks."""

from __future__ import annotations

from dataclasses import dataclass
from typing import final

from mypy_extensions import i64

from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.changes import Rule
from mtg_env.language.nodes.queries import Selector
from mtg_env.language.terms import Does


@final
@dataclass(frozen=True)
class Exert(Effect):
    """They do not untap during your next untap step (701.43a)."""

    what: Selector

    def sets(self) -> i64:
        return 0


@final
@dataclass(frozen=True)
class AsItAttacks(Rule):
    """Its controller follows `effect` as it is declared as an attacker (508.1g)."""

    effect: Effect

    def does(self) -> i64:
        return Does.MAKE_RULES | Does.LIMIT_COMBAT


@final
@dataclass(frozen=True)
class Suspect(Effect):
    """They become suspected, or if not `on`, are no longer (701.60)."""

    what: Selector
    on: bool = True

    def sets(self) -> i64:
        return 0


@final
@dataclass(frozen=True)
class BecomeBlocked(Effect):
    """These attackers become blocked, with no blocker (509.1h)."""

    what: Selector

    def sets(self) -> i64:
        return 0


@final
@dataclass(frozen=True)
class Banded(Rule):
    """They attack in one band (702.22e). No card has this: it is what the declaration leaves."""

    def does(self) -> i64:
        return Does.MAKE_RULES | Does.LIMIT_COMBAT
