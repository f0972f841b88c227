"""Attackers that are interchangeable together with the creatures that must block them.

A *star* is a blocker and the attackers that it must block, if no other must block any of those.
Provoke makes them. Exchanging two stars of one shape turns each legal block into another.
"""

from __future__ import annotations

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from mtg_env.engine.combat.blocks.graph import NONE, filled
from mtg_env.engine.combat.blocks.table import CANNOT, Blocker, Table


@final
class Stars:
    def __init__(self, table: Table) -> None:
        self.table = table
        attackers = table.attackers
        self.wanted = filled(len(attackers), 0)  # by how many blockers
        self.centres = filled(len(attackers), NONE)  # by attacker, the blocker of its star
        self.points: dict[int, list[int]] = {}  # by blocker, the attackers of its star
        self.blocker_sorts = filled(len(table.blockers), 0)  # their kinds, but for requirements
        self.attacker_sorts = filled(len(attackers), 0)
        sorts: dict[tuple[int, ...], int] = {}
        barring: list[list[int]] = [[e.fewest, e.takes_one, e.bonus] for e in attackers]
        for blocker in table.blockers:
            traits: list[int] = [NONE, blocker.seat]
            points: list[int] = []
            for number in range(len(blocker.obeys)):
                if blocker.obeys[number] == CANNOT:
                    traits.append(number)
                    barring[number].append(blocker.number)
                elif blocker.obeys[number] > 0:
                    points.append(number)
                    self.wanted[number] += 1
            self.blocker_sorts[blocker.number] = sorts.setdefault(tuple(traits), len(sorts))
            if blocker.room == 1 and blocker.tax == 0:
                self.points[blocker.number] = points
        for number in range(len(self.wanted)):
            self.attacker_sorts[number] = sorts.setdefault(tuple(barring[number]), len(sorts))
        for centre, points in self.points.items():
            if all(self.wanted[each] == 1 for each in points):
                for number in points:
                    self.centres[number] = centre

    def merged(
        self,
        groups: list[list[int]],
        blocker: Blocker,
        declared: dict[int, tuple[int, ...]],
        counts: vec[i64],
        shared: set[int],
    ) -> list[list[int]]:
        """Joins the groups of alike attackers that are all the same to one blocker."""
        found: list[list[int]] = []
        by_shape: dict[tuple[int, ...], list[int]] = {}
        for group in groups:
            first, centre = group[0], self.centres[group[0]]
            if centre == blocker.number or (centre == NONE and self.wanted[first] > 0):
                found.append(group)
                continue
            shape: list[int] = [self._point(first, NONE, counts, shared)]
            if centre != NONE and centre not in declared:
                shape = sorted(
                    [self._point(e, centre, counts, shared) for e in self.points[centre]]
                )
                shape.append(self._point(first, centre, counts, shared))
                shape.append(self.blocker_sorts[centre])
            by_shape.setdefault(tuple(shape), []).extend(group)
        return found + list(by_shape.values())

    def _point(self, number: i64, centre: i64, counts: vec[i64], shared: set[int]) -> int:
        """All that matters of one attacker of a star, as a number."""
        if number in shared:
            return -1 - number
        count = min(counts[number], self.table.attackers[number].fewest)
        obeys = i64(0) if centre == NONE else self.table.blockers[centre].obeys[number]
        return obeys << 40 | count << 20 | self.attacker_sorts[number]
