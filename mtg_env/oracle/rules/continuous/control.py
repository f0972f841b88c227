"""Instructions that change who controls a permanent (613.1b)."""

from __future__ import annotations

from typing import Final

from mtg_env.language import words as w
from mtg_env.language.grammar.linking import linked, own_nodes
from mtg_env.language.grammar.parser import Phrase, rule
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import EACH, Scope, Thing
from mtg_env.language.nodes.abilities import Effect, Script
from mtg_env.language.nodes.effects import Apply, ExchangeControl
from mtg_env.language.nodes.queries import Filter, OwnedBy
from mtg_env.language.terms import Duration, Zone
from mtg_env.oracle.rules.continuous.lasting import duration_of
from mtg_env.oracle.rules.measures.conditions import negated
from mtg_env.oracle.rules.nouns.descriptions import Kind
from mtg_env.oracle.rules.structure.clauses import instruction
from mtg_env.oracle.rules.structure.sentences import branch

_EXCHANGED: Final = w.at_least(1, w.THIS_WAY)
_FOR_ANYONE: Final = (
    *(Duration.END_OF_TURN, Duration.END_OF_COMBAT, Duration.INDEFINITE, Duration.WHILE_TAPPED),
)


@rule("deed", "gain/s control of <objects> [<duration>]")
def _gain_control(s: Scope, objects: Thing, duration: int | None) -> Effect:
    who, what = s.actor(), s.in_play(objects)
    lasts = duration_of(s, duration)
    if who == w.YOU:
        return Apply(what, (w.YOU_CONTROL_IT,), lasts)
    require(not s.doer.each and lasts in _FOR_ANYONE, "an instruction for another player")
    if not any(isinstance(node, Filter) for node in own_nodes(what)):
        return w.as_player(who, Apply(what, (w.YOU_CONTROL_IT,), lasts))
    pile = s.new_pile()  # so that "you" in the description keeps its meaning
    taking = w.as_player(who, Apply(w.pile(pile), (w.YOU_CONTROL_IT,), lasts))
    return w.do(w.keep(what, pile), taking)


@rule("deed", "gains control of (all|each) <kind> (they own|that player owns)")
def _take_back(s: Scope, kind: Kind) -> Effect:
    expect(s.doer.each and kind.zone == Zone.BATTLEFIELD and not kind.other)
    require(not s.timed and not kind.filter.whose, "an instruction for another player")
    own = kind.filter & Filter(tests=(OwnedBy(w.YOU),))
    s.actor()
    return w.as_player(EACH, w.indefinitely(own, w.YOU_CONTROL_IT))


@rule("if_exchanged", "if you do , <@clauses>")
def _if_exchanged(s: Scope, clauses: Phrase) -> Effect:
    return w.if_(_EXCHANGED, branch(s, clauses))


@rule("if_exchanged", "if you don't or can't make a exchange , <@clauses>")
def _if_not_exchanged(s: Scope, clauses: Phrase) -> Effect:
    return w.if_(negated(_EXCHANGED), branch(s, clauses))


@rule("last_clause", "<@simple> . <@if_exchanged>")
def _exchange_and_then(s: Scope, simple: Phrase, if_exchanged: Phrase) -> Effect:
    expect(simple.first_word == "exchange" and not s.offered)
    exchange = instruction(s, simple)
    expect(isinstance(exchange, ExchangeControl))
    return w.do(exchange, if_exchanged.read(s))


@rule("script", "<@passage> . this ability still resolves if its target becomes illegal")
def _persists(s: Scope, passage: Phrase) -> Script:
    return Script((linked(s, passage.read(s)),), persists=True)
