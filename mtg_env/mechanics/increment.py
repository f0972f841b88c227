"""Increment (702.191)."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import plain
from mtg_env.language.nodes.queries import Stat, StatOf

_SPENT: Final = StatOf(Stat.MANA_SPENT, w.IT)
_NO_GREATER: Final = w.all_of(
    w.at_most(w.power_of(w.THIS), _SPENT), w.at_most(w.toughness_of(w.THIS), _SPENT)
)
plain(
    "increment",
    w.when(
        w.casts(w.YOU),
        w.add_counters(w.THIS, w.PLUS_ONE),
        only_if=w.all_of(w.is_a(w.THIS, w.CREATURE), w.not_(_NO_GREATER)),
        keyword="increment",
    ),
)
