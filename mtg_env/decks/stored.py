"""A deck as plain data, as results, replays and trajectories keep it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from mtg_env.decks.deck import Deck


def deck_data(deck: Deck) -> dict[str, Any]:
    return {"name": deck.name, **deck.boards()}


def deck_from_data(data: Mapping[str, Any]) -> Deck:
    return Deck(**data)
