"""Undying (702.93)."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import plain

UNDYING: Final = w.when(
    w.DIES,
    w.to_battlefield(w.card_of(w.THIS), owners=True, counter=w.PLUS_ONE),
    only_if=w.at_most(0, w.counters_on(w.THIS, w.PLUS_ONE)),
    keyword="undying",
)
plain("undying", UNDYING)
