"""Instructions that turn a permanent over, or change which of its text it has."""

from __future__ import annotations

from dataclasses import dataclass
from typing import final

from mypy_extensions import i64

from mtg_env.language.nodes.abilities import Card, Effect
from mtg_env.language.nodes.queries import Selector
from mtg_env.language.terms import Event, Uses


@final
@dataclass(frozen=True)
class TurnFaceUp(Effect):
    what: Selector


@final
@dataclass(frozen=True)
class TurnUpInExile(Effect):
    what: Selector

    def sets(self) -> i64:
        return 0


@final
@dataclass(frozen=True)
class TurnFaceDown(Effect):
    what: Selector


@final
@dataclass(frozen=True)
class Transform(Effect):
    what: Selector

    def sets(self) -> i64:
        return 0


@final
@dataclass(frozen=True)
class Flip(Effect):
    """710"""

    what: Selector

    def sets(self) -> i64:
        return 0


@final
@dataclass(frozen=True)
class Manifest(Effect):
    """You put cards onto the battlefield face down, one at a time (701.40). They are `THEM`."""

    what: Selector
    cloak: bool = False  # 701.58
    bare: bool = False  # it is only put there face down, under its owner's control (708.2a)
    shuffled: bool = False  # nobody else can tell which card is which

    def uses(self) -> i64:
        return Uses.PERMANENT_ACTIONS


@final
@dataclass(frozen=True)
class Meld(Effect):
    """If they are the two cards that `pair` names, you put them onto the battlefield as `into`."""

    what: Selector
    pair: tuple[str, ...]
    into: Card

    def fault(self) -> str:
        return "" if self.into.types else f"the card {self.into.name} is not given"


@final
@dataclass(frozen=True)
class Merge(Effect):
    """This creature spell merges with a creature, over it or under it (730.2)."""

    onto: Selector
    over: bool

    def sets(self) -> i64:
        return 0

    def uses(self) -> i64:
        return Uses.FACES


@final
@dataclass(frozen=True)
class GainLevel(Effect):
    """A Class's level becomes 2 or 3 (716.2a)."""

    what: Selector
    level: i64

    def sets(self) -> i64:
        return 0

    def fault(self) -> str:
        return "" if self.level in (2, 3) else "a Class can become only level 2 or 3"


@final
@dataclass(frozen=True)
class Harness(Effect):
    """701.64a"""

    what: Selector

    def sets(self) -> i64:
        return 0


@final
@dataclass(frozen=True)
class Solve(Effect):
    """719.3b"""

    what: Selector

    def sets(self) -> i64:
        return 0


@final
@dataclass(frozen=True)
class SetDoor(Effect):
    """Unlocks or locks a Room's door (709.5f-g). `door` is the `Status` of its being unlocked."""

    what: Selector
    door: i64
    locked: bool = False

    def sets(self) -> i64:
        return 0


@final
@dataclass(frozen=True)
class ChooseDoor(Effect):
    """You unlock a locked door of one of these Rooms or, if you `may_lock`, lock another."""

    among: Selector
    may_lock: bool = False

    def sets(self) -> i64:
        return 0


@final
@dataclass(frozen=True)
class SetDaytime(Effect):
    """It becomes day or night (731.1)."""

    night: bool

    def sets(self) -> i64:
        return 0

    def tracks(self) -> i64:
        return Event.IS_CAST
