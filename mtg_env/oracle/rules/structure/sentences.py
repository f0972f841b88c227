"""Sentences, and how one depends on another: "if", "may", "unless", "otherwise" and "instead"."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Final, TypeVar

from mtg_env.language import words as w
from mtg_env.language.grammar.linking import actions, own_nodes, steps, substituted
from mtg_env.language.grammar.parser import Phrase, define, includes, rule
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import YOU, Scope, Thing, tally
from mtg_env.language.grammar.text import BREAK
from mtg_env.language.nodes import effects as e
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.queries import (
    Amount,
    Condition,
    Conditional,
    Filter,
    Fixed,
    Not,
    Pile,
    Reference,
    Selector,
    Targeted,
    TopCards,
    WasPaid,
)
from mtg_env.language.nodes.triggering import Acts
from mtg_env.language.terms import Zone
from mtg_env.oracle.rules.measures.conditions import negated
from mtg_env.oracle.rules.structure.clauses import instruction
from mtg_env.oracle.rules.structure.possibility import possibility

E = TypeVar("E", bound=Effect)
_SAID_ALREADY: Final = e.Sequence(())
_UNTIMED: Final = re.compile(
    r'"[^"]*"|^(then )?if [^,]* this turn ,'
)  # whose durations are their own
_ROUTINE: Final = (
    "draw a card",
    "put the rest",
    "then put the rest",
    "scry",
    "then those creatures fight",
)
_UNCLEAR_PROCESS: Final = "an unclear process"
_NEVER_FAIL: Final = (e.CreateTokens, e.Draw, e.Scry, e.AddMana, e.RollDice)
_CHECKED_AFTERWARDS: Final = ("sacrificed", "exiled", "returned", "discarded", "removed", "cast")

includes("sentence", "<statement>", "<conditional>", "<paragraph>")
includes("sentence", "<if_done>", "<if_not_done>", "<otherwise>", "[¶] <instead>")
includes("sentence", "<if_won>", "<if_lost>", "¶ <row>")


@rule("sentences", "<@sentence> [. <rest:sentences>]")
def _sentences(s: Scope, sentence: Phrase, rest: tuple[Phrase, ...] | None) -> tuple[Phrase, ...]:
    return (sentence, *(rest or ()))


@rule("passage", "<sentences>")
def read_passage(s: Scope, sentences: tuple[Phrase, ...]) -> Effect:
    s.coming, s.resolving = sentences, True
    s.measures = any(
        each.says("power", "toughness", "value", "converted")
        or each.contains("the sacrificed")
        or (each.says("sacrifice", "sacrificed") and each.contains("this way") and each.says("if"))
        for each in sentences[1:]
    ) or any(sentences[0].contains(f"that creature 's {stat}") for stat in ("power", "toughness"))
    s.changes_control = any(each.contains("control of") for each in sentences)
    s.counts_damage = any(
        each.contains("damage dealt this way") and not each.says("excess") for each in sentences
    )
    outer, s.process = s.process, ()
    while s.coming:
        effect = _next_sentence(s)
        s.process += () if effect == _SAID_ALREADY else (effect,)
        if any(isinstance(node, e.Again) for node in own_nodes(effect)):
            require(
                not any(each.says(BREAK) for each in sentences[: s.sentences]), _UNCLEAR_PROCESS
            )
            s.process = (as_process(s, w.do(*s.process)),)
    effect, s.process = w.do(*s.process), outer
    return effect


def as_process(s: Scope, effect: Effect) -> Effect:
    """What is mentioned in it differs from one time to the next, so nothing later can name it."""
    require(_ends_with_again(effect), _UNCLEAR_PROCESS)
    require(s.defined_x is None, "an X that could change between its uses")
    s.mentions = tuple(each for each in s.mentions if not isinstance(each.selector, Pile))
    s.deeds, s.that_much, s.seen = (), None, None
    s.forget(frozenset({"card", "creature", "token"}))
    return e.Process(effect)


def _ends_with_again(effect: Effect | None) -> bool:
    """Whether nothing is left to do once it has said to repeat."""
    if isinstance(effect, e.If | e.May | e.MayPay):
        return _ends_with_again(effect.then) and _ends_with_again(effect.otherwise)
    if isinstance(effect, e.Sequence):
        earlier = own_nodes(effect.effects[:-1])
        return not any(isinstance(n, e.Again) for n in earlier) and _ends_with_again(
            effect.effects[-1]
        )
    return isinstance(effect, e.Again) or not any(isinstance(n, e.Again) for n in own_nodes(effect))


def rest_of_paragraph(s: Scope, first: Phrase) -> Effect:
    """A sentence and those that follow it, which all belong to an ability that is being set up."""
    s.coming, s.resolving = (first, *s.coming), True
    s.measures = s.measures or any(each.says("power", "toughness", "value") for each in s.coming)
    outer, s.process = s.process, ()
    while not s.process or (s.coming and s.coming[0].first_word != BREAK):
        effect = _next_sentence(s)
        s.process += (effect,)
    effect, s.process = w.do(*s.process), outer
    return effect


def amend(s: Scope, kind: type[E], change: Callable[[E], Effect]) -> Effect:
    """Changes the one instruction of a kind in the sentence before, which leaves nothing to do."""
    require(s.process and not s.conditional, "a reference to nothing")
    before = steps(s.process[-1])
    places = [at for at, step in enumerate(before) if isinstance(step, kind)]
    require(len(places) == 1, "a reference to nothing")
    old = before[places[0]]
    assert isinstance(old, kind)
    new = w.do(*before[: places[0]], change(old), *before[places[0] + 1 :])
    s.process = (*s.process[:-1], new)
    return _SAID_ALREADY


def is_next(s: Scope, *categories: str) -> bool:
    return bool(s.coming) and s.coming[0].category in categories


def begin_sentence(s: Scope) -> Phrase:
    """Takes the next sentence."""
    sentence, s.coming = s.coming[0], s.coming[1:]
    s.sentences += 1
    s.clause_start = len(s.mentions)
    s.doer = s.told = YOU
    s.subject, s.duration, s.offered = None, None, False
    words = _UNTIMED.sub("", " ".join(token.word for token in sentence.tokens)).split()
    s.timed = "until" in words or "turn" in words
    return sentence


def _next_sentence(s: Scope) -> Effect:
    require(is_next(s, "statement", "conditional", "paragraph"), "a reference to nothing")
    before = s.copy()
    effect: Effect = begin_sentence(s).read(s)
    if is_next(s, "instead"):
        return _replaced(s, before, effect)
    if is_next(s, "if_done", "if_not_done"):
        return _checked(s, effect)
    if is_next(s, "if_won", "if_lost"):
        return _flipped(s, effect)
    if is_next(s, "row"):
        return w.do(effect, *_table(s))
    return effect


def _table(s: Scope) -> list[Effect]:
    """The rows of a die's table (706.3). Each has the sentences up to the next."""
    rows: list[Effect] = []
    before, ends = s.copy(), []
    while is_next(s, "row"):
        holds, first = begin_sentence(s).read(s)
        end = next((at for at, each in enumerate(s.coming) if each.category == "row"), None)
        later, s.coming = s.coming[end:] if end is not None else (), s.coming[:end]
        effect = rest_of_paragraph(s, first)
        require(e.RollDice not in map(type, own_nodes(effect)), "an unclear process")
        require(not s.coming, "an instruction after a table")
        rows.append(e.If(holds, effect))
        ends.append(s.copy())
        rewind(s, before)
        s.coming = later
    s.moves = perhaps_moved(before, *ends)
    return rows


define("statement", "[then] <clauses>", lambda s, clauses: clauses)
define("paragraph", "¶ (<it:statement>|<it:conditional>)", lambda s, it: it)
define("paragraph", "either way , (<it:statement>|<it:conditional>)", lambda s, it: it)

# Branches.


def branch(s: Scope, clauses: Phrase, start: int | None = None, *, checks: bool = False) -> Effect:
    """The clauses, with the sentences after them that refer to what they first mention."""
    start = len(s.mentions) if start is None else start
    was_conditional, s.conditional = s.conditional, True
    seen, deeds = s.seen, len(s.deeds)
    effects: list[Effect] = [clauses.read(s)]
    if checks and is_next(s, "if_done"):
        is_last = len(s.coming) < 2 or s.coming[1].category not in ("if_not_done", "otherwise")
        require(is_last, "an unclear condition")
        effects = [_checked(s, effects[0])]
    elif is_next(s, "if_won", "if_lost") and _ends_flipping(effects[0]):
        effects = [_flipped(s, effects[0])]
    while is_next(s, "statement", "conditional") and not _repeats_all(s.coming[0]):
        trial = s.copy()
        is_about_seen = checks and s.seen != seen and _speaks_of_seen(s.coming[0])
        effect = _next_sentence(trial)
        recalled = trial.recalled[len(s.recalled) :]
        within = [s.mentions[at] for at in recalled if start <= at < len(s.mentions)]
        is_about_seen = is_about_seen or _asks_about_deed(s, deeds)
        if not is_about_seen and all(thing in s.mentions[:start] for thing in within):
            break
        s.become(trial)
        effects.append(effect)
    s.conditional = was_conditional
    return w.do(*effects)


def _asks_about_deed(s: Scope, earlier: int) -> bool:
    """Whether the next sentence can apply only if the branch, with its last deed, is followed."""
    words = [token.word for token in s.coming[0].tokens]
    if len(s.deeds) <= earlier or "," not in words:
        return False
    asked, verb = words[: words.index(",")], s.deeds[-1].verb
    if asked[:2] == ["when", "you"] and asked[-2:] == ["this", "way"]:
        return verb.startswith(asked[2])
    is_last = len(s.coming) == 1
    return is_last and asked[:2] == ["if", "a"] and asked[-4:] == ["is", verb, "this", "way"]


def _repeats_all(sentence: Phrase) -> bool:
    return sentence.category == "statement" and sentence.contains("repeat this process")


def _speaks_of_seen(sentence: Phrase) -> bool:
    return any(map(sentence.contains, ("among them", "of them", "of those cards", "the rest")))


def branch_apart(s: Scope, clauses: Phrase) -> Effect:
    """A branch that leaves nothing behind but its targets, since it may not be followed."""
    before = s.copy()
    effect = branch(s, clauses, checks=True)
    rewind(s, before)
    return effect


def rewind(s: Scope, before: Scope) -> None:
    targets = [each for each in s.mentions[len(before.mentions) :] if _is_new_target(each, before)]
    s.mentions = before.mentions + tuple(targets)
    s.moves, s.deeds, s.that_much = before.moves, before.deeds, before.that_much
    s.seen, s.picked = before.seen, before.picked


def _is_new_target(thing: Thing, before: Scope) -> bool:
    return isinstance(thing.selector, Targeted) and thing.selector.slot >= len(before.targets)


def take_branch(s: Scope, *categories: str) -> Effect | None:
    """The next sentence as a branch, if it is one of these."""
    return branch_apart(s, begin_sentence(s).read(s)) if is_next(s, *categories) else None


def check_nothing_hangs(s: Scope) -> None:
    """A plain sentence after a branch could be inside it, unless it is a routine last step."""
    if is_next(s, "statement"):
        words = " ".join(token.word for token in s.coming[0].tokens)
        is_routine = words.startswith(_ROUTINE)
        is_routine = is_routine or (
            s.source.is_spell
            and words.startswith("~ deals")
            and not s.targets
            and "target" in words
        )
        is_routine = is_routine or words == "then that player shuffles" or _repeats_all(s.coming[0])
        require(is_routine, "a sentence that may depend on a condition")


def _named(effect: Effect) -> set[Pile | Targeted | Reference]:
    return {node for node in own_nodes(effect) if isinstance(node, Pile | Targeted | Reference)} - {
        w.YOU
    }


def _only_if(s: Scope, condition: Condition, clauses: Phrase) -> e.If:
    first = len(s.targets)
    then = branch_apart(s, clauses)
    _targets_only_if(s, condition, first)
    first = len(s.targets)
    otherwise = take_branch(s, "otherwise")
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
    earlier = s.process[-1] if s.process and not s.conditional else None
    effect = _only_if(s, condition, clauses)
    if isinstance(earlier, e.If) and earlier.otherwise is None and effect.otherwise is not None:
        about = [set(own_nodes(each.condition)) & _named(each) for each in (earlier, effect)]
        require(not about[0] & about[1], "an unclear condition")  # "otherwise" may mean neither
    check_nothing_hangs(s)
    return effect


@rule("clauses", "<@first:whole_clause> , <@rest:conditional>")
def _then_if(s: Scope, first: Phrase, rest: Phrase) -> Effect:
    expect(rest.first_word == "then" and not first.says("."))
    require(not first.says("if", "unless"), "an unclear condition")
    return w.do(first.read(s), rest.read(s))


@rule("clause", "<@simple> (how:if|unless) <@condition>")
def _trailing_if(s: Scope, simple: Phrase, how: str, condition: Phrase) -> Effect:
    expect(not (simple.says(".") and simple.says("enters", "enter")))
    before = s.copy()
    effect = instruction(s, simple)
    after = s.copy()
    rewind(s, before)
    s.mentions = without_results(before, after)
    s.clause_start = (
        len(s.mentions) if after.clause_start > len(before.mentions) else len(before.mentions)
    )
    holds: Condition = condition.read(s)
    holds = holds if how == "if" else negated(holds)
    _targets_only_if(s, holds, len(before.targets))
    first = len(s.targets)
    otherwise = take_branch(s, "otherwise")
    _targets_only_if(s, negated(holds), first)
    s.moves = perhaps_moved(before, after)
    return e.If(holds, effect, otherwise)


def without_results(before: Scope, after: Scope) -> tuple[Thing, ...]:
    """What has been mentioned, but for the results of a branch that may not be followed."""
    return tuple(
        each
        for each in after.mentions
        if not (isinstance(each.selector, Pile) and each.selector.number >= before.piles)
    )


def perhaps_moved(before: Scope, *branches: Scope) -> dict[Selector, Thing | None]:
    """What only a branch moves is lost."""
    return {thing: None for each in branches for thing in each.moves} | dict(before.moves)


includes("consequence", "<clauses>")


@rule("consequence", "<@conditional>")
def _nested_if(s: Scope, conditional: Phrase) -> Effect:
    expect(conditional.first_word == "if" and not conditional.contains("you don't put"))
    effect: Effect = conditional.read(s)
    return effect


define("otherwise", "otherwise , <@clauses:consequence>", lambda s, clauses: clauses)
define(
    "if_done",
    "if (you (do|pay)|they do|he or she does|(that|the|a) player does) , <@clauses:consequence>",
    lambda s, clauses: clauses,
)
define(
    "if_not_done",
    "if ((you|they) (don't|can't)|(that|the) player (doesn't|can't)|no (one|player) does) "
    ", <@clauses>",
    lambda s, clauses: clauses,
)
define(
    "if_won",
    "if ((you|they) win the flip|(it|the coin) comes up heads) , <@clauses>",
    lambda s, clauses: clauses,
)
define(
    "if_lost",
    "if ((you|they) lose the flip|(it|the coin) comes up tails) , <@clauses>",
    lambda s, clauses: clauses,
)


@rule("if_done", "if (the|that) player discards a card this way , <@clauses>")
@rule("if_not_done", "if (the|that) player doesn't discard a card this way , <@clauses>")
def _if_discarded(s: Scope, clauses: Phrase) -> Phrase:
    expect(s.replaces)
    return clauses


def either_way(condition: Condition, then: Effect | None, otherwise: Effect | None) -> Effect:
    if then is None:
        assert otherwise is not None
        return e.If(negated(condition), otherwise)
    return e.If(condition, then, otherwise)


def _checked(s: Scope, effect: Effect) -> Effect:
    """ "If you do", after an instruction that is not optional."""
    require(not s.doer.each, "a condition on what cannot be checked")
    if s.coming[0].first_word == "when" and isinstance(steps(effect)[-1], Acts):
        effect = w.do(effect, *filter(None, [take_branch(s, "if_done")]))
        check_nothing_hangs(s)
        return effect
    *earlier, last = [step for step in actions(effect) if not isinstance(step, e.Choose)] or [
        effect
    ]
    deed = (
        s.deeds[-1] if s.deeds and steps(effect)[-1] == w.keep(w.THEM, s.deeds[-1].pile) else None
    )
    is_reflexive = s.coming[0].first_word == "when"
    is_of_the_last = all(isinstance(each, _NEVER_FAIL) or _milled(each) for each in earlier)
    require(is_of_the_last, "a condition on what cannot be checked")
    then = take_branch(s, "if_done")
    otherwise = take_branch(s, "if_not_done", "otherwise")
    check_nothing_hangs(s)
    if deed is not None and deed.single and deed.verb in _CHECKED_AFTERWARDS:
        return w.do(effect, either_way(w.at_least(1, tally(deed.pile)), then, otherwise))
    require(then is not None and not earlier, "a condition on what cannot be checked")
    assert then is not None
    if deed is not None and (count := _milled(last)) and is_reflexive:
        return w.do(effect, either_way(w.at_least(count, tally(deed.pile)), then, otherwise))
    if isinstance(last, _NEVER_FAIL) and is_reflexive:
        return w.do(effect, then)
    is_plain = isinstance(last, e.Tap | e.Untap | e.AddCounters | e.RemoveCounters)
    is_one = isinstance(getattr(last, "what", None), Targeted | Reference)
    is_fixed = isinstance(getattr(last, "count", Fixed(1)), Fixed)
    require(is_plain and is_one and is_fixed, "a condition on what cannot be checked")
    possible = possibility(last)
    assert possible is not None
    return e.If(possible, w.do(effect, then), otherwise)


def _milled(effect: Effect) -> Amount | None:
    if isinstance(effect, e.Move) and isinstance(effect.what, TopCards):
        return effect.what.count if effect.zone == Zone.GRAVEYARD else None
    return None


@rule("deed", "flip/s a coin")
def _flip(s: Scope) -> Effect:
    require(not s.doer.each, "one of several players")
    return s.did(w.flip_coins(s.actor()), "flipped", YOU)[0]


def _ends_flipping(effect: Effect) -> bool:
    return any(isinstance(step, e.FlipCoins) for step in actions(effect)[-1:])


def _flipped(s: Scope, effect: Effect) -> Effect:
    """To call a coin and be wrong is as likely as to get tails."""
    require(_ends_flipping(effect), "a reference to nothing")
    won = w.at_most(0, tally(s.deeds[-1].pile))
    otherwise = take_branch(s, "if_lost")
    then = take_branch(s, "if_won")
    otherwise = otherwise or take_branch(s, "if_lost", "otherwise")
    check_nothing_hangs(s)
    return w.do(effect, either_way(won, then, otherwise))


@rule(
    "instead",
    "if <@condition> , instead <@clauses>",
    "if <@condition> , <@clauses> instead",
    "<@clauses> instead if <@condition>",
)
def _instead(s: Scope, condition: Phrase, clauses: Phrase) -> tuple[Phrase, Phrase]:
    return condition, clauses


def _replaced(s: Scope, before: Scope, usual: Effect) -> Effect:
    condition, clauses = begin_sentence(s).read(s)
    after = s.copy()
    rewind(s, before)
    s.mentions = without_results(before, after)
    holds: Condition = condition.read(s)
    if after.seen != before.seen and s.coming and clauses.contains("look at"):
        return _with_another_number(s, before, after, holds, usual, clauses)
    kinds = {
        Pile(step.pile): step.what
        for step in steps(usual)
        if isinstance(step, e.Keep) and isinstance(step.what, Filter)
    }
    if clauses.says("those", "them", "they"):
        s.mentions += tuple(each for each in after.mentions if each.selector in kinds)
    if clauses.contains("twice that"):
        first = actions(usual)[0]
        s.that_much = first.amount if isinstance(first, e.DealDamage) else _milled(first)
    s.usual, s.clause_start = usual, len(s.mentions)
    special: Effect = clauses.read(s)
    s.usual = None
    for pile, kind in kinds.items():
        special = substituted(special, pile, kind)
    require(not clauses.says("may"), "a replacement that is optional")
    if s.targets != after.targets:
        old = [Targeted(slot) for slot in range(len(before.targets), len(after.targets))]
        are_apart = not set(old) & set(own_nodes(special)) and not s.coming
        require(are_apart and _asks_what_was_paid(s, holds), "a target that only a replacement has")
        _targets_only_if(s, negated(holds), len(before.targets), len(after.targets))
        _targets_only_if(s, holds, len(after.targets))
    shapes = [[type(step) for step in actions(each)] for each in (usual, special)]
    is_all = before.sentences == 0 and len(shapes[0]) == 1 and shapes[0][0] not in _HAVE_PARTS
    if isinstance(usual, e.If) and usual.otherwise is None and not isinstance(special, e.If):
        shapes[0] = [type(step) for step in actions(usual.then)]
    elif isinstance(usual, e.MayPay) and usual.then is None and usual.otherwise is not None:
        is_all = shapes[1] == [type(step) for step in actions(usual.otherwise)]  # with no "unless"
    is_whole = shapes[0] == shapes[1] or is_all
    require(is_whole, "an unclear replacement")
    if isinstance(actions(usual)[0], e.Apply | e.DealDamage) and len(shapes[0]) == 1:
        require(_is_like(actions(usual)[0], actions(special)[0]), "an unclear replacement")
    moves = perhaps_moved(before, after, s)
    rewind(s, before)
    s.mentions = without_results(before, after)
    s.moves = moves
    if after.piles > before.piles:
        s.forget(frozenset({"token", "creature"}))
    return e.If(holds, special, usual)


def _with_another_number(
    s: Scope, before: Scope, after: Scope, holds: Condition, usual: Effect, clauses: Phrase
) -> Effect:
    """The two are one instruction, whose results later sentences can name."""
    special: Effect = clauses.read(before.copy())
    numbers = [[n for n in own_nodes(each) if isinstance(n, Fixed)] for each in (usual, special)]
    require(len(set(numbers[0])) == len(set(numbers[1])) == 1, "an unclear replacement")
    old, new = numbers[0][0], numbers[1][0]
    require(substituted(usual, old, new) == special, "an unclear replacement")
    require(all(isinstance(node, WasPaid) for node in own_nodes(holds)), "an unclear replacement")
    require(
        after.seen is not None and isinstance(after.seen.selector, Pile), "an unclear replacement"
    )
    s.become(after)
    return substituted(usual, old, Conditional(holds, new, old))


_HAVE_PARTS: Final = (
    e.If,
    e.May,
    e.MayPay,
    e.DealTogether,
    e.Search,
    e.Delay,
    e.Reflexive,
    e.OneOf,
)


def _is_like(usual: Effect, special: Effect) -> bool:
    """A new bonus could replace the old one alone, and leave the abilities that came with it."""
    if isinstance(usual, e.Apply) and isinstance(special, e.Apply):
        return len(special.changes) >= len(usual.changes)
    return True
