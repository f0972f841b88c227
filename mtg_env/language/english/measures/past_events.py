"""What has happened this turn: the things that it happened to, and what is said of them."""

import re
from dataclasses import replace
from functools import reduce
from typing import Final, NamedTuple

from mtg_env.language import vocabulary as w
from mtg_env.language.english.context import Context
from mtg_env.language.english.dispatch import select
from mtg_env.language.english.grammar import listed, plural, spaced
from mtg_env.language.english.nouns.descriptions import any_of, described
from mtg_env.language.english.nouns.nouns import CARD_ZONES
from mtg_env.language.english.nouns.qualifiers import that_was
from mtg_env.language.english.terms import counter_noun, zone_words
from mtg_env.language.english.triggered.events import STEPS, wording
from mtg_env.language.nodes.queries import (
    Among,
    Both,
    ControlledBy,
    Fails,
    Filter,
    Selector,
    ThisTurn,
    Whose,
)
from mtg_env.language.nodes.triggering import ZONE_NAMES, Action
from mtg_env.language.terms import Event, Type, Zone, names_of

_HOLDERS: Final = {Whose.YOURS: w.YOU, Whose.OPPONENTS: w.OPPONENT}
_PILES: Final = Filter(zone=Zone.GRAVEYARD | Zone.EXILE)
_OPPONENTS_ATTACKED: Final = ThisTurn(Event.ATTACKS, w.YOURS, w.OPPONENT, "", True, True)
_ELSEWHERE: Final = (Zone.HAND, Zone.LIBRARY, Zone.STACK, Zone.EXILE, Zone.COMMAND)
_NOT_IT: Final = Fails(w.is_among(w.IT))
# By event and name: the participle, and a zone with the noun for what it is done to.
_DONE_BY_THAT: Final = {
    (Event.IS_CAST, ""): ("cast", Zone.STACK),
    (Event.IS_CYCLED, ""): ("cycled", CARD_ZONES),
    (Event.IS_DISCARDED, ""): ("discarded", CARD_ZONES),
    (Event.ACTS, Action.PLAY): ("played", Zone.BATTLEFIELD),
    (Event.ACTS, Action.CREATE): ("created", Zone.BATTLEFIELD),
}
_DONE_BY_CONTROLLER: Final = {Event.IS_SACRIFICED: "sacrificed", Event.ATTACKS: "attacked with"}
_BEFELL: Final = {
    (Event.DIES, ""): "died",
    (Event.ENTERS, ""): "entered the battlefield",
    (Event.LEAVES, ""): "left the battlefield",
    (Event.LEAVES, ZONE_NAMES[Zone.EXILE]): "were exiled",
}
_DAMAGE_TO: Final = {
    Event.DEALS_DAMAGE_TO: "damage",
    Event.DEALS_COMBAT_DAMAGE_TO: "combat damage",
}


class Deed(NamedTuple):
    """A player has done something to objects of a kind, which are in `zone` as far as nouns go."""

    who: Selector
    verb: str
    things: Filter
    zone: int
    period: str


def period(past: ThisTurn) -> str:
    return "this combat" if past.is_of_this_combat() else "this turn"


def holder(things: Filter) -> tuple[Selector | None, Filter]:
    """The player whose they are, if that is the last thing said of them, and the rest."""
    match things.tests:
        case (*rest, ControlledBy(who)) if not things.whose and not isinstance(who, Filter):
            return who, replace(things, tests=tuple(rest))
    if things.whose in _HOLDERS:
        return _HOLDERS[things.whose], replace(things, whose=0)
    return None, things


def deed(past: ThisTurn) -> Deed | None:
    if past.gives_that:
        return None
    if past.event == Event.DRAWS and past.that is None:
        return Deed(past.subject, "drawn", Filter(), CARD_ZONES, period(past))
    things = past.subject
    if not isinstance(things, Filter):
        return None
    if (past.event, past.counter) in _DONE_BY_THAT and past.that is not None:
        verb, zone = _DONE_BY_THAT[past.event, past.counter]
        if things.tests[:1] == (_NOT_IT,):
            things = replace(things, other=True, tests=things.tests[1:])
        return Deed(past.that, verb, things, zone, period(past))
    who, rest = holder(things)
    if past.event in _DONE_BY_CONTROLLER and past.that is None and who is not None:
        return Deed(who, _DONE_BY_CONTROLLER[past.event], rest, Zone.BATTLEFIELD, period(past))
    return None


def without_origin(spells: str) -> tuple[str, str]:
    """A description without its last words, if they say where it was cast from, and those."""
    found = re.fullmatch(r"(.*) that (?:was|were) cast (from [a-z ]*)", spells)
    return (found[1], found[2]) if found else (spells, "")


def as_one_event(things: Selector) -> Selector:
    """Moves from each zone but the battlefield as one, or else the things as they are."""
    last = things.second if isinstance(things, Both) else None
    if not isinstance(last, ThisTurn) or last.event != Event.IS_MOVED:
        return things
    moves: list[Selector] = [replace(last, counter=ZONE_NAMES[zone]) for zone in _ELSEWHERE]
    if things != reduce(w.both, moves):
        return things
    return replace(last, counter="anywhere other than the battlefield")


def befell(past: ThisTurn, context: Context, many: bool) -> tuple[Filter, str] | None:
    """What kind of thing moved, and a predicate such as "died under your control this turn"."""
    things = past.subject
    if not isinstance(things, Filter) or past.that is not None or past.gives_that:
        return None
    who, rest = holder(things)
    whose = _possessive(who, context, many)
    was = "were" if many else "was"
    if (past.event, past.counter) in _BEFELL:
        verb = _BEFELL[past.event, past.counter].replace("were", was)
        if past.event == Event.DIES and not (whose or _could_die(rest)):
            verb = f"{was} put into a graveyard from the battlefield"
        return rest, spaced(verb, whose and f"under {whose} control", period(past))
    if things.zone != Zone.GRAVEYARD:
        return None
    rest, pile = replace(rest, zone=Zone.GRAVEYARD), f"{whose or 'a'} graveyard"
    if past.event == Event.IS_MOVED:
        return rest, f"{was} put into {pile} from {past.counter or 'anywhere'} {period(past)}"
    return (rest, f"left {pile} {period(past)}") if past.event == Event.LEAVES_GRAVEYARD else None


def _could_die(things: Filter) -> bool:
    return bool((things.types | things.any_type) & Type.CREATURE or things.subtypes)


def _possessive(who: Selector | None, context: Context, many: bool) -> str:
    if who == w.OPPONENT:
        return "your opponents'" if many else "an opponent's"
    return select(who, context).possessive if who else ""


def _things(wanted: Filter, context: Context, many: bool, zone: int = 0) -> str:
    return described(wanted, context, many, zone, "and")


def happened(past: ThisTurn, context: Context, many: bool = False) -> str:
    """Without a determiner, as in "creature that died this turn"."""
    if past.event in STEPS and past.subject in (w.PLAYER, w.YOU) and not past.gives_that:
        step = plural(STEPS[past.event]) if many else STEPS[past.event]
        return spaced(step, "of yours" if past.subject == w.YOU else "", "begun this turn")
    times = "times" if many else "time"
    if past == descents(w.YOU):
        return f"{times} you descended this turn"
    if (done := deed(past)) and (past.once or past.event != Event.ATTACKS):
        things, origin = without_origin(_things(done.things, context, many, done.zone))
        return spaced(things, _have_done(done, context), origin, done.period)
    if moved := befell(past, context, many):
        return f"{_things(moved[0], context, many, moved[0].zone)} that {moved[1]}"
    if past == ThisTurn(Event.ATTACKS, past.subject) and not isinstance(past.subject, Filter):
        return f"{times} {select(past.subject, context).does('have attacked')} this turn"
    if replace(past, this_combat=False) == _OPPONENTS_ATTACKED:
        return f"{'opponents' if many else 'opponent'} you attacked {period(past)}"
    return _in_general(past, context, many)


def descents(who: Selector) -> ThisTurn:
    """700.11"""
    theirs = w.YOURS if who == w.YOU else w.controlled_by(who)
    return ThisTurn(Event.IS_MOVED, w.PERMANENT_CARD & w.IN_GRAVEYARD & theirs)


def _have_done(done: Deed, context: Context) -> str:
    if done.who == w.YOU:
        return f"you've {done.verb}"
    if done.who == w.PLAYER:
        return "cast" if done.verb == "cast" else f"all players have {done.verb}"
    if done.who == w.OPPONENT:
        return f"your opponents have {done.verb}"
    return any_of(done.who, context).does(f"have {done.verb}")


def _in_general(past: ThisTurn, context: Context, many: bool) -> str:
    verbs = [wording(each, past.counter) for each in names_of(Event) if each & past.event]
    preposition, anything = verbs[0].preposition, verbs[0].anything or "object"
    did = listed((verb.past for verb in verbs), "or")
    singly = did.replace("were ", "was ")
    subject = any_of(past.subject, context)
    clause = f"{subject.subject} {did if subject.plural else singly}"
    if past.gives_that:
        things = plural(anything) if many else anything
        if isinstance(past.that, Filter):
            things = _things(past.that, context, many)
        return spaced(things, "that", clause, preposition, period(past))
    other = spaced(preposition, any_of(past.that, context).text) if past.that else ""
    if isinstance(past.subject, Filter) and (past.once or past.event != Event.DRAWS):
        things = _things(past.subject, context, many)
        if past.event != Event.IS_CAST:
            things = in_the_past(things)
        return spaced(things, "that", did if many else singly, other, period(past))
    return spaced("times" if many else "time", "that", clause, other, period(past))


def in_the_past(things: str) -> str:
    """For things that may have gone since."""
    return re.sub(r"\bcontrols?\b", "controlled", things)


def been_through(past: ThisTurn, context: Context, many: bool) -> str:
    """A qualifier for what is among the things of these events, or "" if there is no short one."""
    if past.gives_that:
        return _been_the_object(past, context, many)
    if past.this_combat and past.event != Event.ATTACKS:
        return ""
    if past.event == Event.IS_MOVED and past.subject == _PILES and past.that is None:
        return that_was(f"put there from {past.counter or 'anywhere'} this turn", many)
    is_from_your_own = past.subject == _PILES & w.owned_by(w.YOU) and past.counter.startswith("a ")
    if past.event == Event.IS_MOVED and is_from_your_own and past.that is None:
        return that_was(f"put there from your {past.counter[2:]} this turn", many)
    if past == ThisTurn(Event.ENTERS, w.YOURS):
        return "that entered under your control"
    if past.subject != w.PERMANENT:
        return ""
    match past:
        case ThisTurn(Event.ENTERS, that=Filter(zone=zone, whose=whose) as place):
            if place == Filter(zone=zone, whose=whose) and whose in (0, Whose.YOURS):
                return (
                    f"that entered from {'your' if whose else 'a'} {listed(zone_words(zone), 'or')}"
                )
        case ThisTurn(Event.GETS_COUNTERS, that=w.YOU):
            counters = plural(counter_noun(past.counter))
            return f"that you've put one or more {counters} on this turn"
        case ThisTurn(Event.BECOMES_BLOCKED, that=None):
            return that_was(f"blocked {period(past)}", many)
    return "that " + _in_general(past, context, many).partition(" that ")[2]


def _been_the_object(past: ThisTurn, context: Context, many: bool) -> str:
    if past.that != w.PERMANENT or past.counter:
        return ""
    by = in_the_past(any_of(past.subject, context).text).replace("an object", "a source")
    if past.event in _DAMAGE_TO:
        return f"dealt {_DAMAGE_TO[past.event]} by {by} {period(past)}"
    return that_was(f"blocked by {by} {period(past)}", many) if past.event == Event.BLOCKS else ""


def as_they_were(things: Among) -> Filter | None:
    """The description, if these are all that fitted it as they did something this turn."""
    past = things.of
    if not isinstance(past, ThisTurn) or not (past.once and past.as_then):
        return None
    return things.filter & w.is_among(replace(past, once=False, as_then=False))
