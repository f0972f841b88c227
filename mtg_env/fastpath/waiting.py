"""Deals with the kernel the combat damage of games that wait for their batch to do so.

The kernel's results are written into each game, whose own state-based check then moves the cards.
"""

from __future__ import annotations

from typing import Any

from mypy_extensions import i64

from mtg_env.engine.flow import run
from mtg_env.fastpath.kernel import resolve_combats
from mtg_env.fastpath.rosters import Roster, arrays_of, loyalty_of
from mtg_env.fastpath.watches import DAMAGE_EVENTS
from mtg_env.language.terms import LOYALTY, MINUS_ONE, PLUS_ONE, POISON, Status
from mtg_env.state.decisions import NO, YES
from mtg_env.state.objects import GameObject
from mtg_env.state.state import State


def is_waiting(state: State) -> bool:
    decision = state.decision
    return decision is not None and decision.player == len(state.players)


def stop_deferring(state: State) -> None:
    state.defers_combat = False
    if is_waiting(state):
        run(state, NO)


def deal_together(states: list[State]) -> None:
    """Deals one step's damage in each, and plays on to its next decision or wait."""
    alike: dict[tuple[int, bool], list[Roster]] = {}
    for state in states:
        if state.match.tracked_events & DAMAGE_EVENTS:  # some card looks back on each hit
            run(state, NO)
            continue
        attackers = [each for each in state.battlefield if each.status & Status.ATTACKING != 0]
        blockers = [each for each in state.battlefield if each.status & Status.BLOCKING != 0]
        key = (len(state.players), state.match.has_teams)
        alike.setdefault(key, []).append(Roster(state, attackers, blockers))
    for rosters in alike.values():
        _deal(rosters)


def _by_row(array: Any) -> list[list[int]]:
    rows: list[list[int]] = array.T.astype("int64").tolist()
    return rows


def _deal(rosters: list[Roster]) -> None:
    attackers, blockers, players, walkers = arrays_of(rosters)
    outcomes = resolve_combats(attackers, blockers, players, walkers)
    flagged: list[bool] = outcomes.flagged.tolist()
    sides = [
        (_by_row(side.damage), _by_row(side.minus - side.plus), _by_row(side.deathtouched))
        for side in [outcomes.attackers, outcomes.blockers]
    ]
    life, poison = _by_row(outcomes.life), _by_row(outcomes.poison)
    loyalty = _by_row(outcomes.loyalty)
    for row, roster in enumerate(rosters):
        if not flagged[row]:
            for side, creatures in enumerate([roster.attackers, roster.blockers]):
                damage, shrunk, touched = sides[side]
                _mark_creatures(creatures, damage[row], shrunk[row], touched[row])
            _mark_defenders(roster, life[row], poison[row], loyalty[row])
        run(roster.state, NO if flagged[row] else YES)


def _mark_creatures(
    creatures: list[GameObject], damage: list[int], shrunk: list[int], touched: list[int]
) -> None:
    """`shrunk` is by how many its -1/-1 counters outnumber its +1/+1 counters."""
    for slot, creature in enumerate(creatures):
        creature.damage = damage[slot]
        if touched[slot]:
            creature.status |= Status.DEATHTOUCHED
        added: i64 = shrunk[slot] + creature.count(PLUS_ONE) - creature.count(MINUS_ONE)
        if added > 0:
            creature.set_count(MINUS_ONE, creature.count(MINUS_ONE) + added)
            creature.power -= added
            creature.toughness -= added
            creature.altered = True


def _mark_defenders(roster: Roster, life: list[int], poison: list[int], loyalty: list[int]) -> None:
    for player in roster.state.players:
        player.life = life[player.seat]
        if player.avatar.count(POISON) != poison[player.seat]:
            player.avatar.set_count(POISON, poison[player.seat])
    for slot, walker in enumerate(roster.walkers):
        if loyalty_of(walker) != loyalty[slot]:
            walker.set_count(LOYALTY, loyalty[slot])
