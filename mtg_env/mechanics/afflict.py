"""Afflict (702.130)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import numbered
from mtg_env.language.nodes.abilities import Ability


@numbered("afflict")
def afflict(count: int) -> Ability:
    return w.when(w.BECOMES_BLOCKED, w.lose_life(count, w.DEFENDING_PLAYER))
