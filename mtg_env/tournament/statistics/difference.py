"""The difference between two challengers, however their unfinished games might have ended."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, astuple, dataclass
from itertools import groupby
from operator import attrgetter
from typing import Final, NamedTuple

import numpy as np

from mtg_env.tournament.scheduling.configuration import Configuration
from mtg_env.tournament.statistics import sequential
from mtg_env.tournament.statistics.records import ERROR, TRUNCATED, WIN
from mtg_env.tournament.storage.rows import Row, match_ending

UNCLEAR: Final = "unclear"


@dataclass(frozen=True)
class Unfinished:
    """Games, or matches, that play did not decide. The forfeits are by any player."""

    truncated: int = 0
    errors: int = 0
    forfeits: int = 0

    def __bool__(self) -> bool:
        return any(astuple(self))

    def __add__(self, other: Unfinished) -> Unfinished:
        return Unfinished(*map(sum, zip(astuple(self), astuple(other), strict=True)))

    def __str__(self) -> str:
        words = {"truncated": "truncated", "errors": "with an error", "forfeits": "with a forfeit"}
        counts = (f"{count:,} {words[kind]}" for kind, count in asdict(self).items() if count)
        return ", ".join(counts) or "none"


class Outcomes:
    """How some whole deals went for each pod's challenger. Arrays are by pod, and then by deal.

    `fewest` and `most` are its wins if it had lost, or won, every unfinished game.
    """

    def __init__(self, configuration: Configuration, pods: Sequence[int], matches: range) -> None:
        self._size, self._first = configuration.deal_size, matches.start
        self._line_of = {pod: line for line, pod in enumerate(pods)}
        self._counts = np.zeros((7, len(pods), len(matches) // self._size), np.int8)
        self.played, self.wins, self.fewest, self.most = self._counts[:4]

    def add(self, rows: Sequence[Row]) -> None:
        """Whole deals of one pod, in order."""
        matches = [(match, list(games)) for match, games in groupby(rows, attrgetter("match"))]
        deals = [(match - self._first) // self._size for match, _ in matches[:: self._size]]
        counts = np.array([_counts_of(games) for _, games in matches])
        by_deal = counts.reshape(len(deals), self._size, -1).sum(axis=1)
        self._counts[:, self._line_of[rows[0].pod], deals] = by_deal.T

    def drop_incomplete(self) -> None:
        """Keeps only the deals that every pod has played."""
        self._counts = self._counts[:, :, self.played.all(axis=0)]
        self.played, self.wins, self.fewest, self.most = self._counts[:4]

    def unfinished(self, lines: slice = slice(None)) -> Unfinished:
        return Unfinished(*self._counts[4:, lines].sum(axis=(1, 2)).tolist())


def _counts_of(games: Sequence[Row]) -> tuple[bool, ...]:
    """Of one match, in the order of the arrays of `Outcomes`."""
    ending = match_ending([row.endings for row in games])[0]
    error = ending == ERROR
    forfeit = not error and any(row.failures is not None for row in games)
    truncated = not forfeit and ending == TRUNCATED
    won, is_open = ending == WIN, truncated or error or forfeit
    return True, won, won and not is_open, won or is_open, truncated, error, forfeit


class Difference(NamedTuple):
    """`hangs_on_unfinished` is whether other ends to the unfinished games could give a verdict."""

    mean: float
    interval: tuple[float, float]
    games: int  # of each challenger
    unfinished: tuple[Unfinished, Unfinished]
    hangs_on_unfinished: bool


class Leads:
    """By how many wins the first challenger led the second in each deal, at each table."""

    def __init__(self, configuration: Configuration, tables: int) -> None:
        self._configuration, self._tables = configuration, tables
        # As counted, and with every unfinished game going against the first, or for it.
        self._samples = [[Counter[int]() for _ in range(tables)] for _ in range(3)]
        self._unfinished = Unfinished(), Unfinished()

    def add(self, outcomes: Outcomes) -> None:
        """It has the first challenger's pods, and then the second's."""
        outcomes.drop_incomplete()
        a, b = slice(self._tables), slice(self._tables, None)
        wins, fewest, most = outcomes.wins, outcomes.fewest, outcomes.most
        cases = wins[a] - wins[b], fewest[a] - most[b], most[a] - fewest[b]
        for sample, leads in zip(self._samples, cases, strict=True):
            for counts, at_table in zip(sample, leads.tolist(), strict=True):
                counts.update(at_table)
        first, second = self._unfinished
        self._unfinished = first + outcomes.unfinished(a), second + outcomes.unfinished(b)

    def difference(self, is_interrupted: bool = False) -> Difference:
        """A run that could stop at any moment needs the interval that holds at every moment."""
        configuration, counted = self._configuration, self._samples[0]
        deal, margin = configuration.deal_size, configuration.margin
        if not (games := deal * self._tables * counted[0].total()):
            return Difference(0.0, (-1.0, 1.0), 0, self._unfinished, False)
        is_anytime = is_interrupted or configuration.stop_early
        find = sequential.anytime_interval if is_anytime else sequential.fixed_interval
        cases = [find(each, deal) for each in self._samples[: 3 if any(self._unfinished) else 1]]
        interval = min(low for low, _ in cases), max(high for _, high in cases)
        could_be_clear = any(verdict_of(each, margin) != UNCLEAR for each in cases)
        hangs = could_be_clear and verdict_of(interval, margin) == UNCLEAR
        mean = sequential.mean_difference(counted, deal)
        return Difference(mean, interval, games, self._unfinished, hangs)


def verdict_of(interval: tuple[float, float], margin: float) -> str:
    low, high = interval
    if low > 0 or high < 0:
        return "a" if low > 0 else "b"
    return "even" if -margin < low and high < margin else UNCLEAR
