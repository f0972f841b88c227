"""Offers and demands to several players, who choose in turn and then act together (101.4)."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from mtg_env.language import words as w
from mtg_env.language.grammar.costs import has_x, hidden_part
from mtg_env.language.grammar.linking import actions, afresh, own_nodes, steps, substituted
from mtg_env.language.grammar.parser import Phrase, includes, means, rule
from mtg_env.language.grammar.refusals import RefusalError, expect, require
from mtg_env.language.grammar.scope import EACH, Scope, Thing, player, tally
from mtg_env.language.nodes import effects as e
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.costs import Cost, Verb
from mtg_env.language.nodes.queries import Amount, Filter, Fixed, Pile, Selector
from mtg_env.language.terms import HIDDEN_ZONES, Zone
from mtg_env.oracle.rules.instructions.players import own
from mtg_env.oracle.rules.instructions.tokens import gets_emblem
from mtg_env.oracle.rules.nouns.descriptions import Kind
from mtg_env.oracle.rules.nouns.references import choose, speaks_of_you
from mtg_env.oracle.rules.structure.clauses import done_by
from mtg_env.oracle.rules.structure.offers import is_relative, outcomes
from mtg_env.oracle.rules.structure.possibility import possibility
from mtg_env.oracle.rules.structure.sentences import amend, either_way

_SEVERAL: Final = "one of several players"

includes("invited", "<player>")
means(
    "invited",
    {"any player": player(w.PLAYER, each=True), "any opponent": player(w.OPPONENT, each=True)},
)


@rule("last_clause", "<@invited> may <@clauses>")
def _each_may(s: Scope, invited: Phrase, clauses: Phrase) -> Effect:
    expect(invited.first_word in ("each", "any") and clauses.first_word != "pay")
    expect(not clauses.says("may", "who", "if", "unless") and not clauses.contains("then each"))
    expect(not (invited.contains("each player") and clauses.first_word == "scry"))
    expect(not clauses.contains("have you"))
    group: Thing = invited.read(s)
    takers = Pile(s.new_pile())
    s.told, s.offered = s.mention(player(takers, each=True)), True
    effect = substituted(clauses.read(s), EACH, takers)
    s.offered = False
    for step in actions(effect):
        piles = [node.number for node in own_nodes(step) if isinstance(node, Pile)]
        require(max(piles, default=-1) >= takers.number, _SEVERAL)
    s.answered = takers, w.all_but(group.selector, takers)
    offer = _offer(s, group.selector, takers, effect)
    if invited.first_word == "each":
        return offer
    s.mentions = tuple(each for each in s.mentions if each.selector != takers)
    s.forget(frozenset({"card"}))
    if s.coming and s.coming[0].says("that", "their", "them"):
        require(not s.coming[0].contains("that player"), _SEVERAL)
    then, otherwise = outcomes(s)
    require(then or otherwise, "a payment for nothing")
    return w.do(offer, either_way(w.exists(takers), then, otherwise))


@rule("last_clause", "<@invited> may <@clauses> . if they don't , they <@deed>")
def _each_may_or_else(s: Scope, invited: Phrase, clauses: Phrase, deed: Phrase) -> Effect:
    expect(invited.first_word == "each")
    offer = _each_may(s, invited, clauses)
    assert s.answered is not None
    penalty = done_by(s, s.mention(player(s.answered[1], each=True)), deed)
    require(not s.prelude, _SEVERAL)
    return w.do(offer, penalty)


def _offer(s: Scope, group: Selector, takers: Pile, effect: Effect) -> Effect:
    """Where it begins with a choice, to choose nothing is to decline."""
    first, *rest = steps(effect)
    joins = w.keep(w.YOU, takers.number)
    if isinstance(first, e.Discard | e.Edict) and (first.who, first.count) == (takers, Fixed(1)):
        discards = isinstance(first, e.Discard)
        require(not getattr(first, "random", False), _SEVERAL)
        wanted = first.filter if isinstance(first, e.Edict) else w.IN_HAND
        require(not speaks_of_you(wanted), _SEVERAL)
        pile = s.new_pile()
        spend = w.discard_these if discards else w.controllers_sacrifice
        return w.do(w.as_player(group, _one_or_none(wanted, pile, joins)), spend(Pile(pile)), *rest)
    inner = steps(first.effect) if isinstance(first, e.As) and first.who == takers else (first,)
    if inner[0] is not first and isinstance(inner[0], e.Choose) and inner[0].exactly is None:
        choice, note = inner
        assert isinstance(choice, e.Choose)
        assert isinstance(note, e.Keep)
        require(choice.high == 1 or choice.low == 0, _SEVERAL)
        hidden = [n for n in own_nodes(choice) if isinstance(n, Filter) and n.zone & HIDDEN_ZONES]
        require(all(each == w.IN_YOUR_HAND for each in hidden), "a choice among hidden cards")
        chose = w.if_(w.at_least(1, tally(note.pile)), joins)
        return w.do(w.as_player(group, replace(choice, low=0), note, chose), *rest)
    possible = possibility(
        actions(w.do(*inner))[0] if inner[0] is not first else actions(effect)[0]
    )
    require(not speaks_of_you(possible), _SEVERAL)
    if possible is not None:
        possible = substituted(possible, takers, w.YOU)
    return w.do(w.as_player(group, e.May(w.YOU, w.do(e.OptIn(), joins), None, possible)), effect)


def _one_or_none(
    wanted: Filter, pile: int, then: Effect | None, otherwise: Effect | None = None
) -> Effect:
    choice = w.choose(wanted & w.YOURS, optional=True)
    return w.do(
        choice, w.keep(w.THEM, pile), either_way(w.at_least(1, tally(pile)), then, otherwise)
    )


@rule("who_did", "(who:player|opponent) who (did:does|did|doesn't|didn't|can't)")
def _who_did(s: Scope, who: str, did: str) -> Selector:
    """After an offer, or after each was told to discard or sacrifice something."""
    players = w.PLAYER if who == "player" else w.OPPONENT
    if did == "can't" and s.deeds and s.deeds[-1].verb == "sacrificed":
        able = s.new_pile()

        def noting(edict: e.Edict) -> Effect:
            is_clear = (edict.who, edict.count) == (players, Fixed(1))
            require(is_clear, "a condition on what cannot be checked")
            return w.do(w.keep(w.controller_of(edict.filter), able), edict)

        amend(s, e.Edict, noting)
        return w.all_but(players, Pile(able))
    if did == "can't":
        told = [each for each in s.mentions if each.is_player and each.selector != w.YOU]
        is_clear = bool(told and s.deeds) and told[-1].selector == players and s.deeds[-1].by_each
        require(
            is_clear and s.deeds[-1].verb == "discarded", "a condition on what cannot be checked"
        )
        return w.all_but(players, w.owner_of(Pile(s.deeds[-1].pile)))
    if s.answered is None:
        raise RefusalError("a reference to no player")
    found = s.answered["n't" in did]
    return found if who == "player" else w.among(found, players)


@rule("counted", "<@who_did>")
def _those_who_did(s: Scope, who_did: Phrase) -> Amount:
    expect(who_did.tokens[-1].word in ("does", "doesn't"))
    return w.number_of(who_did.read(s))


@rule("player", "each <who_did>")
def _each_who_did(s: Scope, who_did: Selector) -> Thing:
    return s.mention(player(who_did, each=True))


@rule("clause", "<@group:player> <@deed> unless (they|that player) <tolls>")
def _each_unless(s: Scope, group: Phrase, deed: Phrase, tolls: tuple[Cost, ...]) -> Effect:
    expect(group.first_word == "each")
    players: Thing = group.read(s)
    refusers = s.new_pile()
    asking: Effect = w.keep(w.YOU, refusers)
    payments: list[Effect] = []
    for cost in reversed(tolls):
        require(not has_x(cost) and not is_relative(cost.spends), "an unclear cost")
        if not cost.spends:
            asking = e.MayPay(w.YOU, cost, None, asking)
            continue
        spend, pile = cost.spends[0], s.new_pile()
        is_one = cost == Cost(spends=(spend,)) and spend.count == 1 and not spend.random
        if not (
            is_one and spend.filter is not None and spend.verb in (Verb.SACRIFICE, Verb.DISCARD)
        ):
            raise RefusalError(_SEVERAL)
        discards = spend.verb == Verb.DISCARD
        require(not hidden_part(cost), "a choice among hidden cards")
        wanted = replace(spend.filter, zone=Zone.HAND) if discards else spend.filter
        asking = _one_or_none(wanted, pile, None, asking)
        payments.append((w.discard_these if discards else w.controllers_sacrifice)(Pile(pile)))
    penalty = done_by(s, s.mention(player(Pile(refusers), each=True)), deed)
    penalty, s.prelude = w.do(*s.prelude, penalty), ()
    require(EACH not in own_nodes(penalty), _SEVERAL)
    return w.do(w.as_player(players.selector, asking), *payments, penalty)


@rule("deed", "choose (who:a opponent|one of your opponents|a player) [(random:at random)]")
def _choose_a_player(s: Scope, who: str, random: str | None) -> Effect:
    players, pile = w.PLAYER if who == "a player" else w.OPPONENT, s.new_pile()
    s.mention(player(Pile(pile)))
    return w.do(w.choose_at_random(players) if random else w.choose(players), w.keep(w.THEM, pile))


@rule("last_clause", "<player> faces a villainous choice — <@first:clauses> , or <@second:clauses>")
def _villainous_choice(s: Scope, player: Thing, first: Phrase, second: Phrase) -> Effect:
    """701.55"""
    pile = s.new_pile()
    chooser = s.mention(replace(player, selector=Pile(pile), each=False)) if player.each else player
    require(not s.coming and not first.says("target") and not second.says("target"), _SEVERAL)
    before, options = s.copy(), []
    for option in (first, second):
        options.append(option.read(s))
        s.mentions, s.moves, s.told = before.mentions, before.moves, before.told
    choice = e.OneOf(tuple(options), chooser.selector)
    if not player.each:
        return choice
    return e.ForEach(player.selector, afresh(w.do(w.keep(w.THEM, pile), choice)))


@rule("simple", "a opponent [of your choice] <@deed>")
def _an_opponent_does(s: Scope, deed: Phrase) -> Effect:
    expect(deed.first_word.endswith("s"))
    s.prelude += (_choose_a_player(s, "a opponent", None),)
    return done_by(s, s.mentions[-1], deed)


@rule("simple", "each of <one_player> 's opponents <@deed>")
def _their_opponents_do(s: Scope, one_player: Thing, deed: Phrase) -> Effect:
    effect = done_by(s, player(w.OPPONENT, each=True), deed)
    require(isinstance(actions(effect)[0], e.Draw | e.GainLife | e.LoseLife), _SEVERAL)
    require(w.YOU not in own_nodes(effect) and not deed.says("you", "your"), _SEVERAL)
    return w.as_player(one_player.selector, effect)


@rule("simple", "<player> gets a emblem with <@token_abilities>")
def _gets_an_emblem(s: Scope, player: Thing, token_abilities: Phrase) -> Effect:
    return w.as_player(player.selector, gets_emblem(s, token_abilities.read(s)))


@rule("deed", "exile/s a card from their hand or <kind:a_kind>")
def _exiles_either(s: Scope, kind: Kind) -> Effect:
    expect(kind.zone == Zone.BATTLEFIELD and not kind.other)
    either = w.both(w.IN_HAND & own(s), kind.filter)
    chosen = choose(s, either, kind.thing(either), 1, 1)
    s.move(chosen, None)
    return e.Move(chosen.selector, Zone.EXILE)


@rule("deed", "attach <this> to another one of your opponents chosen at random")
def _moves_on(s: Scope, this: Thing) -> Effect:
    expect("Aura" in s.source.subtypes)
    return w.do(w.choose_at_random(w.all_but(w.OPPONENT, w.ENCHANTED)), w.attach(w.THIS, w.THEM))
