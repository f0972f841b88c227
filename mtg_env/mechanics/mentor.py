"""Mentor (702.134)."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import plain

_SMALLER: Final = w.ATTACKING & w.CREATURE & w.with_power(most=w.plus(w.power_of(w.THIS), -1))
plain("mentor", w.when(w.ATTACKS, w.add_counters(w.target(_SMALLER), w.PLUS_ONE), keyword="mentor"))
