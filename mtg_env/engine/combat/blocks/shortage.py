"""A bound for attackers that need three or more blockers: only so many of them can be blocked."""

from __future__ import annotations

from librt.vecs import vec
from mypy_extensions import i64

from mtg_env.engine.combat.blocks.graph import NONE
from mtg_env.engine.combat.blocks.layout import Contact
from mtg_env.engine.combat.blocks.plan import Mode, Plan


def lacks_blockers(plan: Plan, least: i64, idle: i64 = NONE) -> bool:
    """Whether too few blockers are left to obey `least` requirements, if `idle` obeys none."""
    undecided = plan.undecided()
    if len(undecided) == 0 or plan.declared >= least:
        return False
    layout, matching = plan.layout, plan.matching
    spare = _hands(plan)
    total = plan.declared
    needed: dict[int, int] = {}  # by contact, what it obeys in a slot that must be filled anyway
    others: dict[int, int] = {}  # and what it obeys elsewhere, for one spare hand
    for attacker in layout.table.attackers:
        number, mode = attacker.number, plan.modes[attacker.number]
        if mode == Mode.UNBLOCKED or (mode == Mode.ANY and attacker.fewest > 2):
            continue
        slots = _present(plan, layout.slots[number])
        if slots > 0 and matching.has(layout.slots[number][0]):
            total += attacker.bonus
        is_needed = attacker.fewest > 2 and slots > 0
        spare -= slots if is_needed else i64(0)
        found = needed if is_needed else others
        for contact in layout.wanting[number]:
            worth = _worth(plan, contact, number, idle)
            found[contact.vertex] = max(found.get(contact.vertex, 0), worth)
    total += sum(needed.values())
    if matching.probe != NONE and others.get(matching.probe, 0) == 0 and _is_contact(plan):
        spare -= 1  # it must block, gains nothing, and blocks none of those that need three
    singles: list[int] = [worth - needed.get(vertex, 0) for vertex, worth in others.items()]
    groups: list[int] = []
    for attacker in undecided:
        gain = attacker.bonus
        for contact in layout.wanting[attacker.number]:
            before: i64 = needed.get(contact.vertex, 0)
            gain += max(i64(0), _worth(plan, contact, attacker.number, idle) - before)
        groups.append(gain)
    fewest: i64 = min([each.fewest for each in undecided])
    return spare < 0 or total + _most(singles, groups, fewest, spare) < least


def spare_hands(plan: Plan, counts: vec[i64]) -> i64:
    """Those left over once each attacker with declared blockers, `counts`, has all it needs."""
    spare = _hands(plan)
    for attacker in plan.layout.table.attackers:
        if 0 < counts[attacker.number] < attacker.fewest:
            spare -= attacker.fewest - counts[attacker.number]
    return spare


def _hands(plan: Plan) -> i64:
    count: i64 = 0
    for hands in plan.layout.hands:
        count += _present(plan, hands)
    return count


def _present(plan: Plan, vertices: list[int]) -> i64:
    count: i64 = 0
    for vertex in vertices:
        if plan.matching.has(vertex):
            count += 1
    return count


def _is_contact(plan: Plan) -> bool:
    """Whether the probe is the only hand of its blocker."""
    return [plan.matching.probe] in plan.layout.hands


def _worth(plan: Plan, contact: Contact, attacker: i64, idle: i64) -> i64:
    blocker = contact.blocker
    if blocker.number == idle or not plan.reaches(contact, attacker):
        return 0
    return blocker.obeys[attacker] + blocker.bonus


def _most(singles: list[int], groups: list[int], size: i64, hands: i64) -> i64:
    """The most that some hands can gain, if each of `singles` takes one and each group `size`."""
    sums: list[int] = [0]
    for gain in sorted(singles, reverse=True):
        sums.append(sums[-1] + max(0, gain))
    most: i64 = sums[min(hands, i64(len(singles)))]
    total: i64 = 0
    for gain in sorted(groups, reverse=True)[: hands // size]:
        total += gain
        hands -= size
        most = max(most, total + i64(sums[min(hands, i64(len(singles)))]))
    return most
