"""A permanent that goes as a card comes."""

from __future__ import annotations

from dataclasses import dataclass
from typing import final

from mypy_extensions import i64

from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.queries import Selector


@final
@dataclass(frozen=True)
class Trade(Effect):
    """Its controller sacrifices a permanent and, as part of one event, puts a card in its place."""

    permanent: Selector
    card: Selector

    def sets(self) -> i64:
        return 0
