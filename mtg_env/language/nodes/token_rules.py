"""A replacement effect that changes which tokens are created."""

from __future__ import annotations

from dataclasses import dataclass
from typing import final

from mypy_extensions import i64

from mtg_env.language.nodes.abilities import Card
from mtg_env.language.nodes.changes import Replacement
from mtg_env.language.terms import Event


@final
@dataclass(frozen=True)
class ChangeTokens(Replacement):
    """Affects a player who would create tokens with these `types` and one of these `subtypes`.

    They create `factor` times as many, and one of each of `added`, or as many with `for_each`.
    """

    types: i64 = 0
    subtypes: tuple[str, ...] = ()
    factor: i64 = 1
    added: tuple[Card, ...] = ()
    for_each: bool = False

    def replaces(self) -> i64:
        return Event.CREATES_TOKENS
