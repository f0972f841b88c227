"""Extort (702.101)."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import plain

_DRAIN: Final = w.may_pay(w.mana("{W/B}"), w.lose_life(1, w.OPPONENT), w.gain_life(w.THIS_WAY))
plain("extort", w.when(w.casts(w.YOU), _DRAIN, keyword="extort"))
