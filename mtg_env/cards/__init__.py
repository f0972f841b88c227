"""The built-in cards: definitions by set, and the catalog that finds them by name."""

from mtg_env.cards.catalog import find, fold, is_built_in, names

__all__ = ["find", "fold", "is_built_in", "names"]
