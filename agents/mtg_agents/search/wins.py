"""Looks in one sampled world for a way to win this turn, and tries the defences against it.

A playout is an all-out turn by the heuristic. The search departs from such turns one answer at a
time, first from those that left the opponent least life.
"""

from __future__ import annotations

from heapq import heappop, heappush
from typing import Final, final

from mypy_extensions import i64

from mtg_agents.search.candidates import is_declaration, is_worth_searching
from mtg_agents.search.lines import LONGEST_PLAYOUT, Line, playouts_worth, position, usual_answer
from mtg_agents.search.value import life_left
from mtg_env.engine.timeline import Timeline
from mtg_env.language.terms import Type
from mtg_env.state.decisions import Act, Ask, Decision
from mtg_env.state.state import State

# Turns are ranked in points of the opponent's life.
_DEPARTURE: Final = 1
_REPEAT: Final = 3  # for ending as an earlier turn did
_LOST: Final = 1000
_NEAR: Final = 6

_PER_DEFENCE: Final = 16  # playouts to find a win again
_MOST_DEFENCES: Final = 6  # in one turn
_MOST_OPTIONS: Final = 32


@final
class _Turn:
    """Everyone's answers in a playout. The first `given` were set beforehand."""

    def __init__(self, given: list[int], departures: i64) -> None:
        self.answers = given
        self.given: i64 = len(given)
        self.departures = departures
        self.choices: list[int] = []  # the options to try at each answer; negative for a defender
        self.wins = False
        self.life: i64 = _LOST
        self.ending: i64 = 0


@final
class WinSearch:
    def __init__(self, world: Timeline, seat: i64, budget: i64) -> None:
        self.world = world
        self.seat = seat
        self.left = budget
        self.is_sure = False  # whether the line beat every defence that was tried
        self._hopeful: _Turn | None = None  # the first that won at all
        self._beaten: set[int] = set()  # blocks, which can be declared in many orders

    def line(self) -> Line | None:
        found = self._find([], self.left, 0)
        self.is_sure = found is not None
        turn = self._hopeful if found is None else found
        if turn is None:
            return None
        line = Line([], [])
        timeline = self.world.copy()
        for answer in turn.answers:
            decision = timeline.state.decision
            if decision is not None and decision.player == self.seat:
                line.add(timeline.state, answer)
            timeline.answer(answer)
        return line

    def _find(self, start: list[int], allowance: i64, defences: i64) -> _Turn | None:
        """A winning turn that begins with `start`. It gives up early if nothing comes near."""
        turns: list[_Turn] = []
        endings: set[int] = set()
        queue: list[tuple[int, int, int, int]] = []  # a rank, a turn, a place in it and an option
        turn = _Turn(start.copy(), 0)
        least: i64 = _LOST
        while self.left > 0:
            self._play(turn)
            if turn.wins:
                if self._hopeful is None:
                    self._hopeful = turn
                if defences == 0:
                    self._beaten.clear()
                if self._holds(turn, len(start), defences):
                    return turn
            rank = turn.life + _DEPARTURE * turn.departures
            if turn.ending in endings:
                rank += _REPEAT
            endings.add(turn.ending)
            for place in range(turn.given, len(turn.answers)):
                for option in range(turn.choices[place]):
                    if option != turn.answers[place]:
                        heappush(queue, (rank, len(turns), place, option))
            turns.append(turn)
            least = min(least, turn.life)
            is_far = defences == 0 and least > _NEAR and 4 * len(turns) >= allowance
            if len(queue) == 0 or len(turns) >= allowance or is_far:
                break
            _, number, place, option = heappop(queue)
            turn = _Turn([*turns[number].answers[:place], option], turns[number].departures + 1)
        return None

    def _holds(self, turn: _Turn, start: i64, defences: i64) -> bool:
        """Whether no other answer by a defender stops it, as far as the budget shows."""
        if defences >= _MOST_DEFENCES:
            return True
        timeline = self.world.copy()
        for place in range(len(turn.answers)):
            for option in range(-turn.choices[place] if place >= start else 0):
                if option == turn.answers[place] or self.left == 0:
                    continue
                key = _position_after_block(timeline, option)
                if key < 0 or key not in self._beaten:
                    before = [*turn.answers[:place], option]
                    if self._find(before, _PER_DEFENCE, defences + 1) is None and self.left > 0:
                        return False
                    self._beaten.add(key)
            timeline.answer(turn.answers[place])
        return True

    def _play(self, turn: _Turn) -> None:
        timeline = self.world.copy()
        state = timeline.state
        for place in range(i64(LONGEST_PLAYOUT)):
            decision = state.decision
            if decision is None or state.turn != self.world.state.turn:
                break
            if place >= turn.given:
                turn.answers.append(all_out(timeline, decision, self.seat))
            turn.choices.append(self._choices(state, decision))
            timeline.answer(turn.answers[place])
        self.left = max(self.left - playouts_worth(self.world, timeline), i64(0))
        turn.ending = position(state)
        turn.wins = self.seat in state.winners() and state.turn == self.world.state.turn
        if turn.wins:
            turn.life = 0
        elif not state.over:
            for player in state.players:
                if state.are_opponents(self.seat, player.seat) and not player.lost:
                    turn.life = min(turn.life, life_left(state, player))

    def _choices(self, state: State, decision: Decision) -> i64:
        count: i64 = min(len(decision.options), _MOST_OPTIONS)
        responds = decision.kind == Ask.PRIORITY and len(state.stack) > 0
        if decision.player == self.seat:
            return count if responds or is_worth_searching(state, decision) else i64(0)
        defends = state.are_opponents(self.seat, decision.player)
        return -count if defends and is_worth_searching(state, decision) else i64(0)


def all_out(timeline: Timeline, decision: Decision, seat: i64) -> i64:
    """The heuristic's answer, except that all the seat's creatures attack a player."""
    if decision.player == seat:
        for place in range(len(decision.options)):
            option = decision.options[place]
            if decision.kind == Ask.ATTACKERS and option.act == Act.PICK:
                return place
            if decision.kind == Ask.ATTACK_TARGET and option.subject.types & Type.PLAYER:
                return place
    return usual_answer(timeline, decision)


def _position_after_block(timeline: Timeline, option: i64) -> i64:
    """-1 for any other answer."""
    decision = timeline.state.decision
    if decision is None or not is_declaration(decision):
        return -1
    after = timeline.copy()
    after.answer(option)
    return position(after.state)
