"""The odd cycles that a search for a matching treats as single vertices."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from mtg_env.engine.combat.blocks.graph import NONE


@final
@mypyc_attr(acyclic=True)
class Blossom:
    """A vertex, or an odd cycle of blossoms in which only `base` is not matched to another."""

    def __init__(
        self, number: i64, base: i64, children: list[Blossom], links: list[tuple[i64, i64]]
    ) -> None:
        self.number = number
        self.base = base
        self.parent: i64 = NONE
        self.price: i64 = 0  # towards each edge inside it
        self.children = children  # that of the base is first
        self.links = links  # from each child to the next

    def vertices(self) -> vec[i64]:
        found = vec[i64]()
        pending = [self]
        while len(pending) > 0:
            blossom = pending.pop()
            if len(blossom.children) == 0:
                found = append(found, blossom.base)
            pending.extend(blossom.children)
        return found


_NO_CHILDREN: Final[list[Blossom]] = []
_NO_LINKS: Final[list[tuple[i64, i64]]] = []


@final
class Blossoms:
    def __init__(self, numbers: vec[i64]) -> None:
        self.bases = numbers[:]  # of each vertex's outermost blossom
        self.outermost: dict[int, Blossom] = {}  # by base, without single vertices
        self.singles: dict[int, Blossom] = {}  # by vertex, once they are needed
        self.made: list[Blossom] = []

    def join(self, cycle: list[int], links: list[tuple[i64, i64]]) -> None:
        """Makes one of the outermost blossoms with these bases. The first is its base."""
        blossom = Blossom(len(self.made), cycle[0], [], links)
        self.made.append(blossom)
        for base in cycle:
            child = self.outermost.pop(base, None)
            if child is None:
                child = self.singles[base] = Blossom(NONE, base, _NO_CHILDREN, _NO_LINKS)
                self.bases[base] = blossom.base
            elif base != blossom.base:
                self._file(child, blossom.base)
            child.parent = blossom.number
            blossom.children.append(child)
        self.outermost[blossom.base] = blossom

    def _file(self, blossom: Blossom, base: i64) -> None:
        for vertex in blossom.vertices():
            self.bases[vertex] = base

    def dissolve(self) -> None:
        """Takes apart the outermost that have no price."""
        pending = [each for each in self.outermost.values() if each.price == 0]
        for blossom in pending:
            del self.outermost[blossom.base]
        while len(pending) > 0:
            for child in pending.pop().children:
                if len(child.children) == 0:
                    self.bases[child.base] = child.base
                elif child.price == 0:
                    pending.append(child)
                else:
                    self._file(child, child.base)
                    self.outermost[child.base] = child

    def make_base(self, vertex: i64, mates: vec[i64]) -> None:
        """Matches the other vertices of its outermost blossom to each other."""
        if self.bases[vertex] == vertex:
            return
        outermost = self.outermost.pop(self.bases[vertex])
        pending = [(outermost, vertex)]
        while len(pending) > 0:
            top, base = pending.pop()
            child = top if top.base == base else self.singles[base]
            while child is not top:
                blossom = self.made[child.parent]
                first = blossom.children.index(child)
                blossom.base = base
                blossom.children = blossom.children[first:] + blossom.children[:first]
                blossom.links = blossom.links[first:] + blossom.links[:first]
                for place in range(1, len(blossom.links), 2):
                    one, other = blossom.links[place]
                    mates[one], mates[other] = other, one
                    pending.append((blossom.children[place], one))
                    pending.append((blossom.children[place + 1], other))
                child = blossom
        self._file(outermost, vertex)
        self.outermost[vertex] = outermost
