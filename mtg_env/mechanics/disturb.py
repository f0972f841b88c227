"""Disturb (702.146)."""

from mtg_env.language.grammar.keywords import costed
from mtg_env.language.nodes.abilities import Ability, AlternativeCost
from mtg_env.language.nodes.costs import Cost
from mtg_env.language.terms import Zone


@costed("disturb")
def _disturb(cost: Cost) -> Ability:
    return AlternativeCost(cost, "disturb", Zone.GRAVEYARD, transformed=True)
