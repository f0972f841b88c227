"""The whole "when" of an ability: triggers with their provisos, joined triggers, and states."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from mtg_env.language import words as w
from mtg_env.language.grammar.linking import own_nodes
from mtg_env.language.grammar.parser import Phrase, includes, rule
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import YOU, Scope, Thing
from mtg_env.language.nodes import queries as q
from mtg_env.language.nodes.abilities import Trigger
from mtg_env.language.nodes.queries import Condition, Filter
from mtg_env.language.nodes.triggering import Resolving
from mtg_env.language.terms import IN_PLAY, Batch, Event, Zone
from mtg_env.language.vocabulary.occasions import first_for_it, first_for_its_subject, is_about_one
from mtg_env.oracle.rules.triggered.triggers import Happening, Triggers, by_a_player, happens

_WHOLE: Final = Event.IS_DISCARDED | Event.IS_MOVED  # joined as soon as they have happened
_LEAVING: Final = Event.LEAVES | Event.DIES | Event.IS_SACRIFICED  # noticed as one occurrence

includes("occasion", "(when|whenever) <whole_trigger>", "at the beginning of <time>")
includes("whole_trigger", "<trigger>")


@rule("occasion", "at [the] end of combat [on (yours:your) turn]")
def _end_of_combat(s: Scope, yours: str | None) -> Triggers:
    by_a_player(s, YOU, None)
    return (replace(w.END_OF_COMBAT, subject=w.YOU) if yours else w.END_OF_COMBAT,)


def provided(triggers: Triggers, condition: Condition) -> Triggers:
    return tuple(w.provided(each, condition) for each in triggers)


@rule("whole_trigger", "<trigger> during <period>")
def _during(s: Scope, trigger: Triggers, period: Condition) -> Triggers:
    return provided(trigger, period)


@rule("whole_trigger", "<trigger> while <@condition>")
def _while(s: Scope, trigger: Triggers, condition: Phrase) -> Triggers:
    expect(not condition.contains("is in your graveyard") or len(condition.tokens) > 6)
    reader = s.copy()
    holds: Condition = condition.read(reader)
    is_elsewhere = condition.contains("is in") or condition.says("exiled", "suspended")
    require(not is_elsewhere or reader.zone != s.zone, "an ability in two zones")
    looks_back = any(each.event & (Event.LEAVES | Event.DIES) for each in trigger)
    require(not looks_back or is_elsewhere, "a condition on what has just left")
    s.zone = reader.zone
    return provided(trigger, holds)


@rule("whole_trigger", "<trigger> while <@this> is in your graveyard")
def _from_the_graveyard(s: Scope, trigger: Triggers, this: Phrase) -> Triggers:
    require(s.can_change_zone and not s.source.granted, "an ability in two zones")
    s.zone, s.can_change_zone = Zone.GRAVEYARD, False
    return trigger


@rule("whole_trigger", "<trigger> for the first time <each_turn>")
def _first_time(s: Scope, trigger: Triggers, each_turn: tuple[Condition, ...]) -> Triggers:
    """For each object or player, unless it is about "one or more"."""
    require(len(trigger) == 1 and trigger[0].condition is None, "two events with different objects")
    (event,) = trigger
    require(event.batch != Batch.FOR_EACH_COUNTER, "one of several objects")
    if event.batch == Batch.ONCE and event.event & _WHOLE and not each_turn:
        return (first_for_its_subject(replace(event, batch=Batch.FIRST_EACH_TURN)),)
    require(is_about_one(event) or event.that is None, "one of several objects")
    first = first_for_its_subject(event)
    if event.batch:  # only its first subject is seen
        s.forget(frozenset({"card", "creature", "token", "land", "permanent"}))
        s.that_much = None
    return provided((first,), each_turn[0]) if each_turn else (first,)


@rule(
    "occasion",
    "whenever <trigger:whole_trigger> , if it 's the first time "
    "(<counter> have been put on that <noun>|that <noun> has become tapped) this turn",
)
def _first_time_for_it(s: Scope, trigger: Triggers, counter: str | None, noun: str) -> Triggers:
    """Later events do not make it untrue, so it is part of the trigger."""
    event = trigger[0]
    wanted = Event.BECOMES_TAPPED if counter is None else Event.GETS_COUNTERS
    expect(len(trigger) == 1 and (event.event, event.counter) == (wanted, counter or ""))
    require(not event.batch, "one of several objects")
    return provided(trigger, first_for_it(event))


@rule("trigger", "<aimer> causes <watched> to be put into your graveyard from the battlefield")
def _made_to_die(s: Scope, aimer: Filter, watched: Thing) -> Triggers:
    caused = w.is_a(Resolving(), aimer)
    return happens(s, watched, (Happening(Event.DIES, also=w.owned_by(w.YOU), condition=caused),))


@rule(
    "occasion",
    "((when|whenever) <@first:whole_trigger>|at the beginning of <@first:time>) ((both:and)|or) "
    "((when|whenever) <@second:whole_trigger>|at the beginning of <@second:time>)",
)
@rule("whole_trigger", "<@first:trigger> or <@second:trigger>")
def _two_occasions(s: Scope, first: Phrase, second: Phrase, both: str | None = None) -> Triggers:
    """Nothing but this object means the same after both."""
    scopes = (s.copy(), s.copy())
    if first.says("~", "this"):
        scopes[1].mention(s.this())
    one, other = first.read(scopes[0]), second.read(scopes[1])
    expect(not (both and can_coincide(one, other)))
    triggers: Triggers = one + other
    require(all(each.zone == Zone.BATTLEFIELD for each in scopes), "an ability in two zones")
    require(
        all(each.batch != Batch.FIRST_EACH_TURN for each in triggers),
        "two events with different objects",
    )
    is_this = first.says("~", "this") and second.says("~", "this", "it")
    is_plain = all(each.subject == w.THIS or each.event < Event.ENTERS for each in triggers)
    s.has_x, s.mentions = False, (s.this(),) if is_this and is_plain else ()
    s.can_change_zone = all(each.can_change_zone for each in scopes)
    if any(w.THIS in each.moves for each in scopes):
        s.move(s.this(), None)
    return triggers


def can_coincide(first: Triggers, second: Triggers) -> bool:
    """Whether one occurrence could be of both kinds."""
    return any(
        _as_noticed(one.event) & other.event
        and (one.counter == other.counter or not one.counter or not other.counter)
        for one in first
        for other in second
    )


def _as_noticed(event: int) -> int:
    return event | _LEAVING if event & _LEAVING else event


@rule("whole_trigger", "it <happenings>")
def _it_again(s: Scope, happenings: tuple[Happening, ...]) -> Triggers:
    """After a first trigger on this object."""
    expect(not s.resolving and s.mentions == (s.this(),))
    return happens(s, s.this(), happenings)


# The state-based check runs whenever what these read has changed.
_WATCHED: Final = (
    *(q.Exists, q.Between, q.Not, q.All, q.Count, q.CountersOn, q.StatOf, q.Fixed, q.Among),
    *(q.Reference, Filter, q.WithStat, q.WithCounter, q.Either, q.IsChosen, q.ControlledBy),
)


@rule("occasion", "(when|whenever) <@condition>")
def _state(s: Scope, condition: Phrase) -> Triggers:
    """603.8"""
    expect(condition.says("control", "controls", "has", "have", "are", "power"))
    s.has_x, s.can_change_zone = False, False
    holds: Condition = condition.read(s)
    for node in own_nodes(holds):
        expect(isinstance(node, _WATCHED))
        is_hidden = getattr(node, "stat", None) == q.Stat.HAND_SIZE
        is_fleeting = isinstance(node, Filter) and (node.zone & ~IN_PLAY or node.status)
        require(not is_hidden and not is_fleeting, "a state that is not watched")
    if w.THIS in own_nodes(holds):
        s.mention(s.this())
    return (Trigger(Event.STATE_HOLDS, w.THIS, condition=holds),)
