"""Abilities that depend on what other objects have, or that something can't have."""

from __future__ import annotations

from dataclasses import replace
from functools import reduce
from operator import or_
from typing import Final

from mtg_env.language import words as w
from mtg_env.language.grammar.keywords import Abilities, finishes
from mtg_env.language.grammar.linking import own_nodes, swapped
from mtg_env.language.grammar.parser import Phrase, define, rule, series
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import Scope, Thing
from mtg_env.language.nodes.abilities import Card, Change, Effect, Keywords, Static
from mtg_env.language.nodes.base import N, Node
from mtg_env.language.nodes.changes import (
    ActivatedAbilitiesOf,
    CantHave,
    Grant,
    SpecialRule,
    SpendsAsAnyColor,
)
from mtg_env.language.nodes.costs import Cost, Spend, Verb
from mtg_env.language.nodes.queries import Filter
from mtg_env.language.terms import HIDDEN_ZONES, Special, Zone
from mtg_env.oracle.rules.continuous.changes import Predicate, says
from mtg_env.oracle.rules.continuous.statics import Statics, standing_for
from mtg_env.oracle.rules.measures.amounts import aside
from mtg_env.oracle.rules.nouns.descriptions import Kind

_TOP_CARD: Final = Thing(w.top_cards(1), frozenset({"card"}), Zone.LIBRARY)
_READS_TOP: Final = "the top card of your library"
_TOP_REVEALED: Final = w.static(w.YOU, SpecialRule(Special.TOP_REVEALED))


@rule(
    "grant",
    "all (which:activated|loyalty) abilities of <@object>",
    "each (which:activated) ability of <@object>",
)
def _activated_abilities_of(s: Scope, which: str, object: Phrase) -> tuple[Change, ...]:
    require(not s.resolving, "abilities that are taken once from another object")
    lenders: Thing = aside(s, object)
    is_hidden = lenders.zone & (HIDDEN_ZONES | Zone.STACK) and lenders != _TOP_CARD
    require(not is_hidden, "the abilities of a hidden card")
    return (ActivatedAbilitiesOf(lenders.selector, loyalty=which == "loyalty"),)


def _borrowing(static: Statics) -> ActivatedAbilitiesOf:
    change = static[0].changes[0]
    expect(len(static) == len(static[0].changes) == 1 and static[0].affected == w.THIS)
    expect(isinstance(change, ActivatedAbilitiesOf))
    assert isinstance(change, ActivatedAbilitiesOf)
    return change


@rule("statics", "<static> . you may activate each of those abilities only once each turn")
def _once_each_turn(s: Scope, static: Statics) -> Statics:
    return (replace(static[0], changes=(replace(_borrowing(static), once=True),)),)


@rule(
    "statics",
    "<static> . you may spend mana as though it were mana of any color to activate those abilities",
)
def _with_any_color(s: Scope, static: Statics) -> Statics:
    expect(static[0].condition is None)
    return (*static, w.static(w.THIS, SpendsAsAnyColor(abilities=True, of=_borrowing(static).of)))


@rule("cost_part", "(verb:sacrifice|exile) ~")
def _spend_the_giver(s: Scope, verb: str) -> Cost:
    """Each of several that share a name gives the same ability, so any of them will do."""
    expect(s.source.wears_giver)
    giver = w.named(s.source.name) & w.attached_to(w.THIS) & w.PERMANENT
    return Cost(spends=(Spend(Verb.EXILE if verb == "exile" else Verb.SACRIFICE, giver),))


@rule("static", "as long as the top card of your library is <@quality:top_card> , <@standings>")
def _while_on_top(s: Scope, quality: Phrase, standings: Phrase) -> Statics:
    holds = w.exists(w.among(_TOP_CARD.selector, quality.read(s)))
    s.mention(_TOP_CARD)
    statics: Statics = standings.read(s)
    require(all(each.condition is None for each in statics), "an unclear condition")
    require(not s.source.granted, "an ability that depends on a hidden card")
    return tuple(replace(each, condition=holds, keyword=_READS_TOP) for each in statics)


@finishes(_READS_TOP)
def _with_top_revealed(card: Card) -> Card:
    """Otherwise what the ability does would tell of a hidden card."""
    require(_TOP_REVEALED in card.abilities, "an ability that depends on a hidden card")
    abilities = tuple(
        replace(each, keyword="")
        if isinstance(each, Static) and each.keyword == _READS_TOP
        else each
        for each in card.abilities
    )
    return replace(card, abilities=abilities)


@rule("top_card", "<kind:a_kind>")
def _top_card(s: Scope, kind: Kind) -> Filter:
    expect(kind.zone == 0 and not kind.other)
    return kind.filter


define("top_card", "<color>", lambda s, color: Filter(colors=color))


def _masks(keywords: tuple[Abilities, ...]) -> list[int]:
    abilities = [each for keyword in keywords for each in keyword]
    masks = [each.mask for each in abilities if isinstance(each, Keywords)]
    require(len(masks) == len(abilities), "a keyword that a description cannot ask for")
    return masks


@rule("predicate", "can't have [or gain] <keywords_or>")
def _cant_have(s: Scope, keywords_or: tuple[Abilities, ...]) -> Predicate:
    return says(CantHave(reduce(or_, _masks(keywords_or))))


define("if_colored", "<keyword> if it 's <color>", lambda s, keyword, color: (keyword, color))
series("by_color", "if_colored", "and", single=False)


@rule("standing", "<@group> has <by_color>")
def _has_by_color(s: Scope, group: Phrase, by_color: tuple[tuple[Abilities, int], ...]) -> Statics:
    wanted = s.in_play(group.read(s))
    expect(isinstance(wanted, Filter))
    assert isinstance(wanted, Filter)
    return tuple(
        standing_for(wanted & Filter(colors=color), tuple(map(w.gains, keyword)))
        for keyword, color in by_color
    )


@rule("perk", "(<@predicate>|<@grant>) (as long as|if) <@condition>")
def _perk(s: Scope, predicate: Phrase | None, grant: Phrase | None, condition: Phrase) -> Static:
    assert s.subject is not None
    expect(condition.first_word == "you" and not condition.says(",", "and"))
    said: Predicate = predicate.read(s) if predicate else says(*(grant.read(s) if grant else ()))
    expect(said == says(*said.changes))
    static = standing_for(s.in_play(s.subject), said.changes)
    return replace(static, condition=aside(s, condition))


series("perks", "perk", "and", single=False)


@rule("static", "<definite> <@perks>")
def _has_perks(s: Scope, definite: Thing, perks: Phrase) -> Statics:
    expect(perks.first_word in ("has", "gets"))
    s.subject = definite
    statics: Statics = perks.read(s)
    return statics


def _for_keyword(tree: N, mask: int) -> N:
    """With another keyword in place of the one that it both looks for and gives."""
    nodes = own_nodes(tree)
    given = {each.ability for each in nodes if isinstance(each, Grant)}
    sought = {each.keywords for each in nodes if isinstance(each, Filter) and each.keywords}
    require(len(sought) == 1 and given == set(map(Keywords, sought)), "a reference to nothing")

    def swap(node: Node) -> Node | None:
        if isinstance(node, Filter) and node.keywords:
            return swapped(replace(node, keywords=0), swap) & Filter(keywords=mask)
        return w.gains(Keywords(mask)) if isinstance(node, Grant) else None

    return swapped(tree, swap)


@rule("statics", "<static> . the same is true for <keywords_and>")
def _same_static(s: Scope, static: Statics, keywords_and: tuple[Abilities, ...]) -> Statics:
    expect(len(static) == 1 and not s.source.is_spell and s.zone == Zone.BATTLEFIELD)
    return (*static, *(_for_keyword(static[0], mask) for mask in _masks(keywords_and)))


@rule("statement", "<clauses> . the same is true for <keywords_and>")
def _same_instruction(s: Scope, clauses: Effect, keywords_and: tuple[Abilities, ...]) -> Effect:
    return w.do(clauses, *(_for_keyword(clauses, mask) for mask in _masks(keywords_and)))
