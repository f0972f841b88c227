"""Instructions that turn a permanent over."""

from __future__ import annotations

from dataclasses import dataclass
from typing import final

from mypy_extensions import i64

from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.queries import Selector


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
