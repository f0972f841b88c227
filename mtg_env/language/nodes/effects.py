"""Nodes for the instructions of spells and abilities.

An instruction that chooses, finds, moves or makes objects leaves them as `THEM`, and their
number as `THIS_WAY`, for the instructions after it.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final, final

from mypy_extensions import i64

from mtg_env.language.nodes.abilities import Card, Change, Effect, PaidWith, Triggered
from mtg_env.language.nodes.costs import Cost
from mtg_env.language.nodes.queries import Amount, Condition, Filter, Reference, Role, Selector
from mtg_env.language.terms import Sets

_THEM: Final = Reference(Role.THEM)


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


@final
@dataclass(frozen=True)
class PayAnyEnergy(Effect):
    """You may pay any amount of energy, which becomes `THIS_WAY`."""

    def sets(self) -> i64:
        return Sets.THIS_WAY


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
class DealDamage(Effect):
    source: Selector
    amount: Amount
    to: Selector
    counted: bool = False  # whether the damage that is dealt becomes `THIS_WAY`
    excess: bool = False  # what is more than lethal goes to the creature's controller (120.4a)

    def sets(self) -> i64:
        return Sets.THIS_WAY if self.counted else 0


@final
@dataclass(frozen=True)
class Fight(Effect):
    first: Selector
    second: Selector

    def sets(self) -> i64:
        return 0


@final
@dataclass(frozen=True)
class GainLife(Effect):
    who: Selector
    amount: Amount

    def sets(self) -> i64:
        return 0


@final
@dataclass(frozen=True)
class LoseLife(Effect):
    who: Selector
    amount: Amount

    def sets(self) -> i64:
        return Sets.THIS_WAY


@final
@dataclass(frozen=True)
class Draw(Effect):
    who: Selector
    count: Amount

    def sets(self) -> i64:
        return Sets.THIS_WAY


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
class Counter(Effect):
    what: Selector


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
class AddCounters(Effect):
    """On permanents or players."""

    what: Selector
    kind: str
    count: Amount

    def sets(self) -> i64:
        return 0


@final
@dataclass(frozen=True)
class RemoveCounters(Effect):
    what: Selector
    kind: str
    count: Amount

    def sets(self) -> i64:
        return Sets.THIS_WAY


@final
@dataclass(frozen=True)
class CreateTokens(Effect):
    who: Selector
    token: Card
    count: Amount
    size: Amount | None = None  # its power and toughness, for an X/X
    tapped: bool = False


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
    mixed: bool = False  # in any combination of the types

    def sets(self) -> i64:
        return 0


@final
@dataclass(frozen=True)
class Apply(Effect):
    """Starts a continuous effect. What it affects, if not a filter, becomes `THEM`.

    A `Rule` can be applied to an object in any zone.
    """

    what: Selector
    changes: tuple[Change, ...]
    duration: i64
    counter: str = ""  # the kind, for `Duration.WHILE_COUNTER`

    def sets(self) -> i64:
        return 0 if self.what == _THEM else Sets.THEM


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
class Designate(Effect):
    """Each player gains a designation, by default the one that has this ability, or its next level.

    It is a card of `Type.DESIGNATION`, whose abilities work as an emblem's do.
    """

    who: Selector
    designation: Card | None = None

    def sets(self) -> i64:
        return 0


@final
@dataclass(frozen=True)
class Venture(Effect):
    """You go on to a next room of the dungeon that you are in, or else enter this one (701.49)."""

    dungeon: Card

    def sets(self) -> i64:
        return 0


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


@final
@dataclass(frozen=True)
class ChangeText(Effect):
    """You replace one colour word or creature type with another, which is not `but` (612)."""

    what: Selector
    naming: i64
    but: str = ""


@final
@dataclass(frozen=True)
class ChooseSource(Effect):
    """You choose a source of damage (609.7a), which becomes `THEM`."""

    filter: Filter | None = None


@final
@dataclass(frozen=True)
class DealTogether(Effect):
    parts: tuple[DealDamage, ...]

    def sets(self) -> i64:
        return 0


@final
@dataclass(frozen=True)
class DiscardThese(Effect):
    """Their owners discard these cards."""

    what: Selector


@final
@dataclass(frozen=True)
class Proliferate(Effect):
    """701.34"""

    def sets(self) -> i64:
        return 0


@final
@dataclass(frozen=True)
class AnotherCounter(Effect):
    """You choose a kind of counter that it has, and it gets another."""

    what: Selector


@final
@dataclass(frozen=True)
class RemoveUpTo(Effect):
    """You remove up to `most` counters, of one kind or of any. How many becomes `THIS_WAY`."""

    what: Selector
    most: Amount
    kind: str = ""


@final
@dataclass(frozen=True)
class MoveCounters(Effect):
    """You move any number of counters of a kind from some permanents onto another."""

    kind: str
    off: Selector
    onto: Selector


@final
@dataclass(frozen=True)
class TransferCounters(Effect):
    """Moves all of one permanent's counters onto another, or with `one`, one that you choose."""

    off: Selector
    onto: Selector
    one: bool = False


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


@final
@dataclass(frozen=True)
class CopyCards(Effect):
    """The copies are `THEM`, and cease to exist unless they are cast (707.12)."""

    what: Selector


@final
@dataclass(frozen=True)
class CopySpell(Effect):
    """You may choose new targets for the copy (707.10c)."""

    what: Selector
    count: Amount | None = None  # in place of one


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
class CreateCopies(Effect):
    """You create a token that is a copy of each, with `types` added."""

    of: Selector
    types: i64 = 0
    subtypes: tuple[str, ...] = ()  # added too
    colors: i64 = 0  # if any, it has these in place of its colours, and has no mana cost
    size: i64 = 0  # if any, its power and toughness


@final
@dataclass(frozen=True)
class TurnFaceUp(Effect):
    what: Selector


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
class Unattach(Effect):
    what: Selector


@final
@dataclass(frozen=True)
class ExchangeControl(Effect):
    first: Selector
    second: Selector


@final
@dataclass(frozen=True)
class ExchangeLife(Effect):
    """Between the two players named."""

    who: Selector


@final
@dataclass(frozen=True)
class FlipCoins(Effect):
    """Each player flips one. Those who get tails become `THEM`."""

    who: Selector


@final
@dataclass(frozen=True)
class LoseGame(Effect):
    who: Selector


@final
@dataclass(frozen=True)
class SkipTurn(Effect):
    who: Selector
    combat: bool = False  # only their next combat phase


@final
@dataclass(frozen=True)
class ExtraCombat(Effect):
    """After this phase. With `main`, only after a main phase, and another follows it."""

    main: bool = False


@final
@dataclass(frozen=True)
class Restart(Effect):
    """Restarts the game (727). The `kept` cards stay in exile, then enter under your control."""

    kept: Selector
