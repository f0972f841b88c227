"""An event as it is matched against triggers, and remembered for the rest of the turn."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from mtg_env.state.objects import GameObject

# Beside the beginning of a step: it is the same step again, for the active team's second player.
FOR_TEAMMATE: Final = 1 << 59
# Beside a block: the blocker has already been said to block another attacker.
FURTHER_BLOCK: Final = 1 << 58


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Occurrence:
    """`event` may have several bits, as when a permanent both leaves and dies."""

    def __init__(
        self, event: i64, subject: GameObject, that: GameObject, amount: i64, counter: str
    ) -> None:
        self.event = event
        self.subject = subject
        self.that = that
        self.amount = amount
        self.counter = counter

    def frozen(self) -> Occurrence:
        """With its objects as they are now."""
        subject, that = self.subject.copy(), self.that.copy()
        return Occurrence(self.event, subject, that, self.amount, self.counter)
