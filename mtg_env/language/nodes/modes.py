"""What can be unusual about the choice of a spell's or ability's modes (700.2)."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final, final

from mypy_extensions import i64

from mtg_env.language.nodes.base import Node
from mtg_env.language.nodes.costs import Cost
from mtg_env.language.nodes.queries import Condition


class Fresh:
    """For how long a mode that has been chosen cannot be chosen again."""

    ANY: Final = 0
    THIS_TURN: Final = 1
    EVER: Final = 2


@final
@dataclass(frozen=True)
class ModeChoice(Node):
    costs: tuple[Cost, ...] = ()  # an additional cost for each mode (700.2h)
    escalate: Cost | None = None  # for each mode beyond the first
    repeats: bool = False  # a mode can be chosen again, and the script's `low` is at most 1
    least: i64 = 0  # how many must be chosen in all, where they can be repeated
    paws: tuple[int, ...] = ()  # how much of the script's `high` each mode takes (700.2i)
    condition: Condition | None = None  # if it holds, these two replace the script's bounds
    low: i64 = 0
    high: i64 = 0
    fresh: i64 = Fresh.ANY
    random: bool = False
