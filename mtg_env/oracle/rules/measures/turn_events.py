"""Looking back on the turn's named actions, and on the cards that were put into graveyards."""

from __future__ import annotations

from collections.abc import Callable
from functools import reduce
from typing import Final

from mtg_env.language import words as w
from mtg_env.language.grammar.linking import own_nodes
from mtg_env.language.grammar.parser import means, rule
from mtg_env.language.grammar.refusals import expect, require
from mtg_env.language.grammar.scope import Scope, yours_or
from mtg_env.language.nodes.abilities import Trigger
from mtg_env.language.nodes.effects import PhaseOut, Shuffle
from mtg_env.language.nodes.queries import Amount, Condition, Filter, Pile, Selector
from mtg_env.language.nodes.triggering import ZONE_NAMES, Action
from mtg_env.language.terms import Event, Zone
from mtg_env.oracle.rules.measures.conditions import Quantity, negated, within
from mtg_env.oracle.rules.nouns.descriptions import Kind
from mtg_env.oracle.rules.triggered.batch_triggers import Origins
from mtg_env.oracle.rules.triggered.triggers import watched_filter

# This category means the name of an `Event.ACTS` whose subject is a player.
means(
    "past_action",
    {
        "committed a crime": Action.CRIME,
        "scried": Action.SCRY,
        "(surveilled|surveiled)": "surveil",
        "searched (your|their) library": Action.SEARCH,
    },
)


@rule("of_player", "[<no:auxiliary>] <past_action> this turn")
def _has_acted(s: Scope, no: bool | None, past_action: str) -> Callable[[Selector], Condition]:
    def holds(who: Selector) -> Condition:
        fact = w.exists(w.this_turn(Trigger(Event.ACTS, who, counter=past_action)))
        return negated(fact) if no else fact

    return holds


def _put_there(cards: Filter, origin: Origins) -> Selector:
    zones, whose = origin
    wanted = cards if cards.whose else cards & whose
    names = [ZONE_NAMES[zone] if zone else "" for zone in zones]
    return reduce(w.both, (w.this_turn(Trigger(Event.IS_MOVED, wanted, counter=n)) for n in names))


_FROM_ANYWHERE: Final[Origins] = ((0,), Filter())


def _descents(who: Selector) -> Selector:
    """700.11"""
    return _put_there(w.PERMANENT_CARD & w.IN_GRAVEYARD & yours_or(who), _FROM_ANYWHERE)


means("of_player", {"descended this turn": lambda who: w.exists(_descents(who))})
means("counted", {"time/s you descended this turn": w.number_of(_descents(w.YOU))})


@rule("qualifier", "that (was|were) put there [from <former_zone>] this turn")
def _that_was_put_there(s: Scope, former_zone: Origins | None) -> Filter:
    piles = Filter(zone=Zone.GRAVEYARD | Zone.EXILE)
    return w.is_among(_put_there(piles, former_zone or _FROM_ANYWHERE))


@rule("fact", "<quantity> (was|were) put into <pile_zone> from <former_zone> this turn")
def _were_put(s: Scope, quantity: Quantity, pile_zone: Filter, former_zone: Origins) -> Condition:
    bounds, kind = quantity
    expect(kind.zone == 0 and pile_zone.zone == Zone.GRAVEYARD)
    return within(w.number_of(_put_there(watched_filter(kind) & pile_zone, former_zone)), bounds)


@rule("of_player", "had <quantity> put into their graveyard from <former_zone> this turn")
def _had_put(s: Scope, quantity: Quantity, former_zone: Origins) -> Callable[[Selector], Condition]:
    return lambda who: _were_put(s, quantity, w.IN_GRAVEYARD & yours_or(who), former_zone)


@rule(
    "fact",
    "<kind:a_kind> you cast this turn was countered by a spell or ability a opponent controlled",
)
def _was_countered(s: Scope, kind: Kind) -> Condition:
    expect(kind.zone == Zone.STACK and not kind.other)
    cast = w.is_among(w.this_turn(w.casts(w.YOU)))
    by = w.SPELL_OR_ABILITY & w.OPPONENTS
    return w.exists(w.this_turn(Trigger(Event.ACTS, kind.filter & cast, by, Action.COUNTER)))


@rule("counted", "(what:card/s shuffled into your library|creature/s that phased out) this way")
def _whole_group(s: Scope, what: str) -> Amount:
    """All of the group that was last named, since nothing can stop one of them."""
    zone = Zone.GRAVEYARD if "shuffled" in what else Zone.BATTLEFIELD
    groups = [each for each in s.mentions if isinstance(each.selector, Pile) and each.many]
    is_clear = len({each.selector for each in groups}) == 1 and groups[-1].zone == zone
    last = [type(node) for node in own_nodes(s.process[-1:])]
    is_last = (Shuffle if zone == Zone.GRAVEYARD else PhaseOut) in last
    require(is_clear and is_last and not s.targets, "a reference to nothing")
    return w.number_of(groups[-1].selector)
