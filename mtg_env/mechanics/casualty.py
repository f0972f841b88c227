"""Casualty (702.153)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import numbered
from mtg_env.language.nodes.abilities import Ability, AdditionalCost


@numbered("casualty")
def _casualty(power: int) -> Ability:
    victim = w.sacrificing(w.CREATURE & w.with_power(least=power))
    return AdditionalCost(victim, "casualty", w.when_you_cast_this(w.copy_spell(w.THIS)))
