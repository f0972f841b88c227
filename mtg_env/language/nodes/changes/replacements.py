"""Replacement and prevention effects on other events (614, 615)."""

from __future__ import annotations

from dataclasses import dataclass
from typing import final

from mypy_extensions import i64

from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.changes.rules import Replacement
from mtg_env.language.nodes.queries import Condition, Filter, Selector
from mtg_env.language.terms import Event, Uses, Zone


@final
@dataclass(frozen=True)
class Instead(Replacement):
    """Where `possible` holds, `effect` is followed in place of an event.

    To the effect, `IT` is what the event would have happened to, and `THAT_MUCH` its amount.
    `possible` can use `IT` too.
    """

    event: i64
    effect: Effect
    optional: bool = False  # for the affected player
    possible: Condition | None = None
    by_effect: bool = False  # not where a state-based action destroys it
    once: bool = False  # only the next time
    whole: bool = False  # in place of a whole instruction to draw, before any one draw (121.2a)

    def replaces(self) -> i64:
        return self.event


@final
@dataclass(frozen=True)
class ExileInstead(Replacement):
    """`event` is `Event.GOES_TO_GRAVEYARD`, or `Event.LEAVES` for any move off the battlefield."""

    event: i64

    def replaces(self) -> i64:
        return self.event


@final
@dataclass(frozen=True)
class Diverted(Replacement):
    """It goes to `zone` in place of a graveyard, and `then` is followed.

    To that, `IT` is the object as it was, and `THEM` the card that it has become.
    """

    zone: i64
    then: Effect | None = None
    bottom: bool = False  # of a library
    revealed: bool = False
    counter: str = ""  # in exile, it has `counters` of these
    counters: i64 = 1
    linked: bool = False  # in exile, it is this object's `Role.EXILED`

    def replaces(self) -> i64:
        return Event.GOES_TO_GRAVEYARD

    def fault(self) -> str:
        is_played = self.zone in (Zone.EXILE, Zone.LIBRARY, Zone.HAND)
        return "" if is_played else "a card is diverted to a zone that it cannot go to"


@final
@dataclass(frozen=True)
class KeptOut(Replacement):
    """It goes to `zone` in place of entering, unless its controller spends what fits `price`.

    That is `count` cards that they may discard, or permanents that they sacrifice if they can.
    """

    zone: i64
    price: Filter | None = None
    count: i64 = 1
    uncast: bool = False  # only if it wasn't cast

    def replaces(self) -> i64:
        return Event.ENTERS

    def uses(self) -> i64:
        return Uses.KEEPS_OUT


@final
@dataclass(frozen=True)
class Regenerate(Replacement):
    """A shield that is used up once (701.19)."""

    def replaces(self) -> i64:
        return Event.IS_DESTROYED


@final
@dataclass(frozen=True)
class PreventDamage(Replacement):
    """Prevents the next `shield` damage to what it affects, or all of it if `shield` is 0."""

    shield: i64 = 0
    combat: bool = False
    source: Selector | None = None
    removes: str = ""  # as many counters of this kind are removed from it
    once: bool = False  # all of it, but only the next time
    gains_life: bool = False  # you gain as much life as it prevents
    removes_one: str = ""  # one counter of this kind is, for all that it would be dealt at once

    def replaces(self) -> i64:
        return Event.IS_DEALT_DAMAGE


@final
@dataclass(frozen=True)
class Redirect(Replacement):
    """The next time that `source` would damage it, `to` is dealt that damage instead."""

    source: Selector
    to: Selector

    def replaces(self) -> i64:
        return Event.IS_DEALT_DAMAGE


@final
@dataclass(frozen=True)
class MultiplyDamage(Replacement):
    factor: i64

    def replaces(self) -> i64:
        return Event.IS_DEALT_DAMAGE


@final
@dataclass(frozen=True)
class ChangeCounters(Replacement):
    """Counters of a kind (empty for any) that would be put on it: `factor` times, `plus` more.

    A factor of 0 means that they cannot be put on it.
    `by_effect` leaves alone those put on as a cost or as the result of combat damage.
    """

    kind: str = ""
    factor: i64 = 1
    plus: i64 = 0
    by_effect: bool = False
    put_by: Selector | None = None  # only those that one of these players would put on
    halved: bool = False  # rounded down
    keyword: str = ""  # only those that a triggered ability of this keyword would put on

    def replaces(self) -> i64:
        return Event.GETS_COUNTERS


@final
@dataclass(frozen=True)
class MultiplyTokens(Replacement):
    """Affects the player who would create them."""

    factor: i64

    def replaces(self) -> i64:
        return Event.CREATES_TOKENS
