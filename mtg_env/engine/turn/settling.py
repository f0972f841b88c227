"""What happens before a player gets priority: state-based actions, then triggers (117.5)."""

from __future__ import annotations

from mypy_extensions import i64

from mtg_env.engine.casting.stack import stack_triggers
from mtg_env.engine.digest import digest
from mtg_env.engine.effects.performing import finish_diversions
from mtg_env.engine.events.actions import remove_counters
from mtg_env.engine.events.instead import destroyed
from mtg_env.engine.events.triggers import check_states, limit_triggers, waits_for_a_trigger
from mtg_env.engine.layers.conferring import confer
from mtg_env.engine.layers.layers import refresh
from mtg_env.engine.layers.turning import stop_being_bestowed
from mtg_env.engine.questions import Question, pick
from mtg_env.engine.turn.face_rules import due_for_faces
from mtg_env.engine.turn.leaving import clear_away, lose
from mtg_env.engine.turn.state_based import Due, namesakes, scan, subject_of
from mtg_env.engine.zones.commanders import return_commanders
from mtg_env.engine.zones.entering import is_any_due_back, return_from_exile
from mtg_env.engine.zones.graveyard_order import order_graveyards
from mtg_env.engine.zones.library_top import TOP_IS_SEEN, show_top_cards
from mtg_env.engine.zones.moves import move
from mtg_env.language.terms import MINUS_ONE, PLUS_ONE, Event, Special, Status, Uses, Zone
from mtg_env.state.decisions import FINISHED, Ask, Procedure
from mtg_env.state.limits import MAX_ROUNDS, ROUNDS_BEFORE_LOOP_CHECKS, LimitError
from mtg_env.state.objects import NOTHING, GameObject, ids_of, without
from mtg_env.state.players import Player
from mtg_env.state.state import State


def settle(state: State) -> Procedure:
    """Does one round, if any is due. `State.changed` is false once none is."""
    refresh(state)
    if state.in_force.listening & Event.STATE_HOLDS:
        check_states(state)
    if state.in_force.special & TOP_IS_SEEN:
        show_top_cards(state)
    if len(state.owed) > 0:
        return finish_diversions(state)
    if state.in_force.special & Special.STARTS_ENGINES and confer(state, Special.STARTS_ENGINES):
        return FINISHED
    if state.out and clear_away(state):
        return FINISHED
    if len(state.exiled_until_leaves) > 0 and is_any_due_back(state):
        return return_from_exile(state)
    if state.match.uses & Uses.FACES:
        due = due_for_faces(state)
        if due is not None:
            return due
    findings = scan(state)
    if len(findings) > 0:
        _count_round(state)
        return perform_findings(state, list(findings))
    if len(state.commanders_to_return) > 0:
        return return_commanders(state, ~Zone.NOWHERE, NOTHING)
    if len(state.unordered) > 0:
        return order_graveyards(state)
    if len(state.triggered) > 0:
        if state.match.uses & Uses.LIMITED_TRIGGERS:
            limit_triggers(state)
        if state.in_force.listening & Event.ACTS:
            return _stack_in_two_parts(state)
        return stack_triggers(state)
    state.changed = False
    state.forget_options()
    return FINISHED


def _stack_in_two_parts(state: State) -> Procedure:
    """Those that another's triggering has triggered go above the rest (603.3b).

    One is dropped if that other was joined to a third, or did not trigger after all.
    """
    later = [each for each in state.triggered if waits_for_a_trigger(each)]
    state.triggered = [each for each in state.triggered if not waits_for_a_trigger(each)]
    causes = ids_of(state.triggered)
    yield from stack_triggers(state)
    if len(later) > 0:
        since = state.triggered
        state.triggered = [each for each in later if each.choices.it in causes]
        yield from stack_triggers(state)
        state.triggered = since + state.triggered


def count_resolution(state: State) -> None:
    """A loop has to keep putting things on the stack, so only what is new there is a round.

    The triggers of a wide board are then neither counted nor hashed one by one.
    """
    if state.stack[-1].serial > state.serial_at_round:
        state.serial_at_round = state.serial
        _count_round(state)


def _count_round(state: State) -> None:
    """Ends the game if it has come back to where it was with nobody choosing so (104.4b)."""
    state.rounds += 1
    if state.rounds > MAX_ROUNDS:
        raise LimitError(f"more than {MAX_ROUNDS} things resolved in one step")
    # A wide board can have a round for each permanent with no loop, and is slow to hash.
    unchecked = min(3 * len(state.battlefield), MAX_ROUNDS // 2)
    if state.rounds > max(ROUNDS_BEFORE_LOOP_CHECKS, unchecked):
        position = digest(state)
        if position in state.positions:
            limited = "a loop that nobody can stop, under a limited range"  # 801.16
            state.end(limited if state.out_of_range else None)
        state.positions += (position,)


def perform_findings(state: State, findings: list[int]) -> Procedure:
    """All the actions are one event (704.3), so what leaves is moved last, as it was found."""
    leaving: list[GameObject] = []
    losing: list[Player] = []
    rivals: list[list[GameObject]] = []
    for finding in findings:
        subject = subject_of(state, finding)
        if finding & Due.LOSES:
            losing.append(state.players[subject.owner])
        elif finding & Due.LEGEND_RULE:
            legends = namesakes(state, subject)
            if legends[0] is subject:
                rivals.append(legends)
    if len(rivals) > 0:
        for player in state.in_turn_order():  # 101.4
            for legends in rivals:
                if legends[0].controller == player.seat:
                    question = Question(player.seat, Ask.LEGEND, NOTHING)
                    kept = yield from pick(state, question, legends, 1, 1)
                    leaving.extend(without(legends, kept[0]))
    for finding in findings:
        subject = subject_of(state, finding)
        if subject in leaving:
            continue
        if finding & Due.SACRIFICED:
            subject.status |= Status.SACRIFICED
        if finding & (Due.TO_GRAVEYARD | Due.SACRIFICED):
            leaving.append(subject)
        elif finding & Due.DESTROYED and state.in_force.replacing & Event.IS_DESTROYED:
            doomed = yield from destroyed(state, [subject], True)
            leaving = [each for each in leaving if state.is_permanent(each)] + doomed
        elif finding & Due.DESTROYED:
            leaving.append(subject)
    for finding in findings:
        subject = subject_of(state, finding)
        if finding & (Due.UNATTACHED | Due.COUNTERS_CANCEL) and subject not in leaving:
            _put_right(state, subject, finding)
    move(state, [each for each in leaving if state.is_permanent(each)], Zone.GRAVEYARD)
    if len(losing) > 0:
        lose(state, losing)


def _put_right(state: State, permanent: GameObject, finding: i64) -> None:
    if finding & Due.UNATTACHED:
        permanent.attached_to = 0
        if permanent.is_bestowed():
            stop_being_bestowed(state, permanent)
        state.stale = True
    if finding & Due.COUNTERS_CANCEL:
        pairs = min(permanent.count(PLUS_ONE), permanent.count(MINUS_ONE))
        remove_counters(state, permanent, PLUS_ONE, pairs)
        remove_counters(state, permanent, MINUS_ONE, pairs)
