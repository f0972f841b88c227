"""The less usual terms on which an ability is activated, or on which its mana is added."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final, final

from mypy_extensions import i64

from mtg_env.language.nodes.base import Node
from mtg_env.language.nodes.queries import Amount, Condition, Filter, Selector, Test, Whose
from mtg_env.language.terms import Reads, Uses


@final
@dataclass(frozen=True)
class ActivationTerms(Node):
    """`label` is the keyword before its dash, such as "exhaust", by which other cards know it."""

    label: str = ""
    only_once: bool = False  # for as long as its source exists (702.177a)
    times: i64 = 0  # the most in one turn
    less: Amount | None = None  # generic mana
    less_if_new: bool = False  # by its source's mana cost, if that entered this turn
    who: i64 = Whose.YOURS  # the players who may activate it
    less_by_target: bool = False  # `less` is worked out once it has its targets

    def uses(self) -> i64:
        return i64(0) if self.who == Whose.YOURS else i64(Uses.ANYONE_ACTIVATES)

    def reads(self) -> i64:
        return 0


class Derived:
    """Where the types of some mana come from."""

    COLORS: Final = 0  # of the objects
    PRODUCIBLE: Final = 1  # what they could produce (106.7)
    CHOSEN: Final = 2  # the colour that was chosen
    COMMANDER: Final = 3  # your commander's colour identity
    DEVOTION: Final = 4  # any colour, of which as much is added as your devotion to it


@final
@dataclass(frozen=True)
class ManaTypes(Node):
    derived: i64
    of: Selector | None = None
    each: bool = False  # one mana of each of them, in place of one of them


class Lasts:
    """How long mana stays in a pool."""

    STEP: Final = 0
    COMBAT: Final = 1
    TURN: Final = 2


class Timing:
    """When a mana ability can be activated."""

    ANY: Final = 0  # also during a payment
    INSTANT: Final = 1
    SORCERY: Final = 2


@final
@dataclass(frozen=True)
class ManaTerms(Node):
    types: ManaTypes | None = None  # narrows those that can be added
    when_spent: Node | None = None  # a `WhenSpent`
    lasts: i64 = Lasts.STEP
    timing: i64 = Timing.ANY
    only_if: Condition | None = None  # it is one branch of what the ability says to add

    def uses(self) -> i64:
        is_kept = self.lasts != Lasts.STEP or self.when_spent is not None
        return i64(Uses.MANA_TERMS) if is_kept else i64(0)

    def reads(self) -> i64:
        return 0


@final
@dataclass(frozen=True)
class PaysFor(Test):
    """What restricted mana may be spent on (106.6), where that is more than some spells."""

    spells: Filter | None = None
    sources: Filter | None = None  # their activated abilities
    keyword: str = ""  # only the abilities with this keyword or label
    other_costs: bool = False  # any that is neither a spell's nor an activated ability's
    generic: bool = True  # the generic part of those costs too

    def reads(self) -> i64:
        return Reads.OTHERS | Reads.VOLATILE


@final
@dataclass(frozen=True)
class CouldProduce(Test):
    """One of these types of mana (106.7)."""

    mana: i64


@final
@dataclass(frozen=True)
class IsSaddled(Test):
    pass


@final
@dataclass(frozen=True)
class ItsTargets(Selector):
    """Those of the ability whose cost is being worked out."""


@final
@dataclass(frozen=True)
class HasActivated(Test):
    """It has an activated ability."""
