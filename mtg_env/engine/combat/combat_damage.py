"""Assigns combat damage (510.1), asking where it can be divided, and has it dealt."""

from __future__ import annotations

from collections.abc import Generator

from librt.vecs import vec
from mypy_extensions import i64

from mtg_env.engine.combat.bands import assigner_of
from mtg_env.engine.combat.hits import (
    amount_in,
    assign,
    attacked_by,
    blocked_by,
    blockers_of,
    combat_power,
    hit,
    lethal_damage,
    recipient_of,
    source_of,
    unprotected,
)
from mtg_env.engine.events.damage import count_commander_damage, deal
from mtg_env.engine.questions import Question, note_only_number, number, says_yes
from mtg_env.language.terms import Keyword, Special, Status, Type
from mtg_env.state.decisions import NO, YES, Ask, Decision, Procedure
from mtg_env.state.history import Happened
from mtg_env.state.objects import NOTHING, GameObject
from mtg_env.state.queries import has_rule
from mtg_env.state.state import State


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
    count_commander_damage(state, hits)


def _note_only_assignments(state: State, hits: vec[i64]) -> None:
    for packed in hits:
        source = source_of(state, packed)
        if source.status & Status.BLOCKED:
            recipient = recipient_of(state, packed)
            question = Question(
                assigner_of(state, source), Ask.COMBAT_DAMAGE, source, None, recipient
            )
            note_only_number(state, question, amount_in(packed))


def _divide_and_deal(state: State, hits: list[int], undecided: list[GameObject]) -> Procedure:
    """510.1c. Trample reaches the defender only past lethal damage to each blocker (702.19b)."""
    sharing: list[GameObject] = []
    for attacker in undecided:
        if attacker.status & Status.BLOCKING:
            continue
        blockers = blockers_of(state, attacker)
        left = combat_power(attacker)
        if has_rule(state, Special.MAY_ASSIGN_AS_UNBLOCKED, attacker):
            unblocked = yield from says_yes(
                state, Question(assigner_of(state, attacker), Ask.AS_UNBLOCKED, attacker)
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
            question = Question(
                assigner_of(state, attacker), Ask.COMBAT_DAMAGE, attacker, None, defender
            )
            through = yield from number(state, question, 0, left - sum(owed))
        if through > 0:
            hits.append(hit(attacker, defender, through))
            left -= through
        else:
            owed = [i64(0)] * len(blockers)
        for place in range(len(blockers)):
            blocker = blockers[place]
            share = left
            question = Question(
                assigner_of(state, attacker), Ask.COMBAT_DAMAGE, attacker, None, blocker
            )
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
                yield from _share(
                    state, hits, blocker, blocked_by(state, blocker), combat_power(blocker)
                )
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
        question = Question(assigner_of(state, source), Ask.COMBAT_DAMAGE, source, None, recipient)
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
        left = yield from _share(state, hits, attacker, blockers, combat_power(attacker), False)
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
