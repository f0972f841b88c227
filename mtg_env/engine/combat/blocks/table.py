"""All that bears on one player's blocks, read from the game once and held as numbers."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from mtg_env.engine.combat.blocks.graph import filled
from mtg_env.engine.combat.combat_costs import most_generic_mana, subjects_of
from mtg_env.engine.combat.hits import evades
from mtg_env.language.nodes.abilities import Change
from mtg_env.language.nodes.changes import (
    BlockedByAtLeast,
    BlockedOnlyBy,
    BlocksOnly,
    CombatTax,
    MustBlock,
    SpecialRule,
)
from mtg_env.language.nodes.queries import Filter
from mtg_env.language.terms import BLOCKS_SEVERAL, Keyword, Restriction, Special
from mtg_env.state.objects import GameObject
from mtg_env.state.queries import fits, how_many, names
from mtg_env.state.state import State
from mtg_env.state.statics import Continuous

CANNOT: Final[i64] = -1


@final
class Attacker:
    def __init__(self, number: i64, creature: GameObject) -> None:
        self.number = number
        self.id = creature.id
        self.fewest: i64 = 2 if creature.keywords & Keyword.MENACE else 1  # if blocked (702.111b)
        self.takes_one: bool = creature.restrictions & Restriction.ONE_BLOCKER_AT_MOST != 0
        # The requirements that any block of it obeys.
        self.bonus: i64 = 1 if creature.restrictions & Restriction.MUST_BE_BLOCKED else 0
        self.kind = number  # the first that is interchangeable with it


@final
class Blocker:
    def __init__(self, number: i64, creature: GameObject, attackers: i64) -> None:
        self.number = number
        self.id = creature.id
        self.seat = creature.controller
        self.room: i64 = 1  # how many it can block
        self.tax: i64 = 0
        self.needs_company: bool = creature.restrictions & Restriction.CANT_BLOCK_ALONE != 0
        self.obeys: vec[i64] = filled(attackers, 0)  # requirements by attacker, or `CANNOT`
        self.bonus: i64 = 0  # those that any block by it obeys, if it has room for several
        self.kind = number


@final
class Table:
    """`creatures` are all of the team's that can block. Clones share it, so it holds no objects."""

    def __init__(
        self, state: State, attackers: list[GameObject], creatures: list[GameObject]
    ) -> None:
        self.seat = state.priority  # those before it have finished declaring
        self.attackers = [Attacker(place, each) for place, each in enumerate(attackers)]
        self.blockers = [
            Blocker(place, each, len(attackers)) for place, each in enumerate(creatures)
        ]
        self.attacker_by_id: dict[int, Attacker] = {each.id: each for each in self.attackers}
        self.blocker_by_id: dict[int, Blocker] = {each.id: each for each in self.blockers}
        self.has_requirements: bool = any(each.bonus > 0 for each in self.attackers)
        self.needs_company = False
        for blocker in self.blockers:
            self.needs_company = self.needs_company or blocker.needs_company
            creature, obeys = creatures[blocker.number], blocker.obeys
            for place in range(len(attackers)):
                if evades(state, attackers[place], creature):
                    obeys[place] = CANNOT
        for effect in state.in_force.rules:
            for change in effect.changes:
                self._read_restriction(state, effect, change)
        for effect in state.in_force.rules:
            for change in effect.changes:
                if isinstance(change, MustBlock):
                    self._read_requirement(state, effect, change)
        for attacker in self.attackers:
            if attacker.fewest > (i64(1) if attacker.takes_one else i64(len(creatures))):
                attacker.fewest = 1
                for blocker in self.blockers:
                    blocker.obeys[attacker.number] = CANNOT
        self.taxed = [each for each in self.blockers if each.tax > 0]
        self.mana: dict[int, int] = {}  # by seat, for those who have yet to pay
        for blocker in self.taxed:
            if blocker.seat >= self.seat and blocker.seat not in self.mana:
                total = sum([each.tax for each in self.taxed])
                self.mana[blocker.seat] = most_generic_mana(state, blocker.seat, total)
        self.is_simple: bool = not self.has_requirements and all(
            each.fewest == 1 for each in self.attackers
        )
        if not self.is_simple:
            self._find_kinds()

    def _attackers_under(self, state: State, effect: Continuous) -> list[Attacker]:
        found = self.attacker_by_id
        return [found[each.id] for each in subjects_of(state, effect) if each.id in found]

    def _blockers_under(self, state: State, effect: Continuous) -> list[Blocker]:
        found = self.blocker_by_id
        return [found[each.id] for each in subjects_of(state, effect) if each.id in found]

    def _read_restriction(self, state: State, effect: Continuous, change: Change) -> None:
        by = state.objects[effect.by]
        if isinstance(change, BlockedOnlyBy):
            attackers = self._attackers_under(state, effect)
            for blocker in self.blockers:
                if not fits(state, change.filter, state.objects[blocker.id], by):
                    for attacker in attackers:
                        blocker.obeys[attacker.number] = CANNOT
        elif isinstance(change, BlocksOnly):
            blockers = self._blockers_under(state, effect)
            for attacker in self.attackers:
                if not fits(state, change.filter, state.objects[attacker.id], by):
                    for blocker in blockers:
                        blocker.obeys[attacker.number] = CANNOT
        elif isinstance(change, BlockedByAtLeast):
            for attacker in self._attackers_under(state, effect):
                attacker.fewest = max(attacker.fewest, change.count)
        elif isinstance(change, CombatTax) and change.blocking:
            for blocker in self._blockers_under(state, effect):
                blocker.tax += how_many(state, change.amount, by)
        elif isinstance(change, SpecialRule) and change.mask & BLOCKS_SEVERAL:
            every: i64 = len(self.attackers)
            more = every if change.mask & Special.BLOCKS_ANY_NUMBER else i64(1)
            for blocker in self._blockers_under(state, effect):
                blocker.room = min(every, blocker.room + more)

    def _read_requirement(self, state: State, effect: Continuous, change: MustBlock) -> None:
        """One to block whatever attacks is obeyed by any block, and only once."""
        by, selector = state.objects[effect.by], change.attacker
        wanted = [e for e in self.attackers if names(state, selector, state.objects[e.id], by)]
        is_any = isinstance(selector, Filter) and len(wanted) == len(self.attackers)
        for blocker in self._blockers_under(state, effect) if len(wanted) > 0 else []:
            if is_any and blocker.room > 1:
                blocker.bonus += 1
                self.has_requirements = True
                continue
            for attacker in wanted:
                if blocker.obeys[attacker.number] != CANNOT:
                    blocker.obeys[attacker.number] += 1
                    self.has_requirements = True

    def _find_kinds(self) -> None:
        kinds: dict[tuple[int, ...], int] = {}
        for blocker in self.blockers:
            traits: list[int] = [blocker.seat, blocker.room, blocker.tax, blocker.bonus]
            traits.append(int(blocker.needs_company))
            traits.extend(blocker.obeys)
            blocker.kind = kinds.setdefault(tuple(traits), blocker.number)
        kinds.clear()
        firsts = [each for each in self.blockers if each.kind == each.number]
        for attacker in self.attackers:
            traits = [attacker.fewest, attacker.takes_one, attacker.bonus]
            for blocker in firsts:
                traits.append(blocker.obeys[attacker.number])
            attacker.kind = kinds.setdefault(tuple(traits), attacker.number)

    def mana_left(self, seat: i64, paid: list[Blocker]) -> i64:
        """What a player who has yet to pay would have over, if these were to block."""
        left: i64 = self.mana.get(seat, 0)
        for blocker in paid:
            if blocker.seat == seat:
                left -= blocker.tax
        return left
