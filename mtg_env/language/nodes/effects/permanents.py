"""Instructions that make permanents, or change their status."""

from __future__ import annotations

from dataclasses import dataclass
from typing import final

from mypy_extensions import i64

from mtg_env.language.nodes.abilities import Card, Effect
from mtg_env.language.nodes.copies import Exceptions
from mtg_env.language.nodes.queries import Amount, Selector


@final
@dataclass(frozen=True)
class Tap(Effect):
    what: Selector

    def sets(self) -> i64:
        return 0


@final
@dataclass(frozen=True)
class Untap(Effect):
    what: Selector

    def sets(self) -> i64:
        return 0


@final
@dataclass(frozen=True)
class Attach(Effect):
    what: Selector
    to: Selector

    def sets(self) -> i64:
        return 0


@final
@dataclass(frozen=True)
class CreateTokens(Effect):
    """The same players create the `others` with them, tapped and attacking if these are."""

    who: Selector
    token: Card
    count: Amount
    size: Amount | None = None  # its power and toughness, for an X/X
    tapped: bool = False
    against: Selector | None = None  # each attacks one of these that can be attacked (508.4)
    attached_to: Selector | None = None  # so many for each of these
    only_power: bool = False  # its toughness is the token's own, whatever `size` is
    counters: Amount | None = None  # +1/+1 counters that each enters with
    others: tuple[CreateTokens, ...] = ()
    one_each: bool = False  # so many for each player in `against`, attacking what is theirs


@final
@dataclass(frozen=True)
class CreateEmblem(Effect):
    emblem: Card
    linked: bool = False  # what this exiles is its `Role.EXILED` too


@final
@dataclass(frozen=True)
class Mark(Effect):
    """Gives permanents a `Status` that only other abilities read, or takes it away."""

    what: Selector
    status: i64
    on: bool = True

    def sets(self) -> i64:
        return 0


@final
@dataclass(frozen=True)
class Pair(Effect):
    """Two unpaired creatures that you control become each other's `Role.PARTNER` (702.95)."""

    first: Selector
    second: Selector

    def sets(self) -> i64:
        return 0


@final
@dataclass(frozen=True)
class PhaseOut(Effect):
    """Until this leaves the battlefield (702.26). If `tapped`, they phase in tapped."""

    what: Selector
    tapped: bool = False
    briefly: bool = False  # in place of that, until their controller's next untap step

    def sets(self) -> i64:
        return 0


@final
@dataclass(frozen=True)
class RemoveDamage(Effect):
    what: Selector

    def sets(self) -> i64:
        return 0


@final
@dataclass(frozen=True)
class CreateCopies(Effect):
    """You create a token that is a copy of each, with `types` added."""

    of: Selector
    types: i64 = 0
    subtypes: tuple[str, ...] = ()  # added too
    colors: i64 = 0  # if any, it has these in place of its colours, and has no mana cost
    size: i64 = 0  # if any, its power and toughness
    count: Amount | None = None  # of each, if not one
    who: Selector | None = None  # in your place
    tapped: bool = False
    against: Selector | None = None  # as for `CreateTokens`
    exceptions: Exceptions | None = None
    one_each: bool = False


@final
@dataclass(frozen=True)
class RemoveFromCombat(Effect):
    """506.4"""

    what: Selector

    def sets(self) -> i64:
        return 0


@final
@dataclass(frozen=True)
class Unattach(Effect):
    what: Selector
