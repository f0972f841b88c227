"""Turns a loop into a win: by repeating it, by an attack, or by outlets for what it makes."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from mtg_agents.search.lines import Line
from mtg_agents.search.moves import (
    GO_ON,
    Move,
)
from mtg_agents.search.resources import Resources, opposing_reserves, outlasts_the_turn
from mtg_agents.search.trials import Frontier, Position, Trials, signature
from mtg_env.state.limits import MAX_ACTIONS

_MOST_OUTLETS: Final = 48  # moves tried for a way to spend what a loop made
# A loop stops after these percentages of a step's actions, to leave the rest for an outlet.
_STOPS: Final = (15, 35, 60, 80, 92, 98)
_STOP_TO_KEEP: Final = 35  # where it finds no win


@final
class Loop:
    """It has been made twice at `end`. One without moves is made of triggers, and has run."""

    def __init__(self, start: Position, end: Position, moves: list[Move], gained: set[int]) -> None:
        self.start = start
        self.end = end
        self.moves = moves
        self.gained = gained
        self.stops: list[Position] = []  # where it has got to, for each of `_STOPS`


@final
class Finisher:
    def __init__(self, trials: Trials) -> None:
        self._trials = trials
        self.seat = trials.seat
        self.gains: list[Line] = []  # loops that do not win this turn, but leave something behind

    def exploit(self, loops: list[Loop]) -> Position | None:
        """The simplest wins first: by an attack or one outlet, and only then by two outlets."""
        for depth in (1, 2):
            for stop in range(len(_STOPS)):
                for loop in loops:
                    if depth == 1:
                        self._build_up(loop, stop)
                    if stop < len(loop.stops):
                        found = self._cash_in(loop, loop.stops[stop], loop.gained, depth)
                        if found is not None:
                            return found
        return None

    def _build_up(self, loop: Loop, stop: i64) -> None:
        """Adds the next of its stops, if it can be repeated so often."""
        if len(loop.stops) < stop or (len(loop.moves) == 0 and stop > 0):
            return
        position = (loop.stops[-1] if stop > 0 else loop.end).next()
        player = position.timeline.state.players[self.seat]
        last = MAX_ACTIONS * _STOPS[stop] // 100 - len(loop.moves)
        while len(loop.moves) > 0 and player.actions <= last:
            for move in loop.moves:
                if not self._trials.make(position, move) or not self._trials.is_in_step(
                    position, loop.start
                ):
                    return
        loop.stops.append(position)
        if _STOPS[stop] == _STOP_TO_KEEP or len(loop.moves) == 0:
            self._keep(position, loop.gained)

    def _keep(self, position: Position, gained: set[int]) -> None:
        taken = self._trials.root.timeline.state.players[self.seat].actions
        is_fresh = 2 * taken < MAX_ACTIONS * _STOP_TO_KEEP // 100  # and not just repeated
        if is_fresh and outlasts_the_turn(gained):
            self.gains.append(position.line_from(None))

    def _cash_in(
        self, loop: Loop, position: Position, gained: set[int], depth: i64
    ) -> Position | None:
        """By an attack, or by up to `depth` outlets in a row, each used as often as it can be."""
        if self._trials.attack_wins(position):
            return position
        now = position.resources(self.seat)
        tried = {move[0] for move in loop.moves}
        for once in self._outlets(position) if depth > 0 else []:
            if self._trials.has_won(once):
                return once
            move, after = once.moves[0], once.resources(self.seat)
            spent = now.above(after) & gained
            if len(spent) == 0 or move[0] in tried:
                continue
            tried.add(move[0])
            if after.reserves < now.reserves:
                found = self._use_to_harm(loop.start, once, move)
            else:
                often = self._spend(loop.start, once, spent)
                found = self._cash_in(loop, often, gained | after.above(now), depth - 1)
            if found is not None:
                return found
        return None

    def _spend(self, start: Position, once: Position, spent: set[int]) -> Position:
        """Uses an outlet again for as long as there is more to spend than at `start`."""
        often = once.next()
        state, at_first = often.timeline.state, start.resources(self.seat)
        while self._trials.is_in_step(often, start):
            is_left = spent <= Resources(state, self.seat).above(at_first)
            if not (is_left and self._trials.make(often, once.moves[0])):
                break
        return often

    def _use_to_harm(self, start: Position, once: Position, outlet: Move) -> Position | None:
        """If the outlet runs dry, the loop and the outlet together may be a loop."""
        dry = once.next()
        while self._harms(dry, [outlet], False):
            pass
        if self._trials.has_won(dry) or self._trials.attack_wins(dry):
            return dry
        found = self.to_the_end(dry, [outlet])
        return self.to_the_end(dry, dry.line_from(start).moves) if found is None else found

    def to_the_end(self, start: Position, loop: list[Move]) -> Position | None:
        """Repeats moves while they do harm, in later steps too once a step's actions run out."""
        position = start.next()
        while self._harms(position, loop, True):
            pass
        return position if self._trials.has_won(position) else None

    def _harms(self, position: Position, loop: list[Move], may_wait: bool) -> bool:
        """Makes those of the moves that it can. False if that does no harm, or wins."""
        state = position.timeline.state
        before = opposing_reserves(state, self.seat)
        while True:
            step, is_stuck = state.step, True
            for move in loop:
                if self._trials.has_won(position):
                    return False
                if self._trials.make(position, move):
                    is_stuck = False
            if opposing_reserves(state, self.seat) < before:
                return not self._trials.has_won(position)
            if not may_wait or (state.step == step and not is_stuck):
                return False
            is_at_limit = state.players[self.seat].actions >= MAX_ACTIONS
            has_run_out = is_at_limit or step != self._trials.root.timeline.state.step
            if is_stuck and not (has_run_out and self._trials.make(position, GO_ON)):
                return False

    def _outlets(self, start: Position) -> list[Position]:
        """Where single moves lead, those that harm most first."""
        frontier = Frontier()
        frontier.add(start, self._trials.actions(start), 0, 0)
        found: dict[int, Position] = {}
        for _ in range(_MOST_OUTLETS):
            if frontier.is_empty() or self._trials.is_spent():
                break
            _, move, cost, _ = frontier.take()
            position = self._trials.after(start, move)
            frontier.add(start, position.variants, cost + 1, cost + 1)
            if len(position.moves) > 0:
                found.setdefault(signature(position.timeline.state, self.seat), position)
        return sorted(found.values(), key=self._reserves_at)

    def _reserves_at(self, position: Position) -> int:
        return position.resources(self.seat).reserves
