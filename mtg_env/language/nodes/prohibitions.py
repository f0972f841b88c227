"""Rules that limit targeting, searching, sacrificing and untapping."""

from __future__ import annotations

from dataclasses import dataclass
from typing import final

from mypy_extensions import i64

from mtg_env.language.nodes.changes import Rule
from mtg_env.language.nodes.queries import Filter
from mtg_env.language.terms import Does


@dataclass(frozen=True)
class TargetRule(Rule):
    def does(self) -> i64:
        return Does.MAKE_RULES | Does.LIMIT_TARGETS


@final
@dataclass(frozen=True)
class Untargetable(TargetRule):
    """By the spells that fit `spells`, and the abilities whose sources fit `sources`."""

    spells: Filter | None = None
    sources: Filter | None = None
    opponents: bool = False  # only by those that your opponents control


@final
@dataclass(frozen=True)
class IgnoreHexproof(TargetRule):
    """It can be targeted as though it had none (702.11e)."""

    yours: bool = False  # only by your spells and abilities


@final
@dataclass(frozen=True)
class SilenceWard(TargetRule):
    """Its ward abilities do not trigger."""


@final
@dataclass(frozen=True)
class CantSearch(Rule):
    """These players cannot search libraries."""

    own: bool = False  # only their own, and only for their own spells and abilities


@final
@dataclass(frozen=True)
class UntapsAtMost(Rule):
    """In their untap step, these players untap no more than `count` permanents that fit."""

    filter: Filter
    count: i64


@final
@dataclass(frozen=True)
class KeepsAuras(Rule):
    """The protection that this effect gives does not remove its source, or `all` Auras."""

    all: bool = False


@final
@dataclass(frozen=True)
class NoForcedSacrifice(Rule):
    """Spells and abilities that their opponents control can't make these players sacrifice."""
