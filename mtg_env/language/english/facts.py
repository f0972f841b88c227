"""A condition as something that one player or object does or has, where it can be said so."""

import re
from dataclasses import replace
from typing import Final

from mtg_env.language.english.context import Context
from mtg_env.language.english.events import PASSIVE, STEPS, wording
from mtg_env.language.english.grammar import Phrase, number, plural
from mtg_env.language.english.queries import any_of, bounds, one, several
from mtg_env.language.english.terms import counter_noun, zone_words
from mtg_env.language.nodes.measures import BaseStat, Facet, IsEven, Variety
from mtg_env.language.nodes.queries import (
    Amount,
    AmountOf,
    Between,
    Condition,
    ControlledBy,
    Count,
    CountersOn,
    Exists,
    Filter,
    Fixed,
    Not,
    Plus,
    Reference,
    Role,
    Selector,
    Stat,
    StatOf,
    ThisTurn,
    Whose,
)
from mtg_env.language.terms import Event, Zone, names_of

_YOU: Final = Reference(Role.YOU)
_OWN_ZONES: Final = (Zone.GRAVEYARD, Zone.HAND, Zone.LIBRARY)
_DONE_TO: Final = {
    Event.IS_CAST: "cast",
    Event.IS_CYCLED: "cycled",
    Event.IS_DISCARDED: "discarded",
    Event.IS_SACRIFICED: "sacrificed",
}
_LIFE: Final = {Event.GAINS_LIFE: "gained", Event.LOSES_LIFE: "lost"}


def fact_about(who: Selector, condition: Condition, context: Context) -> str:
    """A predicate in the plural, such as "control an Island", or "" if there is none."""
    match condition:
        case Exists(of=things):
            return _some(who, things, context, True)
        case Not(Exists(of=things)):
            return _some(who, things, context, False)
        case Between(amount=Count(of=things)):
            return _so_many(who, things, condition, context)
        case Between():
            return _measured(who, condition, context)
        case IsEven(StatOf(Stat.MANA_VALUE, of)) if of == who:
            return "have an even mana value"
        case Not(IsEven(StatOf(Stat.MANA_VALUE, of))) if of == who:
            return "have an odd mana value"
    return ""


def said_of(subject: Phrase, fact: str) -> str:
    """A verb in the past stays as it is, apart from "were"."""
    if fact.startswith(("are ", "control ", "have ")):
        return subject.does(fact)
    return f"{subject.subject} {fact if subject.plural else fact.replace('were ', 'was ', 1)}"


def quantity(limits: Between) -> str:
    """As in "two or more", or "" unless its limits are one plain number."""
    match limits.least, limits.most:
        case Fixed(low), None:
            return f"{number(low)} or more"
        case None, Fixed(high):
            return f"{number(high)} or fewer" if high else "no"
        case Fixed(low), Fixed(high) if low == high:
            return f"exactly {number(low)}"
    return ""


def past_verb(past: ThisTurn) -> str:
    """What its subject did, in the plural, if it is one plain kind of event of this turn."""
    is_one = past.event in names_of(Event) and past.event not in STEPS
    is_plain = is_one and not (past.gives_that or past.is_of_this_combat())
    return wording(past.event, past.counter).past if is_plain else ""


def _held_by(who: Selector, things: Selector) -> Filter | None:
    """The rest of a description that says that they are this player's."""
    if not isinstance(things, Filter):
        return None
    if who == _YOU and things.whose == Whose.YOURS:
        return replace(things, whose=Whose.ANYONES)
    rest = tuple(test for test in things.tests if test != ControlledBy(who))
    return replace(things, tests=rest) if rest != things.tests else None


def _done_by(who: Selector, things: Selector) -> tuple[str, Filter] | None:
    """The verb for what this player did to some objects this turn, and what they were."""
    if not isinstance(things, ThisTurn) or things.that != who or not past_verb(things):
        return None
    verb = PASSIVE.get(things.counter) if things.event == Event.ACTS else _DONE_TO.get(things.event)
    return (verb, things.subject) if verb and isinstance(things.subject, Filter) else None


def _some(who: Selector, things: Selector, context: Context, holds: bool) -> str:
    held = _held_by(who, things)
    if held is not None and held.zone in (0, Zone.BATTLEFIELD):
        return f"control {one(held, context) if holds else f'no {several(held, context)}'}"
    if done := _done_by(who, things):
        return f"{'have' if holds else 'have not'} {done[0]} {one(done[1], context)} this turn"
    if holds and isinstance(things, ThisTurn) and things.subject == who and things.that is None:
        return past_verb(things) and f"{past_verb(things)} this turn"
    return ""


def _so_many(who: Selector, things: Selector, limits: Between, context: Context) -> str:
    held, many = _held_by(who, things), quantity(limits)
    if held is not None and held.zone in (0, Zone.BATTLEFIELD):
        yours, kinds = Count(replace(held, whose=Whose.YOURS)), several(held, context)
        if (limits.least, limits.most) == (Plus(yours, Fixed(1)), None):
            return f"control more {kinds} than you"
        if (limits.least, limits.most) == (None, Plus(yours, Fixed(-1))):
            return f"control fewer {kinds} than you"
        return many and f"control {many} {kinds}"
    if not many:
        return ""
    if held is not None and held.zone in _OWN_ZONES:
        place = f"{'your' if who == _YOU else 'their'} {zone_words(held.zone)[0]}"
        return f"have {many} {several(held, context, held.zone)} in {place}"
    if done := _done_by(who, things):
        return f"have {done[0]} {many} {several(done[1], context)} this turn"
    return f"have drawn {many} cards this turn" if things == ThisTurn(Event.DRAWS, who) else ""


def _measured(who: Selector, limits: Between, context: Context) -> str:
    many = quantity(limits)
    match limits.amount:
        case CountersOn(kind=kind, of=of) if of == who and many:
            return f"have {many} {plural(counter_noun(kind))}"
        case StatOf(Stat.HAND_SIZE, of) if of == who and many:
            return f"have {many} cards in hand"
        case Variety(Facet.COLOR, of) if of == who and many:
            return f"are {many} colors"
        case AmountOf(ThisTurn(event) as past) if past == ThisTurn(event, who) and event in _LIFE:
            return f"{_LIFE[event]} {bounds(limits.least, limits.most, context)} life this turn"
    stat = _stat_of(who, limits.amount)
    return stat and f"have {stat} {bounds(limits.least, limits.most, context)}"


def _stat_of(who: Selector, amount: Amount) -> str:
    if amount == Plus(StatOf(Stat.POWER, who), StatOf(Stat.TOUGHNESS, who)):
        return "total power and toughness"
    if not isinstance(amount, StatOf | BaseStat) or amount.of != who:
        return ""
    is_printed = amount.stat in (Stat.POWER, Stat.TOUGHNESS, Stat.MANA_VALUE)
    name = names_of(Stat)[amount.stat] if is_printed else ""
    return f"base {name}" if isinstance(amount, BaseStat) else name


def something_happened(past: ThisTurn, context: Context) -> str:
    """As in "a creature died this turn", or "" if it is not so simple."""
    verb = past_verb(past)
    if not verb or past.that is not None or not isinstance(past.subject, Filter):
        return ""
    subject = re.sub(r"\bcontrols?\b", "controlled", any_of(past.subject, context).text)
    return f"{subject} {verb.replace('were ', 'was ')} this turn"
