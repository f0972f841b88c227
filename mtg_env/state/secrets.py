"""What is kept, during a procedure, so that a new deal can hide what a player has not seen."""

from __future__ import annotations

from typing import Final, Protocol, final

from mypy_extensions import i64, mypyc_attr

from mtg_env.state.decisions import Decision, Option
from mtg_env.state.objects import GameObject


@final
@mypyc_attr(acyclic=True)
class HiddenPick:
    """A card that a player picked in a hidden zone, and the ids that they picked it from."""

    def __init__(self, seat: i64, picked: i64, among: tuple[int, ...]) -> None:
        self.seat = seat
        self.picked = picked
        self.among = among
        self.secret = True  # until the card is shown to someone else


NO_PICKS: Final[tuple[HiddenPick, ...]] = ()


class Witness(Protocol):
    """Follows a game step by step, to work out a past that a guess can be stored with."""

    stops: bool  # whether the game is to stop at questions with one answer too

    def answered(self, decision: Decision | None, option: Option) -> None:
        """Before any answer is taken, asked for or not."""

    def saw(self, card: GameObject) -> None:
        """Before everyone is shown a card, or sees it leave its zone face up."""

    def shuffled(self) -> None: ...
