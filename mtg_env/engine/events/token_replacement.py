"""Replaces the creation of tokens with that of others, in the order of rule 616."""

from __future__ import annotations

from collections.abc import Generator

from mtg_env.engine.events.replacement import Replacer, replacers, take_next
from mtg_env.engine.layers.turning import turn_over
from mtg_env.engine.zones.arrivals import Arrival, token_arrival
from mtg_env.engine.zones.entering import check_room
from mtg_env.language.nodes.changes import MultiplyTokens
from mtg_env.language.nodes.token_rules import ChangeTokens
from mtg_env.language.terms import Event
from mtg_env.state.decisions import Decision
from mtg_env.state.faces import face_of
from mtg_env.state.players import Player
from mtg_env.state.state import CEASED, State
from mtg_env.state.traits import has_subtype, is_transformed


def only_multiply(found: list[Replacer]) -> bool:
    """Such effects have no order, and are applied to the number before any token is made."""
    return all(isinstance(each.change, MultiplyTokens) for each in found)


def replaced_tokens(
    state: State, arrivals: list[Arrival], player: Player
) -> Generator[Decision, None, list[Arrival]]:
    """An effect applies once, as soon as the event has a token of its kind (616.1f)."""
    waiting = replacers(state, Event.CREATES_TOKENS, player.avatar)
    if only_multiply(waiting):
        return arrivals
    while True:
        ready = [each for each in waiting if any(_fits(each, one) for one in arrivals)]
        if len(ready) == 0:
            return arrivals
        replacer = yield from take_next(state, ready, player.avatar)
        waiting = [each for each in waiting if each is not replacer]
        arrivals = _changed(state, replacer, arrivals)


def _fits(replacer: Replacer, arrival: Arrival) -> bool:
    change, token = replacer.change, arrival.permanent
    if not isinstance(change, ChangeTokens):
        return True
    is_of_kind = len(change.subtypes) == 0 or has_subtype(token, change.subtypes)
    return is_of_kind and token.types & change.types == change.types


def _changed(state: State, replacer: Replacer, arrivals: list[Arrival]) -> list[Arrival]:
    change = replacer.change
    if isinstance(change, MultiplyTokens):
        change = ChangeTokens(0, (), change.factor)
    assert isinstance(change, ChangeTokens)
    fitting = [each for each in arrivals if _fits(replacer, each)]
    check_room(state, len(arrivals) + len(fitting) * (change.factor - 1 + len(change.added)))
    result = [each for each in arrivals if change.factor > 0 or not _fits(replacer, each)]
    for model in fitting:
        result.extend([_twin(state, model) for _ in range(change.factor - 1)])
        if change.factor == 0:
            state.successors[model.permanent.id] = CEASED
    for model in fitting if change.for_each else fitting[:1]:
        for token in change.added:
            added = token_arrival(state, face_of(token), model.permanent.controller)
            added.against = model.against
            result.append(added)
    return result


def _twin(state: State, model: Arrival) -> Arrival:
    token = model.permanent
    twin = token_arrival(state, token.card, token.controller)
    if is_transformed(token):
        turn_over(state, twin.permanent)
    twin.against, twin.permanent.attached_to = model.against, token.attached_to
    twin.permanent.counters = token.counters
    return twin
