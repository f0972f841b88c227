"""The "when", "whenever" and "at" of triggered abilities."""

from dataclasses import replace
from itertools import groupby
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.english.context import Context
from mtg_env.language.english.grammar import IT, YOU, Phrase, listed, plural, roman
from mtg_env.language.english.measures.conditions import condition_text, period_text
from mtg_env.language.english.nouns.nouns import short_noun
from mtg_env.language.english.queries import select
from mtg_env.language.english.terms import counter_noun
from mtg_env.language.english.triggered.events import STEPS, wording
from mtg_env.language.english.triggered.happenings import (
    Happening,
    happening,
    is_a_source,
    subject_of,
)
from mtg_env.language.nodes.abilities import Ability, Trigger, Triggered
from mtg_env.language.nodes.base import Node, rewrite, walk
from mtg_env.language.nodes.queries import (
    All,
    Among,
    Both,
    Condition,
    Filter,
    HasTrait,
    ManaSymbols,
    Reference,
    Selector,
    Stat,
    StatOf,
    Trait,
)
from mtg_env.language.nodes.triggering import Action, Remembered, XOf
from mtg_env.language.terms import EVERY_ZONE, LORE, Batch, Event, Zone, names_of
from mtg_env.language.vocabulary import occasions

Triggers = tuple[Trigger, ...]

MAIN_PHASES: Final = Event.FIRST_MAIN_PHASE_BEGINS | Event.SECOND_MAIN_PHASE_BEGINS
_ONCE: Final = (
    Event.ENTERS
    | Event.LEAVES
    | Event.DIES
    | Event.IS_CAST
    | Event.IS_CYCLED
    | Event.IS_DISCARDED
    | Event.IS_SACRIFICED
    | Event.IS_MOVED
    | Event.IS_TURNED_FACE_UP
    | Event.ACTS
)
_STEPS: Final = sum(STEPS)
_OF_PLAYERS: Final = _STEPS | Event.DRAWS | Event.GAINS_LIFE | Event.LOSES_LIFE | Event.SHUFFLES
_WHOSE_TURN: Final[dict[Selector, str]] = {
    w.PLAYER: "each player's",
    w.OPPONENT: "each opponent's",
    w.PLAYER & w.NOT_YOURS: "each other player's",
}
_ELSEWHERE: Final = ["a hand", "a library", "the stack", "exile", "the command zone"]


def is_a_step(trigger: Trigger) -> bool:
    return not trigger.event & ~_STEPS


def triggers_text(triggers: Triggers, context: Context, word: str = "") -> str:
    """Also lets the text that follows refer to the event's objects.

    `word` is "when" or "whenever", where that is not up to the event.
    """
    if triggers and all(each.reaches and each.counter == LORE for each in triggers):
        return f"at chapter {listed((roman(each.reaches) for each in triggers), 'or')}"
    if triggers and triggers[0].event == Event.STATE_HOLDS and triggers[0].condition:
        return f"when {condition_text(triggers[0].condition, context)}"
    texts = [_occasion(each, context, word) for each in _occasions(triggers)]
    note_objects(triggers, context)
    return " and ".join(texts)


def single_events(triggers: Triggers) -> list[Trigger]:
    """One for each event of their masks, but for the two main phases."""
    return [
        replace(trigger, event=event)
        for trigger in triggers
        for event in ([MAIN_PHASES] if trigger.event == MAIN_PHASES else names_of(Event))
        if event & trigger.event
    ]


def _occasions(triggers: Triggers) -> list[Triggers]:
    """In groups that each have their own "when" or "at". No event could be of two of them."""
    groups: list[Triggers] = []
    for is_step, group in groupby(single_events(triggers), is_a_step):
        events = tuple(group)
        first, *rest = events
        is_apart = first.subject == w.THIS and all(
            each.event & ~(_ONCE ^ Event.ACTS ^ Event.IS_CAST)
            and each.that != w.THIS
            and (each.subject != w.THIS or each.condition)
            and (each.event, each.counter) != (first.event, first.counter)
            for each in rest
        )
        if is_step:
            groups += [(each,) for each in events]
        else:
            groups += [(first,), tuple(rest)] if rest and is_apart else [events]
    return groups


def _occasion(triggers: Triggers, context: Context, word: str) -> str:
    if is_a_step(triggers[0]):
        return _step(triggers[0], context)
    is_once = all(each.subject == w.THIS and not each.event & ~_ONCE for each in triggers)
    return f"{word or ('when' if is_once else 'whenever')} {_events(triggers, context)}"


def _split(trigger: Trigger) -> tuple[Trigger, Condition | None]:
    """Without the condition that it was given last, and that condition."""
    match trigger.condition:
        case All((earlier, last)):
            return replace(trigger, condition=earlier), last
    return replace(trigger, condition=None), trigger.condition


def _events(triggers: Triggers, context: Context) -> str:
    if triggers == occasions.PLAYS_FROM_ELSEWHERE:
        return "you play a land or cast a spell from anywhere other than your hand"
    said = [happening(each, context) for each in triggers]
    if len(triggers) == 2 and all(said) and triggers[1] == _entering_as_it_does(triggers[0]):
        return f"{_events(triggers[:1], context)} or enters attacking"
    if all(said):
        return _joined(triggers, list(filter(None, said)))
    if len(triggers) == 1:
        trigger = triggers[0]
        bare = replace(trigger, condition=None)
        for words, turns in occasions.EACH_TURN.items():
            first = occasions.first_for_its_subject(bare)
            if trigger == (w.provided(first, *turns) if turns else first):
                return f"{_events((bare,), context)} for the first time {words}"
        earlier, last = _split(trigger)
        if last == occasions.first_for_it(trigger) and (first_time := _first_time(trigger)):
            return f"{_events((earlier,), context)}, if it's the first time {first_time} this turn"
    wider, conditions = zip(*map(_split, triggers), strict=True)
    if len(set(conditions)) > 1:
        return " or whenever ".join(_events((each,), context) for each in triggers)
    is_one_proviso = len({each.condition for each in triggers}) == 1
    if is_one_proviso and not all(happening(each, context) for each in wider):
        wider = tuple(replace(each, condition=None) for each in triggers)
        conditions = (triggers[0].condition,)
    return f"{_events(wider, context)} {_proviso(wider, conditions[0], context)}"


def _entering_as_it_does(attack: Trigger) -> Trigger | None:
    if isinstance(attack.subject, Filter) and attack == Trigger(Event.ATTACKS, attack.subject):
        return Trigger(Event.ENTERS, attack.subject & w.ATTACKING)
    return None


def _first_time(trigger: Trigger) -> str:
    things = trigger.subject
    it = f"that {short_noun(things) if isinstance(things, Filter) else 'permanent'}"
    if trigger.event == Event.GETS_COUNTERS and trigger.counter:
        return f"{counter_noun(trigger.counter)}s have been put on {it}"
    return f"{it} has become tapped" if trigger.event == Event.BECOMES_TAPPED else ""


def _proviso(triggers: Triggers, condition: Condition, context: Context) -> str:
    """It speaks of its own event, whatever other triggers the ability has."""
    if period := period_text(condition):
        return f"during {period}"
    inner = context.copy()
    note_objects(triggers, inner)
    return f"while {condition_text(condition, inner)}"


def _joined(triggers: Triggers, said: list[Happening]) -> str:
    """What several events share is said once."""
    clauses = []
    for who, group in groupby(zip(triggers, said, strict=True), lambda each: each[1][0]):
        own, happenings = zip(*group, strict=True)
        predicates = [who.agree(predicate) for _, predicate in happenings]
        clauses.append(f"{who.subject} {_as_one(own, predicates)}")
    return " or ".join(clauses)


def _as_one(triggers: Triggers, predicates: list[str]) -> str:
    events = [(each.event, each.counter) for each in triggers]
    if all(" put into " in each for each in predicates):
        starts, _, origins = zip(*(each.rpartition(" from ") for each in predicates), strict=True)
        if len(set(starts)) == 1:
            is_elsewhere = [name for _, name in events] == _ELSEWHERE
            where = "anywhere other than the battlefield" if is_elsewhere else listed(origins, "or")
            return f"{starts[0]} from {where}"
    if len(predicates) == 2:
        (verb, _, rest), (_, _, other) = (each.partition(" ") for each in predicates)
        is_shared = events in (
            [(Event.IS_CAST, ""), (Event.ACTS, Action.COPY)],
            [(Event.LOSES_LIFE, ""), (Event.GAINS_LIFE, "")],
        )
        if is_shared and rest == other:
            ordered = predicates[:: -1 if rest == "life" else 1]
            return f"{ordered[0].partition(' ')[0]} or {ordered[1]}"
        if verb.startswith("block") and predicates[1].endswith(f" blocked by {rest}"):
            return f"{verb} or {predicates[1]}"
        if events == [(Event.ACTS, Action.PLAY), (Event.IS_CAST, "")] and _is_any_card(triggers):
            return predicates[0].replace("a land", "a card")
    return listed(predicates, "or")


def _is_any_card(triggers: Triggers) -> bool:
    """Whether these are the playing of any land and the casting of any card, from one place."""
    ways = [(w.LAND, ~w.TOKEN)]
    for origin in occasions.ORIGINS.values():
        spell = ~w.TOKEN & occasions.cast_from(origin.zone, w.YOU if origin.whose else None)
        ways.append((w.LAND & occasions.entered_from(origin), spell))
    return any([each.subject for each in triggers] == [land, w.SPELL & it] for land, it in ways)


def _step(trigger: Trigger, context: Context) -> str:
    bare, who = replace(trigger, condition=None), trigger.subject
    step = STEPS.get(trigger.event, "main phases")
    if trigger == w.first_each_turn(bare) and trigger.event == Event.SECOND_MAIN_PHASE_BEGINS:
        step = "second main phase"
    elif trigger == w.first_each_turn(bare) and trigger.event == Event.UPKEEP_BEGINS:
        step = "first upkeep each turn"
    elif trigger.condition is not None:
        wider, last = _split(trigger)
        assert last is not None
        return f"{_step(wider, context)} {_proviso((wider,), last, context)}"
    if trigger.event == Event.END_OF_COMBAT_BEGINS and who in (w.PLAYER, w.YOU):
        return "at end of combat" + " on your turn" * (who == w.YOU)
    whose = _WHOSE_TURN.get(who) or select(who, context).possessive
    if trigger.event == MAIN_PHASES:
        time = f"each of {whose} {step}"
    elif who == w.PLAYER and trigger.event in (Event.COMBAT_BEGINS, Event.END_STEP_BEGINS):
        time = f"each {step}"
    elif trigger.event == Event.COMBAT_BEGINS:
        time = f"combat on {whose} turn"
    elif whose.count("'s") > 1 or " other than " in whose:
        time = f"the {step} of {select(who, context)}"
    else:
        time = f"{whose} {step}"
    return f"at the beginning of {time}"


def with_the_events_x(ability: Triggered, context: Context) -> Triggered:
    """With the numbers that its trigger speaks of as "X" and "that many"."""
    nodes = list(walk(ability.triggers))
    said: dict[Node, Node] = {}
    if HasTrait(Trait.X_COST) in nodes and w.X not in walk(ability):
        said[XOf(w.IT)], context.is_x_free = w.X, False
    symbols = [node for node in nodes if isinstance(node, ManaSymbols)]
    if len(symbols) == 1 and w.THAT_MUCH not in walk(ability):
        said[replace(symbols[0], of=w.IT)] = w.THAT_MUCH
    return rewrite(ability, lambda node: said.get(node, node), Ability) if said else ability


def note_objects(triggers: Triggers, context: Context) -> None:
    """Says what the events' subject and second object are called from here on."""
    subjects = {
        _again(subject_of(each), context, bool(each.event & _OF_PLAYERS)) for each in triggers
    }
    context.it = subjects.pop() if len(subjects) == 1 else IT
    others = {_other(each, context) for each in triggers}
    if len(others) == 1 and (that := others.pop()):
        context.that = that
        is_watched = isinstance(triggers[0].subject, Remembered) and triggers[0].that is not None
        is_vague = context.it == Phrase("that permanent") and triggers[0].that != w.THIS
        if is_watched or is_vague or context.it == that:
            context.it = IT
    if len(triggers) == 1 and triggers[0].event == Event.BLOCKS and triggers[0].that == w.ENCHANTED:
        context.it, context.that = _again(triggers[0].subject, context, False), IT
    if triggers and all(
        each.batch not in (Batch.EACH, Batch.FOR_EACH_COUNTER) for each in triggers
    ):
        things = subject_of(triggers[0])
        are_cards = isinstance(things, Filter) and bool(things.zone & Zone.GRAVEYARD)
        context.piles[-1] = Phrase("them", True, are_cards)
        if isinstance(things, Filter):
            context.piles[-1] = Phrase(f"those {plural(short_noun(things))}", True, are_cards)
        unpaid = w.at_most(0, StatOf(Stat.MANA_SPENT, Remembered()))
        uncast = w.not_(w.is_a(Remembered(), occasions.cast_from(EVERY_ZONE)))
        context.names[uncast] = Phrase("none of them were cast")
        context.names[unpaid] = Phrase("none of them were cast or no mana was spent to cast them")
        if triggers[0].event == Event.BECOMES_TARGET:
            context.names[w.controller_of(w.THAT)] = Phrase("that player")
    if len(triggers) == 2 and {each.event for each in triggers} == {Event.BLOCKS}:
        context.names[w.all_but(w.both(w.IT, w.THAT), triggers[0].subject)] = Phrase(
            "that creature"
        )


def _other(trigger: Trigger, context: Context) -> Phrase | None:
    anything = wording(trigger.event, trigger.counter).anything
    if trigger.that is not None:
        return _again(trigger.that, context, anything == "player")
    return Phrase(f"that {anything}") if anything else None


def _again(things: Selector, context: Context, player: bool) -> Phrase:
    if things in (w.THIS, w.YOU):
        return YOU if things == w.YOU else Phrase(context.this)
    if player:
        return Phrase("that player")
    if isinstance(things, Among):
        return _again(things.of, context, player)
    if isinstance(things, Both):
        first, second = (_again(each, context, player) for each in (things.first, things.second))
        return second if things.first == w.THIS or first == second else IT
    if isinstance(things, Filter) and len(things.subtypes) == 1 and not things.zone | things.types:
        return Phrase(f"that {things.subtypes[0]}")
    if isinstance(things, Filter):
        return Phrase("that source" if is_a_source(things) else f"that {short_noun(things)}")
    if isinstance(things, Reference | Remembered):
        named = select(things, context).text
        for noun in ("creature", "land", "artifact", "permanent", "player", "token"):
            if named.endswith(f" {noun}"):
                return Phrase(f"that {noun}")
    return IT
