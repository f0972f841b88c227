"""What a tournament produces."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from mtg_env.tournament.scheduling import swiss
from mtg_env.tournament.scheduling.configuration import ROUND_ROBIN, SWISS, Configuration
from mtg_env.tournament.scheduling.schedule import pod_count
from mtg_env.tournament.statistics.ratings import Rating, Share, equilibrium, ratings
from mtg_env.tournament.statistics.records import (
    Failure,
    Pairing,
    Pod,
    Profile,
    Record,
    Side,
    Standing,
    total,
)


@dataclass(frozen=True)
class Results:
    """`profiles`, `samples`, `ratings`, `equilibrium` and `matrix` are in the entrants' order.

    The decks of a field meet only its challengers, so they have no standing and no rating.
    """

    configuration: Configuration
    pods: tuple[Pod, ...]
    profiles: tuple[Profile, ...] = field(repr=False)
    starter: Record  # of whichever side played first in each match
    turns: Mapping[int, int] = field(repr=False)  # how many games had each length
    samples: tuple[Mapping[str, int], ...] = field(repr=False)  # the first game with each ending

    @property
    def games(self) -> int:
        return sum(pod.games for pod in self.pods)

    @property
    def games_planned(self) -> int:
        """More than `games` while a tournament is unfinished."""
        return pod_count(self.configuration) * self.configuration.games

    @property
    def errors(self) -> int:
        """How many games the engine could not finish."""
        return sum(pod.errors for pod in self.pods)

    @property
    def forfeits(self) -> int:
        return sum(side.forfeits for pod in self.pods for side in pod.sides)

    @property
    def failures(self) -> list[Failure]:
        """The first few errors and forfeits of each pod."""
        return [failure for pod in self.pods for failure in pod.failures]

    @property
    def pairings(self) -> tuple[Pairing, ...]:
        """The pods of a two-player tournament. Any other has none."""
        return tuple(map(_as_pairing, self.pods)) if self.configuration.players == 2 else ()

    @cached_property
    def matrix(self) -> list[list[Record | None]]:
        """Each entrant's record against each, or None where they did not meet as two sides."""
        count = len(self.configuration.entrants)
        cells: list[list[Record | None]] = [[None] * count for _ in range(count)]
        for pod in self.pods:
            if pod.games and [len(set(side.places)) for side in pod.sides] == [1, 1]:
                for side, other in (pod.sides, pod.sides[::-1]):
                    cells[side.places[0]][other.places[0]] = side
        return cells

    @cached_property
    def standings(self) -> list[Standing]:
        """The entrants, by win rate, then fewest losses, then order of entry.

        In a Swiss tournament, by points and then their opponents' points before those.
        """
        entrants = self.configuration.entrants[: self.configuration.challengers or None]
        sides: list[list[Side]] = [[] for _ in entrants]
        for pod in self.pods:
            for side in self._ranked_sides(pod):
                for place in set(side.places):
                    sides[place].append(side)
        if self.configuration.schedule != SWISS:
            listed = [Standing(each, at, **total(sides[at])) for at, each in enumerate(entrants)]
            return sorted(listed, key=_rank)
        points, met, _ = swiss.table_after(len(entrants), self.pods)
        opposition = [sum(points[other] for other in opponents) for opponents in met]
        listed = [
            Standing(each, at, points[at], **total(sides[at])) for at, each in enumerate(entrants)
        ]
        return sorted(listed, key=lambda s: (-points[s.index], -opposition[s.index], _rank(s)))

    @property
    def teams(self) -> list[Side]:
        """All the games of each team, best first. Only Two-Headed Giant has any."""
        sides: defaultdict[tuple[int, ...], list[Side]] = defaultdict(list)
        for pod in self.pods if self.configuration.has_teams else ():
            for side in self._ranked_sides(pod):
                sides[side.places].append(side)
        teams = [Side(each[0].entrants, places, **total(each)) for places, each in sides.items()]
        return sorted(teams, key=lambda team: (_rank(team), team.places))

    @property
    def by_agent(self) -> dict[str, Record]:
        """Each agent's games against the other agents, best first."""
        return self._pooled([each.agent for each in self.configuration.entrants])

    @property
    def by_deck(self) -> dict[str, Record]:
        """Each deck's games against the other decks, best first."""
        return self._pooled([each.deck for each in self.configuration.entrants])

    @cached_property
    def ratings(self) -> tuple[Rating, ...]:
        """Bradley-Terry strengths on Elo's scale: about a mean of 0, or with the field at 0."""
        configuration = self.configuration
        entrants, challengers = len(configuration.entrants), configuration.challengers
        return ratings(entrants, self.pods, configuration.seed, challengers)

    @cached_property
    def equilibrium(self) -> tuple[Share, ...]:
        """The mix that no entrant beats on average. It is empty unless all have met all."""
        if self.configuration.challengers:
            return ()
        return equilibrium(len(self.configuration.entrants), self.pods, self.configuration.seed)

    @property
    def mean_turns(self) -> float:
        played = sum(self.turns.values())
        return sum(length * count for length, count in self.turns.items()) / (played or 1)

    def _ranked_sides(self, pod: Pod) -> tuple[Side, ...]:
        return pod.sides[:1] if self.configuration.challengers else pod.sides

    def _pooled(self, labels: list[str]) -> dict[str, Record]:
        """Empty but for a round robin of two-player games with several decks and several agents."""
        configuration = self.configuration
        is_grid = (
            len(configuration.decks) > 1 and len({e.agent for e in configuration.entrants}) > 1
        )
        if not is_grid or configuration.schedule != ROUND_ROBIN or configuration.players != 2:
            return {}
        sides: defaultdict[str, list[Side]] = defaultdict(list)
        for pod in self.pods:
            if len({labels[side.places[0]] for side in pod.sides}) > 1:
                for side in pod.sides:
                    sides[labels[side.places[0]]].append(side)
        records = {label: Record(**total(each)) for label, each in sides.items()}
        return dict(sorted(records.items(), key=lambda each: _rank(each[1])))


def _rank(record: Record) -> tuple[float, int]:
    return -record.win_rate, record.losses


def _as_pairing(pod: Pod) -> Pairing:
    a, b = pod.sides
    mishaps = b.forfeits, pod.truncation_reasons, pod.failures
    return Pairing(a.entrants[0], b.entrants[0], *mishaps, **total([a]))
