"""Delayed triggered abilities, and the notes that are kept for them and for reflexive ones."""

import re
from dataclasses import replace
from functools import reduce
from itertools import takewhile
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.english.clauses import Clause
from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import IT, Phrase, spaced
from mtg_env.language.english.measures.conditions import condition_text
from mtg_env.language.english.nouns.nouns import short_noun
from mtg_env.language.english.printers import prints
from mtg_env.language.english.queries import select
from mtg_env.language.english.runs import Said, Steps, says_run
from mtg_env.language.english.structure.effects import clause_of, clauses_of, script_text
from mtg_env.language.english.structure.joints import is_simple
from mtg_env.language.english.triggered.events import STEPS
from mtg_env.language.english.triggered.triggers import is_a_step, triggers_text, with_the_events_x
from mtg_env.language.nodes.abilities import Ability, Script, Trigger, Triggered
from mtg_env.language.nodes.base import Node, rewrite, walk
from mtg_env.language.nodes.effects import Delay, Reflexive
from mtg_env.language.nodes.queries import (
    Filter,
    Selector,
)
from mtg_env.language.nodes.triggering import (
    Remember,
    Remembered,
    RememberX,
)
from mtg_env.language.terms import Duration, Event

NOTES: Final = (Remember, RememberX)


@says_run(*NOTES)
def _with_its_notes(steps: Steps, context: Context) -> Said | None:
    """What is noted for an ability is spoken of in it as it was before."""
    notes = list(takewhile(lambda step: isinstance(step, NOTES), steps))
    effect = steps[len(notes)] if len(notes) < len(steps) else None
    if not isinstance(effect, Delay | Reflexive):
        return None
    ability, named = effect.ability, []
    has_no_event = all(map(is_a_step, ability.triggers))
    for note in notes:
        if isinstance(note, RememberX):
            ability = _with(ability, w.X, note.amount)
        elif isinstance(note, Remember) and has_no_event and note.what in (w.IT, w.THAT):
            ability = _with(ability, Remembered(note.slot), note.what)
        elif isinstance(note, Remember):
            named.append(_definite(note.what, context, has_no_event))
            context.piles[-1 - note.slot] = named[-1]
    clause = clause_of(replace(effect, ability=ability), context.copy())
    if RememberX(w.THIS_WAY) in notes and ", where " in clause.text:
        ability = _with(ability, w.THIS_WAY, w.THAT_MUCH)
    clause = clause_of(replace(effect, ability=ability), context)
    return reduce(_named_once, named, clause), len(notes) + 1


def _definite(things: Selector, context: Context, is_clear: bool) -> Phrase:
    """By a noun, where "it" would be taken for something else."""
    named = select(things, context)
    if named.text == "it" and context.them_were == "exiled" and things == w.THEM:
        return replace(named, text="the exiled card")
    if named.text == "it" and not is_clear and not named.cards:
        return Phrase("that token" if context.them_were == "created" else "that permanent")
    return named


def _named_once(clause: Clause, things: Phrase) -> Clause:
    """A target is named in full only once."""

    def once(text: str) -> str:
        before, name, after = text.partition(things.text)
        after = after.replace(things.possessive, things.pronoun.possessive)
        return before + name + after.replace(things.text, things.pronoun.text)

    is_new = "target " in things.text and not things.text.startswith("the ")
    return replace(clause, text=once(clause.text), action=once(clause.action)) if is_new else clause


def _with(ability: Triggered, old: Node, new: Node) -> Triggered:
    return rewrite(ability, lambda node: new if node == old else node, Ability)


@prints(Remembered)
def _remembered(selector: Remembered, context: Context) -> Phrase:
    return context.piles.get(-1 - selector.slot, Phrase("those objects", True))


def context_inside(about: Selector, context: Context) -> Context:
    """For an ability to which `about` is `THEM`, and which has only the piles noted for it."""
    them = select(about, context)
    later = context.copy()
    later.them = them
    later.piles = {key: named for key, named in context.piles.items() if key < 0}
    later.thinned, later.fates = set(), {}
    return later


def after_its_event(ability: Triggered, context: Context) -> str:
    """From the comma after its event."""
    holds = "" if ability.condition is None else condition_text(ability.condition, context)
    text = f", if {holds}" * bool(holds) + f", {script_text(ability.script, context)}"
    return text + ". This ability triggers only once each turn" * ability.once


@prints(Delay)
def _delay(effect: Delay, context: Context) -> Clause:
    later = context_inside(effect.about, context)
    about = later.them
    if about == IT and not about.cards and w.card_of(w.THIS) in walk(effect.ability):
        later.them = Phrase("that permanent")
    return _named_once(_put_off(effect, later), about)


def _put_off(effect: Delay, later: Context) -> Clause:
    ability, opening = with_the_events_x(effect.ability, later), ""
    if effect.each:
        noun = short_noun(effect.about) if isinstance(effect.about, Filter) else "one"
        opening, later.them = f"for {later.them}, ", Phrase(f"that {noun}")
    if effect.repeats or not all(map(is_a_step, ability.triggers)):
        when = _awaited(effect, later)
        is_for_good = not effect.repeats and ability.lasts == Duration.INDEFINITE
        if is_for_good and not opening and (simple := _simple(ability, later)):
            return Clause(f"{simple.text} {when}")
        return Clause(opening + when + after_its_event(ability, later))
    when = " or ".join(_next(each, later) for each in ability.triggers)
    when += " this turn" * (ability.lasts == Duration.END_OF_TURN)
    if not opening and w.THAT_MUCH not in walk(ability) and (simple := _simple(ability, later)):
        return simple.plus(f" {when}")
    mode = ability.script.modes[0]
    if ability.condition == w.exists(w.THEM):
        when += f", if any of {later.them} remain exiled" if later.them.cards else ""
        ability = replace(ability, condition=None) if later.them.cards else ability
    if not _is_plain(ability):
        return Clause(opening + when + after_its_event(ability, later))
    later.targets = mode.targets
    return Clause(f"{opening}{when}, {clause_of(mode.effect, later).text}")


def _is_plain(ability: Triggered) -> bool:
    has_one_mode = ability.script == Script(ability.script.modes[:1])
    return has_one_mode and ability.condition is None and not ability.once


def _simple(ability: Triggered, context: Context) -> Clause | None:
    """What it does, if that is short enough for its "when" to follow."""
    mode = ability.script.modes[0]
    if mode.targets or not _is_plain(ability):
        return None
    first, *rest = clauses_of(mode.effect, context.copy())
    is_short = not rest and is_simple(first) and ", " not in first.text.replace(context.this, "")
    return first if first.action and is_short else None


def _next(trigger: Trigger, context: Context) -> str:
    if trigger.condition is not None:
        holds = condition_text(trigger.condition, context)
        return f"{_next(replace(trigger, condition=None), context)} while {holds}"
    if trigger == w.END_OF_COMBAT:
        return "at end of combat"
    whose = "the" if trigger.subject == w.PLAYER else select(trigger.subject, context).possessive
    steps = [name for event, name in STEPS.items() if event & trigger.event]
    is_main = trigger.event == Event.FIRST_MAIN_PHASE_BEGINS | Event.SECOND_MAIN_PHASE_BEGINS
    return f"at the beginning of {whose} next {'main phase' if is_main else ' or '.join(steps)}"


def _awaited(effect: Delay, context: Context) -> str:
    ability, triggers = effect.ability, effect.ability.triggers
    is_yours = all(each.condition == w.is_a(w.IT, w.YOURS) for each in triggers)
    if is_yours:
        triggers = tuple(replace(each, condition=None) for each in triggers)
    text = triggers_text(triggers, context, "whenever" if effect.repeats else "when")
    for named in context.piles.values():
        if named.plural and text.startswith(f"whenever {named.subject} "):
            verb, _, rest = text.removeprefix(f"whenever {named.subject} ").partition(" ")
            text = spaced("whenever any of", named.text, IT.agree(verb), rest)
    text += " under your control" * is_yours
    text = re.sub("^when (you|that player) ", r"when \1 next ", text)
    if ability.lasts == Duration.YOUR_NEXT_TURN:
        return f"until your next turn, {text}"
    return text + " this turn" * (effect.repeats or ability.lasts == Duration.END_OF_TURN)
