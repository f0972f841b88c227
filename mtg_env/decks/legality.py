"""The deck-building rules, which are reported but not enforced."""

from __future__ import annotations

from collections import Counter
from typing import Final

from mtg_env import cards
from mtg_env.decks.deck import Deck
from mtg_env.language.abilities import Card
from mtg_env.language.terms import Type

_CONSTRUCTED_SIZE: Final = 60
_MOST_COPIES: Final = 4


def notices(deck: Deck) -> list[str]:
    """How a deck differs from one for constructed play (100.2a), a sentence for each way."""
    found = []
    size = sum(deck.main.values())
    if size < _CONSTRUCTED_SIZE:
        aside = sum(deck.sideboard.values())
        found.append(
            f"has {size} cards in its main deck"
            + (f" and {aside} in its sideboard" if aside else "")
            + f"; constructed play asks for a main deck of {_CONSTRUCTED_SIZE}"
        )
    unknown = deck.unknown()
    excess = [
        f"{count} {name}"
        for name, count in (Counter(deck.main) + Counter(deck.sideboard)).items()
        if count > _MOST_COPIES and name not in unknown and not _is_basic(name)
    ]
    if excess:
        found.append(f"has {', '.join(excess)}; constructed play allows {_MOST_COPIES} of a card")
    if deck.commander:
        found.append(f"has a commander ({', '.join(deck.commander)}), which a duel does not use")
    return [f"deck {deck.name!r} {each}" for each in found]


def commander_of(deck: Deck) -> Card:
    (name,) = deck.commander
    return cards.find(name)


def _is_basic(name: str) -> bool:
    return bool(cards.find(name).types & Type.BASIC)
