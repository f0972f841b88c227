"""Which cards were drawn in each game, found for many games at once."""

from __future__ import annotations

from array import array
from collections.abc import Sequence
from operator import attrgetter
from typing import Final

import numpy as np

from mtg_env.decks import Deck
from mtg_env.language.terms import Zone
from mtg_env.state.state import State

_ZONE: Final = attrgetter("zone")


def card_names(deck: Deck) -> list[str]:
    """All that it may draw, in the order of the bits of `Row.drawn`."""
    return sorted({*deck.main, *deck.sideboard})


def bytes_for(deck: Deck) -> int:
    return (len(card_names(deck)) + 7) // 8


class Draws:
    """Follows each card of some games, all of one match, from its library through its zones."""

    def __init__(self, bits: Sequence[int], size: int) -> None:
        """`bits` has each card's place among `size` bytes, by its id in its library, or -1."""
        self._bits = np.array(bits)
        self._size = size
        self._libraries = array("H", [Zone.LIBRARY]).tobytes() * len(bits)
        self._zones: list[bytes] = []
        self._successors: list[bytes] = []

    def note(self, state: State) -> None:
        made = state.objects[len(self._bits) :]
        self._zones.append(self._libraries + array("H", map(_ZONE, made)).tobytes())
        self._successors.append(bytes(state.successors))

    def drawn(self) -> list[bytes]:
        """For each game, the cards that went from a library to a hand, and were not put back."""
        zones = np.frombuffer(b"".join(self._zones), np.uint16)
        successors = np.frombuffer(b"".join(self._successors), np.int32)
        starts = np.cumsum([0, *map(len, self._zones)])[:-1] // zones.itemsize
        cards = np.flatnonzero(self._bits >= 0)
        games, moved = np.nonzero(successors[starts[:, None] + cards] > 0)
        bits, at = self._bits[cards[moved]], starts[games] + cards[moved]
        drawn = np.zeros((len(starts), 8 * self._size), np.uint8)
        while len(at):
            following = starts[games] + successors[at].clip(0)
            moves_on = successors[at] > 0
            in_hand = zones[at] == Zone.HAND
            put_back = in_hand & moves_on & (zones[following] == Zone.LIBRARY)
            kept = in_hand & ~put_back
            drawn[games[kept], bits[kept]] = 1
            unsettled = put_back | moves_on & (zones[at] == Zone.LIBRARY)
            games, bits, at = games[unsettled], bits[unsettled], following[unsettled]
        return list(map(bytes, np.packbits(drawn, axis=1, bitorder="little")))
