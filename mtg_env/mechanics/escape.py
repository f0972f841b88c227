"""Escape (702.138)."""

from mtg_env.language.grammar.keywords import costed
from mtg_env.language.nodes.abilities import Ability, AlternativeCost
from mtg_env.language.nodes.costs import Cost
from mtg_env.language.terms import Zone


@costed("escape")
def _escape(cost: Cost) -> Ability:
    return AlternativeCost(cost, "escape", Zone.GRAVEYARD)
