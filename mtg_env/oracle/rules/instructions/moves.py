"""Instructions that move objects from one zone to another."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any, Final

from mtg_env.language import words as w
from mtg_env.language.counters import stat_change
from mtg_env.language.grammar.linking import actions, own_nodes, steps
from mtg_env.language.grammar.parser import Phrase, define, means, rule, series
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import YOU, Scope, Thing
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.card_choices import UntilTotal
from mtg_env.language.nodes.changes import EntersWith
from mtg_env.language.nodes.effects import Choose, Move, OrderGraveyard, PutOntoBattlefield
from mtg_env.language.nodes.effects.time_counters import TIME
from mtg_env.language.nodes.measures import Facet
from mtg_env.language.nodes.qualities import GroupLimit, Jointly, Together
from mtg_env.language.nodes.queries import (
    Among,
    Conditional,
    Filter,
    Fixed,
    Pile,
    Selector,
    Stat,
    TopCards,
    TopUntil,
    WithStat,
)
from mtg_env.language.terms import HIDDEN_ZONES, IN_PLAY, STUN, Zone
from mtg_env.oracle.rules.continuous.changes import Predicate, joined
from mtg_env.oracle.rules.instructions.movables import from_graveyard
from mtg_env.oracle.rules.measures.amounts import aside
from mtg_env.oracle.rules.nouns.descriptions import Bounds, Kind
from mtg_env.oracle.rules.nouns.references import choose, targeted

Manner = dict[str, Any]
_ZONES: Final = {"hand": Zone.HAND, "graveyard": Zone.GRAVEYARD, "library": Zone.LIBRARY}
_PLACES: Final = ("second", "third", "fourth", "fifth", "sixth", "seventh")


@dataclass(frozen=True)
class Destination:
    """`how` is the instruction, for `THEM`."""

    how: Move | PutOntoBattlefield
    zone: int
    ordered_for_another: bool = False


def _into(zone: int, *, bottom: bool = False, depth: int = 0) -> Destination:
    return Destination(Move(w.THEM, zone, bottom, depth), zone)


EXILE: Final = _into(Zone.EXILE)

# A card can go only to its owner's hand, library or graveyard (400.3), so whose is not read.
means(
    "owners",
    {
        "your": "yours",
        "(their|his or her|its owner 's|their owner 's|their owners ')": "theirs",
        "(his owner 's|her owner 's|that player 's|that|the)": "theirs",
    },
)


@rule("destination", "(to|into) <owners> (zone:hand/s|graveyard/s)")
def _hand_or_graveyard(s: Scope, owners: str, zone: str) -> Destination:
    return _into(Zone.HAND if zone.startswith("hand") else Zone.GRAVEYARD)


@rule(
    "destination",
    "[back] on (end:top|the top|the bottom) [of <owners> (library|libraries)] "
    "[in (order:any|a random) order]",
    "(end:back) [in (order:any) order]",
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
    return {} if s.doer.each else {"owners": False, "controller": s.doer.selector}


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
    how = replace(to.how, what=now.selector)
    if to.ordered_for_another and now.zone != Zone.LIBRARY and isinstance(how, Move):
        how = replace(how, you_order=True)
    if now.zone & HIDDEN_ZONES and isinstance(now.selector, Filter):
        is_whole = replace(now.selector, whose=0, tests=()) == Filter(zone=now.zone)
        require(is_whole or s.seen is not None, "a choice among hidden cards")
    effect, arrived = s.did(how, verb, replace(now, zone=to.zone))
    was_looked_at = now.zone == Zone.LIBRARY and any(deed.verb == "seen" for deed in s.deeds)
    was_looked_at = was_looked_at and not (s.doer.each and verb == "milled")  # that is face up
    if was_looked_at and isinstance(how, Move) and s.doer.selector != w.YOU:
        require(not s.doer.each, "one of several players")
        effect = w.as_player(s.doer.selector, effect)  # who alone sees where each goes
    s.move(now, arrived)
    if all(each.selector != thing.selector for each in s.mentions[-2:]):
        last = s.mentions[-1] if s.mentions else None
        is_part = isinstance(thing.selector, Among | TopCards)  # of the cards that were seen
        if last is not None and last.is_several and last.nouns == thing.nouns and not is_part:
            s.move(last, arrived)  # the pile that stands for a whole kind
        else:
            s.mention(arrived)
    is_from_the_top = isinstance(now.selector, TopCards | TopUntil | UntilTotal)
    if is_from_the_top and to.zone == Zone.EXILE and not getattr(to.how, "face_down", False):
        s.seen, s.picked = arrived, ()
    return effect


@rule("shift", "<kind:a_kind> <destination> from <place>")
def _from_last(s: Scope, kind: Kind, destination: Destination, place: Filter) -> Effect:
    expect(kind.zone == 0 and not kind.other)
    card = choose(s, kind.filter & place, Thing(place, kind.nouns, place.zone), 1, 1)
    return moved(s, card, destination)


@rule("shift", "<movable> <destination>")
def _shift(s: Scope, movable: Thing, destination: Destination) -> Effect:
    return moved(s, movable, destination)


define("unread_shift", "<@shift>", lambda s, shift: shift)
series("shifts", "unread_shift", "and", comma=True)


means("deed", {"reorder your graveyard as you choose": OrderGraveyard()})


@rule("deed", "(return/s|put/s) <shifts>")
def put_each(s: Scope, shifts: tuple[Phrase, ...]) -> Effect:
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


@rule(
    "deed",
    "(return/s|put/s) <@shift> . if <@condition> , (it|that creature) enters with <counters> on it",
    "(return/s|put/s) <@shift> . it enters with <counters> on it if <@condition>",
)
def _put_with_counters_if(
    s: Scope, shift: Phrase, condition: Phrase, counters: tuple[EntersWith, ...]
) -> Effect:
    """The condition is on the card, before it moves."""
    moves = s.moves
    effect: Effect = shift.read(s)
    before = s.copy()
    arrived = [new for old, new in s.moves.items() if old not in moves]
    before.moves, before.mentions = moves, tuple(each for each in s.mentions if each not in arrived)
    holds = condition.read(before)
    given = tuple(replace(e, count=Conditional(holds, e.count, Fixed(0))) for e in counters)
    return _amended(effect, {"entering": given})


@rule("last_clause", "you may put <@shift> . if <@condition> , it enters with <counters> on it")
def _may_put_with_counters_if(
    s: Scope, shift: Phrase, condition: Phrase, counters: tuple[EntersWith, ...]
) -> Effect:
    """To choose no card is to decline."""
    s.prelude, s.doer = (), YOU
    effect = _put_with_counters_if(s, shift, condition, counters)
    choice, *notes = steps(w.do(*s.prelude, effect))
    require(isinstance(choice, Choose) and choice.high == 1, "an unclear condition")
    s.prelude = ()
    return w.do(replace(choice, low=0), *notes)  # type: ignore[call-arg]


@rule("deed", "(return/s|put/s) <@shift> . (it enters|they enter|each of them enters) <manner>")
def _put_entering(s: Scope, shift: Phrase, manner: Manner) -> Effect:
    effect: Effect = shift.read(s)
    how = actions(effect)[-1]
    expect(not (getattr(how, "counter", "") and "counter" in manner))
    return _amended(effect, manner)


@rule(
    "deed",
    "return from your graveyard <destination> <how_many> target <plain_kind> "
    "[that each have a different mana value <bounds>]",
)
def _return_from(
    s: Scope,
    destination: Destination,
    how_many: tuple[int, int],
    plain_kind: Kind,
    bounds: Bounds | None,
) -> Effect:
    expect(plain_kind.zone == 0)
    wanted = plain_kind.filter & w.IN_YOUR_GRAVEYARD
    if bounds is not None:
        apart = Jointly(GroupLimit(Together.DIFFERENT, Facet.MANA_VALUE))
        wanted &= Filter(tests=(WithStat(Stat.MANA_VALUE, *bounds), apart))
    cards = targeted(s, replace(plain_kind, filter=wanted, zone=Zone.GRAVEYARD), how_many)
    return moved(s, cards, destination)


@rule("deed", "put <movable> into your hand or graveyard")
def _hand_or_graveyard_by_choice(s: Scope, movable: Thing) -> Effect:
    what = s.in_play(movable, Zone.LIBRARY)
    s.move(movable, None)
    return w.one_of(w.to_hand(what), w.to_graveyard(what))


@rule("deed", "put <movable> both on top of your library or both on the bottom of your library")
def _both_at_one_end(s: Scope, movable: Thing) -> Effect:
    what = s.in_play(movable, Zone.HAND)
    s.move(movable, None)
    return w.one_of(w.to_top(what), w.to_bottom(what))


@rule("deed", "return <group> <destination> except for <spared>")
def _return_all_but(s: Scope, group: Thing, destination: Destination, spared: Filter) -> Effect:
    return moved(s, _all_but(s, group, spared), destination)


@rule("spared", "<kinds>")
def _spared(s: Scope, kinds: Kind) -> Filter:
    expect(kinds.zone == Zone.BATTLEFIELD and not kinds.other)
    return kinds.filter


define("spared", "<kinds> and tokens", lambda s, kinds: _spared(s, kinds) | w.TOKEN)


@rule("objects", "<group> [,] except for <spared>")
def _all_but(s: Scope, group: Thing, spared: Filter) -> Thing:
    expect(s.resolving)
    return s.mention(replace(group, selector=w.all_but(group.selector, spared)))


@rule("deed", "exchange your (zones:hand and graveyard|graveyard and library|hand and library)")
def _exchange_zones(s: Scope, zones: str) -> Effect:
    """701.12d."""
    first, second = (_ZONES[word] for word in zones.split(" and "))
    pile = s.new_pile()
    return w.do(
        w.keep(Filter(zone=second) & w.YOURS, pile),
        Move(Filter(zone=first) & w.YOURS, second, random=second == Zone.LIBRARY),
        Move(Pile(pile), first),
    )


@rule("deed", "(return/s|put/s) <destination> <movable>")
def _return_to(s: Scope, destination: Destination, movable: Thing) -> Effect:
    return moved(s, movable, destination)


@rule(
    "deed",
    "exile/s <movable> [(hidden:face down)] [until <@this> leaves the battlefield]",
    "exile/s <movable> with <counters> on (it|them|each of them)",
)
def _exile(
    s: Scope,
    movable: Thing,
    hidden: str | None,
    this: Phrase | None,
    counters: tuple[EntersWith, ...] | None,
) -> Effect:
    """The engine returns what was exiled until something leaves to the battlefield or a hand."""
    if this is not None:
        aside(s, this)
        require(s.now(movable).zone in (Zone.BATTLEFIELD, Zone.HAND), "a return to another zone")
    is_unseen = isinstance(movable.selector, TopCards)
    require(
        not hidden or is_unseen or s.doer.selector == w.YOU, "an instruction for another player"
    )
    require(not hidden or movable.nouns == {"card"}, "a choice among hidden cards")
    for each in counters or ():  # "exile target creature with a +1/+1 counter on it"
        expect(each.kind != TIME and stat_change(each.kind) == (0, 0) and each.kind != STUN)
    how = Move(
        w.THEM,
        Zone.EXILE,
        face_down=bool(hidden),
        until_leaves=this is not None,
        entering=counters or (),
    )
    return moved(s, movable, Destination(how, Zone.EXILE), "exiled")


@rule(
    "deed",
    "shuffle/s <movable> into "
    "(whose:your|their|his or her|its owner 's|their owner 's|their owners '|that player 's) "
    "(library|libraries)",
)
def _shuffle_in(s: Scope, movable: Thing, whose: str) -> Effect:
    """The library is shuffled even if the object has gone (701.24c)."""
    who: Selector = s.actor()
    before: tuple[Effect, ...] = ()
    if "player" in whose:
        who = s.recall_player().selector
    elif "owner" in whose:
        who = w.owner_of(s.last_known(movable))
        if any(isinstance(node, Filter) for node in own_nodes(who)):  # none will fit afterwards
            pile = s.new_pile()
            before, who = (w.keep(who, pile),), Pile(pile)
    require(who == w.YOU or whose != "your", "an instruction for another player")
    how = Move(w.THEM, Zone.LIBRARY, random=True)
    effect = w.do(
        *before, moved(s, movable, Destination(how, Zone.LIBRARY), "shuffled"), w.shuffle(who)
    )
    s.move(s.now(movable), None)
    return effect


@rule(
    "event",
    "(the owners of <reference>|<reference:their_owners>) "
    "shuffle (them|those cards) into their libraries",
)
def _owners_shuffle(s: Scope, reference: Thing) -> Effect:
    return _shuffle_in(s, reference, "their owners '")


means("done_verb", {"shuffled into a library": "shuffled"})
define("their_owners", "their owners", lambda s: s.recall(many=True))
define("deed", "shuffle/s [(your|their|his or her) library]", lambda s: w.shuffle(s.actor()))


@rule("deed", "shuffle <reference> into your library from your graveyard")
def _shuffle_in_from_graveyard(s: Scope, reference: Thing) -> Effect:
    return _shuffle_in(s, from_graveyard(s, reference, "your"), "your")
