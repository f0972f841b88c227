"""The agent that searches: it plays its options out in games that it cannot tell from this one."""

from __future__ import annotations

import copy
from typing import Any, Final, final

from mypy_extensions import i64

from mtg_agents.arguments import not_asked
from mtg_agents.heuristic.combat import opposing_sides
from mtg_agents.search.candidates import (
    candidates,
    is_crowded,
    is_one_of_many,
    is_worth_searching,
    share_of,
)
from mtg_agents.search.combos import ComboSearch, cards_in_play
from mtg_agents.search.lines import Line, mix, position, turns_ahead, usual_answer
from mtg_agents.search.moves import Plan
from mtg_agents.search.race import Race
from mtg_agents.search.wins import WinSearch
from mtg_env.engine.timeline import Timeline
from mtg_env.errors import whole_number
from mtg_env.game import View
from mtg_env.language.terms import Step
from mtg_env.state.decisions import Ask, Decision
from mtg_env.state.random import Random
from mtg_env.state.sight import own_decision
from mtg_env.state.state import State

DEFAULT_SIMULATIONS: Final = 600
MAX_SIMULATIONS: Final = 100_000

_FEWEST_TO_RACE: Final = 24  # playouts, before any go to the search for a win
_FIRST_WORLDS: Final = 6
_FIRST_WORLDS_IF_CROWDED: Final = 3  # there, the hidden cards count for less
_EARLIEST_END: Final = 8  # before this turn, the board says little of a hand


@final
class MCTSAgent:
    """`simulations` is the most playouts for one decision, and `playouts` counts all so far.

    `combo_work` counts the answers that it has tried in looking for loops.
    """

    def __init__(self, seed: int = 0, simulations: object = DEFAULT_SIMULATIONS) -> None:
        self.simulations: i64 = whole_number(simulations, "simulations", 1, MAX_SIMULATIONS)
        self.playouts: i64 = 0
        self.combo_work: i64 = 0
        self._random = Random(seed, 4)
        self._line = Line([], [])  # the last that it chose
        self._place: i64 = 0
        self._looked: i64 = -1  # the part of a turn in which it has looked for a win
        self._plan: Plan | None = None  # a combo under way
        self._combed: i64 = -1  # the moment and the permanents with which it has looked for one

    def act(self, view: View) -> int:
        state = view._timeline.state
        decision = own_decision(state, view._player)
        if decision is None:
            raise not_asked(view._player)
        answer = self._as_planned(view._timeline, decision)
        if answer >= 0:
            return answer
        answer = self._line.answer_at(self._place, state)
        if answer >= 0:
            self._place += 1
            return answer
        if self._place < len(self._line.answers) or self._looked != _part_of_turn(state):
            self._looked = -1
        self._line = Line([], [])
        if self._may_combo(state, decision) or _is_due_a_search(state, decision):
            line = self._search(view)
            if len(line.moves) > 0:
                self._plan = Plan(decision.player, state.turn, line)
                answer = self._plan.answer(view._timeline, decision)
            else:
                self._line = line
                answer = line.answer_at(0, state)
        self._place = 1
        return answer if answer >= 0 else usual_answer(view._timeline, decision)

    def _as_planned(self, timeline: Timeline, decision: Decision) -> i64:
        plan = self._plan
        if plan is None or plan.seat != decision.player:
            return -1
        answer = plan.answer(timeline, decision)
        if answer < 0:
            self._plan = None
            self._looked = self._combed = -1
        return answer

    def _may_combo(self, state: State, decision: Decision) -> bool:
        """With priority on its own turn, once before blocks and once after for each new card."""
        if decision.kind != Ask.PRIORITY or len(state.stack) > 0 or len(decision.options) < 2:
            return False
        is_time = state.step in (Step.MAIN1, Step.BEGIN_COMBAT, Step.BLOCKERS, Step.MAIN2)
        seat = decision.player
        return is_time and state.is_active(seat) and self._combed != _occasion(state, seat)

    def _search(self, view: View) -> Line:
        world = view.determinize(self._random.seed())._timeline
        state, seat = world.state, view._player
        decision: Decision | None = state.decision
        assert decision is not None
        budget = share_of(self.simulations, state)
        for_race = min(budget, max(budget // 3, i64(_FEWEST_TO_RACE)))
        is_due, is_sure = _is_due_a_search(state, decision), False
        if is_due:
            lines = candidates(world, decision, self._random)
        else:
            lines = [Line([position(state)], [usual_answer(world, decision)])]
        has_one_rival = len(opposing_sides(state, seat)) == 1
        is_own_turn = state.turn > 0 and state.is_active(seat)
        if is_due and has_one_rival and is_own_turn and self._looked < 0:
            self._looked = _part_of_turn(state)
            search = WinSearch(world, seat, budget - for_race)
            win = search.line()
            self.playouts += budget - for_race - search.left
            if win is not None:
                self._looked = -1  # it will look again wherever the game leaves this line
                is_sure = search.is_sure
                lines.insert(0 if is_sure else 1, win)
        if not is_sure and self._may_combo(state, decision):
            self._add_combos(world, seat, lines)
        last_turn = max(state.turn + turns_ahead(state, seat), i64(_EARLIEST_END))
        worlds = _FIRST_WORLDS_IF_CROWDED if is_crowded(state) else _FIRST_WORLDS
        race = Race(view, self._random, last_turn, for_race, worlds)
        best = race.winner(lines)
        self.playouts += for_race - race.left
        return best

    def _add_combos(self, world: Timeline, seat: i64, lines: list[Line]) -> None:
        self._combed = _occasion(world.state, seat)
        search = ComboSearch(world, seat, self.simulations)
        win = search.win()
        self.combo_work += search.work()
        if win is not None:
            lines.insert(0, win)
        else:
            lines[1:1] = search.gains()

    def __reduce__(self) -> tuple[Any, ...]:
        line = (self._line.positions, self._line.answers, self._place)
        combo = (self.combo_work, self._combed, self._plan)
        memory = (self._random.words(), self.playouts, self._looked, *line, *combo)
        return MCTSAgent, (0, self.simulations), memory

    def __setstate__(self, memory: tuple[Any, ...]) -> None:
        words, self.playouts, self._looked, positions, answers, self._place, *combo = memory
        self._random.restore(words)
        self._line = Line(positions, answers)
        self.combo_work, self._combed, plan = combo or (0, -1, None)
        self._plan = copy.copy(plan)


def _is_due_a_search(state: State, decision: Decision) -> bool:
    return is_worth_searching(state, decision) and not is_one_of_many(state, decision)


def _occasion(state: State, seat: i64) -> i64:
    cards = mix(cards_in_play(state, seat), len(state.players[seat].hand))
    return mix(cards, _part_of_turn(state))


def _part_of_turn(state: State) -> i64:
    """Blocks divide a turn in two."""
    return 2 * state.turn + (i64(1) if state.step >= Step.BLOCKERS else i64(0))
