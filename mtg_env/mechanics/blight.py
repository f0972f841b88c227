"""Blight (701.68)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keyword_actions import NUMBER, worded
from mtg_env.language.grammar.parser import rule
from mtg_env.language.grammar.refusals import expect
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.costs import Cost, Spend, Verb
from mtg_env.language.nodes.effects import As
from mtg_env.language.nodes.queries import Amount


@rule("payment", "blight/s <integer>")
def _as_a_cost(s: Scope, integer: int) -> Cost:
    expect(integer > 0)
    return Cost(
        spends=(Spend(Verb.COUNTERS, w.CREATURE, 1, w.MINUS_ONE, integer, action="blight"),)
    )


@rule("deed", "blight/s <integer>")
def _blight(s: Scope, integer: int) -> Effect:
    expect(not s.offered)
    s.forget(frozenset({"creature"}))
    who = s.actor()
    return _blighting(integer) if who == w.YOU else As(who, _blighting(integer))


def _blighting(count: int | Amount) -> Effect:
    return w.do(w.choose(w.CREATURE & w.YOURS), w.add_counters(w.THEM, w.MINUS_ONE, count))


worded(_blighting(NUMBER), "blight {number}")
