"""Numbers, the things that are counted, and comparisons."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from functools import reduce
from typing import Any

from mtg_env.language import words as w
from mtg_env.language.grammar.parser import Phrase, define, includes, means, rule
from mtg_env.language.grammar.refusals import RefusalError, expect, require
from mtg_env.language.grammar.scope import Deed, Scope, Thing, tally, yours_or
from mtg_env.language.nodes.measures import Facet, Product, Variety
from mtg_env.language.nodes.queries import (
    Amount,
    Filter,
    Fixed,
    Greatest,
    IsAmong,
    ManaSymbols,
    Selector,
    Stat,
    StatOf,
    Targeted,
    ThisTurn,
)
from mtg_env.language.terms import HIDDEN_ZONES, Event, Status, Type, Zone
from mtg_env.oracle.rules.nouns.descriptions import Bounds, Kind, described, everything

define("number", "<integer>", lambda s, integer: Fixed(integer))
means("number", {"x": w.X, "twice x": w.times(2, w.X)})
define("number", "x plus <integer>", lambda s, integer: w.plus(w.X, integer))

define("number", "<integer> times x", lambda s, integer: w.times(integer, w.X))
includes("count", "<number>")
means("count", {"a": Fixed(1)})


@rule("count", "[(twice:twice)] that (many|much)")
def _that_much(s: Scope, twice: str | None) -> Amount:
    if s.that_much is None:
        raise RefusalError("a reference to no number")
    return w.times(2, s.that_much) if twice else s.that_much


def aside(s: Scope, phrase: Phrase) -> Any:
    """Reads a phrase whose nouns, but for its targets, a later "it" cannot mean."""
    before, targets = s.mentions, len(s.targets)
    meaning = phrase.read(s)
    new = {Targeted(slot) for slot in range(targets, len(s.targets))}
    s.mentions = before + tuple(each for each in s.mentions[len(before) :] if each.selector in new)
    return meaning


define("amount", "<@phrase:sum>", aside)


define("per", "for each <@phrase:counted>", aside)


includes("equal", "equal to <amount>")


def scaled(base: Amount, per: Amount | None) -> Amount:
    """So much "for each"."""
    if per is None:
        return base
    if not isinstance(base, Fixed):
        return Product(base, per)
    return per if base.value == 1 else w.times(base.value, per) if base.value else base


def total(amounts: Iterable[Amount]) -> Amount:
    return reduce(w.plus, amounts)


includes("sum", "<value>")
define("sum", "<integer> plus <value>", lambda s, integer, value: w.plus(integer, value))
define("sum", "<value> plus <integer>", lambda s, value, integer: w.plus(value, integer))
define("sum", "<value> minus <integer>", lambda s, value, integer: w.plus(value, -integer))
define("sum", "<value> plus <more:value>", lambda s, value, more: w.plus(value, more))
define("sum", "<integer> minus <value>", lambda s, integer, value: w.plus(integer, w.minus(value)))
define("sum", "<value> minus <less:value>", lambda s, value, less: w.plus(value, w.minus(less)))
define("sum", "<integer> minus x", lambda s, integer: w.plus(integer, w.minus(w.X)))
define("sum", "x plus <integer>", lambda s, integer: w.plus(w.X, integer))
define(
    "sum",
    "<integer> plus twice <value>",
    lambda s, integer, value: w.plus(integer, w.times(2, value)),
)
means("sum", {"twice x": w.times(2, w.X)})
define("sum", "twice <value>", lambda s, value: w.times(2, value))
define("sum", "<integer> times <value>", lambda s, integer, value: w.times(integer, value))

includes("value", "the [total] number of <counted>")
define("value", "<whose> life total", lambda s, whose: w.life_of(whose.selector))


@rule(
    "value",
    "the (amount of life you gained|amount of damage (it|~|this creature) dealt to that player)",
    "that amount",
)
@rule("counted", "1 life (you|they) (gained|lost)")
def _amount_of_the_event(s: Scope) -> Amount:
    require(s.that_much == w.THAT_MUCH and not s.deeds, "a reference to no number")
    return w.THAT_MUCH


@rule("value", "<@its> <stat>", "the <stat> of (<@its:reference>|<@its:target>)")
def _stat(s: Scope, its: Phrase, stat: int) -> Amount:
    thing: Thing = _measured(s, stat) if len(its.tokens) == 1 and its.says("its") else its.read(s)
    require(not thing.is_several, "one of several objects")
    known = s.last_known(thing)
    is_of_the_card = stat == Stat.MANA_VALUE and thing.zone == Zone.GRAVEYARD  # not of a copy
    return StatOf(stat, thing.selector if is_of_the_card else known)


def _measured(s: Scope, stat: int) -> Thing:
    """Whose "its power" is: that of the clause's subject, if it can have any."""
    subject = s.subject
    if subject is None or subject.is_player:
        return s.recall()
    if subject.selector == w.THIS and not s.source.types & Type.CREATURE and not s.source.granted:
        require(stat != Stat.MANA_VALUE or s.source.is_spell, "a word that could mean two things")
        return s.recall(but=subject)
    rivals = [each for each in s.mentions if each.selector in (w.IT, w.THAT) and not each.is_player]
    is_unclear = subject.selector == w.THIS and rivals and s.mentions[0].selector != w.THIS
    require(not is_unclear, "a word that could mean two things")
    return subject


define("measured", "[all] <kinds>", lambda s, kinds: everything(s, kinds))


@rule("measured", "<@reference>")
def _those_measured(s: Scope, reference: Phrase) -> Selector:
    things: Thing = reference.read(s)
    expect(things.is_several)
    require(not s.doer.each, "one of several players")
    return s.last_known(things)


@rule("measured", "<first:kinds> and <second:kinds>")
def _both_measured(s: Scope, first: Kind, second: Kind) -> Selector:
    expect(first.zone == Zone.BATTLEFIELD and first.filter.whose and second.zone != first.zone)
    return w.both(everything(s, first), everything(s, second))


@rule("value", "the (end:greatest|highest|least|lowest) <stat> among <measured>")
def _greatest(s: Scope, end: str, stat: int, measured: Selector) -> Amount:
    return Greatest(stat, measured, end in ("least", "lowest"))


define("value", "the total <stat> of <measured>", lambda s, stat, measured: StatOf(stat, measured))


@rule("value", "their total <stat>")
def _their_total(s: Scope, stat: int) -> Amount:
    require(not s.doer.each, "one of several players")
    return StatOf(stat, s.last_known(s.recall(many=True)))


def last_deed(s: Scope, verb: str) -> Deed:
    done = [deed for deed in s.deeds if deed.verb == verb]
    require(done, "a reference to nothing")
    return done[-1]


define(
    "value",
    "the [total|amount of] life lost this way",
    lambda s: tally(last_deed(s, "lost").pile),
)

define("counted", "{e} paid this way", lambda s: tally(last_deed(s, "paid").pile))
define("value", "the amount of {e} paid this way", lambda s: tally(last_deed(s, "paid").pile))


# What can be counted.


@rule("counted", "<kind>")
def _things(s: Scope, kind: Kind) -> Amount:
    unclear = kind.other and s.subject is not None and s.subject.is_several
    require(not unclear, "an unclear description")
    if kind.zone == Zone.HAND and (hand := _hand_size(kind.filter)) is not None:
        return hand
    things = _gone_or_not(everything(s, kind))
    require(
        isinstance(things, Filter) or s.source.is_spell or not s.targets, "an unclear description"
    )
    return w.number_of(things)


def _gone_or_not(things: Selector) -> Selector:
    """The creatures that did something this turn need not be there still, unless it says whose."""
    if not isinstance(things, Filter) or things.zone or things.whose:
        return things
    match things.tests:
        case (IsAmong(of=ThisTurn() as past),):
            rest = replace(things, tests=())
        case () if things.status == Status.ATTACKED_THIS_TURN:
            past, rest = ThisTurn(Event.ATTACKS, w.PERMANENT), replace(things, status=0)
        case _:
            return things
    return w.among(replace(past, once=True, as_then=True), rest)


def _hand_size(wanted: Filter) -> Amount | None:
    if wanted == w.IN_YOUR_HAND:
        return w.hand_size_of(w.YOU)
    owner = getattr(wanted.tests[0], "player", None) if wanted.tests else None
    return w.hand_size_of(owner) if owner and wanted == w.hand_of(owner) else None


@rule("counted", "<counter:any_counter> (on <reference>|<reference> had on it)")
def _counters(s: Scope, counter: str, reference: Thing) -> Amount:
    return w.counters_on(s.last_known(reference), counter)


@rule("counted", "<counter:any_counter> (on|among) <kinds>")
def _counters_among(s: Scope, counter: str, kinds: Kind) -> Amount:
    return w.counters_on(everything(s, kinds), counter)


@rule("counted", "<first:kind> and each <second:kind>")
def _both_counted(s: Scope, first: Kind, second: Kind) -> Amount:
    """Nothing is in two zones, so nothing is counted twice."""
    expect(not first.zone & second.zone and not first.plural and not second.plural)
    return w.plus(_things(s, first), _things(s, second))


define(
    "counted",
    "<counter> <who:one_player> (has|have)",
    lambda s, counter, who: w.counters_on(who.selector, counter),
)
means("counted", {"opponent/s [you have]": w.number_of(w.OPPONENT)})
means("counted", {"player/s": w.number_of(w.PLAYER)})
define(
    "counted",
    "<counter> your opponents have",
    lambda s, counter: w.counters_on(w.OPPONENT, counter),
)
define(
    "counted",
    "card/s in <whose> library",
    lambda s, whose: w.number_of(Filter(zone=Zone.LIBRARY) & yours_or(whose.selector)),
)


@rule("counted", "<kind> it devoured")
def _devoured(s: Scope, kind: Kind) -> Amount:
    is_any = kind.filter == w.CREATURE
    return w.number_of(w.DEVOURED if is_any else w.among(w.DEVOURED, described(s, kind)))


@rule("counted", "<color> mana symbol/s in <its> mana cost")
def _its_symbols(s: Scope, color: int, its: Thing) -> Amount:
    require(not its.is_several, "one of several objects")
    return ManaSymbols(color, s.last_known(its))


@rule("counted", "<color> mana symbol/s in the mana costs of <kinds>")
def _mana_symbols(s: Scope, color: int, kinds: Kind) -> Amount:
    require(not kinds.zone & HIDDEN_ZONES, "a choice among hidden cards")
    return ManaSymbols(color, everything(s, kinds))


define(
    "value", "your devotion to <colors>", lambda s, colors: ManaSymbols(sum(set(colors)), w.YOURS)
)


@rule("counted", "of its colors")
def _its_colors(s: Scope) -> Amount:
    if not s.resolving and s.subject is not None and not s.subject.is_player:
        return w.ITS_COLORS
    return Variety(Facet.COLOR, s.last_known(s.recall()))


@rule("counted", "color/s of mana spent to cast <@it:reference>")
def _colors_spent(s: Scope, it: Phrase) -> Amount:
    require(it.read(s).selector == w.THIS, "the casting of another object")
    return w.COLORS_SPENT


define(
    "value",
    "the [amount of] damage dealt this way",
    lambda s: tally(last_deed(s, "dealt").pile),
)


# Comparisons, as the least and the most.


@rule("bounds", "<number> [or (side:more|greater|less|fewer)]", "exactly <number>")
def _bounds(s: Scope, number: Amount, side: str | None) -> Bounds:
    if side is None:
        return number, number
    return (number, None) if side in ("more", "greater") else (None, number)


define("bounds", "at least <number>", lambda s, number: (number, None))
define("bounds", "<equal>", lambda s, equal: (equal, equal))
includes("limit", "<number>", "<amount>")
define("bounds", "(at most|no more than) <number>", lambda s, number: (None, number))


@rule("bounds", "<integer> or <last:integer>", "<integer> , <middle:integer> , or <last:integer>")
def _in_a_row(s: Scope, integer: int, middle: int | None, last: int) -> Bounds:
    expect(last == integer + 1 if middle is None else (middle, last) == (integer + 1, integer + 2))
    return Fixed(integer), Fixed(last)


@rule("bounds", "(side:more|greater|less|fewer) than [(even:or equal to)] <limit>")
def _beyond(s: Scope, side: str, even: str | None, limit: Amount) -> Bounds:
    step = 1 if side in ("more", "greater") else -1
    if not even:
        limit = Fixed(limit.value + step) if isinstance(limit, Fixed) else w.plus(limit, step)
    return (limit, None) if step > 0 else (None, limit)
