"""Changes to mana and to costs."""

from __future__ import annotations

from dataclasses import dataclass
from typing import final

from mypy_extensions import i64

from mtg_env.language.nodes.abilities import Change, PaidWith
from mtg_env.language.nodes.base import Node
from mtg_env.language.nodes.changes.rules import Rule
from mtg_env.language.nodes.costs import ManaCost
from mtg_env.language.nodes.queries import Amount, Condition, Filter, Selector
from mtg_env.language.terms import ANY_MANA, Does, Layer, Uses


@final
@dataclass(frozen=True)
class CommanderMana(Change):
    """It taps for one mana of any colour in the colour identity of its controller's commander."""

    def layer(self) -> i64:
        return Layer.ABILITY


@final
@dataclass(frozen=True)
class ChosenMana(Change):
    """It taps for one mana of the chosen colour, or of one of `colors`."""

    colors: i64 = 0

    def layer(self) -> i64:
        return Layer.ABILITY


@dataclass(frozen=True)
class ManaChange(Change):
    """Changes what a permanent's mana abilities cost or add."""

    def does(self) -> i64:
        return Does.ALTER | Does.READ_SOURCE


@final
@dataclass(frozen=True)
class ExtraMana(ManaChange):
    """Tapping it for mana of one of `types` adds one more of such a type that it produced.

    With `chosen`, that is the chosen colour, and unless `tapped`, it need not be tapped for it.
    """

    chosen: bool = False
    types: i64 = ANY_MANA
    tapped: bool = False


@final
@dataclass(frozen=True)
class BonusMana(ManaChange):
    """Tapping it for mana also adds one mana of one of these types, or if 0, the chosen colour."""

    mana: i64 = 0


@final
@dataclass(frozen=True)
class ProducesInstead(ManaChange):
    """Tapped for `least` mana or more, it produces just one mana of this type.

    With no type, it produces `factor` times as much of its own (106.12b).
    """

    mana: i64 = 0
    least: i64 = 1
    factor: i64 = 1

    def uses(self) -> i64:
        """The order of such effects matters only where one sets the type."""
        return i64(Uses.MANA_TERMS) if self.mana else i64(0)


@final
@dataclass(frozen=True)
class ManaCostChange(ManaChange):
    """Its mana abilities cost this much generic mana more, or if negative, less."""

    generic: i64
    least: i64 = 0  # the mana below which it does not reduce a cost

    def uses(self) -> i64:
        return i64(Uses.PLANNED_MANA) if self.generic > 0 else i64(0)


@dataclass(frozen=True)
class CostRule(Rule):
    def does(self) -> i64:
        return Does.MAKE_RULES | Does.CHANGE_COSTS


@final
@dataclass(frozen=True)
class CostChange(CostRule):
    """The spells affected cost this much generic mana more, or if negative, less."""

    generic: i64
    times: Amount | None = None  # in it, "you" is who casts the spell if `of_caster`
    of_caster: bool = False
    more: ManaCost | None = None  # coloured symbols
    less: ManaCost | None = None  # likewise. One that the cost lacks reduces generic mana (118.7)
    only_colored: bool = False  # or else reduces nothing
    measured: Filter | None = None  # what a spell must also fit once its X has been chosen
    life: i64 = 0  # more


@final
@dataclass(frozen=True)
class CostFloor(CostRule):
    """The spells affected cost at least this much mana, after all other changes (601.2f)."""

    least: i64


@final
@dataclass(frozen=True)
class AbilityBan(CostRule):
    """The activated abilities of these sources, in any zone, cannot be activated."""

    keyword: str = ""  # only those with this keyword or label
    mana_abilities: bool = False  # those too, of cards that are not on the battlefield
    players: Selector | None = None  # only by these


@final
@dataclass(frozen=True)
class SpendsAsAnyColor(CostRule):
    """You may spend mana as any colour for these spells, or for these sources' abilities."""

    abilities: bool = False
    any_type: bool = False
    of: Selector | None = None  # only for the abilities that these have too


@final
@dataclass(frozen=True)
class KeepsMana(Rule):
    """These players keep mana of these types as steps end, or if so, it `becomes` another type."""

    types: i64 = ANY_MANA
    becomes: i64 = 0

    def uses(self) -> i64:
        return Uses.MANA_TERMS


@final
@dataclass(frozen=True)
class HasPaidWith(CostRule):
    """These spells have convoke, improvise or delve."""

    ability: PaidWith


@final
@dataclass(frozen=True)
class CrewsWith(CostRule):
    """It crews, and perhaps saddles, as though its power were greater or were its toughness."""

    more: i64 = 0
    toughness: bool = False
    saddles: bool = False


@final
@dataclass(frozen=True)
class AbilityCostChange(CostRule):
    """Their activated abilities, mana abilities apart, cost this much more, or less."""

    generic: i64
    keyword: str = ""  # only those with this keyword or label
    least: i64 = 0  # the mana below which it does not reduce a cost
    players: Selector | None = None  # only as these activate them
    targeting: Selector | None = None  # only those that target one of these
    times: Amount | None = None
    mana_elsewhere: bool = False  # also the mana abilities of cards that are not permanents


@final
@dataclass(frozen=True)
class CantPayLife(CostRule):
    """These players can't pay life to cast spells, or for abilities other than mana abilities."""


@final
@dataclass(frozen=True)
class Saddled(Rule):
    """A designation (702.171b)."""


@final
@dataclass(frozen=True)
class ActivatesAsInstant(CostRule):
    """You may activate their abilities with this keyword whenever you could cast an instant."""

    keyword: str


@final
@dataclass(frozen=True)
class ActivatesTwice(CostRule):
    """You may activate their abilities with this keyword twice each turn in place of once."""

    keyword: str


@final
@dataclass(frozen=True)
class ActivatesForFree(CostRule):
    """You may pay {0} in place of the cost of their abilities with this keyword."""

    keyword: str
    condition: Condition


@final
@dataclass(frozen=True)
class CarriesRider(ManaChange):
    """The mana that it produces has this `WhenSpent`."""

    rider: Node

    def uses(self) -> i64:
        return Uses.MANA_TERMS
