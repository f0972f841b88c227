"""Instructions that cast, copy, redirect and counter spells."""

from __future__ import annotations

from dataclasses import dataclass
from typing import final

from mypy_extensions import i64

from mtg_env.language.nodes.abilities import Card, Effect
from mtg_env.language.nodes.changes.permissions import MayPlay
from mtg_env.language.nodes.queries import Amount, Filter, Selector
from mtg_env.language.terms import Zone


@final
@dataclass(frozen=True)
class Counter(Effect):
    """The spells that are countered go to `zone`: on top of a library by default."""

    what: Selector
    zone: i64 = Zone.GRAVEYARD
    bottom: bool = False


@final
@dataclass(frozen=True)
class Cast(Effect):
    """You cast one of these cards now (608.2g). The spell is `THEM`, and `THIS_WAY` is 1 or 0."""

    what: Selector
    free: bool = True  # without paying its mana cost
    optional: bool = True
    any_number: bool = False  # one after another, in place of one
    keyword: str = ""  # if given, only for its alternative cost with this keyword
    spell: Filter | None = None  # what the face that is cast must fit, whatever the card is
    transformed: bool = False  # with its back face up
    terms: MayPlay | None = None  # other costs, whether a land can be played, and the like
    most: i64 = 0  # with `any_number`, if there is a limit


@final
@dataclass(frozen=True)
class CopyCards(Effect):
    """The copies are `THEM`, and cease to exist unless they are cast (707.12)."""

    what: Selector


@final
@dataclass(frozen=True)
class CopySpell(Effect):
    """Copies a spell or an ability. You may choose new targets for the copy (707.10c)."""

    what: Selector
    count: Amount | None = None  # in place of one
    same_targets: bool = False  # you may not
    nonlegendary: bool = False
    loyalty: Amount | None = None  # the copy's starting loyalty


@final
@dataclass(frozen=True)
class CopyForEach(Effect):
    """You copy a spell for each other of `targets` that it could target (707.10d)."""

    what: Selector
    targets: Filter


@final
@dataclass(frozen=True)
class NewTargets(Effect):
    """You may choose new targets for a spell or ability (115.7d)."""

    what: Selector


@final
@dataclass(frozen=True)
class ChangeTarget(Effect):
    """Changes one target of a spell or ability to `to`, or to another that you choose."""

    what: Selector
    to: Selector | None = None


@final
@dataclass(frozen=True)
class CopyOf(Effect):
    """Creates a copy of a card that is given, as `CopyCards` would."""

    card: Card


@final
@dataclass(frozen=True)
class TakeSpell(Effect):
    """You gain control of a spell, and so of the permanent that it becomes (110.2b)."""

    what: Selector


@final
@dataclass(frozen=True)
class Discover(Effect):
    """701.57. The mana value is worked out once."""

    most: Amount


@final
@dataclass(frozen=True)
class Plotted(Effect):
    """Says that these cards have just become plotted (702.170)."""

    what: Selector

    def sets(self) -> i64:
        return 0
