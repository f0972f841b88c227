"""Connive (701.50)."""

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.parser import means, rule
from mtg_env.language.grammar.refusals import expect
from mtg_env.language.grammar.scope import Scope
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.triggering import Acts


@rule("act", "connives")
def _connives(s: Scope) -> Effect:
    assert s.subject is not None
    expect(not s.subject.is_several)
    it = s.in_play(s.subject)
    grows = w.if_(w.is_a(w.THEM, ~w.LAND), w.add_counters(it, w.PLUS_ONE))
    return w.as_player(w.controller_of(it), w.draw(), w.discard(), grows, Acts("connive", it))


means("object_action", {"connives": "connive"})
