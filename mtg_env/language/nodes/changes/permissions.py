"""Changes to what can be played, and how."""

from __future__ import annotations

from dataclasses import dataclass
from typing import final

from mypy_extensions import i64

from mtg_env.language.nodes.abilities import Ability
from mtg_env.language.nodes.changes.rules import Rule
from mtg_env.language.terms import Does


@final
@dataclass(frozen=True)
class MayPlay(Rule):
    """You may cast these exiled cards, or with `lands` play them, and may look at them."""

    lands: bool = False
    any_mana: bool = False  # mana of any type pays for them
    front: bool = False  # but not as another of their faces

    def does(self) -> i64:
        return Does.MAKE_RULES | Does.PERMIT


@final
@dataclass(frozen=True)
class Gives(Rule):
    """Spells have an optional `AdditionalCost`, or cards in graveyards an `Activated` ability."""

    ability: Ability

    def does(self) -> i64:
        return Does.MAKE_RULES | Does.PERMIT
