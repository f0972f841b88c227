"""Nodes for the instructions of spells and abilities.

An instruction that chooses, finds, moves or makes objects leaves them as `THEM`, and their
number as `THIS_WAY`, for the instructions after it.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import final

from mypy_extensions import i64

from mtg_env.language.abilities import Card, Change, Effect, Triggered
from mtg_env.language.costs import Cost
from mtg_env.language.queries import Amount, Condition, Filter, Selector


@final
@dataclass(frozen=True)
class Sequence(Effect):
    effects: tuple[Effect, ...]


@final
@dataclass(frozen=True)
class If(Effect):
    condition: Condition
    then: Effect
    otherwise: Effect | None = None


@final
@dataclass(frozen=True)
class May(Effect):
    """Asked only where `possible` holds, since nobody may choose the impossible (608.2d)."""

    who: Selector
    then: Effect
    otherwise: Effect | None = None
    possible: Condition | None = None


@final
@dataclass(frozen=True)
class MayPay(Effect):
    """With only `otherwise`, this is "... unless that player pays"."""

    who: Selector
    cost: Cost
    then: Effect | None = None
    otherwise: Effect | None = None


@final
@dataclass(frozen=True)
class PayAnyEnergy(Effect):
    """You may pay any amount of energy, which becomes `THIS_WAY`."""


@final
@dataclass(frozen=True)
class OneOf(Effect):
    """You choose one as this resolves. Unlike modes, the effects share their targets."""

    effects: tuple[Effect, ...]


@final
@dataclass(frozen=True)
class Choose(Effect):
    """A player chooses from `low` to `high` of some objects, or as many as there are."""

    who: Selector
    among: Selector
    low: i64 = 1
    high: i64 = 1


@final
@dataclass(frozen=True)
class Mention(Effect):
    """Makes some objects `THEM`: "choose target creature"."""

    what: Selector


@final
@dataclass(frozen=True)
class DealDamage(Effect):
    source: Selector
    amount: Amount
    to: Selector


@final
@dataclass(frozen=True)
class Fight(Effect):
    first: Selector
    second: Selector


@final
@dataclass(frozen=True)
class GainLife(Effect):
    who: Selector
    amount: Amount


@final
@dataclass(frozen=True)
class LoseLife(Effect):
    who: Selector
    amount: Amount


@final
@dataclass(frozen=True)
class Draw(Effect):
    who: Selector
    count: Amount


@final
@dataclass(frozen=True)
class Discard(Effect):
    """Each player chooses, in APNAP order, and then all discard."""

    who: Selector
    count: Amount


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


@final
@dataclass(frozen=True)
class Search(Effect):
    """You search your own `zones` for up to `count` cards.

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


@final
@dataclass(frozen=True)
class Shuffle(Effect):
    who: Selector


@final
@dataclass(frozen=True)
class Reveal(Effect):
    """Shows cards to every player or, if `private`, lets you look at them."""

    what: Selector
    private: bool = False


@final
@dataclass(frozen=True)
class Move(Effect):
    """Puts objects into a zone other than the battlefield: on top of a library by default."""

    what: Selector
    zone: i64
    bottom: bool = False


@final
@dataclass(frozen=True)
class PutOntoBattlefield(Effect):
    """Under your control, or if `owners`, under each one's owner's; with one `counter`, if any."""

    what: Selector
    tapped: bool = False
    owners: bool = False
    counter: str = ""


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
    """You sacrifice those of the permanents that you control."""

    what: Selector


@final
@dataclass(frozen=True)
class Counter(Effect):
    what: Selector


@final
@dataclass(frozen=True)
class Tap(Effect):
    what: Selector


@final
@dataclass(frozen=True)
class Untap(Effect):
    what: Selector


@final
@dataclass(frozen=True)
class Attach(Effect):
    what: Selector
    to: Selector


@final
@dataclass(frozen=True)
class AddCounters(Effect):
    """On permanents or players."""

    what: Selector
    kind: str
    count: Amount


@final
@dataclass(frozen=True)
class RemoveCounters(Effect):
    what: Selector
    kind: str
    count: Amount


@final
@dataclass(frozen=True)
class CreateTokens(Effect):
    who: Selector
    token: Card
    count: Amount


@final
@dataclass(frozen=True)
class CreateEmblem(Effect):
    emblem: Card


@final
@dataclass(frozen=True)
class AddMana(Effect):
    """Adds `amount` mana of one type, which pays only for spells that fit `only`, if given."""

    mana: i64
    amount: Amount
    only: Filter | None = None


@final
@dataclass(frozen=True)
class Apply(Effect):
    """Starts a continuous effect. What it affects, if not a filter, becomes `THEM`."""

    what: Selector
    changes: tuple[Change, ...]
    duration: i64


@final
@dataclass(frozen=True)
class Delay(Effect):
    """Sets up a trigger that fires once (603.7), to which `about` is `THEM`."""

    ability: Triggered
    about: Selector
