"""Nodes for abilities that speak of the token that another ability of theirs created (607.2c)."""

from __future__ import annotations

from dataclasses import dataclass
from typing import final

from mypy_extensions import i64

from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.queries import Selector


@final
@dataclass(frozen=True)
class LinkTokens(Effect):
    """The tokens that were just created become this object's `OwnTokens`."""

    def sets(self) -> i64:
        return 0


@final
@dataclass(frozen=True)
class OwnTokens(Selector):
    """Even those that have left. It is `linked` once an ability is known to create them."""

    linked: bool = False

    def fault(self) -> str:
        return "" if self.linked else "a reference to nothing"
