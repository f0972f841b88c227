"""Effects that put what would enter the battlefield somewhere else (614.6)."""

from __future__ import annotations

from collections.abc import Generator

from mtg_env.engine.events.replacement import Replacer, replacers, take_next
from mtg_env.engine.questions import Question, pick, pick_cards
from mtg_env.engine.zones.arrivals import Arrival
from mtg_env.engine.zones.moves import discard, move, sacrifice
from mtg_env.engine.zones.ways_to_enter import follow
from mtg_env.language.nodes.abilities import Change
from mtg_env.language.nodes.changes import Devour, EntersAfter, EntersTapped, KeptOut
from mtg_env.language.terms import Event, Status, Zone
from mtg_env.state.decisions import Ask, Decision
from mtg_env.state.objects import NOTHING, GameObject, ids_of, without
from mtg_env.state.queries import fitting, is_true
from mtg_env.state.state import CEASED, State
from mtg_env.state.statics import Continuous


def keeps_out(
    state: State, arrival: Arrival, arrivals: list[Arrival]
) -> Generator[Decision, None, bool]:
    """If so, the card has gone elsewhere, and the permanent will never exist.

    Where that is certain, what it would do as it enters can still be applied first (616.1e).
    """
    origin, permanent = arrival.origin, arrival.permanent
    own = [
        Replacer(Continuous(arrival.source().id, static.changes, 0, 0), change)
        for static in permanent.abilities.on_entering
        if is_true(state, static.condition, permanent)
        for change in static.changes
    ]
    was_cast = origin.zone == Zone.STACK and not origin.status & Status.TOKEN
    waiting = [
        each
        for each in replacers(state, Event.ENTERS, permanent) + own
        if isinstance(each.change, KeptOut) and not (each.change.uncast and was_cast)
    ]
    if any(isinstance(each.change, KeptOut) and each.change.price is None for each in waiting):
        waiting += [each for each in own if _affects_others(each.change)]
    while len(waiting) > 0:
        replacer = yield from take_next(state, waiting, permanent)
        change = replacer.change
        if not isinstance(change, KeptOut):
            yield from follow(state, change, permanent, arrival, arrivals)
        elif not (yield from _pays(state, change, origin, permanent)):
            state.successors[permanent.id] = CEASED
            if origin is not NOTHING and state.is_present(origin) and origin.zone != change.zone:
                move(state, [origin], change.zone)
            return True
    return False


def _affects_others(change: Change) -> bool:
    if isinstance(change, EntersTapped):
        return change.unless_life > 0
    return isinstance(change, (Devour, EntersAfter))


def _pays(
    state: State, change: KeptOut, origin: GameObject, permanent: GameObject
) -> Generator[Decision, None, bool]:
    price, seat = change.price, permanent.controller
    if price is None:
        return False
    source = permanent if origin is NOTHING else origin
    if price.zone == Zone.HAND:
        hand = ids_of(without(state.players[seat].hand, origin))
        question = Question(seat, Ask.DISCARD, source, change)
        ids = yield from pick_cards(state, question, hand, 0, 1, price, permanent)
        discard(state, state.by_ids(ids))
        return len(ids) > 0
    own = [
        each
        for each in fitting(state, price, state.battlefield, permanent)
        if each.controller == seat
    ]
    if len(own) < change.count:
        return False
    question = Question(seat, Ask.SACRIFICE, source, change)
    picked = yield from pick(state, question, own, change.count, change.count)
    sacrifice(state, picked)
    return True
