"""Permissions to cast and play cards: now, for a time, or as a static ability (601.3)."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.grammar.costs import has_x
from mtg_env.language.grammar.keywords import Abilities
from mtg_env.language.grammar.linking import own_nodes
from mtg_env.language.grammar.parser import Phrase, includes, means, rule
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import YOU, Scope, Thing, yours_or
from mtg_env.language.nodes.abilities import AlternativeCost, Change, Effect, Static, Trigger
from mtg_env.language.nodes.casting import GIVEN
from mtg_env.language.nodes.changes import Caster, MayPlay, SpecialRule
from mtg_env.language.nodes.costs import FREE, Cost
from mtg_env.language.nodes.effects import Apply, Cast
from mtg_env.language.nodes.queries import (
    Among,
    Amount,
    Condition,
    Filter,
    Pile,
    Selector,
)
from mtg_env.language.terms import Duration, Event, Special, Zone
from mtg_env.language.vocabulary.casting import CAST_FROM_EXILE
from mtg_env.oracle.rules.measures.amounts import last_deed
from mtg_env.oracle.rules.nouns.descriptions import Kind, before_casting
from mtg_env.oracle.rules.nouns.references import speaks_of_you
from mtg_env.oracle.rules.playing.playable import (
    ALL,
    OPEN_PILES,
    Playing,
    all_cards,
    among_the_exiled,
    as_spell,
)
from mtg_env.oracle.rules.playing.terms_of_play import EXILES_AFTER, Terms, settled
from mtg_env.oracle.rules.structure.clauses import instruction


def _for_any_spell(terms: MayPlay, who: Selector) -> tuple[Filter, Change]:
    """It lets nothing be cast from another zone."""
    spells = w.SPELL & (terms.spell or Filter())
    require(
        terms == MayPlay(spell=terms.spell, cost=terms.cost, flash=terms.flash), "an unclear cost"
    )
    if terms.cost is None:
        expect(terms.flash)
        return before_casting(spells) & yours_or(who), w.AS_THOUGH_FLASH
    return spells & yours_or(who), w.gives(AlternativeCost(terms.cost, GIVEN, flash=terms.flash))


# Instructions.


@rule("event", "<one_player> may <@playing> [<@said:terms_of_play>]")
def _may_play(s: Scope, one_player: Thing, playing: Phrase, said: Phrase | None) -> Effect:
    what: Playing = playing.read(s)
    given: tuple[Terms, ...] = said.read(s) if said else ()
    is_theirs = any(each.get("theirs") for each in given)
    only_opponents = any(each.get("opponents") for each in given)
    plain = tuple(
        {k: v for k, v in each.items() if k not in ("theirs", "opponents")} for each in given
    )
    terms, lasts = settled(what, plain)
    expect(not is_theirs or one_player != YOU)
    lasts = s.duration if lasts is None else lasts
    if lasts is None:
        expect(not any(each in given for each in EXILES_AFTER))  # that is a sentence of its own
        require(not only_opponents, "an unclear cost")
        return _now(s, one_player, what, terms)
    require(
        not (said and said.says("if") and terms.spell != what.spell and terms.lands),
        "an unclear condition",
    )
    effect = _lasting(what, terms, lasts)
    is_clear = one_player == YOU or is_theirs or lasts in _EITHERS
    require(is_clear, "an instruction for another player")
    if not only_opponents:
        return _by(one_player, effect)
    usual = _lasting(what, replace(terms, extra=None), lasts)
    is_opponent = w.is_a(one_player.selector, w.OPPONENT)
    return w.if_(is_opponent, _by(one_player, effect), otherwise=_by(one_player, usual))


_EITHERS: Final = (Duration.END_OF_TURN, Duration.INDEFINITE)


def _by(who: Thing, effect: Effect) -> Effect:
    require(who == YOU or not speaks_of_you(effect), "an instruction for another player")
    return effect if who == YOU else w.as_player(who.selector, effect)


def _lasting(what: Playing, terms: MayPlay, lasts: int) -> Effect:
    cards = what.cards
    if cards is None:
        require(what.most == ALL, "a permission for a number of cards")
        spells, change = _for_any_spell(terms, w.YOU)
        return Apply(spells, (change,), lasts)
    if cards.selector == w.EXILED and cards.is_several:  # with those exiled later (611.2c)
        cards = all_cards(w.IN_EXILE & w.is_among(w.EXILED))
    is_a_zone = isinstance(cards.selector, Filter)
    require(
        is_a_zone or not cards.zone & ~OPEN_PILES, "an instruction for an object in another zone"
    )
    is_open = cards.zone & ~OPEN_PILES == 0 or getattr(cards.selector, "whose", 0) == w.YOURS.whose
    require(is_open, "a choice among hidden cards")
    times = what.most if cards.is_several else ALL
    return Apply(cards.selector, (replace(terms, once=times > 0),) * max(1, times), lasts)


def _now(s: Scope, who: Thing, what: Playing, terms: MayPlay) -> Effect:
    """A card that is not cast stays where it is, and can be spoken of again."""
    cards = what.cards
    expect(cards is not None and terms.spells and terms.condition is None)
    assert cards is not None
    zones = OPEN_PILES | Zone.LIBRARY | Zone.HAND
    require(not cards.zone & ~zones, "an instruction for an object in another zone")
    if isinstance(cards.selector, Filter) and cards.zone & ~OPEN_PILES:
        require(cards.selector == w.IN_YOUR_HAND, "a choice among hidden cards")
    is_free = terms.cost == FREE
    rest = replace(terms, cost=None, spell=None) if is_free else terms
    offered, kept = cards.selector, []
    if isinstance(offered, Among):  # that describes the card, and not the face that is cast
        pile = s.new_pile()
        offered, kept = w.pile(pile), [w.keep(offered, pile)]
    effect = Cast(
        offered,
        is_free,
        any_number=what.most != 1 or (cards.selector == w.EXILED and not cards.is_several),  # 607.3
        spell=terms.spell if is_free else None,
        terms=None if rest == MayPlay() else rest,
        most=0 if what.most == 1 else what.most,
    )
    like = Thing(w.THEM, frozenset({"spell"}), Zone.STACK, what.most != 1)
    done, spell = s.did(_by(who, effect), "cast", like)
    s.mention(spell)
    if not isinstance(cards.selector, Filter):
        s.mention(next((each for each in s.mentions if _is_now(s, each, cards)), cards))
    return w.do(*kept, done)


def _is_now(s: Scope, earlier: Thing, cards: Thing) -> bool:
    thing: Thing | None = earlier
    while thing is not None and thing.selector in s.moves:
        thing = s.moves[thing.selector]
    return thing is not None and thing.selector == cards.selector


@rule("last_clause", "<still_exiled> , <@clauses>")
def _while_exiled(s: Scope, still_exiled: bool, clauses: Phrase) -> Effect:
    s.duration = Duration.INDEFINITE
    effect: Effect = clauses.read(s)
    s.duration = None
    require(any(isinstance(node, MayPlay) for node in own_nodes(effect)), "an unclear duration")
    is_timeless = not clauses.says("if") or clauses.contains("if you cast")
    require(is_timeless, "an unclear condition")
    return effect


@rule("event", "<still_exiled> , you may <playing> if <condition> [<said:terms_of_play>]")
def _while_exiled_if(
    s: Scope,
    still_exiled: bool,
    playing: Playing,
    condition: Condition,
    said: tuple[Terms, ...] | None,
) -> Effect:
    expect(all(not isinstance(node, Pile) for node in own_nodes(condition)))
    terms, lasts = settled(playing, (*(said or ()), {"condition": condition}))
    expect(lasts is None)
    return _lasting(playing, terms, Duration.INDEFINITE)


@rule(
    "event",
    "during any turn you attacked with (<this>|<kind:a_kind>) , you may <playing> "
    "[<said:terms_of_play>]",
)
def _after_an_attack(
    s: Scope,
    this: Thing | None,
    kind: Kind | None,
    playing: Playing,
    said: tuple[Terms, ...] | None,
) -> Effect:
    attacker = w.among(w.THIS, w.YOURS) if kind is None else kind.filter & w.YOURS
    attacked = {"condition": w.exists(w.this_turn(w.attacks(attacker)))}
    terms, lasts = settled(playing, (*(said or ()), attacked))
    expect(lasts is None and playing.cards is not None and playing.cards.selector != w.THIS)
    return _lasting(playing, terms, Duration.INDEFINITE)


@rule("event", "during any turn you put a <counter> on <@this> , you may <playing>")
def _after_a_counter(s: Scope, counter: str, this: Phrase, playing: Playing) -> Effect:
    put = w.exists(w.this_turn(Trigger(Event.GETS_COUNTERS, w.THIS, w.YOU, counter)))
    return _lasting(playing, settled(playing, ({"condition": put},))[0], Duration.INDEFINITE)


@rule("event", "you may <playing> for as long as <@provisos> <said:terms_of_play>")
def _while(s: Scope, playing: Playing, provisos: Phrase, said: tuple[Terms, ...]) -> Effect:
    terms, lasts = settled(playing, said)
    effect = _lasting(playing, terms, Duration.WHILE)
    expect(lasts is None and isinstance(effect, Apply))
    assert isinstance(effect, Apply)
    return replace(effect, condition=w.all_of(*provisos.read(s.copy())))


@rule(
    "conditional",
    "if <kind:a_kind> is exiled this way , you may cast it for as long as <@provisos> "
    "<said:terms_of_play>",
)
def _while_if_exiled(s: Scope, kind: Kind, provisos: Phrase, said: tuple[Terms, ...]) -> Effect:
    cards = among_the_exiled(s)
    require(last_deed(s, "exiled").single, "one of several objects")
    permission = _while(s, Playing(cards), provisos, said)
    return w.if_(w.is_a(cards.selector, kind.filter), permission)


@rule("clause", "<@simple> and may (how:play|cast) that card <said:terms_of_play>")
def _exiles_and_may_play(s: Scope, simple: Phrase, how: str, said: tuple[Terms, ...]) -> Effect:
    """Each of several players may play the card that they exiled, which is their own."""
    expect(simple.contains("exiles a card from their hand"))
    effect = instruction(s, simple)
    return w.do(effect, _owners_may_play(s, "played" if how == "play" else how, said))


@rule("event", "each of those cards may be (how:played|cast) by its owner <said:terms_of_play>")
def _owners_may_play(s: Scope, how: str, said: tuple[Terms, ...]) -> Effect:
    playing = Playing(among_the_exiled(s), lands=how == "played")
    terms, lasts = settled(playing, said)
    require(lasts == Duration.INDEFINITE, "an unclear duration")
    return _lasting(playing, replace(terms, caster=Caster.OWNER), Duration.INDEFINITE)


@rule("counted", "of <reference> that (are|is) still exiled")
def _still_exiled(s: Scope, reference: Thing) -> Amount:
    return w.number_of(w.IN_EXILE & w.is_among(s.in_play(reference, Zone.EXILE)))


@rule("event", "during your next turn , you may <playing> [<said:terms_of_play>]")
def _next_turn(s: Scope, playing: Playing, said: tuple[Terms, ...] | None) -> Effect:
    terms, lasts = settled(playing, (*(said or ()), {"condition": w.DURING_YOUR_TURN}))
    expect(lasts is None and playing.cards is not None)
    return _lasting(playing, replace(terms, later=True), Duration.END_OF_YOUR_NEXT_TURN)


# Static abilities.


@rule(
    "standing",
    "(who:you|any player) may <playing> [<said:terms_of_play>]",
    "(once:once) (each turn|(yours:during each of your turns)) , (who:you) may <playing> "
    "[<said:terms_of_play>]",
)
def _standing(
    s: Scope,
    once: str | None,
    yours: str | None,
    who: str,
    playing: Playing,
    said: tuple[Terms, ...] | None,
) -> tuple[Static, ...]:
    terms, lasts = settled(playing, said)
    cards = playing.cards
    expect(lasts is None and not s.resolving)
    is_one = cards is not None and not cards.is_several
    require(is_one or playing.most == (1 if once else ALL), "a permission for a number of cards")
    during = w.DURING_YOUR_TURN if yours else terms.condition
    terms = replace(terms, condition=None, once=bool(once))
    if cards is None:
        spells, change = _for_any_spell(terms, w.YOU if who == "you" else w.PLAYER)
        return (w.static(spells, change, as_long_as=during),)
    expect(cards.selector != w.THIS)
    require(cards.zone and not cards.zone & Zone.BATTLEFIELD, "a card in no zone")
    terms = replace(terms, caster=Caster.YOU if who == "you" else Caster.ANYONE)
    require(who == "you" or not cards.zone & ~OPEN_PILES, "a choice among hidden cards")
    return (w.static(cards.selector, terms, as_long_as=during),)


@rule(
    "standing",
    "once each turn , you may pay <price> rather than pay the mana cost for <kind:a_kind> you cast "
    "from your hand",
)
def _once_in_place_of_a_cost(s: Scope, price: Cost, kind: Kind) -> tuple[Static, ...]:
    require(not has_x(price), "an unclear cost")
    return (w.static(w.IN_YOUR_HAND, MayPlay(spell=as_spell(s, kind), cost=price, once=True)),)


@rule("standing", "you may pay <price> rather than pay the mana cost for <spells>")
def _in_place_of_any_cost(s: Scope, price: Cost, spells: Filter) -> tuple[Static, ...]:
    require(not has_x(price) and spells.whose == w.YOURS.whose, "an unclear cost")
    return (w.static(spells, w.gives(AlternativeCost(price, GIVEN))),)


@rule(
    "way_to_cast",
    "[as long as <condition> ,] you may cast <this> from your graveyard [(exile:or from exile)] "
    "[(as long as|if) <also:condition>] [<said:terms_of_play>]",
)
def _from_its_graveyard(
    s: Scope,
    condition: Condition | None,
    this: Thing,
    exile: str | None,
    also: Condition | None,
    said: tuple[Terms, ...] | None,
) -> Abilities:
    terms, lasts = settled(Playing(this), said)
    expect(lasts is None and not (condition and also) and terms.condition is None)
    require(not exile or (terms == MayPlay() and not (condition or also)), "an unclear cost")
    require(w.X not in own_nodes(condition or also), "an X that nothing defines")
    static = Static(w.THIS, (replace(terms, condition=condition or also),), zone=Zone.GRAVEYARD)
    return (static, CAST_FROM_EXILE) if exile else (static,)


means("way_to_cast", {"you may cast this card from exile": (CAST_FROM_EXILE,)})
includes("ability", "<way_to_cast>")

# The top card of a library.

_LOOKS: Final = SpecialRule(Special.SEES_TOP)
_SHOWS: Final = SpecialRule(Special.TOP_REVEALED)
means(
    "standing",
    {
        "you may look at the top card of your library any time": (w.static(w.YOU, _LOOKS),),
        "play with the top card of your library revealed": (w.static(w.YOU, _SHOWS),),
        "players play with the top card of their libraries revealed": (w.static(w.PLAYER, _SHOWS),),
    },
)


@rule("event", "you may look at the top card of your library any time")
def _looks_for_a_time(s: Scope) -> Effect:
    expect(s.duration is not None)
    return Apply(w.YOU, (_LOOKS,), s.duration or Duration.END_OF_TURN)
