"""A deck as plain data, as results, replays and trajectories keep it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from mtg_env.card_files import card_data, card_from_data
from mtg_env.decks.deck import BOARDS, MAX_CARDS, Deck
from mtg_env.errors import InputError


def deck_data(deck: Deck) -> dict[str, Any]:
    """It has "cards" only if the deck has cards that are not built in."""
    definitions = [card_data(card) for card in deck.definitions.values()]
    return {"name": deck.name, **deck.boards(), **({"cards": definitions} if definitions else {})}


def deck_from_data(data: Mapping[str, Any]) -> Deck:
    """Raises InputError if the data is damaged. It never opens a file that the data names."""
    if not isinstance(data, Mapping) or not {"main"} <= set(data) <= {"name", "cards", *BOARDS}:
        raise InputError("a deck's data must have its name, its boards and any definitions")
    definitions = data.get("cards", [])
    if not isinstance(definitions, list) or len(definitions) > MAX_CARDS:
        raise InputError(f"a deck's definitions must be a list of up to {MAX_CARDS:,}")
    parts: dict[str, Any] = {**data, "cards": [card_from_data(each) for each in definitions]}
    return Deck(**parts)
