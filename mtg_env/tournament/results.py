"""What a tournament produces."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import combinations
from typing import Final

from mtg_env.decks import Deck
from mtg_env.tournament.statistics import wilson_interval

MAX_FAILURES: Final = 10
"""How many of a pairing's errors are described. All are counted."""


@dataclass(frozen=True)
class Entrant:
    """A deck played by an agent. `deck` is the bundled name or path as given, or a Deck's name."""

    deck: str
    agent: str


@dataclass(frozen=True)
class Configuration:
    """All that decides a tournament's results."""

    entrants: tuple[Entrant, ...]
    decks: Mapping[str, Deck]
    games: int
    seed: int
    format: str
    engine_version: str

    def pairs(self) -> list[tuple[int, int]]:
        """Every two entrants, by their places in `entrants`, in the order of the pairings."""
        return list(combinations(range(len(self.entrants)), 2))


@dataclass(frozen=True)
class Failure:
    """A game that ended in an exception, and what is needed to play it again."""

    game: int
    seed: int
    first: int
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
class Pairing(Record):
    """The games between two entrants, from the side of `a`, who has seat 0."""

    a: Entrant
    b: Entrant
    truncation_reasons: Mapping[str, int] = field(default_factory=dict)
    failures: tuple[Failure, ...] = ()

    def __add__(self, more: Pairing) -> Pairing:
        """Two sets of a pairing's games as one, which is the same in whichever order they come."""
        reasons = Counter(self.truncation_reasons) + Counter(more.truncation_reasons)
        failures = sorted(self.failures + more.failures, key=lambda failure: failure.game)
        return Pairing(
            self.a,
            self.b,
            dict(sorted(reasons.items())),
            tuple(failures[:MAX_FAILURES]),
            wins=self.wins + more.wins,
            losses=self.losses + more.losses,
            draws=self.draws + more.draws,
            truncated=self.truncated + more.truncated,
            errors=self.errors + more.errors,
        )


@dataclass(frozen=True)
class Standing(Record):
    """All the games of one entrant, whose place in the configuration's list is `index`."""

    entrant: Entrant
    index: int


@dataclass(frozen=True)
class Results:
    configuration: Configuration
    pairings: tuple[Pairing, ...]

    @property
    def errors(self) -> int:
        """How many games ended in an exception."""
        return sum(pairing.errors for pairing in self.pairings)

    @property
    def standings(self) -> list[Standing]:
        """The entrants, by most wins, then fewest losses, then order of entry."""
        entrants = self.configuration.entrants
        totals: list[Counter[str]] = [Counter() for _ in entrants]
        for (a, b), each in zip(self.configuration.pairs(), self.pairings, strict=True):
            undecided = {"draws": each.draws, "truncated": each.truncated, "errors": each.errors}
            totals[a].update(undecided, wins=each.wins, losses=each.losses)
            totals[b].update(undecided, wins=each.losses, losses=each.wins)
        standings = [Standing(each, index, **totals[index]) for index, each in enumerate(entrants)]
        return sorted(standings, key=lambda standing: (-standing.wins, standing.losses))
