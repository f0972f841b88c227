"""Instructions that are followed several times: "for each ...," and "repeat this process"."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from typing import Final

from mtg_env.language import words as w
from mtg_env.language.grammar.linking import actions, afresh, own_nodes, steps, substituted, swapped
from mtg_env.language.grammar.parser import Phrase, define, means, rule, series
from mtg_env.language.grammar.refusals import RefusalError, expect, require
from mtg_env.language.grammar.scope import Deed, Scope, Thing, player, tally
from mtg_env.language.nodes import effects as e
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.base import Node, parts
from mtg_env.language.nodes.queries import (
    Among,
    Amount,
    Count,
    Filter,
    Fixed,
    Pile,
    Selector,
    SharesCreatureType,
    ThisTurn,
)
from mtg_env.language.terms import HIDDEN_ZONES, Event, Zone
from mtg_env.oracle.rules.measures.amounts import aside, last_deed
from mtg_env.oracle.rules.measures.this_way import done_to
from mtg_env.oracle.rules.nouns.descriptions import TYPES, Kind
from mtg_env.oracle.rules.nouns.references import speaks_of_you
from mtg_env.oracle.rules.structure.clauses import done_by, multiplied
from mtg_env.oracle.rules.structure.sentences import rest_of_paragraph

_REMOVALS: Final = ("destroyed", "exiled", "sacrificed")
_REPEATED: Final = "an instruction that is repeated"
# What can be done to several objects as one event.
_AT_ONCE: Final = (
    e.CreateCopies,
    e.Destroy,
    e.Move,
    e.Sacrifice,
    e.AddCounters,
    e.Apply,
    e.Tap,
    e.Untap,
    e.Counter,
)
# What comes to the same whether it is done in turn or all at once (608.2f).
_IN_TURN: Final = (
    *(e.Sequence, e.If, e.May, e.MayPay, e.OneOf, e.As, e.Keep, e.Choose, e.Name, e.Scry),
    *(e.Draw, e.GainLife, e.LoseLife, e.AddCounters, e.Apply, e.FlipCoins, e.Attach),
)


# "For each". What it goes over is a selector and one of its members, or else only a number.

Range = tuple[Amount, Thing | None]


@rule("range", "<@counted>")
def _counted(s: Scope, counted: Phrase) -> Range:
    count: Amount = aside(s, counted)
    over = count.of if isinstance(count, Count) else None
    if isinstance(over, Filter) and not over.zone & HIDDEN_ZONES:
        nouns = frozenset(token.word for token in counted.tokens)
        return count, player(over) if over.zone == Zone.SEAT else Thing(
            over, nouns, over.zone or Zone.BATTLEFIELD
        )
    words = [token.word for token in counted.tokens]
    if isinstance(over, Among) and isinstance(over.of, ThisTurn) and over.of.event == Event.DIES:
        return count, Thing(over, frozenset(words), Zone.GRAVEYARD)
    if len(words) > 3 and words[-2:] == ["this", "way"] and words[-3] in _REMOVALS:
        if over is None and words[0] in (*TYPES, "permanent") and "card" not in words:
            with suppress(RefusalError):
                over = done_to(s, Kind(Filter(), frozenset(), Zone.BATTLEFIELD), words[-3])
        if words[-4:-2] == ["card", "exiled"] and not last_deed(s, "exiled").by_each:
            over = Pile(last_deed(s, "exiled").pile) if over is None else over
            return count, Thing(over, frozenset(words), Zone.EXILE)
        if isinstance(over, Among) and "card" not in words:
            return count, Thing(over, frozenset(words), Zone.GRAVEYARD)
    return count, None


@rule("range", "of <reference>")
def _those(s: Scope, reference: Thing) -> Range:
    expect(reference.is_several)
    now = s.now(reference)
    if reference.zone == Zone.BATTLEFIELD != now.zone:  # all of them, as they last were (608.2h)
        now = replace(reference, selector=s.last_known(reference), zone=Zone.GRAVEYARD)
    return w.number_of(now.selector), replace(now, many=False, each=False)


define("range", "<who_did>", lambda s, who_did: (w.number_of(who_did), player(who_did)))


@rule("last_clause", "for each <@over:range> , <@clauses>")
def _for_each(s: Scope, over: Phrase, clauses: Phrase) -> Effect:
    expect(not (clauses.says("target") and clauses.contains("that player")))
    expect(not (clauses.says("target") and clauses.contains("that opponent")))
    expect(not over.contains("opponent who can't") or clauses.says("that", "they", "their"))
    require(not clauses.says("target", "targets"), _REPEATED)
    count, member = over.read(s)
    pile, start = s.new_pile(), len(s.mentions)
    one = Thing(Pile(pile), frozenset(token.word for token in over.tokens))
    if member is None:
        require(not any(map(clauses.contains, ("that type", "that color", "that kind"))), _REPEATED)
        is_of_players = over.says("player", "opponent")
        require(
            not (is_of_players and clauses.says("player", "opponent", "they", "their")), _REPEATED
        )
    one = s.mention(one if member is None else replace(member, selector=Pile(pile)))
    has_gone = member is not None and (
        isinstance(member.selector, Among) or member.selector in s.moves
    )
    if has_gone and one.zone == Zone.GRAVEYARD:
        s.move(one, None)
    coming, s.coming = s.coming, ()
    require(
        not coming or coming[0].category in ("statement", "conditional", "paragraph"), _REPEATED
    )
    body: Effect = clauses.read(s)
    s.coming = coming
    if Pile(pile) not in own_nodes(body):
        effect, together = _so_many_times(body, count)
    elif member is None:
        raise RefusalError("one of several objects")
    else:
        effect, together = _over(s, member.selector, pile, body)
    made = [
        each
        for each in s.mentions[start + 1 :]
        if isinstance(each.selector, Pile) and each.selector.number > pile
    ]
    s.mentions, s.that_much = s.mentions[:start], None
    if together:
        s.mentions += tuple(replace(each, many=True) for each in made)
        s.deeds = tuple(
            replace(each, single=False) if each.pile > pile else each for each in s.deeds
        )
    else:
        s.deeds = ()
        s.forget(frozenset({"card", "creature", "token", "permanent"}))
    return effect


def _so_many_times(body: Effect, count: Amount) -> tuple[Effect, bool]:
    """With whether it is one event, whose results later sentences can name."""
    if (whole := multiplied(body, count)) is not None:
        return whole, True
    if isinstance(body, e.Sequence) and len(actions(body)) == 2 and not _reads_results(body):
        first, second = (multiplied(each, count) for each in actions(body))
        is_steady = isinstance(count, Count) and not isinstance(count.of, Filter)
        if first is not None and second is not None and is_steady:
            return w.do(first, second), False
    is_a_choice = any(
        isinstance(node, e.May | e.MayPay) or (isinstance(node, e.Choose) and node.low == 0)
        for node in own_nodes(body)
    )
    changes_life = any(isinstance(node, e.GainLife | e.LoseLife) for node in own_nodes(body))
    require(is_a_choice or (_is_in_turn(body) and not changes_life), _REPEATED)
    return e.Process(body, count), False


def _reads_results(body: Effect) -> bool:
    return any(isinstance(node, Pile) for node in own_nodes(tuple(actions(body))))


def _is_in_turn(body: Effect) -> bool:
    return all(isinstance(node, _IN_TURN) for node in own_nodes(body) if isinstance(node, Effect))


def _over(s: Scope, things: Selector, pile: int, body: Effect) -> tuple[Effect, bool]:
    """Choices are made for each in turn, and what follows from them is done at once."""
    one, begin = Pile(pile), e.Keep(w.THEM, pile, anew=True)
    done, listed = actions(body), steps(body)
    is_single = len(done) == 1 and isinstance(done[0], _AT_ONCE) and own_nodes(body).count(one) == 1
    if is_single and one in (parts(done[0]).get("what"), parts(done[0]).get("of")):
        return substituted(body, one, things), True
    if len(done) == 1 and isinstance(done[0], e.CreateTokens | e.CreateCopies):
        is_once, against = own_nodes(body).count(one) == 1, done[0].against
        if is_once and parts(done[0]).get("attached_to") == one:
            return substituted(body, one, things), True
        if is_once and one in own_nodes(against):
            each = substituted(replace(done[0], one_each=True), one, things)
            return substituted(body, done[0], each), True
    if len(done) == 1 and parts(done[0]).get("who") == w.controller_of(one):
        own = substituted(done[0], w.controller_of(one), w.YOU)
        is_plain = one not in own_nodes(own) and not speaks_of_you(done[0])
        whole = multiplied(own, w.number_of(w.among(things, w.YOURS))) if is_plain else None
        if whole is not None and isinstance(own, e.CreateTokens | e.Draw | e.GainLife | e.LoseLife):
            return w.as_player(w.controller_of(things), whole), False
    if isinstance(listed[0], e.Choose) and one not in own_nodes(listed[2:]):
        require(len(done) == 1 or (len(done) == 2 and isinstance(done[1], _AT_ONCE)), _REPEATED)
        return w.do(e.ForEach(things, w.do(begin, *listed[:2])), *listed[2:]), True
    if isinstance(body, e.MayPay) and body.then is None and body.otherwise is not None:
        penalty, unpaid = body.otherwise, s.new_pile()
        asking = e.ForEach(things, w.do(begin, replace(body, otherwise=w.keep(one, unpaid))))
        if one not in own_nodes(penalty):
            return w.do(asking, _so_many_times(penalty, w.number_of(Pile(unpaid)))[0]), False
        again = s.new_pile()
        penalty = substituted(penalty, one, Pile(again))
        return w.do(asking, _over(s, Pile(unpaid), again, penalty)[0]), False
    if _is_one_each(s) and _is_a_search(body):
        return e.ForEach(things, w.do(begin, _anew(body))), False
    require(_is_in_turn(body), _REPEATED)
    return e.ForEach(things, w.do(begin, afresh(body))), False


def _is_one_each(s: Scope) -> bool:
    """Whether all that came before was done to at most one object of each player's."""
    first = steps(s.process[0])[0] if len(s.process) == 1 else None
    if not isinstance(first, e.ForEach) or first.over not in (w.PLAYER, w.OPPONENT):
        return False
    return [node.high for node in own_nodes(s.process) if isinstance(node, e.Choose)] == [1]


def _is_a_search(body: Effect) -> bool:
    kinds = {type(node) for node in own_nodes(body) if isinstance(node, Effect)}
    return kinds - {e.May, e.As, e.Sequence, e.Keep} == {e.Search, e.PutOntoBattlefield}


@rule("event", "the controller of each of <reference> <@deed>")
def _each_controller(s: Scope, reference: Thing, deed: Phrase) -> Effect:
    expect(reference.is_several and not s.coming)
    pile = s.new_pile()
    one = s.mention(replace(reference, selector=Pile(pile), many=False, each=False))
    body = done_by(s, player(w.controller_of(one.selector)), deed)
    return _over(s, s.last_known(reference), pile, body)[0]


@rule("last_clause", "for each <@over:range> , its controller <@first:deed> and <@second:deed>")
def _each_digs(s: Scope, over: Phrase, first: Phrase, second: Phrase) -> Effect:
    """The cards are exiled one at a time, and later sentences speak of them all."""
    expect(first.first_word == "reveals" and second.first_word == "exiles")
    _, member = over.read(s)
    expect(member is not None)
    pile, found, before = s.new_pile(), s.new_pile(), s.mentions
    finder = s.mention(player(w.controller_of(Pile(pile))))
    body = w.do(done_by(s, finder, first), done_by(s, finder, second))
    notes = w.keep(Pile(last_deed(s, "exiled").pile), found)
    require(not s.prelude, _REPEATED)
    cards = Thing(Pile(found), frozenset({"card"}), Zone.EXILE, many=True)
    s.mentions = (*before, player(w.controller_of(member.selector), each=True), cards)
    s.deeds, s.seen = (Deed("exiled", found, cards.nouns, by_each=True),), None
    return e.ForEach(member.selector, w.do(e.Keep(w.THEM, pile, anew=True), _anew(body), notes))


@rule("event", "those players put the exiled cards onto the battlefield")
def _each_puts_their_own(s: Scope) -> Effect:
    exiled, told = last_deed(s, "exiled"), [each for each in s.mentions if each.is_player]
    require(exiled.by_each and told and told[-1].each, "a reference to no player")
    s.told = told[-1]
    s.move(Thing(Pile(exiled.pile)), None)
    return e.PutOntoBattlefield(Pile(exiled.pile), owners=True)


@rule(
    "last_clause",
    "for each <@over:range> , its controller may search their library for <kind:a_kind> and put it "
    "onto the battlefield",
)
def _each_finds(s: Scope, over: Phrase, kind: Kind) -> Effect:
    """The cards are found one at a time, and enter together."""
    _, member = over.read(s)
    expect(member is not None and kind.zone == 0 and bool(s.coming))
    pile, found, searchers = s.new_pile(), s.new_pile(), s.new_pile()
    wanted = kind.filter & w.failing(w.is_among(Pile(found)))
    search = e.Search(wanted, Zone.LIBRARY, w.keep(w.THEM, found), shuffle=False)
    offer = w.as_player(w.controller_of(Pile(pile)), w.may(w.do(search, w.keep(w.YOU, searchers))))
    s.deeds = (Deed("searched", searchers, frozenset({"player"}), by_each=True),)
    s.forget(frozenset({"card", "permanent"}))
    return w.do(
        e.ForEach(member.selector, w.do(e.Keep(w.THEM, pile, anew=True), offer)),
        e.PutOntoBattlefield(Pile(found), owners=True),
    )


@rule("player", "each player who searched their library this way")
def _searchers(s: Scope) -> Thing:
    searched = last_deed(s, "searched")
    require(searched.nouns == {"player"}, "a reference to no player")
    return s.mention(player(Pile(searched.pile), each=True))


def _anew(effect: Effect) -> Effect:
    return swapped(effect, lambda n: replace(n, anew=True) if isinstance(n, e.Keep) else None)


@rule(
    "event",
    "each player sacrifices all other <kinds> they control that don't share a creature type "
    "with the chosen <noun> they control",
)
def _all_unlike(s: Scope, kinds: Kind, noun: str) -> Effect:
    chosen, doomed = s.recall(noun, many=True).selector, s.new_pile()
    expect(kinds.zone == Zone.BATTLEFIELD and not speaks_of_you(kinds.filter))
    alike = Filter(tests=(SharesCreatureType(w.among(chosen, w.YOURS)),))
    unlike = w.all_but(kinds.filter & w.YOURS & w.failing(alike), chosen)
    return w.do(
        w.as_player(w.PLAYER, w.keep(unlike, doomed)), w.controllers_sacrifice(Pile(doomed))
    )


# "Repeat this process".

means(
    "deed",
    {"repeat this process": e.Again(), "repeat this process once": e.Again(once=True)},
)


@rule("deed", "repeat this process any number of times")
def _again_and_again(s: Scope) -> Effect:
    expect(s.offered)
    return e.Again()


@rule("last_clause", "repeat the following process <number:count> times . <@first:statement>")
def _following(s: Scope, number: Amount, first: Phrase) -> Effect:
    return e.Process(rest_of_paragraph(s, first), number)


@rule("event", "repeat this process <number> more times")
def _more_times(s: Scope, number: Amount) -> Effect:
    require(s.process and not s.conditional and not s.coming, "an unclear process")
    return e.Process(_with_new_piles(s, w.do(*s.process)), number)


series("more_kinds", "a_kind", "and")


@rule("event", "repeat this process for <more_kinds>")
def _for_other_kinds(s: Scope, more_kinds: tuple[Kind, ...]) -> Effect:
    """Where the process begins with a sacrifice, of those kinds in its place."""
    process = w.do(*s.process) if s.process else w.draw()
    first = actions(process)[0]
    if not isinstance(first, e.Edict) or first.count != Fixed(1):
        raise RefusalError("an unclear process")
    expect(all(kind.zone == Zone.BATTLEFIELD and not kind.other for kind in more_kinds))
    return w.do(
        *(
            _with_new_piles(s, substituted(process, first, replace(first, filter=kind.filter)))
            for kind in more_kinds
        )
    )


@rule(
    "last_clause",
    "search your library for <kind:a_kind> , reveal it , and put it into your hand . then repeat "
    "this process for <kinds> with mana values <integer> and <last:integer> . then shuffle",
)
def _for_other_values(s: Scope, kind: Kind, kinds: Kind, integer: int, last: int) -> Effect:
    expect(kind.zone == kinds.zone == 0 and replace(kind.filter, tests=()) == kinds.filter)
    values = [node for node in own_nodes(kind.filter) if isinstance(node, Fixed)]
    expect(len(set(values)) == 1 and not s.coming)
    first = values[0]
    wanted = [
        substituted(kind.filter, first, Fixed(value)) for value in (first.value, integer, last)
    ]
    searches = [
        e.Search(each, Zone.LIBRARY, e.Move(w.THEM, Zone.HAND), reveal=True, shuffle=False)
        for each in wanted
    ]
    return w.do(*searches, w.shuffle())


def _with_new_piles(s: Scope, effect: Effect) -> Effect:
    new = {node.pile: s.new_pile() for node in own_nodes(effect) if isinstance(node, e.Keep)}
    names: dict[Node, Node] = {Pile(old): Pile(now) for old, now in new.items()}
    names |= {tally(old): tally(now) for old, now in new.items()}

    def renumbered(node: Node) -> Node | None:
        if isinstance(node, e.Keep):
            return replace(node, what=swapped(node.what, renumbered), pile=new[node.pile])
        return names.get(node)

    return swapped(effect, renumbered)
