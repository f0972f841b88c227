"""Refuses a card that the engine would not play in full."""

from mtg_env.language.validation.checking import check

__all__ = ["check"]
