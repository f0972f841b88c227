"""Evoke (702.74)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import Abilities, costed
from mtg_env.language.nodes.abilities import AlternativeCost
from mtg_env.language.nodes.costs import Cost


@costed("evoke")
def evoke(cost: Cost) -> Abilities:
    leaves = w.when(w.ENTERS, w.controllers_sacrifice(w.THIS), only_if=w.was_paid("evoke"))
    return AlternativeCost(cost, "evoke"), leaves
