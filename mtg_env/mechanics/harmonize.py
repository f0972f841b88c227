"""Harmonize (702.180)."""

from dataclasses import replace

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import (
    Abilities,
    costed,
    finishes,
    only_on_spells,
)
from mtg_env.language.nodes.abilities import (
    AlternativeCost,
)
from mtg_env.language.nodes.costs import FREE, Cost
from mtg_env.language.terms import Zone


def harmonize(cost: Cost | None) -> Abilities:
    """A way with no creature, and a way with one. With no cost, it is the mana cost."""
    way = AlternativeCost(cost or FREE, "harmonize", Zone.GRAVEYARD, True, cost is None)
    return way, replace(way, cost=w.tapping(w.CREATURE) + way.cost, less_spent=True)


costed("harmonize", x=True)(harmonize)
finishes("harmonize")(only_on_spells)
