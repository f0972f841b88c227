"""Counts and conditions that look back on this turn."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Final

from mtg_env.language import words as w
from mtg_env.language.grammar.parser import Phrase, define, includes, means, rule
from mtg_env.language.grammar.refusals import MisreadingError, expect, require
from mtg_env.language.grammar.scope import Scope, Thing, yours_or
from mtg_env.language.nodes.abilities import Trigger
from mtg_env.language.nodes.base import walk
from mtg_env.language.nodes.measures import Extreme, Facet, Quotient
from mtg_env.language.nodes.qualities import Bears, IsAttacking, Nth, Together, Where
from mtg_env.language.nodes.queries import (
    Amount,
    AmountOf,
    Between,
    Condition,
    Filter,
    HasKeyword,
    Selector,
    ThisTurn,
)
from mtg_env.language.nodes.triggering import ZONE_NAMES, Action
from mtg_env.language.terms import Event, Zone
from mtg_env.oracle.rules.measures.conditions import SOME, Quantities, Quantity, negated, within
from mtg_env.oracle.rules.measures.player_conditions import Predicate
from mtg_env.oracle.rules.nouns.descriptions import Bounds, Kind, antecedent, apart, described

Happening = Callable[[Filter], Trigger]
Verb = tuple[int, Callable[[Selector, Filter], Trigger]]  # with the zone of what it is done to


def happened(trigger: Trigger) -> Condition:
    return w.exists(w.this_turn(trigger))


def _past(trigger: Trigger, *, once: bool = False, combat: bool = False) -> ThisTurn:
    past = w.this_turn(trigger)
    assert isinstance(past, ThisTurn)
    return replace(past, once=once, this_combat=combat)


def _as_it_was(s: Scope, kind: Kind, event: Happening) -> Filter:
    """What was attached to a permanent is remembered only from when it left."""
    wanted = described(s, kind)
    has_left = event(wanted).event & (Event.LEAVES | Event.DIES | Event.IS_SACRIFICED)
    asks = any(isinstance(node, Bears) for node in walk(wanted))
    require(has_left or not asks, "what was attached to an object earlier")
    return wanted


# What has happened to permanents.

define("control_of", "<whose>", lambda s, whose: yours_or(whose.selector))
means("control_of", {"(a opponent 's|your opponents ')": w.OPPONENTS})
includes("past_kind", "<kind>")
includes("past_quantity", "<quantity>")
define("controlled", "<one_player> controlled", lambda s, one_player: yours_or(one_player.selector))
means("controlled", {"(a opponent|your opponents) controlled": w.OPPONENTS})


@rule("past_kind", "<kind> <controlled>")
def _formerly_controlled(s: Scope, kind: Kind, controlled: Filter) -> Kind:
    return replace(kind, filter=kind.filter & controlled)


@rule("past_quantity", "<quantity> <controlled>")
def _some_controlled(s: Scope, quantity: Quantity, controlled: Filter) -> Quantity:
    return quantity[0], _formerly_controlled(s, quantity[1], controlled)


@rule(
    "befell",
    "(how:died|left the battlefield) [under <control_of> control] this turn",
    "(how:entered) [the battlefield] under <control_of> control this turn",
)
def _befell(s: Scope, how: str, control_of: Filter | None) -> Happening:
    event = {"died": w.dies, "entered": w.enters}.get(how, w.leaves)
    return lambda wanted: event(wanted & (control_of or Filter()))


@rule(
    "buried",
    "put into (a graveyard|graveyards|(yours:your) graveyard) from the battlefield this turn",
)
def _buried(s: Scope, yours: str | None) -> Happening:
    return lambda wanted: w.dies(wanted & w.owned_by(w.YOU) if yours else wanted)


includes("befell", "(was|were) <buried>")


@rule("befell", "(was|were) exiled under <control_of> control this turn")
def _were_exiled(s: Scope, control_of: Filter) -> Happening:
    return lambda wanted: replace(w.leaves(wanted & control_of), counter=ZONE_NAMES[Zone.EXILE])


@rule("past_things", "<past_kind> (that <event:befell>|<event:buried>)")
def befallen(s: Scope, past_kind: Kind, event: Happening) -> Selector:
    expect(past_kind.zone == Zone.BATTLEFIELD)
    return w.this_turn(event(_as_it_was(s, past_kind, event)))


define("counted", "<past_things>", lambda s, past_things: w.number_of(past_things))
includes("measured", "<past_things>")


@rule("fact", "<past_quantity> <befell>")
def _some_befell(s: Scope, past_quantity: Quantity, befell: Happening) -> Condition:
    return within(w.number_of(befallen(s, past_quantity[1], befell)), past_quantity[0])


@rule("fact", "<@quantity> died")
def _some_died(s: Scope, quantity: Phrase) -> Condition:
    expect(quantity.tokens[-1].word == "turn")  # as "a creature dealt damage by this this turn"
    return _some_befell(s, quantity.read(s), w.dies)


@rule("fact", "<this> or <kind:a_kind> <befell>")
def _this_or_another(s: Scope, this: Thing, kind: Kind, befell: Happening) -> Condition:
    expect(kind.other and kind.zone == Zone.BATTLEFIELD)
    return happened(befell(kind.filter | w.is_among(w.THIS)))


@rule("of_player", "had <quantity> enter [the battlefield] under (your|their) control this turn")
def _had_enter(s: Scope, quantity: Quantity) -> Predicate:
    bounds, kind = quantity
    earlier = antecedent(s, kind) if kind.other else None
    if earlier is not None:
        others = w.failing(w.is_among(earlier.selector))
        kind = replace(kind, filter=kind.filter & others, other=False)
    return lambda who: within(
        w.number_of(befallen(s, kind, lambda wanted: w.enters(wanted & yours_or(who)))), bounds
    )


@rule("past_things", "<kind> you had enter [the battlefield] under your control this turn")
def _that_you_had_enter(s: Scope, kind: Kind) -> Selector:
    return befallen(s, kind, lambda wanted: w.enters(wanted & w.YOURS))


@rule("fact", "<quantity> left your graveyard this turn")
def _left_your_graveyard(s: Scope, quantity: Quantity) -> Condition:
    bounds, kind = quantity
    expect(kind.zone == 0 and not kind.other)
    left = Trigger(Event.LEAVES_GRAVEYARD, kind.filter & w.IN_YOUR_GRAVEYARD)
    return within(w.number_of(w.this_turn(left)), bounds)


@rule("fact", "a <counter> was put on <kind:a_kind> under your control this turn")
def _got_a_counter(s: Scope, counter: str, kind: Kind) -> Condition:
    return w.exists(befallen(s, kind, lambda wanted: w.gets_counters(wanted & w.YOURS, counter)))


@rule("fact", "<quantity> attacked this (period:turn|combat)")
def _some_attacked(s: Scope, quantity: Quantity, period: str) -> Condition:
    bounds, kind = quantity
    expect(kind.zone == Zone.BATTLEFIELD)
    attacks = w.attacks(_as_it_was(s, kind, w.attacks))
    return within(w.number_of(_past(attacks, once=True, combat=period == "combat")), bounds)


@rule("fact", "<this> and <@quantity> attacked this (period:turn|combat)")
def _attacked_with_others(s: Scope, this: Thing, quantity: Phrase, period: str) -> Condition:
    own = w.exists(_past(w.attacks(w.THIS), combat=period == "combat"))
    return w.all_of(own, _some_attacked(s, quantity.read(s), period))


# What players have done.

means("auxiliary", {"('ve|have|has)": False, "(haven't|hasn't|didn't)": True})
means(
    "turn_verb",
    {
        "cast": (Zone.STACK, w.casts),
        "(discard|discarded|cycled or discarded)": (
            0,
            lambda who, cards: replace(w.discards(who), subject=w.ANY_OBJECT & cards),
        ),
        "(cycle|cycled)": (
            0,
            lambda who, cards: replace(w.cycles(who), subject=w.ANY_OBJECT & cards),
        ),
        "(sacrifice|sacrificed)": (
            Zone.BATTLEFIELD,
            lambda who, wanted: Trigger(Event.IS_SACRIFICED, wanted & yours_or(who)),
        ),
        "(attack|attacked) with": (
            Zone.BATTLEFIELD,
            lambda who, wanted: w.attacks(wanted & yours_or(who)),
        ),
    },
)


def _draws(who: Selector, cards: Filter) -> Trigger:
    require(cards == w.ANY_CARD, "a choice among hidden cards")
    return w.draws(who)


def _plays(who: Selector, lands: Filter) -> Trigger:
    return Trigger(Event.ACTS, lands, who, Action.PLAY)


def _creates(who: Selector, tokens: Filter) -> Trigger:
    return Trigger(Event.ACTS, tokens, who, Action.CREATE)


means(
    "turn_verb",
    {
        "(draw|drew|drawn)": (0, _draws),
        "(play|played)": (Zone.BATTLEFIELD, _plays),
        "(create|created)": (Zone.BATTLEFIELD, _creates),
    },
)


def _done_to(s: Scope, who: Selector, verb: Verb, kind: Kind, combat: bool = False) -> ThisTurn:
    zone, event = verb
    expect(kind.zone == zone)
    if kind.other and zone == Zone.STACK:
        kind = replace(kind, filter=_other_spells(s) & kind.filter, other=False)
    trigger = event(who, _as_it_was(s, kind, partial(event, who)))
    return _past(trigger, combat=combat)


def _other_spells(s: Scope) -> Filter:
    """Than this spell, or than the one whose casting triggered this."""
    spells = {each.selector for each in s.mentions if each.zone == Zone.STACK} - {w.THIS}
    require(spells <= {w.IT}, "an unclear description")
    return w.failing(w.is_among(w.IT)) if spells else w.OTHER


def _each_once(past: ThisTurn) -> ThisTurn:
    return replace(past, once=past.event == Event.ATTACKS)


@rule("of_player", "[<no:auxiliary>] <turn_verb> <quantities> this (period:turn|combat)")
def _has_done(
    s: Scope, no: bool | None, turn_verb: Verb, quantities: Quantities, period: str
) -> Predicate:
    join, each = quantities
    expect(not (no and each[1:]))

    def enough(who: Selector, quantity: Quantity) -> Condition:
        past = _done_to(s, who, turn_verb, quantity[1], period == "combat")
        return within(w.number_of(past if quantity[0] == SOME else _each_once(past)), quantity[0])

    def holds(who: Selector) -> Condition:
        fact = join(*(enough(who, quantity) for quantity in each))
        return negated(fact) if no else fact

    return holds


@rule("of_player", "attacked with <kinds> this combat")
def _attacked_with_a_total(s: Scope, kinds: Kind) -> Predicate:
    wanted, limit = apart(kinds.filter)
    if limit is None or (limit.how, limit.facet) != (Together.TOTAL, Facet.POWER):
        raise MisreadingError("not understood")

    def holds(who: Selector) -> Condition:
        past = replace(_past(w.attacks(wanted & yours_or(who)), combat=True), as_then=True)
        return Between(w.power_of(past), limit.least, limit.most)

    return holds


@rule("of_player", "[<no:auxiliary>] (attack|attacked) this turn")
def _has_attacked(s: Scope, no: bool | None) -> Predicate:
    def holds(who: Selector) -> Condition:
        fact = happened(w.attacks(w.CREATURE & yours_or(who)))
        return negated(fact) if no else fact

    return holds


@rule("of_player", "[<no:auxiliary>] cast <quantity> <cast_from> this turn")
@rule("of_player", "[<no:auxiliary>] cast <quantity> this turn <cast_from>")
def _has_cast_from(s: Scope, no: bool | None, quantity: Quantity, cast_from: Filter) -> Predicate:
    bounds, kind = quantity
    kind = replace(kind, filter=kind.filter & cast_from)
    return _has_done(s, no, (Zone.STACK, w.casts), (lambda only: only, ((bounds, kind),)), "turn")


define("doers", "<one_player>", lambda s, one_player: one_player.selector)
means("doers", {"your opponents": w.OPPONENT, "all players": w.PLAYER})


@rule("past_things", "<kind> <doers> [<no:auxiliary>] <turn_verb> this turn [<cast_from>]")
def _things_done_to(
    s: Scope,
    kind: Kind,
    doers: Selector,
    no: bool | None,
    turn_verb: Verb,
    cast_from: Filter | None,
) -> Selector:
    expect(not no and (not cast_from or kind.zone == Zone.STACK))
    if cast_from:
        kind = replace(kind, filter=kind.filter & cast_from)
    return _each_once(_done_to(s, doers, turn_verb, kind))


@rule("past_things", "<kind> <doers> [<no:auxiliary>] cast <cast_from> this turn")
def _things_cast_from(
    s: Scope, kind: Kind, doers: Selector, no: bool | None, cast_from: Filter
) -> Selector:
    return _things_done_to(s, kind, doers, no, (Zone.STACK, w.casts), cast_from)


@rule("past_things", "<kind> [that (was|were)] cast this turn")
def _cast_by_anyone(s: Scope, kind: Kind) -> Selector:
    return _done_to(s, w.PLAYER, (Zone.STACK, w.casts), kind)


means(
    "fact",
    {
        "a spell was warped this turn": happened(
            w.casts(w.PLAYER, Filter(tests=(HasKeyword("warp", paid=True),)))
        ),
        "no spells were cast last turn": w.at_most(0, w.SPELLS_LAST_TURN),
    },
)
define(
    "fact",
    "a player cast <integer> or more spells last turn",
    lambda s, integer: w.at_least(integer, w.SPELLS_LAST_TURN),
)


@rule(
    "fact", "<reference> ('s|is|was) the (place:first|second|third) <kind> you ['ve] cast this turn"
)
def _is_the_nth_spell(s: Scope, reference: Thing, place: str, kind: Kind) -> Condition:
    expect(kind.zone == Zone.STACK and not kind.plural and not kind.other)
    require(
        reference.zone == Zone.STACK and not reference.is_several, "the casting of another object"
    )
    spells = w.this_turn(w.casts(w.YOU, kind.filter))
    nth = Nth(spells, ("first", "second", "third").index(place) + 1)
    return w.is_a(s.last_known(reference), w.is_among(nth))


# Life and damage.

means("life_event", {"(gain|gained)": Event.GAINS_LIFE, "(lose|lost)": Event.LOSES_LIFE})


@rule("of_player", "[<no:auxiliary>] <life_event> [<bounds>] life this turn")
def _changed_life(s: Scope, no: bool | None, life_event: int, bounds: Bounds | None) -> Predicate:
    def holds(who: Selector) -> Condition:
        past = ThisTurn(life_event, who)
        is_any = bounds is None and life_event == Event.LOSES_LIFE
        fact = w.exists(past) if is_any else within(AmountOf(past), bounds or SOME)
        return negated(fact) if no else fact

    return holds


@rule("of_player", "['ve] gained (joint:and|or) lost life this turn")
def _gained_and_lost(s: Scope, joint: str) -> Predicate:
    join = w.all_of if joint == "and" else w.any_of
    return lambda who: join(happened(w.gains_life(who)), happened(w.loses_life(who)))


@rule("life_so_far", "life <doers> [<no:auxiliary>] <life_event> this turn")
@rule("life_so_far", "life <life_event> by <doers> this turn")
def _life_so_far(s: Scope, doers: Selector, life_event: int, no: bool | None = None) -> Amount:
    expect(not no)
    return AmountOf(ThisTurn(life_event, doers))


includes("value", "the [total] [amount of] <life_so_far>")


@rule("counted", "<integer> <life_so_far>")
def _each_life(s: Scope, integer: int, life_so_far: Amount) -> Amount:
    expect(integer > 0)
    return life_so_far if integer == 1 else Quotient(life_so_far, integer)


def _damage_to(who: Selector, combat: str | None) -> ThisTurn:
    if combat:
        return ThisTurn(Event.DEALS_COMBAT_DAMAGE_TO, w.ANY_OBJECT, who)
    return ThisTurn(Event.IS_DEALT_DAMAGE, who)


@rule(
    "of_player",
    "(was|were|has been|'ve been) dealt [<bounds>] [(combat:combat)] damage this turn",
)
def _was_damaged(s: Scope, bounds: Bounds | None, combat: str | None) -> Predicate:
    if bounds is None:
        return lambda who: w.exists(_damage_to(who, combat))
    return lambda who: within(AmountOf(_damage_to(who, combat)), bounds)


@rule("of_player", "(was|were) dealt [(combat:combat)] damage by <@this> this turn")
def _was_damaged_by_this(s: Scope, combat: str | None, this: Phrase) -> Predicate:
    this.read(s.copy())
    return lambda who: happened((w.deals_combat_damage_to if combat else w.deals_damage_to)(who))


@rule("value", "the total amount of noncombat damage dealt to <doers> this turn")
def _noncombat_damage(s: Scope, doers: Selector) -> Amount:
    every, combat = (AmountOf(_damage_to(doers, how)) for how in (None, "combat"))
    return w.plus(every, w.minus(combat))


@rule("fact", "<reference> was dealt noncombat damage this turn")
def _had_noncombat_damage(s: Scope, reference: Thing) -> Condition:
    return w.at_least(1, _noncombat_damage(s, s.last_known(reference)))


@rule("counted", "time/s <reference> has attacked this turn")
def _times_attacked(s: Scope, reference: Thing) -> Amount:
    return w.number_of(w.this_turn(w.attacks(s.last_known(reference))))


@rule("value", "the greatest number of cards <anyone> has drawn this turn")
def _most_drawn(s: Scope, anyone: Filter) -> Amount:
    return Extreme(w.number_of(w.this_turn(w.draws(w.TESTED))), anyone)


@rule("counted", "<kind> you controlled that dealt [(combat:combat)] damage to a player this turn")
def _that_hit_a_player(s: Scope, kind: Kind, combat: str | None) -> Amount:
    expect(kind.zone == Zone.BATTLEFIELD)
    event = partial(w.deals_combat_damage_to if combat else w.deals_damage_to, w.PLAYER)
    return w.number_of(_past(event(_as_it_was(s, kind, event) & w.YOURS), once=True))


@rule("of_player", "(was|were) dealt [(combat:combat)] damage by <kind:a_kind> this turn")
def _was_damaged_by(s: Scope, combat: str | None, kind: Kind) -> Predicate:
    expect(kind.zone == Zone.BATTLEFIELD)
    event = w.deals_combat_damage_to if combat else w.deals_damage_to
    return lambda who: happened(event(who, _as_it_was(s, kind, partial(event, who))))


@rule("fact", "<bounds> damage was dealt to <reference> this turn")
def _so_much_damage(s: Scope, bounds: Bounds, reference: Thing) -> Condition:
    return within(_damage_so_far(s, None, reference), bounds)


@rule("fact", "<reference> has dealt <bounds> damage [to <whom:one_player>] this turn")
def _has_dealt(s: Scope, reference: Thing, bounds: Bounds, whom: Thing | None) -> Condition:
    hits = ThisTurn(Event.DEALS_DAMAGE_TO, s.last_known(reference), whom.selector if whom else None)
    return within(AmountOf(hits), bounds)


_ATTACKED: Final = Filter(tests=(Where(w.exists(Filter(tests=(IsAttacking(w.TESTED),)))),))
means(
    "counted",
    {
        "player/s being attacked": w.number_of(w.PLAYER & _ATTACKED),
        "opponent/s being attacked": w.number_of(w.OPPONENT & _ATTACKED),
    },
)


@rule("counted", "opponent/s you attacked this (period:turn|combat)")
def _opponents_attacked(s: Scope, period: str) -> Amount:
    attacks = _past(Trigger(Event.ATTACKS, w.YOURS, w.OPPONENT), once=True, combat=period != "turn")
    return w.number_of(replace(attacks, gives_that=True))


@rule("value", "the [amount of] damage [already] dealt to (<doers>|<reference>) [so far] this turn")
def _damage_so_far(s: Scope, doers: Selector | None, reference: Thing) -> Amount:
    return AmountOf(_damage_to(doers or s.last_known(reference), None))


# What one object has been through.


def _was_in(trigger: Trigger, *, that: bool = False) -> Filter:
    return w.is_among(w.this_turn(trigger, that=that))


_DAMAGED: Final = _was_in(Trigger(Event.IS_DEALT_DAMAGE, w.PERMANENT))
_ENTERED: Final = _was_in(w.enters(w.PERMANENT))
_BLOCKED: Final = _was_in(w.becomes_blocked(w.PERMANENT))
_HAS_BLOCKED: Final = w.is_among(ThisTurn(Event.BLOCKS, w.PERMANENT, every_combat=True))
_ATTACKED_THIS_COMBAT: Final = w.is_among(_past(w.attacks(w.PERMANENT), combat=True))
means(
    "of_object",
    {
        "(was|were|has been) dealt damage this turn": _DAMAGED,
        "(wasn't|weren't) dealt damage this turn": w.failing(_DAMAGED),
        "dealt damage this turn": _was_in(w.deals_damage(w.PERMANENT)),
        "didn't enter [the battlefield] this turn": w.failing(_ENTERED),
        "didn't attack or enter this turn": ~w.ATTACKED_THIS_TURN & w.failing(_ENTERED),
        "entered under your control": _was_in(w.enters(w.YOURS)),
        "attacked this combat": _ATTACKED_THIS_COMBAT,
        "attacked or blocked this combat": _ATTACKED_THIS_COMBAT | _was_in(w.blocks(w.PERMANENT)),
        "was blocked this turn": _BLOCKED,
        "blocked this turn": _HAS_BLOCKED,
        "attacked or blocked this turn": w.ATTACKED_THIS_TURN | _HAS_BLOCKED,
        "blocked or (was|were) blocked this turn": _HAS_BLOCKED | _BLOCKED,
        "was turned face up this turn": _was_in(Trigger(Event.IS_TURNED_FACE_UP, w.PERMANENT)),
        "attacked you this turn": _was_in(Trigger(Event.ATTACKS, w.PERMANENT, w.YOU)),
    },
)
means(
    "qualifier",
    {
        "that attacked this turn": w.ATTACKED_THIS_TURN,
        "that didn't attack this turn": ~w.ATTACKED_THIS_TURN,
        "that entered [the battlefield] this turn": _ENTERED,
    },
)


@rule("of_object", "entered from (whose:a|your) (zone:graveyard|library)")
def _entered_from(s: Scope, whose: str, zone: str) -> Filter:
    place = Filter(zone=Zone.GRAVEYARD if zone == "graveyard" else Zone.LIBRARY)
    return _was_in(
        Trigger(Event.ENTERS, w.PERMANENT, place & w.YOURS if whose == "your" else place)
    )


@rule("of_object", "dealt [(combat:combat)] damage to <@whom:aimed_at> this turn")
def _dealt_damage_to(s: Scope, combat: str | None, whom: Phrase) -> Filter:
    event = w.deals_combat_damage_to if combat else w.deals_damage_to
    return _was_in(event(whom.read(s.copy()), w.PERMANENT))


@rule("of_object", "[(both:blocked or)] (was|were) blocked by <@rival:aimed_at> this turn")
@rule("of_object", "[(both:blocked or)] (was|were) blocked by <@rival:it_in_combat> this turn")
def _was_blocked_by(s: Scope, both: str | None, rival: Phrase) -> Filter:
    other: Selector = rival.read(s.copy())
    blocks = partial(ThisTurn, Event.BLOCKS, every_combat=True)
    blocked = w.is_among(blocks(other, w.PERMANENT, gives_that=True))
    return w.is_among(blocks(w.PERMANENT, other)) | blocked if both else blocked


define("it_in_combat", "it", lambda s: s.last_known(s.recall()))


@rule("qualifier", "that crewed <@reference> this turn")
def _crewed(s: Scope, reference: Phrase) -> Filter:
    return _was_in(Trigger(Event.CREWS, w.PERMANENT, s.last_known(reference.read(s.copy()))))


@rule("fact", "<reference> (did:attacked|didn't attack) this turn")
def _attacked(s: Scope, reference: Thing, did: str) -> Condition:
    require(not reference.is_several, "one of several objects")
    fact = w.is_a(s.last_known(reference), w.ATTACKED_THIS_TURN)
    return fact if did == "attacked" else negated(fact)


@rule("fact", "<reference> entered [the battlefield] this turn")
def _is_new(s: Scope, reference: Thing) -> Condition:
    require(not reference.is_several, "one of several objects")
    return happened(w.enters(s.last_known(reference)))
