"""Declares blockers (509), one creature at a time. The declaration so far is plain state.

Teammates declare their own creatures in turn, as parts of one block (805.10d).
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from mtg_env.engine.combat.bands import block_whole_bands
from mtg_env.engine.combat.block_rules import (
    MenaceCount,
    are_simple,
    can_block,
    count_menace,
    may_block,
)
from mtg_env.engine.combat.blocks.options import Blocks, first_blocks
from mtg_env.engine.combat.blocks.table import CANNOT, Table
from mtg_env.engine.combat.combat_costs import (
    cost_to_block,
    make_mana_ahead,
    mana_ahead,
    pay_for_combat,
)
from mtg_env.engine.combat.hits import blockers_of
from mtg_env.engine.events.triggers import emit, join_batch
from mtg_env.engine.layers.layers import refresh
from mtg_env.engine.questions import Question, picks_of
from mtg_env.language.terms import Event, Restriction, Status
from mtg_env.state.decisions import DONE, FINISHED, Act, Ask, Decision, Option, Procedure
from mtg_env.state.history import Happened
from mtg_env.state.objects import NOTHING, GameObject
from mtg_env.state.occurrences import Aspect
from mtg_env.state.state import Stage, State

_FEW: Final = 16  # attackers and rules, up to which simple blocks are quicker without a table


def block_decision(state: State) -> Decision | None:
    """For the player in `State.priority`. None if all that is left for them is to finish."""
    attackers = _attackers(state)
    if len(attackers) == 0:
        return None
    blocks = _legal_blocks(state, attackers)
    menace = count_menace(state, attackers) if blocks is None else None
    if state.declaring:
        blocker = state.objects[state.declaring]
        if blocks is None:
            blockable = [each for each in attackers if _is_legal(state, blocker, each, menace)]
            if _would_be_alone(state, blocker):
                blockable = [each for each in blockable if _finds_company(state, blocker, each)]
        else:
            blockable = [state.objects[id] for id in blocks.blockable(blocker.id)]
        question = Question(state.priority, Ask.BLOCK_TARGET, NOTHING, None, blocker)
        return question.offer(picks_of(blockable, False))
    own = [e for e in state.battlefield if e.controller == state.priority and may_block(e)]
    mana: list[Option] = []
    if blocks is None:
        able = [each for each in own if _can_block_any(state, each, attackers, menace)]
    else:
        able = [each for each in own if blocks.can_block_any(each.id)]
        if _may_need_mana(blocks.table, own):
            unbound = not blocks.table.has_requirements and len(state.blockers) == 0
            mana = mana_ahead(state, state.priority, unbound)
    is_lonely = False
    for creature in own:
        is_lonely = is_lonely or creature.restrictions & Restriction.CANT_BLOCK_ALONE != 0
    if is_lonely and blocks is None:
        able = [each for each in able if not _is_left_out(state, each)]
    if len(able) + len(mana) == 0:
        return None
    may_stop = (menace is None or menace.lacking == 0) if blocks is None else blocks.are_complete()
    if blocks is None and (is_lonely or state.match.has_teams):
        may_stop = may_stop and not _needs_company(state, attackers)
    options = picks_of(able, may_stop or len(able) == 0) + mana
    question = Question(state.priority, Ask.BLOCKERS, NOTHING)
    return question.offer(options, 0, len(able) + len(state.blockers), state.blockers)


def _team_blockers(state: State) -> list[GameObject]:
    declared = state.by_ids(state.blockers)
    return [each for each in declared if not state.are_opponents(each.controller, state.priority)]


def _would_be_alone(state: State, creature: GameObject) -> bool:
    """Whether it can't block alone, and nothing blocks yet (506.5)."""
    is_lonely = creature.restrictions & Restriction.CANT_BLOCK_ALONE != 0
    return is_lonely and len(_team_blockers(state)) == 0


def _is_left_out(state: State, creature: GameObject) -> bool:
    if not _would_be_alone(state, creature):
        return False
    state.declaring = creature.id
    decision = block_decision(state)
    state.declaring = 0
    return decision is None or len(decision.options) == 0


def _finds_company(state: State, blocker: GameObject, attacker: GameObject) -> bool:
    """Tries a simple block, and takes it back."""
    blockers = state.blockers
    status, attackers_status = blocker.status, attacker.status
    _block(state, blocker, attacker)
    decision = block_decision(state)
    options: list[Option] = [] if decision is None else decision.options
    found = any(each.act == Act.PICK and each.subject is not blocker for each in options)
    found = found or _teammate_could_block(state, _attackers(state))
    blocker.status, attacker.status, blocker.combat_target = status, attackers_status, 0
    state.blockers, state.declaring = blockers, blocker.id
    return found


def _needs_company(state: State, attackers: list[GameObject]) -> bool:
    declared = _team_blockers(state)
    is_alone = len(declared) == 1 and declared[0].restrictions & Restriction.CANT_BLOCK_ALONE != 0
    return is_alone and not _teammate_could_block(state, attackers)


def _teammate_could_block(state: State, attackers: list[GameObject]) -> bool:
    """One who has yet to declare."""
    later = state.last_of_team(state.priority)
    theirs = [e for e in state.battlefield if e.controller == later and may_block(e)]
    if later == state.priority:
        return False
    return any(_can_block_any(state, each, attackers, None) for each in theirs)


def _legal_blocks(state: State, attackers: list[GameObject]) -> Blocks | None:
    """Kept from one decision to the next. None for a few simple blocks."""
    kept = state.legal_blocks
    if kept is None:
        if len(attackers) + len(state.in_force.rules) <= _FEW and are_simple(state, attackers):
            return None
        team = [
            e for e in state.battlefield if not state.are_opponents(e.controller, state.priority)
        ]
        creatures = [each for each in team if may_block(each) or each.status & Status.BLOCKING != 0]
        kept = first_blocks(state, Table(state, attackers, creatures))
    assert isinstance(kept, Blocks)
    state.legal_blocks = blocks = kept.caught_up(state)
    return blocks


def _attackers(state: State) -> list[GameObject]:
    return [
        each
        for each in state.battlefield
        if each.status & Status.ATTACKING != 0
        and not state.are_opponents(state.objects[each.defending_player].owner, state.priority)
    ]


def _may_need_mana(table: Table, own: list[GameObject]) -> bool:
    """Whether the player has declared nothing yet, and some block of theirs has a cost."""
    if len(table.taxed) == 0 or any(each.status & Status.BLOCKING != 0 for each in own):
        return False
    taxed = [each for each in table.taxed if each.seat == table.seat]
    return any(obeys != CANNOT for each in taxed for obeys in each.obeys)


def _can_block_any(
    state: State, blocker: GameObject, attackers: list[GameObject], menace: MenaceCount | None
) -> bool:
    if blocker.status & Status.BLOCKING:
        return False
    for attacker in attackers:
        if _is_legal(state, blocker, attacker, menace):
            return True
    return False


def _is_legal(
    state: State, blocker: GameObject, attacker: GameObject, menace: MenaceCount | None
) -> bool:
    return can_block(state, blocker, attacker) and (
        menace is None or menace.allows(blocker, attacker)
    )


def answer_block(state: State, option: Option) -> Procedure:
    if option is DONE:
        return finish_blocks(state)
    if option.act == Act.MAKE_MANA:
        state.legal_blocks = None
        return make_mana_ahead(state, option)
    if state.declaring:
        _block(state, state.objects[state.declaring], state.objects[option.subject.id])
    else:
        state.declaring = option.subject.id
    return FINISHED


def _block(state: State, blocker: GameObject, attacker: GameObject) -> None:
    if blocker.status & Status.BLOCKING:
        blocker.status |= Status.SINGLED_OUT
        state.further_blocks += ((blocker.id, attacker.id),)
    else:
        blocker.status |= Status.BLOCKING
        blocker.combat_target = attacker.id
        state.blockers += (blocker.id,)
    attacker.status |= Status.BLOCKED | Status.SINGLED_OUT
    state.declaring = 0


def finish_blocks(state: State) -> Procedure:
    state.legal_blocks = None
    if state.in_force.taxes_combat:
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
    if state.in_force.limits_combat:
        block_whole_bands(state)
    waiting = len(state.triggered)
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
    join_batch(state, waiting)
    state.note_minor_change()
