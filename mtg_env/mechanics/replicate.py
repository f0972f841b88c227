"""Replicate (702.56)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import costed
from mtg_env.language.grammar.refusals import require
from mtg_env.language.nodes.abilities import Ability, AdditionalCost
from mtg_env.language.nodes.costs import Cost
from mtg_env.language.nodes.queries import TimesPaid


@costed("replicate", chosen_late=True)
def replicate(cost: Cost) -> Ability:
    require(cost.mana.value or cost.spends or cost.energy, "a cost that could be paid for ever")
    copies = w.when_you_cast_this(w.copy_spell(w.THIS, TimesPaid("replicate")))
    return AdditionalCost(cost, "replicate", copies, repeats=True)
