"""The "when", "whenever" and "at" of triggered abilities."""

from dataclasses import replace
from typing import Final

from mtg_env.language.english.conditions import condition_text
from mtg_env.language.english.context import Context
from mtg_env.language.english.events import ANY_PLAYER, PASSIVE, STEPS, wording
from mtg_env.language.english.grammar import Phrase, listed, roman, spaced, with_article
from mtg_env.language.english.nouns import CARD_ZONES, short_noun
from mtg_env.language.english.queries import any_of, counted, select, several
from mtg_env.language.english.terms import counter_noun
from mtg_env.language.nodes.abilities import Trigger
from mtg_env.language.nodes.queries import Filter, Fixed, Reference, Role, Selector
from mtg_env.language.nodes.triggering import Action
from mtg_env.language.terms import LORE, Batch, Event, names_of

_THIS: Final = Reference(Role.THIS)
_ONCE: Final = (
    Event.ENTERS
    | Event.LEAVES
    | Event.DIES
    | Event.IS_CAST
    | Event.IS_CYCLED
    | Event.IS_TURNED_FACE_UP
)
_OF_PLAYERS: Final = sum(STEPS) | Event.DRAWS | Event.GAINS_LIFE | Event.LOSES_LIFE | Event.SHUFFLES
_OF_CARDS: Final = Event.IS_CYCLED | Event.IS_DISCARDED
# The events that are told as what a player does.
_DEEDS: Final = {
    Event.IS_CAST: "cast {}",
    Event.IS_CYCLED: "cycle {}",
    Event.IS_DISCARDED: "discard {}",
    Event.IS_EXERTED: "exert {}",
    Event.IS_SACRIFICED: "sacrifice {}",
    Event.IS_TAPPED_FOR_MANA: "tap {} for mana",
}
_NEEDS_OBJECT: Final = Event.CREWS | Event.DEALS_DAMAGE_TO | Event.DEALS_COMBAT_DAMAGE_TO


def triggers_text(triggers: tuple[Trigger, ...], context: Context, delayed: bool = False) -> str:
    """Also lets the text that follows refer to the event's objects."""
    if triggers and all(each.reaches and each.counter == LORE for each in triggers):
        return f"at chapter {listed((roman(each.reaches) for each in triggers), 'or')}"
    if triggers and triggers[0].event == Event.STATE_HOLDS and triggers[0].condition:
        return f"when {condition_text(triggers[0].condition, context)}"
    before = replace(context)
    _note_objects(triggers, context)
    steps = []
    happenings: dict[Phrase, list[str]] = {}
    for trigger in triggers:
        proviso = f"while {condition_text(trigger.condition, context)}" if trigger.condition else ""
        for event in names_of(Event):
            if event & trigger.event and event in STEPS:
                steps.append(spaced(_step(STEPS[event], trigger.subject, before, delayed), proviso))
            elif event & trigger.event:
                subject, predicate = _happening(event, trigger, before)
                happenings.setdefault(subject, []).append(spaced(subject.agree(predicate), proviso))
    parts = [f"at the beginning of {listed(steps, 'or')}"] if steps else []
    if happenings:
        once = all(each.subject == _THIS and not each.event & ~_ONCE for each in triggers)
        word = "the next time" if delayed else "when" if once else "whenever"
        clauses = [f"{who.subject} {listed(what, 'or')}" for who, what in happenings.items()]
        parts.append(f"{word} {listed(clauses, 'or')}")
    return " or ".join(parts)


def _step(step: str, player: Selector, context: Context, delayed: bool) -> str:
    if player == ANY_PLAYER:
        return f"the next {step}" if delayed else f"each {step}"
    return spaced(select(player, context).possessive, "next" if delayed else "", step)


def _happening(event: int, trigger: Trigger, context: Context) -> tuple[Phrase, str]:
    subject = any_of(_subject(trigger), context)
    predicate, _, preposition, anything = wording(event, trigger.counter)
    if trigger.batch == Batch.FOR_EACH_COUNTER:
        predicate = f"get {with_article(counter_noun(trigger.counter))}"
    elif trigger.batch != Batch.EACH and isinstance(things := _subject(trigger), Filter):
        whose = " of one player" if trigger.batch == Batch.ONCE_FOR_EACH_PLAYER else ""
        subject = Phrase(f"one or more {several(things, context)}{whose}", True)
    elif trigger.batch != Batch.EACH:
        subject = Phrase(f"one or more of {subject}", True)
    if trigger.reaches:
        predicate = (
            f"reach {counted(Fixed(trigger.reaches), counter_noun(trigger.counter), context)}"
        )
    if trigger.that is None:
        unnamed = spaced(preposition, "a", anything) if event & _NEEDS_OBJECT else ""
        return subject, spaced(predicate, unnamed)
    that = any_of(trigger.that, context)
    if event in _DEEDS:
        return that, _DEEDS[event].format(subject)
    if event == Event.ACTS and trigger.counter in PASSIVE:
        return that, f"{trigger.counter} {subject}"
    if trigger.counter == Action.TRIGGER:
        return that, f"make {subject} trigger by entering"
    if trigger.counter == Action.ATTACHED:
        preposition = "to"
    if event == Event.ENTERS and that.text.startswith("a card in "):
        return subject, f"enter from {that.text.removeprefix('a card in ')}"
    return subject, spaced(predicate, preposition, that.text)


def _subject(trigger: Trigger) -> Selector:
    """What is cycled or discarded is a card, although its filter may allow any zone."""
    if isinstance(trigger.subject, Filter) and not trigger.event & ~_OF_CARDS:
        return replace(trigger.subject, zone=CARD_ZONES)
    return trigger.subject


def _note_objects(triggers: tuple[Trigger, ...], context: Context) -> None:
    subjects = {
        _again(_subject(each), context, bool(each.event & _OF_PLAYERS)) for each in triggers
    }
    if len(subjects) == 1:
        context.it = subjects.pop()
    if len(triggers) == 1:
        trigger = triggers[0]
        anything = wording(trigger.event, trigger.counter).anything
        if trigger.that is not None:
            context.that = _again(trigger.that, context, anything == "player")
        elif anything:
            context.that = Phrase(f"that {anything}")


def _again(selector: Selector, context: Context, player: bool) -> Phrase:
    if isinstance(selector, Reference):
        return select(selector, context)
    if isinstance(selector, Filter):
        return Phrase(f"that {short_noun(selector)}")
    return Phrase("that player" if player else "that object")
