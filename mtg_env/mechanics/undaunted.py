"""Undaunted (702.125)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import plain

plain("undaunted", w.discount(w.number_of(w.OPPONENT)))
