"""What can be moved: cards in a zone, whole zones, and this card from where it works."""

from __future__ import annotations

from dataclasses import replace
from functools import reduce
from operator import or_

from mtg_env.language import words as w
from mtg_env.language.grammar.parser import includes, means, rule
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import Scope, Thing, yours_or
from mtg_env.language.nodes.card_choices import TopOfGraveyard
from mtg_env.language.nodes.queries import (
    CardOf,
    Filter,
    HasTrait,
    Targeted,
    Trait,
)
from mtg_env.language.terms import Zone
from mtg_env.language.vocabulary.complements import union
from mtg_env.oracle.rules.nouns.descriptions import Kind, described
from mtg_env.oracle.rules.nouns.references import choose, together

includes("movable", "<patient>", "<top_cards>", "<seen_cards>")


@rule("movable", "<reference> from (whose:your|a|their) graveyard")
def from_graveyard(s: Scope, reference: Thing, whose: str) -> Thing:
    """An ability that moves its own card out of the graveyard works there (113.6m)."""
    if reference.selector == w.THIS and w.THIS not in s.moves:
        require(not s.source.granted and s.can_change_zone, "an ability in two zones")
        s.zone = Zone.GRAVEYARD
        return s.mention(s.this())
    card = s.now(reference)
    expect(card.zone == Zone.GRAVEYARD)
    if whose == "your" and isinstance(card.selector, CardOf):  # it went to its owner's
        s.move(card, replace(card, selector=w.among(card.selector, w.owned_by(w.YOU))))
    return reference


@rule("movable", "<this> from your hand")
def _from_hand(s: Scope, this: Thing) -> Thing:
    """113.6m"""
    require(
        not s.source.granted and s.can_change_zone and w.THIS not in s.moves,
        "an ability in two zones",
    )
    s.zone = Zone.HAND
    return s.mention(s.this())


@rule("movable", "[[all] the cards (in|from)|all cards (in|from)] <whose> <all_zones>")
def _whole_zones(s: Scope, whose: Thing, all_zones: tuple[int, ...]) -> Thing:
    return _cards(Filter(zone=reduce(or_, all_zones)) & yours_or(whose.selector))


@rule("movable", "the (end:top|bottom) <plain_kind> of <whose> graveyard")
def _end_of_a_graveyard(s: Scope, end: str, plain_kind: Kind, whose: Thing) -> Thing:
    expect(plain_kind.zone == 0 and not plain_kind.plural)
    require(not whose.each, "one of several players")
    card = TopOfGraveyard(whose.selector, plain_kind.filter, end == "bottom")
    return Thing(card, plain_kind.nouns, Zone.GRAVEYARD)


@rule("place", "<whose> (hand (or|and/or) graveyard|graveyard (or|and/or) hand)")
def _hand_or_graveyard_of(s: Scope, whose: Thing) -> Filter:
    return Filter(zone=Zone.HAND | Zone.GRAVEYARD) & yours_or(whose.selector)


@rule("movable", "<first:part_chosen> (joint:and|and/or) <second:part_chosen> from <place>")
def _two_kinds_of_card(
    s: Scope, first: tuple[Kind, int], joint: str, second: tuple[Kind, int], place: Filter
) -> Thing:
    """Both are chosen, and then they move together."""
    expect(joint == "and" or s.offered)
    require(not s.doer.each, "one of several players")
    chosen: list[Thing] = []
    for kind, low in (first, second):
        among = w.all_but(place, chosen[0].selector) if chosen else place
        like = Thing(place, kind.nouns, place.zone)
        chosen.append(choose(s, w.among(among, kind.filter), like, low if joint == "and" else 0, 1))
    return together(s, tuple(chosen))


@rule("chosen", "<kinds_or> [from <place>]")
def _either_kind(s: Scope, kinds_or: tuple[Kind, ...], place: Filter | None) -> Thing:
    """Each has an article of its own."""
    zone = place.zone if place else Zone.BATTLEFIELD
    expect(all(kind.zone == (0 if place else zone) for kind in kinds_or))
    expect(place or not any(kind.filter.whose or kind.filter.tests for kind in kinds_or))
    wanted = union(tuple(described(s, kind) for kind in kinds_or)) & (place or Filter())
    nouns = frozenset().union(*(kind.nouns for kind in kinds_or))
    return choose(s, wanted, Thing(wanted, nouns, zone), 1, 1)


@rule("movable", "all <kinds> from <whose> hand and graveyard")
def _all_from_both(s: Scope, kinds: Kind, whose: Thing) -> Thing:
    expect(kinds.zone == 0 and kinds.filter != Filter())
    return _cards(kinds.filter & Filter(zone=Zone.HAND | Zone.GRAVEYARD) & yours_or(whose.selector))


@rule("part_chosen", "<kind:a_kind>", "(optional:up to one) <kind:plain_kind>")
def _part_chosen(s: Scope, kind: Kind, optional: str | None) -> tuple[Kind, int]:
    expect(kind.zone == 0 and not kind.other and not kind.plural)
    return kind, 0 if optional else 1


@rule("chosen", "(<kind:a_kind>|<how_many> <kind:kind>) from outside the game")
def _from_outside(s: Scope, kind: Kind, how_many: tuple[int, int] | None) -> Thing:
    """400.11: a card in your sideboard."""
    expect(kind.zone == 0 and not kind.other and s.doer.selector == w.YOU)
    yours = w.owned_by(w.YOU).tests[0]
    require(yours in kind.filter.tests, "a card in no zone")
    wanted = replace(kind.filter, tests=tuple(each for each in kind.filter.tests if each != yours))
    among = wanted & Filter(zone=Zone.OUTSIDE) & w.YOURS
    return choose(s, among, Thing(among, kind.nouns, Zone.OUTSIDE), *(how_many or (1, 1)))


def _cards(wanted: Filter) -> Thing:
    return Thing(wanted, frozenset({"card"}), wanted.zone, many=True)


means(
    "movable",
    {
        "all graveyards": _cards(w.IN_GRAVEYARD),
        "(each opponent 's graveyard|all opponents ' graveyards)": _cards(
            w.IN_GRAVEYARD & w.OPPONENTS
        ),
    },
)


means(
    "movable",
    {
        "all cards from all opponents ' hands and graveyards": _cards(
            Filter(zone=Zone.HAND | Zone.GRAVEYARD) & w.OPPONENTS
        ),
    },
)


@rule("movable", "<player> ' graveyards")
def _their_graveyards(s: Scope, player: Thing) -> Thing:
    expect(player.each and isinstance(player.selector, Targeted))
    return _cards(w.IN_GRAVEYARD & yours_or(player.selector))


@rule("movable", "all commanders you own from the command zone [(buried:and from your graveyard)]")
def _commanders(s: Scope, buried: str | None) -> Thing:
    zones = Zone.COMMAND | (Zone.GRAVEYARD if buried else 0)
    return _cards(Filter(zone=zones, tests=(HasTrait(Trait.COMMANDER),)) & w.YOURS)


means(
    "movable",
    {"all cards from all hands and graveyards": _cards(Filter(zone=Zone.HAND | Zone.GRAVEYARD))},
)


@rule("movable", "(<first:reference>|<first:chosen>) and <whose> graveyard")
def _and_a_graveyard(s: Scope, first: Thing, whose: Thing) -> Thing:
    return together(s, (first, _cards(w.IN_GRAVEYARD & yours_or(whose.selector))))
