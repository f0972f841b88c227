"""Compares lines in the same sampled worlds, and spends playouts only on those still in doubt."""

from __future__ import annotations

import math
from typing import Final, final

from mypy_extensions import i64

from mtg_agents.search.lines import Line, play_out, playouts_worth, usual_answer
from mtg_agents.search.moves import Plan
from mtg_agents.search.value import CERTAIN, chance
from mtg_env.engine.timeline import Timeline
from mtg_env.game import View
from mtg_env.state.random import Random

PRIOR_VARIANCE: Final = 1.5  # standard errors within which a line may still be the best
_PROOF: Final = 0.5  # standard errors by which a line must beat the favourite
_TRIFLE: Final = 0.002 * CERTAIN  # a gain that is not worth looking for


@final
class _Runner:
    def __init__(self, line: Line) -> None:
        self.line = line
        self.results: list[int] = []  # one for each world
        self.total: i64 = 0

    def lead_over(self, other: _Runner, errors: float) -> float:
        """The mean of the differences, world by world, plus so many standard errors."""
        count = len(self.results)
        mean = float(self.total - other.total) / count
        squares = 0.0
        for world in range(count):
            gap = float(self.results[world] - other.results[world]) - mean
            squares += gap * gap
        return mean + errors * math.sqrt(squares / (count * max(count - 1, 1)))


@final
class Race:
    """Successive halving, with an early exit for any line that is clearly no better."""

    def __init__(
        self, view: View, random: Random, last_turn: i64, budget: i64, first_worlds: i64
    ) -> None:
        self.first_worlds = first_worlds  # before any line drops out
        self.view = view
        self.random = random
        self.last_turn = last_turn
        self.left = budget

    def winner(self, lines: list[Line]) -> Line:
        """The first line is the favourite. The last are left out if the budget is short."""
        room = max(self.left // (2 * self.first_worlds), i64(2))
        runners = [_Runner(line) for line in lines[:room]]
        favourite = leader = runners[0]
        while len(runners) > 1 and self.left >= len(runners):
            worlds: i64 = max(len(leader.results) // 2, self.first_worlds)
            for _ in range(worlds):
                if self.left >= len(runners):
                    self._sample(runners)
            leader = _leader(runners, favourite)
            runners = self._survivors(runners, leader)
        return leader.line

    def _sample(self, runners: list[_Runner]) -> None:
        seat: i64 = self.view.player
        world = self.view.determinize(self.random.seed())._timeline
        turn = world.state.turn
        for runner in runners:
            timeline = world.copy()
            if len(runner.line.moves) > 0:
                _follow(timeline, Plan(seat, turn, runner.line))
            play_out(timeline, seat, runner.line, self.last_turn)
            result = chance(timeline.state, seat, turn)
            runner.results.append(result)
            runner.total += result
            self.left = max(self.left - playouts_worth(world, timeline), i64(0))

    def _survivors(self, runners: list[_Runner], leader: _Runner) -> list[_Runner]:
        """In their order, and few enough that the budget can double their worlds."""
        hopes: list[tuple[float, int]] = []
        for place in range(len(runners)):
            hope = runners[place].lead_over(leader, PRIOR_VARIANCE)
            if hope > _TRIFLE and not _has_earlier_twin(runners, place):
                hopes.append((-hope, place))
        room = max(self.left // len(leader.results) - 1, i64(1))
        kept = [runners[each[1]] for each in sorted(hopes)[:room]]
        return [runner for runner in runners if runner is leader or runner in kept]


def _leader(runners: list[_Runner], favourite: _Runner) -> _Runner:
    best = runners[0]
    for runner in runners:
        if runner.total > best.total:
            best = runner
    if runners[0] is favourite and best.lead_over(favourite, -_PROOF) <= 0.0:
        return favourite
    return best


def _has_earlier_twin(runners: list[_Runner], place: int) -> bool:
    """Such as the same plays in another order."""
    for earlier in runners[:place]:
        if earlier.results == runners[place].results:
            return True
    return False


def _follow(timeline: Timeline, plan: Plan) -> None:
    state = timeline.state
    while state.decision is not None and state.turn == plan.turn:
        decision = state.decision
        is_own = decision.player == plan.seat
        answer = plan.answer(timeline, decision) if is_own else usual_answer(timeline, decision)
        if answer < 0:
            return
        timeline.answer(answer)
