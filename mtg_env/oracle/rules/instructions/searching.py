"""Searching (701.23)."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import reduce
from operator import or_
from typing import Final

from mtg_env.language import words as w
from mtg_env.language.grammar.linking import actions, linked, steps
from mtg_env.language.grammar.parser import Phrase, define, means, rule, series
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import EACH, YOU, Deed, Scope, Thing, player
from mtg_env.language.nodes.abilities import Effect, Static
from mtg_env.language.nodes.effects import Search
from mtg_env.language.nodes.measures import Facet
from mtg_env.language.nodes.qualities import GroupLimit, Together
from mtg_env.language.nodes.queries import Amount, Condition, Filter, Fixed, Pile
from mtg_env.language.nodes.searching import (
    ControlledWhileSearching,
    ExilesWhatIsFound,
    SearchesOnlyTop,
)
from mtg_env.language.subtypes import BASIC_LAND_MANA
from mtg_env.language.terms import Zone
from mtg_env.language.vocabulary.complements import union
from mtg_env.oracle.rules.measures.amounts import last_deed
from mtg_env.oracle.rules.nouns.descriptions import Kind, apart
from mtg_env.oracle.rules.nouns.references import speaks_of_you
from mtg_env.oracle.rules.structure.clauses import define_x

_CARD: Final = frozenset({"card"})
_NOT_PART_OF_IT: Final = ("shuffle", "shuffles", "search", "may")


# What is sought.


@dataclass(frozen=True)
class Sought:
    """A search for a described card need not find it (701.23b), so most numbers are "up to"."""

    kind: Kind
    count: int | Amount = 1
    fewer: bool = False
    also: tuple[Filter, ...] = ()
    every: bool = False
    spoken_of_as_many: bool = False

    @property
    def many(self) -> bool:
        return self.count != 1 or bool(self.also) or self.spoken_of_as_many


def _anywhere(kind: Kind) -> Kind:
    expect(kind.zone == 0 and not kind.other)
    return kind


@rule("some_sought", "<kind:a_kind>", "<how_many> <kind:kind>")
def _sought(s: Scope, how_many: tuple[int, int] | None, kind: Kind) -> Sought:
    low, high = how_many or (1, 1)
    fewer = low == 0 and high != w.ANY_NUMBER and kind.filter == Filter()
    require(kind.filter != Filter() or low in (0, high), "a search that may find fewer")
    return Sought(_anywhere(kind), w.X if high < 0 else high, fewer)


means("some_sought", {"any card": Sought(Kind(Filter(), _CARD, 0))})


@rule("some_sought", "up to <count> <kinds>")
def _sought_up_to(s: Scope, count: Amount, kinds: Kind) -> Sought:
    expect(not isinstance(count, Fixed))
    return Sought(_anywhere(kinds), count, kinds.filter == Filter())


@rule("some_sought", "<@count> <kinds>")
def _that_many(s: Scope, count: Phrase, kinds: Kind) -> Sought:
    expect(count.says("that"))
    return Sought(_anywhere(kinds), count.read(s))


@rule("some_sought", "all <kinds>")
def _all(s: Scope, kinds: Kind) -> Sought:
    require(kinds.filter != Filter(), "a search that may find fewer")
    return Sought(_anywhere(kinds), w.ANY_NUMBER, every=True)


@rule("some_sought", "a land card of each basic land type")
def _of_each_land_type(s: Scope) -> Sought:
    first, *rest = (w.LAND & w.subtype(name) for name in BASIC_LAND_MANA)
    return Sought(Kind(first, frozenset({"land", "card"}), 0), also=tuple(rest))


@rule("some_sought", "a card named <name> or <other:name>")
def _either_name(s: Scope, name: str, other: str) -> Sought:
    return Sought(Kind(w.named(name) | w.named(other), _CARD, 0))


series("kinds_or", "a_kind", "or", single=False)
series("kinds_and", "a_kind", "and|and/or", single=False)


@rule("some_sought", "<kinds_or>")
def _sought_either(s: Scope, kinds_or: tuple[Kind, ...]) -> Sought:
    wanted = union(tuple(_anywhere(kind).filter for kind in kinds_or))
    return Sought(Kind(wanted, frozenset().union(*(kind.nouns for kind in kinds_or)), 0))


@rule("some_sought", "<kinds_and>")
def _one_of_each(s: Scope, kinds_and: tuple[Kind, ...]) -> Sought:
    first, *rest = map(_anywhere, kinds_and)
    expect(all(kind.filter != Filter() for kind in kinds_and))
    return Sought(replace(first, nouns=_CARD), also=tuple(kind.filter for kind in rest))


@rule("sought", "<some_sought> [, where x is <@amount>]")
def _with_x(s: Scope, some_sought: Sought, amount: Phrase | None) -> Sought:
    if amount is not None:
        define_x(s, amount)
    return some_sought


# Where.

means("zone_searched", {"library": Zone.LIBRARY, "graveyard": Zone.GRAVEYARD, "hand": Zone.HAND})
series("all_zones", "zone_searched", "and")
series("any_zones", "zone_searched", "and/or", single=False)
define("zones", "<all_zones>", lambda s, all_zones: (reduce(or_, all_zones), False))
define("zones", "<any_zones>", lambda s, any_zones: (reduce(or_, any_zones), True))


@rule("searched", "<whose> <zones>", "the <zones> of <whose:one_player>")
def _searched(s: Scope, whose: Thing, zones: tuple[int, bool]) -> Search:
    """With nothing yet to find."""
    where, is_a_choice = zones
    expect(where & Zone.LIBRARY)
    is_own = whose.selector in (s.doer.selector, EACH)
    require(is_own or s.doer == YOU, "an instruction for another player")
    of = None if is_own else whose.selector
    somewhere = is_a_choice and not s.offered
    return Search(Filter(), where, w.shuffle(), optional=is_a_choice, of=of, somewhere=somewhere)


means(
    "shuffling",
    {
        "(, then|, and|and|. then|. if you do ,|.|,) shuffle/s [(your|their) library|it]": True,
        ". then each player who searched their library this way shuffles": True,
        ". if you (search|searched) your library this way , shuffle [it]": True,
        "(. then|. if (that|the) player does ,|.|, then) (that player|the player|they) shuffle/s "
        "[their library]": True,
    },
)
means(
    "on_top",
    {
        "(that card|it|the card|those cards|them) on top [of it] [in any order]": 0,
        "that card third from the top": 2,
    },
)


@rule(
    "deed",
    "search/es <searched> for <sought> (,|and|.|, then|. if you do ,) "
    "<@clauses> [. <@more:passage>] <shuffling>",
    "search/es <searched> for <sought> [(,|and) <@clauses>] (, then|. if you do ,|. then|.) "
    "shuffle/s [your library] (and|, then) put/s <on_top>",
)
def _search(
    s: Scope,
    searched: Search,
    sought: Sought,
    clauses: Phrase | None,
    more: Phrase | None,
    shuffling: bool | None,
    on_top: int | None,
) -> Effect:
    expect(not any(each and each.says(*_NOT_PART_OF_IT) for each in (clauses, more)))
    require(not s.doer.each, "one of several players")
    is_second = any(deed.verb == "exiled" for deed in s.deeds)
    require(
        not (is_second and any(each.contains("the exiled cards") for each in s.coming)),
        "an unclear exiled card",
    )
    pile = s.new_pile()
    found = Thing(Pile(pile), sought.kind.nouns, Zone.LIBRARY, many=sought.many)
    s.seen, s.picked = s.mention(found), ()
    then = [w.keep(w.THEM, pile), *_with_what_is_found(s, clauses, more)]
    reveal = w.reveal(Pile(pile)) in then
    then = [step for step in then if step != w.reveal(Pile(pile))]
    is_theirs = s.doer != YOU
    require(
        not is_theirs or not speaks_of_you((sought.kind.filter, *then)),
        "an instruction for another player",
    )
    after: list[Effect] = []
    if on_top is not None:
        expect(searched.of is None and searched.zones == Zone.LIBRARY)
        on = w.to_top(Pile(pile), under=on_top)
        then, after = (then, [on]) if sought.many else ([*then, w.shuffle(), on], [])
    expect(actions(w.do(*then, *after)))
    search = replace(
        _for(searched, sought),
        then=w.do(*then),
        reveal=reveal,
        shuffle=on_top is None or sought.many,
    )
    who = s.actor()
    return w.as_player(who, search, *after) if is_theirs else w.do(search, *after)


def _for(searched: Search, sought: Sought) -> Search:
    count = sought.count
    wanted, limit = apart(sought.kind.filter)
    by_name = limit == GroupLimit(Together.DIFFERENT, Facet.NAME)
    return replace(
        searched,
        filter=wanted if by_name else sought.kind.filter,
        different_names=by_name,
        count=count if isinstance(count, int) else 1,
        amount=None if isinstance(count, int) else count,
        also=sought.also,
        fewer=sought.fewer or (by_name and wanted == Filter()),
        every=sought.every,
    )


def _with_what_is_found(s: Scope, clauses: Phrase | None, more: Phrase | None) -> list[Effect]:
    """These are read as orders to whoever searches."""
    before = s.copy()
    s.doer = s.told = YOU
    s.searching = True
    done = list(steps(clauses.read(s))) if clauses else []
    if more is not None:
        s.searching = before.doer != YOU
        done += steps(more.read(s))
    s.doer, s.subject, s.told, s.prelude = before.doer, before.subject, YOU, before.prelude
    s.coming, s.sentences, s.searching = before.coming, before.sentences, False
    s.process, s.changes_control = before.process, before.changes_control
    s.measures, s.counts_damage, s.timed = before.measures, before.counts_damage, before.timed
    return done


@rule(
    "deed",
    "search <searched> for <sought> and exile the rest . put the chosen cards on top of your "
    "library in any order",
)
def _search_and_exile_the_rest(s: Scope, searched: Search, sought: Sought) -> Effect:
    expect(s.doer == YOU and searched.of is None and not searched.optional)
    pile = s.new_pile()
    rest = w.all_but(Filter(zone=searched.zones) & w.YOURS, Pile(pile))
    then = w.do(w.keep(w.THEM, pile), w.exile(rest))
    search = replace(_for(searched, sought), then=then, shuffle=False)
    return w.do(search, w.to_top(Pile(pile)))


@rule(
    "deed",
    "search <searched> for <sought> (,|and) <@clauses> . "
    "[then] that player shuffles , then <@deed>",
)
def _search_then(
    s: Scope, searched: Search, sought: Sought, clauses: Phrase, deed: Phrase
) -> Effect:
    expect(searched.of is not None and deed.first_word.endswith("s"))
    assert searched.of is not None
    search = _search(s, searched, sought, clauses, None, True, None)
    s.doer = s.subject = player(searched.of)
    s.heeded = False
    effect: Effect = deed.read(s)
    require(s.heeded, "an instruction for another player")
    return w.do(search, effect)


@rule("counted", "card/s exiled from their hand this way")
def _from_their_hand(s: Scope) -> Amount:
    """What was found is kept as it was when it was found."""
    require(s.seen is not None and s.seen.zone == Zone.LIBRARY, "a reference to nothing")
    assert s.seen is not None
    return w.number_of(w.among(s.seen.selector, w.in_zone(Zone.HAND)))


@rule(
    "deed",
    "search <searched> for <sought> . if <condition> , instead search your library for "
    "<other:sought> . <@clauses> <shuffling>",
)
def _search_for_either(
    s: Scope,
    searched: Search,
    sought: Sought,
    condition: Condition,
    other: Sought,
    clauses: Phrase,
    shuffling: bool,
) -> Effect:
    """What is done with the cards is said once, in the singular or the plural."""
    expect(searched.of is None and not clauses.says("target"))
    many = clauses.says("those", "them")
    usual, special = (
        _search(s, searched, replace(each, spoken_of_as_many=many), clauses, None, True, None)
        for each in (sought, other)
    )
    s.forget(_CARD)
    return w.if_(condition, special, otherwise=usual)


@rule(
    "statement",
    "for each card exiled this way , search <searched> for all cards with the same name as that "
    "card and <@clauses> <shuffling>",
)
def _for_each_name(s: Scope, searched: Search, clauses: Phrase, shuffling: bool) -> Effect:
    """One search finds as much as one for each."""
    names = w.same_name_as(Pile(last_deed(s, "exiled").pile))
    sought = Sought(Kind(names, _CARD, 0), w.ANY_NUMBER, every=True)
    return _search(s, searched, sought, clauses, None, True, None)


@rule("deed", "search <searched> for <sought> and exile them")
def _search_before_a_shuffle(s: Scope, searched: Search, sought: Sought) -> Effect:
    """A later sentence shuffles some of them back in."""
    expect(any(each.first_word == "shuffle" and each.says("into") for each in s.coming))
    expect(s.doer == YOU and searched.of is None)
    pile = s.new_pile()
    s.seen, s.picked = s.mention(Thing(Pile(pile), _CARD, Zone.EXILE, many=True)), ()
    s.deeds += (Deed("exiled", pile, _CARD),)
    then = w.do(w.exile(w.THEM), w.keep(w.THEM, pile))
    return replace(_for(searched, sought), then=then, shuffle=False)


# Rules for searching.

means("searcher", {"a opponent": w.OPPONENT, "a player": w.PLAYER})
means(
    "static",
    {
        "you control your opponents while they 're searching their libraries": (
            w.static(w.OPPONENT, ControlledWhileSearching()),
        )
    },
)


@rule(
    "static",
    "if <searcher> would search a library , that player searches the top <integer> cards of that "
    "library instead",
)
def _only_the_top(s: Scope, searcher: Filter, integer: int) -> tuple[Static, ...]:
    return (w.static(searcher, SearchesOnlyTop(integer)),)


@rule(
    "static",
    "while <searcher> is searching their library , they exile each card they find . <@passage>",
)
def _exiling_what_is_found(s: Scope, searcher: Filter, passage: Phrase) -> tuple[Static, ...]:
    s = s.copy()
    s.mention(Thing(w.THEM, _CARD, Zone.EXILE, many=True))
    then = linked(s, passage.read(s)).effect
    require(not s.targets and len(actions(then)) == 1, "a target outside an instruction")
    return (w.static(searcher, ExilesWhatIsFound(then)),)
