"""Cards and permanents that are chosen by another player, at random, or one for each of a list."""

from __future__ import annotations

from dataclasses import replace
from itertools import combinations
from typing import Final

from mtg_env.language import words as w
from mtg_env.language.grammar.parser import rule
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import Scope, Thing
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.queries import Filter, Greatest, Pile, Stat
from mtg_env.language.subtypes import BASIC_LAND_MANA
from mtg_env.language.terms import ANY_COLOR, COLOR_WORDS, HIDDEN_ZONES, Zone
from mtg_env.oracle.rules.descriptions import Kind, everything
from mtg_env.oracle.rules.libraries import seen_cards
from mtg_env.oracle.rules.references import choose

_CARD: Final = frozenset({"card"})


def _noted(s: Scope, choices: tuple[Effect, ...], like: Thing) -> Thing:
    """All that some choices pick, which are made before the instruction."""
    require(s.resolving, "a choice outside an instruction")
    require(not s.doer.each, "one of several players")
    pile = s.new_pile()
    for choice in choices:
        s.prelude += (choice, w.keep(w.THEM, pile))
    return s.mention(replace(like, selector=Pile(pile)))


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
