"""Nodes for what a player pays."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import Final, final

from mypy_extensions import i64

from mtg_env.language.nodes.base import Node
from mtg_env.language.nodes.queries import Amount, Condition, Filter
from mtg_env.language.terms import ANY_COLOR, MANA_LETTERS, SNOW_MANA, Type, Uses, Zone

_SYMBOLS: Final = re.compile(r"(\{(\d{1,3}|X|[WUBRGCS]|[WUBRG2C]/[WUBRG]|[WUBRG](/[WUBRG])?/P)\})*")


@final
@dataclass(frozen=True)
class ManaCost(Node):
    """A cost such as "{2}{G}". The other fields are worked out from the text.

    A pip is the mask of the mana that pays one symbol, so a hybrid pip has two bits.
    """

    text: str = ""
    generic: i64 = field(init=False, compare=False, repr=False)
    xs: i64 = field(init=False, compare=False, repr=False)
    pips: tuple[int, ...] = field(init=False, compare=False, repr=False)
    or_life: tuple[int, ...] = field(init=False, compare=False, repr=False)  # {G/P}
    or_two: tuple[int, ...] = field(init=False, compare=False, repr=False)  # {2/G}
    value: i64 = field(init=False, compare=False, repr=False)
    colors: i64 = field(init=False, compare=False, repr=False)

    def reads(self) -> i64:
        return 0

    def uses(self) -> i64:
        return i64(Uses.SNOW_COSTS) if SNOW_MANA in self.pips else i64(0)

    def __post_init__(self) -> None:
        if not _SYMBOLS.fullmatch(self.text):
            raise ValueError(f"{self.text!r} is not a mana cost; write it like '{{2}}{{G}}'")
        symbols: list[str] = re.findall(r"\{(.*?)\}", self.text)
        colored = [each for each in symbols if mana_mask(each)]
        generic = sum(int(each) for each in symbols if each.isdigit())
        snow = (SNOW_MANA,) * symbols.count("S")
        or_two = tuple(mana_mask(each) for each in colored if "2" in each)
        derived = {
            "generic": generic,
            "xs": symbols.count("X"),
            "pips": tuple(mana_mask(each) for each in colored if not set(each) & {"2", "P"}) + snow,
            "or_life": tuple(mana_mask(each) for each in colored if "P" in each),
            "or_two": or_two,
            "value": generic + len(colored) + len(or_two) + len(snow),
            "colors": mana_mask(self.text) & ANY_COLOR,
        }
        for name, value in derived.items():
            object.__setattr__(self, name, value)

    def with_generic(self, generic: i64) -> ManaCost:
        rest = re.sub(r"\{\d+\}", "", self.text)
        return ManaCost(f"{{{generic}}}{rest}" if generic else rest)


def mana_mask(letters: str) -> int:
    """The mask of the types of mana whose letters occur in a text."""
    return sum(1 << place for place, letter in enumerate(MANA_LETTERS) if letter in letters)


NO_MANA: Final = ManaCost()
NO_SOURCE: Final[i64] = Type.ABILITY  # as the types of the sources whose mana may be spent: none


# As the count of a `Spend`.
X_OBJECTS: Final = -1
EVERY_ONE: Final = -2
ANY_COUNT: Final = -3


CREWING: Final = "crew"  # the `action` of tapping for total power, where that also costs mana


class Verb:
    SACRIFICE: Final = 0
    DISCARD: Final = 1
    EXILE: Final = 2
    RETURN: Final = 3  # to its owner's hand
    TAP: Final = 4
    CREW: Final = 5  # tap any number with total power `count` or more
    REVEAL: Final = 6  # or, of a permanent, choose
    COUNTERS: Final = 7  # put counters on it, or remove them


class Total:
    """What the `count` of a `Spend` is a least total of, if it is no number of objects."""

    NONE: Final = 0
    POWER: Final = 1
    MANA_VALUE: Final = 2
    COUNTERS: Final = 3  # exactly so many are removed, of any kind if none is given
    CARD_TYPES: Final = 4  # among cards in a graveyard


@final
@dataclass(frozen=True)
class Spend(Node):
    """Do something to `count` of your objects that fit, or with no filter, to this one."""

    verb: i64
    filter: Filter | None = None
    count: i64 = 1
    counter: str = ""  # the kind that `counters` puts on it or, if negative, removes
    counters: i64 = 0
    alike: bool = False  # the cards that are revealed share a colour
    random: bool = False  # the cards that are discarded are not chosen
    crewing: bool = True  # false where tapping for total power crews nothing
    total: i64 = Total.NONE
    top: bool = False  # the topmost of your graveyard or library, with no choice
    least: i64 = 0  # objects, for `ANY_COUNT` or an exact total
    less: i64 = 0  # the generic mana that each object takes off the cost
    saddles: bool = False  # in place of crewing
    action: str = ""  # the keyword action that this is, such as "forage"
    linked: bool = False  # the cards are exiled with the source (607.2)
    exact: bool = False  # its total must be just that
    by_type: bool = False  # with `alike`, they share no colour but a creature type, which is chosen

    def is_secret(self) -> bool:
        """Whether it takes a kind of card in the hand, so that being able to pay it tells."""
        wanted = self.filter
        if wanted is None or not wanted.zone & Zone.HAND or self.count < 0:
            return False
        return self.alike or wanted != Filter(zone=Zone.HAND)


@final
@dataclass(frozen=True)
class CostAction(Node):
    """An instruction with no choice in it, followed as a cost, which `possible` must allow."""

    effect: Node
    possible: Condition | None = None


@final
@dataclass(frozen=True)
class CostChoice(Node):
    """One of these is paid, as the player chooses."""

    costs: tuple[Cost, ...]


class Varies:
    """Masks of the parts of a cost of which X more is paid."""

    LIFE: Final = 1
    ENERGY: Final = 2
    COUNTERS: Final = 4  # removed from this
    WATERBEND: Final = 8  # its {X} can be paid by tapping


@final
@dataclass(frozen=True)
class Cost(Node):
    """Costs combine with `+`."""

    mana: ManaCost = NO_MANA
    tap: bool = False
    energy: i64 = 0
    life: i64 = 0
    counter: str = ""  # the kind that `counters` puts on this or, if negative, removes
    counters: i64 = 0
    spends: tuple[Spend, ...] = ()
    untap: bool = False  # {Q}
    x_mana: i64 = 0  # the types of mana that alone may be spent on X
    choice: CostChoice | None = None
    varies: i64 = 0
    least_x: i64 = 0
    waterbend: i64 = 0  # how much of its generic mana artifacts and creatures can pay (701.67)
    actions: tuple[CostAction, ...] = ()
    x_is: Amount | None = None  # where its X is not chosen
    per_x: Cost | None = None  # paid X times

    def reads(self) -> i64:
        return 0

    def __add__(self, more: Cost) -> Cost:
        if (
            self.counter
            and more.counter
            and (self.counter, self.counters > 0) != (more.counter, more.counters > 0)
        ):
            raise ValueError("a cost can change one kind of counter only")
        return Cost(
            ManaCost(self.mana.text + more.mana.text),
            self.tap or more.tap,
            self.energy + more.energy,
            self.life + more.life,
            self.counter or more.counter,
            self.counters + more.counters,
            self.spends + more.spends,
            self.untap or more.untap,
            self.x_mana | more.x_mana,
            _both(self.choice, more.choice),
            self.varies | more.varies,
            max(self.least_x, more.least_x),
            self.waterbend + more.waterbend,
            self.actions + more.actions,
            more.x_is if self.x_is is None else self.x_is,
            more.per_x if self.per_x is None else self.per_x,
        )

    def has_x(self) -> bool:
        """Whether X is announced. An X of cards that are revealed is as many as are picked."""
        if self.x_is is not None or self.mana.xs or self.varies:
            return self.x_is is None
        return any(each.count == X_OBJECTS and each.verb != Verb.REVEAL for each in self.spends)

    def is_secret(self) -> bool:
        """Whether hidden cards decide if it can be paid."""
        if self.choice is not None and any(each.is_secret() for each in self.choice.costs):
            return True
        return any(each.is_secret() for each in self.spends)


def _both(one: CostChoice | None, other: CostChoice | None) -> CostChoice | None:
    if one is None or other is None:
        return other if one is None else one
    return CostChoice(tuple([first + second for first in one.costs for second in other.costs]))


FREE: Final = Cost()
