"""Fortify (702.67)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import costed
from mtg_env.language.nodes.abilities import Ability
from mtg_env.language.nodes.costs import Cost


@costed("fortify")
def _fortify(cost: Cost) -> Ability:
    effect = w.attach(w.THIS, w.target(w.LAND & w.YOURS))
    return w.activated(cost, effect, sorcery=True, keyword="fortify")
