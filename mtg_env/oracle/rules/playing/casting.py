"""Paragraphs about casting the card itself: other costs, discounts and limits."""

from __future__ import annotations

from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.costs import has_x
from mtg_env.language.grammar.keywords import Abilities
from mtg_env.language.grammar.linking import own_nodes
from mtg_env.language.grammar.parser import Phrase, define, includes, means, rule
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import Scope, Thing
from mtg_env.language.nodes.abilities import (
    AlternativeCost,
    Static,
)
from mtg_env.language.nodes.casting import (
    INSTEAD,
    AsYouCast,
    CommanderCasts,
    IsFirstSpell,
    WasAttacked,
)
from mtg_env.language.nodes.costs import EVERY_ONE, FREE, Cost, Spend, Verb
from mtg_env.language.nodes.queries import (
    Condition,
    During,
    Filter,
    HasKeyword,
    WasPaid,
    Whose,
)
from mtg_env.language.terms import Zone
from mtg_env.language.vocabulary.casting import (
    CASTING_TIMES,
    FIRST_THREE_TURNS,
    FLASH_FOR_ONE_TURN,
    PLAYED_FROM_ELSEWHERE,
    with_flash,
)
from mtg_env.mechanics.cascade import CASCADE
from mtg_env.oracle.rules.continuous.statics import generic
from mtg_env.oracle.rules.nouns.descriptions import Kind


@rule("ability", "as a additional cost to cast <this> , <cost>")
def _additional_cost(s: Scope, this: Thing, cost: Cost) -> Abilities:
    expect(all(spend.filter for spend in cost.spends) and not cost.counter)
    return (w.additional_cost(cost),)


means("casting_time", {words.replace(" an ", " a "): when for words, when in CASTING_TIMES.items()})
includes("casting_time", "during <period>", "if <condition>", "<deadline>")
define("casting_time", "on <turn:whose_turn>", lambda s, turn: During(whose=turn))
means("whose_turn", {"your turn": Whose.YOURS, "a opponent 's turn": Whose.OPPONENTS})


@rule("casting_times", "<@first:casting_time> [[,|and only] <rest:casting_times>]")
def _casting_times(
    s: Scope, first: Phrase, rest: tuple[Condition, ...] | None
) -> tuple[Condition, ...]:
    is_split = first.contains("during combat") and len(first.tokens) == 2
    expect(not (is_split and rest and not isinstance(rest[0], During | WasAttacked)))
    return (first.read(s), *(rest or ()))


@rule("ability", "cast <this> only <casting_times>")
def _cast_only(s: Scope, this: Thing, casting_times: tuple[Condition, ...]) -> Abilities:
    require(w.X not in own_nodes(casting_times), "an X that nothing defines")
    return tuple(map(w.cast_only, casting_times))


@rule("way_to_cast", "you can't cast <this> if <condition>")
def _cast_unless(s: Scope, this: Thing, condition: Condition) -> Abilities:
    return _cast_only(s, this, (w.not_(condition),))


@rule("ability", "[if <condition> ,] you may <cost> rather than pay <this> 's mana cost")
def _alternative_cost(s: Scope, condition: Condition | None, cost: Cost, this: Thing) -> Abilities:
    expect(all(spend.filter for spend in cost.spends) and not cost.counter)
    require(not has_x(cost) and w.X not in own_nodes(condition), "an X that nothing defines")
    return (AlternativeCost(cost, INSTEAD, condition=condition),)


@rule(
    "way_to_cast",
    "if <condition> , you may cast <this> without paying its mana cost "
    "[and (flash:as though it had flash)]",
)
def _for_nothing(s: Scope, condition: Condition, this: Thing, flash: str | None) -> Abilities:
    require(w.X not in own_nodes(condition), "an X that nothing defines")
    return (AlternativeCost(FREE, INSTEAD, condition=condition, flash=bool(flash)),)


@rule(
    "way_to_cast",
    "you may cast <this> as though it had flash if (<condition>|you pay <mana> more to cast it)",
    "(if|as long as) <condition> , you may cast <this> as though it had flash",
)
def _with_flash(s: Scope, this: Thing, condition: Condition | None, mana: Cost | None) -> Abilities:
    unknown = [n for n in own_nodes(condition) if n in (w.X, w.THIS) or isinstance(n, WasPaid)]
    require(not unknown, "a condition on choices that are yet to be made")
    return (with_flash(condition, mana or FREE),)


@rule(
    "ability",
    "you may exile a <kind:bare_kind> with mana value x from your hand rather than pay <this> 's "
    "mana cost",
)
def _for_a_card_worth_x(s: Scope, kind: Kind, this: Thing) -> Abilities:
    expect(kind.zone == 0 and not kind.plural and s.has_x)
    wanted = kind.filter & w.with_mana_value(least=w.X, most=w.X) & w.IN_HAND
    return (AlternativeCost(Cost(spends=(Spend(Verb.EXILE, wanted),)), INSTEAD, x=-1),)


@rule(
    "fact",
    "<@its> (keyword:surge|prowl|spectacle|freerunning|dash|blitz|warp|sneak|emerge) cost was paid",
)
def _cost_was_paid(s: Scope, its: Phrase, keyword: str) -> Condition:
    require(s.source.is_spell or its.read(s).selector == w.THIS, "the casting of another object")
    return w.was_paid(keyword)


@rule(
    "ability",
    "if you have no <kinds> in hand , you may reveal your hand rather than pay <this> 's mana cost",
)
def _for_an_open_hand(s: Scope, kinds: Kind, this: Thing) -> Abilities:
    expect(kinds.zone == 0 and not kinds.other)
    has_none = w.not_(w.exists(kinds.filter & w.OTHER & w.IN_YOUR_HAND))
    return _alternative_cost(
        s, has_none, Cost(spends=(Spend(Verb.REVEAL, w.IN_HAND, EVERY_ONE),)), this
    )


@rule(
    "ability", "as long as <this> is on the stack , spells that target it cost <mana> more to cast"
)
def _dear_to_target(s: Scope, this: Thing, mana: Cost) -> Abilities:
    return (Static(w.SPELL & w.targeting(w.THIS), (w.cost_more(generic(mana)),), zone=Zone.STACK),)


define(
    "ability",
    "spend only mana produced by creatures to cast <this>",
    lambda s, this: (w.spend_only_mana_from(w.CREATURE),),
)
define(
    "ability",
    "<this> can't be countered [by spells or abilities]",
    lambda s, this: (w.UNCOUNTERABLE,),
)
means(
    "way_to_cast",
    {
        "if this spell is the first spell you 've cast this game , you may cast it without paying "
        "its mana cost": (AlternativeCost(FREE, INSTEAD, condition=IsFirstSpell()),)
    },
)
_KICKED: Final = w.SPELL & Filter(tests=(HasKeyword("kicker", paid=True),))
means("bare_kind", {"kicked spell": Kind(_KICKED, frozenset({"spell"}), Zone.STACK)})


@rule(
    "way_to_cast",
    "if <condition> , <this> can't be countered",
    "<this> can't be countered if <condition>",
)
def _uncounterable_if(s: Scope, condition: Condition, this: Thing) -> Abilities:
    require(s.has_x or w.X not in own_nodes(condition), "an X that nothing defines")
    return (Static(w.THIS, (w.CANT_BE_COUNTERED,), condition, zone=Zone.STACK),)


@rule("fact", "you 've cast another spell this turn")
def _another_spell(s: Scope) -> Condition:
    """For the trigger of a permanent spell's own casting."""
    expect(s.zone == Zone.STACK and not s.source.is_spell)
    return w.exists(w.this_turn(w.casts(w.YOU, w.OTHER)))


@rule("fact", "you controlled <kind:a_kind> as you cast this spell")
def _controlled_then(s: Scope, kind: Kind) -> Condition:
    expect(kind.zone == Zone.BATTLEFIELD and not kind.other)
    return AsYouCast(w.you_control(kind.filter))


@rule("fact", "you revealed <card:a_kind> or controlled <kind:a_kind> as you cast this spell")
def _revealed_or_controlled(s: Scope, card: Kind, kind: Kind) -> Condition:
    neither = w.not_(w.was_paid("additional cost")), w.not_(_controlled_then(s, kind))
    return w.not_(w.all_of(*neither))


means(
    "counted",
    {"time/s you 've cast your commander from the command zone this game": CommanderCasts()},
)


@rule("fact", "<reference> was kicked")
def _another_was_kicked(s: Scope, reference: Thing) -> Condition:
    expect(reference.zone == Zone.STACK and reference.selector != w.THIS)
    return w.is_a(reference.selector, _KICKED)


@rule("fact", "(the <mana>|<own_spell> 's alternative) cost was paid")
def _own_cost_was_paid(s: Scope, mana: Cost | None, own_spell: None) -> Condition:
    return w.was_paid(INSTEAD)


@rule("ability", "as long as <condition> , you may pay <mana> to cast <this>")
def _with_no_mana_cost(s: Scope, condition: Condition, mana: Cost, this: Thing) -> Abilities:
    return _alternative_cost(s, condition, mana, this)


@rule(
    "way_to_cast", "you can't cast <this> during your first , second , or third turns of the game"
)
def _not_early(s: Scope, this: Thing) -> Abilities:
    return _cast_unless(s, this, FIRST_THREE_TURNS)


@rule("way_to_cast", "this spell has cascade as long as <condition>")
def _cascade_if(s: Scope, condition: Condition) -> Abilities:
    return (Static(w.THIS, (w.gives(CASCADE),), condition, zone=Zone.STACK),)


@rule(
    "way_to_cast",
    "you may cast <this> as though it had flash . if you cast it any time a sorcery couldn't have "
    "been cast , the controller of the permanent it becomes sacrifices it at the beginning of the "
    "next cleanup step",
)
def _for_this_turn(s: Scope, this: Thing) -> Abilities:
    return FLASH_FOR_ONE_TURN


@rule("fact", "you 've played a land or cast a spell this turn from anywhere other than your hand")
def _played_from_elsewhere(s: Scope) -> Condition:
    return PLAYED_FROM_ELSEWHERE
