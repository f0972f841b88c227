"""Deals damage (120): replacement and prevention, then results, then triggers."""

from __future__ import annotations

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from mtg_env.engine.combat.hits import (
    AS_COUNTERS,
    DAMAGEABLE_TYPES,
    amount_in,
    hit,
    keywords_of,
    mark,
    recipient_of,
    source_of,
    unprotected,
)
from mtg_env.engine.events import instead
from mtg_env.engine.events.actions import add_counters, gain_life
from mtg_env.engine.events.prevention import after_replacements
from mtg_env.engine.events.triggers import emit, join_batch
from mtg_env.engine.layers.layers import refresh
from mtg_env.language.terms import MINUS_ONE, POISON, Event, Keyword, Type
from mtg_env.state.decisions import FINISHED, Procedure
from mtg_env.state.objects import NOTHING, GameObject
from mtg_env.state.queries import checked
from mtg_env.state.state import State

_ANY_DAMAGE: Final[i64] = (
    Event.DEALS_DAMAGE
    | Event.DEALS_COMBAT_DAMAGE
    | Event.DEALS_DAMAGE_TO
    | Event.DEALS_COMBAT_DAMAGE_TO
    | Event.IS_DEALT_DAMAGE
)


def deal_and_count(state: State, hits: list[int], by: GameObject) -> Procedure:
    """Leaves the damage that was not prevented as `THIS_WAY`."""
    dealt = yield from after_replacements(state, hits, False)
    total: i64 = 0
    for packed in dealt:
        total = checked(total + amount_in(packed))
    by.choices.this_way = total
    yield from _give_results(state, vec[i64](dealt), False)


def deal(state: State, hits: vec[i64], combat: bool) -> Procedure:
    """Deals hits at once. Each has a positive amount and a recipient that can be damaged."""
    if state.in_force.replacing & Event.IS_DEALT_DAMAGE:
        return _replace_and_deal(state, list(hits), combat)
    return _give_results(state, unprotected(state, hits), combat)


def _replace_and_deal(state: State, hits: list[int], combat: bool) -> Procedure:
    dealt = yield from after_replacements(state, hits, combat)
    yield from _give_results(state, vec[i64](dealt), combat)


def _give_results(state: State, hits: vec[i64], combat: bool) -> Procedure:
    keywords = mark(state, hits)
    if state.in_force.listening & Event.LOSES_LIFE:
        _emit_life_lost(state, hits)
    if combat and state.match.has_commanders:
        count_commander_damage(state, hits)
    if keywords & Keyword.LIFELINK:
        if state.in_force.replacing & Event.GAINS_LIFE:
            return _gain_and_give_counters(state, list(hits), combat)
        for id, amount in _lifelink(state, hits).items():
            gain_life(state, state.players[state.objects[id].controller], amount)
    if keywords & AS_COUNTERS:
        return _give_counters(state, list(hits), combat)
    _emit_damage(state, hits, combat)
    return FINISHED


def _gain_and_give_counters(state: State, hits: list[int], combat: bool) -> Procedure:
    gains = _lifelink(state, vec[i64](hits))
    for id in list(gains):
        yield from instead.gain_life(state, state.players[state.objects[id].controller], gains[id])
    yield from _give_counters(state, hits, combat)


def _lifelink(state: State, hits: vec[i64]) -> dict[int, int]:
    """The life that is gained, by source. Each source's is one event (702.15e)."""
    gains: dict[int, int] = {}
    for packed in hits:
        source = source_of(state, packed)
        if source.keywords & Keyword.LIFELINK:
            gains[source.id] = gains.get(source.id, 0) + amount_in(packed)
    return gains


def count_commander_damage(state: State, hits: vec[i64]) -> None:
    """903.10a"""
    for packed in hits:
        source, recipient = source_of(state, packed), recipient_of(state, packed)
        if recipient.types & Type.PLAYER and state.is_commander(source):
            player = state.players[recipient.owner]
            taken = list(player.commander_damage)
            taken[source.owner] = checked(taken[source.owner] + amount_in(packed))
            player.commander_damage = tuple(taken)


def _emit_life_lost(state: State, hits: vec[i64]) -> None:
    for player in state.players:
        lost: i64 = 0
        for packed in hits:
            is_theirs = recipient_of(state, packed) is player.avatar
            if is_theirs and not keywords_of(state, packed) & Keyword.INFECT:
                lost += amount_in(packed)
        if lost > 0:
            emit(state, Event.LOSES_LIFE, player.avatar, NOTHING, checked(lost))


def _give_counters(state: State, hits: list[int], combat: bool) -> Procedure:
    """All that one recipient gets at once is one event, for the effects that add to it."""
    counts: dict[int, int] = {}
    for packed in hits:
        recipient = recipient_of(state, packed)
        keywords = keywords_of(state, packed)
        if (recipient.types & Type.CREATURE and keywords & AS_COUNTERS) or (
            recipient.types & Type.PLAYER and keywords & Keyword.INFECT
        ):
            counts[recipient.id] = counts.get(recipient.id, 0) + amount_in(packed)
    for id in list(counts):
        recipient = state.objects[id]
        kind = POISON if recipient.types & Type.PLAYER else MINUS_ONE
        yield from add_counters(state, recipient, kind, checked(counts[id]), not combat)
    _emit_damage(state, vec[i64](hits), combat)


def _emit_damage(state: State, hits: vec[i64], combat: bool) -> None:
    if not state.in_force.listening & _ANY_DAMAGE:
        return
    refresh(state)
    each_hit: i64 = Event.DEALS_DAMAGE_TO | (Event.DEALS_COMBAT_DAMAGE_TO if combat else 0)
    each_source: i64 = Event.DEALS_DAMAGE | (Event.DEALS_COMBAT_DAMAGE if combat else 0)
    dealt: dict[int, int] = {}
    taken: dict[int, int] = {}
    waiting = len(state.triggered)
    for packed in hits:
        source = source_of(state, packed)
        recipient = recipient_of(state, packed)
        dealt[source.id] = dealt.get(source.id, 0) + amount_in(packed)
        taken[recipient.id] = taken.get(recipient.id, 0) + amount_in(packed)
        emit(state, each_hit, source, recipient, amount_in(packed))
    for id, amount in dealt.items():
        emit(state, each_source, state.objects[id], NOTHING, checked(amount))
    for id, amount in taken.items():
        emit(state, Event.IS_DEALT_DAMAGE, state.objects[id], NOTHING, checked(amount))
    join_batch(state, waiting)


def add_hit(
    state: State, hits: vec[i64], source: GameObject, recipient: GameObject, amount: i64
) -> vec[i64]:
    """The hits with one more, unless it would be no damage or its recipient cannot take any."""
    if amount > 0 and recipient.types & DAMAGEABLE_TYPES and state.is_in_play(recipient):
        return append(hits, hit(source, recipient, amount))
    return hits
