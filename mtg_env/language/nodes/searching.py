"""Rules that change how players search."""

from __future__ import annotations

from dataclasses import dataclass
from typing import final

from mypy_extensions import i64

from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.changes import Rule
from mtg_env.language.terms import Uses


@final
@dataclass(frozen=True)
class SearchesOnlyTop(Rule):
    """These players search so many cards from the top of a library, in place of all of it."""

    count: i64


@final
@dataclass(frozen=True)
class ControlledWhileSearching(Rule):
    """You control these players while they search their own libraries (723)."""

    def uses(self) -> i64:
        return Uses.CONTROL


@final
@dataclass(frozen=True)
class ExilesWhatIsFound(Rule):
    """These players exile what they find as they search their own libraries. That is `THEM`."""

    then: Effect
