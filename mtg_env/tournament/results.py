"""What a tournament produces."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Final

from mtg_env.decks import Deck
from mtg_env.language.terms import Format
from mtg_env.matches import FORMATS
from mtg_env.tournament.pods import Sides, round_robin
from mtg_env.tournament.statistics import wilson_interval

MAX_FAILURES: Final = 10
"""How many of a pod's errors are described. All are counted."""

COUNTS: Final = ("wins", "losses", "draws", "truncated", "errors")


@dataclass(frozen=True)
class Entrant:
    """A deck played by an agent. `deck` is the bundled name or path as given, or a Deck's name."""

    deck: str
    agent: str

    def __str__(self) -> str:
        return f"{self.deck} ({self.agent})"


@dataclass(frozen=True)
class Configuration:
    """All that decides a tournament's results."""

    entrants: tuple[Entrant, ...]
    decks: Mapping[str, Deck]
    games: int
    seed: int
    format: str
    players: int
    engine_version: str

    @property
    def has_teams(self) -> bool:
        return FORMATS[self.format].code == Format.TWO_HEADED_GIANT

    def pods(self) -> list[Sides]:
        """Who meets whom, by their places in `entrants`, in the order of the results."""
        return round_robin(len(self.entrants), self.players, self.has_teams)


@dataclass(frozen=True)
class Failure:
    """A game that ended in an exception, and what is needed to play it again.

    `seats` holds the place of each seat's entrant in the configuration's list.
    """

    game: int
    seed: int
    first: int
    seats: tuple[int, ...]
    agent_seeds: tuple[int, ...]
    cause: str


@dataclass(frozen=True, kw_only=True)
class Record:
    """How some games ended, for one side."""

    wins: int = 0
    losses: int = 0
    draws: int = 0
    truncated: int = 0
    errors: int = 0

    def counts(self) -> dict[str, int]:
        return {key: getattr(self, key) for key in COUNTS}

    @property
    def games(self) -> int:
        return self.wins + self.losses + self.draws + self.truncated + self.errors

    @property
    def win_rate(self) -> float:
        """Wins as a share of all games, so that neither stalling nor crashing can raise it."""
        return self.wins / self.games if self.games else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% Wilson interval of `win_rate`."""
        return wilson_interval(self.wins, self.games)


@dataclass(frozen=True)
class Side(Record):
    """Some games of an entrant or a team, whose places in the configuration's list are `places`."""

    entrants: tuple[Entrant, ...]
    places: tuple[int, ...]

    def __add__(self, more: Record) -> Side:
        counts = {key: count + getattr(more, key) for key, count in self.counts().items()}
        return Side(self.entrants, self.places, **counts)


@dataclass(frozen=True)
class Pod:
    """The games of one table. A side that is knocked out has lost, however the game then ends."""

    sides: tuple[Side, ...]
    truncation_reasons: Mapping[str, int] = field(default_factory=dict)
    failures: tuple[Failure, ...] = ()

    @property
    def games(self) -> int:
        return self.sides[0].games

    @property
    def draws(self) -> int:
        return self.games - sum(side.wins for side in self.sides) - self.truncated - self.errors

    @property
    def truncated(self) -> int:
        return sum(self.truncation_reasons.values())

    @property
    def errors(self) -> int:
        return self.sides[0].errors

    def __add__(self, more: Pod) -> Pod:
        """Two sets of a pod's games as one, which is the same in whichever order they come."""
        reasons = Counter(self.truncation_reasons) + Counter(more.truncation_reasons)
        failures = sorted(self.failures + more.failures, key=lambda failure: failure.game)
        return Pod(
            tuple(side + other for side, other in zip(self.sides, more.sides, strict=True)),
            dict(sorted(reasons.items())),
            tuple(failures[:MAX_FAILURES]),
        )


@dataclass(frozen=True)
class Pairing(Record):
    """A pod of two players, from the side of `a`, who has seat 0."""

    a: Entrant
    b: Entrant
    truncation_reasons: Mapping[str, int] = field(default_factory=dict)
    failures: tuple[Failure, ...] = ()


@dataclass(frozen=True)
class Standing(Record):
    """All the games of one entrant, whose place in the configuration's list is `index`."""

    entrant: Entrant
    index: int


@dataclass(frozen=True)
class Results:
    configuration: Configuration
    pods: tuple[Pod, ...]

    @property
    def errors(self) -> int:
        """How many games ended in an exception."""
        return sum(pod.errors for pod in self.pods)

    @property
    def pairings(self) -> tuple[Pairing, ...]:
        """The pods of a two-player tournament. Any other has none."""
        return tuple(map(_as_pairing, self.pods)) if self.configuration.players == 2 else ()

    @property
    def standings(self) -> list[Standing]:
        """The entrants, by most wins, then fewest losses, then order of entry."""
        entrants = self.configuration.entrants
        totals: list[Counter[str]] = [Counter() for _ in entrants]
        for pod in self.pods:
            for side in pod.sides:
                for place in set(side.places):
                    totals[place].update(side.counts())
        standings = [Standing(each, index, **totals[index]) for index, each in enumerate(entrants)]
        return sorted(standings, key=_rank)

    @property
    def teams(self) -> list[Side]:
        """All the games of each team, in the same order. Only Two-Headed Giant has any."""
        totals: dict[tuple[int, ...], Side] = {}
        for pod in self.pods if self.configuration.has_teams else ():
            for side in pod.sides:
                totals[side.places] = side + totals.get(side.places, Record())
        return sorted(totals.values(), key=lambda team: (_rank(team), team.places))


def side_of(
    configuration: Configuration, places: tuple[int, ...], counts: Mapping[str, int]
) -> Side:
    return Side(tuple(configuration.entrants[place] for place in places), places, **counts)


def _rank(record: Record) -> tuple[int, int]:
    return -record.wins, record.losses


def _as_pairing(pod: Pod) -> Pairing:
    a, b = pod.sides
    return Pairing(a.entrants[0], b.entrants[0], pod.truncation_reasons, pod.failures, **a.counts())
