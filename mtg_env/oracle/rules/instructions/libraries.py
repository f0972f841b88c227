"""Instructions for hidden cards: looking, revealing, choosing among them, searching and milling."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from mtg_env.language import words as w
from mtg_env.language.grammar.linking import actions
from mtg_env.language.grammar.parser import Phrase, define, means, rule
from mtg_env.language.grammar.refusals import RefusalError, expect, require
from mtg_env.language.grammar.scope import EACH, YOU, Scope, Thing, yours_or
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.card_choices import BottomCards, MillUntil, UntilTotal
from mtg_env.language.nodes.effects import Move, Reveal
from mtg_env.language.nodes.measures import Facet, Quotient
from mtg_env.language.nodes.qualities import GroupLimit, Jointly, Together
from mtg_env.language.nodes.queries import Among, Amount, Condition, Filter, Fixed, Pile, Selector
from mtg_env.language.terms import HIDDEN_ZONES, Zone
from mtg_env.language.vocabulary.complements import union
from mtg_env.oracle.rules.instructions.moves import EXILE, Destination, moved, put_each
from mtg_env.oracle.rules.nouns.descriptions import Kind
from mtg_env.oracle.rules.nouns.references import choose, speaks_of_you, together

_CARD: Final = frozenset({"card"})
_PLACES_AFTER: Final = {
    "revealed": Zone.LIBRARY,
    "milled": Zone.GRAVEYARD,
    "discarded": Zone.GRAVEYARD,
    "exiled": Zone.EXILE,
}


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


def whole_library(whose: Selector) -> Selector:
    """From the top down."""
    return w.top_cards(w.ANY_NUMBER, whose)


@rule("top_cards", "the bottom [<count>] card/s of <whose> library")
def _bottom_cards(s: Scope, count: Amount | None, whose: Thing) -> Thing:
    require(whose.selector != EACH, "one of several players")
    cards = BottomCards(whole_library(whose.selector), count or Fixed(1))
    return Thing(cards, _CARD, Zone.LIBRARY, cards.count != Fixed(1))


@rule("top_cards", "the top half of <whose> library , rounded (way:up|down)")
def _top_half(s: Scope, whose: Thing, way: str) -> Thing:
    require(whose.selector != EACH, "one of several players")
    size = w.number_of(Filter(zone=Zone.LIBRARY) & yours_or(whose.selector))
    return _top(s, Quotient(size, up=way == "up"), whose.selector)


@rule("top_cards", "all but <@top_cards>")
def _all_but(s: Scope, top_cards: Phrase) -> Thing:
    expect(top_cards.says("'s"))
    spared: Thing = top_cards.read(s)
    expect(isinstance(spared.selector, BottomCards))
    assert isinstance(spared.selector, BottomCards)
    return replace(spared, selector=w.all_but(spared.selector.of, spared.selector), many=True)


@rule("deed", "shuffle your library , then (how:reveal|exile) the top [<count>] card/s")
def _shuffle_first(s: Scope, how: str, count: Amount | None) -> Effect:
    cards = _top(s, count or Fixed(1), w.YOU)
    expect(s.doer == YOU)
    if how == "reveal":
        return w.do(w.shuffle(), _show(s, cards, private=False))
    return w.do(w.shuffle(), moved(s, cards, EXILE, "exiled"))


@rule("deed", "shuffle your library , then reveal cards from the top of it <run_of_cards>")
def _shuffle_and_reveal(s: Scope, run_of_cards: tuple[Selector, Kind | None]) -> Effect:
    return w.do(w.shuffle(), _until(s, "reveal", "your", run_of_cards))


@rule(
    "deed",
    "mills a card , then repeats this process until <kind:a_kind> or <count> cards have been put "
    "into their graveyard this way , whichever comes first",
)
def _mill_until(s: Scope, kind: Kind, count: Amount) -> Effect:
    expect(kind.zone == 0 and not s.doer.each)
    like = Thing(w.THEM, _CARD, Zone.GRAVEYARD, many=True)
    effect, milled = s.did(MillUntil(s.actor(), kind.filter, count), "milled", like)
    s.seen, s.picked = milled, ()
    return effect


@rule("fact", "one or more <kinds> were put into that graveyard this way")
def _some_were_milled(s: Scope, kinds: Kind) -> Condition:
    """A later "them" means those."""
    expect(kinds.zone == 0 and s.deeds and s.deeds[-1].verb == "milled")
    cards = _done(s, "buried")
    s.seen = replace(cards, selector=w.among(cards.selector, kinds.filter))
    return w.exists(w.among(Pile(s.deeds[-1].pile), kinds.filter & w.in_zone(Zone.GRAVEYARD)))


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


@rule("deed", "put <movable> on [your choice of] the top or bottom of its owner 's library")
def _your_choice_of_ends(s: Scope, movable: Thing) -> Effect:
    what = s.in_play(movable, Zone.BATTLEFIELD | Zone.STACK | Zone.GRAVEYARD)
    expect(not movable.is_several)
    s.move(movable, None)
    return w.one_of(w.to_top(what), w.to_bottom(what))


# Looking and revealing.


def _show(s: Scope, cards: Thing, *, private: bool) -> Effect:
    require(not (private and s.doer.each), "one of several players")
    s.actor()
    effect, shown = s.did(Reveal(cards.selector, private), "seen" if private else "revealed", cards)
    s.seen, s.picked = s.mention(shown), ()
    return as_doer(s, effect) if private else effect


@rule("deed", "(how:look/s at|reveal/s) <top_cards>")
def _show_top(s: Scope, how: str, top_cards: Thing) -> Effect:
    return _show(s, top_cards, private="at" in how)


@rule("deed", "(how:look at|reveal/s) <whose> hand")
def _show_hand(s: Scope, how: str, whose: Thing) -> Effect:
    hand = Thing(w.IN_HAND & yours_or(whose.selector), _CARD, Zone.HAND, many=True)
    return _show(s, hand, private=how == "look at")


@rule("deed", "reveal/s (<cards:reference>|<cards:seen_cards>|<cards:chosen>)")
def _reveal(s: Scope, cards: Thing) -> Effect:
    s.actor()
    now = s.in_play(cards, HIDDEN_ZONES | Zone.GRAVEYARD)
    if s.seen is None and cards.zone == Zone.HAND:
        s.seen, s.picked = cards, ()
    return s.did(w.reveal(now), "revealed", cards)[0]


@rule("deed", "look at a card at random in <whose> hand")
def _look_at_random(s: Scope, whose: Thing) -> Effect:
    require(not whose.each, "one of several players")
    card = Thing(w.THEM, _CARD, Zone.HAND)
    choice = w.choose_at_random(w.IN_HAND & yours_or(whose.selector))
    return w.do(choice, _show(s, card, private=True))


means("until_found", {"(you|they|that player|he or she) (reveal/s|exile/s)": True})


@rule(
    "run_of_cards",
    "until <until_found> (<kind:a_kind>|<count> <kind:kinds>)",
    "until <kind:a_kind> is (revealed|exiled)",
)
@rule("run_of_cards", "until <until_found> a number of <kind:kinds> <count:equal>")
def _until_a_kind(
    s: Scope, until_found: bool | None, kind: Kind, count: Amount | None
) -> tuple[Selector, Kind | None]:
    expect(kind.zone == 0 and not kind.other and count != Fixed(1))
    return w.top_until(kind.filter, count or 1), kind


@rule(
    "run_of_cards",
    "until (you|they|that player) (exile|have exiled|has exiled) cards with total mana value "
    "<number> or greater [this way]",
)
def _until_a_total(s: Scope, number: Amount) -> tuple[Selector, Kind | None]:
    return UntilTotal(whole_library(w.YOU), number), None


@rule(
    "deed",
    "(how:reveal/s|exile/s) cards from the top of (whose:your|their) library <run_of_cards>",
)
def _until(s: Scope, how: str, whose: str, run_of_cards: tuple[Selector, Kind | None]) -> Effect:
    """Several players go one after another, which none of them can tell from all at once."""
    run, kind = run_of_cards
    expect((s.doer == YOU) == (whose == "your"))
    who, doer = s.actor(), s.doer
    require(
        doer == YOU or not (kind and speaks_of_you(kind.filter)),
        "an instruction for another player",
    )
    require(not doer.each or how.startswith("exile"), "one of several players")
    cards, s.doer = Thing(run, _CARD, Zone.LIBRARY, many=True), YOU
    if how.startswith("reveal"):
        effect = _show(s, cards, private=False)
    else:
        effect = moved(s, cards, EXILE, "exiled")
    s.doer = doer
    if kind is not None:
        seen = seen_cards(s)
        found = Thing(
            w.among(seen.selector, kind.filter), kind.nouns, seen.zone, kind.plural or doer.each
        )
        s.picked = (s.mention(found),)
    return effect if doer == YOU else w.as_player(who, effect)


# Some of the cards that were seen.


def seen_cards(s: Scope) -> Thing:
    if s.seen is None:
        raise RefusalError("a reference to nothing")
    require(not (s.seen.each and s.doer.each), "one of several players")
    return replace(s.now(s.seen), each=False, many=True) if s.seen.each else s.now(s.seen)


means(
    "from_them",
    {
        "from (it|among them|among those cards)": True,
        "from among the ((milled|revealed) cards|cards (milled|revealed) this way)": True,
    },
)


@rule("those_done_to", "from among (the exiled cards|the cards exiled this way|those exiled cards)")
def _among_the_exiled(s: Scope) -> Thing:
    return _done(s, "exiled")


define("those_done_to", "<from_them>", lambda s, from_them: seen_cards(s))
means("verb_done", {verb: verb for verb in _PLACES_AFTER})
means("verb_done", {"put into (a graveyard|graveyards)": "buried"})
define("those_done_to", "[you] <verb_done> this way", lambda s, verb_done: _done(s, verb_done))


@rule("those_done_to", "they <verb_done> this way")
def _theirs(s: Scope, verb_done: str) -> Thing:
    cards = _done(s, verb_done)
    if s.doer != YOU:
        return cards
    return replace(cards, selector=w.among(cards.selector, w.owned_by(s.recall_player().selector)))


@rule("those_done_to", "put into your graveyard this way")
def _put_into_yours(s: Scope) -> Thing:
    cards = _done(s, "buried")
    return replace(cards, selector=w.among(cards.selector, w.owned_by(w.YOU)))


def _done(s: Scope, verb: str) -> Thing:
    """The cards that an earlier instruction did this to, while they are where it left them."""
    if verb == "revealed":
        shown = [deed.verb for deed in s.deeds if deed.verb in ("seen", "revealed")]
        is_part = shown[-2:] == ["seen", "revealed"] and len(s.picked) == 1
        return s.now(s.picked[0]) if is_part else seen_cards(s)
    verbs = ("milled", "destroyed", "discarded", "sacrificed") if verb == "buried" else (verb,)
    piles = [deed.pile for deed in s.deeds if deed.verb in verbs]
    require(len(piles) == 1, "a reference to nothing")
    zone = _PLACES_AFTER.get(verb, Zone.GRAVEYARD)
    cards = Thing(Pile(piles[0]), _CARD, zone, many=True)
    if verb == "milled" and s.seen is not None and s.seen.selector == cards.selector:
        return cards
    is_replaced = verb == "buried" or verb == "discarded"
    return (
        replace(cards, selector=w.among(cards.selector, w.in_zone(zone))) if is_replaced else cards
    )


@rule(
    "seen_cards",
    "(<kind:a_kind>|<how_many> <kind:kind>) <those_done_to>",
    "(<kind:a_kind>|<how_many> <kind:kind>) <those_done_to> <more:qualifier>",
)
def _some_seen(
    s: Scope,
    how_many: tuple[int, int] | None,
    kind: Kind,
    those_done_to: Thing,
    more: Filter | None,
) -> Thing:
    expect(kind.zone == 0 and not kind.other and not (more and more.zone))
    kind = replace(kind, filter=kind.filter & more) if more else kind
    return _pick(s, how_many or (1, 1), kind, those_done_to)


@rule("seen_cards", "<kinds_or> <those_done_to>")
def _either_seen(s: Scope, kinds_or: tuple[Kind, ...], those_done_to: Thing) -> Thing:
    expect(all(kind.zone == 0 and not kind.other for kind in kinds_or))
    wanted = union(tuple(kind.filter for kind in kinds_or))
    return _pick(s, (1, 1), Kind(wanted, _CARD, 0), those_done_to)


@rule("seen_cards", "<how_many> [of (them|those cards|the revealed cards)]")
def _so_many_seen(s: Scope, how_many: tuple[int, int]) -> Thing:
    return _pick(s, how_many, Kind(Filter(), _CARD, 0), seen_cards(s))


@rule("seen_cards", "<how_many> of the exiled cards")
def _so_many_exiled(s: Scope, how_many: tuple[int, int]) -> Thing:
    """A later "the rest" is the rest of those."""
    s.seen, s.picked = _done(s, "exiled"), ()
    return _so_many_seen(s, how_many)


define(
    "seen_cards",
    "any number of (them|those cards)",
    lambda s: _so_many_seen(s, (0, w.ANY_NUMBER)),
)


@rule("seen_cards", "<@kinds_and> <from_them>")
def _one_of_each(s: Scope, kinds_and: Phrase, from_them: bool) -> Thing:
    expect(s.offered and not kinds_and.says("and"))
    kinds: tuple[Kind, ...] = kinds_and.read(s)
    expect(all(kind.zone == 0 and not kind.other for kind in kinds))
    return _one_for_each(s, tuple(kind.filter for kind in kinds))


def _one_for_each(s: Scope, filters: tuple[Filter, ...]) -> Thing:
    seen, pile = seen_cards(s), s.new_pile()
    among = seen.selector
    for wanted in filters:
        choice = w.choose(w.among(among, wanted), optional=True, who=s.actor())
        s.prelude += (choice, w.keep(w.THEM, pile))
        among = w.all_but(seen.selector, Pile(pile))
    picked = s.mention(replace(seen, selector=Pile(pile), nouns=_CARD, many=True))
    s.picked += (picked,)
    return picked


@rule(
    "event",
    "for each card type , you may put a card of that type <from_them> <destination>",
    "for each card type , you may exile a card of that type <from_them>",
)
def _one_of_each_type(s: Scope, from_them: bool, destination: Destination | None) -> Effect:
    """One choice of any number of cards, each of which stands for a different type."""
    apart = Filter(tests=(Jointly(GroupLimit(Together.ONE_FOR_EACH, Facet.CARD_TYPE)),))
    cards = _pick(s, (0, w.ANY_NUMBER), Kind(apart, _CARD, 0), seen_cards(s))
    return moved(s, cards, destination) if destination else moved(s, cards, EXILE, "exiled")


def _pick(s: Scope, how_many: tuple[int, int], kind: Kind, seen: Thing) -> Thing:
    among = seen.selector if kind.filter == Filter() else w.among(seen.selector, kind.filter)
    picked = choose(s, among, replace(seen, nouns=kind.nouns), *how_many)
    chosen = tuple(each for each in s.picked if not isinstance(each.selector, Among))
    s.picked = (*chosen, picked)  # what ended a run of cards is now among "the rest" again
    return picked


@rule(
    "seen_cards",
    "(all <kind:kinds>|the <kind:kinds>|each <kind>) <those_done_to> [<more:qualifier>]",
)
def _all_seen(s: Scope, kind: Kind, those_done_to: Thing, more: Filter | None) -> Thing:
    expect(kind.zone == 0 and not (more and more.zone))
    if kind.other:
        expect(kind.filter == Filter() and not more and those_done_to == seen_cards(s))
        return _the_rest(s)
    wanted = kind.filter & more if more else kind.filter
    return Thing(w.among(those_done_to.selector, wanted), kind.nouns, those_done_to.zone, many=True)


@rule("seen_cards", "all of them <qualifier>")
def _all_of_them(s: Scope, qualifier: Filter) -> Thing:
    return _all_seen(s, Kind(Filter(), _CARD, 0), seen_cards(s), qualifier)


@rule(
    "seen_cards",
    "the (rest|other|others|rest of (the cards|the revealed cards|those cards))",
    "all cards revealed this way that weren't put onto the battlefield",
)
def _the_rest(s: Scope) -> Thing:
    """Those that have moved are not there to be named."""
    rest = seen_cards(s)
    for picked in s.picked:
        if picked.selector not in s.moves:
            rest = replace(rest, selector=w.all_but(rest.selector, picked.selector))
    return replace(rest, many=True)


define("seen_cards", "the rest of the exiled cards", lambda s: _done(s, "exiled"))


@rule("reference", "the chosen cards")
@rule("definite", "the chosen card")
def _the_chosen(s: Scope) -> Thing:
    """All that were chosen in the instructions so far."""
    cards = [
        thing
        for thing in dict.fromkeys(s.mentions)
        if isinstance(thing.selector, Pile)
        and "card" in thing.nouns
        and thing.selector not in s.moves
        and thing.selector.number not in [deed.pile for deed in s.deeds]
        and (s.seen is None or thing.selector != s.seen.selector)
    ]
    expect(cards)
    return s.mention(cards[0]) if len(cards) == 1 else together(s, tuple(cards))


@rule("definite", "the milled card")
@rule("reference", "the milled cards")
def _the_milled(s: Scope) -> Thing:
    milled = [deed for deed in s.deeds if deed.verb == "milled"]
    require(len(milled) == 1 and not milled[0].by_each, "a reference to nothing")
    return s.mention(Thing(Pile(milled[0].pile), _CARD, Zone.GRAVEYARD, not milled[0].single))


@rule("deed", "choose/s <cards:seen_cards>", "choose/s <cards:chosen>")
def _choose(s: Scope, cards: Thing) -> Effect:
    expect(s.prelude and isinstance(cards.selector, Pile))
    effect, s.prelude = w.do(*s.prelude), ()
    return effect


@rule(
    "deed",
    "put <@shifts> . put each of those cards <destination> instead if <@condition>",
    "put <@shifts> . if <@condition> , put each of those cards <destination> instead",
)
def _some_or_all(s: Scope, shifts: Phrase, destination: Destination, condition: Phrase) -> Effect:
    holds, everything = condition.read(s.copy()), moved(s.copy(), seen_cards(s), destination)
    expect(shifts.contains("the rest") and not s.prelude)
    before = s.copy()
    usual = put_each(s, shifts.read(s))
    usual, s.prelude = w.do(*s.prelude, usual), ()
    s.mentions, s.deeds, s.seen = before.mentions, before.deeds, None
    s.forget(_CARD)
    return w.if_(holds, *actions(everything), otherwise=usual)
