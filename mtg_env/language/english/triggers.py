"""The "when", "whenever" and "at" of triggered abilities."""

from typing import Final

from mtg_env.language.abilities import Trigger
from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import Phrase, listed, spaced
from mtg_env.language.english.nouns import short_noun
from mtg_env.language.english.queries import any_of, select
from mtg_env.language.english.terms import counter_noun
from mtg_env.language.queries import Filter, Reference, Role, Selector
from mtg_env.language.terms import ENERGY, Event, Type, Zone, names_of

_THIS: Final = Reference(Role.THIS)
_ANY_PLAYER: Final = Filter(zone=Zone.SEAT, types=Type.PLAYER)
_ONCE: Final = Event.ENTERS | Event.LEAVES | Event.DIES | Event.IS_CAST
_STEPS: Final = {
    Event.UPKEEP_BEGINS: "upkeep",
    Event.DRAW_STEP_BEGINS: "draw step",
    Event.COMBAT_BEGINS: "combat",
    Event.END_STEP_BEGINS: "end step",
}
# Each event's predicate, and the words for its second object: before one, and for any.
_PREDICATES: Final = {
    Event.ENTERS: ("enter", "", ""),
    Event.LEAVES: ("leave the battlefield", "", ""),
    Event.DIES: ("die", "", ""),
    Event.IS_CAST: ("are cast", "by", "player"),
    Event.BECOMES_TAPPED: ("become tapped", "", ""),
    Event.BECOMES_UNTAPPED: ("become untapped", "", ""),
    Event.ATTACKS: ("attack", "", "player or planeswalker"),
    Event.ATTACKS_ALONE: ("attack alone", "", ""),
    Event.BLOCKS: ("block", "", "attacker"),
    Event.BECOMES_BLOCKED: ("become blocked", "", ""),
    Event.CREWS: ("crew", "", "Vehicle"),
    Event.DEALS_DAMAGE: ("deal damage", "", ""),
    Event.DEALS_COMBAT_DAMAGE: ("deal combat damage", "", ""),
    Event.DEALS_DAMAGE_TO: ("deal damage", "to", "permanent or player"),
    Event.DEALS_COMBAT_DAMAGE_TO: ("deal combat damage", "to", "permanent or player"),
    Event.IS_DEALT_DAMAGE: ("are dealt damage", "", ""),
    Event.GETS_COUNTERS: ("get one or more", "", ""),
}
_NEEDS_OBJECT: Final = Event.CREWS | Event.DEALS_DAMAGE_TO | Event.DEALS_COMBAT_DAMAGE_TO


def triggers_text(triggers: tuple[Trigger, ...], context: Context, delayed: bool = False) -> str:
    """Also lets the text that follows refer to the event's objects."""
    steps = []
    happenings: dict[Phrase, list[str]] = {}
    for trigger in triggers:
        for event in names_of(Event):
            if event & trigger.event and event in _STEPS:
                steps.append(_step(_STEPS[event], trigger.subject, context, delayed))
            elif event & trigger.event:
                subject, predicate = _happening(event, trigger, context)
                happenings.setdefault(subject, []).append(subject.agree(predicate))
    parts = [f"at the beginning of {listed(steps, 'or')}"] if steps else []
    if happenings:
        once = all(each.subject == _THIS and not each.event & ~_ONCE for each in triggers)
        word = "the next time" if delayed else "when" if once else "whenever"
        clauses = [f"{who.subject} {listed(what, 'or')}" for who, what in happenings.items()]
        parts.append(f"{word} {listed(clauses, 'or')}")
    _note_objects(triggers, context)
    return " or ".join(parts)


def _step(step: str, player: Selector, context: Context, delayed: bool) -> str:
    if player == _ANY_PLAYER:
        return f"the next {step}" if delayed else f"each {step}"
    return spaced(select(player, context).possessive, "next" if delayed else "", step)


def _happening(event: int, trigger: Trigger, context: Context) -> tuple[Phrase, str]:
    subject = any_of(trigger.subject, context)
    predicate, preposition, anything = _PREDICATES[event]
    if event == Event.GETS_COUNTERS:
        counters = "{E}" if trigger.counter == ENERGY else f"{counter_noun(trigger.counter)}s"
        return subject, f"{predicate} {counters}"
    if trigger.that is None:
        unnamed = spaced(preposition, "a", anything) if event & _NEEDS_OBJECT else ""
        return subject, spaced(predicate, unnamed)
    that = any_of(trigger.that, context)
    if event == Event.IS_CAST:
        return that, f"cast {subject}"
    return subject, spaced(predicate, preposition, that.text)


def _note_objects(triggers: tuple[Trigger, ...], context: Context) -> None:
    subjects = {_again(trigger.subject, context) for trigger in triggers}
    if len(subjects) == 1:
        context.it = subjects.pop()
    if len(triggers) == 1:
        trigger = triggers[0]
        anything = _PREDICATES.get(trigger.event, ("", "", ""))[2]
        if trigger.that is not None:
            context.that = _again(trigger.that, context)
        elif anything:
            context.that = Phrase(f"that {anything}")


def _again(selector: Selector, context: Context) -> Phrase:
    if isinstance(selector, Reference):
        return select(selector, context)
    return Phrase(f"that {short_noun(selector) if isinstance(selector, Filter) else 'object'}")
