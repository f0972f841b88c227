"""Proves that a puzzle's script is a solution, which no defence can spoil."""

from __future__ import annotations

from collections.abc import Iterator
from typing import SupportsIndex

from mtg_env.card_files import CardsSpec
from mtg_env.deadline import SOLVER
from mtg_env.errors import InputError
from mtg_env.game import Game
from mtg_env.puzzles.scoring import Result, checked_budget, find_puzzles, puzzle_game, result_for
from mtg_env.puzzles.search import DEFAULT_POSITIONS, Search, TooManyPositionsError, after
from mtg_env.puzzles.solutions import Solution
from mtg_env.scenario.reading.loading import read_scenario
from mtg_env.scenario.running.runner import play_script
from mtg_env.scenario.starts import ScenarioSpec, Start


def check_puzzles(
    puzzles: ScenarioSpec = "all",
    *,
    max_positions: SupportsIndex = DEFAULT_POSITIONS,
    cards: CardsSpec | None = None,
) -> list[Result]:
    """A puzzle is `solved` here if its script wins for seat 0, and passing does not.

    The solver must keep to the script for as long as the defence does, and still have a forced
    win after anything else that the defence can do.
    """
    return list(each_check(puzzles, max_positions, cards))


def each_check(
    puzzles: ScenarioSpec, max_positions: object, cards: CardsSpec | None = None
) -> Iterator[Result]:
    budget = checked_budget(max_positions)
    for puzzle in find_puzzles(puzzles, cards):
        yield result_for(puzzle, *_flaw(puzzle, budget))


def _flaw(puzzle: Start, budget: int) -> tuple[str | None, int]:
    """With the number of positions searched."""
    game = puzzle_game(puzzle, 0)
    try:
        played = play_script(read_scenario(puzzle.written, puzzle.layout.pool))
    except InputError as error:
        played = str(error)
    if isinstance(played, str):
        return f"its script fails: {' '.join(played.split())}", 0
    solution = Solution(played)
    line = solution.follow(game)
    if SOLVER not in line[-1].winners:
        return "its script does not win for A this turn, with lands tapped automatically", 0
    if _passing_wins(game):
        return "A wins by passing", 0
    search = Search(solution.best_first, budget)
    try:
        lost = next((each for each in reversed(line) if not search.wins(each)), None)
        flaw = None if lost is None else _refutation(lost, search)
    except TooManyPositionsError as error:
        flaw = str(error)
    return flaw, search.positions


def _passing_wins(game: Game) -> bool:
    game = game.clone()
    while not game.is_over:
        game.step(0)
    return SOLVER in game.winners


def _refutation(game: Game, search: Search) -> str:
    """At the last point of the script from which the solver cannot force a win."""
    decision = game.decision
    assert decision is not None
    index = next(i for i in range(len(decision.options)) if not search.wins(after(game, i)))
    return (
        f"the defence escapes by answering {str(decision)!r} with {str(decision.options[index])!r}"
    )
