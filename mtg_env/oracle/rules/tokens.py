"""Creating tokens and emblems."""

from __future__ import annotations

from dataclasses import replace

from mtg_env.language import words as w
from mtg_env.language.grammar.parser import Phrase, define, includes, means, rule, series
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import Scope, Source, Thing
from mtg_env.language.nodes.abilities import Card, Effect, Static
from mtg_env.language.nodes.changes import AddTypes, SetPower, SetStats
from mtg_env.language.nodes.costs import NO_MANA
from mtg_env.language.nodes.queries import Amount, Fixed
from mtg_env.language.subtypes import CREATURE_TYPES
from mtg_env.language.terms import Type, Zone, words_in
from mtg_env.oracle.rules.amounts import scaled
from mtg_env.oracle.rules.changes import Stats
from mtg_env.oracle.rules.descriptions import Kind, everything

Token = tuple[Card, Amount | None]  # with its size, if it is an X/X


for _card in (w.BLOOD, w.CLUE, w.FOOD, w.GOLD, w.TREASURE):
    means("token", {f"{_card.name.lower()}/s": (_card, None)})
define("token_ability", "<@keyword>", lambda s, keyword: keyword)
define("token_ability", '" <@ability> "', lambda s, ability: ability)
series("token_abilities", "token_ability", "and")


def _with_abilities(s: Scope, card: Card, phrases: tuple[Phrase, ...] | None) -> Card:
    holder = Source(s.source.name, card.types, card.subtypes, granted=True)
    abilities = [each for phrase in phrases or () for each in phrase.read(s.within(holder))]
    return replace(card, abilities=(*card.abilities, *abilities))


@rule(
    "token",
    "[(legendary:legendary)] [<size>] <hue> <types> token/s [named <name>] "
    "[with <token_abilities>] [named <name>]",
)
def _token(
    s: Scope,
    legendary: str | None,
    size: Stats | None,
    hue: int,
    types: AddTypes,
    name: str | None,
    token_abilities: tuple[Phrase, ...] | None,
) -> Token:
    is_creature = bool(types.types & Type.CREATURE)
    expect(types.types and (is_creature or size is None) and (types.subtypes or name))
    known = CREATURE_TYPES if is_creature else {"Treasure", "Clue", "Food"}
    require(set(types.subtypes) <= known, "a token of a type that is not played")
    require(name is None, "a token with a name of its own")
    kinds = types.types | (Type.LEGENDARY if legendary else 0)
    card = Card(f"{' '.join(types.subtypes)} Token", NO_MANA, kinds, types.subtypes, colors=hue)
    card = _with_abilities(s, card, token_abilities)
    defines = any(
        isinstance(each, Static)
        and each.affected == w.THIS
        and isinstance(each.changes[0], SetStats | SetPower)
        for each in card.abilities
    )
    expect(size is not None or defines == is_creature)
    require(size is None or not defines, "a power or toughness that is not defined")
    if size is None:
        return card, None
    power, toughness = size
    if isinstance(power, Fixed) and isinstance(toughness, Fixed):
        return replace(card, power=power.value, toughness=toughness.value), None
    require(power == toughness, "a token whose power alone varies")
    return card, power


def _created(s: Scope, effect: Effect, card: Card | None, count: Amount) -> Effect:
    types = words_in(card.types, Type) if card else ["creature"]
    nouns = frozenset(
        {"token", *types, *(each.lower() for each in (card.subtypes if card else ()))}
    )
    like = Thing(w.THEM, nouns, many=count != Fixed(1), each=s.doer.each)
    effect, tokens = s.did(effect, "created", like)
    s.mention(tokens)
    return effect


@rule(
    "deed",
    "create/s <count> [(tapped:tapped)] <token> [<per>] [<token_abilities:later_abilities>]",
    "create/s a number of [(tapped:tapped)] <token> <count:equal> "
    "[<token_abilities:later_abilities>]",
)
def _create(
    s: Scope,
    count: Amount,
    token: Token,
    per: Amount | None,
    token_abilities: tuple[Phrase, ...] | None,
    tapped: str | None = None,
) -> Effect:
    card, count = _with_abilities(s, token[0], token_abilities), scaled(count, per)
    effect = w.create(card, count, s.actor(), size=token[1], tapped=bool(tapped))
    return _created(s, effect, card, count)


includes("later_abilities", ". (it has|they have|those tokens have) <token_abilities>")


define("deed", "investigate", lambda s: _create(s, Fixed(1), (w.CLUE, None), None, None))


@rule("event", "for each <kind> , create a token that 's a copy of that <noun>")
def _copy_each(s: Scope, kind: Kind, noun: str) -> Effect:
    expect(kind.zone == Zone.BATTLEFIELD and not kind.plural)
    return _created(s, w.create_copy(everything(s, kind)), None, w.X)


@rule("event", "<per> , [you] create <count> <token>")
def _create_for_each(s: Scope, per: Amount, count: Amount, token: Token) -> Effect:
    return _create(s, count, token, per, None)


@rule(
    "deed",
    "create a token that 's a copy of <object> "
    "[, except it 's a (also:artifact) in addition to its other types]",
)
def _create_copy(s: Scope, object: Thing, also: str | None) -> Effect:
    expect(not object.is_several)
    require(object.nouns & {"creature", "artifact", "permanent"}, "a copy of what may be a spell")
    require(object.zone != Zone.STACK, "a copy of what may be a spell")
    return _created(
        s, w.create_copy(s.last_known(object), w.ARTIFACT if also else w.PERMANENT), None, Fixed(1)
    )


@rule("deed", "populate")
def _populate(s: Scope) -> Effect:
    """701.36a"""
    effect = w.do(w.choose(w.CREATURE & w.TOKEN & w.YOURS), w.create_copy(w.THEM))
    return _created(s, effect, None, Fixed(1))


@rule("deed", "get a emblem with <token_abilities>")
def _emblem(s: Scope, token_abilities: tuple[Phrase, ...]) -> Effect:
    expect(all(phrase.category != "keyword" for phrase in token_abilities))
    return w.get_emblem(_with_abilities(s, w.emblem(s.source.name), token_abilities))
