"""Conspire (702.78)."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import plain
from mtg_env.language.nodes.abilities import AdditionalCost

CONSPIRE: Final = AdditionalCost(
    w.tapping(w.CREATURE & w.SHARING_A_COLOR, 2),
    "conspire",
    w.when_you_cast_this(w.copy_spell(w.THIS)),
)
plain("conspire", CONSPIRE)
