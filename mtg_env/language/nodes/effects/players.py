"""Instructions about players and their turns."""

from __future__ import annotations

from dataclasses import dataclass
from typing import final

from mypy_extensions import i64

from mtg_env.language.nodes.abilities import Card, Effect
from mtg_env.language.nodes.queries import Amount, Selector
from mtg_env.language.terms import Sets


@final
@dataclass(frozen=True)
class GainLife(Effect):
    who: Selector
    amount: Amount

    def sets(self) -> i64:
        return 0


@final
@dataclass(frozen=True)
class LoseLife(Effect):
    who: Selector
    amount: Amount

    def sets(self) -> i64:
        return Sets.THIS_WAY


@final
@dataclass(frozen=True)
class Draw(Effect):
    who: Selector
    count: Amount

    def sets(self) -> i64:
        return Sets.THIS_WAY


@final
@dataclass(frozen=True)
class Designate(Effect):
    """Each player gains a designation, by default the one that has this ability, or its next level.

    It is a card of `Type.DESIGNATION`, whose abilities work as an emblem's do.
    """

    who: Selector
    designation: Card | None = None

    def sets(self) -> i64:
        return 0


@final
@dataclass(frozen=True)
class Venture(Effect):
    """You go on to a next room of the dungeon that you are in, or else enter this one (701.49)."""

    dungeon: Card

    def sets(self) -> i64:
        return 0


@final
@dataclass(frozen=True)
class ExchangeLife(Effect):
    """Between the two players named."""

    who: Selector


@final
@dataclass(frozen=True)
class FlipCoins(Effect):
    """Each player flips one. Those who get tails become `THEM`."""

    who: Selector


@final
@dataclass(frozen=True)
class LoseGame(Effect):
    who: Selector


@final
@dataclass(frozen=True)
class SkipTurn(Effect):
    who: Selector
    combat: bool = False  # only their next combat phase


@final
@dataclass(frozen=True)
class ExtraCombat(Effect):
    """After this phase. With `main`, only after a main phase, and another follows it."""

    main: bool = False


@final
@dataclass(frozen=True)
class Restart(Effect):
    """Restarts the game (727). The `kept` cards stay in exile, then enter under your control."""

    kept: Selector
