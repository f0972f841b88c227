"""Cleave (702.148). The text without its brackets is read as another face."""

from mtg_env.language.grammar.keywords import costed, finishes, only_on_spells
from mtg_env.language.nodes.abilities import Ability, AlternativeCost
from mtg_env.language.nodes.costs import Cost


@costed("cleave", x=True)
def _cleave(cost: Cost) -> Ability:
    return AlternativeCost(cost, "cleave")


finishes("cleave")(only_on_spells)
