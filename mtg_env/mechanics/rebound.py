"""Rebound (702.88)."""

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import finishes, only_on_spells, plain
from mtg_env.language.nodes.abilities import OnResolving

_AGAIN: Final = w.do(w.exile(w.THIS), w.at_next(w.YOUR_UPKEEP, w.may_cast(w.THEM)))
REBOUND: Final = OnResolving(w.if_(w.is_a(w.THIS, w.CAST_FROM_HAND), _AGAIN), "rebound")
plain("rebound", REBOUND)
finishes("rebound")(only_on_spells)
