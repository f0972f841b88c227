"""An event as it is matched against triggers, and remembered for the rest of the turn."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from mtg_env.state.objects import GameObject


class Aspect:
    """Masks of what tells an occurrence from others of its event."""

    FOR_TEAMMATE: Final = 1  # it is the same step again, for the active team's second player
    FURTHER_BLOCK: Final = 2  # the blocker has already been said to block another attacker
    ON_ENTERING: Final = 4  # it happened because its subject entered the battlefield
    IN_DRAW_STEP: Final = 8


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Occurrence:
    """`event` may have several bits, as when a permanent both leaves and dies."""

    def __init__(
        self,
        event: i64,
        subject: GameObject,
        that: GameObject,
        amount: i64,
        counter: str,
        aspects: i64 = 0,
    ) -> None:
        self.event = event
        self.subject = subject
        self.that = that
        self.amount = amount
        self.counter = counter
        self.aspects = aspects

    def frozen(self) -> Occurrence:
        """With its objects as they are now."""
        subject, that = self.subject.copy(), self.that.copy()
        return Occurrence(self.event, subject, that, self.amount, self.counter, self.aspects)
