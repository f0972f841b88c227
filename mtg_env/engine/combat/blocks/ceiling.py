"""A quick proof that, against menace, not every blocker can obey the most that it could alone."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from mtg_env.engine.combat.blocks.graph import NONE, filled
from mtg_env.engine.combat.blocks.plan import Mode, Plan
from mtg_env.engine.combat.blocks.table import Attacker

_TRIES: Final = 4  # for each suspect, which keeps the time polynomial


def misses_ceiling(plan: Plan, switchable: list[Attacker], suspects: list[Attacker]) -> bool:
    """True only if no modes of the `switchable` attackers reach the plan's ceiling.

    It lets attackers off menace, and holds the `suspects` to it again one at a time.
    """
    if any(each.bonus > 0 for each in switchable):
        return False
    reasons = filled(len(plan.modes), 0)
    pending = [_loosened(plan, switchable, reasons)]
    for _ in range(_TRIES * len(suspects)):
        trial = pending.pop()
        trial.solve(plan.ceiling, plan.ceiling)
        if trial.obeyed >= plan.ceiling:
            attacker = _blocked_by_one(trial, suspects, reasons)
            if attacker is None:
                return False
            for mode in (Mode.UNBLOCKED, Mode.ENOUGH):
                pending.append(trial.copy())
                pending[-1].set_mode(attacker, mode)
        if len(pending) == 0:
            return True
    return False


def _loosened(plan: Plan, switchable: list[Attacker], reasons: vec[i64]) -> Plan:
    """It counts in `reasons`, by attacker, the blockers that could obey their most by blocking it.

    One that is some blocker's only way to do so must be blocked.
    """
    ways = filled(len(plan.most), 0)
    last = filled(len(plan.most), NONE)
    for number in range(len(plan.modes)):
        for contact in plan.layout.wanting[number]:
            blocker = contact.blocker
            is_best = blocker.room > 1 or blocker.obeys[number] == plan.most[blocker.number]
            if is_best and plan.reaches(contact, number):
                reasons[number] += 1
                if blocker.room == 1:
                    ways[blocker.number] += 1
                    last[blocker.number] = number
    forced: set[int] = {last[each] for each in range(len(ways)) if ways[each] == 1}
    twin = plan.copy()
    for each in switchable:
        is_crowded = reasons[each.number] + int(plan.is_required_of(each)) > 2
        loosest = Mode.ANY if is_crowded else Mode.NONE_OR_TWO
        mode = Mode.ENOUGH if each.number in forced else loosest
        if mode != twin.modes[each.number]:
            twin.set_mode(each, mode)
    return twin


def _blocked_by_one(plan: Plan, suspects: list[Attacker], reasons: vec[i64]) -> Attacker | None:
    """Of those, the one that fewest have a reason to block."""
    counts = plan.counts()
    found: Attacker | None = None
    for each in suspects:
        is_short = plan.modes[each.number] == Mode.ANY and counts[each.number] == 1
        if is_short and (found is None or reasons[each.number] < reasons[found.number]):
            found = each
    return found
