"""A weighted graph, in which whole classes of vertices can be joined in little space."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

NONE: Final[i64] = -1


def filled(length: i64, value: i64) -> vec[i64]:
    return vec[i64]([value] * length)


@final
@mypyc_attr(acyclic=True)
class Edges:
    def __init__(self) -> None:
        self.ends = vec[i64]()
        self.weights = vec[i64]()  # doubled, as floors and prices are, to keep halves whole

    def add(self, end: i64, doubled: i64) -> None:
        self.ends = append(self.ends, end)
        self.weights = append(self.weights, doubled)


@final
class Graph:
    """Each vertex has edges of its own, and may share more with its *twins*.

    It also has a `group`, which only its user gives a meaning. It is never changed once matched.
    """

    def __init__(self) -> None:
        self.own: list[Edges] = []
        self.groups = vec[i64]()
        self.classes = vec[i64]()  # by vertex. Class 0 shares no edges
        self.shared: list[Edges] = [Edges()]  # by class
        self.members: list[list[int]] = [[]]
        self.numbers = vec[i64]()  # these two are copied to start a search
        self.zeros = vec[i64]()

    def add_class(self) -> i64:
        self.shared.append(Edges())
        self.members.append([])
        return len(self.shared) - 1

    def add_vertex(self, group: i64, twins: i64 = 0) -> i64:
        number: i64 = len(self.own)
        self.own.append(Edges())
        self.groups = append(self.groups, group)
        self.classes = append(self.classes, twins)
        self.members[twins].append(number)
        self.numbers = append(self.numbers, number)
        self.zeros = append(self.zeros, 0)
        return number

    def add_edge(self, one: i64, other: i64, weight: i64) -> None:
        """It may lie beside a lighter one that is shared."""
        self.own[one].add(other, 2 * weight)
        self.own[other].add(one, 2 * weight)

    def join_classes(self, one: i64, other: i64, weight: i64) -> None:
        """Each vertex of one to each of the other, once they have all their vertices."""
        for vertex in self.members[other]:
            self.shared[one].add(vertex, 2 * weight)
        for vertex in self.members[one]:
            self.shared[other].add(vertex, 2 * weight)

    def edges_of(self, vertex: i64) -> list[Edges]:
        return [self.own[vertex], self.shared[self.classes[vertex]]]
