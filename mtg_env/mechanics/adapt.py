"""Adapt (701.46)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.parser import rule
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.nodes.abilities import Effect


@rule("deed", "adapt <integer>")
def _adapt(s: Scope, integer: int) -> Effect:
    has_none = w.at_most(0, w.counters_on(w.THIS, w.PLUS_ONE))
    return w.if_(has_none, w.add_counters(s.in_play(s.this()), w.PLUS_ONE, integer))
