"""A deck as plain data, as results, replays and trajectories keep it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Final

from mtg_env.card_files import CardPool, card_data, card_from_data
from mtg_env.card_files.refusal import Refusal
from mtg_env.decks.deck import BOARDS, MAX_CARDS, Deck
from mtg_env.errors import InputError

_KEYS: Final = {"name", "cards", "unsupported", *BOARDS}


def deck_data(deck: Deck) -> dict[str, Any]:
    """It has "cards" and "unsupported" only if the deck has such cards that are not built in."""
    others = {
        "cards": [card_data(card) for card in deck.definitions.values()],
        "unsupported": [each._asdict() for each in deck._refusals],
    }
    return {
        "name": deck.name,
        **deck.boards(),
        **{key: each for key, each in others.items() if each},
    }


def deck_from_data(data: Mapping[str, Any]) -> Deck:
    """Raises InputError if the data is damaged. It never opens a file that the data names."""
    if not isinstance(data, Mapping) or not {"main"} <= set(data) <= _KEYS:
        raise InputError("a deck's data must have its name, its boards and any definitions")
    definitions = data.get("cards", [])
    if not isinstance(definitions, list) or len(definitions) > MAX_CARDS:
        raise InputError(f"a deck's definitions must be a list of up to {MAX_CARDS:,}")
    parts = dict(data)
    refused = _refusals(parts.pop("unsupported", []))
    parts["cards"] = [CardPool((*map(card_from_data, definitions), *refused))]
    return Deck(**parts)


def _refusals(data: object) -> tuple[Refusal, ...]:
    def is_refusal(each: object) -> bool:
        return (
            isinstance(each, dict)
            and each.keys() == set(Refusal._fields)
            and all(isinstance(value, str) for value in each.values())
        )

    if not isinstance(data, list) or len(data) > MAX_CARDS or not all(map(is_refusal, data)):
        raise InputError("a deck's unsupported cards must each have a name, a reason and a type")
    return tuple(Refusal(**each) for each in data)
