"""Scores an agent on puzzles. It solves one only by winning against every defence."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import SupportsIndex

import mtg_agents
from mtg_agents.versions import RunAgents
from mtg_env.build import warn_if_interpreted
from mtg_env.card_files import CardsSpec
from mtg_env.engine.timeline import Timeline
from mtg_env.errors import IllegalActionError, InputError
from mtg_env.game import Agent, Game, game_on, option_index
from mtg_env.matches import checked_seed, whole_number
from mtg_env.puzzles.search import (
    DEFAULT_POSITIONS,
    LONGEST_SCORED_LINE,
    MAX_POSITIONS,
    Search,
    TooManyPositionsError,
)
from mtg_env.scenario.reading.loading import UNGRADED
from mtg_env.scenario.starts import ScenarioSpec, Start, find_starts


@dataclass(frozen=True)
class Result:
    """`reason` says why a puzzle is not solved, and `positions` is how many were searched."""

    name: str
    group: str
    difficulty: str
    solved: bool
    reason: str | None
    positions: int


def score_puzzles(
    agent: str | Agent,
    puzzles: ScenarioSpec = "all",
    *,
    seed: SupportsIndex = 0,
    max_positions: SupportsIndex = DEFAULT_POSITIONS,
    cards: CardsSpec | None = None,
) -> list[Result]:
    """The agent plays seat 0, and any teammate, against every sequence of its opponents' options.

    It is asked about the lines of play one after another, going back to where they part. A spec
    is made anew for each puzzle. A scenario that is not marked as a puzzle is played as one.
    """
    return list(each_score(agent, puzzles, seed, max_positions, cards))


def each_score(
    agent: str | Agent,
    puzzles: ScenarioSpec,
    seed: object,
    max_positions: object,
    cards: CardsSpec | None = None,
) -> Iterator[Result]:
    number, budget = checked_seed(seed), checked_budget(max_positions)
    is_agent = not isinstance(agent, type) and callable(getattr(agent, "act", None))
    if not (is_agent or isinstance(agent, str)):
        raise InputError(
            "agent must be a spec such as 'random' or an object with an act(view) method, "
            f"not {agent!r:.80}"
        )
    agents = RunAgents()
    for puzzle in find_puzzles(puzzles, cards):
        with agents.pinned():
            solver = mtg_agents.make(agent, number) if isinstance(agent, str) else agent
        yield _score(solver, puzzle, number, budget)


def _score(agent: Agent, puzzle: Start, seed: int, budget: int) -> Result:
    def policy(game: Game) -> list[int]:
        assert game.decision is not None
        return [option_index(game._timeline, agent.act(game.view(game.decision.player)))]

    search = Search(policy, budget, LONGEST_SCORED_LINE)
    try:
        reason = None if search.wins(puzzle_game(puzzle, seed)) else "some defence stops it"
    except (IllegalActionError, TooManyPositionsError) as error:
        reason = str(error)
    return result_for(puzzle, reason, search.positions)


def find_puzzles(puzzles: ScenarioSpec, cards: CardsSpec | None = None) -> list[Start]:
    starts = find_starts(puzzles, cards)
    return [replace(each, difficulty=each.difficulty or UNGRADED) for each in starts]


def puzzle_game(puzzle: Start, seed: int) -> Game:
    warn_if_interpreted()
    return game_on(Timeline(puzzle.match(), seed, -1))


def checked_budget(max_positions: object) -> int:
    return whole_number(max_positions, "max_positions", 1, MAX_POSITIONS)


def result_for(puzzle: Start, reason: str | None, positions: int) -> Result:
    difficulty = puzzle.difficulty or UNGRADED
    return Result(puzzle.name, puzzle.group, difficulty, reason is None, reason, positions)
