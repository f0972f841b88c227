"""Morph (702.37) and disguise (702.168)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import costed
from mtg_env.language.nodes.abilities import Ability, Morph
from mtg_env.language.nodes.costs import Cost


@costed("morph", x=True, chosen_late=True)
def morph(cost: str | Cost) -> Ability:
    return Morph(w.as_cost(cost))


@costed("megamorph", chosen_late=True)
def megamorph(cost: str | Cost) -> Ability:
    return Morph(w.as_cost(cost), mega=True)


@costed("disguise", x=True, chosen_late=True)
def disguise(cost: str | Cost) -> Ability:
    return Morph(w.as_cost(cost), disguise=True)
