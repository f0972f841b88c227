"""What is chosen at random."""

from __future__ import annotations

from dataclasses import replace

from mtg_env.language import words as w
from mtg_env.language.grammar.parser import rule
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import Scope, Thing
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.costs import Cost
from mtg_env.language.nodes.queries import Amount, Filter, Pile, Selector
from mtg_env.language.terms import HIDDEN_ZONES
from mtg_env.oracle.rules.descriptions import Kind
from mtg_env.oracle.rules.players import cards, discarded


def _at_random(s: Scope, among: Selector, like: Thing, count: int) -> Thing:
    require(s.resolving, "a choice outside an instruction")
    require(not s.doer.each, "one of several players")
    expect(count > 0)
    pile = s.new_pile()
    s.prelude += (w.choose_at_random(among, count), w.keep(w.THEM, pile))
    return s.mention(replace(like, selector=Pile(pile), many=count > 1, each=False))


@rule("chosen", "(<kind:a_kind>|<integer> <kind:kinds>) at random (from|in) <place>")
def _cards_at_random(s: Scope, integer: int | None, kind: Kind, place: Filter) -> Thing:
    expect(kind.zone == 0 and not kind.other)
    require(kind.filter == Filter() or not place.zone & HIDDEN_ZONES, "a choice among hidden cards")
    like = Thing(w.THEM, kind.nouns, place.zone)
    return _at_random(s, kind.filter & place, like, 1 if integer is None else integer)


@rule("chosen", "<integer> of <reference> at random")
def _some_at_random(s: Scope, integer: int, reference: Thing) -> Thing:
    expect(reference.many)
    now = s.now(reference)
    return _at_random(s, now.selector, now, integer)


@rule("deed", "discard/s <count:cards> at random")
def _discard(s: Scope, count: Amount) -> Effect:
    return discarded(s, w.discard_at_random(count, s.actor()), cards(s, count))


@rule("sacrifice_or_such", "discard/s (a card|<integer> cards) at random")
def _discard_as_a_cost(s: Scope, integer: int | None) -> Cost:
    expect(integer != 0)
    return w.discarding_at_random(integer or 1)
