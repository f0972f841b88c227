"""Intervals for the difference between two entrants' win rates on the same deals.

A sample counts, for each pod, how often a deal gave the one so many more wins than the other.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from math import log, sqrt
from typing import Final

import numpy as np

from mtg_env.tournament.statistics.intervals import Z, variance_of_sum

Sample = Sequence[Mapping[int, int]]

_RISK: Final = 0.05
_STAKES: Final = 0.9 * 0.5 ** np.arange(10)
_HALVINGS: Final = 30


def mean_difference(sample: Sample, deal: int) -> float:
    """`deal` is how many games a deal has."""
    pooled = _pooled(sample)
    return sum(lead * count for lead, count in pooled.items()) / (deal * pooled.total())


def fixed_interval(sample: Sample, deal: int) -> tuple[float, float]:
    """A 95% interval, if the number of games was settled beforehand."""
    pooled = _pooled(sample)
    groups = sample if pooled.total() >= 2 * len(sample) else [pooled]
    if pooled.total() < 2:
        return -1.0, 1.0
    # Like decks seldom differ, so a sample may show no spread at all: allow for two more upsets.
    radius = Z * sqrt(sum(map(variance_of_sum, groups)) + 2) / (deal * pooled.total())
    mean = mean_difference(sample, deal)
    return max(-1.0, mean - radius), min(1.0, mean + radius)


def anytime_interval(sample: Sample, deal: int) -> tuple[float, float]:
    """A 95% interval however often it is looked at, if each pod has as many deals.

    A difference is ruled out once betting against it would have multiplied a stake forty times,
    which under Ville's inequality a fair bet does once in forty runs (Waudby-Smith and Ramdas,
    "Estimating means of bounded random variables by betting", 2024).
    """
    pooled = _pooled(sample)
    leads, counts = np.array(list(pooled)) / deal, np.array(list(pooled.values()))

    def lowest(leads: np.ndarray) -> float:
        low, high = -1.0, float(leads @ counts / counts.sum())
        for _ in range(_HALVINGS):
            guess = (low + high) / 2
            gains = np.log1p(np.outer(_STAKES, leads - guess) / (1 + max(guess, 0))) @ counts
            wealth = np.logaddexp.reduce(gains) - log(len(_STAKES))
            low, high = (guess, high) if wealth >= log(2 / _RISK) else (low, guess)
        return low

    return lowest(leads), -lowest(-leads)


def _pooled(sample: Sample) -> Counter[int]:
    pooled: Counter[int] = Counter()
    for counts in sample:
        pooled.update(counts)
    return pooled
