"""Nodes for cards and their abilities."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import final

from mypy_extensions import i64

from mtg_env.language.nodes.base import HASHED_AS, Node
from mtg_env.language.nodes.costs import Cost, ManaCost, Spend
from mtg_env.language.nodes.queries import Amount, Condition, Filter, Selector, Target
from mtg_env.language.terms import Zone


@dataclass(frozen=True)
class Effect(Node):
    """An instruction that is followed as a spell or ability resolves."""


@dataclass(frozen=True)
class Change(Node):
    """One part of a continuous effect."""


@dataclass(frozen=True)
class Ability(Node):
    """Where an ability has a `keyword`, such as "crew 2", that is printed for it."""


@final
@dataclass(frozen=True)
class Mode(Node):
    effect: Effect
    targets: tuple[Target, ...] = ()


@final
@dataclass(frozen=True)
class Script(Node):
    """What a spell or ability does: from `low` to `high` of its modes. Most have one mode."""

    modes: tuple[Mode, ...]
    low: i64 = 1
    high: i64 = 1


@final
@dataclass(frozen=True)
class Keywords(Ability):
    mask: i64

    def __or__(self, more: Keywords) -> Keywords:
        return Keywords(self.mask | more.mask)


@final
@dataclass(frozen=True)
class SpellAbility(Ability):
    script: Script


@final
@dataclass(frozen=True)
class Enchant(Ability):
    filter: Filter


@final
@dataclass(frozen=True)
class Activated(Ability):
    """A loyalty ability is one whose cost changes loyalty counters, even by 0."""

    cost: Cost
    script: Script
    sorcery: bool = False
    condition: Condition | None = None
    zone: i64 = Zone.BATTLEFIELD
    keyword: str = ""
    once: bool = False  # each turn
    x: Amount | None = None  # what the X in its cost is, where it is not chosen
    # What happens to its source as it is activated, as a card is cycled.
    event: i64 = field(default=0, metadata={HASHED_AS: ""})


@final
@dataclass(frozen=True)
class ManaAbility(Ability):
    """Adds `amount` mana, all of one of the types in the mask `mana`, then does `rider`."""

    cost: Cost
    mana: i64
    amount: Amount
    rider: Effect | None = None
    mixed: bool = False  # in any combination of the types
    zone: i64 = Zone.BATTLEFIELD  # or the hand


@final
@dataclass(frozen=True)
class Trigger(Node):
    """The events in the mask `event`, where `subject` and `that` name what they happen to."""

    event: i64
    subject: Selector
    that: Selector | None = None
    counter: str = ""  # the kind, for events about counters
    condition: Condition | None = None  # part of the event: checked only as it happens


@final
@dataclass(frozen=True)
class Triggered(Ability):
    """`condition` is an intervening "if" (603.4).

    With the zone of the stack or the hand, it triggers on this card's own casting or cycling.
    """

    triggers: tuple[Trigger, ...]
    script: Script
    condition: Condition | None = None
    zone: i64 = Zone.BATTLEFIELD
    keyword: str = ""


@final
@dataclass(frozen=True)
class Static(Ability):
    affected: Selector
    changes: tuple[Change, ...]
    condition: Condition | None = None
    keyword: str = ""


@final
@dataclass(frozen=True)
class AdditionalCost(Ability):
    """Optional if it has a keyword, as kicker has; `WasPaid` reads the choice."""

    cost: Cost
    keyword: str = ""
    then: Triggered | None = None  # triggers on the spell's casting if this was paid, as conspire


@final
@dataclass(frozen=True)
class AlternativeCost(Ability):
    """Another way to cast this card, from `zone`. `exile` is flashback's second half."""

    cost: Cost
    keyword: str
    zone: i64 = Zone.HAND
    exile: bool = False
    plus_mana_cost: bool = False  # as retrace
    less_spent: bool = False  # the mana value of what it spends reduces it, as emerge
    half: Card | None = None  # what a split card is as this spell: a half, or both fused (709.3)


@final
@dataclass(frozen=True)
class Discount(Ability):
    """This spell costs this much generic mana less."""

    amount: Amount


@final
@dataclass(frozen=True)
class PaidWith(Ability):
    """Each object that is tapped or exiled pays for one generic mana of this spell, as convoke.

    If `colored`, it can pay for one mana of its colour instead.
    """

    spend: Spend
    keyword: str
    colored: bool = False


@final
@dataclass(frozen=True)
class SpendOnly(Ability):
    """Only mana produced by permanents of these types may pay for this spell."""

    types: i64


@final
@dataclass(frozen=True)
class Morph(Ability):
    """702.37"""

    cost: Cost
    mega: bool = False  # paying it also gives a +1/+1 counter


@final
@dataclass(frozen=True)
class OpeningHand(Ability):
    """You may reveal this from your opening hand, and if you do, follow `effect` (103.6)."""

    effect: Effect


@final
@dataclass(frozen=True)
class Uncounterable(Ability):
    """This spell cannot be countered."""


@final
@dataclass(frozen=True)
class EveryCreatureType(Ability):
    """In every zone."""


@final
@dataclass(frozen=True)
class Devoid(Ability):
    """It has no colour, in every zone (702.114)."""


@final
@dataclass(frozen=True)
class CastOnly(Ability):
    """This spell can be cast only while the condition holds."""

    condition: Condition


@final
@dataclass(frozen=True)
class EntersIfDiscarded(Ability):
    """If an opponent's spell or ability makes you discard it, it goes onto the battlefield."""


@final
@dataclass(frozen=True)
class Card(Node):
    """A card, a token or an emblem. `colors` is for those whose colour is not their cost's."""

    name: str
    cost: ManaCost
    types: i64
    subtypes: tuple[str, ...] = ()
    abilities: tuple[Ability, ...] = ()
    power: i64 = 0
    toughness: i64 = 0
    loyalty: i64 = 0
    colors: i64 = 0


@final
@dataclass(frozen=True)
class BackFace(Ability):
    """What it is once it has transformed (712). The card is named "Front // Back"."""

    card: Card
