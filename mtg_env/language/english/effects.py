"""Scripts, and the instructions that hold others, as sentences."""

import re
from dataclasses import replace
from typing import Final, cast

from mtg_env.language.english.clauses import Clause, by, order
from mtg_env.language.english.conditions import condition_text
from mtg_env.language.english.context import Context
from mtg_env.language.english.costs import cost_action, note_spent, repeated
from mtg_env.language.english.grammar import (
    YOU,
    Phrase,
    between,
    capitalized,
    listed,
    sentence,
    spaced,
)
from mtg_env.language.english.objects import goes_without_saying, on_objects, shuffling_in
from mtg_env.language.english.permanent_actions import permanent_action
from mtg_env.language.english.players import on_players
from mtg_env.language.english.printers import PRINTERS
from mtg_env.language.english.queries import (
    how_many,
    select,
    symbol,
)
from mtg_env.language.english.runs import longest_run
from mtg_env.language.english.spells import on_spells
from mtg_env.language.english.terms import (
    color_text,
)
from mtg_env.language.nodes import effects
from mtg_env.language.nodes.abilities import Ability, Effect, Mode, Script
from mtg_env.language.nodes.base import Node, rewrite, walk
from mtg_env.language.nodes.queries import Target, Targeted
from mtg_env.language.terms import ANY_COLOR

_COLOR_SETS: Final = {color_text(colors) for colors in range(1, ANY_COLOR + 1)}
_FLIPS: Final = {
    "the number of tails is 0 or less": "you win the flip",
    "the number of tails is not 0 or less": "you lose the flip",
}
_THIRD_PERSON: Final = (
    ("your", "their"),
    ("(to|by|on|than|have|note) you", r"\1 them"),
    ("you", "they"),
)


def script_text(script: Script, context: Context) -> str:
    """Starts in lower case, to follow a trigger. Each of several modes has its own line."""
    if script.persists:
        text = script_text(replace(script, persists=False), context)
        return f"{text}. This ability still resolves if its target becomes illegal"
    if script.choosing is not None:
        return cast("str", PRINTERS[type(script.choosing)](script, context))
    if script.after is not None:
        modes = script_text(replace(script, after=None), context)
        return f"{modes}\nThen {effect_text(script.after, context)}"
    if len(script.modes) == 1:
        return mode_text(script.modes[0], context)
    if (script.low, script.high, len(script.modes)) == (1, 2, 2):
        count = "one or both"
    else:
        count = between(script.low, script.high)
    lines = [f"• {sentence(mode_text(mode, context))}" for mode in script.modes]
    return "\n".join((f"choose {count} —", *lines))


def mode_text(mode: Mode, context: Context) -> str:
    return effect_text(mode.effect, replace(context, targets=mode.targets))


def effect_text(effect: Effect, context: Context) -> str:
    """A sentence for each step, without the first capital and the last full stop."""
    first, *rest = [clause.text for clause in clauses_of(effect, context)]
    return ". ".join((first, *map(capitalized, rest)))


def clauses_of(effect: Effect, context: Context) -> list[Clause]:
    """A clause for each step, or each run of steps that is said as one."""
    steps = effect.effects if isinstance(effect, effects.Sequence) else (effect,)
    clauses = []
    while steps:
        clause, said = longest_run(steps, context) or shuffling_in(steps, context) or (None, 1)
        if clause is not None:
            clauses += [_finished(clause, context)] if clause.text else []
        elif not goes_without_saying(steps[0], context):
            clauses.append(plain_clause(steps[0], context))
        steps = steps[said:]
    return clauses or [order("do nothing")]


def clause_of(effect: Effect, context: Context) -> Clause:
    """All the steps of an instruction in one clause."""
    said = None if isinstance(effect, effects.Sequence) else longest_run((effect,), context)
    return _finished(said[0], context) if said else plain_clause(effect, context)


def plain_clause(effect: Effect, context: Context) -> Clause:
    """As `clause_of`, but no recogniser of runs is asked about this step itself."""
    printer = PRINTERS.get(type(effect), _branching)
    clause: Clause | None = printer(effect, context) or on_players(effect, context)
    return _finished(clause or on_spells(effect, context) or on_objects(effect, context), context)


def _finished(clause: Clause, context: Context) -> Clause:
    if context.third_person and clause.text == clause.action:
        clause = by(YOU, clause.action)
    return clause.plus(context.where())


def _branching(effect: Effect, context: Context) -> Clause | None:
    match effect:
        case effects.Sequence():
            first, *rest = clauses_of(effect, context)
            if first.doer != YOU:
                rest = [by(YOU, each.text) if each.text == each.action else each for each in rest]
            return first.plus("".join(f", then {each.text}" for each in rest))
        case effects.If():
            holds = condition_text(effect.condition, context)
            text = f"if {_FLIPS.get(holds, holds)}, "
            before = replace(context)
            text += clause_of(effect.then, context).text
            if effect.otherwise is not None:
                text += f". Otherwise, {clause_of(effect.otherwise, before).text}"
            return Clause(text)
        case effects.May():
            who = select(effect.who, context)
            then = clause_of(effect.then, context)
            if not then.action:
                offer = f"do this: {then.text}"
            else:
                offer = then.action if who == then.doer else f"have {then.doer} {then.action}"
            return _offer(who, offer, None, effect.otherwise, context)
        case effects.MayPay():
            who = select(effect.who, context)
            more = [f"{{{symbol(effect.generic, context)}}}"] if effect.generic else []
            more += [repeated("{E}", effect.energy, context)] if effect.energy else []
            offer = cost_action(effect.cost, context, tuple(more)) + context.where()
            offer += f" with {effect.paid_with.keyword}" if effect.paid_with else ""
            note_spent(effect.cost, context)
            clause = _offer(who, offer, effect.then, effect.otherwise, context)
            if not effect.mandatory:
                return clause
            text = clause.text.removeprefix(f"{who.subject} may ")
            return Clause(text if who == YOU else who.does(text))
        case effects.As():
            return permanent_action(effect, context) or _as(effect, context)
        case effects.ForEach():
            named = select(effect.over, context).text
            context.them, context.them_were = Phrase("that one"), ""
            each = named if named.startswith("each ") else f"each of {named}"
            return Clause(f"for {each}, {_as_one(clause_of(effect.effect, context).text)}")
        case effects.Process(times=None):
            return Clause(effect_text(effect.effect, context))
        case effects.Process() if effect.times is not None:
            times = f"{how_many(effect.times, context)} times{context.where()}"
            process = capitalized(effect_text(effect.effect, context))
            return Clause(f"repeat the following process {times}. {process}")
        case effects.MeasureExcess():
            clause = clause_of(effect.hit, context)
            context.this_way = "the excess damage dealt this way"
            return clause
        case effects.NoteDamaged():
            clause = clause_of(effect.hit, context)
            context.them = Phrase("the recipients of that damage")
            return clause
        case effects.EachDeals():
            sources = select(effect.sources, context)
            context.them = Phrase("that one")
            return Clause(f"for {sources} at once, {clause_of(effect.hit, context).text}")
        case effects.OptIn():
            return order("take the offer")
        case effects.Again():
            return order("repeat this process once" if effect.once else "repeat this process")
        case effects.OneOf() if effect.who is not None:
            options = ", or ".join(clause_of(each, context).text for each in effect.effects)
            return by(select(effect.who, context), f"face a choice — {capitalized(options)}")
        case effects.OneOf():
            return _one_of([clause_of(each, context) for each in _aimed_alike(effect.effects)])
    return None


def _as(effect: effects.As, context: Context) -> Clause:
    """Words the instructions for "you", then in the third person but for quotes and targets."""
    who = select(effect.who, context)
    text = clause_of(effect.effect, replace(context, third_person=True)).text
    targets = [each for each in walk(effect.effect, skip=Ability) if isinstance(each, Target)]
    kept = ['"[^"]*"', *(re.escape(select(each, context).text) for each in targets)]
    parts = re.split(f"({'|'.join(kept)})", text)
    for at in range(0, len(parts), 2):
        for second, third in _THIRD_PERSON:
            parts[at] = re.sub(rf"\b{second}\b", third, parts[at])
    text = "".join(parts)
    if text.startswith("they "):
        action = text.removeprefix("they ")
        if isinstance(effect.effect, effects.Search):
            return by(who, action.replace(", they ", ", "))
        return Clause(who.does(action))
    return Clause(f"for {who}, {text}")


def _as_one(text: str) -> str:
    """So that the later sentences of an inner ability are not read as outside it."""
    return f"[{text}]" if ". " in text else text


def _offer(
    who: Phrase, offer: str, then: Effect | None, otherwise: Effect | None, context: Context
) -> Clause:
    text = f"{who.subject} may {offer}"
    they = "you" if who == YOU else "they"
    if then is not None:
        text += f". If {they} do, {clause_of(then, context).text}"
    if otherwise is not None:
        text += f". If {they} don't, {clause_of(otherwise, context).text}"
    return Clause(text)


def _aimed_alike(choices: tuple[Effect, ...]) -> list[Effect]:
    """Each names in full the targets that the first does, so that they are said once."""
    targets: dict[Node, Node] = {
        Targeted(each.slot): each for each in walk(choices[0], Ability) if isinstance(each, Target)
    }
    return [rewrite(each, lambda node: targets.get(node, node), Ability) for each in choices]


def _one_of(choices: list[Clause]) -> Clause:
    """Says only once the words that all the choices begin and end with."""
    words = [choice.text.split(" ") for choice in choices]
    room = min(map(len, words)) - 1
    start = _shared(words, room)
    end = _shared([each[::-1] for each in words], room - start)
    middles = [" ".join(each[start : len(each) - end]) for each in words]
    is_of_colors = set(middles) == _COLOR_SETS
    if not is_of_colors and any(", " in each for each in middles):
        text = f"either {' or '.join(f'[{choice.text}]' for choice in choices)}"
    elif start == 0:
        text = f"either {listed((choice.text for choice in choices), 'or')}"
    else:
        options = "one or more colors" if is_of_colors else listed(middles, "or")
        first = words[0]
        text = spaced(*first[:start], "your choice of", options, *first[len(first) - end :])
    return order(text) if all(each.action == each.text for each in choices) else Clause(text)


def _shared(texts: list[list[str]], most: int) -> int:
    """How many words all the texts start with, up to `most`."""
    return next((at for at in range(most) if len({words[at] for words in texts}) > 1), most)
