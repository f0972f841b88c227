"""Decayed (702.147)."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import plain

DECAYED: Final = (
    w.static(w.THIS, w.CANT_BLOCK, keyword="decayed"),
    w.when(w.ATTACKS, w.at_next(w.END_OF_COMBAT, w.sacrifice(w.THEM), about=w.THIS)),
)
plain("decayed", *DECAYED)
