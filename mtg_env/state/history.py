"""The recent public events that players see, each one integer. Passes are never among them."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

HISTORY: Final = 16  # a power of two
_LARGEST: Final = 0x7FFF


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
    TURNED_UP: Final = 15
    COPIED: Final = 16
    FLIPPED: Final = 17  # amount: 1 for tails
    RESTARTED: Final = 18
    LEFT: Final = 19  # the player, a game that goes on
    SPECIAL: Final = 20  # the player took a special action, such as to plot
    DESIGNATED: Final = 21  # the card is the designation, and the amount its level
    VENTURED: Final = 22  # the card is the dungeon, and the amount its room, from 1
    ROLLED: Final = 23  # amount: the result
    VOTED: Final = 24  # amount: the place of the option, from 1


def pack(kind: i64, player: i64, card_id: i64, amount: i64) -> i64:
    """The card's id lies in two 15-bit halves, as observations have it."""
    card = card_id >> 15 & _LARGEST | (card_id & _LARGEST) << 16
    return card | kind << 32 | player << 40 | min(amount, i64(_LARGEST)) << 48


def card_in(event: i64) -> i64:
    return (event & _LARGEST) << 15 | event >> 16 & _LARGEST


def card_and_kind_in(event: i64) -> i64:
    return event & 0xFF_FFFF_FFFF


def kind_in(event: i64) -> i64:
    return event >> 32 & 0xFF


def player_in(event: i64) -> i64:
    return event >> 40 & 0xFF


def amount_in(event: i64) -> i64:
    return event >> 48
