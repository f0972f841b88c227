"""Comparing and tuning decks."""
