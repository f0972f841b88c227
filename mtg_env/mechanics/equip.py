"""Equip (702.6)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import costed
from mtg_env.language.nodes.abilities import Ability
from mtg_env.language.nodes.costs import Cost
from mtg_env.language.nodes.queries import Amount


@costed("equip")
def equip(cost: str | Cost, *, x: Amount | None = None) -> Ability:
    effect = w.attach(w.THIS, w.target(w.CREATURE & w.YOURS))
    return w.activated(w.as_cost(cost), effect, sorcery=True, keyword="equip", x=x)
