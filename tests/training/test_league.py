import numpy as np
import pytest

from mtg_agents.training.league import ITSELF, League


def shares(league):
    """Of itself, and then of each member."""
    drawn = league.draw(20_000, np.random.default_rng(0))
    return np.bincount(drawn - ITSELF, minlength=len(league.members) + 1) / len(drawn)


def with_snapshots(*rewards):
    league = League(["heuristic"], 0.5, len(rewards))
    for place, reward in enumerate(rewards):
        league.add_snapshot(f"snapshot {place}", {"card": np.zeros(1)})
        for _ in range(200):
            league.record(place + 1, reward)
    return league


def test_self_play_is_against_itself_until_there_is_a_snapshot():
    assert shares(League(["heuristic"], 0.3, 4)) == pytest.approx([0.3, 0.7], abs=0.02)
    assert shares(with_snapshots(0)) == pytest.approx([0.25, 0.5, 0.25], abs=0.02)


def test_the_snapshots_that_it_loses_to_are_played_most():
    *_, beaten, level, stronger = shares(with_snapshots(1, 0, -1))
    assert 0 < 2 * beaten < level < stronger / 2


def test_a_full_league_drops_the_snapshot_that_is_beaten_most():
    league = with_snapshots(-1, 1, 0)
    league.add_snapshot("new", {"card": np.zeros(1)})
    names = [member.name for member in league.members]
    assert names == ["heuristic", "snapshot 0", "new", "snapshot 2"]
