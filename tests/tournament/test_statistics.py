"""Known values, and simulations in which the truth is known and the intervals must cover it."""

from collections import Counter
from itertools import combinations
from math import log10
from statistics import NormalDist

import numpy as np
import pytest

from mtg_env.tournament import Record
from mtg_env.tournament.statistics import ratings, sequential
from mtg_env.tournament.statistics.intervals import wilson_interval
from mtg_env.tournament.statistics.records import Pod, Side, record_in, total

ABOUT_95 = pytest.approx(0.955, abs=0.025)


def pairs_of_wins(lots, chance, likeness, shape):
    """Each game is won with this chance, and the two of a pair share so much of their luck."""
    own, other = lots.normal(size=(2, *shape))
    luck = np.stack([own, likeness * own + (1 - likeness**2) ** 0.5 * other], axis=-1)
    return luck < NormalDist().inv_cdf(chance)


def deals_of(pairs):
    return Counter(tuple("WL" if won else "LW" for won in pair) for pair in pairs.tolist())


def pod_of(places, deals):
    sides = (Side((), side, **record_in(deals, at)) for at, side in enumerate(places))
    return Pod(tuple(sides), deals)


def covers(interval, truth):
    return interval[0] <= truth <= interval[1]


@pytest.mark.parametrize(
    ("successes", "trials", "interval"),
    [
        (81, 263, (0.2553, 0.3662)),
        (15, 148, (0.0624, 0.1605)),
        (1, 29, (0.0061, 0.1718)),
        (0, 20, (0.0, 0.1611)),
        (20, 20, (0.8389, 1.0)),
    ],
)
def test_wilson_intervals(successes, trials, interval):
    assert wilson_interval(successes, trials) == pytest.approx(interval, abs=5e-5)


@pytest.mark.parametrize("likeness", [-0.9, -0.4, 0, 0.9])
@pytest.mark.parametrize(("chance", "pairs"), [(0.5, 50), (0.7, 25), (0.9, 100)])
def test_a_pairings_interval_covers_however_alike_a_pairs_games_are(chance, pairs, likeness):
    runs = pairs_of_wins(np.random.default_rng(1), chance, likeness, (1500, pairs))
    intervals = [Record(**record_in(deals_of(run), 0)).interval for run in runs]
    assert np.mean([covers(each, chance) for each in intervals]) == ABOUT_95


def test_a_standings_interval_covers_against_unlike_opponents():
    lots, chances = np.random.default_rng(2), (0.1, 0.3, 0.6, 0.95)
    runs = zip(*(pairs_of_wins(lots, each, -0.5, (1500, 20)) for each in chances), strict=True)
    records = [Record(**total(Record(**record_in(deals_of(p), 0)) for p in run)) for run in runs]
    assert np.mean([covers(each.interval, np.mean(chances)) for each in records]) == ABOUT_95


def test_ratings_follow_the_odds():
    deals = {("WL", "WL"): 5000, ("WL", "LW"): 5000}  # three to one
    pods = [pod_of([(0,), (1,)], deals), pod_of([(1,), (2,)], deals)]
    step = 400 * log10(3)
    found = [each.rating for each in ratings.ratings(3, pods, 0)]
    assert found == pytest.approx([step, 0, -step], abs=0.2)


def test_a_pod_rates_each_player_by_their_share_of_the_wins():
    pod = pod_of([(0,), (1,), (2,)], {("WLL",): 4000, ("LWL",): 2000, ("LLW",): 1000, ("DDD",): 9})
    step = 400 * log10(2)
    found = [each.rating for each in ratings.ratings(3, [pod], 0)]
    assert found == pytest.approx([step, 0, -step], abs=0.3)


def test_a_perfect_record_has_a_finite_rating_and_a_wide_interval():
    best, _ = ratings.ratings(2, [pod_of([(0,), (1,)], {("WL", "WL"): 10})], 0)
    assert 0 < best.interval[0] < best.rating < best.interval[1] - 200 < 2000


@pytest.mark.parametrize(("pairs", "likeness"), [(3, 0), (25, -0.6), (25, 0.6)])
def test_the_ratings_intervals_cover(pairs, likeness, monkeypatch):
    monkeypatch.setattr(ratings, "_RESAMPLES", (150, 150))
    lots, truth, covered = np.random.default_rng(3), np.linspace(-180, 180, 10), []
    for seed in range(40):
        pods = []
        for a, b in combinations(range(10), 2):
            chance = 1 / (1 + 10 ** ((truth[b] - truth[a]) / 400))
            pods.append(
                pod_of([(a,), (b,)], deals_of(pairs_of_wins(lots, chance, likeness, [pairs])))
            )
        covered += map(covers, [each.interval for each in ratings.ratings(10, pods, seed)], truth)
    assert np.mean(covered) == pytest.approx(0.95, abs=0.035)


def test_the_equilibrium_of_a_cycle_weighs_each_by_the_edge_between_the_other_two():
    edge = np.array([[0, 0.1, -0.2, 0.3], [0, 0, 0.3, 0.3], [0, 0, 0, 0.3], [0, 0, 0, 0]])
    assert ratings.unbeatable_mix(edge - edge.T) == pytest.approx([3 / 6, 2 / 6, 1 / 6, 0])


def test_equal_entrants_share_the_equilibrium():
    assert ratings.unbeatable_mix(np.zeros((4, 4))) == pytest.approx([0.25] * 4)


def leads_of(lots, runs, deals, gain):
    """Against two opponents, of which the first brings twice the mean gain and the second none."""
    ups = [0.1 + 4 * gain, 0.2]
    odds = [[down, 1 - down - up, up] for down, up in zip((0.1, 0.2), ups, strict=True)]
    return lots.multinomial(deals, odds, (runs, 2))


def sample_of(counts):
    return [dict(zip((-1, 0, 1), pod, strict=True)) for pod in counts.tolist()]


@pytest.mark.parametrize("deals", [50, 1000])
def test_a_differences_interval_covers(deals):
    runs = leads_of(np.random.default_rng(4), 2000, deals, 0.02)
    intervals = [sequential.fixed_interval(sample_of(run), 2) for run in runs]
    assert np.mean([covers(each, 0.02) for each in intervals]) == ABOUT_95


def test_looking_again_and_again_misleads_only_the_fixed_interval():
    lots = np.random.default_rng(5)
    looks = np.cumsum([leads_of(lots, 150, int(40 * 1.25**look), 0) for look in range(20)], axis=0)

    def misled(interval):
        runs = looks.swapaxes(0, 1)
        return np.mean(
            [any(not covers(interval(sample_of(at), 2), 0) for at in run) for run in runs]
        )

    assert misled(sequential.anytime_interval) <= 0.05 < 0.15 < misled(sequential.fixed_interval)


def test_the_anytime_interval_finds_a_real_difference():
    [run] = leads_of(np.random.default_rng(6), 1, 2000, 0.03)
    low, high = sequential.anytime_interval(sample_of(run), 2)
    assert 0 < low < 0.03 < high < 0.06
