"""The "when", "whenever" and "at" of triggered abilities."""

from dataclasses import replace
from typing import Final

from mtg_env.language.english.conditions import condition_text
from mtg_env.language.english.context import Context
from mtg_env.language.english.events import ANY_PLAYER, PASSIVE, STEPS, wording
from mtg_env.language.english.grammar import (
    YOU,
    Phrase,
    listed,
    ordinal,
    roman,
    spaced,
    with_article,
)
from mtg_env.language.english.nouns import CARD_ZONES, short_noun
from mtg_env.language.english.queries import any_of, counted, kind, one, select, several
from mtg_env.language.english.terms import counter_noun
from mtg_env.language.nodes.abilities import Trigger
from mtg_env.language.nodes.faces import CHANGES_DAYTIME
from mtg_env.language.nodes.queries import (
    All,
    Among,
    Between,
    Count,
    Filter,
    Fixed,
    Reference,
    Role,
    Selector,
    ThisTurn,
    Whose,
)
from mtg_env.language.nodes.triggering import Action
from mtg_env.language.terms import LORE, Batch, Event, Zone, names_of
from mtg_env.language.vocabulary import first_each_turn, owned_by

_THIS: Final = Reference(Role.THIS)
_YOU: Final = Reference(Role.YOU)
_OWNED: Final = owned_by(_YOU)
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
    Event.IS_TURNED_FACE_UP: "turn {} face up",
    Event.IS_TAPPED_FOR_MANA: "tap {} for mana",
}
_OWN_DEEDS: Final = Event.IS_CAST | Event.IS_CYCLED | Event.IS_DISCARDED | Event.IS_SACRIFICED
_GRAVEYARDS: Final = {Whose.YOURS: "your graveyard", Whose.OPPONENTS: "an opponent's graveyard"}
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
        if counted_deed := _counted_deed(trigger, before):
            happenings.setdefault(counted_deed[0], []).append(counted_deed[1])
            continue
        proviso = _proviso(trigger, before)
        for event in names_of(Event):
            if event & trigger.event and event in STEPS:
                steps.append(spaced(_step(STEPS[event], trigger.subject, before, delayed), proviso))
            elif event & trigger.event:
                subject, predicate = _happening(event, trigger, before)
                happenings.setdefault(subject, []).append(spaced(subject.agree(predicate), proviso))
    parts = [f"at the beginning of {listed(steps, 'or')}"] if steps else []
    if steps == [f"each {STEPS[Event.END_OF_COMBAT_BEGINS]}"]:
        parts = ["at end of combat"]
    if happenings:
        once = all(each.subject == _THIS and not each.event & ~_ONCE for each in triggers)
        word = "the next time" if delayed else "when" if once else "whenever"
        clauses = [f"{who.subject} {listed(what, 'or')}" for who, what in happenings.items()]
        parts.append(f"{word} {listed(clauses, 'or')}")
    return (" or " if delayed else " and ").join(parts)


def _proviso(trigger: Trigger, context: Context) -> str:
    """It speaks of its own event, whatever other triggers the ability has."""
    if trigger.condition is None:
        return ""
    if trigger == first_each_turn(replace(trigger, condition=None)) and trigger.event not in STEPS:
        return "for the first time each turn"
    inner = replace(context)
    _note_objects((trigger,), inner)
    return f"while {condition_text(trigger.condition, inner)}"


def _counted_deed(trigger: Trigger, context: Context) -> tuple[Phrase, str] | None:
    """A trigger whose condition only counts, as in "you draw your second card each turn"."""
    match trigger.condition:
        case All((Between(most=Fixed(short)), Between())) if trigger.counter == Action.EXPEND:
            who = any_of(trigger.subject, context)
            return who, who.agree(f"expend {short + 1}")
        case Between(Count(ThisTurn() as past), Fixed(low), Fixed(high)):
            pass
        case All(
            (
                Between(Count(ThisTurn() as past), Fixed(low), None),
                Between(Count(again), None, Fixed(high)),
            )
        ) if past == again:
            pass
        case _:
            return None
    if low != high or not _is_by_the_same_player(trigger, past):
        return None
    if trigger.event == Event.DRAWS:
        who, deed, what = any_of(trigger.subject, context), "draw", "card"
    else:
        assert trigger.that is not None
        assert isinstance(trigger.subject, Filter)
        who, deed, what = any_of(trigger.that, context), "cast", kind(trigger.subject, context)
    whose = "your" if who == YOU else "their"
    return who, who.agree(f"{deed} {whose} {ordinal(low - 1)} {what} each turn")


def _is_by_the_same_player(trigger: Trigger, past: ThisTurn) -> bool:
    """Whether `past` is all the draws, or such spells, of the player that the trigger is about."""
    if trigger.event == Event.DRAWS:
        who = _YOU if trigger.subject == _YOU else Reference(Role.IT)
        return past == ThisTurn(Event.DRAWS, who)
    who = _YOU if trigger.that == _YOU else Reference(Role.THAT)
    is_cast = trigger.event == Event.IS_CAST and isinstance(trigger.subject, Filter)
    return (
        is_cast
        and trigger.that is not None
        and past == ThisTurn(Event.IS_CAST, trigger.subject, who)
    )


def _step(step: str, player: Selector, context: Context, delayed: bool) -> str:
    if player == ANY_PLAYER:
        return f"the next {step}" if delayed else f"each {step}"
    whose = select(player, context)
    if " other than " in whose.text:
        return spaced("the", "next" if delayed else "", step, "of", whose.text)
    if step == STEPS[Event.COMBAT_BEGINS] and not delayed:
        return f"combat on {whose.possessive} turn"
    return spaced(whose.possessive, "next" if delayed else "", step)


def _between_piles(trigger: Trigger, context: Context) -> tuple[Phrase, str] | None:
    """Of cards that are put into a graveyard or exile, or that leave a graveyard."""
    cards, origin = trigger.subject, trigger.counter or "anywhere"
    if cards == _THIS and trigger.event == Event.IS_MOVED:
        return select(cards, context), f"are put into a graveyard from {origin}"
    if not isinstance(cards, Filter) or trigger.that is not None:
        return None
    if cards.zone == Zone.GRAVEYARD and cards.whose in (0, *_GRAVEYARDS):
        pile = _GRAVEYARDS.get(cards.whose, "a graveyard")
        cards = replace(cards, whose=0)
    elif cards.zone == Zone.EXILE:
        pile = "exile"
    else:
        return None
    cards = replace(cards, zone=CARD_ZONES)
    if trigger.batch == Batch.EACH:
        subject = Phrase(one(cards, context))
    else:
        subject = Phrase(f"one or more {several(cards, context)}", True)
    is_leaving = trigger.event == Event.LEAVES_GRAVEYARD
    return subject, f"leave {pile}" if is_leaving else f"are put into {pile} from {origin}"


def _own_deed(event: int, trigger: Trigger, context: Context) -> tuple[Phrase, str] | None:
    """Only its controller casts, cycles, discards or sacrifices an object."""
    what = trigger.subject
    if not event & _OWN_DEEDS or trigger.that is not None or trigger.batch != Batch.EACH:
        return None
    if what == _THIS:
        return YOU, _DEEDS[event].format(context.this)
    if event == Event.IS_SACRIFICED and isinstance(what, Filter) and what.whose == Whose.YOURS:
        return YOU, _DEEDS[event].format(one(replace(what, whose=0), context))
    return None


def _happening(event: int, trigger: Trigger, context: Context) -> tuple[Phrase, str]:
    is_of_piles = event & (Event.IS_MOVED | Event.LEAVES_GRAVEYARD)
    if usual := (
        _between_piles(trigger, context) if is_of_piles else _own_deed(event, trigger, context)
    ):
        return usual
    if event == Event.DIES and trigger.subject == Among(_THIS, _OWNED):
        return select(_THIS, context), "are put into your graveyard from the battlefield"
    if event == Event.ACTS and trigger.counter == CHANGES_DAYTIME:
        return Phrase("day"), "become night or night becomes day"
    if event == Event.IS_DESIGNATED and trigger.counter == "the Ring":
        return Phrase("the Ring"), f"tempt {any_of(trigger.subject, context)}"
    subject = any_of(_subject(trigger), context)
    predicate, _, preposition, anything = wording(event, trigger.counter)
    if trigger.batch == Batch.FOR_EACH_COUNTER:
        predicate = f"get {with_article(counter_noun(trigger.counter))}"
    elif trigger.batch != Batch.EACH and isinstance(things := _subject(trigger), Filter):
        whose = " of one player" if trigger.batch == Batch.ONCE_FOR_EACH_PLAYER else ""
        subject = Phrase(f"one or more {several(things, context)}{whose}", True)
    elif trigger.batch != Batch.EACH:
        subject = Phrase(f"one or more of {subject}", True)
    if event == Event.IS_UNBLOCKED:
        predicate = f"attack and {'are' if subject.plural else 'is'}n't blocked"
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
