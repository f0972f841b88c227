"""Declares blockers (509), one creature at a time. The declaration so far is plain state.

Teammates declare their own creatures in turn, as parts of one block (805.10d).
"""

from __future__ import annotations

from mypy_extensions import i64

from mtg_env.engine.combat.block_rules import Blocks, are_simple, can_also_block
from mtg_env.engine.combat.combat_costs import (
    cost_to_block,
    make_mana_ahead,
    mana_ahead,
    pay_for_combat,
    tax_on,
)
from mtg_env.engine.combat.hits import blockers_of
from mtg_env.engine.events.triggers import emit
from mtg_env.engine.layers.layers import refresh
from mtg_env.engine.questions import Question, picks_of
from mtg_env.language.terms import Event, Restriction, Status, Type
from mtg_env.state.decisions import DONE, FINISHED, Act, Ask, Decision, Option, Procedure
from mtg_env.state.history import Happened
from mtg_env.state.objects import NOTHING, GameObject
from mtg_env.state.occurrences import Aspect
from mtg_env.state.state import Stage, State


def block_decision(state: State) -> Decision | None:
    """For the player in `State.priority`. None if all that is left for them is to finish."""
    attackers = _attackers(state)
    if len(attackers) == 0:
        return None
    creatures = _able_to_block(state)
    blocks = None if are_simple(state, attackers) else Blocks(state, attackers, creatures)
    if state.declaring:
        blocker = state.objects[state.declaring]
        question = Question(state.priority, Ask.BLOCK_TARGET, NOTHING, None, blocker)
        if blocks is not None:
            return question.offer(picks_of(blocks.blockable(blocker), False))
        blockable = [each for each in attackers if can_also_block(state, blocker, each)]
        return question.offer(picks_of(blockable, False))
    own = [each for each in creatures if each.controller == state.priority]
    mana: list[Option] = []
    if blocks is None:
        able = [each for each in own if _can_block_any(state, each, attackers)]
    else:
        able = [each for each in own if blocks.can_block_any(each)]
        if _may_need_mana(state, own, attackers):
            unbound = len(blocks.requirements) + len(state.blockers) == 0
            mana = mana_ahead(state, state.priority, unbound)
    if len(able) + len(mana) == 0:
        return None
    options = picks_of(able, len(able) == 0 or blocks is None or blocks.are_complete()) + mana
    question = Question(state.priority, Ask.BLOCKERS, NOTHING)
    return question.offer(options, 0, len(able) + len(state.blockers), state.blockers)


def _attackers(state: State) -> list[GameObject]:
    return [
        each
        for each in state.battlefield
        if each.status & Status.ATTACKING != 0
        and not state.are_opponents(state.objects[each.defending_player].owner, state.priority)
    ]


def _may_need_mana(state: State, own: list[GameObject], attackers: list[GameObject]) -> bool:
    """Whether the player has declared nothing yet, and some block of theirs has a cost."""
    if any(each.status & Status.BLOCKING != 0 for each in own):
        return False
    return any(tax_on(state, each) > 0 and _can_block_any(state, each, attackers) for each in own)


def _able_to_block(state: State) -> list[GameObject]:
    return [
        each
        for each in state.battlefield
        if each.types & Type.CREATURE != 0
        and not state.are_opponents(each.controller, state.priority)
        and not each.status & Status.TAPPED
        and not each.restrictions & Restriction.CANT_BLOCK
    ]


def _can_block_any(state: State, blocker: GameObject, attackers: list[GameObject]) -> bool:
    for attacker in attackers:
        if can_also_block(state, blocker, attacker):
            return True
    return False


def answer_block(state: State, option: Option) -> Procedure:
    if option is DONE:
        return finish_blocks(state)
    if option.act == Act.MAKE_MANA:
        return make_mana_ahead(state, option)
    if state.declaring:
        blocker = state.objects[state.declaring]
        attacker = state.objects[option.subject.id]
        if blocker.status & Status.BLOCKING:
            blocker.status |= Status.SINGLED_OUT
            state.further_blocks += ((blocker.id, attacker.id),)
        else:
            blocker.status |= Status.BLOCKING
            blocker.combat_target = attacker.id
            state.blockers += (blocker.id,)
        attacker.status |= Status.BLOCKED | Status.SINGLED_OUT
        state.declaring = 0
    else:
        state.declaring = option.subject.id
    return FINISHED


def finish_blocks(state: State) -> Procedure:
    if state.in_force.limits_combat:
        return _pay_and_go_on(state)
    _go_on(state)
    return FINISHED


def _pay_and_go_on(state: State) -> Procedure:
    blockers = state.by_ids(state.blockers)
    yield from pay_for_combat(state, cost_to_block(state, state.priority, blockers))
    _go_on(state)


def _go_on(state: State) -> None:
    """Goes on to the next defending player, or after the last, to priority."""
    state.priority = state.after(state.priority)
    if state.priority != state.first_in_turn():
        return
    state.stage = Stage.PRIORITY
    if len(state.blockers) == 0 and not state.in_force.listening & Event.IS_UNBLOCKED:
        return
    refresh(state)
    for blocker in state.by_ids(state.blockers):
        state.record(Happened.BLOCKED, blocker.controller, blocker.face)
        emit(state, Event.BLOCKS, blocker, state.objects[blocker.combat_target])
    for first, second in state.further_blocks:
        blocker, attacker = state.objects[first], state.objects[second]
        emit(state, Event.BLOCKS, blocker, attacker, aspects=Aspect.FURTHER_BLOCK)  # 509.3a
    if state.in_force.listening & Event.BECOMES_BLOCKED:
        for attacker in state.by_ids(state.attackers):
            count: i64 = len(blockers_of(state, attacker))
            if count > 0:
                emit(state, Event.BECOMES_BLOCKED, attacker, NOTHING, count)
    if state.in_force.listening & Event.IS_UNBLOCKED:  # 509.3g
        for attacker in state.battlefield:
            if attacker.status & (Status.ATTACKING | Status.BLOCKED) == Status.ATTACKING:
                emit(state, Event.IS_UNBLOCKED, attacker)
    state.note_minor_change()
