"""Replacement effects on how a permanent enters (614.12)."""

from __future__ import annotations

from dataclasses import dataclass
from typing import final

from mypy_extensions import i64

from mtg_env.language.nodes.abilities import Change, Effect
from mtg_env.language.nodes.base import Node
from mtg_env.language.nodes.changes.rules import Replacement
from mtg_env.language.nodes.queries import Amount, Condition, Filter, Selector
from mtg_env.language.terms import Event, Layer, Reads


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
class EntersUntapped(WayToEnter):
    """Against another replacement effect, its controller chooses which has the last word."""


@final
@dataclass(frozen=True)
class CantEnter(WayToEnter):
    """For cards in other zones, which stay where they are."""


@final
@dataclass(frozen=True)
class EntersChoosing(WayToEnter):
    """As it enters, you choose a word other than `but`, as for the instruction `Name`."""

    naming: i64
    but: str = ""
    filter: Filter | None = None  # what a card that is named must fit
    words: tuple[str, ...] = ()  # if any, the only ones to choose from
    or_higher: bool = False  # they are the first numbers, and any higher one can be chosen too


@final
@dataclass(frozen=True)
class EntersAfter(WayToEnter):
    """As it enters, you follow an instruction. If it `remembers`, what that chose is kept."""

    effect: Effect
    remembers: bool = False


@final
@dataclass(frozen=True)
class EntersWithByChoice(WayToEnter):
    """You may have it enter with so many +1/+1 counters, or an opponent of your choice may."""

    count: i64
    otherwise: tuple[Change, ...] = ()  # which apply to it for good
    opponent: bool = False
    word: str = ""  # which is its chosen word if it does


@final
@dataclass(frozen=True)
class ChosenOnEntering(Selector):
    """The players or objects that this `remembers`."""

    noun: str

    def reads(self) -> i64:
        return Layer.CONTROL | Reads.OTHERS


@final
@dataclass(frozen=True)
class ChosenNumber(Amount):
    """The word that was chosen as this entered, which is a numeral."""

    def reads(self) -> i64:
        return Layer.CONTROL


@final
@dataclass(frozen=True)
class WasChosen(Condition):
    """This word was chosen as this entered (614.12c)."""

    word: str

    def reads(self) -> i64:
        return Layer.CONTROL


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
    tapped: bool = False  # if it does
    exceptions: Node | None = None  # its `Exceptions`
    then: Effect | None = None  # a `Reflexive`, for which the original is `THEM`


@final
@dataclass(frozen=True)
class Devour(WayToEnter):
    counters: i64


@final
@dataclass(frozen=True)
class Amplify(WayToEnter):
    counters: i64
    filter: Filter | None = None  # what may be revealed, if not what shares a creature type
