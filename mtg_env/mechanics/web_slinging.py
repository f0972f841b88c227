"""Web-slinging (702.188)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import costed
from mtg_env.language.nodes.abilities import Ability, AlternativeCost
from mtg_env.language.nodes.costs import Cost


@costed("web-slinging")
def _web_slinging(cost: Cost) -> Ability:
    return AlternativeCost(cost + w.returning(w.TAPPED & w.CREATURE), "web-slinging")
