"""A condition as something that one player does or has, where it can be said so."""

from dataclasses import replace
from typing import Final, NamedTuple

from mtg_env.language import vocabulary as w
from mtg_env.language.english.context import Context
from mtg_env.language.english.dispatch import select
from mtg_env.language.english.grammar import Phrase, number, plural, spaced
from mtg_env.language.english.measures.amounts import bounds
from mtg_env.language.english.measures.past_events import deed, descents, holder, without_origin
from mtg_env.language.english.nouns.descriptions import (
    any_of,
    described,
    kind,
    one,
    several,
    with_determiner,
)
from mtg_env.language.english.nouns.groups import others_than, participle
from mtg_env.language.english.terms import PLAYER_COUNTERS, counter_noun, zone_words
from mtg_env.language.english.triggered.events import wording
from mtg_env.language.nodes.base import walk
from mtg_env.language.nodes.designations import LevelOf
from mtg_env.language.nodes.measures import Extreme, StartingLife
from mtg_env.language.nodes.queries import (
    Among,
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
    Greatest,
    Not,
    OwnedBy,
    Plus,
    Selector,
    Stat,
    StatOf,
    ThisTurn,
)
from mtg_env.language.nodes.triggering import Action
from mtg_env.language.terms import Event, Zone

_LIFE: Final = {Event.GAINS_LIFE: ("gained", "gain"), Event.LOSES_LIFE: ("lost", "lose")}
_AGREEING: Final = frozenset("are aren't control don't have haven't own were weren't".split())
_PLAYER_ACTS: Final = (Action.CRIME, Action.SCRY, Action.SEARCH, "surveil")
_MAX_SPEED: Final = 4  # 702.179e
SOME: Final = Between(Fixed(0), Fixed(1))
NONE: Final = Between(Fixed(0), None, Fixed(0))


class Holding(NamedTuple):
    """An amount as what a player has: a verb, and its object in the singular and the plural."""

    who: Selector
    verb: str
    one: str
    many: str


def said_of(subject: Phrase, fact: str) -> str:
    """A verb in the past stays as it is, apart from "were"."""
    if fact.partition(" ")[0] not in _AGREEING:
        return f"{subject.subject} {fact}"
    text = subject.does(fact)
    return text if subject.plural else text.replace(" or are tied ", " or is tied ")


def quantity(limits: Between) -> str:
    """As in "two or more", or "" unless its limits are one plain number."""
    match limits.least, limits.most:
        case Fixed(low), None:
            return f"{number(low)} or more"
        case None, Fixed(high):
            return f"{number(high)} or fewer" if high else "no"
        case Fixed(low), Fixed(high) if low == high:
            return f"exactly {number(low)}"
        case (w.X, None) | (None, w.X):
            return f"X or {'more' if limits.least else 'fewer'}"
    return ""


def so_many(limits: Between, wanted: Filter, context: Context, zone: int = 0) -> str:
    """As in "a creature" and "two or more creatures", or "" as for `quantity`."""
    if limits == replace(SOME, amount=limits.amount):
        return one(wanted, context, zone)
    if quantity(limits) == "exactly one":
        return f"exactly one {described(wanted, context, zone=zone)}"
    return quantity(limits) and f"{quantity(limits)} {several(wanted, context, zone)}"


def difference(limits: Between) -> Amount | None:
    """Between the two numbers of "fewer than" or "more than", whose bound is one past one."""
    if (limits.least is None) == (limits.most is None):
        return None
    high, low = (limits.most, limits.amount) if limits.most else (limits.amount, limits.least)
    assert low is not None
    above = Fixed(high.value + 1) if isinstance(high, Fixed) else w.plus(high, 1)
    return w.plus(above, w.minus(low))


def as_limits(condition: Condition) -> tuple[Between, bool] | None:
    """As a comparison, and whether it is to hold."""
    match condition:
        case Between():
            return condition, True
        case Not(Between() as limits):
            return limits, False
        case Exists(of):
            return replace(SOME, amount=Count(of)), True
        case Not(Exists(of)):
            return replace(NONE, amount=Count(of)), True
    return None


def player_fact(condition: Condition, context: Context) -> str:
    """A whole clause about the one player whom the condition is about, or "" if there is none."""
    for who in dict.fromkeys((w.YOU, *_players_in(condition))):
        if fact := fact_about(who, condition, context):
            text = said_of(select(who, context), fact)
            is_perfect = who == w.YOU and fact.startswith("have ") and fact.endswith(" this turn")
            return text.replace("you have", "you've", 1) if is_perfect else text
    return ""


def _players_in(condition: Condition) -> list[Selector]:
    found: list[Selector | None] = []
    for node in walk(condition):
        if isinstance(node, ControlledBy):
            found.append(node.player)
        elif isinstance(node, StatOf | CountersOn | LevelOf):
            found.append(node.of)
        elif isinstance(node, ThisTurn):
            found += [node.subject, node.that]
    return [each for each in found if each and not isinstance(each, Filter)]


def any_player_fact(condition: Condition, context: Context) -> str:
    """Where one object or event is enough, it does not matter whose it is."""
    holds = not isinstance(condition, Not)
    inner = condition.condition if isinstance(condition, Not) else condition
    if not isinstance(inner, Exists):
        return ""
    for who in (w.OPPONENT, w.PLAYER, w.PLAYER & w.NOT_YOURS):
        is_theirs = isinstance(inner.of, ThisTurn) and who in (inner.of.subject, inner.of.that)
        if isinstance(inner.of, Filter) and not inner.of.zone:
            is_theirs = holder(inner.of)[0] == who
        if is_theirs and (fact := fact_about(who, inner, context)):
            nobody = f"no {kind(who, context)}"
            return said_of(Phrase(one(who, context) if holds else nobody), fact)
    return ""


def fact_about(who: Selector, condition: Condition, context: Context) -> str:
    """A predicate in the plural, such as "control an Island", or "" if there is none."""
    found = as_limits(condition)
    if found is None:
        return ""
    limits, holds = found
    match limits.amount:
        case Count(ThisTurn() as past):
            return (
                _has_done(who, past, limits, context) if holds else _has_not(who, limits, context)
            )
        case Count(Among() as cards) if holds:
            return _discarded(who, cards, limits, context)
        case StatOf(Stat.POWER, ThisTurn(Event.ATTACKS, as_then=True) as past) if holds:
            done, total = deed(past), bounds(limits.least, limits.most, context)
            if done and done.who == who:
                attackers = several(done.things, context)
                return f"attacked with {attackers} with total power {total} {done.period}"
        case AmountOf(past):
            return _so_much(who, past, limits, holds, context)
        case LevelOf(of=of) as level if of == who and level.name == "speed":
            is_max = (limits.least, limits.most) == (Fixed(_MAX_SPEED), None)
            return "have max speed" if is_max and holds else ""
    held = _holding(limits.amount, context)
    if held is None or held.who != who:
        return ""
    things = _compared(held, limits, context) or _enough(held, limits, context)
    if " than " in things and holds and who != w.TESTED and (gap := difference(limits)):
        context.names[gap] = Phrase("the difference")
    return things and spaced("" if holds else "don't", held.verb, things)


def _holding(amount: Amount, context: Context) -> Holding | None:
    match amount:
        case StatOf(Stat.LIFE, who):
            return Holding(who, "have", "life", "life")
        case StatOf(Stat.HAND_SIZE, who):
            return Holding(who, "have", "card in hand", "cards in hand")
        case CountersOn(counter, who) if counter in PLAYER_COUNTERS:
            return Holding(who, "have", counter_noun(counter), plural(counter_noun(counter)))
        case Count(Filter() as things):
            return _things_held(things, context)
        case Count(things) if (others := others_than(things)) and (
            held := _things_held(others, context)
        ):
            return held._replace(one=f"other {held.one}", many=f"other {held.many}")
    return None


def _things_held(things: Filter, context: Context) -> Holding | None:
    match things.tests:
        case (*earlier, OwnedBy(owner)) if things.zone == Zone.EXILE and owner == w.TESTED:
            cards = replace(things, tests=tuple(earlier))
            return Holding(owner, "own", described(cards, context), several(cards, context))
    who, rest = holder(things)
    zone = things.zone or Zone.BATTLEFIELD
    if who is None or zone not in (Zone.BATTLEFIELD, Zone.GRAVEYARD, Zone.LIBRARY):
        return None
    place = f"in {'your' if who == w.YOU else 'their'} {zone_words(zone)[0]}"
    verb, place = ("control", "") if zone == Zone.BATTLEFIELD else ("have", place)
    single, many = (
        spaced(described(rest, context, is_many, zone), place) for is_many in (False, True)
    )
    return Holding(who, verb, single, many)


def _enough(held: Holding, limits: Between, context: Context) -> str:
    many = quantity(limits)
    if held.many == "life":
        bound = limits.least or limits.most
        if not many or bound is None:
            return ""
        exactly = "exactly " * (limits.least == limits.most)
        return f"{exactly}{bounds(limits.least, limits.most, context, 'more')} life"
    if many == "one or more":
        return with_determiner(held.one)
    return many and f"{many} {held.one if many == 'exactly one' else held.many}"


def _compared(held: Holding, limits: Between, context: Context) -> str:
    """As in "more lands than you" and "the most life"."""
    bar = limits.least or limits.most
    if limits.least and limits.most:
        return ""
    is_more = limits.least is not None
    match bar:
        case Greatest(Stat.LIFE, w.PLAYER, False) if is_more and held.many == "life":
            return "the most life or are tied for most life"
        case Extreme(amount, w.PLAYER, False) if is_more and _is_alike(amount, held, context):
            return f"the most {held.many} or are tied for the most"
        case Plus(StartingLife(), Fixed(margin)) if is_more and held.many == "life":
            return f"at least {margin} life more than your starting life total"
        case Plus(amount, Fixed(margin)) if margin == -1 + 2 * is_more or (is_more and margin > 1):
            fewer = "less" if held.many == "life" else "fewer"
            side = f"at least {number(margin)} more" if margin > 1 else "more" if is_more else fewer
            rival = _rival(amount, held, is_more, context)
            return rival and f"{side} {held.many} than {rival}"
        case Amount() if is_more and _is_alike(bar, held, context):
            many, rival = (
                "much" if held.many == "life" else "many",
                _rival(bar, held, True, context),
            )
            return rival and f"at least as {many} {held.many} as {rival}"
    return ""


def _is_alike(amount: Amount, held: Holding, context: Context) -> bool:
    other = _holding(amount, context)
    things = held.many.replace(" your ", " their ")
    return other is not None and other.many.replace(" your ", " their ") == things


def _rival(amount: Amount, held: Holding, is_more: bool, context: Context) -> str:
    if isinstance(amount, Extreme):
        if not _is_alike(amount.amount, held, context):
            return ""
        is_each = amount.least != is_more
        if amount.of == w.OPPONENT:
            return "each opponent" if is_each else "an opponent"
        return "each other player" if is_each and amount.of == w.all_but(w.PLAYER, held.who) else ""
    other = _holding(amount, context)
    if other is None or not _is_alike(amount, held, context) or isinstance(other.who, Filter):
        return ""
    return select(other.who, context).text


def _has_not(who: Selector, limits: Between, context: Context) -> str:
    done = fact_about(who, limits, context)
    return done.replace("have ", "haven't ", 1) if done.startswith("have ") else ""


def _has_done(who: Selector, past: ThisTurn, limits: Between, context: Context) -> str:
    many = quantity(limits)
    is_some, is_none = many == "one or more", many == "no"
    if (is_some or is_none) and (did := _did(who, past, is_some, context)):
        return f"{did} this turn"
    if many and who != w.YOU and (had := _has_had(who, past, limits, context)):
        return had
    done = deed(past)
    if done is None or done.who != who or not many:
        return ""
    limits = replace(SOME, amount=limits.amount) if is_none else limits
    things, origin = without_origin(so_many(limits, done.things, context, done.zone))
    origin = origin.replace("a hand", "your hand") if who == w.YOU else origin
    return spaced("haven't" if is_none else "have", done.verb, things, origin, done.period)


def _has_had(who: Selector, past: ThisTurn, limits: Between, context: Context) -> str:
    if not isinstance(past.subject, Filter) or past != ThisTurn(
        past.event, past.subject, None, past.counter
    ):
        return ""
    theirs, rest = holder(past.subject)
    if theirs != who or isinstance(who, Filter):
        return ""
    things = so_many(limits, rest, context, rest.zone)
    if past.event == Event.IS_MOVED and rest.zone == Zone.GRAVEYARD:
        return f"had {things} put into their graveyard from {past.counter or 'anywhere'} this turn"
    is_entry = past.event == Event.ENTERS
    return f"had {things} enter the battlefield under their control this turn" * is_entry


def _discarded(who: Selector, cards: Among, limits: Between, context: Context) -> str:
    match cards.filter.tests:
        case (*rest, OwnedBy(owner)) if (
            owner == who and participle(cards.of, context) == "discarded"
        ):
            card = one(replace(cards.filter, tests=tuple(rest)), context, Zone.HAND)
            verb = {"one or more": "discarded", "no": "didn't discard"}.get(quantity(limits))
            return f"{verb} {card} this way" if verb else ""
    return ""


def _did(who: Selector, past: ThisTurn, holds: bool, context: Context) -> str:
    """What needs no object that is counted, as "attacked" and "didn't lose life"."""
    attackers = holder(past.subject) if isinstance(past.subject, Filter) else None
    if past == ThisTurn(Event.ATTACKS, past.subject) and attackers == (who, w.CREATURE):
        return "attacked" if holds else "didn't attack"
    if past == descents(who):
        return "descended" if holds else "didn't descend"
    if past == ThisTurn(past.event, who) and past.event in _LIFE:
        verb, stem = _LIFE[past.event]
        return f"{verb} life" if holds else f"didn't {stem} life"
    if past == ThisTurn(Event.ACTS, who, counter=past.counter) and past.counter in _PLAYER_ACTS:
        done = wording(Event.ACTS, past.counter).past
        done = done.replace("their", "your") if who == w.YOU else done
        return f"have {done}" if holds else f"haven't {done}"
    if past == ThisTurn(Event.GETS_COUNTERS, past.subject, who, past.counter) and holds:
        counters = plural(counter_noun(past.counter))
        return f"put one or more {counters} on {any_of(past.subject, context)}"
    damage = _damage(who, past, context) if _is_a_player(who, context) else ""
    return damage and f"{'were' if holds else 'were not'} dealt {damage}"


def _is_a_player(who: Selector, context: Context) -> bool:
    if isinstance(who, Filter):
        return who.zone == Zone.SEAT
    words = ("you", "them", "player", "opponent", "controller", "owner", "that one")
    return select(who, context).text.endswith(words)


def _damage(who: Selector, past: ThisTurn, context: Context) -> str:
    """As in "combat damage by a Zombie"."""
    if past == ThisTurn(Event.IS_DEALT_DAMAGE, who):
        return "damage"
    kinds = {Event.DEALS_DAMAGE_TO: "damage", Event.DEALS_COMBAT_DAMAGE_TO: "combat damage"}
    if past.event not in kinds or past != ThisTurn(past.event, past.subject, who):
        return ""
    by = "" if past.subject == w.ANY_OBJECT else f"by {any_of(past.subject, context)}"
    return spaced(kinds[past.event], by)


def _so_much(who: Selector, past: ThisTurn, limits: Between, holds: bool, context: Context) -> str:
    if not quantity(limits):
        return ""
    much = bounds(limits.least, limits.most, context, "more")
    if past == ThisTurn(past.event, who) and past.event in _LIFE:
        verb, stem = _LIFE[past.event]
        much = "" if much == "1 or more" and past.event == Event.GAINS_LIFE else much
        return spaced(verb if holds else f"didn't {stem}", much, "life this turn")
    damage = _damage(who, past, context) if holds and _is_a_player(who, context) else ""
    return f"were dealt {much} {damage} this turn" if damage.endswith("damage") else ""
