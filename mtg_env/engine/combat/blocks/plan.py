"""The blocks that are yet to be declared, as a matching that obeys the most requirements (509.1c).

No graph says "none, or two and more", so each attacker is in a `Mode` that a graph can say.
"""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from mtg_env.engine.combat.blocks.graph import NONE, filled
from mtg_env.engine.combat.blocks.layout import Contact, Layout
from mtg_env.engine.combat.blocks.matching import Matching, empty_matching
from mtg_env.engine.combat.blocks.table import CANNOT, Attacker, Blocker, Table

_REQUIRED: Final[i64] = -(1 << 32)  # as a floor: worse than obeying nothing
ANYTHING: Final[i64] = -(1 << 58)  # as a least number to obey


class Mode:
    """How many blockers an attacker may have."""

    ANY: Final = 0  # which for one that needs three is more than the rules allow
    NONE_OR_TWO: Final = 1
    ENOUGH: Final = 2
    UNBLOCKED: Final = 3


@final
class Plan:
    """Change a copy, then `solve` it."""

    def __init__(
        self,
        layout: Layout,
        matching: Matching,
        modes: vec[i64],
        fallbacks: vec[i64],
        most: vec[i64],
    ) -> None:
        self.layout = layout
        self.matching = matching
        self.modes = modes
        self.fallbacks = fallbacks  # by contact, the attacker that it blocks if it is unmatched
        self.most = most  # by blocker, a bound on the requirements that it can obey
        self.declared: i64 = 0  # the requirements that declared blocks obey
        self.ceiling: i64 = 0  # a bound on `obeyed`
        self.obeyed: i64 = 0  # negative if the blocks are not even possible

    def copy(self) -> Plan:
        twin = Plan(
            self.layout, self.matching.copy(), self.modes[:], self.fallbacks[:], self.most[:]
        )
        twin.declared = self.declared
        twin.ceiling = self.ceiling
        return twin

    def solve(self, enough: i64, least: i64) -> None:
        """Finds the most that these modes obey, or `enough`, or that it is less than `least`."""
        self.matching.solve(enough - self.declared, least - self.declared)
        self.obeyed = self.declared + self.matching.weight

    def takes_more(self, attacker: i64) -> bool:
        """Whether blockers may join those in its slots."""
        is_open = self.modes[attacker] == Mode.ANY or self.modes[attacker] == Mode.ENOUGH
        return is_open and not self.layout.table.attackers[attacker].takes_one

    def has(self, blocker: Blocker) -> bool:
        return self.matching.has(self.layout.hands[blocker.number][-1])

    def _next_hand(self, blocker: Blocker) -> i64:
        return next(each for each in self.layout.hands[blocker.number] if self.matching.has(each))

    def reaches(self, contact: Contact, attacker: i64) -> bool:
        matching = self.matching
        is_barred = contact.vertex == matching.probe and attacker not in matching.groups
        return matching.has(contact.vertex) and not is_barred

    def _find_fallback(self, contact: Contact) -> None:
        must_block = contact.attacker != NONE or contact.vertex == self.matching.probe
        floor = _REQUIRED if must_block else i64(0)
        fallback = NONE
        if contact.attacker == NONE:
            obeys, most = contact.blocker.obeys, self.most[contact.blocker.number]
            for attacker in range(len(obeys)):
                if floor >= most:
                    break
                is_better = obeys[attacker] > max(floor, CANNOT)
                if is_better and self.takes_more(attacker) and self.reaches(contact, attacker):
                    floor, fallback = obeys[attacker], attacker
        elif self.takes_more(contact.attacker):
            floor, fallback = 0, contact.attacker
        self.fallbacks[contact.vertex] = fallback
        self.matching.set_floor(contact.vertex, floor)

    def _set_most(self, blocker: Blocker, most: i64) -> None:
        self.ceiling += most - self.most[blocker.number]
        self.most[blocker.number] = most

    def _find_most(self, blocker: Blocker) -> None:
        layout, matching = self.layout, self.matching
        hands = layout.hands[blocker.number]
        most: i64 = 0
        if blocker.room == 1 and self.has(blocker):
            for obeys in blocker.obeys:
                most = max(most, obeys)
        elif self.has(blocker):
            contacts = [e for e in layout.of_blocker[blocker.number] if matching.has(e.vertex)]
            gains: list[int] = [blocker.obeys[each.attacker] for each in contacts]
            gains.sort(reverse=True)
            most = sum(gains[: len([hand for hand in hands if matching.has(hand)])])
            if matching.has(hands[0]) and len(contacts) > 0:
                most += blocker.bonus
        self._set_most(blocker, most)

    def add_blocker(self, blocker: Blocker, halves: i64) -> None:
        """Before any attacker, so that its price starts at what it can obey, plus `halves`."""
        matching = self.matching
        contacts = self.layout.of_blocker[blocker.number]
        for contact in contacts if blocker.room > 1 else []:
            matching.add(contact.vertex - 1, _REQUIRED, 0)
            matching.add(contact.vertex, _REQUIRED, 0)
        best: i64 = 0
        for obeys in blocker.obeys:
            best = max(best, obeys)
        for hand in self.layout.hands[blocker.number]:
            matching.add(hand, 0, 2 * best + halves)
        self._find_most(blocker)
        for contact in contacts:
            self._find_fallback(contact)

    def remove_blocker(self, blocker: Blocker) -> None:
        for hand in self.layout.hands[blocker.number]:
            self.matching.remove(hand)
        self._set_most(blocker, 0)

    def set_mode(self, attacker: Attacker, mode: i64) -> None:
        """Only until a block of it is declared."""
        layout, matching, number = self.layout, self.matching, attacker.number
        took_more = self.takes_more(number)
        self.modes[number] = mode
        slots = layout.slots[number]
        floor = i64(0) if mode == Mode.ANY else _REQUIRED
        for place in range(len(slots)):
            matters = place == 0 and (attacker.bonus > 0 or attacker.takes_one)
            if mode == Mode.UNBLOCKED or (mode == Mode.ANY and not matters):
                matching.remove(slots[place])
            elif matching.has(slots[place]):
                matching.set_floor(slots[place], floor)
            else:
                matching.add(
                    slots[place], floor, _REQUIRED if place > 0 and attacker.bonus > 0 else i64(0)
                )
        stopper = layout.stoppers[number]
        for vertex in range(stopper, stopper + 2 if stopper != NONE else stopper):
            matching.remove(vertex)
            if mode == Mode.NONE_OR_TWO:
                matching.add(vertex, _REQUIRED, _REQUIRED if attacker.bonus > 0 else i64(0))
        if took_more != self.takes_more(number):
            for contact in layout.of_attacker[number]:
                vertex = contact.vertex
                if took_more and self.fallbacks[vertex] == number and matching.has(vertex):
                    self._find_fallback(contact)
                elif not took_more and self._would_gain(contact, number):
                    self.fallbacks[vertex] = number
                    matching.set_floor(vertex, contact.gain(number))

    def _would_gain(self, contact: Contact, attacker: i64) -> bool:
        is_better = contact.gain(attacker) > self.matching.floor(contact.vertex)
        return is_better and self.reaches(contact, attacker)

    def declare(self, blocker: Blocker, attacker: Attacker, is_first: bool) -> None:
        """Takes a block out of the graph. `is_first` is for the attacker's first."""
        layout, matching, number = self.layout, self.matching, attacker.number
        hand = self._next_hand(blocker)
        gain = blocker.obeys[number]
        if hand == layout.hands[blocker.number][0]:
            gain += blocker.bonus
        self.declared += gain + (attacker.bonus if is_first else i64(0))
        self.ceiling += gain
        matching.remove(hand)
        for contact in layout.of_blocker[blocker.number]:
            if contact.attacker == number:
                matching.remove(contact.vertex - 1)
                matching.remove(contact.vertex)
        self._find_most(blocker)
        if is_first:
            self.set_mode(attacker, Mode.ENOUGH)
        self._fill_slot(attacker, is_first)

    def _fill_slot(self, attacker: Attacker, is_first: bool) -> None:
        matching, stopper = self.matching, self.layout.stoppers[attacker.number]
        slots = [each for each in self.layout.slots[attacker.number] if matching.has(each)]
        if stopper != NONE and is_first:
            matching.add(stopper + 2, _REQUIRED, _REQUIRED)
        else:
            for vertex in slots[:1] if stopper == NONE else [*slots, int(stopper + 2)]:
                matching.remove(vertex)

    def require(self, blocker: Blocker, attackers: set[int]) -> None:
        """It is to block one more of these, none of which needs three blockers."""
        hand = self._next_hand(blocker)
        self.matching.restrict(hand, attackers)
        if blocker.room == 1:
            self._set_most(blocker, max([blocker.obeys[each] for each in attackers]))
            self._find_fallback(self.layout.of_blocker[blocker.number][0])
        else:
            self.matching.set_floor(hand, _REQUIRED)

    def undecided(self) -> list[Attacker]:
        """Those that need three or more blockers, and that it lets have fewer."""
        attackers = self.layout.table.attackers
        return [e for e in attackers if e.fewest > 2 and self.modes[e.number] == Mode.ANY]

    def is_required_of(self, attacker: Attacker) -> bool:
        return self.matching.probe != NONE and attacker.number in self.matching.groups

    def targets(self, blocker: Blocker) -> list[int]:
        """What it blocks in the solution."""
        found: list[int] = []
        for hand in self.layout.hands[blocker.number]:
            attacker = self._target_of(hand)
            if attacker != NONE:
                found.append(attacker)
        return found

    def _target_of(self, hand: i64) -> i64:
        if not self.matching.has(hand):
            return NONE
        mate = self.matching.mates[hand]
        return self.fallbacks[hand] if mate == NONE else self.layout.graph.groups[mate]

    def exchanges(self, blocker: Blocker, target: i64) -> list[int]:
        """What it could block in place of `target`, by changing places with another at no loss."""
        found: list[int] = []
        for other in self.layout.table.blockers if blocker.room == 1 else []:
            if other.room == 1 and other.obeys[target] != CANNOT:
                attacker = self._target_of(self.layout.hands[other.number][0])
                if attacker != NONE and blocker.obeys[attacker] != CANNOT:
                    before = blocker.obeys[target] + other.obeys[attacker]
                    if blocker.obeys[attacker] + other.obeys[target] >= before:
                        found.append(attacker)
        return found

    def other_targets(self) -> list[int]:
        """Some more that the blocker that is required could block, in solutions just as good."""
        return [self.layout.graph.groups[each] for each in self.matching.other_mates()]

    def counts(self) -> vec[i64]:
        """By attacker, its blockers in the solution."""
        counts = filled(len(self.modes), 0)
        for blocker in self.layout.table.blockers:
            for attacker in self.targets(blocker):
                counts[attacker] += 1
        return counts

    def has_extra_blockers(self, attacker: Attacker) -> bool:
        matching = self.matching
        for contact in self.layout.of_attacker[attacker.number]:
            is_unmatched = matching.mates[contact.vertex] == NONE and matching.has(contact.vertex)
            if is_unmatched and self.fallbacks[contact.vertex] == attacker.number:
                return True
        return False

    def is_undeclared(self, attacker: Attacker) -> bool:
        """For one with menace."""
        first_slot = self.layout.slots[attacker.number][0]
        stand_in = self.layout.stoppers[attacker.number] + 2
        return self.matching.has(first_slot) and not self.matching.has(stand_in)

    def promise(self, attacker: Attacker) -> i64:
        """A bound on what one with menace would gain in its other mode, from the prices."""
        layout, prices, number = self.layout, self.matching.prices, attacker.number
        if self.modes[number] == Mode.ENOUGH:
            first, second = layout.slots[number]
            return (1 - prices[first] - prices[second]) >> 1
        total: i64 = 0
        for contact in layout.of_attacker[number]:
            excess = 2 * contact.gain(number) - prices[contact.vertex]
            if excess > 0 and self.reaches(contact, number):
                total += excess
        return (total + 1) >> 1


def first_plan(table: Table) -> Plan:
    """With no block declared."""
    layout = Layout(table)
    modes = filled(len(table.attackers), Mode.UNBLOCKED)
    fallbacks = filled(len(layout.graph.own), NONE)
    most = filled(len(table.blockers), 0)
    plan = Plan(layout, empty_matching(layout.graph), modes, fallbacks, most)
    # If every hand is wanted for half of a block of menace, that price spares the search blossoms.
    wanted = 2 * len([each for each in table.attackers if each.fewest == 2 and each.bonus > 0])
    is_scarce = wanted >= sum([each.room for each in table.blockers])
    for blocker in table.blockers:
        plan.add_blocker(blocker, int(is_scarce))
    for attacker in table.attackers:
        plan.set_mode(attacker, Mode.NONE_OR_TWO if attacker.fewest == 2 else Mode.ANY)
        if len(layout.of_attacker[attacker.number]) >= attacker.fewest:
            plan.ceiling += attacker.bonus
    return plan
