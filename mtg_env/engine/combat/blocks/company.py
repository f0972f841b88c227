"""The ways to give company to a creature that can't block alone (506.5).

A plan knows nothing of that rule. Once it has a block that keeps it, so has every completion.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from mtg_env.engine.combat.blocks.plan import Plan
from mtg_env.engine.combat.blocks.table import CANNOT, Attacker, Blocker


@final
class Opening:
    """A plan with its first blocks. `counts` are by attacker, and `paid` are the taxed blockers."""

    def __init__(
        self, plan: Plan, blockers: list[Blocker], counts: vec[i64], paid: list[Blocker]
    ) -> None:
        self.plan = plan
        self.blockers = blockers
        self.counts = counts
        self.paid = paid

    def plus(self, blocker: Blocker, attacker: Attacker) -> Opening:
        twin = Opening(self.plan.copy(), self.blockers, self.counts[:], self.paid)
        twin.plan.declare(blocker, attacker, self.counts[attacker.number] == 0)
        twin.counts[attacker.number] += 1
        if blocker not in self.blockers:
            twin.blockers = [*self.blockers, blocker]
            if blocker.tax > 0 and blocker not in self.paid:
                twin.paid = [*self.paid, blocker]
        return twin


def has_company(blockers: list[Blocker]) -> bool:
    """Whether some of them block, and none is alone that can't be."""
    return len(blockers) > 1 or (len(blockers) == 1 and not blockers[0].needs_company)


def with_company(opening: Opening) -> Iterator[Opening]:
    """With each kind of block that can be added, until its blockers have company."""
    if has_company(opening.blockers):
        yield opening
        return
    for blocker in _joiners(opening):
        for attacker in _targets(opening, blocker):
            yield from with_company(opening.plus(blocker, attacker))


def _joiners(opening: Opening) -> list[Blocker]:
    table = opening.plan.layout.table
    by_kind: dict[int, Blocker] = {}
    for blocker in table.blockers:
        is_free = blocker.tax == 0 or blocker in opening.paid
        can_pay = is_free or blocker.tax <= table.mana_left(blocker.seat, opening.paid)
        if can_pay and opening.plan.has(blocker) and blocker not in opening.blockers:
            by_kind.setdefault(blocker.kind, blocker)
    return list(by_kind.values())


def _targets(opening: Opening, blocker: Blocker) -> list[Attacker]:
    by_kind: dict[int, Attacker] = {}
    for attacker in opening.plan.layout.table.attackers:
        is_blocked = opening.counts[attacker.number] > 0
        if blocker.obeys[attacker.number] != CANNOT and not (is_blocked and attacker.takes_one):
            by_kind.setdefault(-1 - attacker.number if is_blocked else attacker.kind, attacker)
    return list(by_kind.values())
