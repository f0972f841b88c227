"""Scenarios: a board, a script and what must then be true. See docs/scenarios.md."""

from mtg_env.scenario.board import game_from

__all__ = ["game_from"]
