"""Replicate (702.56)."""

from dataclasses import replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import costed
from mtg_env.language.grammar.refusals import require
from mtg_env.language.nodes.abilities import Ability, AdditionalCost
from mtg_env.language.nodes.costs import FREE, Cost

# The trigger's X is how often the cost was paid.
FOR_ITS_MANA_COST: Final = AdditionalCost(
    FREE, "replicate", w.when_you_cast_this(w.copy_spell(w.THIS, w.X)), repeats=True
)


@costed("replicate", chosen_late=True)
def replicate(cost: Cost) -> Ability:
    require(cost.mana.value or cost.spends or cost.energy, "a cost that could be paid for ever")
    return replace(FOR_ITS_MANA_COST, cost=cost)
