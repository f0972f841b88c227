"""Poisonous (702.70)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import numbered
from mtg_env.language.nodes.abilities import Ability


@numbered("poisonous")
def poisonous(count: int) -> Ability:
    return w.when(w.deals_combat_damage_to(w.PLAYER), w.add_counters(w.THAT, w.POISON, count))
