"""Runs a scenario's script."""

from __future__ import annotations

import traceback
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from mtg_env.engine.invariants import check
from mtg_env.engine.timeline import Timeline
from mtg_env.scenario.reading.expectations import differences
from mtg_env.scenario.reading.loading import Scenario
from mtg_env.scenario.reading.steps import (
    Action,
    Choose,
    Concede,
    Declare,
    Expect,
    Illegal,
    Order,
    Step,
    Use,
)
from mtg_env.scenario.reading.values import wrong
from mtg_env.scenario.running.answering import answers, waiting_questions
from mtg_env.scenario.running.casting import carry_on, use
from mtg_env.scenario.running.combat import declare
from mtg_env.scenario.running.defaults import is_open, require_no_question, take_defaults
from mtg_env.scenario.running.passing import pass_until, wait
from mtg_env.scenario.running.table import RefusedError, ScriptError, Table, TooManyTriesError
from mtg_env.state.decisions import Act, Ask, Decision
from mtg_env.state.faces import face_of


@dataclass(frozen=True)
class _Failure:
    index: int  # of the step, or one past the last
    error: Exception


def run_scenario(scenario: Scenario) -> str | None:
    """Why the scenario fails, or None if it passes."""
    if not isinstance(scenario, Scenario):
        raise wrong("a scenario to run", "what read_scenario gives", scenario)
    outcome = play_script(scenario)
    return outcome if isinstance(outcome, str) else None


def play_script(scenario: Scenario) -> Timeline | str:
    """The game as the script leaves it, or why the scenario fails."""
    outcome = _run(scenario, 0)
    while isinstance(outcome, _Failure):
        swapped = _with_teammate_first(scenario, outcome.index)
        other = outcome if swapped is None else _run(swapped, 0)
        if swapped is None or (isinstance(other, _Failure) and other.index <= outcome.index + 1):
            break
        scenario, outcome = swapped, other
    if isinstance(outcome, Table):
        return outcome.timeline
    failure = outcome
    if _may_be_short_of_mana(scenario, failure):
        for spared in _ways_to_spare(scenario):
            other = _run(scenario, spared)
            if isinstance(other, Table):
                return other.timeline
            failure = max(failure, other, key=lambda each: each.index)
    at_end = failure.index == len(scenario.steps)
    place = "after the last step" if at_end else scenario.step_text(failure.index)
    return "\n  ".join([f"{place}:", *str(failure.error).splitlines()])


def _with_teammate_first(scenario: Scenario, index: int) -> Scenario | None:
    """Teammates choose in any order (805.6), but the engine asks them by seat."""
    before, pair = scenario.steps[:index], scenario.steps[index : index + 2]
    seats = tuple(step.by for step in pair if isinstance(step, Choose))
    if len(seats) < 2 or seats != scenario.layout.team_of(seats[0]):
        return None
    return replace(scenario, steps=before + pair[::-1] + scenario.steps[index + 2 :])


def _may_be_short_of_mana(scenario: Scenario, failure: _Failure) -> bool:
    """Whether an earlier automatic payment could have used what the refused step needs."""
    if not isinstance(failure.error, RefusedError):
        return False
    step = scenario.steps[failure.index]
    return isinstance(step, Use | Choose | Declare) and any(
        isinstance(earlier, Use) and earlier.by == step.by
        for earlier in scenario.steps[: failure.index]
    )


def _ways_to_spare(scenario: Scenario) -> list[int]:
    """The masks of some, but not all, of the types of mana that the board's cards make."""
    made = 0
    for placed in scenario.layout.board.cards:
        for ability in face_of(placed.card).abilities.mana:
            made |= ability.mana
    return sorted((mask for mask in range(1, made) if not mask & ~made), key=int.bit_count)


def _run(scenario: Scenario, spared: int) -> _Failure | Table:
    """A step can have several readings, where it answers a question that needed no answer.

    They are tried depth first. The failure given is the one that came latest in the script.
    """
    steps = scenario.steps
    path: list[Iterator[Table]] = [iter([Table(scenario.layout, spared)])]
    failure = _Failure(-1, ScriptError())
    while path:
        index = len(path) - 2
        try:
            table = next(path[-1], None)
        except ScriptError as error:
            if index >= failure.index:
                failure = _Failure(index, error)
            continue
        except TooManyTriesError as error:
            return failure if failure.index > index else _Failure(index, error)
        except Exception as error:  # a scenario that reports a crash must not stop the others
            origin = traceback.extract_tb(error.__traceback__)[-1]
            where = f"{Path(origin.filename).name}:{origin.lineno}"
            return _Failure(index, ScriptError(f"the engine failed at {where}: {error!r}"))
        if table is None:
            path.pop()
        elif len(path) > len(steps) + 1:
            return table
        else:
            path.append(_readings(table, steps, index + 1))
    return failure


def _readings(table: Table, steps: tuple[Step, ...], index: int) -> Iterator[Table]:
    """The tables that a step can lead to. One past the last step, the end is checked."""
    step = steps[index] if index < len(steps) else None
    if step is None:
        if not isinstance(steps[-1], Illegal):
            require_no_question(table.copy())
        yield table
    elif isinstance(step, Expect):
        _expect(table.copy(), step, index > 0 and isinstance(steps[index - 1], Illegal))
        yield table
    elif isinstance(step, Illegal):
        _require_refusal(table, step.action)
        yield table
    elif isinstance(step, Declare) and not step.is_first:
        yield table
    else:
        later = (each for each in steps[index + 1 :] if not isinstance(each, Illegal | Expect))
        following = next(later, None)
        answer = following if isinstance(following, Choose | Order) else None
        for outcome in _outcomes(table, step, answer):
            if outcome.state.truncated is not None:
                raise ScriptError(f"the game was cut short: {outcome.state.truncated}")
            check(outcome.state)
            yield outcome


def _expect(table: Table, step: Expect, question_may_wait: bool) -> None:
    take_defaults(table)
    if not question_may_wait:
        require_no_question(table)
    lines = [line for each in step.expectations for line in differences(table, each)]
    if lines:
        raise ScriptError("\n".join(lines))


def _require_refusal(table: Table, action: Action) -> None:
    if isinstance(action, Declare) and not action.is_first:
        table = table.undeclared
    if not isinstance(action, Choose | Order | Concede):
        settled = table.copy()
        take_defaults(settled)
        if is_open(settled) and not _offers_to_cast(settled.question, action):
            return
    try:
        carry_on(next(_outcomes(table, action, None)), any_answer=True)
    except RefusedError:
        return
    raise ScriptError("expected it to be refused, but it is legal")


def _outcomes(table: Table, action: Action, answer: Choose | Order | None) -> Iterator[Table]:
    """Changes only copies of `table`."""
    if isinstance(action, Choose | Order):
        yield from map(carry_on, answers(table, action))
        return
    if isinstance(action, Concede):
        table = table.copy()
        take_defaults(table)
        table.require_playing(action.by)
        table.concede(action.by)
        yield table
        return
    if any(_offers_to_cast(each, action) for each in (*table.unasked, table.state.decision)):
        assert isinstance(action, Use)
        for waiting in waiting_questions(table):
            if _offers_to_cast(waiting.question, action):
                try:
                    yield use(waiting, action)
                except RefusedError:
                    if not waiting.is_forced:
                        raise
                if not waiting.is_forced:
                    return
    table = table.copy()
    require_no_question(table)
    table.forget_unasked()
    if isinstance(action, Use):
        pass_until(table, action.by, lambda table: _has_priority(table, action.by))
        yield use(table, action)
    elif isinstance(action, Declare):
        yield declare(table, action)
    else:
        yield from wait(table, action, answer)


def _offers_to_cast(question: Decision | None, action: Action) -> bool:
    """Whether it is a resolving effect's offer, and the action is a `cast` that could answer it."""
    if question is None or not isinstance(action, Use) or action.verb not in ("cast", "play"):
        return False
    is_theirs = (question.kind, question.player) == (Ask.CAST, action.by)
    act = Act.CAST if action.verb == "cast" else Act.PLAY
    return is_theirs and any(each.act == act for each in question.options)


def _has_priority(table: Table, seat: int) -> bool:
    decision = table.state.decision
    return decision is not None and (decision.kind, decision.asked()) == (Ask.PRIORITY, seat)
