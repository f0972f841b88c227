"""Prowess (702.108)."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import plain

PROWESS: Final = w.when(
    w.casts(w.YOU, ~w.CREATURE), w.until_end_of_turn(w.THIS, w.gets(1, 1)), keyword="prowess"
)
plain("prowess", PROWESS)
