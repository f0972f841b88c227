"""What a player may do or pay: "may" and "unless"."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import Final

from mtg_env.language import words as w
from mtg_env.language.grammar.costs import generic_only, has_x, hidden_part
from mtg_env.language.grammar.linking import actions, own_nodes, steps
from mtg_env.language.grammar.parser import Phrase, includes, means, rule, series
from mtg_env.language.grammar.refusals import RefusalError, expect, require
from mtg_env.language.grammar.scope import YOU, Scope, Thing, player, tally, yours_or
from mtg_env.language.nodes import effects as e
from mtg_env.language.nodes.abilities import Effect, Script
from mtg_env.language.nodes.base import walk
from mtg_env.language.nodes.costs import FREE, Cost
from mtg_env.language.nodes.queries import (
    Amount,
    Both,
    Condition,
    Filter,
    Fixed,
    Named,
    Pile,
    Reference,
    Selector,
    Targeted,
    TopCards,
)
from mtg_env.language.terms import Zone
from mtg_env.oracle.rules.measures.amounts import last_deed, scaled
from mtg_env.oracle.rules.structure.clauses import done_by, instruction
from mtg_env.oracle.rules.structure.possibility import possibility
from mtg_env.oracle.rules.structure.sentences import (
    begin_sentence,
    branch,
    branch_apart,
    check_nothing_hangs,
    either_way,
    is_next,
    perhaps_moved,
    rewind,
    take_branch,
    without_results,
)

_OFTEN_IMPOSSIBLE: Final = (e.Edict, e.Discard, e.Choose)
_SPEND_A_PILE: Final = (e.DiscardThese, e.Sacrifice, e.Move, e.Tap, e.Reveal)
_ANOTHER_OFFER: Final = re.compile(r"\b(and|then) you may (?!choose (a )?new )")

includes("chooser", "<one_player>")
means("chooser", {"any player": player(w.PLAYER), "any opponent": player(w.OPPONENT)})


def outcomes(s: Scope) -> tuple[Effect | None, Effect | None]:
    then = take_branch(s, "if_done")
    is_inside = s.conditional and is_next(s, "if_not_done")
    require(not is_inside, "an unclear condition")
    otherwise = take_branch(
        s, "if_not_done", *(["otherwise"] if then and not s.conditional else [])
    )
    if then or otherwise:
        check_nothing_hangs(s)
    return then, otherwise


@rule("last_clause", "<chooser> may <@cost:payment>", "<chooser> may <@cost:described_discard>")
def _may_pay(s: Scope, chooser: Thing, cost: Phrase) -> Effect:
    price: Cost = cost.read(s)
    expect(all(spend.filter != w.IN_HAND for spend in price.spends))
    require(not (has_x(price) and s.has_x), "X defined twice")
    s.has_x = s.has_x or has_x(price)
    if price.spends:
        s.spent = None
        s.forget(frozenset({"card"}))
    then, otherwise = outcomes(s)
    require(then or otherwise, "a payment for nothing")
    return paid_or_not(s, e.MayPay(chooser.selector, price, then, otherwise))


@rule("last_clause", "you may <first:sacrifice_or_such> or <second:sacrifice_or_such>")
def _may_pay_either(s: Scope, first: Cost, second: Cost) -> Effect:
    """The second is offered if the first is declined."""
    for cost in (first, second):
        require(not has_x(cost) and not is_relative(cost.spends), "an unclear cost")
        require(not hidden_part(cost), "a cost that depends on hidden cards")
    s.spent = None
    s.forget(frozenset({"card", "creature", "permanent"}))
    then, otherwise = outcomes(s)
    require(then or otherwise, "a payment for nothing")
    return e.MayPay(w.YOU, first, then, e.MayPay(w.YOU, second, then, otherwise))


@rule("last_clause", "you may <cost:payment> if <@condition>")
def _may_pay_if(s: Scope, cost: Cost, condition: Phrase) -> Effect:
    """What the payment brings can be asked about later, as it is nothing if none was made."""
    expect(is_next(s, "if_done"))
    require(not has_x(cost) and not cost.spends, "an unclear cost")
    holds = condition.read(s)
    if condition.first_word == "this" and condition.contains("is attached to a creature"):
        s.mention(Thing(w.ENCHANTED, frozenset({"creature"})))
    before = s.copy()
    then = branch(s, begin_sentence(s).read(s))
    after = s.copy()
    rewind(s, before)
    s.deeds, s.moves = after.deeds, perhaps_moved(before, after)
    require(not is_next(s, "if_not_done", "otherwise"), "an unclear condition")
    check_nothing_hangs(s)
    return e.If(holds, e.MayPay(w.YOU, cost, then))


@rule("fact", "you didn't create a token this way")
def _created_none(s: Scope) -> Condition:
    return w.not_(w.exists(Pile(last_deed(s, "created").pile)))


@rule("simple", "pay <cost:price> or <@deed>")
def _pay_or(s: Scope, cost: Cost, deed: Phrase) -> Effect:
    expect(not s.offered and s.told == YOU and deed.first_word != "pay")
    require(not has_x(cost) and not cost.spends, "an unclear cost")
    return e.MayPay(w.YOU, cost, None, done_by(s, YOU, deed))


@rule("simple", "<@first:deed> , or <@second:deed>")
def _tap_or_untap(s: Scope, first: Phrase, second: Phrase) -> Effect:
    expect((first.first_word, second.first_word) == ("tap", "untap") and not s.coming)
    return w.one_of(done_by(s, YOU, first), done_by(s, YOU, second))


def paid_or_not(s: Scope, offer: e.MayPay) -> Effect:
    """To be asked to pay with a certain kind of card would depend on a hidden hand."""
    wanted = hidden_part(offer.cost)
    if wanted is None:
        return offer
    is_plain = offer.cost == w.discarding(1, wanted) and not isinstance(offer.who, Filter)
    require(is_plain, "a cost that depends on hidden cards")
    pile = s.new_pile()
    choice = w.choose(wanted & yours_or(offer.who), optional=True, who=offer.who)
    outcome = either_way(w.at_least(1, tally(pile)), offer.then, offer.otherwise)
    return w.do(choice, w.discard_these(w.THEM), w.keep(w.THEM, pile), outcome)


@rule("last_clause", "<chooser> may <@clauses>")
def _may(s: Scope, chooser: Thing, clauses: Phrase) -> Effect:
    require(not isinstance(chooser.selector, Filter), "one of several players")
    expect(clauses.first_word not in ("you", "target", "each", "that", "if"))
    expect(not _ANOTHER_OFFER.search(" ".join(token.word for token in clauses.tokens)))
    s.told, s.offered = chooser, True
    before = s.copy()
    effect = branch(s, clauses)
    s.offered = False
    if not is_next(s, "if_done", "if_not_done"):
        return _offered_in_time(chooser.selector, effect, clauses)
    require(not isinstance(effect, e.Delay), "a condition on what cannot be checked")
    start, was_conditional = len(before.mentions), s.conditional
    then = None
    if is_next(s, "if_done"):
        then = branch(s, begin_sentence(s).read(s), start, checks=True)
    require(not (was_conditional and is_next(s, "if_not_done")), "an unclear condition")
    after = s.copy()
    rewind(s, before)
    otherwise = take_branch(s, "if_not_done", *([] if was_conditional else ["otherwise"]))
    s.moves = perhaps_moved(before, after)
    s.picked = ()
    check_nothing_hangs(s)
    return offered(chooser.selector, effect, then, otherwise)


@rule("last_clause", "you may <@clauses> <joint> <@rest:last_clause>")
def _may_twice(s: Scope, clauses: Phrase, joint: bool, rest: Phrase) -> Effect:
    """The second is offered even if the first is declined."""
    expect([token.word for token in rest.tokens[:2]] == ["you", "may"] and not rest.says("new"))
    require(not any(each.says("if", "unless") for each in (clauses, rest)), "an unclear condition")
    coming, s.coming = s.coming, ()
    first = _may(s, YOU, clauses)
    s.coming = coming
    return w.do(first, rest.read(s))


def _offered_in_time(who: Selector, effect: Effect, clauses: Phrase) -> Effect:
    """The choice is made after an "unless" is settled (118.12a), and after any delay."""
    if clauses.contains("draw up to") and not clauses.says(",", ".", "and", "then", "if"):
        return effect  # to draw none is to decline
    if isinstance(effect, e.Delay):
        (mode,) = effect.ability.script.modes
        is_plain = who == w.YOU and not isinstance(actions(mode.effect)[0], _OFTEN_IMPOSSIBLE)
        require(is_plain, "a choice of what may be impossible")
        script = Script((replace(mode, effect=w.may(mode.effect)),))
        return replace(effect, ability=replace(effect.ability, script=script))
    if not clauses.says("if", "unless") or clauses.says("able", "search", '"'):
        return offered(who, effect, None, None)
    if isinstance(effect, e.If) and effect.otherwise is None:
        return offered(who, effect, None, None)
    if isinstance(effect, e.If):  # "otherwise" is also for when it is declined
        return replace(effect, then=offered(who, effect.then, None, effect.otherwise))
    if isinstance(effect, e.MayPay) and effect.otherwise is not None:
        return replace(effect, otherwise=offered(who, effect.otherwise, None, None))
    raise RefusalError("an unclear condition")


def offered(who: Selector, effect: Effect, then: Effect | None, otherwise: Effect | None) -> Effect:
    first, *rest = actions(effect)
    whole = w.do(effect, *filter(None, [then]))
    if isinstance(first, e.Search) and not (rest or then or otherwise):
        return w.do(*(replace(first, optional=True) if s is first else s for s in steps(effect)))
    if not (then or otherwise) and _can_come_to_nothing(who, actions(effect)):
        return effect
    if isinstance(first, e.Choose) and first.who == who and first.exactly is None:
        if first.low == 0 and then and len(rest) == 1 and isinstance(rest[0], _SPEND_A_PILE):
            return _chosen_or_not(steps(whole), first, otherwise, guarded=True)
        is_plain = not (then or otherwise) and all(map(_acts_on_a_pile, rest))
        if first.high == 1 or (first.low == 0 and is_plain):
            return _chosen_or_not(steps(whole), first, otherwise, guarded=not is_plain)
    cost = _as_a_cost(who, first) if not rest else None
    results = [step.pile for step in steps(effect) if isinstance(step, e.Keep)]
    uses_it = any(Pile(pile) in walk(then) or tally(pile) in walk(then) for pile in results)
    if cost is not None and (then or otherwise) and not uses_it:
        return e.MayPay(who, cost, then, otherwise)
    matters = bool(rest or then or otherwise) or isinstance(first, _OFTEN_IMPOSSIBLE)
    matters = matters or (isinstance(first, e.Attach) and first.to == w.THIS)
    mills = isinstance(first, e.Move) and isinstance(first.what, TopCards)
    matters = matters or (mills and getattr(first, "zone", 0) == Zone.GRAVEYARD)  # 701.17b
    return e.May(who, whole, otherwise, possibility(first) if matters else None)


def _can_come_to_nothing(who: Selector, done: list[Effect]) -> bool:
    """Whether it is several choices that can each be of nothing, and what is done to those."""
    choices = [step for step in done if isinstance(step, e.Choose)]
    optional = all((step.who, step.low, step.exactly) == (who, 0, None) for step in choices)
    return len(choices) > 1 and optional and all(map(_acts_on_a_pile, done[len(choices) :]))


def _as_a_cost(who: Selector, effect: Effect) -> Cost | None:
    match effect:
        case e.Sacrifice(what=w.THIS, anyones=False):
            return w.SACRIFICE_THIS
        case e.Edict(who=doer, filter=wanted, count=Fixed(value=count)) if doer == who:
            return None if is_relative(wanted) else w.sacrificing(wanted, count)
        case e.Discard(who=doer, count=Fixed(value=count)) if doer == who:
            return w.discarding_at_random(count) if effect.random else w.discarding(count)
    return None


def _acts_on_a_pile(effect: Effect) -> bool:
    acts = isinstance(effect, e.Move | e.PutOntoBattlefield | e.Reveal | e.Apply | e.Tap | e.Untap)
    named = own_nodes(getattr(effect, "what", None))
    return acts and all(isinstance(node, Pile | Both) for node in named)


def _chosen_or_not(
    whole: tuple[Effect, ...], choice: e.Choose, otherwise: Effect | None, *, guarded: bool
) -> Effect:
    """To choose nothing is to decline, which tells nobody whether there was anything to choose."""
    place = whole.index(choice)
    note, rest = whole[place + 1], whole[place + 2 :]
    assert isinstance(note, e.Keep)
    if guarded:
        rest = (either_way(w.at_least(1, tally(note.pile)), w.do(*rest), otherwise),)
    return w.do(*whole[:place], replace(choice, low=0), note, *rest)


includes("toll", "<payment>", "<sacrifice_or_such>")


@rule("clause", "<@simple> unless <@chooser> <@toll> [<@per>]")
def _unless(s: Scope, simple: Phrase, chooser: Phrase, toll: Phrase, per: Phrase | None) -> Effect:
    before = s.copy()
    effect = instruction(s, simple)
    after = s.copy()
    s.moves = before.moves
    s.mentions = without_results(before, after)
    who: Thing = chooser.read(s)
    cost: Cost = toll.read(s)
    expect(not cost.spends or who == YOU or all(spend.filter for spend in cost.spends))
    require(not is_relative(cost.spends), "an unclear description")
    generic: Amount | None = None
    if has_x(cost) or per is not None:
        base = w.X if cost == w.mana("{X}") else Fixed(generic_only(cost))
        cost, generic = FREE, scaled(base, per.read(s) if per else None)
    then = take_branch(s, "if_done") if _is_about_paying(s, who) else None
    s.moves = perhaps_moved(before, after)
    return paid_or_not(s, e.MayPay(who.selector, cost, then, effect, generic))


@rule(
    "clause",
    "<@simple> unless <@chooser> pay/s <mana> plus a additional <more:mana> <@per>",
    "<@simple> unless <@chooser> pay/s (mana|a amount of mana) equal to <@amount>",
)
def _unless_so_much(
    s: Scope,
    simple: Phrase,
    chooser: Phrase,
    mana: Cost | None,
    more: Cost | None,
    per: Phrase | None,
    amount: Phrase | None,
) -> Effect:
    effect, who = _threat(s, simple, chooser)
    if mana is not None and more is not None and per is not None:
        generic = w.plus(Fixed(generic_only(mana)), scaled(Fixed(generic_only(more)), per.read(s)))
    else:
        assert amount is not None
        generic = amount.read(s)
    return paid_or_not(s, e.MayPay(who.selector, FREE, None, effect, generic))


def _is_about_paying(s: Scope, payer: Thing) -> bool:
    """Whether the next sentence is "if they do", and no earlier offer waits for it."""
    is_theirs = payer != YOU and is_next(s, "if_done") and s.coming[0].tokens[1].word != "you"
    return is_theirs and not s.offered


def is_relative(spend: object) -> bool:
    """A cost's filter is read as the source's own, with no targets and no trigger."""
    return any(isinstance(node, Reference | Targeted | Pile | Named) for node in own_nodes(spend))


includes("plain_toll", "<payment>", "<sacrifice_or_such> [of their choice]")
series("tolls", "plain_toll", "or")


@rule("clause", "<@simple> unless <@chooser> <@tolls>")
def _unless_either(s: Scope, simple: Phrase, chooser: Phrase, tolls: Phrase) -> Effect:
    """Each later cost is offered if those before it are declined."""
    expect(simple.first_word != "each")
    effect, who = _threat(s, simple, chooser)
    costs: tuple[Cost, ...] = tolls.read(s)
    expect(len(costs) > 1 or tolls.contains("of their choice"))
    for cost in reversed(costs):
        expect(who == YOU or all(spend.filter for spend in cost.spends))
        require(not has_x(cost) and not is_relative(cost.spends), "an unclear cost")
        effect = paid_or_not(s, e.MayPay(who.selector, cost, None, effect))
    return effect


@rule("clause", "<@simple> unless <@chooser> has <@this> deal <integer> damage to them")
def _unless_damaged(
    s: Scope, simple: Phrase, chooser: Phrase, this: Phrase, integer: int
) -> Effect:
    effect, who = _threat(s, simple, chooser)
    require(not isinstance(who.selector, Filter), "one of several players")
    return e.May(who.selector, w.deal(integer, who.selector, this.read(s).selector), effect)


def _threat(s: Scope, simple: Phrase, chooser: Phrase) -> tuple[Effect, Thing]:
    """What happens unless a player does something, and that player."""
    before = s.copy()
    effect = instruction(s, simple)
    after = s.copy()
    s.moves, s.mentions = before.moves, without_results(before, after)
    who: Thing = chooser.read(s)
    s.moves = perhaps_moved(before, after)
    return effect, who


@rule("last_clause", "pay <cost:price> . if you (how:don't|can't) , <@clauses>")
def _pays_or_else(s: Scope, cost: Cost, how: str, clauses: Phrase) -> Effect:
    """Nobody has to make mana (118.12), but whoever has the energy has to pay it."""
    expect(not s.offered)
    otherwise = branch_apart(s, clauses)
    if how == "don't":
        require(cost == Cost(mana=cost.mana) and not has_x(cost), "an unclear cost")
        return e.MayPay(w.YOU, cost, None, otherwise, mandatory=True)
    require(cost == Cost(energy=cost.energy), "an unclear cost")
    has_enough = w.at_least(cost.energy, w.counters_on(w.YOU, w.ENERGY))
    return e.If(has_enough, w.remove_counters(w.YOU, w.ENERGY, cost.energy), otherwise)
