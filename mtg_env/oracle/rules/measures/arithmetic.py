"""Halves and differences, and counts of the ways in which objects differ."""

from __future__ import annotations

from typing import Final

from mtg_env.language import words as w
from mtg_env.language.grammar.parser import Phrase, define, means, rule
from mtg_env.language.grammar.refusals import RefusalError, expect, require
from mtg_env.language.grammar.scope import Scope, Thing, yours_or
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.measures import (
    Difference,
    Facet,
    MostAlike,
    Party,
    Quotient,
    StartingLife,
    Variety,
)
from mtg_env.language.nodes.queries import Amount, Conditional, Fixed, Selector
from mtg_env.language.terms import LOYALTY, Zone
from mtg_env.oracle.rules.measures.player_conditions import Predicate, cards_in
from mtg_env.oracle.rules.nouns.descriptions import Kind, everything

means("rounding", {", rounded up [,]": True, ", rounded down [,]": False})


def rounds_up(s: Scope, rounding: bool | None) -> bool:
    if rounding is not None:
        return rounding
    said = [each for each in s.coming if each.category == "every_rounding"]
    require(said, "a number that is not rounded")
    return said[0].says("up")


means("every_rounding", {"round (up|down) each time": True})


@rule("statement", "<@clauses> . <@every_rounding>")
def _rounded_throughout(s: Scope, clauses: Phrase, every_rounding: Phrase) -> Effect:
    coming, s.coming = s.coming, (every_rounding,)
    effect: Effect = clauses.read(s)
    s.coming = coming
    return effect


@rule("sum", "half <value> [<rounding>]")
@rule("sum", "half x <rounding>")
@rule("number", "half x <rounding>")
def _half(s: Scope, rounding: bool | None, value: Amount = w.X) -> Amount:
    return Quotient(value, up=rounds_up(s, rounding))


define("sum", "half (your|their) starting life total", lambda s: Quotient(StartingLife()))
means("value", {"(your|their) starting life total": StartingLife()})


@rule("life", "half <whose> life [<rounding>]")
def _half_of_life(s: Scope, whose: Thing, rounding: bool | None) -> Amount:
    return _half(s, rounding, w.life_of(whose.selector))


@rule("life", "half x life [<rounding>]")
@rule("cards", "half x cards [<rounding>]")
def _half_of_x(s: Scope, rounding: bool | None) -> Amount:
    return _half(s, rounding)


@rule("cards", "half <whose> (zone:library) [<rounding>]")
@rule("cards", "half the cards in <whose> (zone:hand) [<rounding>]")
def _half_of_cards(s: Scope, whose: Thing, zone: str, rounding: bool | None) -> Amount:
    return _half(s, rounding, cards_in(zone, whose.selector))


@rule("cards", "that many cards (sign:plus|minus) <integer>")
@rule("life", "that much life (sign:plus|minus) <integer>")
def _that_many_and_more(s: Scope, sign: str, integer: int) -> Amount:
    if s.that_much is None:
        raise RefusalError("a reference to no number")
    return w.plus(s.that_much, integer if sign == "plus" else -integer)


@rule("value", "the difference")
def _the_difference(s: Scope) -> Amount:
    if s.difference is None:
        raise RefusalError("a reference to no number")
    return s.difference


@rule("sum", "(<first:value>|<integer>) or <second:value> , whichever is (end:greater|less)")
def _whichever(s: Scope, first: Amount | None, integer: int, second: Amount, end: str) -> Amount:
    one = first or Fixed(integer)
    return Conditional((w.at_least if end == "greater" else w.at_most)(second, one), one, second)


@rule("value", "the difference between <first:value> and <second:value>")
def _between(s: Scope, first: Amount, second: Amount) -> Amount:
    return Difference(first, second)


@rule("value", "the difference between <its> power and toughness")
def _between_its_stats(s: Scope, its: Thing) -> Amount:
    require(not its.is_several, "one of several objects")
    return _between(s, w.power_of(s.last_known(its)), w.toughness_of(s.last_known(its)))


define("value", "<its> loyalty", lambda s, its: w.counters_on(s.last_known(its), LOYALTY))

# How objects differ.

means(
    "facet",
    {
        "card type/s": Facet.CARD_TYPE,
        "permanent type/s": Facet.PERMANENT_TYPE,
        "color/s": Facet.COLOR,
        "name/s": Facet.NAME,
        "creature type/s": Facet.CREATURE_TYPE,
        "basic land type/s": Facet.BASIC_LAND_TYPE,
        "land type/s": Facet.LAND_TYPE,
        "kind/s of counter/s": Facet.KIND_OF_COUNTER,
        "power/s": Facet.POWER,
        "toughness/es": Facet.TOUGHNESS,
        "mana value/s": Facet.MANA_VALUE,
    },
)


@rule("counted", "[different] <facet> among <measured>")
def _variety(s: Scope, facet: int, measured: Selector) -> Amount:
    return Variety(facet, measured)


@rule("counted", "kind/s of counter/s on (<reference>|<kinds>)")
def _kinds_of_counter(s: Scope, reference: Thing | None, kinds: Kind) -> Amount:
    things = s.last_known(reference) if reference else everything(s, kinds)
    return Variety(Facet.KIND_OF_COUNTER, things)


@rule("counted", "<facet> among <kinds> and <past_things>")
def _variety_now_and_earlier(s: Scope, facet: int, kinds: Kind, past_things: Selector) -> Amount:
    return Variety(facet, w.both(everything(s, kinds), past_things))


@rule("counted", "<kind> in excess of the number of <other:counted>")
def _in_excess(s: Scope, kind: Kind, other: Amount) -> Amount:
    return w.times(1, w.plus(w.number_of(everything(s, kind)), w.minus(other)))


@rule("counted", "<kind> beyond the first")
def _beyond_the_first(s: Scope, kind: Kind) -> Amount:
    return w.times(1, w.plus(w.number_of(everything(s, kind)), -1))


@rule("counted", "differently named <kind>")
def _differently_named(s: Scope, kind: Kind) -> Amount:
    return Variety(Facet.NAME, everything(s, kind))


@rule("counted", "of its (facet:creature types|card types)")
def _its_types(s: Scope, facet: str) -> Amount:
    facets = {"creature types": Facet.CREATURE_TYPE, "card types": Facet.CARD_TYPE}
    return Variety(facets[facet], s.last_known(s.recall()))


@rule("counted", "of <definite> 's colors", "colors <definite:reference> (is|was)")
def _colors_of(s: Scope, definite: Thing) -> Amount:
    require(not definite.is_several, "one of several objects")
    return Variety(Facet.COLOR, s.last_known(definite))


@rule("value", "the greatest number of <kinds> that have a <facet> in common")
def _most_alike(s: Scope, kinds: Kind, facet: int) -> Amount:
    return MostAlike(facet, everything(s, kinds))


_EVERY: Final = {Facet.COLOR: 5, Facet.BASIC_LAND_TYPE: 5}


@rule("of_each", "a <bare_kind> of each <facet>")
def _of_each(s: Scope, bare_kind: Kind, facet: int) -> Predicate:
    expect(facet in _EVERY and bare_kind.zone == Zone.BATTLEFIELD)
    return lambda who: w.at_least(_EVERY[facet], Variety(facet, bare_kind.filter & yours_or(who)))


@rule("of_player", "control/s <of_each> [and <more:of_each>]")
def _controls_one_of_each(s: Scope, of_each: Predicate, more: Predicate | None) -> Predicate:
    return of_each if more is None else lambda who: w.all_of(of_each(who), more(who))


_PARTY: Final = Party(w.CREATURE & w.YOURS)
means("counted", {"creature/s in your party": _PARTY})
means("fact", {"you have a full party": w.at_least(4, _PARTY)})
