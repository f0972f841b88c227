"""Connive (701.50)."""

from dataclasses import replace

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.parser import Phrase, means, rule
from mtg_env.language.grammar.refusals import expect
from mtg_env.language.grammar.scope import Scope, Thing
from mtg_env.language.nodes.abilities import Effect, Static
from mtg_env.language.nodes.effects import Draw
from mtg_env.language.nodes.queries import Amount, Fixed, Selector
from mtg_env.language.nodes.triggering import Acts, BeforeActing, RememberNumber, WouldAct


@rule("act", "connive/s [<count>]")
def _connives(s: Scope, count: Amount | None) -> Effect:
    assert s.subject is not None
    expect(not s.subject.is_several)
    it = s.in_play(s.subject)
    if count is not None:
        return _connives_several(s, it, count)
    grows = w.if_(w.is_a(w.THEM, ~w.LAND), w.add_counters(it, w.PLUS_ONE))
    steps = (WouldAct("connive", it), w.draw(), w.discard(), grows, Acts("connive", it))
    return w.as_player(w.controller_of(it), *steps)


def _connives_several(s: Scope, it: Selector, count: Amount) -> Effect:
    """701.50e. The number is worked out once, and for the ability's controller."""
    s.that_much = None
    nonlands = w.number_of(w.among(w.THEM, ~w.LAND))
    steps = (w.draw(w.THAT_MUCH), w.discard(w.THAT_MUCH), w.add_counters(it, w.PLUS_ONE, nonlands))
    action = w.as_player(w.controller_of(it), WouldAct("connive", it), *steps, Acts("connive", it))
    return w.do(RememberNumber(count), action)


@rule("standing", "if <watched> would connive , instead <@simple> , then <@reference> connives")
def _draws_first(s: Scope, watched: Thing, simple: Phrase, reference: Phrase) -> tuple[Static, ...]:
    """Only draws, whose order among several such effects changes nothing."""
    inner = s.copy()
    inner.mention(replace(watched, selector=w.IT))
    expect(reference.read(inner).selector == w.IT)
    first = simple.read(s.within(s.source))
    expect(isinstance(first, Draw) and first == w.draw(first.count))
    expect(isinstance(first.count, Fixed))
    return (w.static(watched.selector, BeforeActing("connive", first)),)


means("object_action", {"connives": "connive"})
