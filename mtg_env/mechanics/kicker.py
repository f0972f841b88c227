"""Kicker (702.33)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import costed
from mtg_env.language.nodes.abilities import Ability, AdditionalCost
from mtg_env.language.nodes.costs import Cost


@costed("kicker", chosen_late=True)
def kicker(cost: str | Cost) -> Ability:
    return AdditionalCost(w.as_cost(cost), "kicker")
