"""Looks in one sampled world for a loop, and for a way to win with it this turn.

Some moves are a loop if they leave their player all that they had, and gain something. One that
harms an opponent is repeated until it wins. Any other is repeated for a while, and then the search
tries an attack, and each way to spend what it made. The opponents let everything resolve.
"""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from mtg_agents.heuristic.mana import untapped_colors
from mtg_agents.search.lines import Line, mix
from mtg_agents.search.moves import (
    names_its_source,
)
from mtg_agents.search.outlets import Finisher, Loop
from mtg_agents.search.renewal import could_loop
from mtg_agents.search.resources import colors_asked_for
from mtg_agents.search.trials import Frontier, Position, Trials, signature
from mtg_env.engine.timeline import Timeline
from mtg_env.state.state import State

_MOVE: Final = 2  # in a rank, against 1 for an answer that is not the first choice
_FEW_TRIES: Final = 12  # where the text of the cards shows no loop
_MOST_LOOPS: Final = 8


@final
class ComboSearch:
    def __init__(self, world: Timeline, seat: i64, simulations: i64) -> None:
        self.seat = seat
        self._trials = Trials(world, seat, simulations)
        self._finisher = Finisher(self._trials)
        self._most_tries = 2 * simulations if could_loop(world.state, seat) else i64(_FEW_TRIES)
        self._loops: list[Loop] = []
        self._kinds: set[tuple[int, ...]] = set()

    def work(self) -> i64:
        return self._trials.work

    def gains(self) -> list[Line]:
        """After `win` has failed: the loops that leave something behind."""
        return self._finisher.gains

    def win(self) -> Line | None:
        """The moves that win, or after which an attack does."""
        trials = self._trials
        if trials.has_won(trials.root):
            return None  # the opponents have no cards to draw
        found = self._explore()
        if found is None and len(self._loops) > 0 and not trials.attack_wins(trials.root):
            found = self._finisher.exploit(self._loops)
        return None if found is None else found.line_from(None)

    def _explore(self) -> Position | None:
        """Collects loops, until one of them wins by itself."""
        root, seat = self._trials.root, self.seat
        frontier = Frontier()
        frontier.add(root, self._trials.actions(root), _MOVE, 0)
        seen = {signature(root.timeline.state, seat)}
        for _ in range(self._most_tries):
            if frontier.is_empty() or self._trials.is_spent() or len(self._kinds) >= _MOST_LOOPS:
                break
            start, move, cost, rank = frontier.take()
            position = self._trials.after(start, move)
            for variant in position.variants:
                more = 0 if names_its_source(variant) else 1
                frontier.add(start, [variant], cost + more, max(rank, _MOVE) + more)
            key = signature(position.timeline.state, seat)
            if key not in seen:
                seen.add(key)
                found, is_loop = self._try_as_loop(position)
                if found is not None:
                    return found
                if not is_loop and self._trials.is_in_step(position, root):
                    self._go_on_from(position, start, cost, frontier)
        return None

    def _go_on_from(self, end: Position, start: Position, cost: i64, frontier: Frontier) -> None:
        """Sooner with an action that the last move has made possible, or with the same again."""
        shortfall = end.resources(self.seat).shortfall(self._trials.root.resources(self.seat))
        earlier = self._trials.actions(start)
        for move in self._trials.actions(end):
            if move not in earlier:
                frontier.add(end, [move], cost + 1, cost + shortfall // 4)
            elif move[0] == end.moves[0][0]:
                frontier.add(end, [move], cost + 1, cost + shortfall // 2)
            else:
                frontier.add(end, [move], cost + _MOVE, cost + _MOVE + shortfall)

    def _try_as_loop(self, end: Position) -> tuple[Position | None, bool]:
        """A win, if the last few moves lead to one, and whether they can be repeated."""
        now, start = end.resources(self.seat), end.before
        if start is not None and end.is_endless:
            gained = now.above(start.resources(self.seat))
            if self._is_new(end, gained, False):
                self._loops.append(Loop(start, end, [], gained))
            return end if self._trials.has_won(end) else None, True
        while start is not None and now.shortfall(start.resources(self.seat)) > 0:
            start = start.before
        if start is None or not self._trials.is_in_step(end, self._trials.root):
            return None, False
        gained = now.above(start.resources(self.seat))
        harms = now.reserves < start.resources(self.seat).reserves
        if len(gained) == 0 and not harms:
            return None, False
        moves = end.line_from(start).moves
        again = end.next()
        for move in moves:
            if not self._trials.make(again, move):
                return None, False
        if self._trials.has_won(again):
            return again, True
        if again.resources(self.seat).shortfall(now) > 0:
            return None, False
        if not self._is_new(end, gained, harms):
            return None, True
        if len(gained) > 0:
            self._loops.append(Loop(start, again, moves, gained))
        return self._finisher.to_the_end(again, moves) if harms else None, True

    def _is_new(self, end: Position, gained: set[int], harms: bool) -> bool:
        """Whether no loop so far has made the same with the same permanents."""
        state, seat = end.timeline.state, self.seat
        key = (cards_in_play(state, seat), _useful_mana(state, seat), int(harms), *sorted(gained))
        is_new = key not in self._kinds
        self._kinds.add(key)
        return is_new


def cards_in_play(state: State, seat: i64) -> i64:
    """A hash of the different cards that a player controls."""
    total: i64 = 0
    for id in sorted({each.face.id for each in state.battlefield if each.controller == seat}):
        total = mix(total, id)
    return total


def _useful_mana(state: State, seat: i64) -> i64:
    held: i64 = untapped_colors(state, seat)
    for mana in state.players[seat].pool:
        held |= mana.mask
    return held & colors_asked_for(state, seat)
