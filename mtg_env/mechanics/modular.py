"""Modular (702.43)."""

from dataclasses import replace

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import Abilities, numbered


@numbered("modular")
def modular(count: int) -> Abilities:
    counters = w.counters_on(w.THIS, w.PLUS_ONE)
    passed = w.add_counters(w.target(w.ARTIFACT & w.CREATURE), w.PLUS_ONE, counters)
    dying = replace(w.when(w.DIES, w.may(passed)), keyword="modular")
    return w.static(w.THIS, w.enters_with(w.PLUS_ONE, count)), dying
