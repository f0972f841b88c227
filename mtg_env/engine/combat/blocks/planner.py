"""Finds a legal way to finish a declaration of blocks.

It is legal if it breaks no restriction, can be paid for, and obeys as many requirements as could be
obeyed without paying for one more creature to block (509.1c-d).
"""

from __future__ import annotations

from typing import final

from mypy_extensions import i64

from mtg_env.engine.combat.blocks.company import Opening, with_company
from mtg_env.engine.combat.blocks.graph import filled
from mtg_env.engine.combat.blocks.plan import Plan, first_plan
from mtg_env.engine.combat.blocks.search import Search, improved
from mtg_env.engine.combat.blocks.stars import Stars
from mtg_env.engine.combat.blocks.table import Blocker, Table


@final
class Planner:
    """Where blocks have costs, it branches on whom to pay for."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self._stars: Stars | None = None
        plan = first_plan(table)
        self.start = improved(plan, 0, plan.ceiling)
        self.dues: dict[tuple[int, ...], int] = {}  # by the kinds of those paid for

    def stars(self) -> Stars:
        if self._stars is None:
            self._stars = Stars(self.table)
        return self._stars

    def due(self, paid: list[Blocker]) -> i64:
        """The most requirements that can be obeyed with no taxed creatures but these."""
        if not self.table.has_requirements:
            return 0
        kinds: tuple[int, ...] = tuple(sorted([each.kind for each in paid]))
        if kinds not in self.dues:
            plan = self.start.copy()
            for blocker in self.table.taxed:
                if blocker not in paid:
                    plan.remove_blocker(blocker)
            unsolved = plan.copy() if self.table.needs_company else None
            best = Search().best(plan, 0, plan.ceiling)
            assert best is not None
            most = best.obeyed
            self.dues[kinds] = most if unsolved is None else _most_in_company(unsolved, paid, most)
        return self.dues[kinds]

    def finds_company(self, opening: Opening) -> bool:
        """Whether it has a legal completion in which something blocks, and nothing alone."""
        for each in with_company(opening):
            if self.complete(each.plan.copy(), each.paid) is not None:
                return True
        return False

    def complete(self, start: Plan, committed: list[Blocker]) -> Plan | None:
        """Solves a plan, in which the taxed creatures that are `committed` must be paid for."""
        search = Search()
        pending = [(start, committed)]
        while len(pending) > 0:
            plan, paid = pending.pop()
            optional = self._affordable(plan, paid)
            found = search.best(plan, self.due(paid), self.due(paid))
            if found is None:
                continue
            used = [each for each in optional if len(found.targets(each)) > 0]
            is_payable = all(
                self.table.mana_left(seat, paid + used) >= 0 for seat in self.table.mana
            )
            if is_payable and found.obeyed >= self.due(paid + used):
                return found
            without = plan.copy()
            for each in optional:
                if each.kind == used[0].kind:
                    without.remove_blocker(each)
            pending += [(plan.copy(), [*paid, used[0]]), (without, paid)]
        return None

    def _affordable(self, plan: Plan, paid: list[Blocker]) -> list[Blocker]:
        """The other taxed creatures. Of each kind, it removes those that no mana is left for."""
        kept: list[Blocker] = []
        left: dict[int, int] = {}
        for blocker in self.table.taxed:
            if plan.has(blocker) and blocker not in paid:
                if blocker.kind not in left:
                    left[blocker.kind] = self.table.mana_left(blocker.seat, paid)
                left[blocker.kind] -= blocker.tax
                if left[blocker.kind] >= 0:
                    kept.append(blocker)
                else:
                    plan.remove_blocker(blocker)
        return kept


def _most_in_company(plan: Plan, paid: list[Blocker], bound: i64) -> i64:
    """The most requirements that can be obeyed if no creature blocks alone that can't."""
    most: i64 = 0
    for opening in with_company(Opening(plan, [], filled(len(plan.modes), 0), paid)):
        if most >= bound:
            break
        best = Search().best(opening.plan, most + 1, bound)
        if best is not None:
            most = best.obeyed
    return most
