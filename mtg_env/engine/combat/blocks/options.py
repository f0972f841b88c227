"""Which blocks can be added to those declared, so that the whole can still be legal."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from mtg_env.engine.combat.blocks.graph import NONE, filled
from mtg_env.engine.combat.blocks.plan import Plan
from mtg_env.engine.combat.blocks.planner import Planner
from mtg_env.engine.combat.blocks.search import improved, like_example
from mtg_env.engine.combat.blocks.table import CANNOT, Attacker, Blocker, Table
from mtg_env.state.state import State

_SETTLED: Final = -1  # as a likeness: one more block of such an attacker changes nothing


@final
class Blocks:
    """One point of a declaration. Clones share it, so a further block makes a new one.

    It keeps one legal completion, its `example`, which answers most questions with no search.
    """

    def __init__(self, table: Table, planner: Planner | None) -> None:
        self.table = table
        self.planner = planner  # none, if the blocks do not depend on each other
        self.blockers: i64 = 0  # how many of the state's it has taken in
        self.further: i64 = 0
        self.declared: dict[int, tuple[int, ...]] = {}  # by blocker, the attackers
        self.counts = filled(len(table.attackers), 0)
        self.shared: set[int] = set()  # the attackers of blockers with room for several
        self.paid: list[Blocker] = []
        self.mana_left = table.mana.copy()
        self.skipped = filled(len(table.blockers), 0)  # it can block no attacker before this one
        self.needed: set[int] = set()  # the kinds that cannot be spared for a settled attacker
        self.plan: Plan | None = None
        self.example: Plan | None = None
        self.example_counts = self.counts
        self.can_block: dict[int, bool] = {}  # by kind, for those that have not been declared

    def caught_up(self, state: State) -> Blocks:
        """With the blocks that have been declared since."""
        if self.blockers == len(state.blockers) and self.further == len(state.further_blocks):
            return self
        twin = Blocks(self.table, self.planner)
        twin.declared, twin.shared = self.declared.copy(), self.shared.copy()
        twin.paid, twin.mana_left = self.paid.copy(), self.mana_left.copy()
        twin.needed = self.needed.copy()
        twin.counts, twin.skipped = self.counts[:], self.skipped[:]
        twin.plan = None if self.plan is None else self.plan.copy()
        twin.blockers, twin.further = self.blockers, self.further
        twin.take_in(state)
        return twin

    def take_in(self, state: State) -> None:
        for id in state.blockers[self.blockers :]:
            self._declare(id, state.objects[id].combat_target)
        for id, attacker in state.further_blocks[self.further :]:
            self._declare(id, attacker)
        self.blockers, self.further = len(state.blockers), len(state.further_blocks)
        self._find_example()

    def _declare(self, blocker_id: int, attacker_id: int) -> None:
        blocker = self.table.blocker_by_id.get(blocker_id)
        attacker = self.table.attacker_by_id.get(attacker_id)
        if blocker is None or attacker is None or blocker.obeys[attacker.number] == CANNOT:
            return  # another player's, or one whose fellow blocker has been sacrificed for mana
        if self._is_unpaid(blocker):
            self.paid.append(blocker)
            self.mana_left[blocker.seat] = self.table.mana_left(blocker.seat, self.paid)
        if self.plan is not None:
            self.plan.declare(blocker, attacker, self.counts[attacker.number] == 0)
        self.declared[blocker.number] = (*self.declared.get(blocker.number, ()), attacker.number)
        self.counts[attacker.number] += 1
        if blocker.room > 1:
            self.shared.add(attacker.number)

    def _find_example(self) -> None:
        planner, plan = self.planner, self.plan
        if planner is None or plan is None:
            return
        for blocker in self.table.blockers:
            if blocker.seat < self.table.seat:
                plan.remove_blocker(blocker)
        self.plan = plan = improved(plan, 0, planner.due(self.paid))
        self.example = example = planner.complete(plan.copy(), self.paid)
        if example is not None:
            self.example_counts = example.counts()

    def are_complete(self) -> bool:
        """Whether they are legal as they are, or a teammate who declares next can make them so."""
        planner, plan, table = self.planner, self.plan, self.table
        if planner is None or plan is None:
            return True
        is_short = any(0 < self.counts[each.number] < each.fewest for each in table.attackers)
        if not is_short and plan.declared >= planner.due(self.paid):
            return True
        if all(each.seat <= table.seat for each in table.blockers):
            return False
        plan = plan.copy()
        for blocker in table.blockers:
            if blocker.seat == table.seat:
                plan.remove_blocker(blocker)
        return planner.complete(plan, self.paid) is not None

    def _is_unpaid(self, blocker: Blocker) -> bool:
        return blocker.tax > 0 and blocker.number not in self.declared

    def _room(self, blocker: Blocker) -> i64:
        if self._is_unpaid(blocker) and blocker.tax > self.mana_left[blocker.seat]:
            return 0
        return blocker.room - len(self.declared.get(blocker.number, ()))

    def _is_open(self, blocker: Blocker, attacker: Attacker) -> bool:
        """As far as the two of them go."""
        number = attacker.number
        if blocker.obeys[number] == CANNOT or (attacker.takes_one and self.counts[number] > 0):
            return False
        return blocker.room == 1 or number not in self.declared.get(blocker.number, ())

    def can_block_any(self, id: i64) -> bool:
        blocker, attackers = self.table.blocker_by_id[id], self.table.attackers
        if self._room(blocker) == 0:
            return False
        number, every = blocker.number, i64(len(attackers))
        first = self.skipped[number]
        while first < every and not self._is_open(blocker, attackers[first]):
            first += 1
        if first < every and self.planner is not None and not self._can_join(blocker):
            first = every
        self.skipped[number] = first
        return first < every

    def _can_join(self, blocker: Blocker) -> bool:
        example = self.example
        if example is not None and len(example.targets(blocker)) > 0:
            return True
        if blocker.number in self.declared:
            return len(self._legal_targets(blocker, False)) > 0
        if blocker.kind not in self.can_block:
            self.can_block[blocker.kind] = len(self._legal_targets(blocker, False)) > 0
        return self.can_block[blocker.kind]

    def blockable(self, id: i64) -> list[int]:
        """The ids of the attackers that it can block in some legal completion."""
        blocker, attackers = self.table.blocker_by_id[id], self.table.attackers
        if self.planner is None:
            return [each.id for each in attackers if self._is_open(blocker, each)]
        legal = self._legal_targets(blocker, True)
        return [each.id for each in attackers if each.number in legal]

    def _legal_targets(self, blocker: Blocker, every: bool) -> set[int]:
        """All of them, or if not `every`, some if there are any."""
        example, planner, plan = self.example, self.planner, self.plan
        if example is None or planner is None or plan is None:
            return set()
        legal = set(example.targets(blocker))
        is_unpaid = self._is_unpaid(blocker)
        is_spare = len(legal) < self._room(blocker) and (len(legal) > 0 or not is_unpaid)
        paid = [*self.paid, blocker] if is_unpaid else self.paid
        least = self._least_to_obey(blocker, plan, planner.due(paid))
        is_new = blocker.number not in self.declared
        alike: dict[int, list[int]] = {}
        for attacker in self.table.attackers:
            number = attacker.number
            is_possible = blocker.obeys[number] >= least and self._is_open(blocker, attacker)
            if number in legal or not is_possible:
                continue
            if is_spare and self._has_place(attacker, self.example_counts):
                legal.add(number)
                if not every:
                    return legal
                continue
            likeness = self._likeness(attacker, plan)
            if likeness != _SETTLED or not (is_new and blocker.kind in self.needed):
                alike.setdefault(likeness, []).append(number)
        if len(alike) > 0 and (every or len(legal) == 0):
            doubtful = {group[0]: group for group in alike.values()}
            for start in [*like_example(plan, example, blocker), plan]:
                self._search(start, paid, blocker, doubtful, legal, every)
            if every and is_new and _SETTLED in alike and alike[_SETTLED][0] in doubtful:
                self.needed.add(blocker.kind)
        return legal

    def _search(
        self,
        start: Plan,
        paid: list[Blocker],
        blocker: Blocker,
        doubtful: dict[int, list[int]],
        legal: set[int],
        every: bool,
    ) -> None:
        """Moves to `legal` the groups of alike attackers whose first it can block."""
        planner, attackers = self.planner, self.table.attackers
        assert planner is not None
        needing_three = [each for each in doubtful if attackers[each].fewest > 2]
        others = set(doubtful) - set(needing_three)
        while len(others) + len(needing_three) > 0 and (every or len(legal) == 0):
            trial = start.copy()
            if len(others) > 0:
                trial.require(blocker, others)
                found = self._targets_in(planner.complete(trial, paid), blocker, others)
                others = others - found if len(found) > 0 else set()
            else:
                number = needing_three.pop()
                trial.declare(blocker, attackers[number], self.counts[number] == 0)
                found = set() if planner.complete(trial, paid) is None else {number}
            for number in found:
                legal.update(doubtful.pop(number))

    def _targets_in(self, plan: Plan | None, blocker: Blocker, wanted: set[int]) -> set[int]:
        """Those that it blocks in a completion, or in others that are much like it."""
        if plan is None:
            return set()
        targets = plan.targets(blocker)
        found = wanted & set(targets)
        if len(found) == len(wanted):
            return found
        counts = plan.counts()
        for target in targets:
            if self.counts[target] + counts[target] > self.table.attackers[target].fewest:
                for number in wanted:  # it is not needed where it is
                    obeys_as_many = blocker.obeys[number] >= blocker.obeys[target]
                    if obeys_as_many and self._has_place(self.table.attackers[number], counts):
                        found.add(number)
        return found if len(found) == len(wanted) else found | wanted & set(plan.other_targets())

    def _least_to_obey(self, blocker: Blocker, plan: Plan, due: i64) -> i64:
        """What it must obey by its block, even if all the others obey the most that they can."""
        return due - plan.ceiling + plan.most[blocker.number] if blocker.room == 1 else NONE

    def _has_place(self, attacker: Attacker, counts: vec[i64]) -> bool:
        """Whether one more can block it, besides those declared and those `counts`."""
        count = self.counts[attacker.number] + counts[attacker.number]
        return count == 0 if attacker.takes_one else count + 1 >= attacker.fewest

    def _likeness(self, attacker: Attacker, plan: Plan) -> i64:
        """The same for attackers that are still interchangeable."""
        is_settled = self.counts[attacker.number] >= attacker.fewest
        if is_settled and len(plan.layout.wanting[attacker.number]) == 0:
            return _SETTLED
        if attacker.number in self.shared:
            return -2 - attacker.number
        return min(self.counts[attacker.number], attacker.fewest) << 32 | attacker.kind


def first_blocks(state: State, table: Table) -> Blocks:
    planner = None if table.is_simple else Planner(table)
    blocks = Blocks(table, planner)
    blocks.plan = None if planner is None else planner.start.copy()
    blocks.take_in(state)
    return blocks
