"""Instructions that look at cards, or move them between zones."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final, final

from mypy_extensions import i64

from mtg_env.language.nodes.abilities import Change, Effect
from mtg_env.language.nodes.changes.entering import EntersWith
from mtg_env.language.nodes.queries import Amount, Filter, Reference, Role, Selector
from mtg_env.language.terms import Sets

_THEM: Final = Reference(Role.THEM)


@final
@dataclass(frozen=True)
class Discard(Effect):
    """Each player chooses, in APNAP order, and then all discard."""

    who: Selector
    count: Amount
    random: bool = False  # in place of choosing


@final
@dataclass(frozen=True)
class Edict(Effect):
    """Each player chooses permanents of theirs, in APNAP order, and then all are sacrificed."""

    who: Selector
    filter: Filter
    count: Amount


@final
@dataclass(frozen=True)
class Scry(Effect):
    count: Amount

    def sets(self) -> i64:
        return 0


@final
@dataclass(frozen=True)
class Search(Effect):
    """You search your own `zones`, or those of the player `of`, for up to `count` cards.

    If `optional`, you choose whether and where to search. `then` is done with what you found,
    and a library that was searched is shuffled afterwards if `shuffle`.
    """

    filter: Filter
    zones: i64
    then: Effect
    count: i64 = 1
    reveal: bool = False
    optional: bool = False
    shuffle: bool = True
    of: Selector | None = None
    amount: Amount | None = None  # in place of `count`
    different_names: bool = False
    also: tuple[Filter, ...] = ()  # one more card is sought for each of these
    fewer: bool = False  # fewer may be found, even where any card will do
    every: bool = False  # all that fit in a graveyard are found
    somewhere: bool = False  # with `optional`, you choose only where


@final
@dataclass(frozen=True)
class Shuffle(Effect):
    who: Selector

    def sets(self) -> i64:
        return 0


@final
@dataclass(frozen=True)
class OrderGraveyard(Effect):
    """You put the cards in your graveyard in any order."""

    def sets(self) -> i64:
        return 0


@final
@dataclass(frozen=True)
class Reveal(Effect):
    """Shows cards to every player or, if `private`, lets you look at them."""

    what: Selector
    private: bool = False

    def sets(self) -> i64:
        return Sets.THIS_WAY | (0 if self.what == _THEM else Sets.THEM)


@final
@dataclass(frozen=True)
class Move(Effect):
    """Puts objects into a zone other than the battlefield: on top of a library by default."""

    what: Selector
    zone: i64
    bottom: bool = False
    depth: i64 = 0  # under this many cards of the library
    random: bool = False  # in a random order, which their owner otherwise chooses
    face_down: bool = False  # into exile, known to you only if you had seen them
    linked: bool = False  # into exile, where they are this object's `Role.EXILED`
    until_leaves: bool = False  # into exile until this leaves the battlefield (610.3)
    status: i64 = 0  # into exile, where they are plotted or foretold
    haunting: Selector | None = None  # into exile, where that is their `Role.ATTACHED`
    entering: tuple[EntersWith, ...] = ()  # into exile, with these counters on them
    you_order: bool = False  # in a library, whoever owns them


@final
@dataclass(frozen=True)
class PutOntoBattlefield(Effect):
    """Under your control, or if `owners`, under each one's owner's; with any `counter`."""

    what: Selector
    tapped: bool = False
    owners: bool = False
    counter: str = ""
    attached_to: Selector | None = None  # for Auras, which stay where they are if they cannot be
    transformed: bool = False
    attacking: Selector | None = None  # they attack what this attacks, or last did (508.4)
    counters: i64 = 1
    against: Selector | None = None  # each attacks one of these that can be attacked (508.4)
    controller: Selector | None = None  # in your place
    entering: tuple[EntersWith, ...] = ()  # more counters
    changes: tuple[Change, ...] = ()  # which apply for good, from the moment they enter (611.2e)
    linked: bool = False  # they are what this has `PutHere`


@final
@dataclass(frozen=True)
class Distribute(Effect):
    """Puts the objects that fit onto the battlefield and the rest into `zone`, as one event."""

    what: Selector
    filter: Filter
    zone: i64


@final
@dataclass(frozen=True)
class Destroy(Effect):
    what: Selector
    regenerable: bool = True


@final
@dataclass(frozen=True)
class Sacrifice(Effect):
    """You sacrifice those of the permanents that you control, or with `anyones`, all are."""

    what: Selector
    anyones: bool = False


@final
@dataclass(frozen=True)
class DiscardThese(Effect):
    """Their owners discard these cards."""

    what: Selector
