"""Miracle (702.94). The engine offers to reveal the card, and has the trigger."""

from mtg_env.language.grammar.keywords import costed
from mtg_env.language.nodes.abilities import Ability, AlternativeCost
from mtg_env.language.nodes.casting import IsMiracle
from mtg_env.language.nodes.costs import Cost


@costed("miracle", x=True)
def _miracle(cost: Cost) -> Ability:
    return AlternativeCost(cost, "miracle", condition=IsMiracle())
