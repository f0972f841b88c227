"""Cards and permanents that are chosen by another player, at random, or one for each of a list."""

from __future__ import annotations

from dataclasses import replace
from itertools import combinations, pairwise
from typing import Final

from mtg_env.language import words as w
from mtg_env.language.grammar.keywords import Abilities
from mtg_env.language.grammar.linking import own_nodes, steps, substituted, swapped
from mtg_env.language.grammar.parser import Phrase, means, rule
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import EACH, YOU, Scope, Thing, player, tally, yours_or
from mtg_env.language.nodes.abilities import Effect, Static
from mtg_env.language.nodes.card_choices import EverExiled, LastAttached
from mtg_env.language.nodes.effects import Choose, ForEach
from mtg_env.language.nodes.measures import Quotient
from mtg_env.language.nodes.queries import (
    Among,
    Amount,
    Filter,
    Greatest,
    Pile,
    Selector,
    Stat,
)
from mtg_env.language.subtypes import BASIC_LAND_MANA
from mtg_env.language.terms import ANY_COLOR, COLOR_WORDS, HIDDEN_ZONES, Zone
from mtg_env.language.vocabulary.hand_or_top import CHOOSE_FROM_HAND_OR_TOP
from mtg_env.oracle.rules.instructions.libraries import seen_cards
from mtg_env.oracle.rules.instructions.moves import Destination, moved, put_each
from mtg_env.oracle.rules.measures.amounts import last_deed
from mtg_env.oracle.rules.measures.arithmetic import rounds_up
from mtg_env.oracle.rules.nouns.descriptions import Kind, Word, described, everything
from mtg_env.oracle.rules.nouns.references import choose, speaks_of_you

_CARD: Final = frozenset({"card"})


def _noted(s: Scope, choices: tuple[Effect, ...], like: Thing) -> Thing:
    """All that some choices pick, which are made before the instruction."""
    require(s.resolving, "a choice outside an instruction")
    require(not s.doer.each, "one of several players")
    pile = s.new_pile()
    for choice in choices:
        s.prelude += (choice, w.keep(w.THEM, pile))
    return s.mention(replace(like, selector=Pile(pile)))


# A number that varies.


def _so_many(s: Scope, among: Selector, like: Thing, count: Amount, *, up_to: bool) -> Thing:
    chosen = choose(s, among, like, 0 if up_to else -1, -1)
    if s.doer.each:
        require(not speaks_of_you(count), "one of several players")
        count = substituted(count, EACH, w.YOU)
    s.prelude = (*s.prelude[:-1], _with_number(s.prelude[-1], count))
    return chosen


def _with_number(choosing: Effect, count: Amount) -> Effect:
    return swapped(
        choosing, lambda node: replace(node, exactly=count) if isinstance(node, Choose) else None
    )


@rule("varying", "[(up_to:up to)] <@count>")
def _varying(s: Scope, up_to: str | None, count: Phrase) -> tuple[Amount, bool]:
    expect(count.says("that") or (up_to and count.says("x")))
    return count.read(s), bool(up_to)


@rule("chosen", "<varying> <kinds>")
def _so_many_of_a_kind(s: Scope, varying: tuple[Amount, bool], kinds: Kind) -> Thing:
    return _so_many(
        s, everything(s, kinds), kinds.thing(kinds.filter), varying[0], up_to=varying[1]
    )


@rule("seen_cards", "<varying> <kinds> <those_done_to>")
def _so_many_seen(
    s: Scope, varying: tuple[Amount, bool], kinds: Kind, those_done_to: Thing
) -> Thing:
    expect(kinds.zone == 0 and not kinds.other)
    among, like = (
        w.among(those_done_to.selector, kinds.filter),
        replace(those_done_to, nouns=kinds.nouns),
    )
    s.picked += (_so_many(s, among, like, varying[0], up_to=varying[1]),)
    return s.picked[-1]


@rule("deed", "discard/s up to x cards")
def _discard_up_to_x(s: Scope) -> Effect:
    hand = w.IN_HAND & yours_or(EACH if s.doer.each else s.actor())
    cards = _so_many(s, hand, Thing(hand, _CARD, Zone.HAND), w.X, up_to=True)
    return s.buried(w.discard_these(cards.selector), "discarded", cards)


means("fraction", {"half": 2, "a third of": 3, "a tenth of": 10})


@rule("deed", "sacrifices <fraction> the <kinds> [of their choice] [<rounding>]")
def _sacrifice_a_share(s: Scope, fraction: int, kinds: Kind, rounding: bool | None) -> Effect:
    expect(kinds.zone == Zone.BATTLEFIELD and not kinds.other)
    require(
        kinds.filter.tests[-1:] == yours_or(EACH if s.doer.each else s.actor()).tests,
        "an unclear description",
    )
    share = Quotient(w.number_of(kinds.filter), fraction, rounds_up(s, rounding))
    chosen = _so_many(s, kinds.filter, kinds.thing(kinds.filter), share, up_to=False)
    return s.buried(w.controllers_sacrifice(chosen.selector), "sacrificed", chosen)


# By an opponent.


@rule("chosen", "<kind:a_kind> of (a opponent 's|<one_player> 's) choice from <place>")
def _of_their_choice(s: Scope, kind: Kind, one_player: Thing | None, place: Filter) -> Thing:
    expect(kind.zone == 0 and not kind.other and place.zone == Zone.GRAVEYARD)
    if one_player is None:
        s.prelude += (w.choose(w.OPPONENT),)
    choice = w.choose(kind.filter & place, who=one_player.selector if one_player else w.THEM)
    return _noted(s, (choice,), Thing(w.THEM, kind.nouns, Zone.GRAVEYARD))


# At random.


@rule("chosen", "(<kind:a_kind>|<integer> <kind:kinds>) (at random|chosen at random)")
def _at_random(s: Scope, kind: Kind, integer: int | None) -> Thing:
    """A description is no help in a hidden zone."""
    is_plain = replace(kind.filter, whose=0, tests=()) == Filter(zone=kind.zone)
    require(is_plain or not kind.zone & HIDDEN_ZONES, "a choice among hidden cards")
    s.actor()
    return _noted(s, (w.choose_at_random(everything(s, kind), integer or 1),), kind.thing(w.THEM))


@rule("seen_cards", "a random <plain_kind> <from_them>")
def _a_random_one(s: Scope, plain_kind: Kind, from_them: bool) -> Thing:
    expect(plain_kind.zone == 0 and not plain_kind.plural)
    seen = seen_cards(s)
    choice = w.choose_at_random(w.among(seen.selector, plain_kind.filter))
    s.picked += (_noted(s, (choice,), Thing(w.THEM, plain_kind.nouns, seen.zone)),)
    return s.picked[-1]


# One for each.


@rule("chosen", "(<kind:a_kind>|<how_many> <kind>) (in|from) each graveyard")
def _from_each_graveyard(s: Scope, kind: Kind, how_many: tuple[int, int] | None) -> Thing:
    low, high = how_many or (1, 1)
    expect(kind.zone == 0 and not kind.other and high > 0 and kind.plural == (high > 1))
    require(s.resolving, "a choice outside an instruction")
    pile, theirs = s.new_pile(), kind.filter & w.IN_GRAVEYARD & w.controlled_by(w.THEM)
    choice = w.do(Choose(w.YOU, theirs, low, high), w.keep(w.THEM, pile))
    require(s.actor() == w.YOU, "an instruction for another player")
    s.prelude += (ForEach(w.PLAYER, choice),)
    return s.mention(Thing(Pile(pile), kind.nouns, Zone.GRAVEYARD, many=True))


@rule("chosen", "a land of each basic land type")
def _of_each_land_type(s: Scope) -> Thing:
    choices = tuple(w.choose(w.LAND & w.subtype(name), who=s.actor()) for name in BASIC_LAND_MANA)
    return _noted(s, choices, Thing(w.THEM, frozenset({"land"}), many=True))


@rule("event", "for each color pair , choose a card that 's exactly those colors <from_them>")
def _of_each_color_pair(s: Scope, from_them: bool) -> Effect:
    seen = seen_cards(s)
    pairs = [
        Filter(colors=one, not_colors=ANY_COLOR ^ one ^ other) & Filter(colors=other)
        for one, other in combinations(COLOR_WORDS.values(), 2)
    ]
    choices = tuple(w.choose(w.among(seen.selector, pair)) for pair in pairs)
    s.picked += (_noted(s, choices, replace(seen, nouns=_CARD)),)
    effect, s.prelude = w.do(*s.prelude), ()
    return effect


# Some of those that were named before.


@rule("seen_cards", "any number of those <kinds>")
def _some_of_those(s: Scope, kinds: Kind) -> Thing:
    expect(kinds.zone == 0 and s.picked and s.picked[-1].nouns == kinds.nouns)
    found = s.picked[-1]
    s.picked = (choose(s, found.selector, found, 0, w.ANY_NUMBER),)
    return s.picked[-1]


@rule("chosen", "<how_many> of (them|those <nouns>)")
def _some_of_them(s: Scope, how_many: tuple[int, int], nouns: str | None) -> Thing:
    expect(s.seen is None)
    those = s.now(s.recall(nouns or "", many=True))
    require(those.zone == Zone.BATTLEFIELD and not those.each, "a reference to nothing")
    return choose(s, those.selector, those, *how_many)


@rule("object", "each of those <kinds>")
def _each_of_those(s: Scope, kinds: Kind) -> Thing:
    """Those of them that fit the rest of a description."""
    expect(kinds.zone == Zone.BATTLEFIELD and kinds.filter.whose)
    those = s.recall(min(kinds.nouns), many=True)
    return replace(those, selector=w.among(s.in_play(those), kinds.filter))


@rule("reference", "each chosen <noun>")
def _each_chosen(s: Scope, noun: str) -> Thing:
    return s.recall(noun, many=True)


@rule("deed", "reveals their chosen card")
def _reveal_the_chosen(s: Scope) -> Effect:
    cards = s.recall("card", many=True)
    expect(cards.each and cards.zone == Zone.HAND)
    s.actor()
    s.seen, s.picked = replace(cards, each=False, many=True), ()
    return w.reveal(cards.selector)


@rule(
    "event",
    "the owner of each <plain_kind> revealed this way with the (end:lowest|greatest) mana value "
    "puts it onto the battlefield",
)
def _owners_put_the_cheapest(s: Scope, plain_kind: Kind, end: str) -> Effect:
    cards = w.among(seen_cards(s).selector, plain_kind.filter)
    value = Greatest(Stat.MANA_VALUE, cards, least=end == "lowest")
    return w.to_battlefield(w.among(cards, w.with_mana_value(value)), owners=True)


@rule("deed", "sacrifice <@chosen>")
def _sacrifice_either(s: Scope, chosen: Phrase) -> Effect:
    """Of two kinds that each have an article, or one of those that were named."""
    words = [token.word for token in chosen.tokens]
    expect(
        any(pair in (("or", "a"), ("or", "another")) for pair in pairwise(words))
        or chosen.contains("of them")
    )
    thing: Thing = chosen.read(s)
    *before, choice, note = steps(w.do(*s.prelude))
    expect(isinstance(choice, Choose) and s.actor() == w.YOU)
    assert isinstance(choice, Choose)
    among = choice.among
    own = among & w.YOURS if isinstance(among, Filter) else w.YOURS & w.is_among(among)
    s.prelude = (*before, replace(choice, among=own), note)
    return s.buried(w.sacrifice(thing.selector), "sacrificed", thing)


@rule("deed", "sacrifice one or more <kinds>")
def _sacrifice_one_or_more(s: Scope, kinds: Kind) -> Effect:
    expect(s.offered and kinds.zone == Zone.BATTLEFIELD)
    wanted = described(s, kinds) & w.YOURS
    chosen = choose(s, wanted, kinds.thing(wanted), 0, w.ANY_NUMBER)
    return s.buried(w.sacrifice(chosen.selector), "sacrificed", chosen)


@rule("qualifier", "attached to <host:target>")
def _attached_to_a_target(s: Scope, host: Thing) -> Filter:
    expect(not host.is_several)
    return w.attached_to(s.in_play(host))


@rule("qualifier", "attached to <kinds>")
def _attached_to_any(s: Scope, kinds: Kind) -> Filter:
    expect(kinds.zone == Zone.BATTLEFIELD)
    return w.attached_to(described(s, kinds))


@rule("event", "(those players|their owners) shuffle [their libraries]")
def _those_players_shuffle(s: Scope) -> Effect:
    """The owners of what was just put into libraries."""
    moved = [old for old, new in s.moves.items() if new and new.zone == Zone.LIBRARY]
    require(
        len(moved) == 1 and Filter not in map(type, own_nodes(moved[0])), "a reference to no player"
    )
    return w.shuffle(w.owner_of(moved[0]))


@rule("deed", "reveal <first:chosen> or choose <kind:a_kind>")
def _from_outside_or_exile(s: Scope, first: Thing, kind: Kind) -> Effect:
    """One choice among both."""
    choice, note = steps(s.prelude[-1])
    expect(first.zone == Zone.OUTSIDE and kind.zone == Zone.EXILE and not first.many)
    assert isinstance(choice, Choose)
    assert isinstance(choice.among, Filter)
    wanted = replace(choice.among, zone=0, whose=0)
    require(kind.filter & wanted == kind.filter and kind.filter.not_status, "an unclear choice")
    places = w.both(Filter(zone=Zone.OUTSIDE) & w.YOURS, kind.filter)
    s.prelude = s.prelude[:-1]
    return w.do(replace(choice, among=w.among(places, wanted)), note)


@rule("reference", "the other cards")
def _the_others(s: Scope) -> Thing:
    expect(s.seen is not None and s.picked and s.picked[-1].selector in s.moves)
    return s.mention(seen_cards(s))


@rule("counted", "of the exiled cards")
def _how_many_exiled(s: Scope) -> Amount:
    return tally(last_deed(s, "exiled").pile)


@rule(
    "conditional",
    "if you didn't put the revealed card onto the battlefield this way , put it into your hand",
)
def _if_still_there(s: Scope) -> Effect:
    """A card that has left is no longer there to be moved."""
    cards = {e for e in s.mentions if e.zone == Zone.LIBRARY and not e.is_several}
    require(len(cards) == 1, "a reference to nothing")
    (card,) = cards
    s.move(card, None)
    return w.to_hand(card.selector)


@rule("player", "up to one target (who:player|opponent)")
def _perhaps_a_player(s: Scope, who: str) -> Thing:
    wanted = w.PLAYER if who == "player" else w.OPPONENT
    return s.target(w.up_to(1, wanted), player(wanted))


@rule("qualifier", "that (was|were) attached to <@reference>")
def _was_attached(s: Scope, reference: Phrase) -> Filter:
    host: Thing = reference.read(s.copy())
    return w.is_among(LastAttached(s.last_known(host)))


@rule("statement", "you may reveal <@seen_cards> , then put <@shifts>")
def _may_reveal_some(s: Scope, seen_cards: Phrase, shifts: Phrase) -> Effect:
    """To reveal none is to decline, and the rest move either way."""
    expect(seen_cards.first_word == "up" and shifts.contains("the rest"))
    s.doer, s.prelude = YOU, ()
    cards: Thing = seen_cards.read(s)
    shown = w.do(*s.prelude, s.did(w.reveal(cards.selector), "revealed", cards)[0])
    s.prelude = ()
    rest = put_each(s, shifts.read(s))
    s.seen, s.picked = cards, ()
    return w.do(shown, rest)


@rule("deed", "reveal a card from your hand or the top card of your library")
def _from_hand_or_top(s: Scope) -> Effect:
    expect(s.doer == YOU)
    card = Thing(w.THEM, _CARD, Zone.HAND | Zone.LIBRARY)
    shown, card = s.did(w.reveal(w.THEM), "revealed", card)
    s.seen, s.picked = s.mention(card), ()
    return w.do(CHOOSE_FROM_HAND_OR_TOP, shown)


@rule("definite", "the exiled <terms> card")
def _the_one_found(s: Scope, terms: tuple[Word, ...]) -> Thing:
    """The card that ended a run of them."""
    expect(len(s.picked) == 1 and s.picked[0].zone == Zone.EXILE and len(terms) == 1)
    (found,) = s.picked
    expect(isinstance(found.selector, Among) and found.selector.filter == terms[0].filter)
    return s.mention(found)


@rule(
    "deed",
    "put all <first:kinds> <those_done_to> <destination> , then do the same for <second:kinds>",
)
def _one_kind_then_another(
    s: Scope, first: Kind, those_done_to: Thing, destination: Destination, second: Kind
) -> Effect:
    expect(first.zone == second.zone == 0)
    parts = (w.among(those_done_to.selector, kind.filter) for kind in (first, second))
    return w.do(*(moved(s, replace(those_done_to, selector=each), destination) for each in parts))


@rule(
    "static",
    "if <kind:a_kind> was exiled with <this> 's delve ability , <again:this> has <keyword>",
)
def _delved(
    s: Scope, kind: Kind, this: Thing, again: Thing, keyword: Abilities
) -> tuple[Static, ...]:
    expect(kind.zone == 0 and not kind.other)
    was = w.exists(w.among(EverExiled(), kind.filter))
    return (w.static(w.THIS, *map(w.gains, keyword), as_long_as=was),)
