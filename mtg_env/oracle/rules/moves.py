"""Instructions that move objects from one zone to another."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any, Final

from mtg_env.language import words as w
from mtg_env.language.grammar.linking import actions, steps
from mtg_env.language.grammar.parser import Phrase, define, includes, means, rule, series
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import Scope, Thing, yours_or
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.changes import EntersWith
from mtg_env.language.nodes.effects import Move, OrderGraveyard, PutOntoBattlefield
from mtg_env.language.nodes.queries import (
    Among,
    CardOf,
    Filter,
    Fixed,
    HasTrait,
    Selector,
    Targeted,
    Trait,
)
from mtg_env.language.terms import HIDDEN_ZONES, IN_PLAY, Zone
from mtg_env.oracle.rules.amounts import aside
from mtg_env.oracle.rules.changes import Predicate, joined

Manner = dict[str, Any]
_PLACES: Final = ("second", "third", "fourth", "fifth", "sixth", "seventh")


@dataclass(frozen=True)
class Destination:
    """`how` is the instruction, for `THEM`."""

    how: Move | PutOntoBattlefield
    zone: int
    ordered_for_another: bool = False


def _into(zone: int, *, bottom: bool = False, depth: int = 0) -> Destination:
    return Destination(Move(w.THEM, zone, bottom, depth), zone)


# A card can go only to its owner's hand, library or graveyard (400.3), so whose is not read.
means(
    "owners",
    {
        "your": "yours",
        "(their|his or her|its owner 's|their owner 's|their owners ')": "theirs",
        "(his owner 's|her owner 's|that player 's|that)": "theirs",
    },
)


@rule("destination", "(to|into) <owners> (zone:hand/s|graveyard/s)")
def _hand_or_graveyard(s: Scope, owners: str, zone: str) -> Destination:
    return _into(Zone.HAND if zone.startswith("hand") else Zone.GRAVEYARD)


@rule(
    "destination",
    "[back] on (end:top|the top|the bottom) [of <owners> (library|libraries)] "
    "[in (order:any|a random) order]",
    "(end:back) in (order:any) order",
)
def _library(s: Scope, end: str, owners: str | None, order: str | None) -> Destination:
    how = Move(w.THEM, Zone.LIBRARY, bottom="bottom" in end, random=order == "a random")
    for_another = order == "any" and owners != "yours" and s.doer.selector == w.YOU
    return Destination(how, Zone.LIBRARY, for_another)


@rule("destination", f"into <owners> library (place:{'|'.join(_PLACES)}) from the top")
def _from_the_top(s: Scope, owners: str, place: str) -> Destination:
    return _into(Zone.LIBRARY, depth=1 + _PLACES.index(place))


# What is said of how it enters, as fields of `PutOntoBattlefield`.

means(
    "manner",
    {
        "tapped": {"tapped": True},
        "(transformed|converted)": {"transformed": True},
        "tapped and transformed": {"tapped": True, "transformed": True},
        "under your control": {"owners": False},
        "under (its owner 's|their owner 's|their owners '|his owner 's|her owner 's) control": {
            "owners": True
        },
        "under the control of that card 's owner": {"owners": True},
    },
)


@rule("manner", "[(tapped:tapped and)] <attacking>")
def _attacking(s: Scope, tapped: str | None, attacking: Selector) -> Manner:
    return {"against": attacking} | ({"tapped": True} if tapped else {})


@rule("manner", "under their control")
def _under_their_control(s: Scope) -> Manner:
    require(s.doer.selector != w.YOU, "an instruction for another player")
    return {}


@rule("manner", "under <@who:one_player> 's control")
def _under_the_control_of(s: Scope, who: Phrase) -> Manner:
    expect(not who.says("owner"))
    return {"owners": False, "controller": who.read(s).selector}


@rule("manner", "[and] with <counters> on (it|him|her|them|each of them)")
def _with_counters(s: Scope, counters: tuple[EntersWith, ...]) -> Manner:
    first = counters[0]
    if len(counters) == 1 and isinstance(first.count, Fixed):
        return {"counter": first.kind, "counters": first.count.value}
    return {"entering": counters}


@rule("manner", "attached to (<@host:object>|<@host:one_player>|<@host:chosen>)")
def _attached_to(s: Scope, host: Phrase) -> Manner:
    onto: Thing = aside(s, host)
    expect(not onto.is_several)
    return {"attached_to": s.in_play(onto, IN_PLAY)}


series("manners", "manner")


def _entering(how: PutOntoBattlefield, manners: tuple[Manner, ...] | None) -> PutOntoBattlefield:
    said = [name for manner in manners or () for name in manner]
    expect(len(said) == len(set(said)))
    for manner in manners or ():
        how = replace(how, **manner)
    return how


@rule("destination", "(to|onto) the battlefield [<manners>]")
def _battlefield(s: Scope, manners: tuple[Manner, ...] | None) -> Destination:
    """With nobody named, under the control of whoever puts it there (110.2a)."""
    how = PutOntoBattlefield(w.THEM, owners=s.doer.selector != w.YOU)
    return Destination(_entering(how, manners), Zone.BATTLEFIELD)


def moved(s: Scope, thing: Thing, to: Destination, verb: str = "returned") -> Effect:
    now = s.now(thing)
    s.actor()
    require(not now.zone & Zone.SEAT, "an instruction for an object in another zone")
    require(now.zone != to.zone or to.zone == Zone.LIBRARY, "a move to the same zone")
    require(now.zone == Zone.LIBRARY or not to.ordered_for_another, "an order for another's cards")
    is_put_back = isinstance(to.how, Move) and now.zone == to.zone and not to.how.random
    is_theirs = is_put_back and now.many and s.doer.selector != w.YOU
    require(not is_theirs, "an order that another player chooses")
    if now.zone & HIDDEN_ZONES and isinstance(now.selector, Filter):
        is_whole = replace(now.selector, whose=0, tests=()) == Filter(zone=now.zone)
        require(is_whole or s.seen is not None, "a choice among hidden cards")
    effect, arrived = s.did(replace(to.how, what=now.selector), verb, replace(now, zone=to.zone))
    s.move(now, arrived)
    if all(each.selector != thing.selector for each in s.mentions[-2:]):
        last = s.mentions[-1] if s.mentions else None
        is_part = isinstance(thing.selector, Among)  # of the cards that were seen
        if last is not None and last.is_several and last.nouns == thing.nouns and not is_part:
            s.move(last, arrived)  # the pile that stands for a whole kind
        else:
            s.mention(arrived)
    return effect


includes("movable", "<patient>", "<top_cards>", "<seen_cards>")


@rule("movable", "<reference> from (whose:your|a) graveyard")
def _from_graveyard(s: Scope, reference: Thing, whose: str) -> Thing:
    """An ability that moves its own card out of the graveyard works there (113.6m)."""
    if reference.selector == w.THIS and w.THIS not in s.moves:
        require(not s.source.granted and s.can_change_zone, "an ability in two zones")
        s.zone = Zone.GRAVEYARD
        return s.mention(s.this())
    card = s.now(reference)
    expect(card.zone == Zone.GRAVEYARD)
    if whose == "your" and isinstance(card.selector, CardOf):  # it went to its owner's
        s.move(card, replace(card, selector=w.among(card.selector, w.owned_by(w.YOU))))
    return reference


@rule("movable", "[the cards (in|from)] <whose> (zone:graveyard|hand)")
def _whole_zone(s: Scope, whose: Thing, zone: str) -> Thing:
    where = w.IN_HAND if zone == "hand" else w.IN_GRAVEYARD
    return _cards(where & yours_or(whose.selector))


def _cards(wanted: Filter) -> Thing:
    return Thing(wanted, frozenset({"card"}), wanted.zone, many=True)


means(
    "movable",
    {
        "all graveyards": _cards(w.IN_GRAVEYARD),
        "(each opponent 's graveyard|all opponents ' graveyards)": _cards(
            w.IN_GRAVEYARD & w.OPPONENTS
        ),
    },
)


@rule("movable", "<player> ' graveyards")
def _their_graveyards(s: Scope, player: Thing) -> Thing:
    expect(player.each and isinstance(player.selector, Targeted))
    return _cards(w.IN_GRAVEYARD & yours_or(player.selector))


@rule("movable", "all commanders you own from the command zone [(buried:and from your graveyard)]")
def _commanders(s: Scope, buried: str | None) -> Thing:
    zones = Zone.COMMAND | (Zone.GRAVEYARD if buried else 0)
    return _cards(Filter(zone=zones, tests=(HasTrait(Trait.COMMANDER),)) & w.YOURS)


@rule("movable", "<whose> hand and graveyard")
def _hand_and_graveyard(s: Scope, whose: Thing) -> Thing:
    return _cards(Filter(zone=Zone.HAND | Zone.GRAVEYARD) & yours_or(whose.selector))


@rule("shift", "<movable> <destination>")
def _shift(s: Scope, movable: Thing, destination: Destination) -> Effect:
    return moved(s, movable, destination)


define("unread_shift", "<@shift>", lambda s, shift: shift)
series("shifts", "unread_shift", "and", comma=True)


means("deed", {"reorder your graveyard as you choose": OrderGraveyard()})


@rule("deed", "(return/s|put/s) <shifts>")
def _put(s: Scope, shifts: tuple[Phrase, ...]) -> Effect:
    """Each choice is made once the objects before it have moved."""
    effects: list[Effect] = [shifts[0].read(s)]
    before = s.prelude
    for shift in shifts[1:]:
        s.prelude = ()
        effect: Effect = shift.read(s)
        effects += [*s.prelude, effect]
    s.prelude = before
    return w.do(*effects)


def _amended(effect: Effect, manner: Manner) -> Effect:
    """The instruction, with more said of how what it puts onto the battlefield enters."""
    how = actions(effect)[-1]
    expect(isinstance(how, PutOntoBattlefield))
    assert isinstance(how, PutOntoBattlefield)
    return w.do(*(_entering(how, (manner,)) if step is how else step for step in steps(effect)))


@rule("deed", "(return/s|put/s) <@shift> . <@reference> <@predicates>")
def _put_changed(s: Scope, shift: Phrase, reference: Phrase, predicates: Phrase) -> Effect:
    """It is so from the moment that it enters (611.2e)."""
    expect(predicates.first_word in ("is", "'s", "are", "'re") and not s.timed)
    effect: Effect = shift.read(s)
    s.subject = arrived = s.now(reference.read(s))
    expect(steps(effect)[-1] == w.keep(w.THEM, getattr(arrived.selector, "number", -1)))
    said: tuple[Predicate, ...] = predicates.read(s)
    expect(all(each.duration is None and not each.options and not each.before for each in said))
    s.subject = s.doer
    return _amended(effect, {"changes": joined(said)})


@rule("deed", "(return/s|put/s) <@shift> . (it enters|they enter) <manner>")
def _put_entering(s: Scope, shift: Phrase, manner: Manner) -> Effect:
    effect: Effect = shift.read(s)
    how = actions(effect)[-1]
    expect(not (getattr(how, "counter", "") and "counter" in manner))
    return _amended(effect, manner)


@rule("deed", "return/s <destination> <movable>")
def _return_to(s: Scope, destination: Destination, movable: Thing) -> Effect:
    return moved(s, movable, destination)


@rule("deed", "exile/s <movable> [(hidden:face down)] [until <@this> leaves the battlefield]")
def _exile(s: Scope, movable: Thing, hidden: str | None, this: Phrase | None) -> Effect:
    """The engine returns what was exiled until something leaves to the battlefield only."""
    if this is not None:
        aside(s, this)
        require(s.now(movable).zone == Zone.BATTLEFIELD, "a return to another zone")
    require(not hidden or s.doer.selector == w.YOU, "an instruction for another player")
    require(not hidden or movable.nouns == {"card"}, "a choice among hidden cards")
    how = Move(w.THEM, Zone.EXILE, face_down=bool(hidden), until_leaves=this is not None)
    return moved(s, movable, Destination(how, Zone.EXILE), "exiled")


@rule("deed", "shuffle/s <movable> into (whose:your|their|his or her|its owner 's) library")
def _shuffle_in(s: Scope, movable: Thing, whose: str) -> Effect:
    """The library is shuffled even if the object has gone (701.24c)."""
    who: Selector = s.actor()
    if whose == "its owner 's":
        expect(not movable.is_several)
        who = w.owner_of(s.last_known(movable))
    require(who == w.YOU or whose != "your", "an instruction for another player")
    how = Move(w.THEM, Zone.LIBRARY, random=True)
    effect = w.do(moved(s, movable, Destination(how, Zone.LIBRARY)), w.shuffle(who))
    s.move(s.now(movable), None)
    return effect


define("deed", "shuffle/s [(your|their|his or her) library]", lambda s: w.shuffle(s.actor()))
