"""Replacement effects on draws, life, counters, tokens and moves, each as a whole clause."""

from dataclasses import replace
from typing import Final

from mtg_env.language import vocabulary as w
from mtg_env.language.english.clauses import Clause
from mtg_env.language.english.context import Context
from mtg_env.language.english.continuous.predicates import members, series, subject_of
from mtg_env.language.english.continuous.whole_rules import Changes, says_timed, says_whole
from mtg_env.language.english.grammar import IT, Phrase, number, plural, spaced, with_article
from mtg_env.language.english.measures.conditions import condition_text, period_text
from mtg_env.language.english.printers import prints
from mtg_env.language.english.queries import any_of, counted, multiple, one, select, some
from mtg_env.language.english.runs import Said, Steps, says_run
from mtg_env.language.english.structure.inner_instructions import (
    in_its_place,
    instructions,
    that_one,
)
from mtg_env.language.english.terms import counter_noun
from mtg_env.language.english.triggered.events import wording
from mtg_env.language.nodes import changes
from mtg_env.language.nodes import damage_rules as damage
from mtg_env.language.nodes.changes import Diverted, KeptOut
from mtg_env.language.nodes.effects import Apply, Sequence
from mtg_env.language.nodes.queries import (
    All,
    Condition,
    Filter,
    Fixed,
    OwnedBy,
    Selector,
    Whose,
)
from mtg_env.language.nodes.token_rules import ChangeTokens
from mtg_env.language.terms import EVERY_ZONE, Duration, Event, Status, Type, Zone, words_in
from mtg_env.language.vocabulary.occasions import is_first_in_draw_step
from mtg_env.language.vocabulary.possibility import possible_when

_NOTHING: Final = Sequence(())
_AN_EXTRA_DRAW: Final = w.not_(is_first_in_draw_step(w.IT, 0))
_CONTROLLED: Final = {
    Whose.ANYONES: "",
    Whose.YOURS: "you controlled",
    Whose.OPPONENTS: "an opponent controlled",
    Whose.NOT_YOURS: "you didn't control",
}


@prints(damage.Toxic)
def _toxic(rule: damage.Toxic, affected: Phrase, context: Context) -> str:
    return f"have toxic {rule.count}"


# Life and draws.


@says_timed(damage.LifeFloor)
def _floor(affected: Selector, parts: Changes, context: Context, now: str) -> str | None:
    match parts:
        case (damage.LifeFloor(life),) if not now:
            total = f"{any_of(affected, context).possessive} life total"
            return (
                f"damage that would reduce {total} to less than {life} reduces it to {life} instead"
            )
    return None


@says_whole(damage.MultiplyLifeLoss)
def _loss(affected: Selector, parts: Changes, context: Context) -> str | None:
    match parts:
        case (damage.MultiplyLifeLoss(factor),):
            who, they = any_of(affected, context), "you" if affected == w.YOU else "they"
            return (
                f"if {who} would lose life, {they} lose {multiple(factor)} that much life instead"
            )
    return None


@says_timed(changes.Instead)
def _instead(affected: Selector, parts: Changes, context: Context, now: str) -> str | None:
    rule = parts[0]
    if parts[1:] or not isinstance(rule, changes.Instead):
        return None
    who = any_of(affected, context)
    is_player = rule.event in (Event.DRAWS, Event.GAINS_LIFE) and affected != w.YOU
    it = Phrase("that player") if is_player else that_one(affected)
    if rule.effect == _NOTHING and rule.event in (Event.DRAWS, Event.GAINS_LIFE):
        nothing = "skip that draw" if rule.event == Event.DRAWS else "gain no life"
        done = nothing if affected == w.YOU and rule.event == Event.DRAWS else it.does(nothing)
    else:
        done = instructions(rule.effect, context, it)
    done = in_its_place(done)
    if rule.optional:
        done = "you may " + done.replace("instead you ", "instead ", 1).removeprefix("you ")
    if (affected, rule.event, rule.by_effect) == (w.PLAYER, Event.GAINS_LIFE, True):
        event = "a spell or ability would cause its controller to gain life"
    else:
        event = f"{who.subject} would {_would(rule)}" + " by an effect" * rule.by_effect
    limits = _limits(rule, affected, replace(context, it=it))
    when = spaced("the next time" if rule.once else "if", event, limits, now)
    return f"{when}, {done}"


def _would(rule: changes.Instead) -> str:
    if rule.event == Event.DRAWS:
        return "draw one or more cards" if rule.whole else "draw a card"
    return wording(rule.event).present.replace("are ", "be ")


def _limits(rule: changes.Instead, affected: Selector, context: Context) -> str:
    """That an offer can be taken goes without saying (608.2d)."""
    limits: list[Condition] = [rule.possible] if rule.possible else []
    if isinstance(rule.possible, All) and rule.optional:
        limits = list(rule.possible.conditions)
    first = rule.effect.effects[:1] if isinstance(rule.effect, Sequence) else (rule.effect,)
    if rule.optional and limits[-1:] == [possible_when(each) for each in first]:
        limits = limits[:-1]
    if not limits:
        return ""
    holds = limits[0] if len(limits) == 1 else w.all_of(*limits)
    if holds == _AN_EXTRA_DRAW:
        they, their = ("you", "your") if affected == w.YOU else ("they", "their")
        return f"except the first one {they} draw in each of {their} draw steps"
    period = period_text(holds)
    return f"during {period}" if period else f"while {condition_text(holds, context)}"


@says_whole(changes.Regenerate)
def _regenerates(affected: Selector, parts: Changes, context: Context) -> str | None:
    doomed = any_of(affected, context).subject
    return None if parts[1:] else f"if {doomed} would be destroyed, regenerate it"


# Moves.


@says_timed(changes.ExileInstead, Diverted)
def _diverted(affected: Selector, parts: Changes, context: Context, now: str) -> str | None:
    if parts == (w.EXILED_IF_IT_LEAVES,):
        leaves = spaced(any_of(affected, context).subject, "would leave the battlefield", now)
        return f"if {leaves}, exile it instead of putting it anywhere else"
    rule = Diverted(Zone.EXILE) if isinstance(parts[0], changes.ExileInstead) else parts[0]
    if parts[1:] or not isinstance(rule, Diverted):
        return None
    event = spaced(_would_go(affected, context), now)
    return f"if {event}, {diversion(rule, context, that_one(affected))}"


@says_run(Apply)
def _once_cast(steps: Steps, context: Context) -> Said | None:
    match steps[0]:
        case Apply(w.THEM, (Diverted() as rule,), Duration.INDEFINITE):
            if context.them_were == "cast":
                instead = diversion(rule, context)
                return Clause(f"if that spell would be put into a graveyard, {instead}"), 1
    return None


def _would_go(affected: Selector, context: Context) -> str:
    if context.zone == EVERY_ZONE:
        return f"{select(affected, context)} would be put into a graveyard from anywhere"
    if not isinstance(affected, Filter):
        thing = _damaged(affected, context) or any_of(affected, context).subject
        is_card = thing.endswith(("spell", "card"))
        return f"{thing} would {'be put into a graveyard' if is_card else 'die'}"
    whose, wanted = "a", affected
    match affected.tests:
        case (*others, OwnedBy(owner)):
            whose = any_of(owner, context).possessive
            wanted = replace(affected, tests=tuple(others))
    if wanted.zone != w.ANY_OBJECT.zone:
        goes = f"be put into {whose} graveyard from the battlefield"
        return (
            f"{one(wanted, context)} would {goes if whose != 'a' or not _lives(wanted) else 'die'}"
        )
    cards = replace(
        wanted,
        zone=0,
        whose=0,
        not_types=wanted.not_types & ~Type.ABILITY,
        not_status=wanted.not_status & ~Status.TOKEN,
    )
    thing = spaced(
        one(cards, context, Zone.LIBRARY),
        "" if wanted.not_status & Status.TOKEN else "or token",
        _CONTROLLED[wanted.whose],
    )
    return f"{thing} would be put into {whose} graveyard from anywhere"


def _lives(wanted: Filter) -> bool:
    return bool((wanted.types | wanted.any_type) & Type.CREATURE or wanted.subtypes)


def _damaged(affected: Selector, context: Context) -> str:
    """What a spell has dealt damage to, if that is what it is."""
    if affected in context.names and " dealt damage " in context.names[affected].text:
        return context.names[affected].text
    damaged = w.this_turn(w.deals_damage_to(w.PERMANENT), that=True)
    nouns = {damaged: "permanent", w.among(damaged, w.CREATURE): "creature"}
    return f"a {nouns[affected]} dealt damage by {context.this}" if affected in nouns else ""


@says_timed(changes.SpecialRule)
def _no_regeneration(affected: Selector, parts: Changes, context: Context, now: str) -> str | None:
    damaged = parts == (w.CANT_REGENERATE,) and _damaged(affected, context)
    return spaced(damaged, "can't be regenerated", now) if damaged else None


def diversion(rule: Diverted, context: Context, it: Phrase = IT) -> str:
    """What is done in place of putting it into a graveyard."""
    shuffles = rule.then == w.shuffle(w.owner_of(w.IT)) and rule.zone == Zone.LIBRARY
    if shuffles and not rule.bottom:
        shown = f"reveal {context.this} and " * rule.revealed
        return f"{shown}shuffle it into its owner's library instead"
    if rule.zone == Zone.LIBRARY and rule.revealed and rule.bottom:
        text = "that card is revealed and put on the bottom of that player's library"
    else:
        end = "the bottom" if rule.bottom else "top"
        places = {Zone.EXILE: "exile it", Zone.HAND: "return it to its owner's hand"}
        text = "reveal it and " * rule.revealed
        text += places.get(rule.zone, f"put it on {end} of its owner's library")
    if rule.counter:
        text += f" with {counted(Fixed(rule.counters), counter_noun(rule.counter), context)} on it"
    if rule.then is None:
        return f"{text} instead"
    then = instructions(rule.then, context, it)
    if then.startswith("when you do"):
        return f"{text} instead. {then[0].upper()}{then[1:]}"
    return f"instead {text} and {then}"


@says_whole(KeptOut)
def _kept_out(affected: Selector, parts: Changes, context: Context) -> str | None:
    rule = parts[0]
    if parts[1:] or not isinstance(rule, KeptOut):
        return None
    thing = any_of(affected, context)
    event = f"if {thing.subject} would enter" + " and it wasn't cast" * rule.uncast
    goes = "exile it" if rule.zone == Zone.EXILE else "put it into its owner's graveyard"
    if rule.price is None:
        return f"{event}, {goes} instead"
    if rule.price.zone == Zone.HAND:
        cards = some(Fixed(rule.count), replace(rule.price, zone=0, whose=0), context, Zone.HAND)
        price = f"you may discard {cards}"
    else:
        price = f"sacrifice {some(Fixed(rule.count), rule.price, context)}"
    enters = f"put {thing if affected == w.THIS else IT} onto the battlefield"
    return f"{event}, {price} instead. If you do, {enters}. If you don't, {goes}"


# Counters.


@says_whole(changes.ChangeCounters)
def _counters(affected: Selector, parts: Changes, context: Context) -> str | None:
    rule = parts[0]
    if parts[1:] or not isinstance(rule, changes.ChangeCounters):
        return None
    counters = plural(counter_noun(rule.kind))
    if rule == w.cant_get_counters(rule.kind):
        is_general = isinstance(affected, Filter) and not affected.zone and not rule.kind
        return f"counters can't be put on {subject_of(affected, context)}" if is_general else None
    more = _so_many(rule, counters)
    if affected == w.YOU and not (rule.put_by or rule.by_effect):
        if rule.kind == w.ENERGY:
            counters, more = "{E}", _so_many(rule, "{E}")
        return f"if you would get one or more {counters}, you get {more} instead"
    places = (
        "yourself" if each == w.YOU else any_of(each, context).text for each in members(affected)
    )
    some_counters, there = f"one or more {counters}", " or on ".join(places)
    it = "that permanent or player" if rule.put_by and not rule.kind else "it"
    rounded = ", rounded down" * rule.halved
    if rule.put_by is not None:
        who, they = any_of(rule.put_by, context), "" if rule.put_by == w.YOU else "they "
        cause = " by an effect" * rule.by_effect
        event = f"{who.subject} would put {some_counters} on {there}{cause}"
        return f"if {event}, {they}put {more} on {it} instead{rounded}"
    if rule.by_effect and not rule.keyword:
        more = more.replace("each of those kinds of", "those")
        event = f"an effect would put {some_counters} on {there}"
        return f"if {event}, it puts {more} on that permanent instead{rounded}"
    event = f"{some_counters} would be put on {there}"
    if rule.keyword:
        event = (
            f"{with_article(rule.keyword)} triggered ability would put {some_counters} on {there}"
        )
    return f"if {event}, {more} are put on it instead{rounded}"


def _so_many(rule: changes.ChangeCounters, counters: str) -> str:
    times = "half" if rule.halved else "" if rule.factor == 1 else multiple(rule.factor)
    counters = counters if rule.kind else "of each of those kinds of counters"
    if rule.plus < 0:
        return spaced(times, "that many", counters, f"minus {number(-rule.plus)}")
    return spaced(times, "that many", f"plus {number(rule.plus)}" * bool(rule.plus), counters)


# Tokens.


@says_whole(changes.MultiplyTokens, ChangeTokens)
def _tokens(affected: Selector, parts: Changes, context: Context) -> str | None:
    match parts:
        case (changes.MultiplyTokens(factor),):
            rule = ChangeTokens(factor=factor)
        case (ChangeTokens() as rule,):
            pass
        case _:
            return None
    whose = any_of(affected, context)
    kinds = series(rule.subtypes, "or") if rule.subtypes else ""
    added = tuple(card.subtypes[0] for card in rule.added if card.subtypes)
    if len(added) > 1 and rule == ChangeTokens(0, added, 0, rule.added, True):
        made = with_article(f"{kinds} token")
        return f"if {whose.subject} would create {made}, instead create one of each"
    tokens = spaced("one or more", kinds, *words_in(rule.types, Type), "tokens")
    count = w.THAT_MUCH if rule.for_each else Fixed(1)
    made_instead = {0: [], 1: ["those tokens"]}.get(
        rule.factor, [f"{multiple(rule.factor)} that many of those tokens"]
    )
    made_instead += [
        instructions(w.create(card, count), context).removeprefix("create ") for card in rule.added
    ]
    event = f"{tokens} would be created under {whose.possessive} control"
    return f"if {event}, {' plus '.join(made_instead) or 'no tokens'} are created instead"
