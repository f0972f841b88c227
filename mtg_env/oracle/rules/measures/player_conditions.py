"""What can be true of a player, whether that is you, any opponent or each of them.

An `of_player` is a predicate, as a function from a player to the condition that it holds.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Final

from mtg_env.language import words as w
from mtg_env.language.english.measures.facts import difference
from mtg_env.language.grammar.parser import Phrase, define, includes, means, rule
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import Scope, Thing, player, yours_or
from mtg_env.language.nodes.base import walk
from mtg_env.language.nodes.measures import Extreme, StartingLife
from mtg_env.language.nodes.queries import (
    Amount,
    Between,
    Condition,
    ControlledBy,
    Exists,
    Filter,
    Greatest,
    Pile,
    Selector,
    Stat,
    StatOf,
    Target,
    ThisTurn,
    WithStat,
)
from mtg_env.language.terms import Zone
from mtg_env.oracle.rules.measures.conditions import (
    SOME,
    Quantities,
    Quantity,
    negated,
    there_are,
    within,
)
from mtg_env.oracle.rules.nouns.descriptions import Bounds, Kind, described

Predicate = Callable[[Selector], Condition]
Measure = Callable[[Selector], Amount]


def those_who(players: Filter, holds: Predicate) -> Filter:
    match holds(w.TESTED):
        case Between(StatOf(stat, w.TESTED), least, most) if w.TESTED not in walk((least, most)):
            return players & Filter(tests=(WithStat(stat, least, most),))
        case condition:
            return players & w.where(condition)


def true_of_any(players: Filter, holds: Predicate) -> Condition:
    """Where one object or event is enough, it does not matter whose it is."""
    condition = holds(w.TESTED)
    if isinstance(condition, Exists) and list(walk(condition)).count(w.TESTED) == 1:
        things, theirs = condition.of, ControlledBy(w.TESTED)
        if isinstance(things, Filter) and theirs in things.tests:
            tests = tuple(test for test in things.tests if test != theirs)
            return w.exists(replace(things, tests=tests) & Filter(whose=players.whose))
        if isinstance(things, ThisTurn) and w.TESTED in (things.subject, things.that):
            return holds(players)
    return w.exists(those_who(players, holds))


includes("of_players", "<of_player>")


@rule("of_players", "<first:of_player> (joint:and|or) <second:of_player>")
def _two_predicates(s: Scope, first: Predicate, joint: str, second: Predicate) -> Predicate:
    return lambda who: (w.all_of if joint == "and" else w.any_of)(first(who), second(who))


@rule("fact", "<who:one_player> <@of_players>")
def _of_one(s: Scope, who: Thing, of_players: Phrase) -> Condition:
    fact: Condition = of_players.read(s)(who.selector)
    if of_players.says("than") and not of_players.says("equal", "least"):
        s.difference = difference(fact) if isinstance(fact, Between) else None
    return fact


means(
    "anyone",
    {
        "a opponent": w.OPPONENT,
        "(a|any) player": w.PLAYER,
        "(another player|a player other than you)": w.PLAYER & w.NOT_YOURS,
    },
)
define(
    "fact", "<anyone> <of_players>", lambda s, anyone, of_players: true_of_any(anyone, of_players)
)


@rule("fact", "(how:each|no) (who:player|opponent) <of_players>")
def _of_all_or_none(s: Scope, how: str, who: str, of_players: Predicate) -> Condition:
    players = w.PLAYER if who == "player" else w.OPPONENT
    holds = of_players if how == "no" else lambda each: negated(of_players(each))
    return negated(true_of_any(players, holds))


@rule("fact", "your opponents control <quantity>")
def _opponents_control(s: Scope, quantity: Quantity) -> Condition:
    return there_are(s, quantity, w.OPPONENTS)


@rule("fact", "your team controls <quantity>")
def _team_controls(s: Scope, quantity: Quantity) -> Condition:
    return there_are(s, quantity, w.failing(w.OPPONENTS))


@rule("one_player", "target (who:player|opponent) who <@of_player>")
def _target_who(s: Scope, who: str, of_player: Phrase) -> Thing:
    expect(of_player.contains("this turn"))
    wanted = those_who(w.PLAYER if who == "player" else w.OPPONENT, of_player.read(s))
    return s.target(Target(wanted), player(wanted))


@rule("counted", "(who:player/s|opponent/s|[of] your opponents) (who|that) <of_players>")
def _players_who(s: Scope, who: str, of_players: Predicate) -> Amount:
    return w.number_of(those_who(w.PLAYER if "player" in who else w.OPPONENT, of_players))


@rule("counted", "(opponent/s|[of] your opponents) with <how_much> <holding>")
def _opponents_with(s: Scope, how_much: Bounds, holding: Measure) -> Amount:
    return w.number_of(those_who(w.OPPONENT, _has(s, how_much, holding)))


define("qualifier", "controlled by <anyone>", lambda s, anyone: w.controlled_by(anyone))


@rule("qualifier", "whose controller <of_player>")
def _whose_controller(s: Scope, of_player: Predicate) -> Filter:
    return w.controlled_by(those_who(w.PLAYER, of_player))


# What they control.


@rule("of_player", "[(no:don't|doesn't)] control/s <quantities>")
def _controls(s: Scope, no: str | None, quantities: Quantities) -> Predicate:
    join, each = quantities
    expect(all(kind.zone == Zone.BATTLEFIELD for _, kind in each) and not (no and each[1:]))

    def holds(who: Selector) -> Condition:
        fact = join(*(there_are(s, quantity, yours_or(who)) for quantity in each))
        return negated(fact) if no else fact

    return holds


@rule(
    "of_player",
    "control/s the <plain_kind> with the greatest <stat> or tied for the greatest <again:stat>",
)
def _controls_the_greatest(s: Scope, plain_kind: Kind, stat: int, again: int) -> Predicate:
    expect(stat == again and plain_kind.zone == Zone.BATTLEFIELD and not plain_kind.plural)
    wanted = plain_kind.filter
    greatest = wanted & Filter(tests=(WithStat(stat, Greatest(stat, wanted)),))
    return lambda who: w.exists(greatest & yours_or(who))


@rule("of_player", "own/s <quantity>")
def _owns(s: Scope, quantity: Quantity) -> Predicate:
    expect(quantity[1].zone == Zone.EXILE)
    return lambda who: there_are(s, quantity, w.owned_by(who))


# What they have.

means("player_stat", {"life": Stat.LIFE, "card/s in [their] hand": Stat.HAND_SIZE})
define("holding", "<player_stat>", lambda s, player_stat: partial(StatOf, player_stat))
define("holding", "<counter>", lambda s, counter: lambda who: w.counters_on(who, counter))
_PILES: Final = {"graveyard": Zone.GRAVEYARD, "library": Zone.LIBRARY, "hand": Zone.HAND}


def cards_in(zone: str, who: Selector, wanted: Filter = w.ANY_CARD) -> Amount:
    if zone == "hand" and wanted == w.ANY_CARD:
        return w.hand_size_of(who)
    require(zone == "graveyard" or wanted == w.ANY_CARD, "a choice among hidden cards")
    return w.number_of(wanted & Filter(zone=_PILES[zone]) & yours_or(who))


@rule("holding", "<kind> in (their graveyard|(library:their|your) library)")
def _cards_held(s: Scope, kind: Kind, library: str | None) -> Measure:
    expect(kind.zone == 0 and not kind.other)
    return lambda who: cards_in("library" if library else "graveyard", who, kind.filter)


@rule("of_player", "(has|have) (a|<how_much>) <holding>")
def _has(s: Scope, how_much: Bounds | None, holding: Measure) -> Predicate:
    return lambda who: within(holding(who), how_much or SOME)


means("of_player", {"(is|are) poisoned": lambda who: w.at_least(1, w.counters_on(who, w.POISON))})


@rule("fact", "you have <how_much> opponents")
def _has_opponents(s: Scope, how_much: Bounds) -> Condition:
    return within(w.number_of(w.OPPONENT), how_much)


@rule("of_player", "(has|have) at least <integer> life more than (your|their) starting life total")
def _has_gained(s: Scope, integer: int) -> Predicate:
    return lambda who: w.at_least(w.plus(StartingLife(), integer), w.life_of(who))


@rule("fact", "<anyone> 's life total is <bounds>")
def _anyones_life(s: Scope, anyone: Filter, bounds: Bounds) -> Condition:
    return w.exists(anyone & Filter(tests=(WithStat(Stat.LIFE, *bounds),)))


@rule(
    "fact",
    "(a|<whose>) (zone:graveyard|library) has <quantity> in it",
    "there are <quantity> in a single (zone:graveyard)",
)
def _pile_has(s: Scope, whose: Thing | None, zone: str, quantity: Quantity) -> Condition:
    bounds, kind = quantity
    expect(kind.zone == 0 and not kind.other)

    def holds(who: Selector) -> Condition:
        return within(cards_in(zone, who, kind.filter), bounds)

    return holds(whose.selector) if whose else true_of_any(w.PLAYER, holds)


@rule("counted", "graveyard/s with <quantity> in (it|them)")
def _graveyards_with(s: Scope, quantity: Quantity) -> Amount:
    bounds, kind = quantity
    expect(kind.zone == 0 and not kind.other)
    has_enough = within(cards_in("graveyard", w.TESTED, kind.filter), bounds)
    return w.number_of(w.PLAYER & w.where(has_enough))


@rule("fact", "there (is|are) <how_much> card/s in <whose> library")
def _library_holds(s: Scope, how_much: Bounds, whose: Thing) -> Condition:
    return within(cards_in("library", whose.selector), how_much)


# Against other players.

means("margin", {"more": 1, "(fewer|less)": -1})
define("margin", "at least <integer> more", lambda s, integer: integer)


@rule("rival", "<one_player>")
def _one_rival(s: Scope, one_player: Thing) -> Callable[[Measure, int, Selector], Amount]:
    return lambda measure, margin, who: measure(one_player.selector)


@rule("rival", "(how:a opponent|each opponent|each other player)")
def _several_rivals(s: Scope, how: str) -> Callable[[Measure, int, Selector], Amount]:
    """To have more than one of them is to have more than the one with the least."""

    def bar(measure: Measure, margin: int, who: Selector) -> Amount:
        require(who == w.YOU or "other" in how, "an unclear description")
        rivals = w.all_but(w.PLAYER, who) if "other" in how else w.OPPONENT
        return Extreme(measure(w.TESTED), rivals, least=(margin > 0) == (how == "a opponent"))

    return bar


@rule("of_player", "(has|have) <margin> <holding> than <rival>")
def _has_more(
    s: Scope, margin: int, holding: Measure, rival: Callable[[Measure, int, Selector], Amount]
) -> Predicate:
    def holds(who: Selector) -> Condition:
        bar = w.plus(rival(holding, margin, who), margin)
        return (w.at_least if margin > 0 else w.at_most)(bar, holding(who))

    return holds


@rule("of_player", "control/s <margin> <kinds> than <rival>")
def _controls_more(
    s: Scope, margin: int, kinds: Kind, rival: Callable[[Measure, int, Selector], Amount]
) -> Predicate:
    expect(kinds.zone == Zone.BATTLEFIELD)
    wanted = described(s, kinds)
    return _has_more(s, margin, lambda who: w.number_of(wanted & yours_or(who)), rival)


@rule("of_player", "(has|have) the most life or (is|are) tied for [the] most life")
def _has_the_most_life(s: Scope) -> Predicate:
    return lambda who: w.at_least(Greatest(Stat.LIFE, w.PLAYER), w.life_of(who))


@rule("of_player", "control/s the most <kinds> or (is|are) tied for the most")
def _controls_the_most(s: Scope, kinds: Kind) -> Predicate:
    most = _most_controlled(s, kinds, w.PLAYER)
    return lambda who: w.at_least(most, w.number_of(described(s, kinds) & yours_or(who)))


@rule("who_did", "(who:player|opponent) (who <@of_players>|with <how_much> <holding>)")
def _each_who(
    s: Scope, who: str, of_players: Phrase | None, how_much: Bounds, holding: Measure
) -> Selector:
    """They are settled before any of them acts."""
    is_simple = of_players is not None and [t.word for t in of_players.tokens[:2]] == [
        "controls",
        "a",
    ]
    expect(s.resolving and not is_simple)
    holds: Predicate = of_players.read(s) if of_players else _has(s, how_much, holding)
    pile = s.new_pile()
    s.prelude += (w.keep(those_who(w.PLAYER if who == "player" else w.OPPONENT, holds), pile),)
    return Pile(pile)


@rule("value", "the greatest number of <kinds> <anyone> controls")
def _most_controlled(s: Scope, kinds: Kind, anyone: Filter) -> Extreme:
    expect(kinds.zone == Zone.BATTLEFIELD)
    return Extreme(w.number_of(described(s, kinds) & yours_or(w.TESTED)), anyone)


@rule("value", "the number of <kinds> controlled by the player who controls the fewest")
def _fewest_controlled(s: Scope, kinds: Kind) -> Amount:
    return replace(_most_controlled(s, kinds, w.PLAYER), least=True)


means(
    "value",
    {
        "the number of cards in the hand of the opponent with the most cards in hand": Greatest(
            Stat.HAND_SIZE, w.OPPONENT
        ),
        "the life total of a opponent with the most life": Greatest(Stat.LIFE, w.OPPONENT),
    },
)


@rule("value", "the (end:highest|lowest) life total among (who:[all] players|your opponents)")
def _highest_life(s: Scope, end: str, who: str) -> Amount:
    return Greatest(Stat.LIFE, w.OPPONENT if "your" in who else w.PLAYER, end == "lowest")


means(
    "counted",
    {
        "card/s in all players ' hands": w.hand_size_of(w.PLAYER),
        "card/s in your opponents ' hands": w.hand_size_of(w.OPPONENT),
    },
)
