"""Instructions that deal damage."""

from __future__ import annotations

from dataclasses import dataclass
from typing import final

from mypy_extensions import i64

from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.queries import Amount, Filter, Selector
from mtg_env.language.terms import Sets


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
class MeasureExcess(Effect):
    """The damage is dealt, and what is more than lethal becomes `THIS_WAY` (120.10).

    Of a fight, only what its second creature is dealt counts.
    """

    hit: Effect

    def sets(self) -> i64:
        return Sets.THIS_WAY


@final
@dataclass(frozen=True)
class NoteDamaged(Effect):
    """The damage is dealt, and whatever is in fact dealt any becomes `THEM`."""

    hit: DealDamage


@final
@dataclass(frozen=True)
class EachDeals(Effect):
    """All at once, each of `sources` deals the damage, in which it is `THEM`."""

    sources: Selector
    hit: DealDamage


@final
@dataclass(frozen=True)
class Fight(Effect):
    first: Selector
    second: Selector

    def sets(self) -> i64:
        return 0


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
