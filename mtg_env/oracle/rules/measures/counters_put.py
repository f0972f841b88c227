"""Counters that have been put on permanents this turn, and counters that go by a description."""

from __future__ import annotations

from collections.abc import Callable

from mtg_env.language import words as w
from mtg_env.language.counters import keyword_of
from mtg_env.language.grammar.parser import Phrase, means, rule, series
from mtg_env.language.grammar.refusals import expect
from mtg_env.language.grammar.scope import Scope, Thing
from mtg_env.language.nodes.abilities import Effect, Trigger
from mtg_env.language.nodes.effects import RemoveCounters
from mtg_env.language.nodes.queries import Condition, Filter, Fixed, Selector, ThisTurn
from mtg_env.language.terms import Event, Keyword, Zone, names_of
from mtg_env.oracle.rules.nouns.descriptions import Kind, described
from mtg_env.oracle.rules.nouns.references import choose


def _put(on: Selector, counter: str, by: Selector | None = None) -> ThisTurn:
    return ThisTurn(Event.GETS_COUNTERS, on, by, counter)


@rule("qualifier", "that you 've put one or more <counter:any_counter> on this turn")
def _that_you_put_on(s: Scope, counter: str) -> Filter:
    return w.is_among(_put(w.PERMANENT, counter, w.YOU))


@rule("of_player", "['ve] put (a|one or more) <counter:any_counter> on <@on:aimed_at> this turn")
def _has_put(s: Scope, counter: str, on: Phrase) -> Callable[[Selector], Condition]:
    things: Selector = on.read(s)
    return lambda who: w.exists(_put(things, counter, who))


@rule("fact", "a <counter:any_counter> was put on <this> this turn")
def _was_put(s: Scope, counter: str, this: Thing) -> Condition:
    return w.exists(_put(w.THIS, counter))


@rule(
    "whole_trigger",
    "<trigger> , if it 's the first time <any_counter> have been put on that <noun> this turn",
    "<trigger> , if it 's the first time that <noun> has become tapped this turn",
)
def _the_first_time(
    s: Scope, trigger: tuple[Trigger, ...], any_counter: str | None, noun: str
) -> tuple[Trigger, ...]:
    """What happens later cannot stop its having been the first time."""
    event = Event.BECOMES_TAPPED if any_counter is None else Event.GETS_COUNTERS
    first, *others = trigger
    expect(not others and (first.event, first.counter) == (event, any_counter or ""))
    is_first = w.at_most(1, w.number_of(ThisTurn(event, w.IT, counter=first.counter)))
    return (
        w.provided(first, w.all_of(first.condition, is_first) if first.condition else is_first),
    )


@rule("deed", "remove a <counter> from each of <integer> <kinds>")
def _remove_from_several(s: Scope, counter: str, integer: int, kinds: Kind) -> Effect:
    expect(kinds.zone == Zone.BATTLEFIELD)
    having = described(s, kinds) & w.with_counter(counter)
    chosen = choose(s, having, kinds.thing(having), integer, integer)
    return RemoveCounters(chosen.selector, counter, Fixed(1))


means("keyword_counter", {word: word for word in names_of(Keyword).values() if keyword_of(word)})
series("keyword_counters", "keyword_counter", "and")


@rule(
    "conditional",
    "if <definite> has <first:keyword_counter> and <this> doesn't , put a <counter> on <again:this>"
    " [. do the same for <others:keyword_counters>]",
)
def _catch_up(
    s: Scope,
    definite: Thing,
    first: str,
    this: Thing,
    counter: str,
    again: Thing,
    others: tuple[str, ...] | None,
) -> Effect:
    expect(first == counter and not definite.is_several)
    steps = []
    for word in (first, *(others or ())):
        having = Filter(keywords=keyword_of(word))
        is_behind = w.all_of(w.is_a(s.last_known(definite), having), w.is_a(w.THIS, ~having))
        steps.append(w.if_(is_behind, w.add_counters(w.THIS, word)))
    return w.do(*steps)
