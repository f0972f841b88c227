"""The agent that searches: it plays its options out in games that it cannot tell from this one."""

from __future__ import annotations

from typing import Any, Final, final

from mypy_extensions import i64

from mtg_agents.arguments import not_asked
from mtg_agents.heuristic.combat import opposing_sides
from mtg_agents.search.candidates import candidates, is_worth_searching
from mtg_agents.search.lines import Line, turns_ahead, usual_answer
from mtg_agents.search.race import Race
from mtg_agents.search.wins import WinSearch
from mtg_env.errors import whole_number
from mtg_env.game import View
from mtg_env.language.terms import Step
from mtg_env.state.decisions import Decision
from mtg_env.state.random import Random
from mtg_env.state.sight import own_decision
from mtg_env.state.state import State

DEFAULT_SIMULATIONS: Final = 600
MAX_SIMULATIONS: Final = 100_000

_FEWEST_TO_RACE: Final = 24  # playouts, before any go to the search for a win
_EARLIEST_END: Final = 8  # before this turn, the board says little of a hand


@final
class MCTSAgent:
    """`simulations` is the most playouts for one decision, and `playouts` counts all so far."""

    def __init__(self, seed: int = 0, simulations: object = DEFAULT_SIMULATIONS) -> None:
        self.simulations: i64 = whole_number(simulations, "simulations", 1, MAX_SIMULATIONS)
        self.playouts: i64 = 0
        self._random = Random(seed, 4)
        self._line = Line([], [])  # the last that it chose
        self._place: i64 = 0
        self._looked: i64 = -1  # the part of a turn in which it has looked for a win

    def act(self, view: View) -> int:
        state = view._timeline.state
        decision = own_decision(state, view._player)
        if decision is None:
            raise not_asked(view._player)
        answer = self._line.answer_at(self._place, state)
        if answer >= 0:
            self._place += 1
            return answer
        if self._place < len(self._line.answers) or self._looked != _part_of_turn(state):
            self._looked = -1
        self._line = Line([], [])
        if is_worth_searching(state, decision):
            self._line = self._search(view)
            answer = self._line.answer_at(0, state)
        self._place = 1
        return answer if answer >= 0 else usual_answer(view._timeline, decision)

    def _search(self, view: View) -> Line:
        world = view.determinize(self._random.seed())._timeline
        state, seat = world.state, view._player
        decision: Decision | None = state.decision
        assert decision is not None
        lines = candidates(world, decision, self._random)
        for_race: i64 = min(self.simulations, max(self.simulations // 3, i64(_FEWEST_TO_RACE)))
        for_wins = self.simulations - for_race
        has_one_rival = len(opposing_sides(state, seat)) == 1
        if has_one_rival and state.turn > 0 and state.is_active(seat) and self._looked < 0:
            self._looked = _part_of_turn(state)
            search = WinSearch(world, seat, for_wins)
            win = search.line()
            self.playouts += for_wins - search.left
            if win is not None:
                self._looked = -1  # it will look again wherever the game leaves this line
                lines.insert(0 if search.is_sure else 1, win)
        last_turn = max(state.turn + turns_ahead(state, seat), i64(_EARLIEST_END))
        race = Race(view, self._random, last_turn, for_race)
        best = race.winner(lines)
        self.playouts += for_race - race.left
        return best

    def __reduce__(self) -> tuple[Any, ...]:
        line = (self._line.positions, self._line.answers, self._place)
        memory = (self._random.words(), self.playouts, self._looked, *line)
        return MCTSAgent, (0, self.simulations), memory

    def __setstate__(self, memory: tuple[Any, ...]) -> None:
        words, self.playouts, self._looked, positions, answers, self._place = memory
        self._random.restore(words)
        self._line = Line(positions, answers)


def _part_of_turn(state: State) -> i64:
    """Blocks divide a turn in two."""
    return 2 * state.turn + (i64(1) if state.step >= Step.BLOCKERS else i64(0))
