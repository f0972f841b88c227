"""The heaviest matching of a graph, by Edmonds's primal-dual method, kept up as the graph changes.

Each vertex has a *floor*, which is what it is worth if it is left unmatched. It also has a *price*,
at least its floor, and the prices of an edge's ends add up to at least its weight. So the prices
bound every matching, and one that reaches the bound is the heaviest. A change leaves a few vertices
unmatched above their floors, and solving again searches only from those.
"""

from __future__ import annotations

from typing import Final, final

from librt.vecs import append, pop, vec
from mypy_extensions import i64

from mtg_env.engine.combat.blocks.blossoms import Blossom, Blossoms
from mtg_env.engine.combat.blocks.graph import NONE, Edges, Graph, filled

_ABSENT: Final[i64] = -(1 << 60)  # as a floor
_HUGE: Final[i64] = 1 << 60
_OUTER: Final[i64] = 1
_INNER: Final[i64] = 2


_NO_EDGES: Final = Edges()


@final
class Matching:
    """Change a copy, then `solve` it. It starts with no vertex of its graph present.

    One vertex, the `probe`, may be kept to the vertices of some groups.
    """

    def __init__(self, graph: Graph, floors: vec[i64], prices: vec[i64], mates: vec[i64]) -> None:
        self.graph = graph
        self.floors = floors
        self.prices = prices
        self.mates = mates
        self.blossoms: list[Blossom] = []  # the outermost, once it is solved
        self.unsettled: list[int] = []  # includes all that are unmatched above their floors
        self.bound: i64 = 0
        self.weight: i64 = 0  # once it is solved
        self.probe: i64 = NONE
        self.groups: set[int] = set()
        self.probe_edges = _NO_EDGES  # in place of those in the graph
        self.to_probe: dict[int, int] = {}  # the same, by their ends

    def copy(self) -> Matching:
        """Without blossoms: their prices are shared out among their vertices."""
        twin = Matching(self.graph, self.floors[:], self.prices[:], self.mates[:])
        twin.unsettled = self.unsettled.copy()
        twin.bound = self.bound
        twin.probe, twin.groups = self.probe, self.groups
        twin.probe_edges, twin.to_probe = self.probe_edges, self.to_probe
        pending = [(each, i64(0)) for each in self.blossoms]
        while len(pending) > 0:
            blossom, share = pending.pop()
            if len(blossom.children) == 0:
                twin.prices[blossom.base] += share
            elif blossom.price > 0:
                share += blossom.price >> 1
                twin.bound += blossom.price >> 1
                twin._unmatch(blossom.base)
            for child in blossom.children:
                pending.append((child, share))
        return twin

    def has(self, vertex: i64) -> bool:
        return self.floors[vertex] != _ABSENT

    def floor(self, vertex: i64) -> i64:
        return self.floors[vertex] >> 1

    def add(self, vertex: i64, floor: i64, halves: i64) -> None:
        """At a price of at least so many halves."""
        price = max(2 * floor, halves)
        for edges in self.graph.edges_of(vertex):
            for place in range(len(edges.ends)):
                other = edges.ends[place]
                if self.has(other):
                    price = max(price, edges.weights[place] - self.prices[other])
        self.floors[vertex] = 2 * floor
        self.prices[vertex] = price
        self.bound += price
        self.unsettled.append(vertex)

    def remove(self, vertex: i64) -> None:
        if self.has(vertex):
            self._unmatch(vertex)
            self.bound -= self.prices[vertex]
            self.floors[vertex] = _ABSENT

    def set_floor(self, vertex: i64, floor: i64) -> None:
        self.floors[vertex] = 2 * floor
        if 2 * floor > self.prices[vertex]:
            self.bound += 2 * floor - self.prices[vertex]
            self.prices[vertex] = 2 * floor
            self._unmatch(vertex)
        elif self.mates[vertex] == NONE:
            self.unsettled.append(vertex)

    def restrict(self, vertex: i64, groups: set[int]) -> None:
        self.probe, self.groups = vertex, groups
        self.probe_edges, self.to_probe = Edges(), {}
        for edges in self.graph.edges_of(vertex):
            for place in range(len(edges.ends)):
                other, weight = edges.ends[place], edges.weights[place]
                if self.graph.groups[other] in groups and other not in self.to_probe:
                    self.probe_edges.add(other, weight)
                    self.to_probe[other] = weight
        if self.mates[vertex] not in self.to_probe:
            self._unmatch(vertex)

    def _unmatch(self, vertex: i64) -> None:
        mate = self.mates[vertex]
        if mate != NONE:
            self.mates[vertex] = self.mates[mate] = NONE
            self.unsettled.append(mate)
        self.unsettled.append(vertex)

    def surplus(self, vertex: i64) -> i64:
        """How far it is unmatched above its floor."""
        if self.mates[vertex] != NONE or not self.has(vertex):
            return 0
        return self.prices[vertex] - self.floors[vertex]

    def solve(self, enough: i64, least: i64) -> None:
        """Makes it the heaviest. It stops once its `weight` is `enough`, or cannot be `least`."""
        search = _Search(self)
        for vertex in set(self.unsettled):
            search.gap += self.surplus(vertex)
        while search.gap > 0 and self.bound - search.gap < 2 * enough and self.bound >= 2 * least:
            if self.surplus(self.unsettled[-1]) > 0:
                search.step(self.unsettled[-1])
            else:
                self.unsettled.pop()
        if search.gap == 0:
            self.unsettled.clear()
        self.weight = (self.bound - search.gap) >> 1
        self.blossoms = list(search.blossoms.outermost.values())

    def other_mates(self) -> list[int]:
        """Some that the probe could have, with no loss of weight and the same vertices matched."""
        twin, probe = self.copy(), self.probe
        mate = twin.mates[probe]
        if mate == NONE:
            return []
        twin.remove(probe)
        labels = _Search(twin).reach(mate)
        edges = self.probe_edges
        found: list[int] = []
        for place in range(len(edges.ends)):
            other = edges.ends[place]
            is_tight = twin.prices[probe] + twin.prices[other] == edges.weights[place]
            if is_tight and labels[other] == _OUTER:
                found.append(other)
        return found


@final
class _Search:
    """Grows a tree of alternating paths over *tight* edges, whose weights equal their prices.

    Twins at one price have the same tight edges, so those that they share are followed only once.
    """

    def __init__(self, matching: Matching) -> None:
        self.matching = matching
        self.graph = matching.graph
        self.gap: i64 = 0  # between the bound and the weight
        self.blossoms = Blossoms(self.graph.numbers)
        self.bases = self.blossoms.bases
        self.labels = self.graph.zeros[:]
        self.entries: dict[int, tuple[i64, i64]] = {}  # by base: into an inner blossom, from outer
        self.flips = True
        self.tree = vec[i64]()
        self.outer = vec[i64]()
        self.closing = vec[i64]()  # the ends of tight edges between outer vertices
        self.followed: set[int] = set()  # of `_twins`
        self.partners: dict[int, int] = {}  # by those, an outer vertex over a tight shared edge
        # The end of a path to flip: an outer vertex, and its new mate unless it is at its floor.
        self.end: i64 = NONE
        self.new_mate: i64 = NONE

    def reach(self, root: i64) -> vec[i64]:
        """The labels of the whole tree, with no path flipped."""
        self.flips = False
        self._grow(root)
        return self.labels

    def step(self, root: i64) -> None:
        """Matches the root if it can, and otherwise lowers its price."""
        self._grow(root)
        if self.end == NONE:
            self._change_prices()
        else:
            self.gap -= self.matching.surplus(root)
            self._flip(self.end, self.new_mate)
        for vertex in self.tree:
            self.labels[vertex] = 0
        self.tree, self.outer, self.closing = vec[i64](), vec[i64](), vec[i64]()
        self.end = self.new_mate = NONE
        self.followed.clear()
        self.partners.clear()
        if len(self.blossoms.outermost) > 0:
            self.blossoms.dissolve()

    def _twins(self, vertex: i64) -> i64:
        """The same for twins at one price."""
        return self.matching.prices[vertex] * len(self.graph.shared) + self.graph.classes[vertex]

    def _label(self, base: i64, label: i64) -> None:
        blossom = self.blossoms.outermost.get(base)
        if blossom is None:
            self._label_vertex(base, label)
        else:
            for vertex in blossom.vertices():
                self._label_vertex(vertex, label)

    def _label_vertex(self, vertex: i64, label: i64) -> None:
        if self.labels[vertex] == 0:
            self.tree = append(self.tree, vertex)
        self.labels[vertex] = label
        if label == _OUTER:
            self.outer = append(self.outer, vertex)
            if self.flips and self.matching.prices[vertex] == self.matching.floors[vertex]:
                self.end = vertex

    def _grow(self, root: i64) -> None:
        """Until it finds the `end` of a path from the root, or can grow no further."""
        matching, graph = self.matching, self.graph
        self._label(root, _OUTER)
        done: i64 = 0
        while self.end == NONE and (done < len(self.outer) or len(self.closing) > 0):
            if done == len(self.outer):  # most paths are found with no blossom
                self.closing, one = pop(self.closing)
                self.closing, other = pop(self.closing)
                if self.bases[one] != self.bases[other]:
                    self._shrink(one, other)
                continue
            vertex = self.outer[done]
            done += 1
            if vertex == matching.probe:
                self._follow_all(vertex, matching.probe_edges, False)
                continue
            if matching.probe != NONE and vertex in matching.to_probe:
                price = matching.prices[vertex] + matching.prices[matching.probe]
                if price == matching.to_probe[vertex]:
                    self._follow(vertex, matching.probe)
            self._follow_all(vertex, graph.own[vertex], False)
            if graph.classes[vertex] != 0:
                twins = self._twins(vertex)
                if twins not in self.followed:
                    self.followed.add(twins)
                    self._follow_all(vertex, graph.shared[graph.classes[vertex]], True)
                elif twins in self.partners:
                    self._follow(vertex, self.partners[twins])

    def _follow_all(self, vertex: i64, edges: Edges, are_shared: bool) -> None:
        prices, probe = self.matching.prices, self.matching.probe
        ends, weights, price = edges.ends, edges.weights, prices[vertex]
        for place in range(len(ends)):
            other = ends[place]
            if price + prices[other] == weights[place] and other != probe:
                if are_shared and self.labels[other] == _OUTER:
                    self.partners[self._twins(vertex)] = other
                    self.partners[self._twins(other)] = vertex
                self._follow(vertex, other)
                if self.end != NONE:
                    return

    def _follow(self, vertex: i64, other: i64) -> None:
        """Over a tight edge from an outer vertex."""
        label, base = self.labels[other], self.bases[other]
        if label == _INNER or self.end != NONE or not self.matching.has(other):
            return
        mate = self.matching.mates[base]
        if label == _OUTER:
            if base != self.bases[vertex]:
                self.closing = append(append(self.closing, other), vertex)
        elif mate != NONE:
            self.entries[base] = (other, vertex)
            self._label(base, _INNER)
            self._label(mate, _OUTER)
        elif self.flips:
            self.end, self.new_mate = vertex, other

    def _change_prices(self) -> None:
        """By as much as leaves them valid. The bound falls by as much."""
        matching = self.matching
        change = self._least_slack()
        blossoms = [
            each for each in self.blossoms.outermost.values() if self.labels[each.base] != 0
        ]
        for blossom in blossoms:
            if self.labels[blossom.base] == _INNER:
                change = min(change, blossom.price >> 1)
        for blossom in blossoms:
            blossom.price += 2 * change if self.labels[blossom.base] == _OUTER else -2 * change
        for vertex in self.tree:
            matching.prices[vertex] += -change if self.labels[vertex] == _OUTER else change
        matching.bound -= change
        self.gap -= change

    def _least_slack(self) -> i64:
        """Of outer vertices. Twins in two blossoms stand for all: no vertex is in both."""
        matching, graph = self.matching, self.graph
        least = _HUGE
        seen: dict[int, int] = {}  # by twins, the base of the first, or `NONE` after the second
        for vertex in self.outer:
            least = min(least, matching.prices[vertex] - matching.floors[vertex])
            if vertex == matching.probe:
                least = min(least, self._slack_of(vertex, matching.probe_edges))
                continue
            if matching.probe != NONE and vertex in matching.to_probe:
                least = min(least, self._slack(vertex, matching.probe, matching.to_probe[vertex]))
            least = min(least, self._slack_of(vertex, graph.own[vertex]))
            if graph.classes[vertex] != 0:
                twins, base = self._twins(vertex), self.bases[vertex]
                if twins not in seen or (seen[twins] != NONE and seen[twins] != base):
                    seen[twins] = NONE if twins in seen else base
                    least = min(least, self._slack_of(vertex, graph.shared[graph.classes[vertex]]))
        return least

    def _slack_of(self, vertex: i64, edges: Edges) -> i64:
        least = _HUGE
        for place in range(len(edges.ends)):
            if edges.ends[place] != self.matching.probe:
                least = min(least, self._slack(vertex, edges.ends[place], edges.weights[place]))
        return least

    def _slack(self, vertex: i64, other: i64, weight: i64) -> i64:
        """How far the outer prices can fall before an edge is tight."""
        label, prices = self.labels[other], self.matching.prices
        if (
            label == _INNER
            or self.bases[other] == self.bases[vertex]
            or not self.matching.has(other)
        ):
            return _HUGE
        slack = prices[vertex] + prices[other] - weight
        return slack >> 1 if label == _OUTER else slack

    def _link_up(self, base: i64) -> tuple[i64, i64]:
        """The edge from a blossom of the tree to its parent."""
        if self.labels[base] == _INNER:
            return self.entries[base]
        return base, self.matching.mates[base]

    def _path_up(self, vertex: i64) -> list[int]:
        path: list[int] = []
        while vertex != NONE:
            path.append(self.bases[vertex])
            vertex = self._link_up(self.bases[vertex])[1]
        return path

    def _shrink(self, one: i64, other: i64) -> None:
        """Makes a blossom of the cycle that an edge between two outer vertices closes."""
        down, up = self._path_up(one), self._path_up(other)
        base = down[-1]
        while len(down) > 0 and len(up) > 0 and down[-1] == up[-1]:
            base = down.pop()
            up.pop()
        down.reverse()
        links: list[tuple[i64, i64]] = []
        for each in down:
            child, parent = self._link_up(each)
            links.append((parent, child))
        links.append((one, other))
        for each in up:
            links.append(self._link_up(each))
        cycle = [base, *down, *up]
        for each in cycle:
            if self.labels[each] == _INNER:
                self._label(each, _OUTER)
        self.blossoms.join(cycle, links)

    def _flip(self, vertex: i64, mate: i64) -> None:
        """Gives an outer vertex a mate, and flips the path from it to the root."""
        if mate != NONE:
            self.gap -= self.matching.surplus(self.bases[mate])
            self._match(mate, vertex)
        while True:
            above = self.matching.mates[self.bases[vertex]]
            self._match(vertex, mate)
            if above == NONE:
                return
            mate, vertex = self.entries[above]
            self._match(mate, vertex)

    def _match(self, vertex: i64, mate: i64) -> None:
        """On its own side only."""
        self.blossoms.make_base(vertex, self.matching.mates)
        self.matching.mates[vertex] = mate


def empty_matching(graph: Graph) -> Matching:
    size: i64 = len(graph.own)
    return Matching(graph, filled(size, _ABSENT), graph.zeros[:], filled(size, NONE))
