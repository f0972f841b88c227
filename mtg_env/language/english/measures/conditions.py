"""Conditions, as clauses that can follow "if"."""

import re
from dataclasses import replace
from typing import Final, cast

from mtg_env.language import vocabulary as w
from mtg_env.language.english.context import Context
from mtg_env.language.english.dispatch import select, value
from mtg_env.language.english.grammar import THEM, Phrase, listed, ordinal, spaced, with_article
from mtg_env.language.english.measures.amounts import bounds, things_counted
from mtg_env.language.english.measures.facts import (
    any_player_fact,
    as_limits,
    fact_about,
    player_fact,
    quantity,
    said_of,
    so_many,
)
from mtg_env.language.english.measures.object_facts import bears, has_counters, is_so
from mtg_env.language.english.measures.past_events import (
    as_one_event,
    befell,
    happened,
    holder,
    in_the_past,
    period,
)
from mtg_env.language.english.nouns.descriptions import among, any_of, kind, one
from mtg_env.language.english.nouns.groups import deed_done_to, measured, others_than
from mtg_env.language.english.nouns.nouns import STAT_NOUNS
from mtg_env.language.english.printers import PRINTERS, prints
from mtg_env.language.english.terms import counter_noun, facet_noun, mana_symbols
from mtg_env.language.english.triggered.events import STEPS
from mtg_env.language.nodes.casting import INSTEAD
from mtg_env.language.nodes.measures import IsEven, MostAlike, Party, Variety
from mtg_env.language.nodes.qualities import HasLeft, Where
from mtg_env.language.nodes.queries import (
    Among,
    AmountOf,
    Between,
    BlockersOf,
    Condition,
    Count,
    CountersOn,
    During,
    DuringCombat,
    Either,
    Except,
    Exists,
    Filter,
    Fixed,
    HasDesignation,
    IsAmong,
    IsNewcomer,
    ManaSpent,
    Not,
    Pile,
    Plus,
    Selector,
    Stat,
    StatOf,
    Targeted,
    ThisTurn,
    TimesPaid,
    TopCards,
    WasPaid,
    Whose,
    WithStat,
)
from mtg_env.language.nodes.triggering import Action, Tallied
from mtg_env.language.terms import Event, Step, Zone
from mtg_env.language.vocabulary.casting import PLAYED_FROM_ELSEWHERE

_TURNS: Final = {
    Whose.ANYONES: "any",
    Whose.YOURS: "your",
    Whose.OPPONENTS: "an opponent's",
    Whose.NOT_YOURS: "another player's",
}
_MAIN_PHASES: Final = 1 << Step.MAIN1 | 1 << Step.MAIN2
_STEPS: Final = {
    Step.UNTAP: "untap step",
    Step.UPKEEP: "upkeep",
    Step.DRAW: "draw step",
    Step.MAIN1: "first main phase",
    Step.BEGIN_COMBAT: "beginning of combat step",
    Step.ATTACKERS: "declare attackers step",
    Step.BLOCKERS: "declare blockers step",
    Step.FIRST_DAMAGE: "first-strike damage step",
    Step.DAMAGE: "combat damage step",
    Step.END_COMBAT: "end of combat step",
    Step.MAIN2: "later main phase",
    Step.END: "end step",
    Step.CLEANUP: "cleanup step",
}
# What is said of a cost that was paid, and of one that was not.
_PAID: Final = {
    "kicker": ("{} was kicked", "{} wasn't kicked"),
    "bargain": ("{} was bargained", "{} wasn't bargained"),
    "foretold": ("{} was foretold", "{} wasn't foretold"),
    "teamwork": ("{} was cast using teamwork", "{} wasn't cast using teamwork"),
    "escape": ("{} escaped", "{} didn't escape"),
    "gift": ("the gift was promised", "the gift wasn't promised"),
    "collect evidence": ("evidence was collected", "evidence wasn't collected"),
    "additional cost": ("{}'s additional cost was paid", "{}'s additional cost wasn't paid"),
    INSTEAD: ("{}'s alternative cost was paid", "{}'s alternative cost wasn't paid"),
}
_WHOLE: Final[dict[Condition, str]] = {
    w.at_least(4, Party(w.CREATURE & w.YOURS)): "you have a full party",
    PLAYED_FROM_ELSEWHERE: (
        "you've played a land or cast a spell this turn from anywhere other than your hand"
    ),
    w.at_most(0, w.SPELLS_LAST_TURN): "no spells were cast last turn",
    w.all_of(w.DURING_YOUR_TURN, w.at_most(3, StatOf(Stat.TURNS, w.YOU))): (
        "it's your first, second, or third turn of the game"
    ),
}


def condition_text(condition: Condition, context: Context, holds: bool = True) -> str:
    if holds and context.names and condition in context.names:
        return context.names[condition].text
    if isinstance(condition, Not):
        return condition_text(condition.condition, context, not holds)
    if holds and condition in _WHOLE:
        return _WHOLE[condition]
    return cast("str", PRINTERS[type(condition)](condition, context, holds))


def period_text(condition: Condition) -> str:
    """What can follow "during", as "your turn" does, or "" if it is no such condition."""
    match condition:
        case DuringCombat():
            return "combat"
        case Not(w.DURING_YOUR_TURN):
            return "turns other than yours"
        case During(0, whose):
            return f"{_TURNS[whose]} turn"
        case During(steps, whose) if steps == _MAIN_PHASES:
            return f"{_TURNS[whose]} main phase"
        case During(steps, whose):
            names = [name for step, name in _STEPS.items() if steps >> step & 1]
            turn = "the" if whose == Whose.ANYONES and "upkeep" not in names else _TURNS[whose]
            return f"{turn} {listed(names, 'or')}"
    return ""


@prints(During)
@prints(DuringCombat)
def _during(condition: During | DuringCombat, context: Context, holds: bool) -> str:
    time = "the combat phase" if isinstance(condition, DuringCombat) else period_text(condition)
    return f"it's {'' if holds else 'not '}{time}"


@prints(IsNewcomer)
def _is_newcomer(condition: IsNewcomer, context: Context, holds: bool) -> str:
    came = "came" if holds else "did not come"
    return f"{context.this} {came} under your control since your last upkeep began"


@prints(ManaSpent)
def _mana_spent(condition: ManaSpent, context: Context, holds: bool) -> str:
    return f"{listed(mana_symbols(condition.mana))} {_was(holds)} spent to cast {context.this}"


def _was(holds: bool) -> str:
    return "was" if holds else "wasn't"


@prints(WasPaid)
def _was_paid(condition: WasPaid, context: Context, holds: bool) -> str:
    if condition.keyword in _PAID:
        return _PAID[condition.keyword][not holds].format(context.this)
    return f"{context.this}'s {condition.keyword} cost {_was(holds)} paid"


@prints(IsEven)
def _is_even(condition: IsEven, context: Context, holds: bool) -> str:
    return f"{value(condition.amount, context)} is {'even' if holds else 'odd'}"


@prints(Between)
def _between(limits: Between, context: Context, holds: bool) -> str:
    said = _counted(limits, context) if holds else player_fact(Not(limits), context)
    if said:
        return said
    is_ = "is" if holds else "isn't"
    is_a_count = limits.amount == w.X or isinstance(limits.amount, Count | CountersOn)
    limit = bounds(limits.least, limits.most, context, "more" if is_a_count else "greater")
    return f"{value(limits.amount, context)} {is_} {limit}"


def _counted(limits: Between, context: Context) -> str:
    """In the words of a card, where it has a plain subject or counts things."""
    many = quantity(limits)
    match limits.amount:
        case Tallied() if isinstance(limits.least, Fixed) and limits.least == limits.most:
            nth = ordinal(limits.least.value - 1)
            return f"this is the {nth} time this ability has resolved this turn"
        case Count(Filter(zone=Zone.GRAVEYARD, whose=Whose.YOURS) as cards) if many:
            return _there_are(limits, cards, context)
    if said := player_fact(limits, context) or has_counters(limits, context):
        return said
    if not many:
        return ""
    match limits.amount:
        case Count(things):
            return _so_many(limits, as_one_event(things), context)
        case MostAlike(facet, Among() as things) if limits.most is None:
            if done := deed_done_to(things, context):
                alike = (
                    f"{so_many(limits, done[0], context, done[1])} that share a {facet_noun(facet)}"
                )
                return f"{alike} were {done[2]} this way"
        case Plus() if many == "one or more":
            found = re.fullmatch(
                "the total amount of (.*) dealt to (.*) this turn", value(limits.amount, context)
            )
            return f"{found[2]} was dealt {found[1]} this turn" if found else ""
        case CountersOn() | Variety() if kinds := things_counted(limits.amount, context):
            return f"there are {many} {kinds}" if " among " in kinds or " on " in kinds else ""
        case StatOf(Stat.MANA_SPENT, spell) if many == "no" and select(spell, context) == THEM:
            return "none of them were cast or no mana was spent to cast them"
        case StatOf(Stat.MANA_SPENT, spell):
            return (
                f"{many.replace('fewer', 'less')} mana was spent to cast {select(spell, context)}"
            )
        case StatOf(stat, Filter() as things):
            limit = bounds(limits.least, limits.most, context)
            return f"{measured(things, context)} have total {STAT_NOUNS[stat]} {limit}"
        case AmountOf(past):
            return _damage_dealt(past, bounds(limits.least, limits.most, context, "more"), context)
        case w.THIS_WAY:
            return _this_way(many, context)
        case w.SPELLS_LAST_TURN if many.endswith("more"):
            return f"a player cast {many} spells last turn"
        case w.COLORS_SPENT if many == "no":
            return f"no colored mana was spent to cast {context.this}"
        case TimesPaid("kicker") if many == "two or more":
            return f"{context.this} was kicked twice"
    return ""


def _this_way(many: str, context: Context) -> str:
    if context.this_way.startswith("the excess damage") and many == "one or more":
        return "excess damage was dealt this way"
    found = re.fullmatch(r"the number of (.*?)s (\w+ this way)", context.this_way)
    if found is None:
        return ""
    if many == "one or more":
        return f"{with_article(found[1])} was {found[2]}"
    return f"{many} {found[1]}s were {found[2]}"


def _damage_dealt(past: ThisTurn, much: str, context: Context) -> str:
    if past == ThisTurn(Event.IS_DEALT_DAMAGE, past.subject):
        return f"{much} damage was dealt to {measured(past.subject, context)} this turn"
    if past == ThisTurn(Event.DEALS_DAMAGE_TO, past.subject, past.that):
        whom = f"to {any_of(past.that, context)}" if past.that else ""
        return spaced(f"{any_of(past.subject, context)} has dealt {much} damage", whom, "this turn")
    if past.event == Event.DEALS_DAMAGE and isinstance(past.subject, Filter):
        sources = in_the_past(measured(past.subject, context)).replace("objects", "sources")
        return spaced(sources, "dealt", much, past.counter, "damage this turn")
    return ""


def _is_one(limits: Between) -> bool:
    return quantity(limits) in ("one or more", "exactly one")


def _there_are(limits: Between, things: Filter, context: Context) -> str:
    return f"there {'is' if _is_one(limits) else 'are'} {so_many(limits, things, context)}"


def _so_many(limits: Between, things: Selector, context: Context) -> str:
    """That so many of them exist, or "" if there is no short way to say it."""
    is_one = _is_one(limits)
    if things == w.OPPONENT:
        return f"you have {quantity(limits)} opponents"
    match things:
        case Filter(zone=0, whose=Whose.OPPONENTS):
            return f"your opponents control {so_many(limits, holder(things)[1], context)}"
        case Filter(zone=0, whose=0, tests=()):
            return f"{_there_are(limits, things, context)} on the battlefield"
        case Filter():
            return _there_are(limits, things, context)
        case w.EXILED:
            cards = so_many(limits, w.IN_EXILE, context, Zone.EXILE)
            return f"{cards} {'is' if is_one else 'are'} exiled with {context.this}"
        case ThisTurn():
            return _so_many_events(limits, things, context)
        case Except() if (others := others_than(things)) and quantity(limits) == "one or more":
            return f"there is another {kind(others, context)}"
        case Except() if others := others_than(things):
            return f"there are {quantity(limits)} other {kind(others, context, many=True)}"
        case Among():
            return _done_this_way(limits, things, context)
    return ""


def _done_this_way(limits: Between, things: Among, context: Context) -> str:
    done = deed_done_to(things, context)
    if done is None:
        return ""
    wanted, zone, verb = done
    subject = so_many(limits, wanted, context, zone)
    if things.filter == w.ANY_CARD:
        return f"you {verb} {subject} this way"
    match wanted.tests, things.filter.tests:
        case (Either((first, second)),), _ if first.whose and _is_one(limits):
            subject = f"{one(first, context)} or {one(second, context)}"
        case (), (IsAmong(Targeted() as target),) if wanted == w.PERMANENT:
            if quantity(limits) == "one or more" and not select(target, context).plural:
                return f"{select(target, context)} is {verb} this way"
    return f"{in_the_past(subject)} {'was' if _is_one(limits) else 'were'} {verb} this way"


def _so_many_events(limits: Between, past: ThisTurn, context: Context) -> str:
    is_one, subject = _is_one(limits), past.subject
    if past.event in STEPS and past.subject == w.PLAYER and quantity(limits) == "one or fewer":
        step = STEPS[past.event].replace("combat", "combat phase")
        return f"it's the first {step} of the turn"
    if moved := befell(past, context, not is_one):
        match moved[0].tests:
            case (Either((others, this)),) if this == w.is_among(w.THIS) and is_one:
                return f"{context.this} or {one(others & w.OTHER, context)} {moved[1]}"
        return f"{so_many(limits, moved[0], context, moved[0].zone)} {moved[1]}"
    is_plain = past.that is None and not past.gives_that
    is_each_once = past.once or quantity(limits) in ("no", "one or more")
    if is_plain and is_each_once and past.event == Event.ATTACKS and isinstance(subject, Filter):
        return f"{so_many(limits, subject, context)} attacked {period(past)}"
    match past:
        case ThisTurn(Event.ACTS, Filter(tests=(cast,)) as spells, Filter() as by, Action.COUNTER):
            if cast == IsAmong(w.this_turn(w.casts(w.YOU))) and is_one and not past.this_combat:
                yours = so_many(limits, replace(spells, tests=()), context)
                return (
                    f"{yours} you cast this turn was countered by {in_the_past(one(by, context))}"
                )
    if past == ThisTurn(Event.IS_TURNED_FACE_UP, subject, w.YOU) and isinstance(subject, Filter):
        return f"you turned {so_many(limits, subject, context)} face up this turn"
    if quantity(limits) != "one or more" or not is_plain:
        return ""
    if past.event == Event.GETS_COUNTERS:
        counter = with_article(counter_noun(past.counter))
        who, rest = holder(subject) if isinstance(subject, Filter) else (None, subject)
        on = (
            f"{any_of(rest, context)} under your control"
            if who == w.YOU
            else any_of(subject, context)
        )
        return f"{counter} was put on {on} {period(past)}"
    if past.event in (Event.ENTERS, Event.ATTACKS) and not isinstance(subject, Filter):
        verb = "entered" if past.event == Event.ENTERS else "attacked"
        return f"{select(subject, context).subject} {verb} {period(past)}"
    return ""


@prints(Exists)
def _exists(condition: Exists, context: Context, holds: bool) -> str:
    things, fact = condition.of, condition if holds else Not(condition)
    if isinstance(things, Filter) and things.zone == Zone.SEAT:
        return _some_player(things, context, holds)
    if isinstance(things, Among) and _is_of_one(things, context):
        return re.sub("^it is ", "it's ", is_so(things.of, things.filter, context, holds))
    found = as_limits(fact)
    assert found is not None
    attached = bears(things, context, holds) if isinstance(things, Filter) else ""
    said = attached or any_player_fact(fact, context) or _counted(found[0], context)
    return said or _is_there(things, context, holds)


def _is_of_one(things: Among, context: Context) -> bool:
    if things.of in (w.EXILED, w.YOU):
        return True
    if isinstance(things.of, Filter | ThisTurn) or HasLeft() in things.filter.tests:
        return False
    return not select(things.of, context).plural


def _some_player(players: Filter, context: Context, holds: bool) -> str:
    """As in "an opponent has no cards in hand" and "each player controls a land"."""
    plain = replace(players, tests=())
    anyone = one(plain, context)
    noun = anyone.partition(" ")[2] if players.whose != Whose.NOT_YOURS else "other player"
    match players.tests:
        case (Where(Not(inner)),) if not holds and (fact := fact_about(w.TESTED, inner, context)):
            return said_of(Phrase(f"each {noun}"), fact)
        case (HasDesignation("the monarch"),) if not holds and not players.whose:
            return "there is no monarch"
        case (WithStat(Stat.LIFE, least, most),) if holds and " who " not in one(players, context):
            return f"{anyone}'s life total is {bounds(least, most, context)}"
    described = one(players, context)
    if described.startswith(f"{anyone} who "):
        return (anyone if holds else f"no {noun}") + described.removeprefix(f"{anyone} who")
    return f"there is {described}" if holds else f"there is no {described.partition(' ')[2]}"


def _is_there(things: Selector, context: Context, holds: bool) -> str:
    if isinstance(things, Among | ThisTurn):
        found = among(things, context) if isinstance(things, Among) else happened(things, context)
        return f"there is {with_article(found) if holds else f'no {found}'}"
    if things == w.THEM:
        return "there is one" if holds else "there is none"
    if isinstance(things, Pile) and context.fates.get(things.number) == "created":
        return "you created a token this way" if holds else "you didn't create a token this way"
    if isinstance(things, Pile | Except | BlockersOf | TopCards):
        return f"there is {'something' if holds else 'nothing'} among {select(things, context)}"
    places = {Zone.BATTLEFIELD: "on the battlefield", Zone.GRAVEYARD: "in your graveyard"}
    if things == w.THIS and context.zone in places:
        return f"{context.this} {'is' if holds else 'is not'} {places[context.zone]}"
    return select(things, context).does("are still there" if holds else "are gone")
