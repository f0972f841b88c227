"""Endure (701.63)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.doers import taken_by
from mtg_env.language.grammar.parser import rule
from mtg_env.language.grammar.refusals import expect
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.queries import Amount, Fixed


@rule("act", "endures <number>")
def _endures(s: Scope, number: Amount) -> Effect:
    assert s.subject is not None
    expect(not s.subject.is_several)
    it = s.last_known(s.subject)
    size = number.value if isinstance(number, Fixed) else 0
    spirit = w.create(w.token(size, size, "W", "Spirit"), size=None if size else number)
    choice = w.may(w.add_counters(it, w.PLUS_ONE, number), otherwise=spirit, possible=w.exists(it))
    action = choice if size else w.if_(w.at_least(1, number), choice)
    return taken_by(w.controller_of(it), action, number)
