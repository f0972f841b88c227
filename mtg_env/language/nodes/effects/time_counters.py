"""Instructions about the time counters of suspended cards (702.62)."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final, final

from mtg_env.language.nodes.abilities import Effect, Triggered
from mtg_env.language.nodes.queries import Amount, Selector

TIME: Final = "time"


@final
@dataclass(frozen=True)
class Suspend(Effect):
    """Exiles cards with time counters. Those that lack suspend gain the abilities `gains`."""

    what: Selector
    count: Amount
    gains: tuple[Triggered, ...] = ()


@final
@dataclass(frozen=True)
class ChangeTime(Effect):
    """Removes time counters from cards in exile and permanents, or puts more on them."""

    what: Selector
    count: Amount
    more: bool = False
