"""Battle cry (702.91)."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import plain

_OTHERS: Final = w.OTHER & w.ATTACKING & w.CREATURE
plain(
    "battle cry",
    w.when(w.ATTACKS, w.until_end_of_turn(_OTHERS, w.gets(1, 0)), keyword="battle cry"),
)
