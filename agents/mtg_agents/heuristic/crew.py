"""When the heuristic agent crews a Vehicle, and with what."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from mtg_agents.heuristic.combat import (
    able_to_block,
    attack_gain,
    attackers_of,
    block_gain,
    opposing_sides,
)
from mtg_agents.heuristic.evasion import Evasion
from mtg_agents.heuristic.fights import Fights
from mtg_agents.heuristic.worth import WIN, clamp, worth
from mtg_env.engine.combat.block_rules import can_block
from mtg_env.engine.costs.costs import may_crew
from mtg_env.language.nodes.costs import Spend
from mtg_env.language.terms import Event, Keyword, Restriction, Status, Step, Type
from mtg_env.state.decisions import Act, Decision
from mtg_env.state.objects import GameObject
from mtg_env.state.queries import can_tap
from mtg_env.state.state import State

_MOST_WEIGHED: Final = 24  # of more creatures than this, only the cheapest few are
_CHEAPEST: Final = 8


def crewing_gain(state: State, vehicle: GameObject, spend: Spend) -> i64:
    """What the Vehicle would do in the coming attack or block, less what its crew would."""
    player = state.players[vehicle.controller]
    moment = Step.BEGIN_COMBAT if state.is_active(player.seat) else Step.ATTACKERS
    if state.step != moment or vehicle.types & Type.CREATURE or vehicle.status & Status.TAPPED:
        return 0
    crewed = vehicle.copy()
    crewed.types |= Type.CREATURE
    gain = _use_in_combat(state, crewed)
    if gain <= 0:
        return 0
    if state.is_active(player.seat) and vehicle.abilities.listens & Event.ATTACKS:
        gain += 10
    left = [each for each in state.battlefield if may_crew(state, player, spend, vehicle, each)]
    left = _shortlist(left)
    needed = spend.count
    while needed > 0 and len(left) > 0:
        member = left.pop(_cheapest_member(state, left, needed))
        needed -= member.power
        gain -= _use_in_combat(state, member)
    return gain


def choose_crew(state: State, decision: Decision) -> i64:
    if decision.options[0].act == Act.DONE:
        return 0
    creatures = [state.objects[option.subject.id] for option in decision.options]
    weighed = _shortlist(creatures)
    return creatures.index(weighed[_cheapest_member(state, weighed, decision.low)])


def _shortlist(creatures: list[GameObject]) -> list[GameObject]:
    if len(creatures) <= _MOST_WEIGHED:
        return creatures
    return sorted(creatures, key=_rough_cost)[:_CHEAPEST]


def _rough_cost(creature: GameObject) -> int:
    if creature.power <= 0:
        return WIN
    return worth(creature) if can_tap(creature) else 0


def _cheapest_member(state: State, creatures: list[GameObject], needed: i64) -> i64:
    """The place of the one that gives up least for each point of the power still needed."""
    best: i64 = 0
    least: i64 = 100 * WIN
    for place in range(len(creatures)):
        creature = creatures[place]
        if creature.power > 0:
            loss = 4 * _use_in_combat(state, creature) + creature.power + 8
            if creature.abilities.listens & (Event.CREWS | Event.BECOMES_TAPPED):
                loss -= 8
            loss = 12 * loss // clamp(creature.power, 1, needed)
            if loss < least:
                best = place
                least = loss
    return best


def _use_in_combat(state: State, creature: GameObject) -> i64:
    """What it gains by attacking on its controller's turn, or by blocking on another."""
    player = state.players[creature.controller]
    best: i64 = 0
    if state.is_active(player.seat):
        if creature.keywords & Keyword.DEFENDER or creature.restrictions & Restriction.CANT_ATTACK:
            return 0
        if not can_tap(creature):
            return 0
        for victim in opposing_sides(state, player.seat):
            blockers = able_to_block(state, victim.seat)
            best = max(best, attack_gain(Evasion(state), creature, blockers, victim, best))
    elif not creature.restrictions & Restriction.CANT_BLOCK:
        fights = Fights(state)
        for attacker in attackers_of(state, player):
            if not attacker.keywords & Keyword.MENACE and can_block(state, creature, attacker):
                best = max(best, block_gain(fights, attacker, [creature], player))
    return best
