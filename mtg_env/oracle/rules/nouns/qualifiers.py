"""What most often follows the noun of a description: whose it is, where, and what it is like."""

from __future__ import annotations

from functools import reduce
from operator import and_
from typing import Final

from mtg_env.language import words as w
from mtg_env.language.grammar.parser import Phrase, define, includes, means, rule, series
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import Scope, Thing, yours_or
from mtg_env.language.nodes.abilities import Ability, Keywords, Static, Triggered
from mtg_env.language.nodes.effects import Name
from mtg_env.language.nodes.qualities import HasAbility
from mtg_env.language.nodes.queries import (
    Amount,
    Between,
    BlockersOf,
    Filter,
    Greatest,
    Selector,
    Stat,
    StatOf,
    WithStat,
)
from mtg_env.language.terms import Keyword, Naming, Zone
from mtg_env.language.vocabulary.complements import union
from mtg_env.oracle.rules.nouns.descriptions import (
    Kind,
    Word,
    attached_to,
    described,
    opposite,
)

# Whose it is, and where.

means(
    "qualifier",
    {
        "you don't control": w.NOT_YOURS,
        "((a|each) opponent controls|your opponents control)": w.OPPONENTS,
        "you own": w.owned_by(w.YOU),
        "you (both own and control|own and control)": w.YOURS & w.owned_by(w.YOU),
        "on the battlefield": Filter(),
        "(in|from) exile": w.IN_EXILE,
    },
)
define("qualifier", "<who:one_player> control/s", lambda s, who: yours_or(who.selector))
includes("qualifier", "(in|from) <place>")

means(
    "place",
    {
        "(a graveyard|graveyards|all graveyards|each graveyard)": w.IN_GRAVEYARD,
        "(a opponent 's graveyard|(your|all) opponents ' graveyards)": w.IN_GRAVEYARD & w.OPPONENTS,
    },
)


@rule("place", "<whose> (zone:graveyard|hand)")
def _place(s: Scope, whose: Thing, zone: str) -> Filter:
    return (w.IN_HAND if zone == "hand" else w.IN_GRAVEYARD) & yours_or(whose.selector)


# What it is like.

means("stat", {"power": Stat.POWER, "toughness": Stat.TOUGHNESS})
means("stat", {"(converted mana cost|mana value)": Stat.MANA_VALUE})


@rule("qualifier", "with <stat> [or <other:stat>] <@bounds>")
def with_stat(s: Scope, stat: int, other: int | None, bounds: Phrase) -> Filter:
    """In "with toughness greater than its power", the power is its own."""
    own = "its power" if stat == Stat.TOUGHNESS else "its toughness"
    expect(not bounds.contains(own) and not bounds.contains("its base"))
    stats = (stat,) if other is None else (stat, other)
    if bounds.contains("its controller") and not s.targets and not s.mentions:
        inner = s.copy()
        inner.mention(Thing(w.TESTED))
        limits = bounds.read(inner)
        return union(tuple(w.where(Between(StatOf(each, w.TESTED), *limits)) for each in stats))
    limits = bounds.read(s)
    return union(tuple(Filter(tests=(WithStat(each, *limits),)) for each in stats))


@rule("qualifier", "with the greatest <stat> among <kinds>")
def _with_the_greatest(s: Scope, stat: int, kinds: Kind) -> Filter:
    expect(kinds.zone == Zone.BATTLEFIELD)
    rivals = described(s, kinds)
    return rivals & Filter(tests=(WithStat(stat, Greatest(stat, rivals)),))


series("keywords_or", "keyword", "or|and/or")
_FLANKING: Final = Keywords(Keyword.FLANKING)


@rule("qualifier", "(how:with|without) <keywords_or>")
def with_keyword(s: Scope, how: str, keywords_or: tuple[tuple[Ability, ...], ...]) -> Filter:
    is_one_each = all(len(each) == 1 or each[0] == _FLANKING for each in keywords_or)
    require(is_one_each, "a keyword that a description cannot ask for")
    mask, others = 0, []
    for ability in (abilities[0] for abilities in keywords_or):
        if isinstance(ability, Keywords):
            mask |= ability.mask
            continue
        is_lasting = isinstance(ability, Static | Triggered) and ability.zone == Zone.BATTLEFIELD
        name: str = getattr(ability, "keyword", "")
        require(is_lasting and name.isalpha(), "a keyword that a description cannot ask for")
        others.append(Filter(tests=(HasAbility(name),)))
    if how == "with":
        return union((*[Filter(keywords=mask)] * bool(mask), *others))
    return reduce(and_, map(w.failing, others), Filter(not_keywords=mask))


define(
    "qualifier",
    "with [a|one or more] <counter> on (it|them)",
    lambda s, counter: w.with_counter(counter),
)
define("qualifier", "named <name>", lambda s, name: w.named(name))
define("qualifier", "named ~", lambda s: w.named(s.source.name))
means(
    "qualifier",
    {
        "with (a counter|counters) on (it|them)": w.with_counter(),
        "with no counters on (it|them)": w.WITHOUT_COUNTERS,
        "with (a morph ability|morph|morph abilities)": w.WITH_MORPH,
        "with a single target": w.WITH_A_SINGLE_TARGET,
        "with ({h}|{p}) in its mana cost": w.WITH_PHYREXIAN_MANA,
        "of (the chosen|that) (type|color)": w.CHOSEN,
        "with the chosen name": w.CHOSEN,
    },
)


@rule("qualifier", "that ('s|is|are) [(no:not)] <quality>", "that (no:isn't|aren't) <quality>")
def _that_is(s: Scope, quality: Filter, no: str | None) -> Filter:
    return opposite(quality) if no else quality


means("quality", {"face down": w.FACE_DOWN})


@rule("quality", "[a] <term>")
def _quality(s: Scope, term: Word) -> Filter:
    expect(not term.joined and (term.role != "head" or term.nouns == {"token"}))
    return term.filter


define(
    "quality",
    "both <first:color> and <second:color>",
    lambda s, first, second: Filter(colors=first) & Filter(colors=second),
)


define("dealer", "(<thing:this>|<thing:attached>)", lambda s, thing: thing.selector)
means("dealer", {"a source you controlled": w.ANY_OBJECT & w.YOURS})


@rule("dealer", "a <bare_kind> you controlled")
def _a_dealer_of_yours(s: Scope, bare_kind: Kind) -> Selector:
    expect(bare_kind.zone == Zone.BATTLEFIELD and not bare_kind.plural)
    return bare_kind.filter & w.YOURS


@rule("qualifier", "dealt damage (by <dealer> this turn|this turn by <dealer>)")
def _damaged_by(s: Scope, dealer: Selector) -> Filter:
    return w.is_among(w.this_turn(w.deals_damage_to(w.PERMANENT, dealer), that=True))


@rule("qualifier", "(how:blocking|attached to) <@reference>")
def related_to(s: Scope, how: str, reference: Phrase) -> Filter:
    inner = s.copy()
    inner.apart = s.subject if s.subject and s.subject.is_player else None
    thing: Thing = reference.read(inner)
    expect(not thing.is_several)
    if how == "blocking":
        return w.is_among(w.blockers_of(thing.selector))
    return attached_to(s, thing)


@rule("qualifier", "<@reference> ('s|is) blocking")
def _blocked_by_this(s: Scope, reference: Phrase) -> Filter:
    blocker = s.subject if reference.says("it") else reference.read(s.copy())
    expect(blocker is not None and blocker.selector == w.THIS)
    return w.is_among(BlockersOf(w.THIS, blocked=True))


@rule("qualifier", "enchanting (<host:target>|<host:definite>)")
def _enchanting(s: Scope, host: Thing) -> Filter:
    expect(not host.is_several)
    return w.attached_to(s.in_play(host))


@rule("qualifier", "that target/s [(only:only)] <@aimed_at>")
def _targeting(s: Scope, only: str | None, aimed_at: Phrase) -> Filter:
    return w.targeting(aimed_at.read(s.copy()), only=bool(only))


means("aimed_at", {"you": w.YOU, "a [single] player": w.PLAYER, "a opponent": w.OPPONENT})
define("aimed_at", "(<thing:this>|<thing:attached>)", lambda s, thing: thing.selector)
define("aimed_at", "you or <more:aimed_at>", lambda s, more: w.both(w.YOU, more))


@rule("aimed_at", "a [single] <plain_kind>")
def _aimed_at_a(s: Scope, plain_kind: Kind) -> Selector:
    expect(plain_kind.zone == Zone.BATTLEFIELD and not plain_kind.plural)
    return plain_kind.filter


@rule("qualifier", "attached to <kind:a_kind>")
def _attached_to_a(s: Scope, kind: Kind) -> Filter:
    hosts = described(s, kind)
    s.hosts_named = True
    return w.attached_to(hosts)


@rule("qualifier", "other than <@this>")
def _other_than_this(s: Scope, this: Phrase) -> Filter:
    this.read(s.copy())
    return w.OTHER


@rule("qualifier", "of the (what:creature type|color) of your choice")
def _of_a_word_to_choose(s: Scope, what: str) -> Filter:
    require(s.resolving and s.told.selector == w.YOU, "a choice outside an instruction")
    s.prelude += (Name(Naming.COLOR if what == "color" else Naming.CREATURE_TYPE),)
    return w.CHOSEN


@rule("quality", "a <first:word> or a <second:word>")
def _one_or_the_other(s: Scope, first: Word, second: Word) -> Filter:
    expect(all(each.role == "type" or each.nouns == {"token"} for each in (first, second)))
    return first.filter | second.filter


@rule("word", "<size>")
def _sized(s: Scope, size: tuple[Amount, Amount]) -> Word:
    stats = zip((Stat.POWER, Stat.TOUGHNESS), size, strict=True)
    return Word(Filter(tests=tuple(WithStat(stat, n, n) for stat, n in stats)), "size")
