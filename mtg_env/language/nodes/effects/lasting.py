"""Instructions that begin continuous effects."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final, final

from mypy_extensions import i64

from mtg_env.language.nodes.abilities import Change, Effect
from mtg_env.language.nodes.queries import Condition, Filter, Reference, Role, Selector
from mtg_env.language.terms import Duration, Sets

_THEM: Final = Reference(Role.THEM)


@final
@dataclass(frozen=True)
class Apply(Effect):
    """Starts a continuous effect. What it affects, if not a filter, becomes `THEM`.

    A `Rule` can be applied to an object in any zone.
    """

    what: Selector
    changes: tuple[Change, ...]
    duration: i64
    counter: str = ""  # the kind, for `Duration.WHILE_COUNTER`
    condition: Condition | None = None  # for `Duration.WHILE`

    def fault(self) -> str:
        if self.duration == Duration.THEIR_NEXT_TURN and isinstance(self.what, Filter):
            return "an effect on a description cannot wait for its controller's turn"
        is_whole = (self.duration == Duration.WHILE) == (self.condition is not None)
        return "" if is_whole else "an effect lasts for as long as no condition"

    def sets(self) -> i64:
        return 0 if self.what == _THEM else Sets.THEM


@final
@dataclass(frozen=True)
class ChangeText(Effect):
    """You replace one colour word or creature type with another, which is not `but` (612)."""

    what: Selector
    naming: i64
    but: str = ""


@final
@dataclass(frozen=True)
class ExchangeControl(Effect):
    first: Selector
    second: Selector
