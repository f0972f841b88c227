"""Reflexive triggered abilities (603.12), and the instructions that lead up to one."""

from dataclasses import replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.english.clauses import Clause
from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import IT, Phrase, number
from mtg_env.language.english.nouns.nouns import CARD_ZONES, short_noun
from mtg_env.language.english.paying.costs import cost_text
from mtg_env.language.english.printers import prints
from mtg_env.language.english.queries import one, several
from mtg_env.language.english.runs import Said, Steps, says_run
from mtg_env.language.english.structure.effects import clause_of, script_text
from mtg_env.language.english.triggered.later import NOTES, after_its_event, context_inside
from mtg_env.language.nodes.abilities import Effect, Trigger, Triggered
from mtg_env.language.nodes.base import rewrite, walk
from mtg_env.language.nodes.effects import Attach, Choose, If, MayPay, Reflexive, Sequence
from mtg_env.language.nodes.queries import (
    Among,
    Count,
    Exists,
    Filter,
    Pile,
    Target,
    Targeted,
    ThisTurn,
)
from mtg_env.language.nodes.triggering import (
    Action,
    Acts,
    RememberNumber,
)
from mtg_env.language.terms import Event
from mtg_env.language.vocabulary.occasions import modes_paid_for

_VERBS: Final = {"discarded": "discard", "sacrificed": "sacrifice", "exiled": "exile"}


@prints(Reflexive)
def _reflexive(effect: Reflexive, context: Context) -> Clause:
    done = [each for each in walk(context.before[-1:]) if isinstance(each, Acts)]
    when = "when it connives this way" if done and done[-1].name == "connive" else "when you do"
    later = context_inside(effect.about, context)
    is_the_last = effect.about == w.THEM or later.them == IT
    if is_the_last and context.them_were == "exiled" and not later.them.plural:
        later.them = Phrase("the exiled card", cards=True)
    elif later.them == IT and later.them.cards and effect.ability.script.modes[0].targets:
        later.them = Phrase("that card", cards=True)
    return Clause(when + after_its_event(effect.ability, later))


def _reflexive_in(effect: Effect) -> Reflexive | None:
    """If it is nothing but that and its notes."""
    *notes, last = effect.effects if isinstance(effect, Sequence) and effect.effects else (effect,)
    is_plain = all(isinstance(each, NOTES) for each in notes)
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
