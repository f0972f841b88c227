"""The arguments that every environment takes, checked."""

from __future__ import annotations

import operator
from collections.abc import Sequence
from typing import Any, Final, SupportsIndex, TypeAlias, TypeVar

from gymnasium.error import ResetNeeded

from mtg_env.decks import DeckSpec, bundled_decks
from mtg_env.errors import IllegalActionError

Decks: TypeAlias = Sequence[DeckSpec | Sequence[DeckSpec]]
"""For each seat, a deck or a list of decks to draw from."""

_DEFAULT_DECKS: Final = ("red-green-energy", "red-white-vehicles")

T = TypeVar("T")


def or_default(decks: Decks | None, format: str) -> Decks:
    """With no decks given, every format but the duel has four players."""
    if decks is not None:
        return decks
    if format == "commander":
        return bundled_decks("commander")[:4]
    return _DEFAULT_DECKS if format == "duel" else _DEFAULT_DECKS * 2


def action_number(action: SupportsIndex | Any) -> int:
    """What is not a whole number is a mistake in the program, so it raises and never forfeits."""
    try:
        return operator.index(action)
    except TypeError:
        raise IllegalActionError(f"an action is a whole number, not {action!r:.80}") from None


def after_reset(started: T | None) -> T:
    if started is None:
        raise ResetNeeded("no game has started: call reset() first")
    return started
