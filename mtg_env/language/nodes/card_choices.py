"""Choices among cards that `Choose` cannot say, and cards that are named by their order."""

from __future__ import annotations

from dataclasses import dataclass
from typing import final

from mypy_extensions import i64

from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.base import Node
from mtg_env.language.nodes.queries import Amount, Condition, Filter, Selector
from mtg_env.language.terms import Uses


@final
@dataclass(frozen=True)
class ChooseInSecret(Effect):
    """Each player chooses up to so many cards in their hand, which nobody else sees (101.4a)."""

    who: Selector
    filter: Filter
    most: i64 = 1


@final
@dataclass(frozen=True)
class BottomCards(Selector):
    """The last of some cards that are named from the top down."""

    of: Selector
    count: Amount


@final
@dataclass(frozen=True)
class UntilTotal(Selector):
    """The first of some cards, through the one that makes their total mana value `least`."""

    of: Selector
    least: Amount


@final
@dataclass(frozen=True)
class TopOfGraveyard(Selector):
    """The top card of those that fit in a player's graveyard, or the bottom one (404.2)."""

    of: Selector
    filter: Filter
    bottom: bool = False

    def ordered(self) -> Node | None:
        return self.filter


@final
@dataclass(frozen=True)
class PutHere(Selector):
    """The permanents that a linked ability of this put onto the battlefield (607.2c)."""


@final
@dataclass(frozen=True)
class LastAttached(Selector):
    """What is attached to some permanents, or was as they left the battlefield."""

    of: Selector

    def uses(self) -> i64:
        return Uses.ATTACHMENTS


@final
@dataclass(frozen=True)
class MillUntil(Effect):
    """A player mills one card at a time, until one that fits or `most` reach their graveyard."""

    who: Selector
    filter: Filter
    most: Amount


@final
@dataclass(frozen=True)
class PutInTurn(Effect):
    """Starting with you, each player may put a card from their hand onto the battlefield.

    They go round again until none does.
    """

    filter: Filter


@final
@dataclass(frozen=True)
class EverExiled(Selector):
    """The cards that a linked ability of this exiled, even those that have left exile."""


@final
@dataclass(frozen=True)
class JoinBlock(Effect):
    """Tokens that have just been created are blocking an attacker, but never blocked (509.4)."""

    what: Selector
    attacker: Selector

    def sets(self) -> i64:
        return 0


@final
@dataclass(frozen=True)
class Clash(Effect):
    """You clash with one of some players, who is then `THEM` (701.30)."""

    among: Selector


@final
@dataclass(frozen=True)
class WonClash(Condition):
    """You won the clash that was the last instruction."""
