"""What a permanent remembers of a choice that one of its abilities made (607.2d)."""

from __future__ import annotations

from dataclasses import dataclass
from typing import final

from mypy_extensions import i64

from mtg_env.language.nodes.abilities import Effect


@final
@dataclass(frozen=True)
class NoteChoice(Effect):
    """This permanent keeps the word that was just chosen."""

    def sets(self) -> i64:
        return 0
