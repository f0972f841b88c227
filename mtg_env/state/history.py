"""The recent public events that a player is shown. Passes are never among them."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from mtg_env.state.faces import Face

HISTORY: Final = 16  # a power of two


class Happened:
    TURN: Final = 1  # amount: its number
    MULLIGAN: Final = 2
    PLAYED: Final = 3
    CAST: Final = 4
    ACTIVATED: Final = 5
    TRIGGERED: Final = 6
    ATTACKED: Final = 7
    BLOCKED: Final = 8
    DAMAGED: Final = 9  # the player, by the card
    DIED: Final = 10
    DISCARDED: Final = 11
    REVEALED: Final = 12
    COUNTERED: Final = 13
    SCRIED: Final = 14  # amount: how many went to the bottom


@final
class Happening:
    def __init__(self, kind: i64, player: i64, face: Face, amount: i64) -> None:
        self.kind = kind
        self.player = player
        self.face = face
        self.amount = amount
