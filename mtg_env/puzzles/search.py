"""Finds out whether the solver wins a puzzle however its opponents play."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Final, NamedTuple, TypeAlias

from mtg_env.deadline import SOLVER
from mtg_env.engine.digest import digest
from mtg_env.game import Game
from mtg_env.state.decisions import Ask
from mtg_env.state.state import State

DEFAULT_POSITIONS: Final = 100_000
MAX_POSITIONS: Final = 10_000_000
LONGEST_LINE: Final = 300  # decisions; a loop piles up effects, and each position costs more
LONGEST_SCORED_LINE: Final = 2_000  # an agent takes one line, which may be a combo

Policy: TypeAlias = Callable[[Game], Sequence[int]]
"""The options that the solver's side will try at its decision, in order."""


class TooManyPositionsError(Exception):
    """The search has reached a limit, which the message names."""


class _Node(NamedTuple):
    game: Game
    key: int | None
    is_solvers: bool
    untried: Iterator[int]


def state_of(game: Game) -> State:
    return game._timeline.state


def position_key(state: State) -> int | None:
    """None unless a player has priority, since a question under way has state of its own."""
    has_priority = state.decision is not None and state.decision.kind == Ask.PRIORITY
    return digest(state, with_memory=True) if has_priority else None


def is_solvers_decision(game: Game) -> bool:
    state = state_of(game)
    assert state.decision is not None
    return not state.are_opponents(state.decision.player, SOLVER)


def every_option(game: Game) -> Sequence[int]:
    decision = state_of(game).decision
    assert decision is not None
    return range(len(decision.options))


def after(game: Game, option: int) -> Game:
    child = game.clone()
    child.step(option)
    return child


class Search:
    """Tries every option of the defenders, who see all the cards, against those of a policy.

    What it has learned of a position is kept, so a policy is asked about each one only once.
    """

    def __init__(self, policy: Policy, budget: int, longest: int = LONGEST_LINE) -> None:
        self._longest = longest
        self._policy = policy
        self._known: dict[int | None, bool] = {}
        self.budget = budget
        self.positions = 0

    def wins(self, game: Game) -> bool:
        """Depth first. A node is settled by the first child that goes its player's way."""
        path: list[_Node] = []
        verdict = self._enter(game, path)
        while path:
            node = path[-1]
            option = None if verdict == node.is_solvers else next(node.untried, None)
            if option is None:
                verdict = bool(verdict)
                if node.key is not None:
                    self._known[node.key] = verdict
                path.pop()
            else:
                verdict = self._enter(after(node.game, option), path)
        return bool(verdict)

    def _enter(self, game: Game, path: list[_Node]) -> bool | None:
        """The verdict if it is known. Otherwise the position joins the path."""
        if game.is_over:
            return SOLVER in game.winners
        key = position_key(state_of(game))
        if key in self._known:
            return self._known[key]
        if self.positions >= self.budget:
            raise TooManyPositionsError(f"the search stopped at {self.budget:,} positions")
        if len(path) >= self._longest:
            raise TooManyPositionsError(
                f"the search stopped at a line of {self._longest:,} decisions"
            )
        self.positions += 1
        is_solvers = is_solvers_decision(game)
        options = self._policy(game) if is_solvers else every_option(game)
        path.append(_Node(game, key, is_solvers, iter(options)))
        return None
