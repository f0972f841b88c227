"""Decks, and the files that they are read from."""

from mtg_env.decks.deck import Deck
from mtg_env.decks.export import export_deck
from mtg_env.decks.generation import generate_deck, sealed_pool
from mtg_env.decks.loading import DeckSpec, bundled_decks, load_deck

__all__ = [
    "Deck",
    "DeckSpec",
    "bundled_decks",
    "export_deck",
    "generate_deck",
    "load_deck",
    "sealed_pool",
]
