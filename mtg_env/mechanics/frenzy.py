"""Frenzy (702.68)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import numbered
from mtg_env.language.nodes.abilities import Ability


@numbered("frenzy")
def frenzy(count: int) -> Ability:
    return w.when(w.attacks_unblocked(w.THIS), w.until_end_of_turn(w.THIS, w.gets(count, 0)))
