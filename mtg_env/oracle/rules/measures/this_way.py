"""Counts and conditions about what an earlier instruction did: "destroyed this way"."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Final

from mtg_env.language import words as w
from mtg_env.language.grammar.parser import Phrase, define, means, rule
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import EACH, Deed, Scope, Thing, tally
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.effects import Process
from mtg_env.language.nodes.qualities import Formerly, HasLeft, Tested
from mtg_env.language.nodes.queries import (
    Among,
    Amount,
    Both,
    Condition,
    Filter,
    Pile,
    Selector,
    StatOf,
    Targeted,
)
from mtg_env.language.terms import Status, Zone
from mtg_env.oracle.rules.measures.amounts import last_deed
from mtg_env.oracle.rules.measures.conditions import SOME, Quantity, negated, number_within, within
from mtg_env.oracle.rules.measures.player_conditions import Predicate
from mtg_env.oracle.rules.nouns.descriptions import TYPES, Kind, apart, described

_MOVES: Final = ("destroyed", "exiled", "sacrificed", "returned")

means(
    "done_verb",
    {
        **{verb: verb for verb in (*_MOVES, "discarded", "drawn", "milled", "revealed")},
        "put into exile": "exiled",
        "returned to its owner 's hand": "returned",
    },
)


def _as_they_were(s: Scope, deed: Deed) -> Among:
    """The permanents that an instruction moved, tokens too, as they last were."""
    later = s.deeds[s.deeds.index(deed) + 1 :]
    is_last = deed.verb in _MOVES and not any(each.verb in _MOVES for each in later)
    meant = [old for old, new in s.moves.items() if new and new.selector == Pile(deed.pile)]
    if len(meant) == 1 and isinstance(meant[0], Filter):  # all of a kind, which were noted first
        meant = [Pile(deed.pile - 1)]
    named = [
        each.selector
        for each in s.mentions
        if each.selector in meant and each.zone == Zone.BATTLEFIELD and each.nouns == deed.nouns
    ]
    is_sure = named and isinstance(named[0], Targeted | Pile) and named[0] not in s.unseen
    require(is_last and is_sure, "a count of an earlier instruction")
    return Among(named[0], Filter(tests=(HasLeft(),)))


def done_to(s: Scope, kind: Kind, verb: str) -> Selector:
    deed = last_deed(s, verb)
    require(not (deed.by_each and s.doer.each), "one of several players")
    wanted = w.OTHER & kind.filter if kind.other else kind.filter
    require(not kind.other or not s.source.is_spell, "an unclear description")
    if "card" in kind.nouns:
        require(verb != "drawn", "a count of an earlier instruction")
        return w.among(Pile(deed.pile), wanted)
    expect(kind.zone == Zone.BATTLEFIELD)
    gone = _as_they_were(s, deed)
    return replace(gone, filter=wanted & gone.filter)


@rule("counted", "<kind:past_kind> [that (was|were)] <verb:done_verb> this way")
def this_way(s: Scope, kind: Kind, verb: str) -> Amount:
    deed = last_deed(s, verb)
    require(not (deed.by_each and s.doer.each), "one of several players")
    plain = kind.filter in (Filter(), *TYPES.values()) and not kind.other
    types = deed.nouns & TYPES.keys()
    is_all = plain and (kind.filter == Filter() or types == kind.nouns & TYPES.keys())
    if is_all and ("card" not in kind.nouns or "card" in deed.nouns):
        return tally(deed.pile)
    is_of_several = any(isinstance(old, Both) for old in s.moves)
    if is_of_several and verb == "exiled" and kind.filter.not_status & Status.TOKEN:
        expect(kind.zone == Zone.BATTLEFIELD and not kind.other)
        return w.number_of(w.among(Formerly(Pile(deed.pile)), kind.filter))
    return w.number_of(done_to(s, kind, verb))


define(
    "measured",
    "[all|the] <kind:past_kind> [that were] <verb:done_verb> this way",
    done_to,
)


@rule("counted", "<kind> returned to your hand this way")
def _returned_to_you(s: Scope, kind: Kind) -> Amount:
    expect("card" in kind.nouns)
    yours = kind.filter & w.in_zone(Zone.HAND) & w.owned_by(w.YOU)
    return w.number_of(done_to(s, replace(kind, filter=yours), "returned"))


@rule("value", "the <stat> of the <kind> <verb:done_verb> this way")
def _stat_of_the_one(s: Scope, stat: int, kind: Kind, verb: str) -> Amount:
    expect(not kind.plural)
    require(last_deed(s, verb).single and not last_deed(s, verb).by_each, "one of several objects")
    return StatOf(stat, done_to(s, kind, verb))


@rule("buried_this_way", "put into ((yours:your)|a) graveyard this way", "(died|dies|die) this way")
def _buried_this_way(s: Scope, yours: str | None) -> Callable[[Kind], Selector]:
    """Not those that were exiled instead."""
    could_bury = s.deeds and s.deeds[-1].verb in ("returned", "milled", "destroyed")
    require(could_bury, "a reference to nothing")
    deed = s.deeds[-1]
    require(not deed.by_each, "one of several players")

    def those(kind: Kind) -> Selector:
        if yours and (deed.verb == "destroyed" or s.targets):
            kind = replace(kind, filter=kind.filter & w.owned_by(w.YOU))
        if "card" in kind.nouns:
            expect(kind.zone == 0)
            return w.among(Pile(deed.pile), described(s, kind) & w.in_zone(Zone.GRAVEYARD))
        expect(kind.zone == Zone.BATTLEFIELD)
        gone = described(s, kind) & w.is_among(_as_they_were(s, deed).of)
        return w.among(w.this_turn(w.dies(w.PERMANENT)), gone)

    return those


define(
    "measured",
    "<kind:past_kind> [that [was|were]] <those:buried_this_way>",
    lambda s, kind, those: those(kind),
)
define(
    "counted",
    "<kind:past_kind> [that [was|were]] <those:buried_this_way>",
    lambda s, kind, those: w.number_of(those(kind)),
)


@rule("fact", "<definite> [is] <those:buried_this_way>")
def _it_was_buried(s: Scope, definite: Thing, those: Callable[[Kind], Selector]) -> Condition:
    expect(definite.zone == Zone.BATTLEFIELD and not definite.is_several)
    return w.exists(those(Kind(w.is_among(definite.selector), frozenset(), Zone.BATTLEFIELD)))


@rule("fact", "<definite> (is|was) <verb:done_verb> this way")
def _it_was_moved(s: Scope, definite: Thing, verb: str) -> Condition:
    deed = last_deed(s, verb)
    now = s.moves.get(definite.selector)
    is_it = deed.single and now is not None and now.selector == Pile(deed.pile)
    require(is_it and not deed.by_each, "a count of an earlier instruction")
    return w.at_least(1, tally(deed.pile))


@rule(
    "fact",
    "<quantity:past_quantity> (is|are|was|were) <verb:done_verb> this way",
    "<quantity:past_quantity> (is|are|was|were) <those:buried_this_way>",
)
def _was_done(
    s: Scope, quantity: Quantity, verb: str, those: Callable[[Kind], Selector] | None
) -> Condition:
    """A later "it" would be the one that fits, which nothing names."""
    bounds, kind = quantity
    wanted, limit = apart(kind.filter)
    if limit is not None and those is None:
        bounds = (bounds[0], None) if bounds[0] == bounds[1] else bounds
        count = number_within(done_to(s, replace(kind, filter=wanted), verb), limit, bounds)
    else:
        count = w.number_of(those(kind)) if those else this_way(s, kind, verb)
    s.forget(kind.nouns)
    return within(count, bounds)


means(
    "own_verb",
    {
        "(return|returned|put)": "returned",
        "(exile|exiled)": "exiled",
        "(discard|discarded)": "discarded",
        "(reveal|revealed)": "revealed",
        "(sacrifice|sacrificed)": "sacrificed",
        "(mill|milled)": "milled",
        "(draw|drew)": "drawn",
    },
)


@rule(
    "of_player",
    "[(no:didn't)] <verb:own_verb> <quantity> "
    "[(place:to your hand|into your hand|onto the battlefield)] this way",
)
def _did(s: Scope, no: str | None, verb: str, quantity: Quantity, place: str | None) -> Predicate:
    """Of one card, a later "that card" can then mean it."""
    bounds, kind = quantity
    zone = Zone.BATTLEFIELD if place == "onto the battlefield" else Zone.HAND
    arrived = {thing.selector: thing.zone for thing in s.moves.values() if thing}
    deeds = [
        deed
        for deed in s.deeds
        if deed.verb == verb and (not place or arrived.get(Pile(deed.pile)) == zone)
    ]
    require(len(deeds) == 1, "a count of an earlier instruction")
    (deed,) = deeds
    expect(not kind.other)
    if place and zone == Zone.HAND and "card" not in deed.nouns:  # it went to its owner's
        kind = replace(kind, filter=kind.filter & w.owned_by(w.YOU))
    if deed.by_each:
        require(verb == "discarded" and bounds == SOME, "a count of an earlier instruction")
        return partial(_discarded_own, Pile(deed.pile), kind.filter, bool(no))
    if verb == "drawn" or (kind.zone and zone != Zone.BATTLEFIELD):
        fact = within(this_way(s, kind, verb), bounds)
    else:
        fact = within(w.number_of(w.among(Pile(deed.pile), kind.filter)), bounds)
    if not deed.single:
        s.forget(kind.nouns)

    def holds(who: Selector) -> Condition:
        require(not isinstance(who, Tested | Filter) and who != EACH, "one of several players")
        return negated(fact) if no else fact

    return holds


def _discarded_own(cards: Pile, wanted: Filter, no: bool, who: Selector) -> Condition:
    fact = w.is_a(cards, wanted & w.owned_by(who))
    return negated(fact) if no else fact


@rule("past_quantity", "a <bare_kind> <controlled> or a <other:bare_kind>")
def _one_or_another(s: Scope, bare_kind: Kind, controlled: Filter, other: Kind) -> Quantity:
    expect(bare_kind.zone == other.zone == Zone.BATTLEFIELD)
    return SOME, replace(bare_kind, filter=(bare_kind.filter & controlled) | other.filter)


define(
    "fact", "you created a token this way", lambda s: w.exists(Pile(last_deed(s, "created").pile))
)


@rule("qualifier", "that (wasn't|weren't) put there this way")
def _there_already(s: Scope) -> Filter:
    require(
        [deed.verb for deed in s.deeds] in (["sacrificed"], ["destroyed"]), "a reference to nothing"
    )
    return w.failing(w.is_among(Pile(s.deeds[0].pile)))


@rule("deed", "tap <@patient>")
def _tap_and_note(s: Scope, patient: Phrase) -> Effect:
    """What is tapped already is not tapped this way."""
    expect(any(sentence.contains("tapped this way") for sentence in s.coming))
    thing: Thing = patient.read(s)
    what, pile = s.in_play(thing), s.new_pile()
    s.deeds += (Deed("tapped now", pile, thing.nouns),)
    return w.do(w.keep(w.among(what, ~w.TAPPED), pile), w.tap(what))


@rule("qualifier", "tapped this way")
def _tapped_this_way(s: Scope) -> Filter:
    expect(any(deed.verb == "tapped now" for deed in s.deeds))
    return w.is_among(Pile(last_deed(s, "tapped now").pile))


@rule("deed", "investigate/s <@per>")
def _investigate_for_each(s: Scope, per: Phrase) -> Effect:
    """Each time is an event of its own (701.16a)."""
    times: Amount = per.read(s)
    s.forget(frozenset({"token", "clue"}))
    return Process(w.create(w.CLUE, 1, s.actor()), times)


@rule("last_clause", "you may pay any amount of {e} . if you do , <@clauses>")
def _for_as_much_energy(s: Scope, clauses: Phrase) -> Effect:
    """To pay none is to do nothing."""
    expect(clauses.contains("up to that many") and not clauses.says(",", "and", "then"))
    paying = s.did(w.PAY_ANY_ENERGY, "paid", Thing(w.THEM, many=True))[0]
    return w.do(paying, clauses.read(s))
