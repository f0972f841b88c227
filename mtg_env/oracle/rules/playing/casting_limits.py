"""Bans and limits on casting, and the abilities that spells and cards are given."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.keywords import Abilities
from mtg_env.language.grammar.linking import own_nodes, substituted
from mtg_env.language.grammar.parser import Phrase, define, means, rule, series
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import EACH, Scope, Thing, yours_or
from mtg_env.language.nodes.abilities import (
    AdditionalCost,
    AlternativeCost,
    Change,
    Effect,
    OnResolving,
    Static,
    Triggered,
)
from mtg_env.language.nodes.casting import GIVEN
from mtg_env.language.nodes.changes import (
    AsItResolves,
    CantPlayLands,
    Caster,
    CastingLimit,
    CostChange,
    MayPlay,
)
from mtg_env.language.nodes.costs import FREE, Cost, Spend, Verb
from mtg_env.language.nodes.effects import Apply
from mtg_env.language.nodes.queries import CastFrom, Filter, Selector
from mtg_env.language.terms import COLOR_WORDS, EVERY_ZONE, Zone
from mtg_env.language.vocabulary.casting import AFTER_THE_NEXT_SPELL, next_spell
from mtg_env.mechanics.cascade import CASCADE
from mtg_env.mechanics.harmonize import harmonize
from mtg_env.mechanics.rebound import REBOUND
from mtg_env.mechanics.replicate import FOR_ITS_MANA_COST
from mtg_env.oracle.rules.continuous.statics import generic
from mtg_env.oracle.rules.nouns.descriptions import Kind, Word, before_casting
from mtg_env.oracle.rules.nouns.references import speaks_of_you

_MOST_LANDS: Final = 10
_GIVEN_COSTS: Final = ("web-slinging", "emerge", "freerunning", "spectacle")
# What a limit affects and how, given the players that it is for.
Limit = Callable[[Selector], tuple[tuple[Selector, Change], ...]]

means("zone_cast_from", {"(graveyards|a graveyard)": Zone.GRAVEYARD, "exile": Zone.EXILE})
means("zone_cast_from", {"libraries": Zone.LIBRARY})
means(
    "zone_cast_from", {"anywhere other than their hands": (EVERY_ZONE | Zone.OUTSIDE) & ~Zone.HAND}
)
series("zones_cast_from", "zone_cast_from", "or")


@rule("banned", "<@kinds> [from <zones_cast_from>]")
def _banned(s: Scope, kinds: Phrase, zones_cast_from: tuple[int, ...] | None) -> Filter:
    kind: Kind = kinds.read(s)
    expect(kind.zone == Zone.STACK and not kind.other and not kinds.says("from"))
    zones = Filter(tests=(CastFrom(sum(zones_cast_from)),)) if zones_cast_from else Filter()
    return kind.filter & zones


@rule("limit", "can't cast <banned>")
def _cant_cast(s: Scope, banned: Filter) -> Limit:
    if EACH in own_nodes(banned):
        require(not speaks_of_you(banned), "one of several players")
        return _for_players(CastingLimit(substituted(banned, EACH, w.YOU), theirs=True))
    return lambda who: ((banned & yours_or(who), w.CANT_BE_CAST),)


@rule("limit", "can't play (lands|land cards) from graveyards")
def _no_lands_from(s: Scope) -> Limit:
    return _for_players(CantPlayLands(Zone.GRAVEYARD))


@rule("limit", "can't play (lands or cast spells|cards) from (your|their) hand")
def _nothing_from_hand(s: Scope) -> Limit:
    spells = _cant_cast(s, w.SPELL & w.CAST_FROM_HAND)
    return lambda who: ((who, CantPlayLands(Zone.HAND)), *spells(who))


@rule("event", "<spells> can't be countered this turn")
def _uncounterable_this_turn(s: Scope, spells: Filter) -> Effect:
    return w.until_end_of_turn(spells, w.CANT_BE_COUNTERED)


@rule("limit", "can't cast additional spells")
def _no_more(s: Scope) -> Limit:
    return _cant_cast(s, w.SPELL)


def _for_players(change: Change) -> Limit:
    return lambda who: ((who, change),)


@rule("limit", "(can't cast|can cast no) more than <integer> <kind> each turn")
def _at_most(s: Scope, integer: int, kind: Kind) -> Limit:
    expect(kind.zone == Zone.STACK and not kind.other and integer > 0)
    return _for_players(CastingLimit(kind.filter, integer))


means(
    "limit",
    {
        "can cast spells only any time they could cast a sorcery": _for_players(
            CastingLimit(w.SPELL, as_sorceries=True)
        ),
        "can cast spells only during (their own turns|your turn)": _for_players(
            CastingLimit(w.SPELL, in_own_turn=True)
        ),
        "can't play lands": _for_players(CantPlayLands()),
    },
)


@rule("limit", "can't cast spells or activate abilities of <term>")
def _nor_activate(s: Scope, term: Word) -> Limit:
    expect(term.plural and term.role == "type")
    return lambda who: (
        (w.SPELL & yours_or(who), w.CANT_BE_CAST),
        (term.filter & yours_or(who), w.CANT_ACTIVATE),
    )


define("limited", "<players>", lambda s, players: players)
means("limited", {"opponents": w.OPPONENT})


@rule("limited", "<@who:player>")
def _limited(s: Scope, who: Phrase) -> Selector:
    expect(who.first_word != "you")
    doer: Thing = who.read(s)
    s.doer = doer
    return doer.selector


@rule("standing", "<limited> <limit>")
def _standing_limit(s: Scope, limited: Selector, limit: Limit) -> tuple[Static, ...]:
    expect(not s.resolving)
    return tuple(w.static(what, change) for what, change in limit(limited))


@rule("standing", "<banned> can't be cast")
def _cant_be_cast(s: Scope, banned: Filter) -> tuple[Static, ...]:
    return (w.static(banned, w.CANT_BE_CAST),)


@rule(
    "standing",
    "each player who has cast <kind:a_kind> this turn can't cast additional <kinds>",
)
def _one_of_a_kind(s: Scope, kind: Kind, kinds: Kind) -> tuple[Static, ...]:
    expect(kind.zone == Zone.STACK and kind.filter == kinds.filter)
    return (w.static(w.PLAYER, CastingLimit(kind.filter, 1)),)


@rule("event", "<limited> <limit> [<duration>]")
def _lasting_limit(s: Scope, limited: Selector, limit: Limit, duration: int | None) -> Effect:
    lasts = s.duration if duration is None else duration
    expect(lasts is not None)
    return w.do(*(Apply(what, (change,), lasts or 0) for what, change in limit(limited)))


means(
    "event",
    {
        "you can cast only one more spell this turn": w.until_end_of_turn(
            AFTER_THE_NEXT_SPELL, w.CANT_BE_CAST
        )
    },
)


@rule("event", "you may play (a additional land|[up to] <integer> additional lands) this turn")
def _more_lands(s: Scope, integer: int | None) -> Effect:
    expect((integer or 1) < _MOST_LANDS)
    return w.until_end_of_turn(w.YOU, *[w.EXTRA_LAND] * (integer or 1))


@rule("standing", "you may play <integer> additional lands on each of your turns")
def _more_lands_each_turn(s: Scope, integer: int) -> tuple[Static, ...]:
    expect(0 < integer < _MOST_LANDS)
    return (w.static(w.YOU, *[w.EXTRA_LAND] * integer),)


means(
    "standing",
    {
        "spells and abilities can't be countered": (
            w.static(w.SPELL_OR_ABILITY, w.CANT_BE_COUNTERED),
        )
    },
)

# Abilities that spells are given.


@rule("standing", '<spells> (has|have) " cascade , cascade "')
def _cascade_twice(s: Scope, spells: Filter) -> tuple[Static, ...]:
    return (w.static(spells, w.gives(CASCADE), w.gives(CASCADE)),)


@rule("act", "gains haste until end of turn")
def _spell_gains_haste(s: Scope) -> Effect:
    expect(s.subject is not None and s.subject.zone == Zone.STACK and s.subject.selector != w.THIS)
    assert s.subject is not None
    hasty = AsItResolves(w.until_end_of_turn(w.THEM, w.gains(w.HASTE)))
    return w.indefinitely(s.in_play(s.subject, Zone.STACK), hasty)


@rule("spell_rule", "(has|have) <keyword>")
def _has_keyword(s: Scope, keyword: Abilities) -> Change:
    """Only those that are whole in one ability, whatever the card."""
    (ability, *rest) = keyword
    triggers = isinstance(ability, Triggered) and ability.zone == Zone.STACK
    copies = isinstance(ability, AdditionalCost) and ability.then
    rebounds = isinstance(ability, OnResolving) and ability.keyword == "rebound"
    is_a_cost = isinstance(ability, AlternativeCost) and ability.keyword in _GIVEN_COSTS
    expect(not rest and (triggers or copies or rebounds or is_a_cost))
    return w.gives(ability)


@rule("standing", "<spells> [<cast_zones>] <@spell_rule>")
def _spells_have(
    s: Scope, spells: Filter, cast_zones: Filter | None, spell_rule: Phrase
) -> tuple[Static, ...]:
    expect(spell_rule.first_word in ("has", "have"))
    change: Change = spell_rule.read(s)
    spells &= cast_zones or Filter()
    is_a_cost = isinstance(getattr(change, "ability", None), AdditionalCost)
    return (w.static(before_casting(spells) if is_a_cost else spells, change),)


@rule(
    "standing",
    "the first <kind> you cast [<cast_zones>] each turn <@spell_rule>",
    "you may cast the first <kind> you cast each turn as though it had flash",
)
def _first_spell_has(
    s: Scope, kind: Kind, cast_zones: Filter | None, spell_rule: Phrase | None
) -> tuple[Static, ...]:
    expect(kind.zone == Zone.STACK and (spell_rule is None or spell_rule.first_word == "has"))
    spells = before_casting(kind.filter) & (cast_zones or Filter())
    none_yet = w.not_(w.exists(w.this_turn(w.casts(w.YOU, spells))))
    change = spell_rule.read(s) if spell_rule else w.AS_THOUGH_FLASH
    return (w.static(spells & w.YOURS, change, as_long_as=none_yet),)


@rule(
    "spell_rule",
    "(has|have) (keyword:emerge|replicate) . the (again:emerge|replicate) cost <equal_to_its_cost>",
)
def _for_its_mana_cost(s: Scope, keyword: str, again: str, equal_to_its_cost: bool) -> Change:
    expect(keyword == again)
    emerge = AlternativeCost(
        w.sacrificing(w.CREATURE), keyword, plus_mana_cost=True, less_spent=True
    )
    return w.gives(emerge if keyword == "emerge" else FOR_ITS_MANA_COST)


@rule("standing", "<group> (has|have) <keyword>")
def _has_miracle(s: Scope, group: Thing, keyword: Abilities) -> tuple[Static, ...]:
    expect(group.zone == Zone.HAND and getattr(keyword[0], "keyword", "") == "miracle")
    return (w.static(group.selector, w.gives(keyword[0])),)


@rule(
    "standing",
    "rather than pay the mana cost for a spell , its controller may discard a card that shares a "
    "color with that spell",
)
def _for_a_card_of_its_color(s: Scope) -> tuple[Static, ...]:
    colors = [Filter(colors=bit) for bit in COLOR_WORDS.values()]
    return tuple(
        w.static(w.SPELL & each, w.gives(AlternativeCost(w.discarding(1, each), GIVEN)))
        for each in colors
    )


@rule("event", "activated abilities of <reference> can't be activated this turn")
def _no_abilities(s: Scope, reference: Thing) -> Effect:
    return w.until_end_of_turn(s.in_play(reference), w.CANT_ACTIVATE)


@rule("act", "gains rebound")
def _gains_rebound(s: Scope) -> Effect:
    assert s.subject is not None
    return w.indefinitely(s.in_play(s.subject, Zone.STACK), w.gives(REBOUND))


means(
    "spell_rule",
    {
        "can't be countered": w.CANT_BE_COUNTERED,
        "can be cast as though it had flash": w.AS_THOUGH_FLASH,
        "can be cast without paying its mana cost": w.gives(AlternativeCost(FREE, GIVEN)),
    },
)
define("spell_rule", "costs <mana> less to cast", lambda s, mana: CostChange(-generic(mana)))


@rule("event", "the next <kind> you cast this turn <spell_rule>")
def _next_spell(s: Scope, kind: Kind, spell_rule: Change) -> Effect:
    expect(kind.zone == Zone.STACK and not kind.plural and not kind.other)
    spells = next_spell(before_casting(kind.filter))
    s.forget(frozenset({"spell", "creature"}))
    return w.until_end_of_turn(spells, spell_rule)


# Ways to cast that cards in graveyards are given.

_FOR_ITS_COST: Final = AlternativeCost(FREE, "", Zone.GRAVEYARD, plus_mana_cost=True)
means("graveyard_keyword", {each: each for each in ("flashback", "escape", "harmonize")})
means("equal_to_its_cost", {"is equal to (its|that card 's|the card 's) mana cost": True})


@rule(
    "its_price",
    ". (the|its) <graveyard_keyword> cost <equal_to_its_cost> "
    "[plus exile <integer> other cards from your graveyard]",
)
def _its_price(
    s: Scope, graveyard_keyword: str, equal_to_its_cost: bool, integer: int | None
) -> Abilities:
    if graveyard_keyword == "harmonize":
        expect(integer is None)
        return harmonize(None)
    cost = Cost(spends=(Spend(Verb.EXILE, w.OTHER & w.IN_GRAVEYARD, integer),)) if integer else FREE
    exile = graveyard_keyword == "flashback"
    return (replace(_FOR_ITS_COST, cost=cost, keyword=graveyard_keyword, exile=exile),)


@rule("given_way", "<graveyard_keyword> [<duration>] <its_price>", "<keyword> [<duration>]")
def _given_way(
    s: Scope,
    graveyard_keyword: str | None,
    its_price: Abilities | None,
    keyword: Abilities | None,
    duration: int | None,
) -> tuple[tuple[Change, ...], int | None]:
    ways = its_price or keyword or ()
    for way in ways:
        expect(isinstance(way, AlternativeCost) and way.zone == Zone.GRAVEYARD)
        expect(isinstance(way, AlternativeCost) and not way.transformed)
        expect(graveyard_keyword in (None, getattr(way, "keyword", "")))
    return tuple(map(w.gives, ways)), duration


@rule("given_way", '" you may (how:cast|play) this card from your graveyard " [<duration>]')
def _given_permission(
    s: Scope, how: str, duration: int | None
) -> tuple[tuple[Change, ...], int | None]:
    return (MayPlay(how == "play", caster=Caster.OWNER),), duration


@rule("event", "<objects> gain/s <given_way>")
def _gains_a_way(
    s: Scope, objects: Thing, given_way: tuple[tuple[Change, ...], int | None]
) -> Effect:
    """It is only for the cards that are there now (611.2c)."""
    changes, duration = given_way
    lasts = s.duration if duration is None else duration
    expect(lasts is not None)
    cards = s.in_play(objects, Zone.GRAVEYARD)
    return Apply(
        w.among(cards, w.ANY_CARD) if isinstance(cards, Filter) else cards, changes, lasts or 0
    )


@rule("standing", "<group> (has|have) <given_way>")
def _has_a_way(
    s: Scope, group: Thing, given_way: tuple[tuple[Change, ...], int | None]
) -> tuple[Static, ...]:
    expect(given_way[1] is None and not s.resolving)
    return (w.static(s.in_play(group, Zone.GRAVEYARD), *given_way[0]),)
