"""What a permission lets a player cast or play, and from where (601.3)."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.linking import own_nodes
from mtg_env.language.grammar.parser import define, means, rule
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import Scope, Thing
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.queries import (
    Filter,
)
from mtg_env.language.terms import Status, Zone
from mtg_env.language.vocabulary.casting import PLACES_TO_PLAY_FROM, TOP_OF_YOUR_LIBRARY
from mtg_env.oracle.rules.nouns.descriptions import Kind, described

OPEN_PILES: Final = Zone.EXILE | Zone.GRAVEYARD
ANY_SPELL: Final = replace(w.SPELL, zone=0)
ALL: Final = 0


@dataclass(frozen=True)
class Playing:
    """What may be played. With no `cards`, it is any spell that could be cast anyway."""

    cards: Thing | None
    spell: Filter | None = None
    lands: bool = False
    spells: bool = True
    most: int = ALL
    land: Filter | None = None


# Where from.


def all_cards(wanted: Filter) -> Thing:
    return Thing(wanted, frozenset({"card"}), wanted.zone, many=True)


means("cards_from", {f"from {words}": all_cards(it) for words, it in PLACES_TO_PLAY_FROM.items()})
define("cards_from", "from <place>", lambda s, place: all_cards(place))


@rule("cards_from", "from among (them|those cards|those exiled cards)")
def _among_them(s: Scope) -> Thing:
    is_mentioned = any(each.many and not each.is_player for each in s.mentions)
    return s.now(s.seen if s.seen and not is_mentioned else s.recall(many=True))


@rule("cards_from", "from among the exiled cards", "from among [the] cards exiled this way")
def among_the_exiled(s: Scope) -> Thing:
    done = [deed for deed in s.deeds if deed.verb == "exiled"]
    require(len(done) == 1, "a reference to nothing")
    return Thing(w.pile(done[0].pile), frozenset({"card"}), Zone.EXILE, many=True)


@rule("cards_from", "from among [the] <kinds>")
def _among_some(s: Scope, kinds: Kind) -> Thing:
    is_seen = w.EXILED in own_nodes(kinds.filter) or kinds.filter.not_status & Status.FACE_DOWN
    expect(kinds.zone == Zone.GRAVEYARD or (kinds.zone == Zone.EXILE and is_seen))
    return all_cards(described(s, kinds))


@rule("cards_from", "from among (the revealed cards|[the] cards revealed this way)")
def _among_the_revealed(s: Scope) -> Thing:
    require(s.seen is not None and not s.seen.each, "a reference to nothing")
    return s.now(s.seen or s.this())


@rule("cards_from", "from among the nonland cards exiled this way")
def _among_nonlands(s: Scope) -> Thing:
    cards = among_the_exiled(s)
    return replace(cards, selector=w.among(cards.selector, ~w.LAND))


@rule(
    "reference",
    "(the|all) (verb:exiled|revealed) cards (not|that weren't) cast this way",
)
def _not_cast(s: Scope, verb: str) -> Thing:
    """Those that were cast have left, and so are passed over."""
    require(any(deed.verb == "cast" for deed in s.deeds), "a reference to nothing")
    return s.mention(among_the_exiled(s) if verb == "exiled" else _among_the_revealed(s))


@rule("conditional", "put <reference> into your hand if it wasn't cast this way")
def _if_not_cast(s: Scope, reference: Thing) -> Effect:
    """It is followed even where the offer to cast it depended on something."""
    expect(not reference.is_several)
    effect = w.to_hand(s.in_play(reference, Zone.EXILE))
    s.move(s.now(reference), None)
    return effect


# What.


@rule("playing", "[look at and] (how:play|cast) [(one:one of)] <objects> [from exile]")
@rule("playing", "(how:play|cast) <objects:reference> from your graveyard")
def _these_cards(s: Scope, how: str, objects: Thing, one: str | None = None) -> Playing:
    cards = s.now(objects)
    expect(cards.zone != Zone.STACK and (cards.is_several or not one))
    return Playing(cards, lands=how == "play", most=1 if one or not cards.is_several else ALL)


@rule("playing", "(how:play|cast) up to <integer> of <objects>")
def _some_of(s: Scope, how: str, integer: int, objects: Thing) -> Playing:
    expect(objects.is_several and 0 < integer < 10)
    return replace(_these_cards(s, how, objects), most=integer)


@rule("playing", "(how:play|cast) [the] cards exiled this way")
def _cards_exiled(s: Scope, how: str) -> Playing:
    return Playing(among_the_exiled(s), lands=how == "play")


def as_spell(s: Scope, kind: Kind) -> Filter | None:
    expect(kind.zone == Zone.STACK and not kind.other)
    return None if kind.filter == w.SPELL else replace(kind.filter, zone=0)


@rule("spell_count", "<kind:a_kind>")
def _a_spell(s: Scope, kind: Kind) -> tuple[int, Filter | None]:
    return 1, as_spell(s, kind)


@rule("spell_count", "[any number of|up to <integer>] <kinds>")
def _some_spells(s: Scope, integer: int | None, kinds: Kind) -> tuple[int, Filter | None]:
    return integer or ALL, as_spell(s, kinds)


@rule("playing", "cast <spell_count> [<cards_from> [<qualifier>]]")
def _spells_from(
    s: Scope,
    spell_count: tuple[int, Filter | None],
    cards_from: Thing | None,
    qualifier: Filter | None,
) -> Playing:
    most, spell = spell_count
    if qualifier is not None:
        expect(not qualifier.zone and not qualifier.whose)
        spell = (spell or ANY_SPELL) & qualifier
    return Playing(cards_from, spell, most=most)


@rule("playing", "(how:play|cast) <kind:a_kind>")
def _a_card(s: Scope, how: str, kind: Kind) -> Playing:
    expect(kind.zone & (OPEN_PILES | Zone.HAND))
    return Playing(all_cards(described(s, kind)), lands=how == "play", most=1)


@rule("playing", "play <kinds:bare_kind> <cards_from>")
def _some_lands_from(s: Scope, kinds: Kind, cards_from: Thing) -> Playing:
    expect(kinds.plural and kinds.filter != w.LAND and "land" in kinds.nouns)
    return Playing(cards_from, lands=True, spells=False, land=kinds.filter)


@rule(
    "playing",
    "play <first:bare_kind> and cast <kind:kinds> <cards_from>",
    "play (one:a) <first:bare_kind> or cast <kind:a_kind> <cards_from>",
)
def _some_lands_and_spells(
    s: Scope, one: str | None, first: Kind, kind: Kind, cards_from: Thing
) -> Playing:
    expect(first.plural != bool(one) and "land" in first.nouns and (one or first.filter != w.LAND))
    land = None if first.filter == w.LAND else first.filter
    return Playing(cards_from, as_spell(s, kind), True, most=1 if one else ALL, land=land)


@rule("playing", "cast any number of <objects:reference>")
def _any_of(s: Scope, objects: Thing) -> Playing:
    return _these_cards(s, "cast", objects)


@rule("playing", "play lands [and cast <kinds>] <cards_from>")
def _lands_from(s: Scope, kinds: Kind | None, cards_from: Thing) -> Playing:
    return Playing(cards_from, as_spell(s, kinds) if kinds else None, True, kinds is not None)


@rule("playing", "play a land <cards_from> or cast <kind:a_kind> <again:cards_from>")
def _land_or_spell(s: Scope, cards_from: Thing, kind: Kind, again: Thing) -> Playing:
    expect(cards_from == again)
    return Playing(cards_from, as_spell(s, kind), True, most=1)


means(
    "playing",
    {
        "play (cards from the top|the top card) of your library": Playing(
            all_cards(TOP_OF_YOUR_LIBRARY), lands=True
        ),
        "play a card you own from outside the game": Playing(
            all_cards(Filter(zone=Zone.OUTSIDE) & w.YOURS), lands=True, most=1
        ),
    },
)
