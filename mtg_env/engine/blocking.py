"""Declares blockers (509), one creature at a time. The declaration so far is plain state."""

from __future__ import annotations

from mypy_extensions import i64

from mtg_env.engine.layers import affects, refresh
from mtg_env.engine.questions import Question, picks_of
from mtg_env.engine.triggers import emit
from mtg_env.fastpath.combat import blockers_of, evades
from mtg_env.language.changes import BlockedOnlyBy, BlocksOnly
from mtg_env.language.terms import Event, Keyword, Restriction, Status, Type
from mtg_env.state.decisions import DONE, Ask, Decision, Option
from mtg_env.state.history import Happened
from mtg_env.state.objects import NOTHING, GameObject, without
from mtg_env.state.queries import fits
from mtg_env.state.state import Stage, State


def block_decision(state: State) -> Decision | None:
    """For the player in `State.priority`. None if all that is left for them is to finish."""
    attackers = _attackers(state)
    if len(attackers) == 0:
        return None
    ready = _ready(state)
    if state.declaring:
        blocker = state.objects[state.declaring]
        question = Question(state.priority, Ask.BLOCK_TARGET, NOTHING, None, blocker)
        return question.offer(picks_of(_blockable(state, blocker, attackers, ready), False))
    menacing = any(each.keywords & Keyword.MENACE != 0 for each in attackers)
    if menacing:
        able = [each for each in ready if len(_blockable(state, each, attackers, ready)) > 0]
    else:
        able = [each for each in ready if _can_block_any(state, each, attackers)]
    if len(able) == 0:
        return None
    options = picks_of(able, not menacing or len(_half_blocked(state, attackers)) == 0)
    question = Question(state.priority, Ask.BLOCKERS, NOTHING)
    return question.offer(options, 0, len(able) + len(state.blockers), state.blockers)


def _attackers(state: State) -> list[GameObject]:
    defender = state.players[state.priority].avatar.id
    return [
        each
        for each in state.battlefield
        if each.status & Status.ATTACKING != 0 and each.defending_player == defender
    ]


def _ready(state: State) -> list[GameObject]:
    return [
        each
        for each in state.battlefield
        if each.types & Type.CREATURE != 0
        and each.controller == state.priority
        and not each.status & (Status.TAPPED | Status.BLOCKING)
        and not each.restrictions & Restriction.CANT_BLOCK
    ]


def can_block(state: State, blocker: GameObject, attacker: GameObject) -> bool:
    if evades(attacker, blocker):
        return False
    for effect in state.in_force.rules:
        by = state.objects[effect.by]
        for change in effect.changes:
            allowed = True
            if isinstance(change, BlockedOnlyBy) and affects(state, effect, attacker):
                allowed = fits(state, change.filter, blocker, by)
            elif isinstance(change, BlocksOnly) and affects(state, effect, blocker):
                allowed = fits(state, change.filter, attacker, by)
            if not allowed:
                return False
    return True


def _can_block_any(state: State, blocker: GameObject, attackers: list[GameObject]) -> bool:
    for attacker in attackers:
        if can_block(state, blocker, attacker):
            return True
    return False


def _half_blocked(state: State, attackers: list[GameObject]) -> list[GameObject]:
    """The attackers with menace that have one blocker so far, and so need another (702.111b)."""
    return [
        each
        for each in attackers
        if each.keywords & Keyword.MENACE != 0 and len(blockers_of(state, each)) == 1
    ]


def _blockable(
    state: State, blocker: GameObject, attackers: list[GameObject], ready: list[GameObject]
) -> list[GameObject]:
    """The attackers that it can block in some legal completion of the declaration."""
    blockable: list[GameObject] = []
    menacing = False
    for attacker in attackers:
        menacing = menacing or attacker.keywords & Keyword.MENACE != 0
        if can_block(state, blocker, attacker):
            blockable.append(attacker)
    if not menacing:
        return blockable
    needy = _half_blocked(state, attackers)
    others = without(ready, blocker)
    return [each for each in blockable if _can_match(state, _after(state, needy, each), others)]


def _after(state: State, needy: list[GameObject], attacker: GameObject) -> list[GameObject]:
    """Those that need another blocker once `attacker` has been given one."""
    if attacker.keywords & Keyword.MENACE and len(blockers_of(state, attacker)) == 0:
        return [*needy, attacker]
    return without(needy, attacker)


def _can_match(state: State, attackers: list[GameObject], blockers: list[GameObject]) -> bool:
    """Whether each attacker can have a blocker of its own, by augmenting paths."""
    matched: dict[int, GameObject] = {}
    return all(_augment(state, each, blockers, matched, set()) for each in attackers)


def _augment(
    state: State,
    attacker: GameObject,
    blockers: list[GameObject],
    matched: dict[int, GameObject],
    seen: set[int],
) -> bool:
    for blocker in blockers:
        if blocker.id not in seen and can_block(state, blocker, attacker):
            seen.add(blocker.id)
            rival = matched.get(blocker.id)
            if rival is None or _augment(state, rival, blockers, matched, seen):
                matched[blocker.id] = attacker
                return True
    return False


def answer_block(state: State, option: Option) -> None:
    if option is DONE:
        finish_blocks(state)
    elif state.declaring:
        blocker = state.objects[state.declaring]
        attacker = state.objects[option.subject.id]
        blocker.status |= Status.BLOCKING
        blocker.combat_target = attacker.id
        attacker.status |= Status.BLOCKED | Status.SINGLED_OUT
        state.blockers += (blocker.id,)
        state.declaring = 0
    else:
        state.declaring = option.subject.id


def finish_blocks(state: State) -> None:
    """Goes on to the next defending player, or after the last, to priority."""
    state.priority = state.after(state.priority)
    if state.priority != state.first_in_turn():
        return
    state.stage = Stage.PRIORITY
    if len(state.blockers) == 0:
        return
    refresh(state)
    for blocker in state.by_ids(state.blockers):
        state.record(Happened.BLOCKED, blocker.controller, blocker.face)
        emit(state, Event.BLOCKS, blocker, state.objects[blocker.combat_target])
    if state.in_force.listening & Event.BECOMES_BLOCKED:
        for attacker in state.by_ids(state.attackers):
            count: i64 = len(blockers_of(state, attacker))
            if count > 0:
                emit(state, Event.BECOMES_BLOCKED, attacker, NOTHING, count)
    state.note_minor_change()
