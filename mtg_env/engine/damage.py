"""Deals damage (120): replacement and prevention, then results, then triggers."""

from __future__ import annotations

from collections.abc import Generator
from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from mtg_env.engine.actions import add_counters, gain_life
from mtg_env.engine.layers import refresh
from mtg_env.engine.prevention import after_replacements
from mtg_env.engine.questions import Question, agrees, note_only_number, number
from mtg_env.engine.triggers import emit
from mtg_env.fastpath.combat import (
    AS_COUNTERS,
    DAMAGEABLE_TYPES,
    amount_in,
    assign,
    attacked_by,
    blocked_by,
    blockers_of,
    hit,
    keywords_of,
    lethal_damage,
    mark,
    recipient_of,
    source_of,
    unprotected,
)
from mtg_env.language.terms import MINUS_ONE, POISON, Event, Keyword, Special, Status, Type
from mtg_env.state.decisions import FINISHED, NO, YES, Ask, Decision, Procedure
from mtg_env.state.history import Happened
from mtg_env.state.objects import NOTHING, GameObject
from mtg_env.state.queries import checked, has_rule
from mtg_env.state.state import State

_ANY_DAMAGE: Final[i64] = (
    Event.DEALS_DAMAGE
    | Event.DEALS_COMBAT_DAMAGE
    | Event.DEALS_DAMAGE_TO
    | Event.DEALS_COMBAT_DAMAGE_TO
    | Event.IS_DEALT_DAMAGE
)


def combat_damage(state: State, first: bool) -> Procedure:
    undecided: list[GameObject] = []
    hits = assign(state, first, undecided)
    if state.match.stop_always:
        _note_only_assignments(state, hits)
    if len(undecided) > 0:
        return _divide_and_deal(state, list(hits), undecided)
    if state.defers_combat and len(hits) > 0 and len(state.further_blocks) == 0:
        return _wait_for_batch(state, list(hits))
    return deal(state, hits, True)


def _wait_for_batch(state: State, hits: list[int]) -> Procedure:
    """Asks a seat that nobody has whether the damage has been dealt. The answer is not logged."""
    yield Decision(len(state.players), Ask.COMBAT_DAMAGE, NOTHING, [NO, YES])
    if state.answer is NO:
        yield from deal(state, vec[i64](hits), True)
    else:
        _record_hits(state, unprotected(state, vec[i64](hits)))


def _record_hits(state: State, hits: vec[i64]) -> None:
    for packed in hits:
        source, recipient = source_of(state, packed), recipient_of(state, packed)
        if recipient.types & Type.PLAYER:
            state.record(Happened.DAMAGED, recipient.owner, source.face, amount_in(packed))
    _count_commander_damage(state, hits)


def _note_only_assignments(state: State, hits: vec[i64]) -> None:
    for packed in hits:
        source = source_of(state, packed)
        if source.status & Status.BLOCKED:
            recipient = recipient_of(state, packed)
            question = Question(source.controller, Ask.COMBAT_DAMAGE, source, None, recipient)
            note_only_number(state, question, amount_in(packed))


def _divide_and_deal(state: State, hits: list[int], undecided: list[GameObject]) -> Procedure:
    """510.1c. Trample reaches the defender only past lethal damage to each blocker (702.19b)."""
    sharing: list[GameObject] = []
    for attacker in undecided:
        if attacker.status & Status.BLOCKING:
            continue
        blockers = blockers_of(state, attacker)
        left = attacker.power
        if has_rule(state, Special.MAY_ASSIGN_AS_UNBLOCKED, attacker):
            unblocked = yield from agrees(
                state, Question(attacker.controller, Ask.AS_UNBLOCKED, attacker)
            )
            if unblocked or (len(blockers) == 0 and attacker.keywords & Keyword.TRAMPLE):
                if attacked_by(state, attacker) is not NOTHING:
                    hits.append(hit(attacker, attacked_by(state, attacker), left))
                continue
        if attacker.keywords & Keyword.TRAMPLE and _shares_a_blocker(state, blockers):
            sharing.append(attacker)
            continue
        owed = [lethal_damage(attacker, blocker) for blocker in blockers]
        through: i64 = 0
        defender = attacked_by(state, attacker)
        if attacker.keywords & Keyword.TRAMPLE and defender is not NOTHING and left > sum(owed):
            question = Question(attacker.controller, Ask.COMBAT_DAMAGE, attacker, None, defender)
            through = yield from number(state, question, 0, left - sum(owed))
        if through > 0:
            hits.append(hit(attacker, defender, through))
            left -= through
        else:
            owed = [i64(0)] * len(blockers)
        for place in range(len(blockers)):
            blocker = blockers[place]
            share = left
            question = Question(attacker.controller, Ask.COMBAT_DAMAGE, attacker, None, blocker)
            if place == len(blockers) - 1:
                note_only_number(state, question, share)
            else:
                share = yield from number(
                    state, question, owed[place], left - sum(owed[place + 1 :])
                )
            if share > 0:
                hits.append(hit(attacker, blocker, share))
                left -= share
    if len(state.further_blocks) > 0:
        yield from _trample_together(state, hits, sharing)
        for blocker in undecided:
            if blocker.status & Status.BLOCKING:  # 510.1d
                yield from _share(state, hits, blocker, blocked_by(state, blocker), blocker.power)
    yield from deal(state, vec[i64](hits), True)


def _shares_a_blocker(state: State, blockers: list[GameObject]) -> bool:
    return any(pair[0] == each.id for pair in state.further_blocks for each in blockers)


def _share(
    state: State,
    hits: list[int],
    source: GameObject,
    recipients: list[GameObject],
    left: i64,
    wholly: bool = True,
) -> Generator[Decision, None, int]:
    """Adds hits that divide some damage freely. Gives what is left, if not `wholly`."""
    for recipient in recipients:
        least = left if wholly and recipient is recipients[-1] else i64(0)
        question = Question(source.controller, Ask.COMBAT_DAMAGE, source, None, recipient)
        share = yield from number(state, question, least, left)
        if share > 0:
            hits.append(hit(source, recipient, share))
            left -= share
    return left


def _trample_together(state: State, hits: list[int], attackers: list[GameObject]) -> Procedure:
    """Lethal damage counts what other attackers assign (702.19b), so all give some first.

    What each has kept back tramples over if it can, and is otherwise for its blockers too.
    """
    kept: list[int] = []
    for attacker in attackers:
        blockers = blockers_of(state, attacker)
        left = yield from _share(state, hits, attacker, blockers, attacker.power, False)
        kept.append(left)
    for place in range(len(attackers)):
        attacker = attackers[place]
        blockers, defender = blockers_of(state, attacker), attacked_by(state, attacker)
        if defender is NOTHING or not all(_has_lethal(state, hits, each) for each in blockers):
            yield from _share(state, hits, attacker, blockers, kept[place])
        elif kept[place] > 0:
            hits.append(hit(attacker, defender, kept[place]))
    merged: dict[int, int] = {}  # one hit for each source and recipient
    for packed in hits:
        pair = hit(source_of(state, packed), recipient_of(state, packed), 0)
        merged[pair] = merged.get(pair, 0) + amount_in(packed)
    hits.clear()
    for ends, amount in merged.items():
        hits.append(hit(source_of(state, ends), recipient_of(state, ends), amount))


def _has_lethal(state: State, hits: list[int], blocker: GameObject) -> bool:
    taken = blocker.damage
    for packed in hits:
        if recipient_of(state, packed) is blocker:
            if source_of(state, packed).keywords & Keyword.DEATHTOUCH:
                return True
            taken += amount_in(packed)
    return taken >= blocker.toughness


def deal_and_count(state: State, hits: list[int], by: GameObject) -> Procedure:
    """Leaves the damage that was not prevented as `THIS_WAY`."""
    dealt = yield from after_replacements(state, list(unprotected(state, vec[i64](hits))), False)
    total: i64 = 0
    for packed in dealt:
        total = checked(total + amount_in(packed))
    by.play.this_way = total
    yield from _give_results(state, vec[i64](dealt), False)


def deal(state: State, hits: vec[i64], combat: bool) -> Procedure:
    """Deals hits at once. Each has a positive amount and a recipient that can be damaged."""
    hits = unprotected(state, hits)
    if state.in_force.replacing & Event.IS_DEALT_DAMAGE:
        return _replace_and_deal(state, list(hits), combat)
    return _give_results(state, hits, combat)


def _replace_and_deal(state: State, hits: list[int], combat: bool) -> Procedure:
    dealt = yield from after_replacements(state, hits, combat)
    yield from _give_results(state, vec[i64](dealt), combat)


def _give_results(state: State, hits: vec[i64], combat: bool) -> Procedure:
    keywords = mark(state, hits)
    if state.in_force.listening & Event.LOSES_LIFE:
        _emit_life_lost(state, hits)
    if combat and state.match.has_commanders:
        _count_commander_damage(state, hits)
    if keywords & Keyword.LIFELINK:
        _gain_for_lifelink(state, hits)
    if keywords & AS_COUNTERS:
        return _give_counters(state, list(hits), combat)
    _emit_damage(state, hits, combat)
    return FINISHED


def _gain_for_lifelink(state: State, hits: vec[i64]) -> None:
    """Each source's is one event (702.15e)."""
    gains: dict[int, int] = {}
    for packed in hits:
        source = source_of(state, packed)
        if source.keywords & Keyword.LIFELINK:
            gains[source.id] = gains.get(source.id, 0) + amount_in(packed)
    for id, amount in gains.items():
        gain_life(state, state.players[state.objects[id].controller], amount)


def _count_commander_damage(state: State, hits: vec[i64]) -> None:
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


def add_hit(
    state: State, hits: vec[i64], source: GameObject, recipient: GameObject, amount: i64
) -> vec[i64]:
    """The hits with one more, unless it would be no damage or its recipient cannot take any."""
    if amount > 0 and recipient.types & DAMAGEABLE_TYPES and state.is_in_play(recipient):
        return append(hits, hit(source, recipient, amount))
    return hits
