"""Instructions for players: life, drawing, discarding, sacrificing, counters and the game."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from mtg_env.language import words as w
from mtg_env.language.grammar.linking import own_nodes, substituted
from mtg_env.language.grammar.parser import Phrase, define, includes, means, rule, series
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import EACH, YOU, Scope, Thing, player, yours_or
from mtg_env.language.nodes.abilities import Effect, Static
from mtg_env.language.nodes.changes import Restrict
from mtg_env.language.nodes.damage_rules import MultiplyLifeLoss
from mtg_env.language.nodes.effects import Apply, Choose, Name, SetLife, SkipTurn
from mtg_env.language.nodes.queries import (
    Amount,
    Condition,
    Filter,
    Fixed,
    Pile,
    Selector,
    Targeted,
    Whose,
)
from mtg_env.language.nodes.turns import CastInEarlierTurn, DrawnThisTurn
from mtg_env.language.terms import IN_PLAY, TYPE_WORDS, Naming, Restriction, Zone
from mtg_env.oracle.rules.measures.amounts import scaled
from mtg_env.oracle.rules.nouns.descriptions import Kind, Word
from mtg_env.oracle.rules.nouns.references import choose
from mtg_env.oracle.rules.paying.costs import Some
from mtg_env.oracle.rules.structure.clauses import for_each_player

_CARD: Final = Thing(w.THEM, frozenset({"card"}), Zone.GRAVEYARD)


def own(s: Scope) -> Filter:
    """What belongs to whoever follows the instruction."""
    who = s.actor()
    return yours_or(EACH if s.doer.each else who)


def cards(s: Scope, count: Amount, like: Thing = _CARD) -> Thing:
    return replace(like, many=count != Fixed(1), each=s.doer.each)


@rule("life", "<count> life [<per>]", "life <count:equal>")
@rule("cards", "<count> [additional] card/s [<per>]", "[a number of] cards <count:equal>")
def _so_many(s: Scope, count: Amount, per: Amount | None) -> Amount:
    return scaled(count, per)


@rule("deed", "gain/s <life>")
def _gain_life(s: Scope, life: Amount) -> Effect:
    s.that_much = s.that_much if life == s.that_much else None
    return w.gain_life(life, s.actor())


@rule("deed", "lose/s <life>")
def _lose_life(s: Scope, life: Amount) -> Effect:
    return s.did(w.lose_life(life, s.actor()), "lost", replace(_CARD, many=True))[0]


@rule("deed", "gain/s <life> if <fact> and <more:life> if <other:fact>")
def _gain_life_twice(
    s: Scope, life: Amount, fact: Condition, more: Amount, other: Condition
) -> Effect:
    return w.do(w.if_(fact, _gain_life(s, life)), w.if_(other, _gain_life(s, more)))


@rule("deed", "draw/s <count:cards>")
def _draw(s: Scope, count: Amount) -> Effect:
    """What was drawn cannot be referred to, so a later "it" is lost."""
    effect, drawn = s.did(w.draw(count, s.actor()), "drawn", cards(s, count))
    s.move(s.mention(replace(drawn, zone=Zone.HAND)), None)
    s.unseen += (drawn.selector,)
    return effect


def discarded(s: Scope, effect: Effect, like: Thing) -> Effect:
    effect, gone = s.did(effect, "discarded", replace(like, zone=Zone.GRAVEYARD))
    s.mention(gone)
    return effect


@rule("deed", "discard/s <count:cards>")
def _discard(s: Scope, count: Amount) -> Effect:
    return discarded(s, w.discard(count, s.actor()), cards(s, count))


@rule("deed", "discard/s (your|their|his or her) hand")
@rule("deed", "discard/s all [the] cards in (your|their|his or her) hand")
def _discard_hand(s: Scope) -> Effect:
    return discarded(s, w.discard_these(w.IN_HAND & own(s)), replace(_CARD, many=True))


@rule("deed", "discard/s <reference>")
def _discard_it(s: Scope, reference: Thing) -> Effect:
    s.actor()
    return s.buried(w.discard_these(s.in_play(reference, Zone.HAND)), "discarded", reference)


@rule("deed", "discard/s all <kinds>")
def _discard_all(s: Scope, kinds: Kind) -> Effect:
    """Only from a hand that all can see."""
    expect(kinds.zone == 0 and kinds.filter != Filter() and not kinds.other)
    require(s.seen is not None and s.seen.zone == Zone.HAND, "a choice among hidden cards")
    return discarded(s, w.discard_these(w.IN_HAND & own(s) & kinds.filter), kinds.thing(w.THEM))


@rule("deed", "discard/s (up to <integer>|any number of) cards")
def _discard_some(s: Scope, integer: int | None) -> Effect:
    chosen = choose(
        s, w.IN_HAND & own(s), replace(_CARD, zone=Zone.HAND), 0, integer or w.ANY_NUMBER
    )
    return _discard_it(s, chosen)


@rule("deed", "sacrifice/s <some> [of their choice] [<per>]")
def _sacrifice_some(s: Scope, some: Some, per: Amount | None) -> Effect:
    count, kind = scaled(some[0], per), some[1]
    expect(kind.zone == Zone.BATTLEFIELD and kind.filter.whose in (Whose.ANYONES, Whose.YOURS))
    if s.measures and count == Fixed(1) and not s.doer.each:  # an edict forgets what it was
        return _sacrifice(s, choose(s, kind.filter & own(s), kind.thing(kind.filter), 1, 1))
    if EACH in own_nodes(kind.filter):  # an edict has one description for all
        require(count == Fixed(1), "one of several players")
        return _sacrifice(s, choose(s, kind.filter & own(s), kind.thing(kind.filter), 1, 1))
    effect = w.sacrifices(s.actor(), kind.filter, count)
    effect, gone = s.did(effect, "sacrificed", cards(s, count, kind.thing(w.THEM)))
    s.move(s.mention(gone), None)
    s.unseen += (gone.selector,)
    return effect


@rule("deed", "sacrifice/s (up to <integer>|any number of) <kinds>")
def _sacrifice_any(s: Scope, integer: int | None, kinds: Kind) -> Effect:
    expect(kinds.zone == Zone.BATTLEFIELD and not s.doer.each)
    wanted = kinds.filter & own(s) & (w.OTHER if kinds.other else Filter())
    return _sacrifice(s, choose(s, wanted, kinds.thing(wanted), 0, integer or w.ANY_NUMBER))


@rule("deed", "sacrifice/s <objects>")
def _sacrifice(s: Scope, objects: Thing) -> Effect:
    """Nobody can sacrifice what they do not control (701.21a)."""
    if objects.zone == IN_PLAY and s.dealer is not None and isinstance(s.dealer.selector, Targeted):
        objects = s.dealer  # "any target" could be a player, so "it" is what dealt the damage
    who, what = s.actor(), s.in_play(objects)
    if who == w.YOU:
        return s.buried(w.sacrifice(what), "sacrificed", objects)
    if who != w.controller_of(what):
        what = w.among(substituted(what, EACH, who), yours_or(who))
    return s.buried(w.controllers_sacrifice(what), "sacrificed", objects)


@rule("deed", "get/s <bolts> [<per>]")
def _get_energy(s: Scope, bolts: tuple[int, ...], per: Amount | None) -> Effect:
    return w.add_counters(s.actor(), w.ENERGY, scaled(Fixed(len(bolts)), per))


@rule("deed", "get/s <count> (kind:poison|experience) counter/s [<per>]")
def _get_counters(s: Scope, count: Amount, kind: str, per: Amount | None) -> Effect:
    return w.add_counters(s.actor(), kind, scaled(count, per))


define("deed", "lose/s the game", lambda s: w.lose_game(s.actor()))
define("deed", "skip/s (your|their) next turn", lambda s: w.skip_turn(s.actor()))
define(
    "deed",
    "choose a creature type [other than <subtype>]",
    lambda s, subtype: w.choose_creature_type(but=subtype or ""),
)
define("deed", "get/s <count> {e}", lambda s, count: w.add_counters(s.actor(), w.ENERGY, count))
define(
    "event",
    "you may pay any amount of {e}",
    lambda s: s.did(w.PAY_ANY_ENERGY, "paid", replace(_CARD, many=True))[0],
)
define("deed", "choose a basic land type", lambda s: w.CHOOSE_A_BASIC_LAND_TYPE)
define("deed", "skip/s (your|their) next combat phase", lambda s: SkipTurn(s.actor(), combat=True))
means("card_type", {word: word for word in TYPE_WORDS})
series("card_types", "card_type", "or", single=False)
define(
    "deed", "choose <card_types>", lambda s, card_types: Name(Naming.CARD_TYPE, words=card_types)
)
define("deed", "choose a color", lambda s: Name(Naming.COLOR))


@rule("deed", "choose a [<term>] card name")
def _choose_a_name(s: Scope, term: Word | None) -> Effect:
    s.named = True
    return w.choose_card_name(term.filter if term else None)


@rule("deed", "exchange life totals with <who:one_player>")
def _exchange_life(s: Scope, who: Thing) -> Effect:
    return w.exchange_life(w.both(w.YOU, who.selector))


@rule("event", "two target players exchange life totals")
def _exchange_lives(s: Scope) -> Effect:
    return w.exchange_life(s.target(w.target(w.PLAYER, 2), player(w.PLAYER, each=True)).selector)


means(
    "event",
    {
        "after this [combat] phase , there is a additional combat phase": w.EXTRA_COMBAT,
        "after this main phase , there is a additional combat phase followed by a additional main "
        "phase": w.EXTRA_COMBAT_AND_MAIN_PHASE,
    },
)


# Life totals.

includes("new_total", "<number>", "<amount>", "<equal>")
includes("life_owner", "<player> 's")
means("life_owner", {"your": YOU})
define("life_owner", "their", Scope.recall_player)


@rule("event", "[have] <life_owner> life total become/s <@new_total>")
def _set_life(s: Scope, life_owner: Thing, new_total: Phrase) -> Effect:
    s.doer = life_owner
    effect = SetLife(life_owner.selector, new_total.read(s))
    return for_each_player(effect, life_owner.selector) if life_owner.each else effect


@rule("deed", "double <whose> life total")
def _double_life(s: Scope, whose: Thing) -> Effect:
    """701.10d"""
    life = w.life_of(whose.selector)
    return SetLife(whose.selector, w.plus(life, life))


define("life", "<count> life plus <integer>", lambda s, count, integer: w.plus(count, integer))
define("cards", "<count> cards plus <integer>", lambda s, count, integer: w.plus(count, integer))

_LIFE_IS_FIXED: Final = (
    Restrict(Restriction.CANT_GAIN_LIFE | Restriction.CANT_LOSE_LIFE),
    MultiplyLifeLoss(0),
)
means("static", {"your life total can't change": (Static(w.YOU, _LIFE_IS_FIXED),)})


@rule("event", "your life total can't change")
def _life_is_fixed(s: Scope) -> Effect:
    """119.7-8"""
    expect(s.duration is not None)
    return Apply(w.YOU, _LIFE_IS_FIXED, s.duration or 0)


# What they have drawn and cast.


@rule("deed", "choose <integer> cards in your hand drawn this turn")
def _choose_drawn(s: Scope, integer: int) -> Effect:
    drawn, pile = w.among(DrawnThisTurn(), w.IN_YOUR_HAND), s.new_pile()
    s.mention(Thing(Pile(pile), _CARD.nouns, Zone.HAND, many=True))
    return w.do(Choose(w.YOU, drawn, integer, integer), w.keep(w.THEM, pile))


@rule("fact", "you 've cast another spell named ~ this game")
def _cast_before(s: Scope) -> Condition:
    expect(s.source.is_spell)
    this_turn = w.this_turn(w.casts(w.YOU, w.named(s.source.name) & w.OTHER))
    return w.any_of(w.exists(this_turn), CastInEarlierTurn())


@rule("feature", "a different name than <compared>")
def _another_name(s: Scope, compared: Selector) -> Filter:
    return w.failing(w.same_name_as(compared))
