"""Instructions that add mana."""

from __future__ import annotations

from dataclasses import dataclass
from typing import final

from mypy_extensions import i64

from mtg_env.language.nodes.abilities import Change, Effect, Triggered
from mtg_env.language.nodes.activation import ManaTerms
from mtg_env.language.nodes.base import Node
from mtg_env.language.nodes.queries import Amount, Filter, Selector
from mtg_env.language.terms import Duration


@final
@dataclass(frozen=True)
class AddMana(Effect):
    """Adds `amount` mana of one type, which pays only for spells that fit `only`, if given."""

    mana: i64
    amount: Amount
    only: Filter | None = None
    mixed: bool = False  # in any combination of the types
    terms: ManaTerms | None = None
    who: Selector | None = None  # in place of you

    def sets(self) -> i64:
        return 0


@final
@dataclass(frozen=True)
class WhenSpent(Node):
    """A spell that fits, and the permanent that it becomes, has `changes` if the mana pays for it.

    `ability`, to which the spell is `IT`, then triggers (106.6).
    """

    spells: Filter
    changes: tuple[Change, ...] = ()
    duration: i64 = Duration.INDEFINITE
    ability: Triggered | None = None
    of_source: bool = False  # it is the source's own ability: once a spell, while that is in play


@final
@dataclass(frozen=True)
class EmptyPool(Effect):
    """These players lose all their unspent mana."""

    who: Selector

    def sets(self) -> i64:
        return 0
