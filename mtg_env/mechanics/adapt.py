"""Adapt (701.46)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.english.clauses import order
from mtg_env.language.grammar.keyword_actions import NUMBER, said_as
from mtg_env.language.grammar.parser import define
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.queries import Amount, Fixed, Selector


def _adapt(what: Selector, count: int | Amount) -> Effect:
    has_none = w.at_most(0, w.counters_on(w.THIS, w.PLUS_ONE))
    return w.if_(has_none, w.add_counters(what, w.PLUS_ONE, count))


define("deed", "adapt <integer>", lambda s, integer: _adapt(s.in_play(s.this()), integer))
said_as(
    _adapt(w.THIS, NUMBER),
    lambda match, context: (
        order(f"adapt {match.number.value}") if isinstance(match.number, Fixed) else None
    ),
)
