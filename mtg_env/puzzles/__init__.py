"""Win-this-turn puzzles: scoring agents on them, and proving them. See docs/puzzles.md."""

from mtg_env.puzzles.defending import Defender
from mtg_env.puzzles.proving import check_puzzles
from mtg_env.puzzles.scoring import Result, score_puzzles

__all__ = ["Defender", "Result", "check_puzzles", "score_puzzles"]
