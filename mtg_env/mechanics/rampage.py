"""Rampage (702.23)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import numbered
from mtg_env.language.nodes.abilities import Ability


@numbered("rampage")
def rampage(count: int) -> Ability:
    bonus = w.times(count, w.plus(w.number_of(w.blockers_of(w.THIS)), -1))
    return w.when(w.BECOMES_BLOCKED, w.until_end_of_turn(w.THIS, w.gets(bonus, bonus)))
