"""The graph in which a matching is a set of blocks, and its weight the requirements obeyed.

A blocker has a vertex, a *hand*, for each attacker that it has room for. An attacker has a *slot*
for each blocker that it needs. Blockers beyond those stay unmatched, with the worth of their block
as their floor.
"""

from __future__ import annotations

from typing import final

from mypy_extensions import i64, mypyc_attr

from mtg_env.engine.combat.blocks.graph import NONE, Graph, filled
from mtg_env.engine.combat.blocks.table import CANNOT, Attacker, Blocker, Table


@final
@mypyc_attr(acyclic=True)
class Contact:
    """The vertex by which a blocker reaches attackers' slots: its hand, if it has only one.

    One with several must not block an attacker twice. For each attacker it has a contact that is
    matched to a *wrist*, unless a hand takes that wrist and so sets the contact free.
    """

    def __init__(self, vertex: i64, blocker: Blocker, attacker: i64) -> None:
        self.vertex = vertex
        self.blocker = blocker
        self.attacker = attacker  # or `NONE`, for a hand; the wrist is the vertex before

    def gain(self, attacker: i64) -> i64:
        return self.blocker.obeys[attacker] if self.attacker == NONE else i64(0)


@final
class Layout:
    """The graph of a table, and what its vertices stand for. A vertex's group is its attacker."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.graph = Graph()
        self.slots: list[list[int]] = []
        # For menace: two joined vertices that take both slots, or else each other. The vertex
        # after those stands in for a declared blocker, and takes either slot.
        self.stoppers = filled(len(table.attackers), NONE)
        self.hands: list[list[int]] = []
        self.of_blocker: list[list[Contact]] = []
        self.of_attacker: list[list[Contact]] = [[] for _ in table.attackers]
        self.wanting: list[list[Contact]] = [[] for _ in table.attackers]  # those that gain by it
        twins = _Twins(table, self.graph)
        for attacker in table.attackers:
            self._lay_out_attacker(attacker, twins)
        for blocker in table.blockers:
            self._lay_out_blocker(blocker, twins)
        for attacker in table.attackers:
            self._join_slots(attacker, twins)
        twins.join()

    def _lay_out_attacker(self, attacker: Attacker, twins: _Twins) -> None:
        graph, number = self.graph, attacker.number
        slots: list[int] = []
        if attacker.fewest > 1 or attacker.bonus > 0 or attacker.takes_one:
            for place in range(attacker.fewest):
                slots.append(graph.add_vertex(number, twins.of_slot(attacker, place)))
        self.slots.append(slots)
        if attacker.fewest == 2:
            first, second = graph.add_vertex(number), graph.add_vertex(number)
            graph.add_edge(first, slots[0], 0)
            graph.add_edge(second, slots[1], 0)
            graph.add_edge(first, second, 0)
            self.stoppers[number] = first
            stand_in = graph.add_vertex(number)
            graph.add_edge(stand_in, slots[0], 0)
            graph.add_edge(stand_in, slots[1], -attacker.bonus)

    def _lay_out_blocker(self, blocker: Blocker, twins: _Twins) -> None:
        graph = self.graph
        kind = twins.of_hand(blocker) if blocker.room == 1 else i64(0)
        hands: list[int] = [graph.add_vertex(NONE, kind) for _ in range(blocker.room)]
        contact = Contact(hands[0], blocker, NONE)
        contacts = [contact] if blocker.room == 1 else []
        for number in range(len(blocker.obeys)):
            obeys = blocker.obeys[number]
            if obeys == CANNOT:
                continue
            if blocker.room > 1:
                wrist = graph.add_vertex(number)
                contact = Contact(graph.add_vertex(number), blocker, number)
                contacts.append(contact)
                graph.add_edge(wrist, contact.vertex, 0)
                graph.add_edge(hands[0], wrist, obeys + blocker.bonus)
                for hand in hands[1:]:
                    graph.add_edge(hand, wrist, obeys)
            self.of_attacker[number].append(contact)
            if obeys + blocker.bonus > 0:
                self.wanting[number].append(contact)
        self.hands.append(hands)
        self.of_blocker.append(contacts)

    def _join_slots(self, attacker: Attacker, twins: _Twins) -> None:
        """Adds the edges that twins do not share.

        Of two slots, the first hand needs only the first, and the last hand only the second. That
        spares the matching a blossom for each provoked creature.
        """
        number = attacker.number
        slots = self.slots[number]
        contacts = [
            each
            for each in self.of_attacker[number]
            if each.attacker != NONE or each.gain(number) > twins.gain(each.blocker, attacker)
        ]
        hands = [each for each in contacts if len(slots) == 2 and each.attacker == NONE]
        for place in range(len(slots)):
            barred = hands[:1] if place == 1 else hands[1:][-1:]
            for contact in contacts:
                if contact not in barred:
                    weight = contact.gain(number) + _bonus(attacker, place)
                    self.graph.add_edge(contact.vertex, slots[place], weight)


def _bonus(attacker: Attacker, slot: i64) -> i64:
    return attacker.bonus if slot == 0 else i64(0)


@final
class _Twins:
    """Sorts hands and slots by whom they can reach, and by what all such blocks obey."""

    def __init__(self, table: Table, graph: Graph) -> None:
        self.graph = graph
        self.least_by: dict[int, int] = {}  # by blocker, what it obeys whatever it blocks
        self.least_of: dict[int, int] = {}  # by attacker, what any of its blockers obeys besides
        self.classes: dict[tuple[int, ...], int] = {}
        self.hands: dict[int, Blocker] = {}  # by class, the first
        self.slots: dict[int, tuple[Attacker, int]] = {}
        for blocker in table.blockers:
            if blocker.room == 1:
                able: list[int] = [each for each in blocker.obeys if each != CANNOT]
                self.least_by[blocker.number] = min(able) if len(able) > 0 else 0
        self.singles = [
            each for each in table.blockers if each.room == 1 and each.kind == each.number
        ]
        for attacker in table.attackers:
            more: list[int] = [
                each.obeys[attacker.number] - self.least_by[each.number]
                for each in self.singles
                if each.obeys[attacker.number] != CANNOT
            ]
            self.least_of[attacker.number] = min(more) if len(more) > 0 else 0

    def gain(self, blocker: Blocker, attacker: Attacker) -> i64:
        return self.least_by[blocker.number] + self.least_of[attacker.number]

    def _class_for(self, traits: list[int]) -> i64:
        key = tuple(traits)
        if key not in self.classes:
            self.classes[key] = self.graph.add_class()
        return self.classes[key]

    def of_hand(self, blocker: Blocker) -> i64:
        barred: list[int] = [at for at in range(len(blocker.obeys)) if blocker.obeys[at] == CANNOT]
        twins = self._class_for([NONE, self.least_by[blocker.number], *barred])
        self.hands.setdefault(twins, blocker)
        return twins

    def of_slot(self, attacker: Attacker, place: i64) -> i64:
        barred: list[int] = [e.number for e in self.singles if e.obeys[attacker.number] == CANNOT]
        twins = self._class_for([self.least_of[attacker.number] + _bonus(attacker, place), *barred])
        self.slots.setdefault(twins, (attacker, place))
        return twins

    def join(self) -> None:
        for hands, blocker in self.hands.items():
            for slots, (attacker, place) in self.slots.items():
                if blocker.obeys[attacker.number] != CANNOT:
                    weight = self.gain(blocker, attacker) + _bonus(attacker, place)
                    self.graph.join_classes(hands, slots, weight)
