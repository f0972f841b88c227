"""Instructions that hold others, or that choose what later ones refer to."""

from __future__ import annotations

from dataclasses import dataclass
from typing import final

from mypy_extensions import i64

from mtg_env.language.nodes.abilities import Effect, PaidWith, Triggered
from mtg_env.language.nodes.costs import Cost
from mtg_env.language.nodes.queries import Amount, Condition, Filter, Selector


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
    """With only `otherwise`, this is "... unless that player pays".

    The payer chooses any {X} in the cost, which becomes `X`.
    """

    who: Selector
    cost: Cost
    then: Effect | None = None
    otherwise: Effect | None = None
    generic: Amount | None = None  # this much more mana
    energy: Amount | None = None  # this much more energy
    paid_with: PaidWith | None = None  # what can help to pay its mana
    mandatory: bool = False  # only the making of mana can be declined (118.3c)


@final
@dataclass(frozen=True)
class OneOf(Effect):
    """You choose one as this resolves. Unlike modes, the effects share their targets."""

    effects: tuple[Effect, ...]
    who: Selector | None = None  # who chooses in your place


@final
@dataclass(frozen=True)
class OptIn(Effect):
    """Does nothing. It is what a player agrees to, before several act (101.4)."""

    def sets(self) -> i64:
        return 0


@final
@dataclass(frozen=True)
class ForEach(Effect):
    """`effect` is followed for each in turn, as `THEM`. Players come in APNAP order."""

    over: Selector
    effect: Effect


@final
@dataclass(frozen=True)
class Process(Effect):
    """`effect` is followed once or `times` times, and once more whenever it ends with `Again`.

    What it keeps in piles is forgotten each time, unless it `gathers` them.
    """

    effect: Effect
    times: Amount | None = None
    gathers: bool = False


@final
@dataclass(frozen=True)
class Again(Effect):
    """Repeats the `Process` that it ends. With `once`, it does nothing in that repetition."""

    once: bool = False

    def sets(self) -> i64:
        return 0


@final
@dataclass(frozen=True)
class Choose(Effect):
    """A player chooses from `low` to `high` of some objects, or as many as there are."""

    who: Selector
    among: Selector
    low: i64 = 1
    high: i64 = 1
    exactly: Amount | None = None  # in place of `low` and `high`


@final
@dataclass(frozen=True)
class ChooseAtRandom(Effect):
    among: Selector
    count: i64 = 1


@final
@dataclass(frozen=True)
class Mention(Effect):
    """Makes some objects `THEM`: "choose target creature"."""

    what: Selector


@final
@dataclass(frozen=True)
class Delay(Effect):
    """Sets up a trigger that fires once (603.7), to which `about` is `THEM`."""

    ability: Triggered
    about: Selector
    each: bool = False  # a trigger of its own for each of them
    repeats: bool = False  # it triggers every time this turn, in place of once

    def sets(self) -> i64:
        return 0


@final
@dataclass(frozen=True)
class Reflexive(Effect):
    """Its ability, which waits for no event, triggers now (603.12). To it, `about` is `THEM`."""

    ability: Triggered
    about: Selector

    def sets(self) -> i64:
        return 0


@final
@dataclass(frozen=True)
class As(Effect):
    """Each player named, in APNAP order, follows `effect` as its "you"."""

    who: Selector
    effect: Effect


@final
@dataclass(frozen=True)
class Keep(Effect):
    """Adds objects to a numbered pile, which `Pile` names for the rest of the resolution."""

    what: Selector
    pile: i64
    anew: bool = False  # in place of what the pile held

    def sets(self) -> i64:
        return 0


@final
@dataclass(frozen=True)
class Name(Effect):
    """You choose a word other than `but`. A card's name must be of one that fits `filter`."""

    naming: i64
    but: str = ""
    filter: Filter | None = None
    words: tuple[str, ...] = ()  # the card types to choose from

    def sets(self) -> i64:
        return 0
