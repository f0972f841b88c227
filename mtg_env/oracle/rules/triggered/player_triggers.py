"""Triggers on what players do: casting, drawing, sacrificing, activating and the like."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import reduce
from operator import or_
from typing import Final

from mtg_env.language import words as w
from mtg_env.language.grammar.parser import define, means, rule, series
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import YOU, Scope, Thing, yours_or
from mtg_env.language.nodes.abilities import Trigger
from mtg_env.language.nodes.base import walk
from mtg_env.language.nodes.queries import (
    Condition,
    Filter,
    HasTrait,
    ManaSymbols,
    Selector,
    Targets,
    Trait,
)
from mtg_env.language.nodes.triggering import AbilityOf, Action, Resolving, XOf
from mtg_env.language.terms import Event, Zone
from mtg_env.language.vocabulary.occasions import (
    EACH_TURN,
    KICKED,
    NOT_FROM_THEIR_HAND,
    PLAYS_FROM_ELSEWHERE,
    cast_from,
    during,
    entered_from,
    expends,
    is_first_in_draw_step,
    is_nth,
    narrowed,
    times_so_far,
)
from mtg_env.oracle.rules.nouns.descriptions import Kind
from mtg_env.oracle.rules.triggered.triggers import (
    Triggers,
    by_a_player,
    in_role,
    watched_filter,
)

ORDINALS: Final = (
    "first",
    "second",
    "third",
    "fourth",
    "fifth",
    "sixth",
    "seventh",
    "eighth",
    "ninth",
    "tenth",
    "eleventh",
    "twelfth",
)
means("nth", {word: place + 1 for place, word in enumerate(ORDINALS)})

_HAS_X: Final = HasTrait(Trait.X_COST)
_SPELL: Final = Thing(w.IT, frozenset({"spell"}), Zone.STACK)


@dataclass(frozen=True)
class Doing:
    """What a player is said to do. `triggers` makes its triggers, given who does it."""

    triggers: Callable[[Selector], Triggers]
    what: Thing | None = None  # what it is done to
    role: Selector = w.THAT  # the player's
    after: Thing | None = None  # what `what` has become, if it `moves`
    moves: bool = False
    has_amount: bool = False
    has_origin: bool = False  # whether it is said where the card comes from


series("player_doings", "player_doing", "or")


@rule("trigger", "<someone> <player_doings>")
def player_does(s: Scope, someone: Thing, player_doings: tuple[Doing, ...]) -> Triggers:
    first, *rest = player_doings
    is_clear = all(each.has_origin for each in player_doings) or not player_doings[-1].has_origin
    require(is_clear, "a word that could mean two things")
    triggers = tuple(each for doing in player_doings for each in doing.triggers(someone.selector))
    if rest and all(each.what and each.what.selector == w.IT for each in player_doings):
        first = _as_one(player_doings)
    is_alike = len({each.what and each.what.selector for each in player_doings}) == 1
    role = first.role if all(doing.role == first.role for doing in rest) else w.THAT_PLAYER
    by_a_player(s, someone, first.what if is_alike else None, role)
    if not is_alike or any(each.event == Event.DRAWS for each in triggers):
        s.forget(frozenset({"card"} if is_alike else {"card", "spell", "land", "permanent"}))
    elif first.what is not None and first.moves:
        s.move(first.what, first.after)
    s.that_much = w.THAT_MUCH if all(doing.has_amount for doing in player_doings) else None
    subjects = [each.subject for each in triggers if isinstance(each.subject, Filter)]
    symbols = [node for node in walk(triggers) if isinstance(node, ManaSymbols)]
    if len(symbols) == 1 and not rest:  # "with one or more blue mana symbols in its mana cost"
        s.that_much = replace(symbols[0], of=w.IT)
    if all(isinstance(each.subject, Filter) and _HAS_X in each.subject.tests for each in triggers):
        s.defined_x = XOf(w.IT)
    aims = [test.of for each in subjects for test in each.tests if isinstance(test, Targets)]
    if w.THIS in aims:
        s.mention(s.this())
    elif aims:
        s.forget(frozenset({"creature"}))
    return triggers


def _as_one(doings: tuple[Doing, ...]) -> Doing:
    """What any of them is done to, which can be acted on only if it is in one place."""
    things = [each.what for each in doings if each.what is not None]
    nouns = frozenset().union(*(thing.nouns for thing in things))
    what = Thing(w.IT, nouns, reduce(or_, (thing.zone for thing in things)))
    places = {each.after and each.after.zone for each in doings}
    is_still = len({thing.zone for thing in things}) == 1 and not any(d.moves for d in doings)
    card = replace(what, selector=w.card_of(w.IT), zone=Zone.GRAVEYARD)
    after = card if places == {Zone.GRAVEYARD} else None
    return replace(doings[0], what=what, after=after, moves=not is_still)


def by_the_player(event: int, name: str = "", *, has_amount: bool = False) -> Doing:
    """An event whose subject is the player."""
    return Doing(
        lambda who: (Trigger(event, who, counter=name),), None, w.IT, has_amount=has_amount
    )


def _provided(doing: Doing, condition: Callable[[Trigger], Condition]) -> Doing:
    def triggers(who: Selector) -> Triggers:
        (trigger,) = doing.triggers(who)
        return (w.provided(trigger, condition(trigger)),)

    return replace(doing, triggers=triggers)


# Spells.


means(
    "cast_origin",
    {
        "your hand": w.CAST_FROM_HAND,
        "their hand": cast_from(Zone.HAND, w.THAT),
        "a graveyard": w.CAST_FROM_GRAVEYARD,
        "your graveyard": w.CAST_FROM_GRAVEYARD & w.owned_by(w.YOU),
        "exile": cast_from(Zone.EXILE),
        "anywhere other than (your|their) hand": NOT_FROM_THEIR_HAND,
    },
)


@rule("player_doing", "cast/s <kind:a_kind> [from <cast_origin>]")
def _casts(s: Scope, kind: Kind, cast_origin: Filter | None) -> Doing:
    expect(kind.zone == Zone.STACK)
    origin = cast_origin or Filter()
    if w.THAT in walk(origin):  # only a trigger's condition knows who cast it
        doing = _provided(_casts(s, kind, None), lambda trigger: w.is_a(w.IT, origin))
        return replace(doing, has_origin=True)
    spell = watched_filter(kind) & origin
    return Doing(
        lambda who: (w.casts(who, spell),), kind.thing(w.IT), has_origin=cast_origin is not None
    )


means(
    "player_doing",
    {"(cast/s a kicked|kick/s a) spell": Doing(lambda who: (w.casts(who, KICKED),), _SPELL)},
)


@rule("player_doing", "[(cast:cast or|casts or)] (copy|copies) <kind:a_kind>")
def _copies(s: Scope, cast: str | None, kind: Kind) -> Doing:
    casting = _casts(s, kind, None)

    def triggers(who: Selector) -> Triggers:
        (trigger,) = casting.triggers(who)
        copied = replace(trigger, event=Event.ACTS, counter=Action.COPY)
        return (trigger, copied) if cast else (copied,)

    return replace(casting, triggers=triggers)


means("each_turn", {**EACH_TURN, "in a turn": ()})


@rule("player_doing", "cast/s (your|their) <nth> <kind> [from <cast_origin>] <each_turn>")
def _casts_nth(
    s: Scope, nth: int, kind: Kind, cast_origin: Filter | None, each_turn: tuple[Condition, ...]
) -> Doing:
    expect(w.THAT not in walk(cast_origin))
    casting = _casts(s, kind, cast_origin)
    return _provided(casting, lambda trigger: during(is_nth(nth, trigger), each_turn))


@rule(
    "player_doing",
    "cast/s a spell other than (your first spell|the first spell they cast) each turn",
)
def _casts_again(s: Scope) -> Doing:
    return _provided(
        Doing(lambda who: (w.casts(who),), _SPELL),
        lambda trigger: w.at_least(2, times_so_far(trigger)),
    )


@rule("player_doing", "expend <integer>")
def _expends(s: Scope, integer: int) -> Doing:
    return _provided(by_the_player(Event.ACTS, Action.EXPEND), lambda trigger: expends(integer))


@rule("trigger", "<kind:a_kind> is cast")
def _is_cast(s: Scope, kind: Kind) -> Triggers:
    return player_does(s, replace(YOU, selector=w.PLAYER), (_casts(s, kind, None),))


@rule("trigger", "<aimer> counters a spell")
def _counters(s: Scope, aimer: Filter) -> Triggers:
    by_a_player(s, YOU, None)
    s.forget(frozenset({"card", "spell"}))
    return (Trigger(Event.ACTS, w.SPELL, aimer, Action.COUNTER),)


@rule("trigger", "you (how:cast|cycle|discard) <this> [from (hand:your hand)]")
def own_casting(s: Scope, how: str, this: Thing, hand: str | None = None) -> Triggers:
    expect(how == "cast" or not hand)
    s.zone = Zone.STACK if how == "cast" else Zone.HAND
    s.mentions, s.can_change_zone = (s.this(),), False
    if how == "cast":
        cast = Trigger(Event.IS_CAST, w.THIS)
        return (w.provided(cast, w.is_a(w.THIS, w.CAST_FROM_HAND)) if hand else cast,)
    s.has_x = False
    s.move(s.this(), replace(this, selector=w.card_of(w.THIS), zone=Zone.GRAVEYARD))
    return (Trigger(Event.IS_CYCLED if how == "cycle" else Event.IS_DISCARDED, w.THIS),)


# Lands and abilities.


@rule("player_doing", "play/s <kind:a_kind> [from <origin>]")
def _plays(s: Scope, kind: Kind, origin: Filter | None) -> Doing:
    """To play a card is to play it as a land or to cast it (701.18b)."""
    is_card = kind.zone == 0
    expect(kind.filter == w.ANY_CARD if is_card else "land" in kind.nouns)
    land = w.LAND if is_card else watched_filter(kind)
    spell = ~w.TOKEN
    if origin is not None:
        land &= entered_from(origin)
        spell &= cast_from(origin.zone, w.YOU if origin.whose else None)

    def triggers(who: Selector) -> Triggers:
        played = Trigger(Event.ACTS, land, who, Action.PLAY)
        return (played, w.casts(who, spell)) if is_card else (played,)

    lost = Thing(w.IT, frozenset({"card"}), Zone.BATTLEFIELD | Zone.STACK)
    return Doing(triggers, lost if is_card else kind.thing(w.IT), has_origin=origin is not None)


@rule("trigger", "you play a land or cast a spell from anywhere other than your hand")
def _plays_from_elsewhere(s: Scope) -> Triggers:
    by_a_player(s, YOU, None)
    return PLAYS_FROM_ELSEWHERE


@rule(
    "player_doing",
    "activate/s a ability [of <source:watched>] that isn't a mana ability",
    "activate/s a (loyalty:loyalty) ability [of <source:watched>]",
)
def _activates(s: Scope, source: Thing | None, loyalty: str | None) -> Doing:
    return activates(AbilityOf(source.selector if source else None, bool(loyalty)))


@rule("player_doing", "activate/s a <ability_label> ability")
def _activates_a_kind(s: Scope, ability_label: str) -> Doing:
    return activates(AbilityOf(keyword=ability_label))


def activates(test: AbilityOf) -> Doing:
    """The engine raises this only for the abilities that use the stack."""
    ability = w.ABILITY if test == AbilityOf() else w.ABILITY & Filter(tests=(test,))
    return Doing(
        lambda who: (Trigger(Event.ACTS, ability, who, Action.ACTIVATE),),
        Thing(w.IT, frozenset({"ability"}), Zone.STACK),
    )


@rule("player_doing", "tap/s <watched> for mana")
def _taps_for_mana(s: Scope, watched: Thing) -> Doing:
    return Doing(lambda who: (w.tapped_for_mana(watched.selector, who),), in_role(watched, w.IT))


# Permanents and cards.


def sacrificed(wanted: Selector, who: Selector) -> Trigger:
    """Only its controller can sacrifice a permanent (701.21a)."""
    return Trigger(Event.IS_SACRIFICED, narrowed(wanted, yours_or(who)))


@rule("player_doing", "[(create:create or)] sacrifice/s [<this> or] <kind:a_kind>")
def _sacrifices(s: Scope, create: str | None, this: Thing | None, kind: Kind) -> Doing:
    expect(kind.zone == Zone.BATTLEFIELD and not kind.filter.whose)
    wanted = w.both(w.THIS, watched_filter(kind)) if this else watched_filter(kind)

    def triggers(who: Selector) -> Triggers:
        made = _creates(s, kind).triggers(who) if create else ()
        return (*made, sacrificed(wanted, who))

    gone = kind.thing(w.IT)
    card = None if create else replace(gone, selector=w.card_of(w.IT), zone=Zone.GRAVEYARD)
    return Doing(triggers, gone, w.THAT_PLAYER, card, moves=True)


@rule("trigger", "you sacrifice <reference>")
def _sacrifices_this(s: Scope, reference: Thing) -> Triggers:
    expect(reference.selector == w.THIS)
    s.mentions, s.has_x, s.can_change_zone = (reference,), False, False
    s.move(reference, replace(reference, selector=w.card_of(w.THIS), zone=Zone.GRAVEYARD))
    return (Trigger(Event.IS_SACRIFICED, w.THIS),)


@rule("player_doing", "create/s <kind:a_kind>")
def _creates(s: Scope, kind: Kind) -> Doing:
    expect("token" in kind.nouns)
    wanted = watched_filter(kind)
    return Doing(lambda who: (Trigger(Event.ACTS, wanted, who, Action.CREATE),), kind.thing(w.IT))


@rule("player_doing", "(how:cycle/s|discard/s|cycle or discard) <kind:a_kind>")
def _discards(s: Scope, how: str, kind: Kind) -> Doing:
    """To cycle a card is to discard it, and triggers such an ability once (702.29d)."""
    expect(kind.zone == 0)
    card = replace(kind.thing(w.IT), zone=Zone.HAND)
    event = Event.IS_DISCARDED if "discard" in how else Event.IS_CYCLED
    wanted = w.ANY_OBJECT & watched_filter(kind)
    after = replace(card, selector=w.card_of(w.IT), zone=Zone.GRAVEYARD)
    return Doing(lambda who: (Trigger(event, wanted, who),), card, after=after, moves=True)


@rule("trigger", "<aimer> causes you to discard (<this>|<kind:a_kind>)")
def _made_to_discard(s: Scope, aimer: Filter, this: Thing | None, kind: Kind | None) -> Triggers:
    if this is not None:
        (trigger,) = own_casting(s, "discard", this)
    else:
        assert kind is not None
        (trigger,) = player_does(s, YOU, (_discards(s, "discard", kind),))
    return (w.provided(trigger, w.is_a(Resolving(), aimer)),)


# What happens to the player.


@rule("trigger", "the ring tempts you")
def _tempted(s: Scope) -> Triggers:
    return player_does(s, YOU, (by_the_player(Event.IS_DESIGNATED, "the Ring"),))


_DRAWS: Final = by_the_player(Event.DRAWS)
means(
    "player_doing",
    {
        "draw/s a card": _DRAWS,
        "gain/s life": by_the_player(Event.GAINS_LIFE, has_amount=True),
        "lose/s life": by_the_player(Event.LOSES_LIFE, has_amount=True),
        "gain or lose life": by_the_player(Event.GAINS_LIFE | Event.LOSES_LIFE, has_amount=True),
        "shuffle/s (your|their) library": by_the_player(Event.SHUFFLES),
        "get one or more {e}": by_the_player(Event.GETS_COUNTERS, w.ENERGY, has_amount=True),
    },
)
# This category means the name of an `Event.ACTS`.
define("player_doing", "<name:player_action>", lambda s, name: by_the_player(Event.ACTS, name))
means(
    "player_action",
    {
        "(scry|scries)": Action.SCRY,
        "(search your|searches their) library": Action.SEARCH,
        "proliferate/s": Action.PROLIFERATE,
        "commit/s a crime": Action.CRIME,
    },
)


@rule("player_doing", "draw/s (your|their) <nth> card <each_turn>")
def _draws_nth(s: Scope, nth: int, each_turn: tuple[Condition, ...]) -> Doing:
    return _provided(_DRAWS, lambda trigger: during(is_nth(nth, trigger), each_turn))


@rule(
    "player_doing",
    "draw/s a card except the first one (you|they) draw in each of (your|their) draw steps",
)
def _draws_an_extra_card(s: Scope) -> Doing:
    return _provided(_DRAWS, lambda trigger: w.not_(is_first_in_draw_step(w.IT, 1)))
