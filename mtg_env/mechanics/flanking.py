"""Flanking (702.25)."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import plain
from mtg_env.language.nodes.abilities import Keywords
from mtg_env.language.nodes.queries import Filter
from mtg_env.language.terms import Keyword

_BLOCKED: Final = w.blocks(w.CREATURE & Filter(not_keywords=Keyword.FLANKING), w.THIS)
FLANKING: Final = (
    Keywords(Keyword.FLANKING),
    w.when(_BLOCKED, w.until_end_of_turn(w.IT, w.gets(-1, -1))),
)
plain("flanking", *FLANKING)
