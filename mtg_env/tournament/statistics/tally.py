"""Adds up games into results, in any order and in constant memory."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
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
    Stage,
    first_failures,
    record_in,
)
from mtg_env.tournament.statistics.results import Results
from mtg_env.tournament.storage.rows import Row, failures_in, match_ending


def _deals_in(configuration: Configuration, rows: Sequence[Row]) -> list[tuple[str, ...]]:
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


class _StageTally:
    """Each list or array is indexed first by whether the game was won."""

    def __init__(self, bits: int) -> None:
        self.started, self.second = [0, 0], [0, 0]
        self.against: defaultdict[int, list[int]] = defaultdict(lambda: [0, 0])
        self.drawn = np.zeros((2, bits), np.int64)

    def stage(self, names: list[str], main_against: Callable[[int], Mapping[str, int]]) -> Stage:
        drawn = zip(names, self.drawn.T.tolist(), strict=False)
        mains = [(main_against(opponent), games) for opponent, games in self.against.items()]
        return Stage(
            _rate([self.started, self.second]),
            _rate([self.started]),
            _rate([self.second]),
            {name: _rate([games]) for name, games in drawn},
            {name: _rate(games for main, games in mains if name in main) for name in names},
        )


class _EntrantTally:
    def __init__(self, configuration: Configuration, place: int) -> None:
        self._configuration, self._place = configuration, place
        self.bits = 8 * bytes_for(configuration.deck_of(place))
        self.stages = _StageTally(self.bits), _StageTally(self.bits)  # before boarding, and after
        self.mulliganed = [0, 0]
        self.turns = 0
        self.samples: dict[str, int] = {}

    def profile(self) -> Profile:
        configuration, deck = self._configuration, self._configuration.deck_of(self._place)
        names, (first, later) = card_names(deck), self.stages
        after = None
        if configuration.best_of > 1:
            after = later.stage(names, partial(configuration.main_after_boarding, self._place))
        games = _rate([first.started, first.second, later.started, later.second])
        turns, before = self.turns / (games.games or 1), first.stage(names, lambda _: deck.main)
        return Profile(games, _rate([self.mulliganed]), turns, before, after)


def _rate(counts: Iterable[list[int]]) -> Rate:
    """Each has the games that were not won, and those that were."""
    others, wins = map(sum, zip([0, 0], *counts, strict=True))
    return Rate(wins, others + wins)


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
        pod.deals.update(_deals_in(self._configuration, rows))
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
            stage = entrant.stages[first.leg > 0]
            (stage.started if side == first.starter else stage.second)[won] += len(games)
            # Before boarding, its deck is the same against all.
            stage.against[sides[side - 1][0] if first.leg else place][won] += len(games)
            kept = mulligans[player :: len(first.mulligans)].count("0")
            entrant.mulliganed[won] += len(games) - kept
            entrant.turns += sum(turns)
            stage.drawn[won] += counts[: entrant.bits]
            counts = counts[entrant.bits :]
            entrant.samples[ending] = min(first.id, entrant.samples.get(ending, first.id))


def _players(sides: Sides) -> Iterator[tuple[int, int]]:
    return ((index, place) for index, side in enumerate(sides) for place in side)
