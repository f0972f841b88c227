"""Instructions that create tokens."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from mypy_extensions import i64

from mtg_env.engine.effects.battlefield_effects import remember_arrivals
from mtg_env.engine.effects.performing import Handler
from mtg_env.engine.effects.subjects import players, present
from mtg_env.engine.events.replacement import replacers
from mtg_env.engine.events.token_replacement import only_multiply, replaced_tokens
from mtg_env.engine.layers.copy_exceptions import excepted, extra_counters
from mtg_env.engine.layers.turning import (
    as_token,
    turn_over,
    with_exceptions,
)
from mtg_env.engine.zones.entering import Arrival, check_room, commit, enter, prepare, token_arrival
from mtg_env.engine.zones.placing import choose_defenders, enters_attached
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.changes import MultiplyTokens
from mtg_env.language.nodes.effects import (
    CreateCopies,
    CreateTokens,
)
from mtg_env.language.nodes.queries import Amount, Filter, Selector
from mtg_env.language.terms import IN_PLAY, PERMANENT_TYPES, PLUS_ONE, Event, Status, Type, Zone
from mtg_env.state.decisions import Procedure
from mtg_env.state.faces import Face, face_of
from mtg_env.state.objects import GameObject
from mtg_env.state.players import Player
from mtg_env.state.queries import checked, how_many, select
from mtg_env.state.state import State
from mtg_env.state.traits import is_transformed

_PLAYERS: Final = Filter(zone=Zone.SEAT, types=Type.PLAYER)


def create_tokens(state: State, effect: CreateTokens, by: GameObject) -> Procedure:
    arrivals = _planned(state, effect, by)
    return _create(state, arrivals, effect.tapped, effect.against, effect.counters, by)


def create_for_each(
    state: State, effect: CreateTokens, agents: list[GameObject], by: GameObject
) -> Procedure:
    """Each player counts their own, and all enter together (101.4)."""
    arrivals: list[Arrival] = []
    for agent in agents:
        arrivals.extend(_planned(state, effect, agent))
    return _create(state, arrivals, effect.tapped, None, effect.counters, by)


def _planned(state: State, effect: CreateTokens, by: GameObject) -> list[Arrival]:
    arrivals: list[Arrival] = []
    for seat in _defending_seats(state, effect.against, effect.one_each, by):
        for player in players(state, effect.who, by):
            made = len(arrivals)
            _add_described(state, arrivals, effect, player, by)
            for other in effect.others:
                _add_described(state, arrivals, other, player, by)
            for arrival in arrivals[made:]:
                arrival.against = seat
    return arrivals


def _defending_seats(
    state: State, against: Selector | None, one_each: bool, by: GameObject
) -> list[i64]:
    if against is None or not one_each:
        return [i64(-1)]
    return [player.seat for player in players(state, against, by)]


def _add_described(
    state: State, arrivals: list[Arrival], effect: CreateTokens, player: Player, by: GameObject
) -> None:
    token, count = effect.token, how_many(state, effect.count, by)
    if effect.size is not None:
        size = how_many(state, effect.size, by)
        token = replace(token, power=size, toughness=token.toughness if effect.only_power else size)
    if effect.attached_to is None:
        _add_tokens(state, arrivals, face_of(token), player, count)
    else:
        for host in present(state, effect.attached_to, by, IN_PLAY):
            coming: list[Arrival] = []
            _add_tokens(state, coming, face_of(token), player, count)
            arrivals.extend([each for each in coming if enters_attached(state, each, [host])])


def create_copies(state: State, effect: CreateCopies, by: GameObject) -> Procedure:
    arrivals: list[Arrival] = []
    count = i64(1) if effect.count is None else how_many(state, effect.count, by)
    you = [state.players[by.controller]]
    for player in you if effect.who is None else players(state, effect.who, by):
        for original in select(state, effect.of, by):
            face, made = with_exceptions(as_token(original), effect), len(arrivals)
            face = excepted(state, face, effect.exceptions, by)
            if face.types & PERMANENT_TYPES:  # 111.5
                for seat in _defending_seats(state, effect.against, effect.one_each, by):
                    first = len(arrivals)
                    _add_tokens(state, arrivals, face, player, count)
                    for arrival in arrivals[first:]:
                        arrival.against = seat
            for arrival in arrivals[made:]:
                if is_transformed(original) and arrival.permanent.card is face:
                    turn_over(state, arrival.permanent)
                for kind, extra in extra_counters(effect.exceptions, arrival.permanent.face):
                    arrival.add_counters(kind, extra)
    return _create(state, arrivals, effect.tapped, effect.against, None, by)


def _create(
    state: State,
    arrivals: list[Arrival],
    tapped: bool,
    against: Selector | None,
    counters: Amount | None,
    by: GameObject,
) -> Procedure:
    if state.in_force.replacing & Event.CREATES_TOKENS:
        planned, arrivals = arrivals, []
        for player in players(state, _PLAYERS, by):
            own = [each for each in planned if each.permanent.controller == player.seat]
            own = yield from replaced_tokens(state, own, player)
            arrivals.extend(own)
    if counters is not None:
        for arrival in arrivals:
            arrival.add_counters(PLUS_ONE, how_many(state, counters, by))
    if tapped:
        for arrival in arrivals:
            arrival.permanent.status |= Status.TAPPED
    if against is None:
        yield from enter(state, arrivals)
    else:
        yield from prepare(state, arrivals)
        yield from choose_defenders(state, arrivals, against, by)
        commit(state, arrivals)
    remember_arrivals(state, arrivals, by)


def _add_tokens(
    state: State, arrivals: list[Arrival], face: Face, player: Player, count: i64
) -> None:
    found = replacers(state, Event.CREATES_TOKENS, player.avatar)
    if len(found) > 0 and only_multiply(found):
        for replacer in found:
            assert isinstance(replacer.change, MultiplyTokens)
            count = checked(count * replacer.change.factor)
    check_room(state, len(arrivals) + count)
    for _ in range(count):
        arrivals.append(token_arrival(state, face, player.seat))


HANDLERS: Final[dict[type[Effect], Handler]] = {
    CreateTokens: create_tokens,
    CreateCopies: create_copies,
}
