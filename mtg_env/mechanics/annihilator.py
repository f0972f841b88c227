"""Annihilator (702.86)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import numbered
from mtg_env.language.nodes.abilities import Ability


@numbered("annihilator")
def annihilator(count: int) -> Ability:
    return w.when(w.ATTACKS, w.sacrifices(w.DEFENDING_PLAYER, w.PERMANENT, count))
