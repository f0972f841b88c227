"""Emerge (702.119)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import costed
from mtg_env.language.nodes.abilities import Ability, AlternativeCost
from mtg_env.language.nodes.costs import Cost


@costed("emerge")
def emerge(cost: str | Cost) -> Ability:
    return AlternativeCost(w.as_cost(cost) + w.sacrificing(w.CREATURE), "emerge", less_spent=True)
