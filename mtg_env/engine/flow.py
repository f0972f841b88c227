"""Runs a game from one decision to the next."""

from __future__ import annotations

from collections.abc import Iterator

from mypy_extensions import i64

from mtg_env.engine.casting.stack import resolve
from mtg_env.engine.combat.attacking import answer_attack, attack_decision, finish_attack
from mtg_env.engine.combat.blocking import answer_block, block_decision, finish_blocks
from mtg_env.engine.effects.handlers import HANDLERS
from mtg_env.engine.effects.performing import handle
from mtg_env.engine.questions import Question, note_unasked
from mtg_env.engine.turn.controlling import handed_over
from mtg_env.engine.turn.leaving import is_decided, lose
from mtg_env.engine.turn.opening import open_game, restart
from mtg_env.engine.turn.priority import priority_options, take
from mtg_env.engine.turn.settling import count_resolution, settle
from mtg_env.engine.turn.steps import begin_step, end_step
from mtg_env.language.terms import Status, Uses
from mtg_env.state.decisions import (
    ASK_AGAIN,
    DONE,
    FINISHED,
    PASS,
    Ask,
    Decision,
    Option,
    Procedure,
)
from mtg_env.state.limits import LimitError
from mtg_env.state.objects import NOTHING
from mtg_env.state.secrets import NO_PICKS
from mtg_env.state.state import EVERYONE, Stage, State

handle(HANDLERS)


def answer(state: State, index: i64) -> None:
    """Takes an option of the open decision, and plays on to the next decision or the end."""
    decision = state.decision
    assert decision is not None
    option = decision.options[index]
    if state.match.stop_always:
        state.unasked = ()
    if option is not PASS:
        state.actor = decision.player
        state.positions = ()
    run(state, option)


def begin(state: State) -> None:
    """Runs a new game up to its first decision."""
    if state.turn == 0:
        state.procedure = iter(open_game(state))
    run(state)


def run(state: State, option: Option | None = None) -> None:
    _advance(state, option)
    while state.match.uses & Uses.CONTROL and not state.over:
        hand_over(state)
        decision = state.decision
        if decision is None or len(decision.options) > 1 or _is_asked_anyway(state, decision):
            return
        _advance(state, decision.options[0])


def _advance(state: State, option: Option | None) -> None:
    try:
        if option is not None:
            _take(state, option)
        state.decision = _next_decision(state)
    except LimitError as limit:
        state.end(str(limit))
    if state.over:
        _close(state)


def _is_asked_anyway(state: State, decision: Decision) -> bool:
    """Although it has one option."""
    if state.witness is not None and state.witness.stops and state.procedure is not None:
        return True
    return decision.kind == Ask.PRIORITY and state.match.stop_always


def hand_over(state: State) -> None:
    """Puts the open decision to the controller of the player who is asked, if they have one."""
    if state.decision is not None:
        state.decision = handed_over(state, state.decision)


def concede(state: State, seat: i64) -> None:
    """If the game goes on, they decline what they can until anyone would next get priority."""
    decision = state.decision
    assert decision is not None
    state.out |= state.allies(seat)
    state.changed = True
    if is_decided(state, state.out):
        lose(state, [])
        _close(state)
    elif decision.kind == Ask.PRIORITY or (state.stage == Stage.ATTACK and state.procedure is None):
        run(state)
    elif decision.asked() == seat:
        run(state, decision.options[0])
    elif decision.player == seat:  # the player whom they controlled is free
        state.decision = decision.put_to(decision.controlled, decision.options)


def ask_again(state: State) -> None:
    """Rebuilds the open decision's options after hidden cards have been dealt again."""
    decision = state.decision
    if decision is None:
        return
    if decision.kind == Ask.PRIORITY:
        state.decision = Decision(decision.asked(), Ask.PRIORITY, NOTHING, priority_options(state))
    elif state.procedure is None:
        again = _declaration(state)
        question = Question(decision.asked(), decision.kind, NOTHING)
        state.decision = question.offer([DONE]) if again is None else again
    elif decision.renewable:
        state.answer = ASK_AGAIN
        state.decision = next(state.procedure)


def _close(state: State) -> None:
    for each in state.battlefield + state.stack:
        if each.status & Status.FACE_DOWN:
            state.show(each, EVERYONE)  # 708.9
    state.decision = None
    state.procedure = None
    state.promised = ()
    state.picks = NO_PICKS
    state.triggered = []


def _take(state: State, option: Option) -> None:
    if state.witness is not None:
        state.witness.answered(state.decision, option)
    if state.procedure is not None:
        state.answer = option
    elif state.stage == Stage.ATTACK:
        _start(state, answer_attack(state, option))
    elif state.stage == Stage.BLOCK:
        _start(state, answer_block(state, option))
    elif option is PASS:
        _pass(state)
    else:
        state.passes = 0
        state.changed = True
        _start(state, take(state, option))


def _start(state: State, procedure: Procedure) -> None:
    if procedure is not FINISHED:
        state.procedure = iter(procedure)


def _pass(state: State) -> None:
    """117.4. A team passes when both its players have (805.5b)."""
    state.passes += 1
    if state.passes & 1 and state.match.has_teams:
        state.priority ^= 1
    elif state.passes < state.players_left:
        state.priority = state.after(state.last_of_team(state.priority))
    elif len(state.stack) == 0:
        state.stage = Stage.END_STEP
    else:
        state.passes = 0
        state.priority = state.first_in_turn()
        count_resolution(state)
        if not state.over:
            state.changed = True
            _start(state, resolve(state))


def _next_decision(state: State) -> Decision | None:
    while not state.over:
        procedure = state.procedure
        stage = state.stage
        if procedure is not None:
            decision = _resume(state, procedure)
        elif stage == Stage.PRIORITY:
            decision = _give_priority(state)
        elif stage == Stage.END_STEP:
            end_step(state)
            continue
        elif stage == Stage.BEGIN_STEP:
            _start(state, begin_step(state))
            continue
        elif stage == Stage.RESTART:
            _start(state, restart(state))
            continue
        else:
            decision = _declare(state)
        if decision is not None:
            return decision
    return None


def _resume(state: State, procedure: Iterator[Decision]) -> Decision | None:
    for decision in procedure:
        if state.over:
            break
        if len(decision.options) > 1 and not state.is_out(decision.player):
            return decision
        if state.witness is not None:
            if state.witness.stops:
                return decision
            state.witness.answered(decision, decision.options[0])
        note_unasked(state, decision)
        state.answer = decision.options[0]
    state.procedure = None
    state.picks = NO_PICKS
    return None


def _give_priority(state: State) -> Decision | None:
    if state.changed:
        _start(state, settle(state))
    while state.stage == Stage.PRIORITY and not (state.changed or state.over):
        options = priority_options(state)
        if len(options) > 1 or state.match.stop_always:
            return Decision(state.priority, Ask.PRIORITY, NOTHING, options)
        if state.witness is not None:
            state.witness.answered(None, PASS)
        _pass(state)
    return None


def _declaration(state: State) -> Decision | None:
    return attack_decision(state) if state.stage == Stage.ATTACK else block_decision(state)


def _declare(state: State) -> Decision | None:
    attacking = state.stage == Stage.ATTACK
    decision = _declaration(state)
    if decision is not None:
        if len(decision.options) > 1 and not state.is_out(decision.player):
            return decision
        note_unasked(state, decision)
        _take(state, decision.options[0])
    else:
        _start(state, finish_attack(state) if attacking else finish_blocks(state))
    return None
