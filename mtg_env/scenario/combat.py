"""The steps `attack` and `block`."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from mtg_env.language.terms import Step
from mtg_env.scenario.board import SEATS
from mtg_env.scenario.casting import carry_on
from mtg_env.scenario.passing import pass_until
from mtg_env.scenario.picking import refuse, search
from mtg_env.scenario.steps import Declare
from mtg_env.scenario.table import RefusedError, Table, index_of
from mtg_env.state.decisions import Act, Ask, Decision

_Pair = tuple[str, str | None]
_CREATURES = (Ask.ATTACKERS, Ask.BLOCKERS)
_TARGETS = (Ask.ATTACK_TARGET, Ask.BLOCK_TARGET)


class _Progress(NamedTuple):
    table: Table
    left: tuple[_Pair, ...]
    declared: tuple[tuple[int, str], ...] = ()  # ids, with the name of what each is to fight


def declare(table: Table, step: Declare) -> Table:
    _pass_to_declaration(table, step)
    question = table.question
    assert question is not None
    if question.kind not in _CREATURES or question.player != step.by:
        if step.pairs:
            verb = "attack" if step.attacks else "block"
            raise RefusedError(f"{SEATS[step.by]} has no creature that can {verb}")
        return table
    table = next(search(_Progress(table, step.pairs), lambda at: _branches(at, step))).table
    table.casting = step.payment
    return carry_on(table)


def _pass_to_declaration(table: Table, step: Declare) -> None:
    """Stops at the player's next declaration, or just after where it would have been."""
    wanted = Step.ATTACKERS if step.attacks else Step.BLOCKERS
    has_moved = False

    def is_reached(table: Table) -> bool:
        nonlocal has_moved
        state = table.state
        assert state.decision is not None
        has_moved = has_moved or state.step != wanted
        if not step.attacks and (state.step > wanted or state.active == step.by):
            raise RefusedError(f"no attack is waiting for {SEATS[step.by]} to block it")
        if state.step != wanted or (step.attacks and state.active != step.by):
            return False
        if state.decision.kind in _CREATURES:
            return state.decision.player == step.by
        return has_moved

    pass_until(table, is_reached, (Ask.ATTACKERS if step.attacks else Ask.BLOCKERS, step.by))


def _branches(progress: _Progress, step: Declare) -> Iterator[_Progress] | None:
    table, left, declared = progress
    question = table.question
    if question is not None and question.player == step.by:
        if question.kind in _CREATURES:
            return _next_creatures(progress, question, step)
        if question.kind in _TARGETS:
            return _next_targets(progress)
    if left:
        raise RefusedError(f"{left[0][0]} cannot {'attack' if step.attacks else 'block'}")
    state = table.state
    for id, name in declared:
        creature = state.objects[id]
        if not table.is_named(state.objects[creature.combat_target], name):
            verb = "attack" if step.attacks else "block"
            raise RefusedError(f"{creature.card.name} cannot {verb} {name}")
    return None


def _next_creatures(progress: _Progress, question: Decision, step: Declare) -> Iterator[_Progress]:
    table, left, declared = progress
    done = index_of(question, Act.DONE)
    if not left and done is not None:
        yield _Progress(table.after(done), left, declared)
        return
    for pair in dict.fromkeys(left if table.is_forced else left[:1]):
        place = left.index(pair)
        for twin, index in table.pickings(pair[0]):
            twin.take(index)
            target = pair[1] or SEATS[table.state.after(step.by)]
            now = (*declared, (question.options[index].subject.id, target))
            yield _Progress(twin, left[:place] + left[place + 1 :], now)
    raise refuse(table, left[0][0] if left else "stopping here")


def _next_targets(progress: _Progress) -> Iterator[_Progress]:
    table, left, declared = progress
    name = declared[-1][1]
    for twin, index in table.pickings(name):
        twin.take(index)
        yield _Progress(twin, left, declared)
    raise refuse(table, name)
