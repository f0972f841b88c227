"""The kinds of query, filters, and the other nodes that name objects and players."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Any, Final, final

from mypy_extensions import i64

from mtg_env.language.nodes.base import Node, parts
from mtg_env.language.subtypes import subtype_bits
from mtg_env.language.terms import PERMANENT_TYPES, Event, Layer, Reads, Type, Zone

STEADY: Final[i64] = Layer.CONTROL | Reads.OTHERS
VOLATILE: Final[i64] = Layer.CONTROL | Reads.OTHERS | Reads.VOLATILE
# The `any_type` of "permanent card" and of "any target". Battles fit both without being listed.
ANY_PERMANENT: Final[i64] = PERMANENT_TYPES & ~Type.BATTLE
_WITH_BATTLES: Final = (ANY_PERMANENT, Type.CREATURE | Type.PLANESWALKER | Type.PLAYER)


@dataclass(frozen=True)
class Selector(Node):
    """Names some objects or players."""


@dataclass(frozen=True)
class Amount(Node):
    """Names a number."""


@dataclass(frozen=True)
class Condition(Node):
    """Is true or false."""


@dataclass(frozen=True)
class Test(Node):
    """Is true or false of one object: what a filter's masks cannot say."""


class Whose:
    """The controller of a permanent or spell, the owner of another card, or a player."""

    ANYONES: Final = 0
    YOURS: Final = 1
    OPPONENTS: Final = 2
    NOT_YOURS: Final = 3


@final
@dataclass(frozen=True)
class Filter(Selector):
    """A description. As a selector it names everything in `zone` that fits.

    `zone` 0 means the battlefield. Filters combine with `&`, `|` and `~`.
    """

    zone: i64 = 0
    types: i64 = 0  # all of these
    any_type: i64 = 0
    not_types: i64 = 0
    subtypes: tuple[str, ...] = ()  # any of these
    not_subtypes: tuple[str, ...] = ()
    colors: i64 = 0  # any of these
    not_colors: i64 = 0
    status: i64 = 0  # any of these
    not_status: i64 = 0
    keywords: i64 = 0  # any of these
    not_keywords: i64 = 0
    whose: i64 = 0
    other: bool = False
    name: str = ""
    tests: tuple[Test, ...] = ()
    # Worked out from those, so that most objects are matched by masks alone.
    only_masks: bool = field(default_factory=bool, init=False, compare=False, repr=False)
    subtype_bits: i64 = field(default_factory=int, init=False, compare=False, repr=False)
    any_mask: i64 = field(default_factory=int, init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        if self.any_type:
            is_wide = self.any_type in _WITH_BATTLES
            object.__setattr__(self, "any_mask", self.any_type | (Type.BATTLE if is_wide else 0))
        if self.subtypes:
            object.__setattr__(self, "subtype_bits", subtype_bits(self.subtypes))
        elif not (self.not_subtypes or self.name or self.tests or self.other):
            object.__setattr__(self, "only_masks", True)

    def reads(self) -> i64:
        later = self.colors | self.not_colors | self.keywords | self.not_keywords
        mask: i64 = Layer.ABILITY if later else Layer.TYPE
        if self.status | self.not_status:
            return mask | Reads.OTHERS | Reads.VOLATILE
        return mask | Reads.VOLATILE if self.zone & ~Zone.BATTLEFIELD else mask

    def __and__(self, more: Filter) -> Filter:
        merged = _given(self)
        for facet, value in _given(more).items():
            if facet not in merged or merged[facet] == value:
                merged[facet] = value
            elif facet in ("zone", "whose", "name"):
                raise ValueError(f"two filters with different {facet} have nothing in common")
            elif facet in _ALTERNATIVES:
                extra = Either((replace(Filter(), **{facet: value}),))
                merged["tests"] = (*merged.get("tests", ()), extra)
            elif isinstance(value, tuple):
                merged[facet] += tuple([each for each in value if each not in merged[facet]])
            else:
                merged[facet] |= value
        return Filter(**merged)

    def __or__(self, more: Filter) -> Filter:
        zone = (self.zone or Zone.BATTLEFIELD) | (more.zone or Zone.BATTLEFIELD)
        zone = 0 if zone == Zone.BATTLEFIELD else zone
        left, right = _as_alternatives(self), _as_alternatives(more)
        if len(left) == 1 and left.keys() == right.keys():
            facet, value = left.popitem()
            if facet in _ALTERNATIVES:
                both = value + right[facet] if facet == "subtypes" else value | right[facet]
                return replace(Filter(zone=zone), **{facet: both})
        sides = (self, more)
        if self.zone != more.zone:
            sides = (_with_zone(self), _with_zone(more))
        return Filter(zone=zone, tests=(Either(sides),))

    def __invert__(self) -> Filter:
        given = _as_alternatives(self)
        if len(given) != 1 or next(iter(given)) not in _OPPOSITES:
            raise ValueError("only a type, subtype, colour, status or keyword can be negated")
        facet, value = given.popitem()
        return replace(Filter(zone=self.zone), **{_OPPOSITES[facet]: value})


_OPPOSITES: Final = {
    "any_type": "not_types",
    "subtypes": "not_subtypes",
    "colors": "not_colors",
    "status": "not_status",
    "keywords": "not_keywords",
}
_ALTERNATIVES: Final = frozenset(_OPPOSITES)


def _given(description: Filter) -> dict[str, Any]:
    return {facet: value for facet, value in parts(description).items() if value}


def _with_zone(description: Filter) -> Filter:
    return replace(description, zone=description.zone or Zone.BATTLEFIELD)


def _as_alternatives(description: Filter) -> dict[str, Any]:
    """The facets apart from the zone, with one required type written as an alternative."""
    given = _given(description)
    given.pop("zone", None)
    types = description.types
    if types and not types & (types - 1) and not description.any_type:
        given["any_type"] = given.pop("types")
    return given


class Role:
    THIS: Final = 0  # the card, or the source of the ability
    YOU: Final = 1
    IT: Final = 2  # the subject of the trigger's event
    THAT: Final = 3  # the second object or player of the trigger's event
    THEM: Final = 4  # what the last instruction chose, found, moved or made
    ATTACHED: Final = 5  # what this Aura or Equipment is attached to
    DEFENDING_PLAYER: Final = 6
    SPENT: Final = 7  # the objects used to pay the cost, as they last were
    DEVOURED: Final = 8  # the creatures that this devoured, as they last were
    EXILED: Final = 9  # the cards in exile that a linked ability of this put there (607.2a)
    THAT_PLAYER: Final = 10  # who controlled the subject of the trigger's event at the time
    PARTNER: Final = 11  # the creature that this is paired with


@final
@dataclass(frozen=True)
class Reference(Selector):
    role: i64

    def reads(self) -> i64:
        if self.role in (Role.THIS, Role.ATTACHED, Role.YOU):
            return Layer.CONTROL
        changes = self.role in (Role.DEFENDING_PLAYER, Role.EXILED, Role.PARTNER)
        return VOLATILE if changes else STEADY


@final
@dataclass(frozen=True)
class Target(Selector):
    """One instance of the word "target". `slot` is its place in its ability, set by `script`."""

    filter: Filter
    low: i64 = 1
    high: i64 = 1
    different: bool = False  # "another target": not chosen for an earlier slot
    divide: i64 = 0  # this much is divided among the targets: see `Variable.SHARE`
    slot: i64 = 0
    exactly_x: bool = False  # in place of `low` and `high`
    total: Amount | None = None  # in place of `divide`, worked out as targets are chosen
    condition: Condition | None = None  # on the costs that were paid: if false, it has no targets
    chooser: Selector | None = None  # one of these players chooses it, whom you pick
    one_owner: bool = False  # all are in a single player's zone
    for_each_player: bool = False  # `low` is for each who controls one, and it must stay theirs

    def reads(self) -> i64:
        return STEADY


@final
@dataclass(frozen=True)
class Targeted(Selector):
    """A later mention of what was chosen for a target slot."""

    slot: i64 = 0

    def reads(self) -> i64:
        return STEADY


@final
@dataclass(frozen=True)
class ControllerOf(Selector):
    """A player stands for themself here."""

    of: Selector

    def reads(self) -> i64:
        return STEADY


@final
@dataclass(frozen=True)
class OwnerOf(Selector):
    of: Selector

    def reads(self) -> i64:
        return STEADY


@final
@dataclass(frozen=True)
class CardOf(Selector):
    """What an object became in the zone that it moved to, while it is still there (400.7e)."""

    of: Selector

    def reads(self) -> i64:
        return VOLATILE


@final
@dataclass(frozen=True)
class TopCards(Selector):
    count: Amount
    of: Selector

    def reads(self) -> i64:
        return VOLATILE


@final
@dataclass(frozen=True)
class Among(Selector):
    of: Selector
    filter: Filter

    def reads(self) -> i64:
        return Layer.CONTROL


@final
@dataclass(frozen=True)
class Both(Selector):
    first: Selector
    second: Selector

    def reads(self) -> i64:
        return Layer.CONTROL


@final
@dataclass(frozen=True)
class Except(Selector):
    of: Selector
    but: Selector

    def reads(self) -> i64:
        return STEADY


@final
@dataclass(frozen=True)
class Pile(Selector):
    """What `Keep` has put in a numbered pile, as it was then if it has moved since."""

    number: i64

    def reads(self) -> i64:
        return STEADY


@final
@dataclass(frozen=True)
class TopUntil(Selector):
    """Your library from the top through the `count`th card that fits, or all of it."""

    filter: Filter
    count: Amount

    def reads(self) -> i64:
        return VOLATILE


@final
@dataclass(frozen=True)
class BlockersOf(Selector):
    of: Selector
    blocked: bool = False  # in their place, the attackers that it blocks

    def reads(self) -> i64:
        return VOLATILE


@final
@dataclass(frozen=True)
class ThisTurn(Selector):
    """The subject of each such event this turn, or with `gives_that`, its second object.

    Objects are matched as they were then, and named once for each event. Blocks are only those
    of this combat.
    """

    event: i64
    subject: Selector
    that: Selector | None = None
    counter: str = ""
    gives_that: bool = False
    once: bool = False  # each object is named once, however often it happened
    this_combat: bool = False  # only since this combat began
    as_then: bool = False  # the objects are given as they were then
    every_combat: bool = False  # blocks too are those of the whole turn

    def reads(self) -> i64:
        return VOLATILE

    def tracks(self) -> i64:
        return i64(Event.COMBAT_BEGINS) if self.is_of_this_combat() else i64(0)

    def is_of_this_combat(self) -> bool:
        return self.this_combat or (self.event == Event.BLOCKS and not self.every_combat)


class Stat:
    POWER: Final = 0
    TOUGHNESS: Final = 1
    MANA_VALUE: Final = 2
    LIFE: Final = 3
    HAND_SIZE: Final = 4
    CREATURES: Final = 5  # how many a player controls
    MANA_SPENT: Final = 6  # to cast it
    TURNS: Final = 7  # how many a player has begun


def stat_reads(stat: i64) -> i64:
    is_size = stat == Stat.POWER or stat == Stat.TOUGHNESS
    return Reads.OTHERS | Reads.VOLATILE | (Layer.SWITCH_STATS if is_size else Layer.TYPE)


@final
@dataclass(frozen=True)
class Either(Test):
    """Fits one of these. Here a filter's zone counts only where it gives one."""

    filters: tuple[Filter, ...]

    def reads(self) -> i64:
        return Layer.CONTROL
