"""The damage of a combat as it stands, for the heuristic agent."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from mtg_agents.heuristic.worth import WIN, clamp
from mtg_env.engine.combat.hits import lethal_damage
from mtg_env.language.terms import Keyword, Status, Type
from mtg_env.state.objects import GameObject
from mtg_env.state.players import Player
from mtg_env.state.state import State

_MOST_PAIRS: Final = 400
_MOST_ON_A_SIDE: Final = 40


def is_wide(attackers: i64, blockers: i64) -> bool:
    """Whether there are too many creatures to weigh every pair at every decision."""
    return attackers * blockers > _MOST_PAIRS or max(attackers, blockers) > _MOST_ON_A_SIDE


def force(creature: GameObject) -> i64:
    """All the damage that it deals in one combat."""
    power = clamp(creature.power, 0, WIN)
    return 2 * power if creature.keywords & Keyword.DOUBLE_STRIKE else power


def total_force(creatures: list[GameObject]) -> i64:
    total: i64 = 0
    for creature in creatures:
        total += force(creature)
    return total


def is_alike(one: GameObject, other: GameObject) -> bool:
    return (
        one.face is other.face
        and one.power == other.power
        and one.toughness == other.toughness
        and one.damage == other.damage
        and one.keywords == other.keywords
        and one.restrictions == other.restrictions
        and one.colors == other.colors
        and one.types == other.types
        and one.controller == other.controller
        and one.status == other.status
    )


def strongest_first(creatures: list[GameObject]) -> list[GameObject]:
    return sorted(creatures, key=force, reverse=True)


def attacks_team(state: State, attacker: GameObject, player: Player) -> bool:
    """Whether it attacks the player or their teammate, and not a planeswalker."""
    attacked = state.objects[attacker.combat_target]
    return attacked.types & Type.PLAYER != 0 and not state.are_opponents(
        attacked.owner, player.seat
    )


def gets_through(attacker: GameObject, blockers: list[GameObject]) -> i64:
    damage = force(attacker)
    for blocker in blockers:
        if not attacker.keywords & Keyword.TRAMPLE:
            return 0
        damage -= lethal_damage(attacker, blocker)
    return clamp(damage, 0, WIN)


@final
class Fights:
    """The blocks as they stand, gathered once for all the questions of one decision."""

    def __init__(self, state: State) -> None:
        self.state = state
        self._blockers: dict[int, list[GameObject]] | None = None  # by attacker
        self._team: i64 = -1  # that `_incoming` is for
        self._incoming: i64 = 0

    def blockers(self, attacker: GameObject) -> list[GameObject]:
        if not attacker.status & Status.BLOCKED:
            return []
        if self._blockers is None:
            self._blockers = _blockers_by_attacker(self.state)
        found = self._blockers.get(attacker.id)
        return [] if found is None else found

    def incoming(self, player: Player) -> i64:
        """The damage that a player's side is about to take."""
        if self._team != player.team:
            total: i64 = 0
            for each in self.state.battlefield:
                if each.status & Status.ATTACKING and attacks_team(self.state, each, player):
                    total += gets_through(each, self.blockers(each))
            self._team = player.team
            self._incoming = total
        return self._incoming


def _blockers_by_attacker(state: State) -> dict[int, list[GameObject]]:
    further: dict[int, list[int]] = {}
    for blocker, attacker in state.further_blocks:
        further.setdefault(blocker, []).append(attacker)
    found: dict[int, list[GameObject]] = {}
    for each in state.battlefield:
        if each.status & Status.BLOCKING:
            found.setdefault(each.combat_target, []).append(each)
            if each.id in further:
                for attacker in further[each.id]:
                    found.setdefault(attacker, []).append(each)
    return found
