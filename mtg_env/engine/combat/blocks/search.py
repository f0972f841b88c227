"""Finds the modes in which a plan obeys the most requirements.

Menace takes polynomial time. Its numbers of blockers, 0 or 2 and more, have no gap longer than one,
so blocks are the best if changing the modes of one or two attackers gives none better (the theorem
on weighted general factors). Needing three blockers is NP-hard. Only such attackers branch.
"""

from __future__ import annotations

from typing import final

from mypy_extensions import i64

from mtg_env.engine.combat.blocks.ceiling import misses_ceiling
from mtg_env.engine.combat.blocks.graph import NONE
from mtg_env.engine.combat.blocks.plan import ANYTHING, Mode, Plan
from mtg_env.engine.combat.blocks.shortage import lacks_blockers
from mtg_env.engine.combat.blocks.table import Attacker, Blocker
from mtg_env.state.limits import MAX_BLOCK_SEARCH, LimitError


def improved(plan: Plan, least: i64, enough: i64) -> Plan:
    """Solves a plan with the best modes for menace. It may stop as `Plan.solve` does."""
    enough = min(enough, plan.ceiling)
    if len(_switchable(plan)) == 0:
        plan.solve(enough, least)
        return plan
    plan.solve(enough, ANYTHING)
    while plan.obeyed < enough:
        better = _better(plan, least, enough)
        if better is None:
            break
        plan = better
    return plan


def _is_crowded(plan: Plan, attacker: Attacker, others: i64) -> bool:
    """A third blocker is of use only if each of the three has a reason to block."""
    number = attacker.number
    return len(plan.layout.wanting[number]) + others > 2 or plan.modes[number] == Mode.ENOUGH


def _switchable(plan: Plan) -> list[Attacker]:
    return [
        each
        for each in plan.layout.table.attackers
        if each.fewest == 2
        and plan.is_undeclared(each)
        and _is_crowded(plan, each, i64(1) if plan.is_required_of(each) else i64(0))
    ]


def _switched(plan: Plan, attackers: list[Attacker], enough: i64, least: i64 = ANYTHING) -> Plan:
    twin = plan.copy()
    for each in attackers:
        was_open = plan.modes[each.number] == Mode.ENOUGH
        twin.set_mode(each, Mode.NONE_OR_TWO if was_open else Mode.ENOUGH)
    twin.solve(enough, least)
    return twin


def _better(plan: Plan, least: i64, enough: i64) -> Plan | None:
    obeyed = plan.obeyed
    switchable = _switchable(plan)
    pairs = [
        each
        for each in switchable
        if plan.modes[each.number] == Mode.ENOUGH and not plan.has_extra_blockers(each)
    ]
    if len(pairs) > 0:
        plan = _switched(plan, pairs, enough)
        if plan.obeyed > obeyed:
            return plan
    firsts = [each for each in switchable if plan.promise(each) > 0]
    if len(firsts) > 1 and least >= plan.ceiling and misses_ceiling(plan, switchable, firsts):
        return None
    trials: list[Plan] = []
    for attacker in firsts:
        trials.append(_switched(plan, [attacker], enough))
        if trials[-1].obeyed > obeyed:
            return trials[-1]
    for place in range(len(firsts)):
        trial = trials[place]
        switchable.remove(firsts[place])
        is_crowded = _is_crowded(plan, firsts[place], 0)  # or else it has the required blocker
        for attacker in switchable:
            is_of_use = is_crowded or _is_crowded(plan, attacker, 0)
            if is_of_use and trial.obeyed + trial.promise(attacker) > obeyed:
                second = _switched(trial, [attacker], enough, obeyed + 1)
                if second.obeyed > obeyed:
                    return second
    return None


@final
class Search:
    """Counts the branches that one question takes."""

    def __init__(self) -> None:
        self.branches: i64 = 0

    def count(self) -> None:
        self.branches += 1
        if self.branches > MAX_BLOCK_SEARCH:
            raise LimitError("the search for legal blocks was too long")

    def best(self, start: Plan, least: i64, enough: i64) -> Plan | None:
        """Blocks that break no restriction and obey at least `least`: the most, or `enough`."""
        found: Plan | None = None
        pending = [start]
        while len(pending) > 0 and least <= enough:
            plan = pending.pop()
            self.count()
            if plan.ceiling < least or lacks_blockers(plan, least):
                continue
            plan = improved(plan, least, enough)
            if plan.obeyed < least:
                continue
            attacker = _short_of_blockers(plan)
            if attacker is None:
                found, least = plan, plan.obeyed + 1
            else:
                pending += _branches(plan, attacker)
        return found


def like_example(plan: Plan, example: Plan, blocker: Blocker, attacker: i64) -> Plan | None:
    """The example, with the few branches undone that may stand in the way of one more block.

    Those are the branches that use the blocker, those that use a creature that must block the
    attacker, or else any one. None if the example took no branch.
    """
    taken = [each for each in plan.undecided() if example.modes[each.number] == Mode.ENOUGH]
    if len(taken) == 0 or not example.has(blocker):
        return None
    used = example.targets(blocker)
    for contact in plan.layout.wanting[attacker] if attacker != NONE else []:
        used += example.targets(contact.blocker)
    twin = example.copy()
    for each in [each for each in taken if each.number in used] or taken[-1:]:
        twin.set_mode(each, Mode.ANY)
    return twin


def _short_of_blockers(plan: Plan) -> Attacker | None:
    """Of those, the one with the most."""
    undecided = plan.undecided()
    if len(undecided) == 0:
        return None
    counts = plan.counts()
    found: Attacker | None = None
    for attacker in undecided:
        count = counts[attacker.number]
        if 0 < count < attacker.fewest and (found is None or count > counts[found.number]):
            found = attacker
    return found


def _branches(plan: Plan, attacker: Attacker) -> list[Plan]:
    """If one of several alike is blocked, it may as well be this one."""
    unblocked, blocked = plan.copy(), plan.copy()
    blocked.set_mode(attacker, Mode.ENOUGH)
    for each in plan.undecided():
        if each.kind == attacker.kind:
            unblocked.set_mode(each, Mode.UNBLOCKED)
    return [unblocked, blocked]
