"""Nodes for cards and their abilities."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import final

from mypy_extensions import i64

from mtg_env.language.nodes.activation import ActivationTerms, ManaTerms
from mtg_env.language.nodes.base import HASHED_AS, Node, opcode_of
from mtg_env.language.nodes.costs import Cost, ManaCost, Spend
from mtg_env.language.nodes.modes import ModeChoice
from mtg_env.language.nodes.queries import Amount, Condition, Filter, Selector, Target
from mtg_env.language.terms import Batch, Does, Duration, Layer, Layout, Sets, Uses, Zone


@dataclass(frozen=True)
class Effect(Node):
    """An instruction that is followed as a spell or ability resolves."""

    opcode: i64 = field(default_factory=int, init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "opcode", opcode_of(type(self)))

    def sets(self) -> i64:
        """A mask of `Sets`: what it may overwrite."""
        return Sets.THEM | Sets.THIS_WAY


@dataclass(frozen=True)
class Change(Node):
    """One part of a continuous effect."""

    def reads(self) -> i64:
        return 0

    def layer(self) -> i64:
        return Layer.RULES

    def does(self) -> i64:
        """A mask of `Does`."""
        return Does.ALTER

    def replaces(self) -> i64:
        """The mask of the event that it replaces, or 0."""
        return 0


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
    after: Effect | None = None  # once the modes have been followed, whichever they were
    choosing: ModeChoice | None = None
    persists: bool = False  # it resolves even if all its targets have become illegal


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
    terms: ActivationTerms | None = None
    lent_by: i64 = 0  # if it is borrowed with those that it is linked to, the id of their card


@final
@dataclass(frozen=True)
class ManaAbility(Ability):
    """Adds `amount` mana, all of one of the types in the mask `mana`, then does `rider`."""

    cost: Cost
    mana: i64
    amount: Amount
    rider: Effect | None = None
    mixed: bool = False  # in any combination of the types
    zone: i64 = Zone.BATTLEFIELD  # or the hand or the graveyard
    also: tuple[int, ...] = ()  # one more mana of each of these types
    once: bool = False  # each turn
    condition: Condition | None = None
    only: Filter | None = None  # the spells that the mana may pay for
    terms: ManaTerms | None = None


@final
@dataclass(frozen=True)
class Trigger(Node):
    """The events in the mask `event`, where `subject` and `that` name what they happen to."""

    event: i64
    subject: Selector
    that: Selector | None = None
    counter: str = ""  # the kind, for events about counters, or the name of a designation
    condition: Condition | None = None  # part of the event: checked only as it happens
    batch: i64 = Batch.EACH  # in a batch the subjects are `THEM`, and their number `THAT_MUCH`
    reaches: i64 = 0  # only as the number of such counters goes from below this to this or more


@final
@dataclass(frozen=True)
class Triggered(Ability):
    """`condition` is an intervening "if" (603.4).

    With the zone of the stack or the hand, it triggers on this card's own casting or cycling.
    In exile it works while the card haunts something.
    """

    triggers: tuple[Trigger, ...]
    script: Script
    condition: Condition | None = None
    zone: i64 = Zone.BATTLEFIELD
    keyword: str = ""
    x: Amount | None = None  # what its X is, worked out as it triggers
    once: bool = False  # it triggers only once each turn
    lasts: i64 = Duration.INDEFINITE  # how long it waits, as a delayed ability

    def uses(self) -> i64:
        return Uses.LIMITED_TRIGGERS if self.once else 0


@final
@dataclass(frozen=True)
class Room(Ability):
    """A room of a dungeon (309). `exits` are the places, among its rooms, of those it leads to."""

    name: str
    ability: Triggered
    exits: tuple[int, ...] = ()


@final
@dataclass(frozen=True)
class SpecialAction(Ability):
    """You may do this from your hand whenever you have priority. It uses no stack (116.2)."""

    cost: Cost
    effect: Effect
    keyword: str
    sorcery: bool = False
    condition: Condition | None = None


@final
@dataclass(frozen=True)
class OnResolving(Ability):
    """Followed last as this spell resolves. It takes the card somewhere, if it has not left."""

    effect: Effect
    keyword: str = ""


@final
@dataclass(frozen=True)
class Splice(Ability):
    """As you cast a spell that fits, you may reveal this and pay, to add its effects (702.47)."""

    onto: Filter
    cost: Cost
    keyword: str


@final
@dataclass(frozen=True)
class ProtectedFrom(Ability):
    """Protection from what fits, or if `hexproof`, only that. Some have bits of `Keyword`."""

    filter: Filter
    hexproof: bool = False


@final
@dataclass(frozen=True)
class Static(Ability):
    affected: Selector
    changes: tuple[Change, ...]
    condition: Condition | None = None
    keyword: str = ""
    zone: i64 = Zone.BATTLEFIELD  # or the graveyard, the stack or `EVERY_ZONE`


@final
@dataclass(frozen=True)
class AdditionalCost(Ability):
    """Optional if it has a keyword, as kicker has; `WasPaid` reads the choice."""

    cost: Cost
    keyword: str = ""
    then: Triggered | None = None  # triggers on the spell's casting if this was paid, as conspire
    repeats: bool = False  # it can be paid any number of times
    names_opponent: bool = False  # to pay it is to choose one, who is `THAT_PLAYER`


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
    # What the card is as this spell, or as a land, if that is not its front.
    face: Card | None = field(default=None, metadata={HASHED_AS: "half"})
    condition: Condition | None = None
    flash: bool = False  # whenever you could cast an instant
    sorcery: bool = False  # only when you could cast a sorcery
    transformed: bool = False  # with its back face up
    while_attached: bool = False  # it has that face only while it enchants something, as bestow
    x: i64 = 0  # the spell's X, where that is the mana value of what the cost spends


@final
@dataclass(frozen=True)
class Discount(Ability):
    """This spell costs this much generic mana less."""

    amount: Amount
    targeting: Filter | None = None  # only if it targets something that fits
    each: ManaCost | None = None  # what each one of the amount is, if not {1}
    more: bool = False
    per_target: bool = False  # the amount is for each target beyond the first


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
    disguise: bool = False  # face down, it has ward {2} (702.168)


@final
@dataclass(frozen=True)
class OpeningHand(Ability):
    """You may reveal this from your opening hand, and if you do, follow `effect` (103.6)."""

    effect: Effect
    unless_starting: bool = False  # the starting player cannot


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
    """A card, a token or an emblem. `colors` is for those whose colour is not their cost's.

    One with several faces is named as in deck lists, "Front // Back". Its other fields are what
    it is in a hand or a library: its front, or both halves of a split card together.
    """

    name: str
    cost: ManaCost
    types: i64
    subtypes: tuple[str, ...] = ()
    abilities: tuple[Ability, ...] = ()
    power: i64 = 0
    toughness: i64 = 0
    loyalty: i64 = 0
    colors: i64 = 0
    layout: i64 = Layout.NORMAL
    faces: tuple[Card, ...] = ()
    is_token: bool = False  # set only where its name does not say so (111.4)
