"""Deals damage (120): replacement and prevention, then results, then triggers."""

from __future__ import annotations

from collections.abc import Generator
from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from mtg_env.engine.actions import add_counters, gain_life
from mtg_env.engine.layers import refresh
from mtg_env.engine.questions import Question, note_only_number, number
from mtg_env.engine.replacement import Replacer, replacers, take_next, use_up
from mtg_env.engine.triggers import emit
from mtg_env.fastpath.combat import (
    AS_COUNTERS,
    amount_in,
    assign,
    attacked_by,
    blockers_of,
    hit,
    lethal_damage,
    mark,
    recipient_of,
    source_of,
    unprotected,
)
from mtg_env.language.changes import MultiplyDamage, PreventDamage
from mtg_env.language.terms import MINUS_ONE, POISON, Event, Keyword, Status, Type
from mtg_env.state.decisions import FINISHED, Ask, Decision, Procedure
from mtg_env.state.objects import NOTHING, GameObject
from mtg_env.state.queries import checked, names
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
    if len(undecided) == 0:
        return deal(state, hits, True)
    return _divide_and_deal(state, list(hits), undecided)


def _note_only_assignments(state: State, hits: vec[i64]) -> None:
    for packed in hits:
        source = source_of(state, packed)
        if source.status & Status.BLOCKED:
            recipient = recipient_of(state, packed)
            question = Question(source.controller, Ask.COMBAT_DAMAGE, source, None, recipient)
            note_only_number(state, question, amount_in(packed))


def _divide_and_deal(state: State, hits: list[int], attackers: list[GameObject]) -> Procedure:
    """510.1c. Trample reaches the defender only past lethal damage to each blocker (702.19b)."""
    for attacker in attackers:
        blockers = blockers_of(state, attacker)
        left = attacker.power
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
    yield from deal(state, vec[i64](hits), True)


def deal(state: State, hits: vec[i64], combat: bool) -> Procedure:
    """Deals hits at once. Each has a positive amount and a recipient that can be damaged."""
    hits = unprotected(state, hits)
    if state.in_force.replacing & Event.IS_DEALT_DAMAGE:
        return _replace_and_deal(state, list(hits), combat)
    return _give_results(state, hits, combat)


def _replace_and_deal(state: State, hits: list[int], combat: bool) -> Procedure:
    dealt: list[int] = []
    for place in range(len(hits)):
        amount = yield from _replaced(state, hits[place], hits[place + 1 :], combat)
        if amount > 0:
            source = source_of(state, hits[place])
            dealt.append(hit(source, recipient_of(state, hits[place]), amount))
    yield from _give_results(state, vec[i64](dealt), combat)


def _replaced(
    state: State, packed: i64, later: list[int], combat: bool
) -> Generator[Decision, None, int]:
    source = source_of(state, packed)
    recipient = recipient_of(state, packed)
    amount = amount_in(packed)
    found = replacers(state, Event.IS_DEALT_DAMAGE, recipient)
    waiting = [each for each in found if _applies(state, each, source, combat)]
    while len(waiting) > 0 and amount > 0:
        replacer = yield from take_next(state, waiting, recipient)
        change = replacer.change
        shield = replacer.effect.shield
        if isinstance(change, MultiplyDamage):
            amount = checked(amount * change.factor)
        elif shield == 0:
            amount = 0
        else:
            # 615.7: the shield must be used up, but its controller chooses on which damage.
            spared = _also_stopped(state, replacer, recipient, later, combat)
            most = min(shield, amount)
            question = Question(recipient.controller, Ask.PREVENT, source, change, recipient)
            least = min(most, max(i64(0), shield - spared))
            prevented: i64 = yield from number(state, question, least, most)
            amount -= prevented
            use_up(state, replacer.effect, recipient, shield - prevented)
            refresh(state)
    return amount


def _applies(state: State, replacer: Replacer, source: GameObject, combat: bool) -> bool:
    change = replacer.change
    if not isinstance(change, PreventDamage):
        return True
    if change.combat and not combat:
        return False
    by = state.objects[replacer.effect.by]
    return change.source is None or names(state, change.source, source, by)


def _also_stopped(
    state: State, shield: Replacer, recipient: GameObject, hits: list[int], combat: bool
) -> i64:
    total: i64 = 0
    for packed in hits:
        source = source_of(state, packed)
        if recipient_of(state, packed) is recipient and _applies(state, shield, source, combat):
            total += amount_in(packed)
    return total


def _give_results(state: State, hits: vec[i64], combat: bool) -> Procedure:
    keywords = mark(state, hits)
    if keywords & Keyword.LIFELINK:
        for packed in hits:
            source = source_of(state, packed)
            if source.keywords & Keyword.LIFELINK:
                gain_life(state.players[source.controller], amount_in(packed))
    if keywords & AS_COUNTERS:
        return _give_counters(state, list(hits), combat)
    _emit_damage(state, hits, combat)
    return FINISHED


def _give_counters(state: State, hits: list[int], combat: bool) -> Procedure:
    """All that one recipient gets at once is one event, for the effects that add to it."""
    counts: dict[int, int] = {}
    for packed in hits:
        recipient = recipient_of(state, packed)
        keywords = source_of(state, packed).keywords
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
    damageable = recipient.types & (Type.CREATURE | Type.PLANESWALKER | Type.PLAYER)
    if amount > 0 and damageable and state.is_in_play(recipient):
        return append(hits, hit(source, recipient, amount))
    return hits
