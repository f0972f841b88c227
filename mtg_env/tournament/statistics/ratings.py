"""Bradley-Terry ratings and the equilibrium mix, with their uncertainty from resampling deals."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from math import log
from typing import Any, Final, TypeAlias

import numpy as np
from numpy.typing import NDArray

from mtg_env.tournament.statistics.records import WIN, Pod

Array: TypeAlias = NDArray[Any]

_ELO: Final = 400 / log(10)
_PRIOR_SPREAD: Final = 700 / _ELO  # keeps the rating of a perfect record finite
_RESAMPLES: Final = (200, 1000)  # fewest and most
_RESAMPLED_PODS: Final = 2_000_000
_MIX_RESAMPLES: Final = 100
_MAX_RESAMPLED_ENTRANTS: Final = 100  # for the mix
# A few deals show too little of their own spread, so each pod gets these more from the ratings.
_PRIOR_DEALS: Final = 3
_PAIR_WINS: Final = ((2, 0), (1, 1), (0, 2), (1, 0), (0, 1), (0, 0))


@dataclass(frozen=True)
class Rating:
    rating: float
    interval: tuple[float, float]


@dataclass(frozen=True)
class Share:
    """`support` is how often the entrant is in the mix when the games are resampled."""

    share: float
    support: float | None


class _Sample:
    """Pods as arrays. A side's strength is the mean of its entrants' ratings.

    If some games had no winner, nobody is one more side at every table, and has won those. So a
    game counts as it does in a win rate: as won, or as not won.
    """

    def __init__(self, entrants: int, pods: Sequence[Pod], field: int | None = None) -> None:
        """All the entrants from the place `field` on are taken as one."""
        self.places = np.array([[side.places for side in pod.sides] for pod in pods]).clip(0, field)
        self.games = np.array([[pod.games] for pod in pods])
        sides = self.places.shape[1]
        ways = _PAIR_WINS if sides == 2 else [*map(tuple, np.eye(sides + 1, sides, dtype=int))]
        self.ways = np.array(ways)
        self.counts = np.zeros((len(pods), len(ways)))
        for counts, pod in zip(self.counts, pods, strict=True):
            for matches, count in pod.deals.items():
                wins = tuple(letters.count(WIN) for letters in zip(*matches, strict=True))
                counts[ways.index(wins)] += count
        self.wins = self.counts @ self.ways
        self._has_nobody = bool(self.wins.sum() < self.games.sum())
        self.strengths = entrants + self._has_nobody
        if self._has_nobody:
            self.places = np.pad(self.places, ((0, 0), (0, 1), (0, 0)), constant_values=entrants)

    def chances(self, strengths: Array) -> Array:
        sides = strengths[self.places].mean(axis=2)
        return _shares(np.exp(sides - sides.max(axis=1, keepdims=True)))

    def fit(self, wins: Array, prior: Array, start: Array) -> Array:
        """The likeliest strengths, by Newton's method."""
        size, team = self.strengths, self.places.shape[2]
        if self._has_nobody:
            wins = np.hstack([wins, self.games - wins.sum(axis=1, keepdims=True)])
        decided = wins.sum(axis=1, keepdims=True).clip(0)
        members = self.places.reshape(len(wins), -1)
        cells = (members[:, :, None] * size + members[:, None, :]).ravel()
        strengths = start
        for _ in range(200):
            chances = self.chances(strengths)
            excess = np.repeat(wins - decided * chances, team, axis=1) / team
            slope = np.bincount(members.ravel(), excess.ravel(), size)
            slope = slope - (strengths - prior) / _PRIOR_SPREAD**2
            spread = chances[:, :, None] * (np.eye(chances.shape[1]) - chances[:, None, :])
            spread = (decided[:, :, None] * spread).repeat(team, 1).repeat(team, 2) / team**2
            curve = np.bincount(cells, spread.ravel(), size * size).reshape(size, size)
            step = np.linalg.solve(curve + np.eye(size) / _PRIOR_SPREAD**2, slope)
            longest = np.abs(step).max()
            strengths = strengths + step / max(1, longest)
            if longest < 1e-3:
                break
        return strengths

    def odds_of_ways(self, chances: Array) -> Array:
        """What to resample from: the deals seen, and a few prior ones with these chances."""
        prior, chances = np.zeros_like(self.counts), _shares(chances[:, : self.ways.shape[1]])
        if chances.shape[1] == 2:
            a, b = chances.T
            prior[:, :3] = np.transpose([a * a, 2 * a * b, b * b])
        else:
            prior[:, :-1] = chances
        decided = self.wins.sum(axis=1) / self.counts.sum(axis=1) / self.ways.max()
        return _shares(self.counts + _PRIOR_DEALS * decided[:, None] * prior)

    def resampled(self, odds: Array, rng: np.random.Generator) -> Array:
        """Resamples of a few deals spread too little, by a known factor, which this undoes."""
        deals = self.counts.sum(axis=1, keepdims=True)
        luck = (rng.multinomial(deals[:, 0].astype(np.int64), odds) - deals * odds) @ self.ways
        shrinkage = 1 - deals / (deals + _PRIOR_DEALS) ** 2
        wins: Array = deals * odds @ self.ways + luck / np.sqrt(shrinkage)
        return wins


def _shares(weights: Array) -> Array:
    shares: Array = weights / weights.sum(axis=1, keepdims=True)
    return shares


def ratings(
    entrants: int, pods: Sequence[Pod], seed: int, challengers: int = 0
) -> tuple[Rating, ...]:
    """About a mean of 0. With `challengers`, only they are rated, and their whole field is 0.

    Intervals span the middle 95% of resamples.
    """
    if not (played := [pod for pod in pods if pod.games]):
        return ()
    rated = challengers + 1 if challengers else entrants
    sample, rng = _Sample(rated, played, challengers or None), np.random.default_rng(seed)

    def centred(strengths: Array) -> Array:
        own = strengths[:rated]
        about_zero: Array = own[:-1] - own[-1] if challengers else own - own.mean()
        return about_zero

    level = np.zeros(sample.strengths)
    best = sample.fit(sample.wins, level, level)
    odds = sample.odds_of_ways(sample.chances(best))
    fits = []
    for _ in range(int(np.clip(_RESAMPLED_PODS // max(len(played), rated**2), *_RESAMPLES))):
        # Drawing the prior too widens the intervals that the games leave open.
        prior = rng.normal(0, _PRIOR_SPREAD, sample.strengths)
        fits.append(centred(sample.fit(sample.resampled(odds, rng), prior, best + prior.mean())))
    low, middle, high = np.quantile(fits, [0.025, 0.5, 0.975], axis=0, method="weibull")
    best = centred(best)
    bounds = best + low - middle, best + high - middle
    columns = (np.round(_ELO * np.array([best, *bounds]), 1) + 0.0).tolist()
    return tuple(Rating(own, (low, high)) for own, low, high in zip(*columns, strict=True))


def equilibrium(entrants: int, pods: Sequence[Pod], seed: int) -> tuple[Share, ...]:
    duels = [pod for pod in pods if [len(set(side.places)) for side in pod.sides] == [1, 1]]
    if sum(pod.games > 0 for pod in duels) < entrants * (entrants - 1) // 2:
        return ()
    sample, rng = _Sample(entrants, duels), np.random.default_rng(seed)
    games, (a, b) = sample.games[:, 0], sample.places[:, :2, 0].T

    def mix(wins: Array) -> Array:
        edge = np.zeros((entrants, entrants))
        edge[a, b] = (wins[:, 0] - wins[:, 1]) / games
        return unbeatable_mix(edge - edge.T)

    shares = (np.round(mix(sample.wins), 4) + 0.0).tolist()
    if entrants > _MAX_RESAMPLED_ENTRANTS:
        return tuple(Share(share, None) for share in shares)
    odds = sample.odds_of_ways(_shares(sample.wins + 0.5))
    mixes = np.array([mix(sample.resampled(odds, rng)) for _ in range(_MIX_RESAMPLES)])
    return tuple(map(Share, shares, (mixes > 1e-6).mean(axis=0).tolist()))


def unbeatable_mix(edge: Array) -> Array:
    """A mix against which no row has an edge. Of several, one whose largest share is least."""
    from scipy.optimize import linprog  # slow to import, and no worker needs it

    size = len(edge)
    limits = np.block([[edge, np.zeros((size, 1))], [np.eye(size), -np.ones((size, 1))]])
    shares = np.append(np.ones(size), 0)
    solved = linprog(1 - shares, A_ub=limits, b_ub=np.zeros(2 * size), A_eq=[shares], b_eq=[1])
    mix: Array = solved.x[:size]
    return mix
