"""Clauses, which are a subject and what it does, and the chains that they make in a sentence.

A `deed` is what a player does, an `act` or a `change` what an object does, and an `event` is
a whole clause.
"""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import Any, Final

from mtg_env.language import words as w
from mtg_env.language.grammar.linking import actions, own_nodes, steps, substituted, swapped
from mtg_env.language.grammar.parser import Phrase, includes, means, rule
from mtg_env.language.grammar.refusals import RefusalError, expect, require
from mtg_env.language.grammar.scope import EACH, YOU, Scope, Thing, tally
from mtg_env.language.grammar.scope import player as a_player
from mtg_env.language.nodes import effects as e
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.base import Node
from mtg_env.language.nodes.queries import Amount, Fixed, Pile, Selector, TopCards
from mtg_env.language.terms import Zone
from mtg_env.oracle.rules.measures.amounts import scaled
from mtg_env.oracle.rules.nouns.references import as_you, speaks_of_you

_ONE_BY_ONE: Final = (e.GainLife, e.LoseLife, e.Draw, e.SetLife)
_COUNTED: Final = (
    *(e.GainLife, e.LoseLife, e.Draw, e.Discard, e.Edict, e.AddCounters, e.CreateTokens),
    e.CreateCopies,
)


def instruction(s: Scope, clause: Phrase) -> Effect:
    """A clause, after the choices that its nouns call for."""
    s.prelude, s.apart, s.clause_start = (), None, len(s.mentions)
    effect: Effect = clause.read(s)
    effect, s.prelude = w.do(*s.prelude, effect) if s.prelude else effect, ()
    return effect


def _is_inflected(phrase: Phrase) -> bool:
    return phrase.first_word.endswith("s") and not phrase.first_word.endswith("ss")


def done_by(s: Scope, doer: Thing, deed: Phrase) -> Effect:
    if doer.each and deed.first_word in ("search", "searches"):
        return _all_search(s, doer, deed)
    s.doer, s.subject, s.heeded = doer, doer, False
    effect: Effect = deed.read(s)
    require(s.heeded or doer == YOU, "an instruction for another player")
    if doer != YOU and deed.first_word in ("put", "puts"):
        effect = swapped(effect, partial(_put_by, doer))
    if not doer.each:
        return effect
    s.prelude = tuple(
        substituted(step, EACH, doer.selector) if isinstance(step, e.Keep) else step
        for step in s.prelude
    )
    return for_each_player(effect, doer.selector)


def _put_by(doer: Thing, node: Node) -> Node | None:
    """Some effects ask which player puts counters on."""
    if isinstance(node, e.AddCounters):
        require(not doer.each and not speaks_of_you(node), "an instruction for another player")
        return w.as_player(doer.selector, node)
    return node if isinstance(node, e.As) else None


def _all_search(s: Scope, players: Thing, deed: Phrase) -> Effect:
    """They choose in turn, and then the cards are moved together (701.23i)."""
    one = s.mention(a_player(Pile(s.new_pile())))
    read = done_by(s, one, deed)
    s.move(one, None)
    s.doer = players
    search = read.effect if isinstance(read, e.As) else None
    if not isinstance(search, e.Search) or search.of or search.zones != Zone.LIBRARY:
        raise RefusalError("one of several players")
    note, *rest = steps(search.then)
    moves = [step for step in rest if not isinstance(step, e.Keep)]
    require(
        all(isinstance(m, e.Move | e.PutOntoBattlefield) for m in moves), "one of several players"
    )
    require(len(moves) == 1 and search.shuffle, "one of several players")
    rest = [replace(m, owners=True) if isinstance(m, e.PutOntoBattlefield) else m for m in rest]
    looking = w.as_player(players.selector, replace(search, then=note, shuffle=False))
    return w.do(looking, *rest, w.shuffle(players.selector))


def for_each_player(effect: Effect, players: Selector) -> Effect:
    """Where an amount differs from one player to the next, they follow it in turn."""
    amounts = [node for node in own_nodes(effect) if isinstance(node, Amount)]
    if EACH not in own_nodes(tuple(amounts)):
        return substituted(effect, EACH, players)
    first, *rest = actions(effect)
    is_mill = isinstance(first, e.Move) and isinstance(first.what, TopCards)
    is_mill = is_mill and getattr(first, "zone", 0) == Zone.GRAVEYARD
    require((is_mill or isinstance(first, _ONE_BY_ONE)) and not rest, "one of several players")
    first = first if is_mill else replace(first, who=EACH)  # type: ignore[call-arg]
    require(not speaks_of_you(first), "one of several players")
    return w.as_player(players, as_you(first))


@rule("simple", "<@deed>")
def _deed(s: Scope, deed: Phrase) -> Effect:
    if not _is_inflected(deed):
        return done_by(s, s.told, deed)
    expect(s.searching or (s.doer != YOU and s.subject == s.doer))
    return done_by(s, s.doer, deed)


@rule("simple", "<player> [also] <@deed>", "(have:have) <player> <@deed>")
def _player_does(s: Scope, have: str | None, player: Thing, deed: Phrase) -> Effect:
    expect(not have or s.offered)
    require(not s.searching, "an instruction for another player")
    s.told = s.told if _is_inflected(deed) else player
    return done_by(s, player, deed)


@rule("simple", "you and <player> each <@deed>")
def _both_do(s: Scope, player: Thing, deed: Phrase) -> Effect:
    both = replace(player, selector=w.both(w.YOU, player.selector), each=True)
    s.told = s.mention(both)
    return done_by(s, both, deed)


includes("doing", "<act>", "<change>")


@rule("simple", "[(have:have)] <@objects> <@doing>")
def _object_does(s: Scope, have: str | None, objects: Phrase, doing: Phrase) -> Effect:
    expect(not have or s.offered)
    s.doer = s.told if have else YOU
    deals_again = objects.says("it") and len(objects.tokens) == 1 and doing.says("deals")
    is_powerless = deals_again and s.dealer is not None and "creature" not in s.dealer.nouns
    require(not (is_powerless and doing.contains("its power")), "a word that could mean two things")
    is_just_named = bool(s.mentions) and s.mentions[-1].selector == w.THIS and w.THIS in s.moves
    if deals_again and (s.dealer or is_just_named):
        s.subject = s.dealer or s.mentions[-1]
    else:
        s.subject = objects.read(s)
    s.acted = doing.category == "act"
    effect: Effect = doing.read(s)
    return effect


@rule("simple", "<@doing>")
def _goes_on(s: Scope, doing: Phrase) -> Effect:
    """Changes that follow one another are one clause, since they can share a duration."""
    expect(s.subject is not None and not s.subject.is_player)
    expect(s.acted or doing.category == "act")
    s.acted = doing.category == "act"
    effect: Effect = doing.read(s)
    return effect


@rule("simple", "<@event>")
def _event(s: Scope, event: Phrase) -> Effect:
    s.doer, s.subject = YOU, None
    effect: Effect = event.read(s)
    return effect


@rule("clause", "<@first:simple> . for each opponent who can't , [you] <@deed>")
def _for_each_who_cant(s: Scope, first: Phrase, deed: Phrase) -> Effect:
    demand: Effect = first.read(s)
    (asked,) = actions(demand)[:1]
    is_plain = isinstance(asked, e.Discard | e.Edict) and (asked.who, asked.count) == (
        w.OPPONENT,
        Fixed(1),
    )
    require(is_plain and len(actions(demand)) == 1, "a condition on what cannot be checked")
    failed = w.plus(w.number_of(w.OPPONENT), w.minus(tally(s.deeds[-1].pile)))
    reward = multiplied(done_by(s, YOU, deed), failed)
    if reward is None:
        raise RefusalError("an instruction that is repeated")
    return w.do(demand, reward)


def multiplied(effect: Effect, times: Amount) -> Effect | None:
    """One instruction for what is done several times at once, if it has a number to multiply."""
    done = actions(effect)
    if len(done) != 1 or not isinstance(done[0], _COUNTED):
        return None
    name = "amount" if isinstance(done[0], e.GainLife | e.LoseLife) else "count"
    each = getattr(done[0], name) or Fixed(1)
    if not isinstance(each, Fixed):
        return None
    more: dict[str, Any] = {name: scaled(each, times)}
    return w.do(*(replace(step, **more) if step is done[0] else step for step in steps(effect)))


# Chains.

includes("clause", "<simple>")


@rule("whole_clause", "<@clause> [, where x is <@amount>]")
def with_x(s: Scope, clause: Phrase, amount: Phrase | None) -> Effect:
    mentions, piles = len(s.mentions), s.piles
    effect = instruction(s, clause)
    if amount is not None:
        after = s.mentions
        s.mentions = after[:mentions] + tuple(
            thing
            for thing in after[mentions:]
            if thing.is_several or not isinstance(thing.selector, Pile)
        )
        kept = len(s.mentions)
        define_x(s, amount)
        require(not _uses_piles(s.defined_x, piles), "an X that depends on what happens later")
        s.mentions = after + s.mentions[kept:]
    return effect


def _uses_piles(amount: Amount | None, first: int) -> bool:
    return any(isinstance(node, Pile) and node.number >= first for node in own_nodes(amount))


def define_x(s: Scope, amount: Phrase) -> None:
    x: Amount = amount.read(s)
    require(s.defined_x in (None, x), "X defined twice")
    require(EACH not in own_nodes(x), "one of several players")
    s.defined_x = x


means("joint", {"(,|and|, and|, then|then|, and then|and then)": True})
includes("clauses", "<whole_clause>", "<last_clause>")


@rule("clauses", "<@first:whole_clause> <@joint> <@rest:clauses>")
def _chain(s: Scope, first: Phrase, joint: Phrase, rest: Phrase) -> Effect:
    """An "if" or "unless" in a chain could be for one clause or for all, unless after "then"."""
    expect(not first.says("."))
    unclear = first.says("if", "unless") != rest.says("if", "unless")
    unclear = unclear and (first.says("if", "unless") or not joint.says("then") or s.offered)
    require(not unclear or s.searching or _is_apart(rest), "an unclear condition")
    one: Effect = first.read(s)
    s.offered = s.offered and not any(isinstance(step, e.Search) for step in steps(one))
    return w.do(one, rest.read(s))


def _is_apart(rest: Phrase) -> bool:
    """Whether its conditions are in another sentence, or follow "then"."""
    words = [token.word for token in rest.tokens]
    first = min((words.index(word) for word in ("if", "unless") if word in words), default=0)
    return "." in words[:first] or words[first + 1 : first + 2] == ["able"]


@rule("last_clause", "<duration> , <@clauses>")
def _for_a_time(s: Scope, duration: int, clauses: Phrase) -> Effect:
    s.duration = duration
    effect: Effect = clauses.read(s)
    s.duration = None
    lasting = (e.Apply, e.OneOf, e.Name)
    require(all(isinstance(step, lasting) for step in actions(effect)), "an unclear duration")
    return effect
