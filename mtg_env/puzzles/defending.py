"""An opponent for puzzles that punishes a mistake whenever it can find out how."""

from __future__ import annotations

from typing import Final, SupportsIndex

import mtg_agents
from mtg_env.deadline import SOLVER, THIS_TURN
from mtg_env.errors import InputError
from mtg_env.game import View, game_on
from mtg_env.puzzles.scoring import checked_budget
from mtg_env.puzzles.search import Search, TooManyPositionsError, after, every_option

_POSITIONS: Final = 10_000


class Defender:
    """Takes an option after which the solver cannot force a win. It looks at hidden cards.

    Where there is none, it plays as the heuristic does. It searches at most `max_positions` for
    a decision, and failing a proof takes the option that it could not settle.
    """

    def __init__(self, max_positions: SupportsIndex = _POSITIONS) -> None:
        self._budget = checked_budget(max_positions)
        self._heuristic = mtg_agents.make("heuristic")

    def act(self, view: View) -> int:
        state = view._timeline.state
        if state.match.max_turns != THIS_TURN:
            raise InputError("Defender plays only puzzles, whose search ends with the turn")
        natural = int(self._heuristic.act(view))
        if not state.are_opponents(view.player, SOLVER):
            return natural
        game = game_on(view._timeline)
        search = Search(every_option, self._budget)
        for option in sorted(every_option(game), key=lambda each: each != natural):
            try:
                if not search.wins(after(game, option)):
                    return option
            except TooManyPositionsError:
                return option
        return natural
