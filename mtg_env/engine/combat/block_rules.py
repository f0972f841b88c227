"""Whether one creature can block another, and whether that is all that matters (509.1a-b)."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from mtg_env.engine.combat.hits import evades
from mtg_env.language.nodes.changes import (
    BlockedByAtLeast,
    BlockedOnlyBy,
    BlocksOnly,
    CombatTax,
    MustBlock,
)
from mtg_env.language.terms import (
    BLOCKS_SEVERAL,
    Keyword,
    Restriction,
    Status,
    Type,
)
from mtg_env.state.objects import NOTHING, GameObject
from mtg_env.state.queries import affects, fits
from mtg_env.state.state import State

_COUNTS_BLOCKERS: Final[i64] = Restriction.MUST_BE_BLOCKED | Restriction.ONE_BLOCKER_AT_MOST


def may_block(creature: GameObject) -> bool:
    """Whatever attacks."""
    return (
        creature.types & (Type.CREATURE | Type.BATTLE) == Type.CREATURE
        and not creature.status & Status.TAPPED
        and not creature.restrictions & Restriction.CANT_BLOCK
    )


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


def are_simple(state: State, attackers: list[GameObject]) -> bool:
    """Whether nothing but `MenaceCount` ties one creature's block to another's."""
    first = NOTHING
    for attacker in attackers:
        if attacker.restrictions & _COUNTS_BLOCKERS:
            return False
        if attacker.keywords & Keyword.MENACE:
            if state.match.has_teams or (
                first is not NOTHING and _evade_apart(state, first, attacker)
            ):
                return False
            first = attacker
    return not state.in_force.special & BLOCKS_SEVERAL and not limits_blocks(state)


def _evade_apart(state: State, one: GameObject, other: GameObject) -> bool:
    own = [each for each in state.battlefield if each.controller == state.priority]
    return any(may_block(e) and can_block(state, e, one) != can_block(state, e, other) for e in own)


@final
class MenaceCount:
    """Where the same creatures can block each attacker with menace, it is enough to count them."""

    def __init__(self, state: State, menacing: list[GameObject]) -> None:
        self.state = state
        self.sample = menacing[0]
        self.counts: dict[int, int] = {each.id: 0 for each in menacing}
        self.spare: i64 = 0
        for each in state.battlefield:
            if each.status & Status.BLOCKING:
                if each.combat_target in self.counts:
                    self.counts[each.combat_target] += 1
            elif each.controller == state.priority and may_block(each):
                self.spare += int(can_block(state, each, self.sample))
        self.lacking: i64 = len([count for count in self.counts.values() if count == 1])

    def allows(self, blocker: GameObject, attacker: GameObject) -> bool:
        """Whether a second blocker would be left for each that has one (702.111b)."""
        count: i64 = self.counts.get(attacker.id, 2)
        lacking = self.lacking + (i64(1) if count == 0 else i64(-1) if count == 1 else i64(0))
        return lacking + int(can_block(self.state, blocker, self.sample)) <= self.spare


def count_menace(state: State, attackers: list[GameObject]) -> MenaceCount | None:
    for attacker in attackers:
        if attacker.keywords & Keyword.MENACE:
            return MenaceCount(state, [e for e in attackers if e.keywords & Keyword.MENACE != 0])
    return None


def limits_blocks(state: State) -> bool:
    """Whether an effect requires a block, sets a least number of blockers, or asks a price."""
    if state.in_force.limits_combat:
        for effect in state.in_force.rules:
            for change in effect.changes:
                if isinstance(change, (MustBlock, BlockedByAtLeast, CombatTax)):
                    return True
    return False
