"""Creating tokens and emblems."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any, Final

from mtg_env.language import words as w
from mtg_env.language.grammar.linking import own_nodes
from mtg_env.language.grammar.parser import Phrase, define, includes, means, rule, series
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import Scope, Source, Thing
from mtg_env.language.nodes.abilities import Card, Effect, Static, Triggered
from mtg_env.language.nodes.base import walk
from mtg_env.language.nodes.card_choices import JoinBlock
from mtg_env.language.nodes.changes import AddTypes, SetPower, SetStats
from mtg_env.language.nodes.copies import Exceptions
from mtg_env.language.nodes.costs import NO_MANA
from mtg_env.language.nodes.effects import CreateCopies, CreateEmblem, CreateTokens
from mtg_env.language.nodes.queries import Amount, Condition, Fixed, Selector
from mtg_env.language.subtypes import BASIC_LAND_MANA, CREATURE_TYPES
from mtg_env.language.terms import IN_PLAY, Type, Zone, words_in
from mtg_env.oracle.rules.continuous.changes import Stats
from mtg_env.oracle.rules.measures.amounts import aside, scaled
from mtg_env.oracle.rules.measures.this_way import done_to
from mtg_env.oracle.rules.nouns.descriptions import Kind, everything

# With its power, if that varies. So does its toughness, unless the card has one.
Token = tuple[Card, Amount | None]

_ONE: Final = Fixed(1)
_SUBTYPES: Final = {
    Type.CREATURE: CREATURE_TYPES,
    Type.ARTIFACT: frozenset({"Treasure", "Clue", "Food", "Equipment", "Vehicle", "Book"}),
    Type.ENCHANTMENT: frozenset({"Aura", "Shrine"}),
    Type.LAND: frozenset(BASIC_LAND_MANA),
}

# What a token is.

for _card in (w.BLOOD, w.CLUE, w.FOOD, w.GOLD, w.TREASURE):
    means("token", {f"{_card.name.lower()}/s": (_card, None)})
for _card in (w.JUNK, w.LANDER, w.MUTAGEN, w.SHARD):
    means("token", {f"{_card.name.lower()}/s": (_card, None)})
means("token", {"walker token/s": (w.WALKER, None)})

define("token_ability", "<@keyword>", lambda s, keyword: keyword)
define("token_ability", '" <@ability> "', lambda s, ability: ability)
series("token_abilities", "token_ability", "and")
includes("token_word", "<type_word>")
means("token_word", {"land": AddTypes(Type.LAND), "snow": AddTypes(Type.SNOW)})
series("token_words", "token_word")


def _with_abilities(s: Scope, card: Card, phrases: tuple[Phrase, ...] | None) -> Card:
    holder = Source(s.source.name, card.types, card.subtypes, granted=True)
    abilities = [each for phrase in phrases or () for each in phrase.read(s.within(holder))]
    return replace(card, abilities=(*card.abilities, *abilities))


def _named(card: Card, name: str | None) -> Card:
    return replace(card, name=name, is_token=True) if name else card


@rule("token_kind", "[(legendary:legendary)] [<size>] [<hue>] <token_words> token/s")
def _token_kind(
    s: Scope,
    legendary: str | None,
    size: Stats | None,
    hue: int | None,
    token_words: tuple[AddTypes, ...],
) -> tuple[Card, Stats | None, bool]:
    """With whether it says what colour it is."""
    types = Type.LEGENDARY if legendary else 0
    for word in token_words:
        types |= word.types
    subtypes = tuple(name for word in token_words for name in word.subtypes)
    expect(types & ~(Type.LEGENDARY | Type.SNOW))
    expect(size is None or types & Type.CREATURE or "Vehicle" in subtypes)
    known = {name for bit, names in _SUBTYPES.items() if bit & types for name in names}
    require(set(subtypes) <= known, "a token of a type that is not played")
    card = Card(f"{' '.join(subtypes)} Token", NO_MANA, types, subtypes, colors=hue or 0)
    return card, size, hue is not None


@rule(
    "described_token",
    "<token_kind> [named <name>] [with <token_abilities>] [that ('s|are) <hue>]",
    "<token_kind> with <token_abilities> named <name>",
    "<token_kind> named <name> (lands:that is every basic land type)",
)
def _described(
    s: Scope,
    token_kind: tuple[Card, Stats | None, bool],
    name: str | None,
    token_abilities: tuple[Phrase, ...] | None,
    hue: int | None,
    lands: str | None,
) -> tuple[Card, Stats | None]:
    card, size, has_hue = token_kind
    expect(has_hue == (hue is None) and (not lands or card.types & Type.LAND))
    subtypes = card.subtypes + (tuple(BASIC_LAND_MANA) if lands else ())
    card = replace(_named(card, name), colors=card.colors | (hue or 0), subtypes=subtypes)
    return _with_abilities(s, card, token_abilities), size


def _sized(card: Card, size: Stats | None) -> Token:
    defines = any(
        isinstance(each, Static)
        and each.affected == w.THIS
        and isinstance(each.changes[0], SetStats | SetPower)
        for each in card.abilities
    )
    expect(card.subtypes or card.is_token)
    expect(size is not None or defines == bool(card.types & Type.CREATURE))
    require(size is None or not defines, "a power or toughness that is not defined")
    if size is None:
        return card, None
    power, toughness = size
    if isinstance(toughness, Fixed) and isinstance(power, Fixed):
        return replace(card, power=power.value, toughness=toughness.value), None
    if isinstance(toughness, Fixed) and toughness.value > 0:
        return replace(card, toughness=toughness.value), power
    require(power == toughness, "a token whose toughness alone varies")
    return card, power


define("token", "<described_token>", lambda s, described_token: _sized(*described_token))
includes("later_abilities", ". (it has|they have|(those|the) tokens have) <token_abilities>")


@rule("token", "of those tokens")
def _those_tokens(s: Scope) -> Token:
    """In place of what would otherwise be created."""
    made = [node for node in own_nodes(s.usual) if isinstance(node, CreateTokens)]
    require(len(made) == 1, "a reference to nothing")
    (usual,) = made
    is_plain = usual == w.create(usual.token, usual.count, usual.who, size=usual.size)
    require(is_plain, "an unclear replacement")
    return usual.token, usual.size


# How it enters.


@dataclass(frozen=True)
class Entrance:
    tapped: bool = False
    against: Selector | None = None
    attached_to: Selector | None = None


means("attacking", {"attacking": w.PERMANENT_OR_PLAYER})


@rule("attacking", "attacking <@who:one_player> [(walkers:or a planeswalker they control)]")
def _attacking_a_player(s: Scope, who: Phrase, walkers: str | None) -> Selector:
    player: Selector = aside(s, who).selector
    expect(player != w.YOU)
    return w.both(player, w.PLANESWALKER & w.controlled_by(player)) if walkers else player


means("entering_as", {"tapped": Entrance(True)})
define("entering_as", "tapped and <attacking>", lambda s, attacking: Entrance(True, attacking))
includes("entering_after", "(that 's|that are) <entering_as>")
includes("entering_after", ". (the token enters|the tokens enter|it enters) <entering_as>")
define(
    "entering_after",
    "(that 's|that are) <attacking>",
    lambda s, attacking: Entrance(False, attacking),
)


@rule("entering_after", "attached to <object>")
def _attached_to(s: Scope, object: Thing) -> Entrance:
    return Entrance(attached_to=s.in_play(object, IN_PLAY))


def _entrance(before: Entrance | None, after: Entrance | None) -> Entrance:
    expect(before is None or after is None)
    return before or after or Entrance()


# Creating it.


def _created(s: Scope, effect: Effect, card: Card | None, count: Amount) -> Effect:
    types = words_in(card.types, Type) if card else ["creature"]
    nouns = frozenset(
        {"token", *types, *(each.lower() for each in (card.subtypes if card else ()))}
    )
    like = Thing(w.THEM, nouns, many=count != _ONE, each=s.doer.each)
    effect, tokens = s.did(effect, "created", like)
    if card is None or "Aura" not in card.subtypes:  # a later "it" is what that enchants
        s.mention(tokens)
    return effect


def _creation(s: Scope, token: Token, count: Amount, how: Entrance) -> CreateTokens:
    card, size = token
    return CreateTokens(
        s.actor(),
        card,
        count,
        size,
        how.tapped,
        how.against,
        how.attached_to,
        only_power=size is not None and card.toughness > 0,
    )


@rule(
    "deed",
    "create/s <count> [<before:entering_as>] <token> [<after:entering_after>] [<per>] "
    "[<token_abilities:later_abilities>]",
    "create/s a number of [<before:entering_as>] <token> <count:equal> "
    "[<token_abilities:later_abilities>]",
)
def _create(
    s: Scope,
    count: Amount,
    token: Token,
    per: Amount | None = None,
    token_abilities: tuple[Phrase, ...] | None = None,
    before: Entrance | None = None,
    after: Entrance | None = None,
) -> Effect:
    card, count = _with_abilities(s, token[0], token_abilities), scaled(count, per)
    return _created(s, _creation(s, (card, token[1]), count, _entrance(before, after)), card, count)


@rule("deed", "create/s <count> <described_token> <token_abilities:later_abilities>")
def _create_then_size(
    s: Scope,
    count: Amount,
    described_token: tuple[Card, Stats | None],
    token_abilities: tuple[Phrase, ...],
) -> Effect:
    """Its power and toughness are in the abilities that follow."""
    card, size = described_token
    expect(size is None and card.types & Type.CREATURE)
    return _create(s, count, _sized(_with_abilities(s, card, token_abilities), None))


@rule(
    "deed",
    "create/s <name> , a <described_token> [<after:entering_after>]",
    "create/s <name> , a <described_token> . <again:name> enters <after:entering_as>",
)
def _create_a_legend(
    s: Scope,
    name: str,
    described_token: tuple[Card, Stats | None],
    after: Entrance | None,
    again: str | None,
) -> Effect:
    """111.9"""
    card, size = described_token
    expect(card.types & Type.LEGENDARY and not card.is_token and again in (None, name))
    return _create(s, _ONE, _sized(_named(card, name), size), after=after)


define("deed", "also create <count> <token>", _create)


@rule("deed", "create a <token> . the token enters with <number> +1/+1 counters on it")
def _create_with_counters(s: Scope, token: Token, number: Amount) -> Effect:
    effect = replace(_creation(s, token, _ONE, Entrance()), counters=number)
    return _created(s, effect, token[0], _ONE)


@rule("deed", "create <count> <token> . if <condition> , (it enters|they enter) <entering_as>")
def _entering_so_if(
    s: Scope, count: Amount, token: Token, condition: Condition, entering_as: Entrance
) -> Effect:
    so, plain = (_creation(s, token, count, how) for how in (entering_as, Entrance()))
    s.forget(frozenset({"token", "creature"}))
    return w.if_(condition, so, otherwise=plain)


@rule("token", "<described_token> with base power and toughness each equal to <amount>")
def _as_big_as(s: Scope, described_token: tuple[Card, Stats | None], amount: Amount) -> Token:
    card, size = described_token
    expect(size is None and card.types & Type.CREATURE)
    return _sized(card, (amount, amount))


@rule("deed", "create a <token> that 's blocking <object>")
def _create_blocking(s: Scope, token: Token, object: Thing) -> Effect:
    expect(not object.is_several)
    require(
        not any(isinstance(each, Triggered) for each in token[0].abilities), "an unclear ability"
    )
    attacker = s.in_play(object)
    return w.do(_create(s, _ONE, token), JoinBlock(w.pile(s.deeds[-1].pile), attacker))


@rule("tokens", "<count> <token>")
def _so_many(s: Scope, count: Amount, token: Token) -> CreateTokens:
    return _creation(s, token, count, Entrance())


series("tokens_and", "tokens", "and", single=False)
series("tokens_or", "tokens", "or", single=False)


@rule("deed", "create/s <tokens_and>")
def _create_together(s: Scope, tokens_and: tuple[CreateTokens, ...]) -> Effect:
    first, *others = tokens_and
    return _created(s, replace(first, others=tuple(others)), first.token, w.X)


@rule("deed", "create [your choice of] <tokens_or>")
def _create_either(s: Scope, tokens_or: tuple[CreateTokens, ...]) -> Effect:
    require(s.doer.selector == w.YOU, "an instruction for another player")
    s.forget(frozenset({"token"}))
    return w.one_of(*tokens_or)


@rule("deed", "investigate/s [(twice:twice)|<integer> times]")
def _investigate(s: Scope, twice: str | None, integer: int | None) -> Effect:
    """701.16a"""
    times = 2 if twice else integer or 1
    if times == 1:
        return _create(s, _ONE, (w.CLUE, None))
    s.forget(frozenset({"token", "clue"}))
    return w.do(*[w.create(w.CLUE, 1, s.actor())] * times)


@rule("event", "<per> , [you] create <count> [<before:entering_as>] <token>")
def _create_for_each(
    s: Scope, per: Amount, count: Amount, before: Entrance | None, token: Token
) -> Effect:
    return _create(s, count, token, per, before=before)


@rule(
    "event",
    "for each opponent , create <count> <token> that 's tapped and attacking that player "
    "[(walkers:or a planeswalker they control)]",
)
def _attacking_each_opponent(s: Scope, count: Amount, token: Token, walkers: str | None) -> Effect:
    against = w.both(w.OPPONENT, w.PLANESWALKER & w.OPPONENTS) if walkers else w.OPPONENT
    effect = replace(_creation(s, token, count, Entrance(True, against)), one_each=True)
    return _created(s, effect, token[0], w.X)


# Copies.


@dataclass(frozen=True)
class _Copies:
    count: Amount
    before: Entrance | None


@rule(
    "token_copies",
    "<count> [<before:entering_as>] (token that 's a copy|tokens that are copies) of",
)
def _token_copies(s: Scope, count: Amount, before: Entrance | None) -> _Copies:
    return _Copies(count, before)


def _copy(
    s: Scope, copies: _Copies, of: Thing, exceptions: Exceptions | None, after: Entrance | None
) -> Effect:
    require(of.zone != Zone.STACK, "a copy of what may be a spell")
    how, who, count = _entrance(copies.before, after), s.actor(), copies.count
    expect(how.attached_to is None)
    effect = CreateCopies(
        s.last_known(of),
        count=None if count == _ONE else count,
        who=None if who == w.YOU else who,
        tapped=how.tapped,
        against=how.against,
        **as_fields(exceptions),
    )
    return _created(s, effect, None, w.X if of.is_several else count)


def as_fields(exceptions: Exceptions | None) -> dict[str, Any]:
    """Card types that are only added have a field of their own."""
    for types in (Type.ARTIFACT, Type.ENCHANTMENT):
        if exceptions == Exceptions((AddTypes(types),)):
            return {"types": types}
    return {"exceptions": exceptions}


@rule("deed", "create/s <token_copies> <@patient> [<@exceptions>] [<@after:entering_after>]")
def _create_copies(
    s: Scope,
    token_copies: _Copies,
    patient: Phrase,
    exceptions: Phrase | None,
    after: Phrase | None,
) -> Effect:
    original: Thing = patient.read(s)
    expect(not original.many)
    if patient.contains("that card") and original.zone == Zone.BATTLEFIELD:
        original = s.now(original)  # not the permanent that it was
    how = exceptions.read(s) if exceptions else None, after.read(s) if after else None
    return _copy(s, token_copies, original, *how)


@rule(
    "event",
    "for each (<kind>|of <object>) , [you] create <token_copies> (it|that <noun>) [<exceptions>]",
)
def _copy_each(
    s: Scope,
    kind: Kind | None,
    object: Thing | None,
    token_copies: _Copies,
    noun: str | None,
    exceptions: Exceptions | None,
) -> Effect:
    """They are all created at once."""
    if kind is not None:
        expect(not kind.plural)
        require(kind.zone & (Zone.BATTLEFIELD | Zone.GRAVEYARD | Zone.EXILE), "a card in no zone")
        object = replace(kind.thing(everything(s, kind)), many=True)
    assert object is not None
    expect(object.is_several)
    return _copy(s, token_copies, object, exceptions, None)


@rule(
    "deed", "create <token_copies> each <kind:past_kind> <verb:done_verb> this way [<exceptions>]"
)
def _copy_each_result(
    s: Scope, token_copies: _Copies, kind: Kind, verb: str, exceptions: Exceptions | None
) -> Effect:
    expect(not kind.plural and kind.zone == Zone.BATTLEFIELD)
    gone = Thing(done_to(s, kind, verb), kind.nouns, many=True)
    return _copy(s, token_copies, gone, exceptions, None)


@rule("deed", "populate [<after:entering_after>]")
def _populate(s: Scope, after: Entrance | None) -> Effect:
    """701.36a"""
    how = after or Entrance()
    expect(how.attached_to is None)
    copy = CreateCopies(w.THEM, tapped=how.tapped, against=how.against)
    return _created(s, w.do(w.choose(w.CREATURE & w.TOKEN & w.YOURS), copy), None, _ONE)


@rule("deed", "get a emblem with <token_abilities>")
def gets_emblem(s: Scope, token_abilities: tuple[Phrase, ...]) -> Effect:
    expect(all(phrase.category != "keyword" for phrase in token_abilities))
    if any(phrase.contains("exiled with ~") for phrase in token_abilities):
        giver = Source(s.source.name, 0)
        abilities = [each for phrase in token_abilities for each in phrase.read(s.within(giver))]
        require(w.THIS not in walk(tuple(abilities)), "a granted ability that names its giver")
        return CreateEmblem(w.emblem(s.source.name, *abilities), linked=True)
    return w.get_emblem(_with_abilities(s, w.emblem(s.source.name), token_abilities))
