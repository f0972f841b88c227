"""Instructions that add mana."""

from __future__ import annotations

from dataclasses import dataclass
from typing import final

from mypy_extensions import i64

from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.queries import Amount, Filter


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
