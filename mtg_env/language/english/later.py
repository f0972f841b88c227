"""Delayed and reflexive triggered abilities, and the notes that are kept for them."""

import re
from dataclasses import replace
from functools import reduce
from itertools import takewhile
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.english.clauses import Clause
from mtg_env.language.english.conditions import condition_text
from mtg_env.language.english.context import Context
from mtg_env.language.english.costs import cost_text
from mtg_env.language.english.effects import clause_of, clauses_of, script_text
from mtg_env.language.english.events import STEPS
from mtg_env.language.english.grammar import IT, Phrase, number, spaced
from mtg_env.language.english.joints import is_simple
from mtg_env.language.english.nouns import CARD_ZONES, short_noun
from mtg_env.language.english.printers import prints
from mtg_env.language.english.queries import one, select, several
from mtg_env.language.english.runs import Said, Steps, says_run
from mtg_env.language.english.triggers import is_a_step, triggers_text, with_the_events_x
from mtg_env.language.nodes.abilities import Ability, Effect, Script, Trigger, Triggered
from mtg_env.language.nodes.base import Node, rewrite, walk
from mtg_env.language.nodes.effects import Attach, Choose, Delay, If, MayPay, Reflexive, Sequence
from mtg_env.language.nodes.queries import (
    Among,
    Count,
    Exists,
    Filter,
    Pile,
    Selector,
    Target,
    Targeted,
    ThisTurn,
)
from mtg_env.language.nodes.triggering import (
    Action,
    Acts,
    Remember,
    Remembered,
    RememberNumber,
    RememberX,
)
from mtg_env.language.terms import Duration, Event
from mtg_env.language.vocabulary.occasions import modes_paid_for

_NOTES: Final = (Remember, RememberX)
_VERBS: Final = {"discarded": "discard", "sacrificed": "sacrifice", "exiled": "exile"}


@says_run(*_NOTES)
def _with_its_notes(steps: Steps, context: Context) -> Said | None:
    """What is noted for an ability is spoken of in it as it was before."""
    notes = list(takewhile(lambda step: isinstance(step, _NOTES), steps))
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


def _inside(about: Selector, context: Context) -> Context:
    """For an ability to which `about` is `THEM`, and which has only the piles noted for it."""
    them = select(about, context)
    later = context.copy()
    later.them = them
    later.piles = {key: named for key, named in context.piles.items() if key < 0}
    later.thinned, later.fates = set(), {}
    return later


def _rest(ability: Triggered, context: Context) -> str:
    """From the comma after its event."""
    holds = "" if ability.condition is None else condition_text(ability.condition, context)
    text = f", if {holds}" * bool(holds) + f", {script_text(ability.script, context)}"
    return text + ". This ability triggers only once each turn" * ability.once


@prints(Delay)
def _delay(effect: Delay, context: Context) -> Clause:
    later = _inside(effect.about, context)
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
        return Clause(opening + when + _rest(ability, later))
    when = " or ".join(_next(each, later) for each in ability.triggers)
    when += " this turn" * (ability.lasts == Duration.END_OF_TURN)
    if not opening and w.THAT_MUCH not in walk(ability) and (simple := _simple(ability, later)):
        return simple.plus(f" {when}")
    mode = ability.script.modes[0]
    if ability.condition == w.exists(w.THEM):
        when += f", if any of {later.them} remain exiled" if later.them.cards else ""
        ability = replace(ability, condition=None) if later.them.cards else ability
    if not _is_plain(ability):
        return Clause(opening + when + _rest(ability, later))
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


@prints(Reflexive)
def _reflexive(effect: Reflexive, context: Context) -> Clause:
    done = [each for each in walk(context.before[-1:]) if isinstance(each, Acts)]
    when = "when it connives this way" if done and done[-1].name == "connive" else "when you do"
    later = _inside(effect.about, context)
    is_the_last = effect.about == w.THEM or later.them == IT
    if is_the_last and context.them_were == "exiled" and not later.them.plural:
        later.them = Phrase("the exiled card", cards=True)
    elif later.them == IT and later.them.cards and effect.ability.script.modes[0].targets:
        later.them = Phrase("that card", cards=True)
    return Clause(when + _rest(effect.ability, later))


def _reflexive_in(effect: Effect) -> Reflexive | None:
    """If it is nothing but that and its notes."""
    *notes, last = effect.effects if isinstance(effect, Sequence) and effect.effects else (effect,)
    is_plain = all(isinstance(each, _NOTES) for each in notes)
    return last if is_plain and isinstance(last, Reflexive) else None


@says_run(If)
def _if_it_triggers(steps: Steps, context: Context) -> Said | None:
    """An intervening "if" is also checked as it triggers (603.4)."""
    step = steps[0]
    assert isinstance(step, If)
    reflexive = None if step.otherwise else _reflexive_in(step.then)
    if reflexive is None:
        return None
    if reflexive.ability.condition == step.condition:
        return clause_of(step.then, context), 1
    match step.condition:
        case Exists(Among(Pile() | w.THEM, wanted)) if context.them_were:
            done, cards = context.them_were, replace(wanted, zone=CARD_ZONES)
            is_several = context.them.plural
        case _:
            return None
    what = f"one or more {several(cards, context)}" if is_several else one(cards, context)
    event = f"{what} {'are' if is_several else 'is'} {done}"
    event = f"you {_VERBS[done]} {what}" if done in _VERBS else event
    rest = clause_of(step.then, context).text.removeprefix("when you do")
    return Clause(f"when {event} this way{rest}"), 1


@says_run(RememberNumber)
def _when_attached(steps: Steps, context: Context) -> Said | None:
    """The attachments so far this turn are counted before and after an instruction."""
    match steps:
        case (
            RememberNumber(Count(ThisTurn(_, Filter() as things, Target() as host)) as before),
            Attach() as attaches,
            If(more, then, None),
            *_,
        ) if _reflexive_in(then):
            event, again = Trigger(Event.ACTS, things, host, Action.ATTACHED), Targeted(host.slot)
        case _:
            return None
    after = w.number_of(w.this_turn(replace(event, that=again)))
    if (before, more) != (
        w.number_of(w.this_turn(event)),
        w.at_least(w.plus(w.THAT_MUCH, 1), after),
    ):
        return None
    action = clause_of(rewrite(attaches, lambda n: host if n == again else n), context).text
    context.names[again] = name = Phrase(f"that {short_noun(host.filter)}")
    when = f"When one or more {several(things, context)} become attached to {name} this way"
    rest = clause_of(then, context).text.removeprefix("when you do")
    return Clause(f"{action}. {when}{rest}"), 3


@says_run(Choose)
def _unless_discarded(steps: Steps, context: Context) -> Said | None:
    match steps:
        case (Choose(among=Filter() as held) as choice, discard, If(done, then, otherwise), *_):
            wanted = replace(held, zone=0, whose=0)
        case _:
            return None
    offer = w.choose(wanted & w.IN_YOUR_HAND, optional=True), w.discard_these(w.THEM)
    is_plain = (choice, discard, done) == (*offer, w.at_least(1, w.THIS_WAY))
    if not is_plain or otherwise is None or not _reflexive_in(then):
        return None
    card = one(replace(wanted, zone=CARD_ZONES), context)
    text = f"{clause_of(otherwise, context).text} unless you discard {card}"
    context.them, context.them_were = Phrase("the discarded card", cards=True), "discarded"
    rest = clause_of(then, context).text.removeprefix("when you do")
    return Clause(f"{text}. When you discard {card} this way{rest}", hangs=True), 3


@says_run(MayPay)
def _modes_paid_for(steps: Steps, context: Context) -> Said | None:
    offer = steps[0]
    assert isinstance(offer, MayPay)
    scripts = [
        each.ability.script for each in walk(offer, Triggered) if isinstance(each, Reflexive)
    ]
    if len(scripts) < 2 or offer != modes_paid_for(offer.cost, scripts[0]):
        return None
    modes = script_text(scripts[0], context).partition("\n")[2]
    text = f"you may pay {cost_text(offer.cost, context)} up to {number(len(scripts))} times. "
    return Clause(
        f"{text}When you pay this cost one or more times, choose up to that many —\n{modes}"
    ), 1
