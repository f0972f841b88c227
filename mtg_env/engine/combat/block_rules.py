"""Which blocks are legal (509.1b-d): each alone, and all together."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from mtg_env.engine.combat.combat_costs import cost_to_block, tax_on
from mtg_env.engine.combat.hits import evades
from mtg_env.engine.costs.costs import can_pay
from mtg_env.language.nodes.changes import BlockedByAtLeast, BlockedOnlyBy, BlocksOnly, MustBlock
from mtg_env.language.nodes.queries import Filter
from mtg_env.language.terms import ANY_NUMBER, BLOCKS_SEVERAL, Keyword, Restriction, Special, Status
from mtg_env.state.limits import MAX_BLOCK_SEARCH, LimitError
from mtg_env.state.objects import NOTHING, GameObject
from mtg_env.state.queries import affects, count_rules, fits, has_rule, names
from mtg_env.state.state import State


def can_block(state: State, blocker: GameObject, attacker: GameObject) -> bool:
    if evades(state, attacker, blocker):
        return False
    for effect in state.in_force.rules:
        by = state.objects[effect.by]
        for change in effect.changes:
            allowed = True
            if isinstance(change, BlockedOnlyBy) and affects(state, effect, attacker):
                allowed = fits(state, change.filter, blocker, by)
            elif isinstance(change, BlocksOnly) and affects(state, effect, blocker):
                allowed = fits(state, change.filter, attacker, by)
            if not allowed:
                return False
    return True


def most_blocked(state: State, blocker: GameObject) -> i64:
    """How many attackers it can block."""
    if not state.in_force.special & BLOCKS_SEVERAL:
        return 1
    if has_rule(state, Special.BLOCKS_ANY_NUMBER, blocker):
        return ANY_NUMBER
    return 1 + count_rules(state, Special.BLOCKS_ONE_MORE, blocker)


def fewest_blockers(state: State, attacker: GameObject) -> i64:
    """If it is blocked at all (702.111b)."""
    fewest: i64 = 2 if attacker.keywords & Keyword.MENACE else 1
    if state.in_force.limits_combat:
        for effect in state.in_force.rules:
            for change in effect.changes:
                if isinstance(change, BlockedByAtLeast) and affects(state, effect, attacker):
                    fewest = max(fewest, change.count)
    return fewest


def can_also_block(state: State, blocker: GameObject, attacker: GameObject) -> bool:
    """Given the blocks that have been declared."""
    if blocker.status & Status.BLOCKING:
        most = most_blocked(state, blocker)
        if most == 1 or state.blocks(blocker, attacker.id):
            return False
        if 1 + len([each for each in state.further_blocks if each[0] == blocker.id]) >= most:
            return False
    return can_block(state, blocker, attacker)


def are_simple(state: State, attackers: list[GameObject]) -> bool:
    """Whether any set of blocks is legal if each of them is."""
    for attacker in attackers:
        if attacker.keywords & Keyword.MENACE or attacker.restrictions & _COUNTS_BLOCKERS:
            return False
    return not state.in_force.limits_combat


_COUNTS_BLOCKERS: Final[i64] = Restriction.MUST_BE_BLOCKED | Restriction.ONE_BLOCKER_AT_MOST


@final
class _Matching:
    """Gives attackers one more blocker each, minding only evasion and each blocker's room."""

    def __init__(self, state: State, blockers: list[GameObject], room: dict[int, i64]) -> None:
        self.state = state
        self.blockers = blockers
        self.room = room
        self.only: dict[int, list[int]] = {}  # by blocker, the attackers that it is kept for
        self.matches: dict[int, list[GameObject]] = {}

    def most(self, attackers: list[GameObject]) -> i64:
        return len([each for each in attackers if self._add(each, set())])

    def _suits(self, blocker: GameObject, attacker: GameObject) -> bool:
        only = self.only.get(blocker.id)
        if only is not None and attacker.id not in only:
            return False
        return can_block(self.state, blocker, attacker)

    def _add(self, attacker: GameObject, seen: set[int]) -> bool:
        """If need be by finding another blocker for one that is already matched."""
        full: list[GameObject] = []
        for blocker in self.blockers:
            if blocker.id not in seen and self._suits(blocker, attacker):
                theirs = self.matches.setdefault(blocker.id, [])
                if len(theirs) < self.room[blocker.id]:
                    theirs.append(attacker)
                    return True
                full.append(blocker)
        for blocker in full:
            seen.add(blocker.id)
        for blocker in full:
            theirs = self.matches[blocker.id]
            for place in range(len(theirs)):
                if self._add(theirs[place], seen):
                    theirs[place] = attacker
                    return True
        return False


@final
class Blocks:
    """Searches the ways to finish a declaration, for menace, limits, requirements and costs.

    A requirement is an attacker with the creature that must block it, or with nothing if any may.
    With nothing for its attacker, any block by the creature obeys it.
    As many must be obeyed as can be without paying for one more creature to block (509.1c).
    """

    def __init__(
        self, state: State, attackers: list[GameObject], creatures: list[GameObject]
    ) -> None:
        self.state = state
        self.attackers = attackers
        self.fewest = [(each, fewest_blockers(state, each)) for each in attackers]
        self.creatures = creatures  # all the team's that can block, declared or not
        self.blocking: dict[int, int] = {}  # by blocker, the attacker
        self.further = list(state.further_blocks)  # a blocker, and one more attacker
        self.requirements = _requirements(state, attackers, creatures)
        self.paid_for: list[int] | None = None  # if set, the only taxed creatures that may block
        self.dues: dict[tuple[int, ...], int] = {}
        self.tries: i64 = 0
        self.next_seat = state.priority  # those before it have finished declaring
        for creature in creatures:
            if creature.status & Status.BLOCKING:
                self.blocking[creature.id] = creature.combat_target

    def are_complete(self) -> bool:
        """Whether they are legal as they are, or a teammate who declares next can make them so."""
        due = self._due()
        self.next_seat += 1
        complete = self._can_obey(0, due)
        self.next_seat -= 1
        return complete

    def blockable(self, blocker: GameObject) -> list[GameObject]:
        """The attackers that it can block in some legal completion."""
        return [each for each in self.attackers if self._try(blocker, each, 0, self._due())]

    def can_block_any(self, blocker: GameObject) -> bool:
        return any(self._try(blocker, each, 0, self._due()) for each in self.attackers)

    def _due(self) -> i64:
        """The most requirements that can be obeyed with no cost but those already taken on."""
        blocking = self.blocking
        taxed = [id for id in sorted(blocking) if tax_on(self.state, self.state.objects[id]) > 0]
        if tuple(taxed) not in self.dues:
            next_seat, further = self.next_seat, self.further
            self.further = []
            self.blocking, self.paid_for, self.next_seat = {}, taxed, 0
            due: i64 = len(self.requirements)
            if due > 0:
                due = self._most_to_gain(0, self.creatures, [])
            while due > 0 and not self._can_obey(0, due):
                due -= 1
            self.dues[tuple(taxed)] = due
            self.further = further
            self.blocking, self.paid_for, self.next_seat = blocking, None, next_seat
        return self.dues[tuple(taxed)]

    def _count(self, attacker: GameObject) -> i64:
        count: i64 = len([id for id in self.blocking.values() if id == attacker.id])
        for _, id in self.further:
            if id == attacker.id:
                count += 1
        return count

    def _is_obeyed(self, attacker: GameObject, blocker: GameObject) -> bool:
        if blocker is NOTHING:
            return self._count(attacker) > 0
        if attacker is NOTHING:
            return blocker.id in self.blocking
        if len(self.further) > 0 and (blocker.id, attacker.id) in self.further:
            return True
        return self.blocking.get(blocker.id, 0) == attacker.id

    def _obeyed(self) -> i64:
        return len([each for each in self.requirements if self._is_obeyed(each[0], each[1])])

    def _lacking(self) -> list[GameObject]:
        """The attackers that have too few blockers, once for each that they lack."""
        lacking: list[GameObject] = []
        for attacker, fewest in self.fewest:
            count = self._count(attacker) if fewest > 1 else i64(0)
            if 0 < count < fewest:
                lacking += [attacker] * (fewest - count)
        return lacking

    def _matching(self, free: list[GameObject]) -> _Matching:
        return _Matching(self.state, free, {each.id: self._room(each) for each in free})

    def _is_free(self, creature: GameObject) -> bool:
        return creature.controller >= self.next_seat and self._room(creature) > 0

    def _room(self, creature: GameObject) -> i64:
        """How many more attackers it can block."""
        room = most_blocked(self.state, creature)
        if creature.id in self.blocking:
            room -= 1
        for id, _ in self.further:
            if id == creature.id:
                room -= 1
        return room

    def _try(self, blocker: GameObject, attacker: GameObject, place: i64, due: i64) -> bool:
        if not self._is_free(blocker) or not can_block(self.state, blocker, attacker):
            return False
        if attacker.restrictions & Restriction.ONE_BLOCKER_AT_MOST and self._count(attacker) > 0:
            return False
        if blocker.id in self.blocking:
            if self._is_obeyed(attacker, blocker):
                return False
            self.further.append((blocker.id, attacker.id))
            also_works = self._can_obey(place, due)
            self.further.pop()
            return also_works
        self.blocking[blocker.id] = attacker.id
        if tax_on(self.state, blocker) == 0:
            works = self._can_obey(place, due)
        elif self.paid_for is not None:
            works = blocker.id in self.paid_for and self._can_obey(place, due)
        else:
            blockers = self.state.by_ids(tuple(self.blocking))
            payment = cost_to_block(self.state, blocker.controller, blockers)
            works = can_pay(self.state, payment) and self._can_obey(0, self._due())
        del self.blocking[blocker.id]
        return works

    def _can_obey(self, place: i64, due: i64) -> bool:
        """Whether more blocks can make it legal, trying the requirements from `place` on."""
        self.tries += 1
        if self.tries > MAX_BLOCK_SEARCH:
            raise LimitError("the search for legal blocks was too long")
        free = [each for each in self.creatures if self._is_free(each)]
        lacking = self._lacking()
        if len(lacking) > 0 and self._matching(free).most(lacking) < len(lacking):
            return False
        missing = due - self._obeyed()
        if missing <= 0:
            if len(lacking) == 0:
                return True
            return any(self._try(each, lacking[0], place, due) for each in free)
        if missing > self._most_to_gain(place, free, lacking):
            return False
        attacker, blocker = self.requirements[place]
        if not self._is_obeyed(attacker, blocker):
            for each in free if blocker is NOTHING else [blocker]:
                for other in self.attackers if attacker is NOTHING else [attacker]:
                    if self._try(each, other, place + 1, due):
                        return True
        return self._can_obey(place + 1, due)

    def _most_to_gain(self, place: i64, free: list[GameObject], lacking: list[GameObject]) -> i64:
        """A bound on how many more of the later requirements can be obeyed."""
        later = [
            each for each in self.requirements[place:] if not self._is_obeyed(each[0], each[1])
        ]
        bound: dict[int, list[int]] = {}  # by blocker, the attackers
        for attacker, blocker in later:
            bound.setdefault(blocker.id, []).append(attacker.id)
        matching = self._matching(free)
        total: i64 = 0
        contested: i64 = 0  # by the creatures that want only attackers with one place
        places: dict[int, int] = {}  # by such an attacker, the most that its blocker can obey
        for blocker in free:
            wanted = bound.get(blocker.id, [])
            if len(wanted) == 0 or most_blocked(self.state, blocker) > 1:
                total += len(wanted)
                continue
            counts = {id: wanted.count(id) for id in wanted}
            best = max(counts.values())
            if all(self._has_one_place(id) for id in counts):
                contested += best
                for id, count in counts.items():
                    if self._count(self.state.objects[id]) == 0:
                        places[id] = max(places.get(id, 0), count)
            else:
                total += best  # by blocking any other, it would lose as much as it gained
                matching.only[blocker.id] = [id for id in counts if counts[id] == best]
        total += min(contested, i64(sum(places.values())))
        total += matching.most([each[0] for each in later if each[1] is NOTHING])
        return min(total, self._most_despite_menace(later, free, lacking))

    def _has_one_place(self, attacker: i64) -> bool:
        return self.state.objects[attacker].restrictions & Restriction.ONE_BLOCKER_AT_MOST != 0

    def _most_despite_menace(
        self,
        later: list[tuple[GameObject, GameObject]],
        free: list[GameObject],
        lacking: list[GameObject],
    ) -> i64:
        """Another bound: the one requirement on an unblocked attacker with menace takes two."""
        dear: list[GameObject] = []
        for attacker in self.attackers:
            needs_two = attacker.keywords & Keyword.MENACE != 0 and self._count(attacker) == 0
            if needs_two and len([each for each in later if each[0] is attacker]) == 1:
                dear.append(attacker)
        spare: i64 = 0
        for blocker in free if len(dear) > 0 else []:
            if any(can_block(self.state, blocker, each) for each in dear + lacking):
                spare += self._room(blocker)
        pairs = max(i64(0), spare - len(lacking)) // 2
        return len(later) - len(dear) + min(pairs, i64(len(dear)))


def _requirements(
    state: State, attackers: list[GameObject], creatures: list[GameObject]
) -> list[tuple[GameObject, GameObject]]:
    found = [
        (each, NOTHING)
        for each in attackers
        if each.restrictions & Restriction.MUST_BE_BLOCKED != 0
    ]
    for effect in state.in_force.rules:
        for change in effect.changes:
            if isinstance(change, MustBlock):
                by = state.objects[effect.by]
                wanted = [each for each in attackers if names(state, change.attacker, each, by)]
                bound = [each for each in creatures if affects(state, effect, each)]
                if isinstance(change.attacker, Filter) and len(wanted) == len(attackers):
                    several = [each for each in bound if most_blocked(state, each) > 1]
                    found += [(NOTHING, blocker) for blocker in several]
                    bound = [each for each in bound if each not in several]
                found += [(attacker, blocker) for attacker in wanted for blocker in bound]
    return [
        each
        for each in found
        if each[0] is NOTHING or each[1] is NOTHING or can_block(state, each[1], each[0])
    ]
