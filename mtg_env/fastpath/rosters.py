"""Reads the combats of games into the kernel's arrays."""

from __future__ import annotations

from typing import Any, Final, final

import numpy as np
from librt.vecs import vec
from mypy_extensions import i64

from mtg_env.engine.combat.hits import assign, attacked_by, source_of
from mtg_env.fastpath.combat_arrays import (
    STRIKES_FIRST,
    Attackers,
    Blockers,
    Planeswalkers,
    Players,
    Watch,
)
from mtg_env.fastpath.watches import Watches
from mtg_env.language.terms import (
    DEFENSE,
    LOYALTY,
    MINUS_ONE,
    PLUS_ONE,
    POISON,
    Keyword,
    Status,
    Step,
    Type,
)
from mtg_env.state.objects import NOTHING, GameObject, holds
from mtg_env.state.state import State

_NONE: Final = -1
# A creature's columns are the fields of `Attackers`, in order; those of `Blockers` come first.
_TARGET: Final = 2
_KEYWORDS: Final = 3
_BLOCKER_FIELDS: Final = 10
_COMMANDER_DAMAGE: Final = 11
_CREATURE_FIELDS: Final = 12
_PLAYER_FIELDS: Final = 5
_WALKER_FIELDS: Final = 3
_ATTACKABLE: Final[i64] = Type.PLANESWALKER | Type.BATTLE


def loyalty_of(walker: GameObject) -> i64:
    """A battle takes a planeswalker's slot, and the engine deals any damage to it."""
    return walker.count(DEFENSE if walker.types & Type.BATTLE else LOYALTY)


@final
class Roster:
    """Who takes part in a game's combat, or could, slot by slot."""

    def __init__(
        self, state: State, attackers: list[GameObject], blockers: list[GameObject]
    ) -> None:
        self.state = state
        self.attackers = attackers
        self.blockers = blockers
        self.walkers = [each for each in state.battlefield if each.types & _ATTACKABLE != 0]
        self.watches = Watches(state, attackers + blockers + self.walkers, state.step)
        self.striking: list[GameObject] = []  # in a damage step, those that assign any
        if state.step > Step.BLOCKERS:
            for packed in assign(state, state.step == Step.FIRST_DAMAGE, self.striking):
                self.striking.append(source_of(state, packed))
        self.slots: dict[int, int] = {}  # by id, as a defender
        for player in state.players:
            self.slots[player.avatar.id] = player.seat
        for each in attackers:
            is_stranded = (
                each.status & Status.ATTACKING != 0 and attacked_by(state, each) is NOTHING
            )
            if is_stranded and not holds(self.walkers, NOTHING):
                self.walkers.append(NOTHING)  # stands for whatever has left combat
        for place, walker in enumerate(self.walkers):
            self.slots[walker.id] = len(state.players) + place
        self.attacker_slots: dict[int, int] = {
            each.id: place for place, each in enumerate(attackers)
        }

    def target_of(self, creature: GameObject) -> i64:
        if creature.status & Status.ATTACKING:
            return self.slots[attacked_by(self.state, creature).id]
        if creature.status & Status.BLOCKING:
            return self.attacker_slots.get(creature.combat_target, _NONE)
        return _NONE

    def commander_damage(self, creature: GameObject, defender: i64) -> i64:
        """What it has dealt to a player so far. One that is face down is watched instead."""
        state = self.state
        if creature.status & Status.FACE_DOWN or not state.is_commander(creature):
            return _NONE
        if not 0 <= defender < len(state.players):
            return _NONE
        return state.players[defender].commander_damage[state.commander_slot(creature)]


@final
class _Sheet:
    """Integers by row, slot and field."""

    def __init__(self, rows: i64, slots: i64, fields: i64) -> None:
        self.rows = rows
        self.slots = slots
        self.fields = fields
        self.cells = vec[i64]([0] * (rows * slots * fields + 1))  # an empty one has no buffer

    def at(self, row: i64, slot: i64) -> i64:
        return (row * self.slots + slot) * self.fields

    def columns(self) -> Any:
        cells: Any = self.cells
        flat = np.frombuffer(cells, np.int64)[:-1]
        return flat.reshape(self.rows, self.slots, self.fields).T.copy()


def _write_creatures(sheet: _Sheet, row: i64, roster: Roster, creatures: list[GameObject]) -> None:
    cells = sheet.cells
    step = roster.state.step
    for slot in range(sheet.slots):
        at = sheet.at(row, slot)
        if slot >= len(creatures):
            cells[at + _TARGET] = _NONE
            cells[at + _COMMANDER_DAMAGE] = _NONE
            continue
        creature = creatures[slot]
        target = roster.target_of(creature)
        qualities = creature.colors
        if creature.types & Type.ARTIFACT:
            qualities |= Keyword.PROTECTION_FROM_ARTIFACTS
        cells[at] = creature.power
        cells[at + 1] = creature.toughness
        cells[at + _TARGET] = target
        cells[at + _KEYWORDS] = creature.keywords
        cells[at + 4] = qualities
        cells[at + 5] = creature.damage
        cells[at + 6] = creature.count(PLUS_ONE)
        cells[at + 7] = creature.count(MINUS_ONE)
        cells[at + 8] = roster.watches.of(creature)
        cells[at + 9] = creature.controller
        cells[at + 10] = creature.status & Status.BLOCKED != 0
        cells[at + _COMMANDER_DAMAGE] = roster.commander_damage(creature, target)
        if step > Step.BLOCKERS:
            cells[at + _KEYWORDS] &= ~STRIKES_FIRST
            if not holds(roster.striking, creature):
                cells[at] = 0


def _write_defenders(players: _Sheet, walkers: _Sheet, row: i64, roster: Roster) -> None:
    cells = players.cells
    for seat in range(players.slots):
        at = players.at(row, seat)
        player = roster.state.players[seat]
        cells[at] = player.life
        cells[at + 1] = player.avatar.count(POISON)
        cells[at + 2] = player.avatar.keywords
        cells[at + 3] = player.lost
        cells[at + 4] = roster.watches.of(player.avatar)
    cells = walkers.cells
    for slot in range(len(roster.walkers)):
        walker = roster.walkers[slot]
        at = walkers.at(row, slot)
        cells[at] = loyalty_of(walker)
        cells[at + 1] = walker.keywords
        cells[at + 2] = roster.watches.of(walker)
        if walker.types & Type.BATTLE:
            cells[at + 2] |= Watch.IS_DAMAGED | Watch.COUNTERS_CHANGE


def arrays_of(rosters: list[Roster]) -> tuple[Attackers, Blockers, Players, Planeswalkers]:
    """A row for each. Their games have one format and one number of players.

    For a game in a damage step, the row is a combat with only that step's damage.
    """
    rows: i64 = len(rosters)
    state = rosters[0].state
    attackers = _Sheet(rows, max([len(each.attackers) for each in rosters]), _CREATURE_FIELDS)
    blockers = _Sheet(rows, max([len(each.blockers) for each in rosters]), _CREATURE_FIELDS)
    walkers = _Sheet(rows, max([len(each.walkers) for each in rosters]), _WALKER_FIELDS)
    players = _Sheet(rows, len(state.players), _PLAYER_FIELDS)
    for row in range(rows):
        roster = rosters[row]
        _write_creatures(attackers, row, roster, roster.attackers)
        _write_creatures(blockers, row, roster, roster.blockers)
        _write_defenders(players, walkers, row, roster)
    life, poison, keywords, out, watch = players.columns()
    return (
        Attackers(*attackers.columns()),
        Blockers(*blockers.columns()[:_BLOCKER_FIELDS]),
        Players(life, poison, keywords, out, watch, state.match.has_teams),
        Planeswalkers(*walkers.columns()),
    )
