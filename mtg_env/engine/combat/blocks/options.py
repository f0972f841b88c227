"""Which blocks can be added to those declared, so that the whole can still be legal."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from mtg_env.engine.combat.blocks.company import Opening, has_company
from mtg_env.engine.combat.blocks.graph import NONE, filled
from mtg_env.engine.combat.blocks.partners import Partners, sample_of_menace
from mtg_env.engine.combat.blocks.plan import Plan
from mtg_env.engine.combat.blocks.planner import Planner
from mtg_env.engine.combat.blocks.search import improved, like_example
from mtg_env.engine.combat.blocks.shortage import lacks_blockers, spare_hands
from mtg_env.engine.combat.blocks.table import CANNOT, Attacker, Blocker, Table
from mtg_env.state.state import State

_SETTLED: Final = -1  # as a likeness: one more block of such an attacker changes nothing


@final
class Blocks:
    """One point of a declaration. Clones share it, so a further block makes a new one.

    It keeps one legal completion, its `example`, which answers most questions with no search.
    """

    def __init__(self, table: Table, planner: Planner | None, sample: i64) -> None:
        self.table = table
        self.planner = planner  # none, if the blocks do not depend on each other or are counted
        self.sample = sample  # of the attackers with menace, if they are counted
        self.partners: Partners | None = None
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
        twin = Blocks(self.table, self.planner, self.sample)
        twin.declared, twin.shared = self.declared.copy(), self.shared.copy()
        twin.paid, twin.mana_left = self.paid.copy(), self.mana_left.copy()
        twin.needed = self.needed.copy()
        twin.counts, twin.skipped = self.counts[:], self.skipped[:]
        twin.plan = None if self.plan is None else self.plan.copy()
        twin.example = self.example
        twin.blockers, twin.further = self.blockers, self.further
        twin.take_in(state)
        return twin

    def take_in(self, state: State) -> None:
        for id in state.blockers[self.blockers :]:
            self._declare(id, state.objects[id].combat_target)
        for id, attacker in state.further_blocks[self.further :]:
            self._declare(id, attacker)
        self.blockers, self.further = len(state.blockers), len(state.further_blocks)
        if self.sample != NONE:
            self.partners = Partners(self.table, self.sample, self.declared, self.counts)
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
            is_first = self.counts[attacker.number] == 0
            if self.example is not None:
                self.example = like_example(self.plan, self.example, blocker, attacker.number)
            if self.example is not None:
                self.example.declare(blocker, attacker, is_first)
            self.plan.declare(blocker, attacker, is_first)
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
        example = None if self.example is None else planner.complete(self.example.copy(), self.paid)
        self.example = example = example or planner.complete(plan.copy(), self.paid)
        if example is not None:
            self.example_counts = example.counts()

    def are_complete(self) -> bool:
        """Whether they are legal as they are, or a teammate who declares next can make them so."""
        planner, plan, table = self.planner, self.plan, self.table
        if planner is None or plan is None:
            return self.partners is None or self.partners.lacking == 0
        is_short = any(0 < self.counts[each.number] < each.fewest for each in table.attackers)
        is_alone = table.needs_company and not has_company(self._blocking())
        is_short = is_short or (is_alone and len(self.declared) > 0)
        if not is_short and plan.declared >= planner.due(self.paid):
            return True
        if all(each.seat <= table.seat for each in table.blockers):
            return False
        plan = plan.copy()
        for blocker in table.blockers:
            if blocker.seat == table.seat:
                plan.remove_blocker(blocker)
        if is_alone:
            return planner.finds_company(Opening(plan, self._blocking(), self.counts, self.paid))
        return planner.complete(plan, self.paid) is not None

    def _blocking(self) -> list[Blocker]:
        return [self.table.blockers[number] for number in self.declared]

    def _would_be_alone(self, blocker: Blocker) -> bool:
        return blocker.needs_company and len(self.declared) == int(blocker.number in self.declared)

    def _with_company(self, blocker: Blocker, legal: set[int]) -> set[int]:
        """Those of some attackers that it can block while another creature blocks too."""
        planner, plan, attackers = self.planner, self.plan, self.table.attackers
        assert planner is not None
        assert plan is not None
        opening = Opening(plan, self._blocking(), self.counts, self.paid)
        return {e for e in legal if planner.finds_company(opening.plus(blocker, attackers[e]))}

    def _is_unpaid(self, blocker: Blocker) -> bool:
        return blocker.tax > 0 and blocker.number not in self.declared

    def _room(self, blocker: Blocker) -> i64:
        if self._is_unpaid(blocker) and blocker.tax > self.mana_left[blocker.seat]:
            return 0
        return blocker.room - len(self.declared.get(blocker.number, ()))

    def _is_open(self, blocker: Blocker, attacker: Attacker) -> bool:
        """As far as the two of them go, and the count of partners."""
        number = attacker.number
        if blocker.obeys[number] == CANNOT or (attacker.takes_one and self.counts[number] > 0):
            return False
        if blocker.room > 1 and number in self.declared.get(blocker.number, ()):
            return False
        return self.partners is None or self.partners.allows(blocker, attacker)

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
        if self._would_be_alone(blocker):
            return len(self.blockable(blocker.id)) > 0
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
        if self._would_be_alone(blocker):
            legal = self._with_company(blocker, legal)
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
            settled = alike.pop(_SETTLED, [])
            groups = self._worth_a_search(list(alike.values()), blocker, plan, planner.due(paid))
            doubtful = {group[0]: group for group in [settled, *groups] if len(group) > 0}
            for target in example.targets(blocker) if len(doubtful) > 0 else []:
                _admit([target, *example.exchanges(blocker, target)], doubtful, legal)
            self._search(paid, blocker, doubtful, legal, every)
            if every and is_new and len(settled) > 0 and settled[0] in doubtful:
                self.needed.add(blocker.kind)
        return legal

    def _worth_a_search(
        self, groups: list[list[int]], blocker: Blocker, plan: Plan, due: i64
    ) -> list[list[int]]:
        """Fewer groups of alike attackers, without those that a count rules out."""
        assert self.planner is not None
        if len(groups) == 0:
            return groups
        attackers = self.table.attackers
        spare = spare_hands(plan, self.counts)
        groups = [e for e in groups if self.counts[e[0]] > 0 or attackers[e[0]].fewest <= spare]
        if not self.table.has_requirements or len(groups) < 2:
            return groups
        if blocker.room == 1 and lacks_blockers(plan, due, blocker.number):
            return [each for each in groups if blocker.obeys[each[0]] > 0]
        return self.planner.stars().merged(groups, blocker, self.declared, self.counts, self.shared)

    def _search(
        self,
        paid: list[Blocker],
        blocker: Blocker,
        doubtful: dict[int, list[int]],
        legal: set[int],
        every: bool,
    ) -> None:
        """Moves to `legal` the groups of alike attackers whose first it can block."""
        attackers = self.table.attackers
        untried = set(doubtful)
        while len(untried) > 0 and (every or len(legal) == 0):
            others = {each for each in untried if attackers[each].fewest <= 2}
            solved = self._completion(paid, blocker, others, NONE if others else max(untried))
            if solved is None:
                untried -= others or {max(untried)}
                continue
            for target in solved.targets(blocker) if len(others) > 0 else [max(untried)]:
                _admit([target, *solved.exchanges(blocker, target)], doubtful, legal)
            others -= legal
            if len(others) > 0:
                _admit(list(self._targets_in(solved, blocker, others)), doubtful, legal)
            untried -= legal

    def _completion(
        self, paid: list[Blocker], blocker: Blocker, others: set[int], number: i64
    ) -> Plan | None:
        """One in which it blocks a certain attacker, or if that is `NONE`, any of the `others`."""
        example, planner, plan = self.example, self.planner, self.plan
        if example is None or planner is None or plan is None:
            return None
        near = like_example(plan, example, blocker, number)
        for start in [plan] if near is None else [near, plan]:
            trial = start.copy()
            if number == NONE:
                trial.require(blocker, others)
            else:
                trial.declare(blocker, self.table.attackers[number], self.counts[number] == 0)
            solved = planner.complete(trial, paid)
            if solved is not None:
                return solved
        return None

    def _targets_in(self, plan: Plan, blocker: Blocker, wanted: set[int]) -> set[int]:
        """Those that it blocks in completions that are much like one."""
        found: set[int] = set()
        counts = plan.counts()
        for target in plan.targets(blocker):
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


def _admit(attackers: list[int], doubtful: dict[int, list[int]], legal: set[int]) -> None:
    """Moves to `legal` the groups that have any of these attackers."""
    found = set(attackers)
    for first in [first for first, group in doubtful.items() if not found.isdisjoint(group)]:
        legal.update(doubtful.pop(first))


def first_blocks(state: State, table: Table) -> Blocks:
    sample = NONE if table.needs_company else sample_of_menace(table)
    is_counted = (table.is_simple or sample != NONE) and not table.needs_company
    planner = None if is_counted else Planner(table)
    blocks = Blocks(table, planner, sample)
    blocks.plan = None if planner is None else planner.start.copy()
    blocks.take_in(state)
    return blocks
