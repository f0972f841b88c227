"""Everyone passes, declaring no attacks or blocks, until something is reached."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from heapq import heappop, heappush

from mtg_env.language.terms import Step, names_of
from mtg_env.scenario.reading.steps import Choose, Order, Resolve, Until
from mtg_env.scenario.running.answering import is_for
from mtg_env.scenario.running.defaults import is_open, require_no_question, take_default
from mtg_env.scenario.running.picking import DECLARATIONS
from mtg_env.scenario.running.table import RefusedError, Table, index_of
from mtg_env.state.decisions import Act, Ask, Decision


def pass_once(table: Table) -> None:
    """Passes priority, or finishes a declaration with as few creatures as it needs."""
    question = table.question
    assert question is not None
    table.end_question()
    index = index_of(question, Act.PASS if question.kind == Ask.PRIORITY else Act.DONE)
    if index is not None or question.kind not in DECLARATIONS:
        table.take(index or 0)
        return
    for each in _smallest_declaration(table, question):
        table.skipped = len(table.unasked)
        table.take(each)


def _smallest_declaration(table: Table, first: Decision) -> tuple[int, ...]:
    """The first run of answers that obeys the requirements with the fewest creatures."""
    step = table.state.step
    waiting: list[tuple[int, tuple[int, ...], Table]] = [(0, (), table)]
    seen: set[frozenset[tuple[int, int]]] = set()
    while waiting:
        _, answers, table = heappop(waiting)
        question = table.question
        if (
            question is None
            or question.kind not in DECLARATIONS
            or (question.player, table.state.step) != (first.player, step)
            or index_of(question, Act.DONE) is not None
        ):
            return answers
        for index in (i for i, option in enumerate(question.options) if option.act == Act.PICK):
            twin = table.after(index)
            twin.forget_unasked()
            state = twin.state
            declared = state.by_ids(state.attackers + state.blockers)
            key = frozenset(
                [
                    (state.declaring, 0),
                    *((c.id, c.combat_target) for c in declared),
                    *state.further_blocks,
                ]
            )
            if key not in seen:
                seen.add(key)
                heappush(waiting, (len(declared) + bool(state.declaring), (*answers, index), twin))
    raise RefusedError("no declaration obeys the requirements")


def pass_until(
    table: Table,
    seat: int,
    is_reached: Callable[[Table], bool],
    is_awaited: Callable[[Decision], bool] | None = None,
) -> None:
    """For a step in which a player has more to do, so that no question may come up on the way.

    It also stops where the engine has made a forced decision that `is_awaited`.
    """
    while True:
        require_no_question(table)
        table.forget_unasked()
        table.require_playing(seat)
        if is_reached(table):
            return
        pass_once(table)
        for place, question in enumerate(table.unasked):
            if is_awaited is not None and is_awaited(question):
                table.skipped = place
                return


def wait(table: Table, step: Resolve | Until, answer: Choose | Order | None) -> Iterator[Table]:
    """Passes up to the step's goal or an open question.

    If the script goes on with an `answer`, this first offers to stop at each question that needs no
    step, in case the answer is for that one.
    """
    is_reached = _resolved(table, step) if isinstance(step, Resolve) else _arrived(table, step)
    seen = 0
    while not (table.state.over or is_open(table) or is_reached(table)):
        if any(is_for(answer, question) for question in table.unasked[seen:]):
            yield table.copy()
        seen = len(table.unasked)
        pass_once(table)
        while table.question is not None:
            stop = table.copy() if not table.is_forced and is_for(answer, table.question) else None
            if not take_default(table):
                break
            if stop is not None:
                yield stop
    if isinstance(step, Until) and not is_open(table):
        table.new_step = False
    yield table


def _resolved(table: Table, step: Resolve) -> Callable[[Table], bool]:
    stack = table.state.stack
    if step.everything or not stack:
        return lambda table: not table.state.stack
    top = stack[-1].id
    return lambda table: table.state.successors[top] != 0


def _arrived(table: Table, step: Until) -> Callable[[Table], bool]:
    last_turn = table.state.turn + len(table.state.players)

    def is_reached(table: Table) -> bool:
        state = table.state
        if state.turn > last_turn:
            name = names_of(Step)[step.step]
            raise RefusedError(f"no {name} step came in a whole round of turns")
        at_priority = state.decision is not None and state.decision.kind == Ask.PRIORITY
        there = state.step == step.step and (step.active is None or state.is_active(step.active))
        return at_priority and there and table.new_step

    return is_reached
