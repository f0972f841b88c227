"""Retrace (702.81)."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import plain
from mtg_env.language.nodes.abilities import AlternativeCost
from mtg_env.language.terms import Zone

RETRACE: Final = AlternativeCost(
    w.discarding(1, w.LAND), "retrace", Zone.GRAVEYARD, plus_mana_cost=True
)
plain("retrace", RETRACE)
