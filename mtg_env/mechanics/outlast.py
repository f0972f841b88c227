"""Outlast (702.107)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import costed
from mtg_env.language.nodes.abilities import Ability
from mtg_env.language.nodes.costs import Cost


@costed("outlast")
def outlast(cost: Cost) -> Ability:
    return w.activated(cost + w.TAP, w.add_counters(w.THIS, w.PLUS_ONE), sorcery=True)
