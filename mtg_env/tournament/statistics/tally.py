"""Adds up games into results, in any order and in constant memory."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import attrgetter

import numpy as np

from mtg_env.tournament.running.drawing import bytes_for, card_names
from mtg_env.tournament.scheduling.configuration import Configuration
from mtg_env.tournament.scheduling.pods import Sides
from mtg_env.tournament.statistics.records import (
    WIN,
    Failure,
    Pod,
    Profile,
    Rate,
    Record,
    Side,
    first_failures,
    record_in,
)
from mtg_env.tournament.statistics.results import Results
from mtg_env.tournament.storage.rows import Row, failures_in, match_ending


def deals_in(configuration: Configuration, rows: Sequence[Row]) -> list[tuple[str, ...]]:
    """The endings of each deal's matches, from one pod's rows in order."""
    if configuration.best_of == 1:
        matches = [row.endings for row in rows]
    else:
        legs = groupby(rows, attrgetter("match"))
        matches = [match_ending([row.endings for row in games]) for _, games in legs]
    return _grouped(configuration, matches)


def _grouped(configuration: Configuration, matches: list[str]) -> list[tuple[str, ...]]:
    size = configuration.deal_size
    return [tuple(matches[at : at + size]) for at in range(0, len(matches), size)]


class _PodTally:
    def __init__(self, sides: Sides) -> None:
        self.sides = sides
        self.deals: Counter[tuple[str, ...]] = Counter()
        self.reasons: Counter[str] = Counter()
        self.forfeits = [0] * len(sides)
        self.failures: list[Failure] = []

    def add_failures(self, row: Row) -> None:
        failures = failures_in(row)
        for index, side in enumerate(self.sides):
            self.forfeits[index] += sum(each.place in side for each in failures)
        errors, forfeits = first_failures(self.failures + failures)
        self.failures = errors + forfeits

    def pod(self, configuration: Configuration) -> Pod:
        sides = []
        for index, places in enumerate(self.sides):
            entrants = tuple(configuration.entrants[place] for place in places)
            record = record_in(self.deals, index)
            sides.append(Side(entrants, places, forfeits=self.forfeits[index], **record))
        return Pod(
            tuple(sides),
            dict(sorted(self.deals.items())),
            dict(sorted(self.reasons.items())),
            tuple(self.failures),
        )


class _EntrantTally:
    """Each array is indexed first by whether the game was won."""

    def __init__(self, configuration: Configuration, place: int) -> None:
        deck = configuration.deck_of(place)
        self.names = card_names(deck)
        self.bits = 8 * bytes_for(deck)
        self.games, self.started, self.second, self.mulliganed = ([0, 0] for _ in range(4))
        self.turns = 0
        self.drawn = np.zeros((2, self.bits), np.int64)
        self.samples: dict[str, int] = {}

    def profile(self) -> Profile:
        counts = (self.games, self.started, self.second, self.mulliganed)
        games, started, second, mulliganed = (Rate(won, lost + won) for lost, won in counts)
        drawn = zip(self.names, *self.drawn.tolist(), strict=False)
        cards = {name: Rate(won, lost + won) for name, lost, won in drawn}
        return Profile(games, started, second, mulliganed, self.turns / (games.games or 1), cards)


class Tally:
    def __init__(self, configuration: Configuration) -> None:
        self._configuration = configuration
        self._pods: list[_PodTally] = []
        places = range(len(configuration.entrants))
        self._entrants = [_EntrantTally(configuration, place) for place in places]
        self._starts: Counter[tuple[str, ...]] = Counter()
        self._turns: Counter[int] = Counter()

    def add_pods(self, pods: Sequence[Sides]) -> range:
        """Returns their numbers."""
        self._pods += map(_PodTally, pods)
        return range(len(self._pods) - len(pods), len(self._pods))

    def sides(self, pod: int) -> Sides:
        return self._pods[pod].sides

    def add(self, rows: Sequence[Row]) -> None:
        """Whole deals of one pod, in order."""
        pod = self._pods[rows[0].pod]
        pod.deals.update(deals_in(self._configuration, rows))
        starts = [row.endings[row.starter] for row in rows if row.leg == 0]
        self._starts.update(_grouped(self._configuration, starts))
        alike: defaultdict[tuple[str, int, bool], list[Row]] = defaultdict(list)
        for row in rows:
            if row.truncation is not None:
                pod.reasons[row.truncation] += 1
            if row.failures is None:
                alike[row.endings, row.starter, row.leg == 0].append(row)
            else:
                pod.add_failures(row)
        for games in alike.values():
            self._add_alike(pod.sides, games)

    def pods(self) -> tuple[Pod, ...]:
        return tuple(pod.pod(self._configuration) for pod in self._pods)

    def results(self) -> Results:
        return Results(
            self._configuration,
            self.pods(),
            tuple(entrant.profile() for entrant in self._entrants),
            Record(**record_in(self._starts, 0)),
            dict(sorted(self._turns.items())),
            tuple(dict(sorted(entrant.samples.items())) for entrant in self._entrants),
        )

    def _add_alike(self, sides: Sides, games: list[Row]) -> None:
        first = games[0]
        turns = [row.turns for row in games]
        self._turns.update(turns)
        drawn = np.frombuffer(b"".join([row.drawn for row in games]), np.uint8)
        bits = np.unpackbits(drawn.reshape(len(games), -1), axis=1, bitorder="little")
        counts = bits.sum(axis=0, dtype=np.int64)
        mulligans = "".join([row.mulligans for row in games])
        for player, (side, place) in enumerate(_players(sides)):
            entrant, ending = self._entrants[place], first.endings[side]
            won = int(ending == WIN)
            entrant.games[won] += len(games)
            if first.leg == 0:  # In later games the loser starts.
                (entrant.started if side == first.starter else entrant.second)[won] += len(games)
            kept = mulligans[player :: len(first.mulligans)].count("0")
            entrant.mulliganed[won] += len(games) - kept
            entrant.turns += sum(turns)
            entrant.drawn[won] += counts[: entrant.bits]
            counts = counts[entrant.bits :]
            entrant.samples[ending] = min(first.id, entrant.samples.get(ending, first.id))


def _players(sides: Sides) -> Iterator[tuple[int, int]]:
    return ((index, place) for index, side in enumerate(sides) for place in side)
