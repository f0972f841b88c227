"""Sentences, and how one depends on another: "if", "may", "unless", "otherwise" and "instead"."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import Final

from mtg_env.language import words as w
from mtg_env.language.grammar.costs import generic_only, has_x, hidden_part
from mtg_env.language.grammar.linking import actions, own_nodes, steps
from mtg_env.language.grammar.parser import Phrase, define, includes, means, rule
from mtg_env.language.grammar.refusals import RefusalError, expect, require
from mtg_env.language.grammar.scope import YOU, Scope, Thing, player, tally, yours_or
from mtg_env.language.grammar.text import BREAK
from mtg_env.language.nodes import effects as e
from mtg_env.language.nodes.abilities import Effect, Script
from mtg_env.language.nodes.base import walk
from mtg_env.language.nodes.costs import FREE, Cost
from mtg_env.language.nodes.queries import (
    Amount,
    Condition,
    Filter,
    Fixed,
    Named,
    Not,
    Pile,
    Reference,
    Selector,
    Targeted,
    TopCards,
    WasPaid,
)
from mtg_env.language.terms import HIDDEN_ZONES, Zone
from mtg_env.oracle.rules.amounts import scaled
from mtg_env.oracle.rules.clauses import instruction
from mtg_env.oracle.rules.conditions import negated

_ALWAYS_POSSIBLE: Final = (
    *(e.Draw, e.GainLife, e.LoseLife, e.CreateTokens, e.Scry, e.Search, e.Shuffle, e.AddMana),
    *(e.DealDamage, e.Reveal, e.Name, e.Delay),
)
_DONE_TO_SOMETHING: Final = (e.Move, e.PutOntoBattlefield, e.AddCounters, e.Apply, e.Destroy)
_OFTEN_IMPOSSIBLE: Final = (e.Edict, e.Discard, e.Choose)
_CHECKED_AFTERWARDS: Final = ("sacrificed", "exiled", "returned", "discarded", "removed", "cast")
_ANOTHER_OFFER: Final = re.compile(r"\b(and|then) you may (?!choose (a )?new )")

includes("sentence", "<statement>", "<conditional>", "<paragraph>")
includes("sentence", "<if_done>", "<if_not_done>", "<otherwise>", "[¶] <instead>")
includes("sentence", "<if_won>", "<if_lost>")


@rule("sentences", "<@sentence> [. <rest:sentences>]")
def _sentences(s: Scope, sentence: Phrase, rest: tuple[Phrase, ...] | None) -> tuple[Phrase, ...]:
    return (sentence, *(rest or ()))


@rule("passage", "<sentences>")
def _passage(s: Scope, sentences: tuple[Phrase, ...]) -> Effect:
    s.coming, s.resolving = sentences, True
    s.measures = any(
        each.says("power", "toughness", "value", "converted") for each in sentences[1:]
    )
    s.counts_damage = any(each.contains("damage dealt this way") for each in sentences)
    effects = []
    while s.coming:
        effects.append(_next_sentence(s))
    return w.do(*effects)


def rest_of_paragraph(s: Scope, first: Phrase) -> Effect:
    """A sentence and those that follow it, which all belong to an ability that is being set up."""
    s.coming, s.resolving = (first, *s.coming), True
    s.measures = s.measures or any(each.says("power", "toughness", "value") for each in s.coming)
    effects = [_next_sentence(s)]
    while s.coming and s.coming[0].first_word != BREAK:
        effects.append(_next_sentence(s))
    return w.do(*effects)


def _is_next(s: Scope, *categories: str) -> bool:
    return bool(s.coming) and s.coming[0].category in categories


def _begin(s: Scope) -> Phrase:
    """Takes the next sentence."""
    sentence, s.coming = s.coming[0], s.coming[1:]
    s.sentences += 1
    s.doer = s.told = YOU
    s.subject, s.duration, s.offered = None, None, False
    s.timed = sentence.says("until", "turn")
    return sentence


def _next_sentence(s: Scope) -> Effect:
    require(_is_next(s, "statement", "conditional", "paragraph"), "a reference to nothing")
    before = s.copy()
    effect: Effect = _begin(s).read(s)
    if _is_next(s, "instead"):
        return _replaced(s, before, effect)
    if _is_next(s, "if_done", "if_not_done"):
        return _checked(s, effect)
    if _is_next(s, "if_won", "if_lost"):
        return _flipped(s, effect)
    return effect


define("statement", "[then] <clauses>", lambda s, clauses: clauses)
define("paragraph", "¶ (<it:statement>|<it:conditional>)", lambda s, it: it)

# Branches.


def _branch(s: Scope, clauses: Phrase, start: int | None = None) -> Effect:
    """The clauses, with the sentences after them that refer to what they first mention."""
    start = len(s.mentions) if start is None else start
    was_conditional, s.conditional = s.conditional, True
    effects: list[Effect] = [clauses.read(s)]
    while _is_next(s, "statement", "conditional"):
        trial = s.copy()
        effect = _next_sentence(trial)
        recalled = trial.recalled[len(s.recalled) :]
        within = [s.mentions[at] for at in recalled if start <= at < len(s.mentions)]
        if all(thing in s.mentions[:start] for thing in within):
            break
        s.become(trial)
        effects.append(effect)
    s.conditional = was_conditional
    return w.do(*effects)


def _apart(s: Scope, clauses: Phrase) -> Effect:
    """A branch that leaves nothing behind but its targets, since it may not be followed."""
    before = s.copy()
    effect = _branch(s, clauses)
    _rewind(s, before)
    return effect


def _rewind(s: Scope, before: Scope) -> None:
    targets = [each for each in s.mentions[len(before.mentions) :] if _is_new_target(each, before)]
    s.mentions = before.mentions + tuple(targets)
    s.moves, s.deeds, s.that_much = before.moves, before.deeds, before.that_much
    s.seen, s.picked = before.seen, before.picked


def _is_new_target(thing: Thing, before: Scope) -> bool:
    return isinstance(thing.selector, Targeted) and thing.selector.slot >= len(before.targets)


def _take(s: Scope, *categories: str) -> Effect | None:
    """The next sentence as a branch, if it is one of these."""
    return _apart(s, _begin(s).read(s)) if _is_next(s, *categories) else None


def _check_nothing_hangs(s: Scope) -> None:
    """A plain sentence after a branch could be inside it, unless it is a routine last step."""
    if _is_next(s, "statement"):
        words = " ".join(token.word for token in s.coming[0].tokens)
        is_routine = words.startswith(("draw a card", "put the rest", "then put the rest", "scry"))
        require(is_routine, "a sentence that may depend on a condition")


def _only_if(s: Scope, condition: Condition, clauses: Phrase) -> Effect:
    first = len(s.targets)
    then = _apart(s, clauses)
    _targets_only_if(s, condition, first)
    first = len(s.targets)
    otherwise = _take(s, "otherwise")
    _targets_only_if(s, negated(condition), first)
    return e.If(condition, then, otherwise)


def _asks_what_was_paid(s: Scope, condition: Condition) -> bool:
    return s.source.is_spell and any(isinstance(node, WasPaid) for node in own_nodes(condition))


def _targets_only_if(s: Scope, condition: Condition, first: int, end: int | None = None) -> None:
    """Those of a part that depends on an optional cost are chosen only for that part (601.2c)."""
    targets = list(s.targets)
    for target in targets[first:end] if _asks_what_was_paid(s, condition) else ():
        is_plain = all(isinstance(node, WasPaid | Not) for node in own_nodes(condition))
        require(is_plain and target.condition is None, "a target that only a kicked spell has")
        targets[target.slot] = replace(target, condition=condition)
    s.targets = tuple(targets)


@rule("conditional", "[then] if <condition> , <@clauses>")
def _if(s: Scope, condition: Condition, clauses: Phrase) -> Effect:
    effect = _only_if(s, condition, clauses)
    _check_nothing_hangs(s)
    return effect


@rule("clause", "<@simple> (how:if|unless) <@condition>")
def _trailing_if(s: Scope, simple: Phrase, how: str, condition: Phrase) -> Effect:
    before = s.copy()
    effect = instruction(s, simple)
    after = s.copy()
    _rewind(s, before)
    s.mentions = _without_results(before, after)
    holds: Condition = condition.read(s)
    holds = holds if how == "if" else negated(holds)
    _targets_only_if(s, holds, len(before.targets))
    first = len(s.targets)
    otherwise = _take(s, "otherwise")
    _targets_only_if(s, negated(holds), first)
    s.moves = _perhaps_moved(before, after)
    return e.If(holds, effect, otherwise)


def _without_results(before: Scope, after: Scope) -> tuple[Thing, ...]:
    """What has been mentioned, but for the results of a branch that may not be followed."""
    return tuple(
        each
        for each in after.mentions
        if not (isinstance(each.selector, Pile) and each.selector.number >= before.piles)
    )


def _perhaps_moved(before: Scope, *branches: Scope) -> dict[Selector, Thing | None]:
    """What only a branch moves is lost."""
    return {thing: None for each in branches for thing in each.moves} | dict(before.moves)


define("otherwise", "otherwise , <@clauses>", lambda s, clauses: clauses)
define(
    "if_done",
    "if (you do|they do|he or she does|(that|the|a) player does) , <@clauses>",
    lambda s, clauses: clauses,
)
define(
    "if_not_done",
    "if ((you|they) (don't|can't)|(that|the) player (doesn't|can't)|no one does) , <@clauses>",
    lambda s, clauses: clauses,
)
define("if_won", "if you win the flip , <@clauses>", lambda s, clauses: clauses)
define("if_lost", "if you lose the flip , <@clauses>", lambda s, clauses: clauses)


def _either_way(condition: Condition, then: Effect | None, otherwise: Effect | None) -> Effect:
    if then is None:
        assert otherwise is not None
        return e.If(negated(condition), otherwise)
    return e.If(condition, then, otherwise)


def _checked(s: Scope, effect: Effect) -> Effect:
    """ "If you do", after an instruction that is not optional."""
    last = steps(effect)[-1]
    deed = s.deeds[-1] if s.deeds else None
    if deed is None or last != w.keep(w.THEM, deed.pile):
        raise RefusalError("a condition on what cannot be checked")
    is_alone = len([step for step in actions(effect) if not isinstance(step, e.Choose)]) == 1
    is_clear = deed.single and deed.verb in _CHECKED_AFTERWARDS and is_alone and not s.doer.each
    require(is_clear, "a condition on what cannot be checked")
    then = _take(s, "if_done")
    otherwise = _take(s, "if_not_done", "otherwise")
    _check_nothing_hangs(s)
    return w.do(effect, _either_way(w.at_least(1, tally(deed.pile)), then, otherwise))


@rule("deed", "flip a coin")
def _flip(s: Scope) -> Effect:
    return s.did(w.flip_coins(w.YOU), "flipped", YOU)[0]


def _flipped(s: Scope, effect: Effect) -> Effect:
    """To call a coin and be wrong is as likely as to get tails."""
    require(isinstance(actions(effect)[-1], e.FlipCoins), "a reference to nothing")
    won = w.at_most(0, tally(s.deeds[-1].pile))
    otherwise = _take(s, "if_lost")
    then = _take(s, "if_won")
    otherwise = otherwise or _take(s, "if_lost")
    _check_nothing_hangs(s)
    return w.do(effect, _either_way(won, then, otherwise))


@rule(
    "instead",
    "if <@condition> , instead <@clauses>",
    "if <@condition> , <@clauses> instead",
    "<@clauses> instead if <@condition>",
)
def _instead(s: Scope, condition: Phrase, clauses: Phrase) -> tuple[Phrase, Phrase]:
    return condition, clauses


def _replaced(s: Scope, before: Scope, usual: Effect) -> Effect:
    condition, clauses = _begin(s).read(s)
    after = s.copy()
    _rewind(s, before)
    s.mentions = _without_results(before, after)
    holds: Condition = condition.read(s)
    s.usual = usual
    special: Effect = clauses.read(s)
    s.usual = None
    require(not clauses.says("may"), "a replacement that is optional")
    if s.targets != after.targets:
        old = [Targeted(slot) for slot in range(len(before.targets), len(after.targets))]
        are_apart = not set(old) & set(own_nodes(special)) and not s.coming
        require(are_apart and _asks_what_was_paid(s, holds), "a target that only a replacement has")
        _targets_only_if(s, negated(holds), len(before.targets), len(after.targets))
        _targets_only_if(s, holds, len(after.targets))
    shapes = [[type(step) for step in actions(each)] for each in (usual, special)]
    is_all = before.sentences == 0 and len(shapes[0]) == 1 and shapes[0][0] not in _HAVE_PARTS
    is_whole = shapes[0] == shapes[1] or is_all
    require(is_whole, "an unclear replacement")
    if isinstance(actions(usual)[0], e.Apply | e.DealDamage) and len(shapes[0]) == 1:
        require(_is_like(actions(usual)[0], actions(special)[0]), "an unclear replacement")
    moves = _perhaps_moved(before, after, s)
    _rewind(s, before)
    s.mentions = _without_results(before, after)
    s.moves = moves
    if after.piles > before.piles:
        s.forget(frozenset({"token", "creature"}))
    return e.If(holds, special, usual)


_HAVE_PARTS: Final = (e.If, e.May, e.DealTogether, e.Search)


def _is_like(usual: Effect, special: Effect) -> bool:
    """A new bonus could replace the old one alone, and leave the abilities that came with it."""
    if isinstance(usual, e.Apply) and isinstance(special, e.Apply):
        return len(special.changes) >= len(usual.changes)
    return True


# Choices.

includes("chooser", "<one_player>")
means("chooser", {"any player": player(w.PLAYER), "any opponent": player(w.OPPONENT)})


def _outcomes(s: Scope) -> tuple[Effect | None, Effect | None]:
    then = _take(s, "if_done")
    is_inside = s.conditional and _is_next(s, "if_not_done")
    require(not is_inside, "an unclear condition")
    otherwise = _take(s, "if_not_done", *(["otherwise"] if then and not s.conditional else []))
    if then or otherwise:
        _check_nothing_hangs(s)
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
    then, otherwise = _outcomes(s)
    require(then or otherwise, "a payment for nothing")
    return _paid_or_not(s, e.MayPay(chooser.selector, price, then, otherwise))


@rule("last_clause", "you may <first:sacrifice_or_such> or <second:sacrifice_or_such>")
def _may_pay_either(s: Scope, first: Cost, second: Cost) -> Effect:
    """The second is offered if the first is declined."""
    for cost in (first, second):
        require(not has_x(cost) and not _is_relative(cost.spends), "an unclear cost")
        require(not hidden_part(cost), "a cost that depends on hidden cards")
    s.spent = None
    s.forget(frozenset({"card", "creature", "permanent"}))
    then, otherwise = _outcomes(s)
    require(then or otherwise, "a payment for nothing")
    return e.MayPay(w.YOU, first, then, e.MayPay(w.YOU, second, then, otherwise))


def _paid_or_not(s: Scope, offer: e.MayPay) -> Effect:
    """To be asked to pay with a certain kind of card would depend on a hidden hand."""
    wanted = hidden_part(offer.cost)
    if wanted is None:
        return offer
    is_plain = offer.cost == w.discarding(1, wanted) and not isinstance(offer.who, Filter)
    require(is_plain, "a cost that depends on hidden cards")
    pile = s.new_pile()
    choice = w.choose(wanted & yours_or(offer.who), optional=True, who=offer.who)
    outcome = _either_way(w.at_least(1, tally(pile)), offer.then, offer.otherwise)
    return w.do(choice, w.discard_these(w.THEM), w.keep(w.THEM, pile), outcome)


@rule("last_clause", "<chooser> may <@clauses>")
def _may(s: Scope, chooser: Thing, clauses: Phrase) -> Effect:
    require(not isinstance(chooser.selector, Filter), "one of several players")
    expect(clauses.first_word not in ("you", "target", "each", "that", "if"))
    expect(not _ANOTHER_OFFER.search(" ".join(token.word for token in clauses.tokens)))
    s.told, s.offered = chooser, True
    before = s.copy()
    effect = _branch(s, clauses)
    s.offered = False
    if not _is_next(s, "if_done", "if_not_done"):
        return _offered_in_time(chooser.selector, effect, clauses)
    require(not isinstance(effect, e.Delay), "a condition on what cannot be checked")
    start, was_conditional = len(before.mentions), s.conditional
    then = None
    if _is_next(s, "if_done"):
        then = _branch(s, _begin(s).read(s), start)
    require(not (was_conditional and _is_next(s, "if_not_done")), "an unclear condition")
    after = s.copy()
    _rewind(s, before)
    otherwise = _take(s, "if_not_done", *([] if was_conditional else ["otherwise"]))
    s.moves = _perhaps_moved(before, after)
    s.picked = ()
    _check_nothing_hangs(s)
    return _offered(chooser.selector, effect, then, otherwise)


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
        return _offered(who, effect, None, None)
    if isinstance(effect, e.If) and effect.otherwise is None:
        return _offered(who, effect, None, None)
    if isinstance(effect, e.If):  # "otherwise" is also for when it is declined
        return replace(effect, then=_offered(who, effect.then, None, effect.otherwise))
    if isinstance(effect, e.MayPay) and effect.otherwise is not None:
        return replace(effect, otherwise=_offered(who, effect.otherwise, None, None))
    raise RefusalError("an unclear condition")


def _offered(
    who: Selector, effect: Effect, then: Effect | None, otherwise: Effect | None
) -> Effect:
    first, *rest = actions(effect)
    whole = w.do(effect, *filter(None, [then]))
    if isinstance(first, e.Search) and not (rest or then or otherwise):
        return w.do(*(replace(first, optional=True) if s is first else s for s in steps(effect)))
    if not (then or otherwise) and _can_come_to_nothing(who, actions(effect)):
        return effect
    if isinstance(first, e.Choose) and first.who == who and first.exactly is None:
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
    return e.May(who, whole, otherwise, _possible(first) if matters else None)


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
            return None if _is_relative(wanted) else w.sacrificing(wanted, count)
        case e.Discard(who=doer, count=Fixed(value=count)) if doer == who:
            return w.discarding_at_random(count) if effect.random else w.discarding(count)
    return None


def _acts_on_a_pile(effect: Effect) -> bool:
    acts = isinstance(effect, e.Move | e.PutOntoBattlefield | e.Reveal | e.Apply | e.Tap | e.Untap)
    return acts and isinstance(getattr(effect, "what", None), Pile)


def _chosen_or_not(
    whole: tuple[Effect, ...], choice: e.Choose, otherwise: Effect | None, *, guarded: bool
) -> Effect:
    """To choose nothing is to decline, which tells nobody whether there was anything to choose."""
    place = whole.index(choice)
    note, rest = whole[place + 1], whole[place + 2 :]
    assert isinstance(note, e.Keep)
    if guarded:
        rest = (_either_way(w.at_least(1, tally(note.pile)), w.do(*rest), otherwise),)
    return w.do(*whole[:place], replace(choice, low=0), note, *rest)


def _there(what: Selector, like: Filter) -> Condition:
    return w.exists(like & w.is_among(what))


def _possible(effect: Effect) -> Condition | None:
    """Nobody may choose what cannot be done (608.2d)."""
    match effect:
        case e.Edict():
            return w.at_least(effect.count, w.number_of(effect.filter & yours_or(effect.who)))
        case e.Discard():
            return w.at_least(effect.count, w.hand_size_of(effect.who))
        case e.Choose(among=Filter(zone=zone), exactly=None) if not zone & HIDDEN_ZONES:
            return w.at_least(effect.low, w.number_of(effect.among))
        case e.DiscardThese(what=Filter()):
            return None
        case e.Sacrifice():
            return _there(effect.what, w.PERMANENT if effect.anyones else w.YOURS)
        case e.Attach():
            return w.all_of(w.exists(effect.what), w.exists(effect.to))
        case e.Tap() | e.Untap():
            return _there(effect.what, ~w.TAPPED if isinstance(effect, e.Tap) else w.TAPPED)
        case e.RemoveCounters():
            enough = w.at_least(effect.count, w.counters_on(effect.what, effect.kind))
            return w.all_of(_there(effect.what, w.PERMANENT), enough)
        case e.Move(what=TopCards(count=count)):
            return w.at_least(count, w.number_of(effect.what))
    if isinstance(effect, _DONE_TO_SOMETHING):
        return None if isinstance(effect.what, Filter) else w.exists(effect.what)
    require(isinstance(effect, _ALWAYS_POSSIBLE), "a choice of what may be impossible")
    return None


includes("toll", "<payment>", "<sacrifice_or_such>", "<helped_toll>")


@rule("clause", "<@simple> unless <@chooser> <@toll> [<@per>]")
def _unless(s: Scope, simple: Phrase, chooser: Phrase, toll: Phrase, per: Phrase | None) -> Effect:
    before = s.copy()
    effect = instruction(s, simple)
    after = s.copy()
    s.moves = before.moves
    s.mentions = _without_results(before, after)
    who: Thing = chooser.read(s)
    cost, helpers = toll.read(s) if toll.category == "helped_toll" else (toll.read(s), None)
    expect(not cost.spends or who == YOU or all(spend.filter for spend in cost.spends))
    require(not _is_relative(cost.spends), "an unclear description")
    generic: Amount | None = None
    if has_x(cost) or per is not None:
        base = w.X if cost == w.mana("{X}") else Fixed(generic_only(cost))
        cost, generic = FREE, scaled(base, per.read(s) if per else None)
    s.moves = _perhaps_moved(before, after)
    return _paid_or_not(s, e.MayPay(who.selector, cost, None, effect, generic, paid_with=helpers))


def _is_relative(spend: object) -> bool:
    """A cost's filter is read as the source's own, with no targets and no trigger."""
    return any(isinstance(node, Reference | Targeted | Pile | Named) for node in own_nodes(spend))
