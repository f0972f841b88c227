"""Instructions for hidden cards: looking, revealing, choosing among them, searching and milling."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from mtg_env.language import words as w
from mtg_env.language.grammar.linking import actions, steps
from mtg_env.language.grammar.parser import Phrase, define, includes, means, rule
from mtg_env.language.grammar.refusals import RefusalError, expect, require
from mtg_env.language.grammar.scope import EACH, YOU, Scope, Thing, yours_or
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.effects import Apply, Move, Reveal, Search
from mtg_env.language.nodes.queries import Amount, Filter, Fixed, Pile, Selector
from mtg_env.language.terms import Duration, Zone
from mtg_env.oracle.rules.descriptions import Kind, union
from mtg_env.oracle.rules.lasting import duration_of
from mtg_env.oracle.rules.moves import Destination, moved
from mtg_env.oracle.rules.references import choose, speaks_of_you

_EVERYWHERE: Final = Zone.LIBRARY | Zone.HAND | Zone.GRAVEYARD
_CARD: Final = frozenset({"card"})


def as_doer(s: Scope, effect: Effect) -> Effect:
    """For an instruction that the card language has only for "you"."""
    who = s.actor()
    if who == w.YOU:
        return effect
    require(not speaks_of_you(effect), "an instruction for another player")
    return w.as_player(who, effect)


def _top(s: Scope, count: Amount, whose: Selector) -> Thing:
    many = count != Fixed(1)
    return Thing(w.top_cards(count, whose), _CARD, Zone.LIBRARY, many, each=whose == EACH)


@rule(
    "top_cards",
    "the top [<count>] card/s of <whose> library",
    "<count> cards from the top of <whose> library",
    "[a number of] cards from the top of <whose> library <count:equal>",
    "[a number of] cards <count:equal> from the top of <whose> library",
)
def _top_cards(s: Scope, count: Amount | None, whose: Thing) -> Thing:
    return _top(s, count or Fixed(1), whose.selector)


@rule("top_cards", "the top [<count>] card/s of each (who:player|opponent) 's library")
def _each_top_card(s: Scope, count: Amount | None, who: str) -> Thing:
    players = w.PLAYER if who == "player" else w.OPPONENT
    return replace(_top(s, count or Fixed(1), players), many=True)


@rule("deed", "mill/s <count:cards>")
def _mill(s: Scope, count: Amount) -> Effect:
    cards = _top(s, count, EACH if s.doer.each else s.actor())
    to = Destination(Move(w.THEM, Zone.GRAVEYARD), Zone.GRAVEYARD)
    effect = moved(s, cards, to, "milled")
    s.seen, s.picked = s.now(cards), ()
    return effect


define("deed", "(scry|scries) <count>", lambda s, count: as_doer(s, w.scry(count)))


define(
    "event",
    "each player may scry <integer>",
    lambda s, integer: w.as_player(w.PLAYER, w.may(w.scry(integer))),
)


@rule("deed", "draw/s up to <integer> cards")
def _draw_up_to(s: Scope, integer: int) -> Effect:
    s.forget(_CARD)
    s.that_much = None
    return w.as_player(
        s.actor(), w.one_of(*(w.draw(count) for count in (*range(1, integer + 1), 0)))
    )


@rule(
    "deed",
    "puts <movable> (into their library (second:second) from the top or on the bottom"
    "|on [their choice of] the top or bottom of their library)",
)
def _top_or_bottom(s: Scope, movable: Thing, second: str | None) -> Effect:
    what = s.in_play(movable, Zone.BATTLEFIELD | Zone.STACK)
    expect(not movable.is_several and s.doer.selector == w.owner_of(what))
    s.move(movable, None)
    return as_doer(s, w.one_of(w.to_top(what, under=1 if second else 0), w.to_bottom(what)))


# Looking and revealing.


def _show(s: Scope, cards: Thing, *, private: bool) -> Effect:
    require(not private or s.doer == YOU, "an instruction for another player")
    s.actor()
    effect, shown = s.did(Reveal(cards.selector, private), "seen" if private else "revealed", cards)
    s.seen, s.picked = s.mention(shown), ()
    return effect


@rule("deed", "(how:look at|reveal/s) <top_cards>")
def _show_top(s: Scope, how: str, top_cards: Thing) -> Effect:
    return _show(s, top_cards, private=how == "look at")


@rule("deed", "(how:look at|reveal/s) <whose> hand")
def _show_hand(s: Scope, how: str, whose: Thing) -> Effect:
    hand = Thing(w.IN_HAND & yours_or(whose.selector), _CARD, Zone.HAND, many=True)
    return _show(s, hand, private=how == "look at")


@rule("deed", "reveal/s (<cards:reference>|<cards:seen_cards>|<cards:chosen>)")
def _reveal(s: Scope, cards: Thing) -> Effect:
    s.actor()
    now = s.in_play(cards, Zone.LIBRARY | Zone.HAND | Zone.GRAVEYARD)
    return s.did(w.reveal(now), "revealed", cards)[0]


@rule(
    "deed",
    "reveal/s cards from the top of (whose:your|their) library until (you|they) reveal "
    "<kind:a_kind>",
)
def _reveal_until(s: Scope, whose: str, kind: Kind) -> Effect:
    expect(kind.zone == 0 and not kind.other and (s.doer == YOU) == (whose == "your"))
    require(not s.doer.each, "one of several players")
    cards = Thing(w.top_until(kind.filter), _CARD, Zone.LIBRARY, many=True)
    effect = as_doer(s, _show(s, cards, private=False))
    found = w.among(_seen(s).selector, kind.filter)
    s.picked = (s.mention(Thing(found, kind.nouns, Zone.LIBRARY)),)
    return effect


# Some of the cards that were seen.


def _seen(s: Scope) -> Thing:
    if s.seen is None:
        raise RefusalError("a reference to nothing")
    require(not s.seen.each, "one of several players")
    return s.now(s.seen)


means(
    "from_them",
    {"from (it|among them|among those cards|among the (milled cards|cards milled this way))": True},
)
includes("among_them", "<from_them>")
means("among_them", {"revealed this way": True})


@rule("seen_cards", "<kind:a_kind> <from_them>", "<how_many> <kind:kind> <from_them>")
def _some_seen(s: Scope, how_many: tuple[int, int] | None, kind: Kind, from_them: bool) -> Thing:
    expect(kind.zone == 0 and not kind.other)
    return _pick(s, how_many or (1, 1), kind)


@rule("seen_cards", "<how_many> [of (them|those cards)]")
def _so_many_seen(s: Scope, how_many: tuple[int, int]) -> Thing:
    return _pick(s, how_many, Kind(Filter(), _CARD, 0))


@rule("seen_cards", "<first:a_kind> and/or <second:a_kind> <from_them>")
def _one_of_each(s: Scope, first: Kind, second: Kind, from_them: bool) -> Thing:
    expect(s.offered and first.zone == second.zone == 0 and not (first.other or second.other))
    seen, pile = _seen(s), s.new_pile()
    for kind, among in ((first, seen.selector), (second, w.all_but(seen.selector, Pile(pile)))):
        choice = w.choose(w.among(among, kind.filter), optional=True, who=s.actor())
        s.prelude += (choice, w.keep(w.THEM, pile))
    picked = s.mention(replace(seen, selector=Pile(pile), nouns=_CARD, many=True))
    s.picked += (picked,)
    return picked


def _pick(s: Scope, how_many: tuple[int, int], kind: Kind) -> Thing:
    seen = _seen(s)
    among = seen.selector if kind.filter == Filter() else w.among(seen.selector, kind.filter)
    picked = choose(s, among, replace(seen, nouns=kind.nouns), *how_many)
    s.picked += (picked,)
    return picked


@rule("seen_cards", "all <kinds> <among_them>")
def _all_seen(s: Scope, kinds: Kind, among_them: bool) -> Thing:
    expect(kinds.zone == 0)
    seen = _seen(s)
    if kinds.other:
        expect(kinds.filter == Filter())
        return _the_rest(s)
    return Thing(w.among(seen.selector, kinds.filter), kinds.nouns, seen.zone, many=True)


@rule("seen_cards", "the (rest|other|others|rest of the cards|rest of the revealed cards)")
def _the_rest(s: Scope) -> Thing:
    """Those that have moved are not there to be named."""
    rest = _seen(s)
    for picked in s.picked:
        if picked.selector not in s.moves:
            rest = replace(rest, selector=w.all_but(rest.selector, picked.selector))
    return replace(rest, many=True)


@rule("deed", "choose/s <seen_cards>", "choose/s <seen_cards:chosen>")
def _choose(s: Scope, seen_cards: Thing) -> Effect:
    expect(s.prelude and isinstance(seen_cards.selector, Pile))
    effect, s.prelude = w.do(*s.prelude), ()
    return effect


# Searching.


@rule("sought", "<kind:a_kind>", "<how_many> <kind:kind>")
def _sought(s: Scope, how_many: tuple[int, int] | None, kind: Kind) -> tuple[int | Amount, Kind]:
    """A search for a described card need not find it (701.23b), so every number is "up to"."""
    low, high = how_many or (1, 1)
    expect(kind.zone == 0 and not kind.other)
    require(kind.filter != Filter() or low == high, "a search that may find fewer")
    return w.X if high < 0 else high, kind


@rule("sought", "up to <count> <kinds>")
def _sought_up_to(s: Scope, count: Amount, kinds: Kind) -> tuple[int | Amount, Kind]:
    expect(not isinstance(count, Fixed))
    return count, _sought(s, (0, 1), kinds)[1]


@rule("sought", "<first:a_kind> or <second:a_kind>")
def _sought_either(s: Scope, first: Kind, second: Kind) -> tuple[int | Amount, Kind]:
    expect(first.zone == second.zone == 0)
    return 1, Kind(union((first.filter, second.filter)), first.nouns | second.nouns, 0)


means(
    "shuffling",
    {
        "(, then|, and|and|. then|. if you do ,|. if you search your library this way ,|.) "
        "shuffle/s [(your|their) library|it]": True,
        "(. then|. if (that|the) player does ,|.) (that player|the player|they) shuffle/s "
        "[their library]": True,
    },
)
means("searched", {"library": Zone.LIBRARY})
means("searched", {"graveyard , hand , and library": _EVERYWHERE})
means(
    "searched",
    {"(library and/or graveyard|graveyard and/or library)": Zone.LIBRARY | Zone.GRAVEYARD},
)


@rule(
    "deed",
    "search/es <whose> <searched> for <sought> [(different:with different names)] (,|and|.|, then) "
    "<@clauses> [. <@more:clauses>] <shuffling>",
    "search/es <whose> <searched> for <sought> [(,|and) <@clauses>] (, then|. if you do ,|. then"
    "|.) shuffle [your library] (and|, then) put (top:that card|it|the card) on top [of it]",
)
def _search(
    s: Scope,
    whose: Thing,
    searched: int,
    sought: tuple[int | Amount, Kind],
    different: str | None,
    clauses: Phrase | None,
    more: Phrase | None,
    shuffling: bool | None,
    top: str | None,
) -> Effect:
    expect(
        not any(
            each and each.says("shuffle", "shuffles", "search", "may") for each in (clauses, more)
        )
    )
    count, kind = sought
    doer = s.doer
    is_own = whose.selector in (doer.selector, EACH)
    require(is_own or doer == YOU, "an instruction for another player")
    require(not doer.each, "one of several players")
    pile = s.new_pile()
    found = Thing(Pile(pile), kind.nouns, Zone.LIBRARY, many=count != 1)
    s.seen, s.picked = s.mention(found), ()
    prelude, s.told = s.prelude, YOU
    s.doer = YOU
    s.searching = True
    then = [
        w.keep(w.THEM, pile),
        *(step for each in (clauses, more) if each for step in steps(each.read(s))),
    ]
    s.doer, s.prelude, s.searching = doer, prelude, False
    reveal = w.reveal(Pile(pile)) in then
    then = [step for step in then if step != w.reveal(Pile(pile))]
    if top:
        expect(count == 1 and is_own)
        then += [w.shuffle(), w.to_top(Pile(pile))]
    expect(actions(w.do(*then)))
    most, amount = (count, None) if isinstance(count, int) else (1, count)
    of = None if is_own else whose.selector
    optional = searched == Zone.LIBRARY | Zone.GRAVEYARD  # which lets you choose where
    expect(searched != _EVERYWHERE or count == w.ANY_NUMBER)
    require(not optional or s.offered, "a search of a choice of zones")
    search = Search(
        kind.filter,
        searched,
        w.do(*then),
        most,
        reveal,
        optional,
        not top,
        of,
        amount,
        bool(different),
    )
    if doer == YOU:
        return search
    require(not top, "an instruction for another player")
    return as_doer(s, search)


# Playing exiled cards.


@rule(
    "event",
    "you may (how:play|cast) <reference> [<duration>]",
    "you may (how:play|cast) <reference> (always:for as long as it remains exiled)",
)
def _may_play(
    s: Scope, how: str, reference: Thing, duration: int | None, always: str | None
) -> Effect:
    lasts = Duration.INDEFINITE if always else duration_of(s, duration)
    expect(always or lasts != Duration.INDEFINITE)
    change = w.may_be_played() if how == "play" else w.may_be_cast()
    return Apply(s.in_play(reference, Zone.EXILE), (change,), lasts)


@rule("event", "you may cast <patient> without paying its mana cost")
def _may_cast(s: Scope, patient: Thing) -> Effect:
    expect(not patient.is_several and not s.timed and not s.prelude)
    effect = w.may_cast(s.in_play(patient, Zone.EXILE | Zone.GRAVEYARD | Zone.LIBRARY | Zone.HAND))
    effect = s.did(effect, "cast", patient)[0]
    s.move(s.now(patient), None)
    return effect


@rule("event", "you may cast a spell <from_them> without paying its mana cost")
def _may_cast_one_seen(s: Scope, from_them: bool) -> Effect:
    expect(not s.timed and not s.prelude and not s.picked)
    seen = _seen(s)
    require(seen.zone == Zone.LIBRARY, "a choice among hidden cards")
    effect = s.did(w.may_cast(seen.selector), "cast", replace(seen, many=False))[0]
    s.forget(frozenset({"card", "spell"}))
    return effect
