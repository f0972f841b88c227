"""Confidence intervals for a win rate."""

from collections.abc import Mapping
from math import sqrt
from statistics import NormalDist
from typing import Final

Z: Final = NormalDist().inv_cdf(0.975)
PRIOR_VARIANCE: Final = 2.0  # how much variance is taken to be that of independent games


def wilson_interval(successes: float, trials: float) -> tuple[float, float]:
    """The 95% Wilson score interval for a proportion."""
    if trials == 0:
        return 0.0, 1.0
    centre = (successes + Z**2 / 2) / (trials + Z**2)
    radius = Z * sqrt(successes * (trials - successes) / trials + Z**2 / 4) / (trials + Z**2)
    return (
        0.0 if successes == 0 else centre - radius,
        1.0 if successes == trials else centre + radius,
    )


def variance_of_sum(counts: Mapping[int, int]) -> float:
    """An unbiased estimate from two or more like samples, given as how often each value came."""
    size = sum(counts.values())
    total = sum(value * count for value, count in counts.items())
    squares = sum(value * value * count for value, count in counts.items())
    return (squares * size - total * total) / (size - 1)


def paired_interval(wins: int, games: int, paired: int, variance: float) -> tuple[float, float]:
    """Wilson's interval for as many independent games as these are worth.

    `paired` of the games were played in pairs, and the wins in those had this variance.
    """
    if games == 0:
        return 0.0, 1.0
    rate = wins / games
    effect = (variance + PRIOR_VARIANCE) / (paired * rate * (1 - rate) + PRIOR_VARIANCE)
    return wilson_interval(wins / effect, games / effect)
