"""The cards of a sideboard that are in play as cards outside the game (400.11a)."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import Final

from mtg_env.cards import fold
from mtg_env.decks.abilities import is_companion
from mtg_env.decks.deck import Deck
from mtg_env.decks.legality import known_cards
from mtg_env.language.nodes.abilities import Card
from mtg_env.language.nodes.base import walk
from mtg_env.language.nodes.queries import Filter
from mtg_env.language.subtypes import CREATURE_TYPES
from mtg_env.language.terms import Type, Zone, names_of

_TYPE_WORDS: Final = {word.capitalize(): mask for mask, word in names_of(Type).items()}


def sideboards_of(decks: Iterable[Deck]) -> tuple[tuple[Card, ...], ...]:
    """For `Match`. It is empty unless some deck can bring a card into the game."""
    decks = tuple(decks)
    sideboards = tuple(map(cards_outside, decks))
    if any(deck.sideboard for deck in decks) and any(map(_looked_for, decks)):
        return tuple(map(_playable_sideboard, decks))
    return sideboards if any(sideboards) else ()


@lru_cache(maxsize=1024)
def _looked_for(deck: Deck) -> set[Filter]:
    companions = filter(is_companion, known_cards(deck, deck.sideboard))
    return _wanted_by([*map(deck.card, [*deck.main, *deck.commander]), *companions])


def _playable_sideboard(deck: Deck) -> tuple[Card, ...]:
    """Any player may come to control another's card that looks outside the game, or a copy."""
    names = [name for name, count in deck.sideboard.items() for _ in range(count)]
    return tuple(known_cards(deck, names))


@lru_cache(maxsize=1024)
def cards_outside(deck: Deck) -> tuple[Card, ...]:
    """There are none unless it has a companion, or a card that looks outside the game.

    Raises InputError if a card that could be brought in cannot be played.
    """
    if not deck.sideboard:
        return ()
    companions = tuple(filter(is_companion, known_cards(deck, deck.sideboard)))
    if not _looked_for(deck):
        return companions
    wanted = _looked_for(deck) | _wanted_by(deck.sideboard_cards(lambda name, type_line: False))
    return deck.sideboard_cards(
        lambda name, type_line: any(_could_fit(each, name, type_line) for each in wanted)
    )


def _wanted_by(cards: Iterable[Card]) -> set[Filter]:
    return {each for card in cards for each in _filters_outside(card)}


@lru_cache(maxsize=4096)
def _filters_outside(card: Card) -> tuple[Filter, ...]:
    filters = (node for node in walk(card) if isinstance(node, Filter))
    return tuple(each for each in filters if each.zone & Zone.OUTSIDE)


def _could_fit(wanted: Filter, name: str, type_line: str) -> bool:
    """Only the name and the type line of an unsupported card are known, so in doubt it fits."""
    words = set(type_line.split())
    types = sum(_TYPE_WORDS.get(word, 0) for word in words)
    if "Shapeshifter" in words:  # it may have changeling
        words |= CREATURE_TYPES
    return (
        types & wanted.types == wanted.types
        and (not wanted.any_type or types & wanted.any_type != 0)
        and ("//" in words or types & wanted.not_types == 0)
        and (not wanted.subtypes or any(words >= set(each.split()) for each in wanted.subtypes))
        and (not wanted.name or fold(wanted.name) in map(fold, [name, *name.split(" // ")]))
    )
