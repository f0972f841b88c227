"""The steps of a turn and their turn-based actions (500-514)."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from mtg_env.engine.actions import untap
from mtg_env.engine.card_effects import choose_discards
from mtg_env.engine.damage import combat_damage
from mtg_env.engine.lasting_effects import end_effects
from mtg_env.engine.layers import refresh
from mtg_env.engine.moves import discard, draw
from mtg_env.engine.settling import settle
from mtg_env.engine.triggers import emit
from mtg_env.fastpath.combat import mark_first_strikers
from mtg_env.language.terms import Duration, Restriction, Status, Step
from mtg_env.state.decisions import FINISHED, Procedure
from mtg_env.state.faces import BLANK
from mtg_env.state.history import Happened
from mtg_env.state.objects import NOTHING
from mtg_env.state.state import Stage, State

HAND_SIZE: Final = 7
_THIS_TURN: Final[i64] = Status.ATTACKED_THIS_TURN | Status.LOYALTY_USED


def begin_turn(state: State, seat: i64) -> None:
    if state.turn >= state.match.max_turns:
        state.actor = -1
        state.end(f"the game reached its limit of {state.match.max_turns} turns")
        return
    state.turn += 1
    state.active = seat
    state.step = Step.UNTAP
    state.stage = Stage.BEGIN_STEP
    state.players[seat].lands_played = 0
    state.record(Happened.TURN, seat, BLANK, state.turn)


def begin_step(state: State) -> Procedure:
    step = state.step
    state.stage = Stage.PRIORITY
    state.priority = state.first_in_turn()
    state.passes = 0
    if step == Step.UNTAP:
        _untap(state)
    elif step == Step.DRAW:
        if not draw(state, state.players[state.active]):
            state.changed = True
        state.note_minor_change()
    elif step == Step.ATTACKERS:
        state.stage = Stage.ATTACK
    elif step == Step.BLOCKERS:
        state.stage = Stage.BLOCK
        state.priority = state.after(state.active)
    elif step == Step.FIRST_DAMAGE or step == Step.DAMAGE:
        state.changed = True
        return combat_damage(state, step == Step.FIRST_DAMAGE)
    elif step == Step.CLEANUP:
        if len(state.players[state.active].hand) > HAND_SIZE:
            return _discard_and_clean_up(state)
        return _clean_up(state)
    if state.in_force.listening & (1 << step):
        refresh(state)
        emit(state, 1 << step, state.players[state.active].avatar)
        state.note_minor_change()
    return FINISHED


def _untap(state: State) -> None:
    end_effects(state, Duration.YOUR_NEXT_TURN)
    refresh(state)
    for permanent in state.battlefield:
        permanent.status &= ~_THIS_TURN
        if permanent.controller == state.active:
            permanent.status &= ~Status.SICK
            if not permanent.restrictions & Restriction.DOESNT_UNTAP:
                untap(state, permanent)
    state.note_minor_change()
    state.stage = Stage.END_STEP


def _discard_and_clean_up(state: State) -> Procedure:
    player = state.players[state.active]
    ids = yield from choose_discards(state, player, len(player.hand) - HAND_SIZE, NOTHING)
    discard(state, state.by_ids(ids))
    state.changed = True
    yield from _clean_up(state)


def _clean_up(state: State) -> Procedure:
    """Nobody gets priority unless there is something to settle (514.3)."""
    for permanent in state.battlefield:
        permanent.damage = 0
    end_effects(state, Duration.END_OF_TURN)
    if state.stale or state.changed or state.in_force.volatile:
        state.changed = True
        settling = settle(state)
        if state.changed:
            return settling
    _start_afresh(state)
    begin_turn(state, state.after(state.active))
    return FINISHED


def end_step(state: State) -> None:
    step = state.step
    for player in state.players:
        if len(player.pool) > 0:
            player.pool = ()
            state.forget_options()
    state.stage = Stage.BEGIN_STEP
    if step == Step.CLEANUP:
        return  # 514.3a: there is another, which shares this one's limits
    _start_afresh(state)
    if step == Step.UPKEEP and state.turn == 1 and len(state.players) == 2:
        state.step = Step.MAIN1  # 103.8a
    elif step == Step.ATTACKERS and len(state.attackers) == 0:
        state.step = Step.END_COMBAT  # 508.8
    elif step == Step.BLOCKERS and not mark_first_strikers(state):
        state.step = Step.DAMAGE
    else:
        state.step = step + 1
    if step == Step.END_COMBAT and len(state.attackers) > 0:
        _end_combat(state)


def _start_afresh(state: State) -> None:
    """The limits on a step begin again."""
    for player in state.players:
        player.actions = 0
    state.rounds = 0
    state.positions = ()


def _end_combat(state: State) -> None:
    for permanent in state.battlefield:
        permanent.leave_combat()
        permanent.defending_player = 0
    state.attackers = ()
    state.blockers = ()
    state.note_minor_change()
