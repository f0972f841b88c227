"""Cards that are not built in: card files, and cards written in the card language."""

from mtg_env.card_files.definitions import card_data, card_from_data
from mtg_env.card_files.fetched import fetched_path
from mtg_env.card_files.fetching import fetch_cards
from mtg_env.card_files.pool import CardPool, CardsSpec, card_pool
from mtg_env.card_files.writing import save_cards

__all__ = [
    "CardPool",
    "CardsSpec",
    "card_data",
    "card_from_data",
    "card_pool",
    "fetch_cards",
    "fetched_path",
    "save_cards",
]
