"""Turns the arguments that every way of starting a game shares into a checked match."""

from __future__ import annotations

import operator
import secrets
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Final

from mtg_env.build import warn_if_interpreted
from mtg_env.decks import Deck, DeckSpec, load_deck
from mtg_env.errors import InputError, unknown
from mtg_env.state.match import Match

FORMATS: Final = ("duel",)
MAX_SEED: Final = 2**63 - 1
MAX_TURNS: Final = 10_000


def whole_number(value: Any, what: str, low: int, high: int) -> int:
    """Accepts NumPy's integers too."""
    if not isinstance(value, bool) and hasattr(value, "__index__"):
        try:
            if low <= (number := operator.index(value)) <= high:
                return number
        except TypeError:
            pass
    raise InputError(f"{what} must be a whole number from {low} to {high:,}, not {value!r:.80}")


def checked_seed(seed: object) -> int:
    """A fresh seed if none is given."""
    return secrets.randbits(63) if seed is None else whole_number(seed, "seed", 0, MAX_SEED)


def seats_in(decks: object, format: object) -> int:
    """Checks that there is an entry in `decks` for each seat of the format."""
    if format not in FORMATS:
        raise unknown("format", format, FORMATS)
    if not isinstance(decks, (list, tuple)):
        raise InputError(f"decks must be a list with a deck for each player, not {decks!r:.80}")
    if len(decks) != 2:
        raise InputError(f"a {format} needs 2 decks, not {len(decks)}")
    return len(decks)


def match_for(decks: Sequence[DeckSpec], format: object, mana: object, max_turns: object) -> Match:
    seats_in(decks, format)
    if mana not in ("auto", "manual"):
        raise unknown("mana", mana, ("auto", "manual"))
    turns = whole_number(max_turns, "max_turns", 1, MAX_TURNS)
    warn_if_interpreted()
    return _match(tuple(load_deck(deck) for deck in decks), mana == "manual", turns)


@lru_cache(maxsize=256)
def _match(decks: tuple[Deck, ...], manual_mana: bool, max_turns: int) -> Match:
    return Match(tuple(deck.cards() for deck in decks), manual_mana, max_turns)
