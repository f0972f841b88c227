"""Effects that last for as long as a condition holds (611.2b)."""

from __future__ import annotations

from dataclasses import replace

from mtg_env.language import words as w
from mtg_env.language.grammar.linking import actions, swapped
from mtg_env.language.grammar.parser import Phrase, rule, series
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import Scope, Thing
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.base import Node
from mtg_env.language.nodes.effects import Apply, Choose, Name, OneOf
from mtg_env.language.nodes.queries import AttachedTo, Condition, Filter
from mtg_env.language.terms import Duration
from mtg_env.oracle.rules.measures.amounts import aside
from mtg_env.oracle.rules.structure.clauses import instruction


def _stays(s: Scope, thing: Thing, like: Filter) -> Condition:
    expect(not thing.is_several)
    return w.exists(like & w.is_among(s.in_play(thing)))


@rule("proviso", "you control <reference>")
def _while_yours(s: Scope, reference: Thing) -> Condition:
    return _stays(s, reference, w.YOURS)


@rule("proviso", "<reference> remains (how:on the battlefield|tapped)")
def _while_it_remains(s: Scope, reference: Thing, how: str) -> Condition:
    return _stays(s, reference, w.TAPPED if how == "tapped" else w.PERMANENT)


@rule("proviso", "<@this> remains attached to <@reference>")
def _while_attached(s: Scope, this: Phrase, reference: Phrase) -> Condition:
    s.apart = s.this()
    host = s.in_play(aside(s, reference))
    expect(host != w.THIS)
    return _stays(s, aside(s, this), Filter(tests=(AttachedTo(host),)))


@rule("proviso", "that <noun> has a <counter> on it")
def _while_that_has(s: Scope, noun: str, counter: str) -> Condition:
    return _stays(s, s.recall(noun), w.with_counter(counter))


series("provisos", "proviso", "and")


def _lasting_while(s: Scope, effect: Effect, provisos: Phrase) -> Effect:
    holds: tuple[Condition, ...] = aside(s, provisos)
    own = _while_it_remains(s, s.this(), "tapped") if provisos.says("tapped") else None
    expect(holds != (own,))  # that one is a `duration`
    condition = holds[0] if len(holds) == 1 else w.all_of(*holds)
    steps = [step for step in actions(effect) if not isinstance(step, Choose)]
    require(all(isinstance(step, Apply | OneOf | Name) for step in steps), "an unclear duration")

    def bounded(node: Node) -> Node | None:
        if not isinstance(node, Apply):
            return None
        require(node.duration == Duration.WHILE, "an unclear duration")
        return replace(node, condition=condition)

    return swapped(effect, bounded)


@rule("clause", "<@simple> for as long as <@provisos>")
def _trailing(s: Scope, simple: Phrase, provisos: Phrase) -> Effect:
    expect(s.duration is None)
    s.duration, s.timed = Duration.WHILE, True
    effect = instruction(s, simple)
    s.duration = None
    return _lasting_while(s, effect, provisos)


@rule("last_clause", "for as long as <@provisos> , <@clauses>")
def _leading(s: Scope, provisos: Phrase, clauses: Phrase) -> Effect:
    before = s.copy()
    s.duration, s.timed = Duration.WHILE, True
    effect: Effect = clauses.read(s)
    s.duration = None
    return _lasting_while(before, effect, provisos)
