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
    lethal_damage,
    mark,
    recipient_of,
    source_of,
    unprotected,
)
from mtg_env.engine.events import instead
from mtg_env.engine.events.actions import (
    add_counters,
    changes_to_loss,
    gain_life,
    lose_to_damage,
    remove_counters,
)
from mtg_env.engine.events.prevention import (
    Dealing,
    after_replacements,
    follow_up,
    gain_for_prevention,
)
from mtg_env.engine.events.triggers import emit, join_batch
from mtg_env.engine.layers.layers import refresh
from mtg_env.language.nodes.damage_rules import Toxic
from mtg_env.language.nodes.triggering import COMBAT, NONCOMBAT
from mtg_env.language.terms import (
    DEFENSE,
    LOYALTY,
    MINUS_ONE,
    POISON,
    Event,
    Keyword,
    Type,
    Uses,
    Zone,
)
from mtg_env.state.decisions import FINISHED, Procedure
from mtg_env.state.objects import NOTHING, GameObject
from mtg_env.state.players import Player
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
    dealing = yield from after_replacements(state, hits, False)
    total: i64 = 0
    for packed in dealing.dealt:
        total = checked(total + amount_in(packed))
    by.choices.this_way = total
    yield from _finish(state, dealing)


def deal_and_remember(state: State, hits: list[int], by: GameObject) -> Procedure:
    """Leaves whatever is dealt damage as `THEM`."""
    dealing = yield from after_replacements(state, hits, False)
    by.choices.them = tuple(sorted({int(recipient_of(state, each).id) for each in dealing.dealt}))
    by.choices.this_way = len(by.choices.them)
    yield from _finish(state, dealing)


def deal_and_measure_excess(
    state: State, hits: list[int], by: GameObject, only: tuple[int, ...] = ()
) -> Procedure:
    """Leaves the damage beyond what was lethal as `THIS_WAY` (120.4a, 120.10)."""
    dealing = yield from after_replacements(state, hits, False)
    total: i64 = 0
    for packed in dealing.dealt:
        source, recipient = source_of(state, packed), recipient_of(state, packed)
        if recipient.zone == Zone.BATTLEFIELD and (len(only) == 0 or recipient.id in only):
            total = checked(total + max(i64(0), amount_in(packed) - _enough(source, recipient)))
    by.choices.this_way = total
    yield from _finish(state, dealing)


def _enough(source: GameObject, permanent: GameObject) -> i64:
    amounts: list[int] = []
    if permanent.types & Type.CREATURE:
        amounts.append(lethal_damage(source, permanent))
    if permanent.types & Type.PLANESWALKER:
        amounts.append(permanent.count(LOYALTY))
    if permanent.types & Type.BATTLE:
        amounts.append(permanent.count(DEFENSE))
    return min(amounts)


def deal(state: State, hits: vec[i64], combat: bool) -> Procedure:
    """Deals hits at once. Each has a positive amount and a recipient that can be damaged."""
    if state.in_force.replacing & (Event.IS_DEALT_DAMAGE | Event.LOSES_LIFE):
        return _replace_and_deal(state, list(hits), combat)
    return _give_results(state, unprotected(state, hits), combat)


def _replace_and_deal(state: State, hits: list[int], combat: bool) -> Procedure:
    dealing = yield from after_replacements(state, hits, combat)
    yield from _finish(state, dealing)


def _finish(state: State, dealing: Dealing) -> Procedure:
    if state.in_force.replacing & Event.LOSES_LIFE:
        yield from _give_changed_results(state, dealing)
    else:
        yield from _give_results(state, vec[i64](dealing.dealt), dealing.combat)
    yield from follow_up(state, dealing)


def _give_changed_results(state: State, dealing: Dealing) -> Procedure:
    """An effect on the loss of life also sees the life that the same event gives (120.4c)."""
    hits = dealing.dealt
    lives = [int(player.life) for player in state.players]
    losses = [int(_life_lost(state, vec[i64](hits), player)) for player in state.players]
    changes = [changes_to_loss(state, player) for player in state.players]
    gains = _lifelink(state, vec[i64](hits))
    mark(state, vec[i64](hits))
    _give_rare_results(state, vec[i64](hits), dealing.combat)
    for player in state.players:
        player.life = lives[player.seat]
    yield from _gain(state, gains)
    yield from gain_for_prevention(state, dealing)
    for player in state.in_turn_order():
        yield from lose_to_damage(state, player, losses[player.seat], changes[player.seat])
    yield from _give_counters(state, hits, dealing.combat)


def _give_rare_results(state: State, hits: vec[i64], combat: bool) -> None:
    if state.match.uses & Uses.FACES:
        _remove_defense(state, hits)
    if combat and state.match.has_commanders:
        count_commander_damage(state, hits)


def _give_results(state: State, hits: vec[i64], combat: bool) -> Procedure:
    keywords = mark(state, hits)
    if state.in_force.listening & Event.LOSES_LIFE:
        _emit_life_lost(state, hits)
    _give_rare_results(state, hits, combat)
    if keywords & Keyword.LIFELINK:
        if state.in_force.replacing & Event.GAINS_LIFE:
            return _gain_and_give_counters(state, list(hits), combat)
        for id, amount in _lifelink(state, hits).items():
            gain_life(state, state.players[state.objects[id].controller], amount)
    if keywords & (AS_COUNTERS | Keyword.TOXIC):
        return _give_counters(state, list(hits), combat)
    _emit_damage(state, hits, combat)
    return FINISHED


def _gain_and_give_counters(state: State, hits: list[int], combat: bool) -> Procedure:
    yield from _gain(state, _lifelink(state, vec[i64](hits)))
    yield from _give_counters(state, hits, combat)


def _gain(state: State, gains: dict[int, int]) -> Procedure:
    for id in list(gains):
        yield from instead.gain_life(
            state, state.players[state.objects[id].controller], gains[id], True
        )


def _lifelink(state: State, hits: vec[i64]) -> dict[int, int]:
    """The life that is gained, by source. Each source's is one event (702.15e)."""
    gains: dict[int, int] = {}
    for packed in hits:
        source = source_of(state, packed)
        if keywords_of(state, packed) & Keyword.LIFELINK:
            gains[source.id] = gains.get(source.id, 0) + amount_in(packed)
    return gains


def count_commander_damage(state: State, hits: vec[i64]) -> None:
    """903.10a"""
    for packed in hits:
        source, recipient = source_of(state, packed), recipient_of(state, packed)
        if recipient.types & Type.PLAYER and state.is_commander(source):
            player = state.players[recipient.owner]
            taken = list(player.commander_damage)
            slot = state.commander_slot(source)
            taken[slot] = checked(taken[slot] + amount_in(packed))
            player.commander_damage = tuple(taken)


def _remove_defense(state: State, hits: vec[i64]) -> None:
    """120.3h"""
    for packed in hits:
        if recipient_of(state, packed).types & Type.BATTLE:
            remove_counters(state, recipient_of(state, packed), DEFENSE, amount_in(packed))


def _life_lost(state: State, hits: vec[i64], player: Player) -> i64:
    lost: i64 = 0
    for packed in hits:
        is_theirs = recipient_of(state, packed) is player.avatar
        if is_theirs and not keywords_of(state, packed) & Keyword.INFECT:
            lost += amount_in(packed)
    return checked(lost)


def _emit_life_lost(state: State, hits: vec[i64]) -> None:
    for player in state.players:
        lost = _life_lost(state, hits, player)
        if lost > 0:
            emit(state, Event.LOSES_LIFE, player.avatar, NOTHING, lost)


def _toxic_value(source: GameObject) -> i64:
    total: i64 = 0
    for static in source.abilities.statics:
        for change in static.ability.changes:
            if isinstance(change, Toxic):
                total += change.count
    return total


def _give_counters(state: State, hits: list[int], combat: bool) -> Procedure:
    """All that one recipient gets at once is one event, for the effects that add to it."""
    counts: dict[int, int] = {}
    givers: dict[int, int] = {}
    for packed in hits:
        recipient = recipient_of(state, packed)
        keywords = keywords_of(state, packed)
        if combat and keywords & Keyword.TOXIC and recipient.types & Type.PLAYER:
            source = source_of(state, packed)
            counts[recipient.id] = counts.get(recipient.id, 0) + _toxic_value(source)
            givers[recipient.id] = source.controller
        if (recipient.types & Type.CREATURE and keywords & AS_COUNTERS) or (
            recipient.types & Type.PLAYER and keywords & Keyword.INFECT
        ):
            counts[recipient.id] = counts.get(recipient.id, 0) + amount_in(packed)
            givers[recipient.id] = source_of(state, packed).controller
    for id in list(counts):
        recipient = state.objects[id]
        kind = POISON if recipient.types & Type.PLAYER else MINUS_ONE
        yield from add_counters(state, recipient, kind, checked(counts[id]), not combat, givers[id])
    _emit_damage(state, vec[i64](hits), combat)


def _emit_damage(state: State, hits: vec[i64], combat: bool) -> None:
    if not state.in_force.listening & _ANY_DAMAGE:
        return
    refresh(state)
    each_hit: i64 = Event.DEALS_DAMAGE_TO | (Event.DEALS_COMBAT_DAMAGE_TO if combat else 0)
    each_source: i64 = Event.DEALS_DAMAGE | (Event.DEALS_COMBAT_DAMAGE if combat else 0)
    kind = COMBAT if combat else NONCOMBAT
    dealt: dict[int, int] = {}
    taken: dict[int, int] = {}
    waiting = len(state.triggered)
    for packed in hits:
        source = source_of(state, packed)
        recipient = recipient_of(state, packed)
        dealt[source.id] = dealt.get(source.id, 0) + amount_in(packed)
        taken[recipient.id] = taken.get(recipient.id, 0) + amount_in(packed)
        emit(state, each_hit, source, recipient, amount_in(packed), kind)
    for id, amount in dealt.items():
        emit(state, each_source, state.objects[id], NOTHING, checked(amount), kind)
    for id, amount in taken.items():
        emit(state, Event.IS_DEALT_DAMAGE, state.objects[id], NOTHING, checked(amount), kind)
    join_batch(state, waiting)


def add_hit(
    state: State, hits: vec[i64], source: GameObject, recipient: GameObject, amount: i64
) -> vec[i64]:
    """The hits with one more, unless it would be no damage or its recipient cannot take any."""
    if amount > 0 and recipient.types & DAMAGEABLE_TYPES and state.is_in_play(recipient):
        return append(hits, hit(source, recipient, amount))
    return hits
