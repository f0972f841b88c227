"""Spectacle (702.137)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import costed
from mtg_env.language.nodes.abilities import Ability, AlternativeCost
from mtg_env.language.nodes.costs import Cost


@costed("spectacle")
def _spectacle(cost: Cost) -> Ability:
    is_hurt = w.exists(w.this_turn(w.loses_life(w.OPPONENT)))
    return AlternativeCost(cost, "spectacle", condition=is_hurt)
