"""What an object has, as a description or a condition says it.

An `of_object` is a predicate, as the filter of what it is true of. It can follow "that" in a
description, or the object in a condition.
"""

from __future__ import annotations

from dataclasses import replace
from functools import reduce
from typing import Final

from mtg_env.language import words as w
from mtg_env.language.grammar.parser import Phrase, define, includes, means, rule
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import Scope, Thing
from mtg_env.language.nodes.abilities import Ability, Effect
from mtg_env.language.nodes.effects import Destroy, Name
from mtg_env.language.nodes.measures import BaseStat, Facet, IsEven, MostAlike, Variety
from mtg_env.language.nodes.qualities import (
    HasAbility,
    HasManaCost,
    Nth,
    Shares,
)
from mtg_env.language.nodes.queries import (
    Amount,
    Between,
    Condition,
    Filter,
    Greatest,
    HasKeyword,
    HasTrait,
    ManaSymbols,
    Selector,
    SharesColor,
    SharesCreatureType,
    Stat,
    StatOf,
    Trait,
    WithCounter,
    WithStat,
)
from mtg_env.language.subtypes import BASIC_LAND_MANA, LAND_TYPES
from mtg_env.language.terms import HIDDEN_ZONES, Naming, Status, Type, Zone
from mtg_env.language.vocabulary.complements import union
from mtg_env.oracle.rules.measures.amounts import aside
from mtg_env.oracle.rules.measures.conditions import SOME
from mtg_env.oracle.rules.nouns.descriptions import (
    Bounds,
    Kind,
    described,
    everything,
    opposite,
)
from mtg_env.oracle.rules.nouns.qualifiers import with_keyword, with_stat
from mtg_env.oracle.rules.nouns.references import choose

includes("qualifier", "that <of_object>")


def _trait(trait: int) -> Filter:
    return Filter(tests=(HasTrait(trait),))


def other_object(s: Scope, phrase: Phrase) -> Selector:
    """One that a description compares with, which a later "it" does not mean."""
    thing: Thing = aside(s, phrase)
    require(not thing.is_several, "one of several objects")
    return s.last_known(thing)


# What it has. A `feature` follows "with", "has" or "without".

_X_COST: Final = _trait(Trait.X_COST)
_MUTATE: Final = Filter(tests=(HasKeyword("mutate"),))
means("qualifier", {"with mutate": _MUTATE})
means(
    "feature",
    {
        "a basic land type": w.subtype(*BASIC_LAND_MANA),
        "a nonbasic land type": w.subtype(*sorted(LAND_TYPES - BASIC_LAND_MANA.keys())),
        "abilities": w.failing(_trait(Trait.NO_ABILITIES)),
        "({x} in (its mana cost|their mana costs)|a mana cost that contains {x})": _X_COST,
        "a adventure": _trait(Trait.ADVENTURE),
        "no abilities": _trait(Trait.NO_ABILITIES),
        "(a mana ability|mana abilities)": _trait(Trait.MANA_ABILITY),
    },
)
# Each is the name of one of its abilities. Convoke is given to spells as a rule, so it is not here.
_KEYWORDS: Final = "cycling decayed disturb kicker modular soulbond unearth".split()


@rule("feature", f"[a] (keyword:{'|'.join(_KEYWORDS)}) [ability|abilities]")
def _keyword_ability(s: Scope, keyword: str) -> Filter:
    return Filter(tests=(HasAbility(keyword),))


@rule("feature", "[a] (parity:even|odd) mana value/s")
def _parity(s: Scope, parity: str) -> Filter:
    even = IsEven(w.mana_value_of(w.TESTED))
    return w.where(even if parity == "even" else w.not_(even))


@rule("feature", "mana cost <first:symbols> [or <second:symbols>]")
def _mana_cost(s: Scope, first: tuple[str, ...], second: tuple[str, ...] | None) -> Filter:
    costs = ["".join(symbols) for symbols in (first, second) if symbols]
    return union(tuple(Filter(tests=(HasManaCost(cost),)) for cost in costs))


@rule("feature", "<stat> (side:greater|less) than (its|their) <other:stat>")
def _one_stat_against_another(s: Scope, stat: int, side: str, other: int) -> Filter:
    expect({stat, other} == {Stat.POWER, Stat.TOUGHNESS})
    high, low = (stat, other) if side == "greater" else (other, stat)
    return w.where(w.at_least(w.plus(StatOf(low, w.TESTED), 1), StatOf(high, w.TESTED)))


@rule("feature", "power greater than its base power")
def _above_its_base(s: Scope) -> Filter:
    return w.where(w.at_least(w.plus(BaseStat(Stat.POWER, w.TESTED), 1), w.power_of(w.TESTED)))


@rule("feature", "base <stat> [or <other:stat>] <bounds>")
def _with_base_stat(s: Scope, stat: int, other: int | None, bounds: Bounds) -> Filter:
    stats = (stat,) if other is None else (stat, other)
    expect(Stat.MANA_VALUE not in stats)
    return union(tuple(w.where(Between(BaseStat(each, w.TESTED), *bounds)) for each in stats))


@rule("qualifier", "with base power and toughness <size>")
def _with_base_size(s: Scope, size: tuple[Amount, Amount]) -> Filter:
    power, toughness = size
    return _with_base_stat(s, Stat.POWER, None, (power, power)) & _with_base_stat(
        s, Stat.TOUGHNESS, None, (toughness, toughness)
    )


@rule("value", "<its> base (stat:power|toughness)")
def _base_stat(s: Scope, its: Thing, stat: str) -> Amount:
    require(not its.is_several, "one of several objects")
    return BaseStat(Stat.POWER if stat == "power" else Stat.TOUGHNESS, s.last_known(its))


@rule(
    "of_object",
    "has the (end:greatest|least) <stat> or is tied for (greatest|least) <again:stat> "
    "among <kinds>",
)
def _is_at_an_end(s: Scope, end: str, stat: int, again: int, kinds: Kind) -> Filter:
    expect(stat == again and kinds.zone == Zone.BATTLEFIELD)
    extreme = Greatest(stat, described(s, kinds), end == "least")
    return Filter(tests=(WithStat(stat, extreme, extreme),))


@rule("qualifier", "whose power and toughness (no:aren't|are) equal")
def _is_square(s: Scope, no: str) -> Filter:
    toughness = w.toughness_of(w.TESTED)
    equal = Between(w.power_of(w.TESTED), toughness, toughness)
    return w.where(w.not_(equal) if no == "aren't" else equal)


@rule("feature", "the same total power and toughness")
def _same_total_size(s: Scope) -> Filter:
    rival = _compared_with(s)
    total = w.plus(w.power_of(rival), w.toughness_of(rival))
    return _total_size(s, (total, total))


@rule("feature", "total power and toughness <bounds>")
def _total_size(s: Scope, bounds: Bounds) -> Filter:
    return w.where(Between(w.plus(w.power_of(w.TESTED), w.toughness_of(w.TESTED)), *bounds))


@rule("feature", "<first:stat> , <second:stat> , or <third:stat> <bounds>")
def _any_of_three(s: Scope, first: int, second: int, third: int, bounds: Bounds) -> Filter:
    sizes = {Stat.POWER: w.CREATURE, Stat.TOUGHNESS: w.CREATURE}
    return union(
        tuple(
            sizes.get(stat, Filter()) & Filter(tests=(WithStat(stat, *bounds),))
            for stat in (first, second, third)
        )
    )


@rule("feature", "<bounds> <facet>")
def _so_many_values(s: Scope, bounds: Bounds, facet: int) -> Filter:
    expect(facet in (Facet.CARD_TYPE, Facet.COLOR, Facet.CREATURE_TYPE))
    return w.where(Between(Variety(facet, w.TESTED), *bounds))


@rule("feature", "(a|one or more) <color> mana symbol/s in its mana cost")
def _with_a_symbol(s: Scope, color: int) -> Filter:
    return w.where(w.at_least(1, ManaSymbols(color, w.TESTED)))


@rule("feature", "<kind:a_kind> attached to it")
def with_attached(s: Scope, kind: Kind) -> Filter:
    expect(kind.zone == Zone.BATTLEFIELD)
    wanted = w.OTHER & kind.filter if kind.other else kind.filter
    return w.where(w.exists(wanted & w.attached_to(w.TESTED)))


def _compared_with(s: Scope) -> Selector:
    """The one object that has been spoken of, or else this."""
    things = {each.selector: each for each in s.mentions if not each.is_player}
    if s.spent is not None:
        things[s.spent.selector] = s.spent
    require(len(things) < 2, "an unclear description")
    if not things and s.resolving and not s.source.is_spell:  # as after one of two triggers
        return Nth(w.both(w.among(w.IT, Filter(not_types=Type.PLAYER)), w.THIS), 1)
    thing = next(iter(things.values()), s.this())
    require(not thing.is_several and (things or not s.source.is_spell), "an unclear description")
    return s.last_known(thing)


@rule(
    "feature",
    "(side:lesser|greater|equal or lesser|equal or greater) <stat> [or <other:stat>] "
    "[than <@reference>]",
)
def _compared(
    s: Scope, side: str, stat: int, other: int | None, reference: Phrase | None
) -> Filter:
    rival = other_object(s, reference) if reference else _compared_with(s)
    step = 0 if "equal" in side else 1 if "greater" in side else -1

    def beyond(each: int) -> Filter:
        bar = w.plus(StatOf(each, rival), step) if step else StatOf(each, rival)
        return Filter(
            tests=(WithStat(each, bar) if "greater" in side else WithStat(each, None, bar),)
        )

    return union(tuple(map(beyond, (stat,) if other is None else (stat, other))))


@rule("feature", "<stat> less than or equal to <@definite>")
def _no_greater(s: Scope, stat: int, definite: Phrase) -> Filter:
    return _compared(s, "equal or lesser", stat, None, definite)


@rule("feature", "the same <stat> as <@reference>")
def _same_stat(s: Scope, stat: int, reference: Phrase) -> Filter:
    value = StatOf(stat, other_object(s, reference))
    return Filter(tests=(WithStat(stat, value, value),))


@rule("compared", "<@reference>", "<@reference:target>")
def _one_to_compare(s: Scope, reference: Phrase) -> Selector:
    return other_object(s, reference)


@rule("compared", "one of <@reference>")
def _several_to_compare(s: Scope, reference: Phrase) -> Selector:
    things: Thing = aside(s, reference)
    expect(things.many)
    return s.now(things).selector


@rule("compared", "<kind:a_kind> [or <more:a_kind>]")
def _any_to_compare(s: Scope, kind: Kind, more: Kind | None) -> Selector:
    kinds = [each for each in (kind, more) if each]
    require(not any(each.other for each in kinds), "an unclear description")
    require(not any(each.zone & HIDDEN_ZONES for each in kinds), "a choice among hidden cards")
    return reduce(w.both, (everything(s, each) for each in kinds))


@rule("feature", "the same name as <@compared>")
def _same_name(s: Scope, compared: Phrase) -> Filter:
    return w.same_name_as(compared.read(s))


@rule(
    "of_object",
    "(has|(no:doesn't) have) the same name as another <kind:plain_kind> [or <more:a_kind>]",
)
def _same_name_as_another(s: Scope, no: str | None, kind: Kind, more: Kind | None) -> Filter:
    """Than the object that is described."""
    expect(kind.zone == Zone.BATTLEFIELD and not kind.plural)
    rivals = kind.filter if more is None else w.both(kind.filter, _any_to_compare(s, more, None))
    alike = w.among(w.all_but(rivals, w.TESTED), w.same_name_as(w.TESTED))
    return w.where(w.not_(w.exists(alike)) if no else w.exists(alike))


@rule("feature", "<@its:definite> 's <stat>")
def _with_its_stat(s: Scope, its: Phrase, stat: int) -> Filter:
    return _same_stat(s, stat, its)


means("feature", {"mana value/s of the chosen quality": w.CHOSEN})
means("deed", {"choose odd or even": Name(Naming.WORD, words=("odd", "even"))})


@rule("feature", "that name")
def _with_that_name(s: Scope) -> Filter:
    """The one that was chosen, or else that of the last object."""
    if s.named:
        return w.CHOSEN
    thing = s.copy().recall(but=s.this())
    return w.same_name_as(s.last_known(thing))


@rule("feature", "a different name than each <kind>")
def _different_name(s: Scope, kind: Kind) -> Filter:
    expect(not kind.plural and kind.zone == Zone.BATTLEFIELD)
    return w.failing(w.same_name_as(everything(s, kind)))


@rule("qualifier", "[each|and] with <feature>", "(no:without) <feature>")
@rule("of_object", "[each] (has|have|had) <feature>", "(no:doesn't|don't|didn't) have <feature>")
def _having(s: Scope, no: str | None, feature: Filter) -> Filter:
    return opposite(feature) if no else feature


define("of_object", "[each] (has|have|had) <stat> [or <other:stat>] <@bounds>", with_stat)
define("qualifier", "each with <stat> [or <other:stat>] <@bounds>", with_stat)


@rule("of_object", "(has|have|had) <keywords_or>", "(no:doesn't|don't|didn't) have <keywords_or>")
def _has_keyword(s: Scope, no: str | None, keywords_or: tuple[tuple[Ability, ...], ...]) -> Filter:
    return with_keyword(s, "without" if no else "with", keywords_or)


means(
    "of_object",
    {
        "has a single target": w.WITH_A_SINGLE_TARGET,
        "wasn't sacrificed": Filter(not_status=Status.SACRIFICED),
        "has mutate": _MUTATE,
    },
)
means("paid_keyword", {word: word for word in "blitz dash evoke sneak warp".split()})
define(
    "of_object",
    "was cast for its <paid_keyword> cost",
    lambda s, paid_keyword: Filter(tests=(HasKeyword(paid_keyword, paid=True),)),
)


@rule("fact", "<reference> targets [(only:only)] <@aimed_at>")
def _it_targets(s: Scope, reference: Thing, only: str | None, aimed_at: Phrase) -> Condition:
    expect(reference.zone == Zone.STACK and reference.selector != w.THIS)
    return w.is_a(s.last_known(reference), w.targeting(aimed_at.read(s.copy()), only=bool(only)))


means("aimed_at", {"a [single] permanent or player": w.PERMANENT_OR_PLAYER})


@rule("aimed_at", "one or more <kinds>")
def _aimed_at_some(s: Scope, kinds: Kind) -> Selector:
    expect(kinds.zone == Zone.BATTLEFIELD)
    return described(s, kinds)


@rule("fact", "<color> is the most common color among all permanents or is tied for most common")
def _is_commonest(s: Scope, color: int) -> Condition:
    return w.at_least(MostAlike(Facet.COLOR, w.PERMANENT), w.number_of(Filter(colors=color)))


@rule(
    "qualifier",
    "that (has|have) [a] <counter:any_counter> on (it|them)",
    "(no:without a|that doesn't have a|with no) <counter> on (it|them)",
    "(no:without) counters on (it|them)",
)
def _with_counters(s: Scope, no: str | None, counter: str | None) -> Filter:
    return Filter(tests=(WithCounter(counter or "", present=not no),))


@rule("qualifier", "with <bounds> <counter:any_counter> on (it|them)")
def _with_so_many_counters(s: Scope, bounds: Bounds, counter: str) -> Filter:
    expect(bounds[0] != bounds[1] and not (counter and bounds == SOME))
    return w.where(Between(w.counters_on(w.TESTED, counter), *bounds))


@rule("qualifier", "with the (end:least|lowest|highest) <stat> among <kinds>")
def _at_an_end_among(s: Scope, end: str, stat: int, kinds: Kind) -> Filter:
    expect(kinds.zone == Zone.BATTLEFIELD)
    rivals = described(s, kinds)
    return rivals & _is_at_an_end(s, "greatest" if end == "highest" else "least", stat, stat, kinds)


@rule("plain_kind", "<bare_kind> with the (end:greatest|least|lowest) <stat>")
def _at_an_end(s: Scope, bare_kind: Kind, end: str, stat: int) -> Kind:
    """Among all of its kind."""
    expect(bare_kind.zone == Zone.BATTLEFIELD)
    extreme = _is_at_an_end(s, "least" if end == "lowest" else end, stat, stat, bare_kind)
    return replace(bare_kind, filter=bare_kind.filter & extreme)


@rule(
    "event",
    "destroy the <bare_kind> with the least <stat> . it can't be regenerated . if two or more "
    "<nouns> are tied for least <again:stat> , you choose one of them",
)
def _destroy_the_least(s: Scope, bare_kind: Kind, stat: int, nouns: str, again: int) -> Effect:
    expect(stat == again)
    kind = _at_an_end(s, bare_kind, "least", stat)
    chosen = choose(s, kind.filter, kind.thing(kind.filter), 1, 1)
    return s.buried(Destroy(chosen.selector, regenerable=False), "destroyed", chosen)


@rule("of_object", "share/s (a|at least one) <facet> with <compared>")
@rule("of_object", "(no:doesn't|don't) share a <facet> with <compared>")
def _shares(s: Scope, facet: int, compared: Selector, no: str | None = None) -> Filter:
    of = None if compared == w.THIS else compared
    known = {Facet.COLOR: SharesColor(of), Facet.CREATURE_TYPE: SharesCreatureType(of)}
    shared = Filter(tests=(known.get(facet) or Shares(facet, compared),))
    return w.failing(shared) if no else shared
