"""Skulk (702.118)."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import plain

_NO_STRONGER: Final = w.with_power(most=w.power_of(w.THIS))
plain("skulk", w.static(w.THIS, w.blocked_only_by(_NO_STRONGER), keyword="skulk"))
