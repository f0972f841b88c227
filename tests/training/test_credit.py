import numpy as np
import pytest

from mtg_agents.training.credit import NOBODY, Stream, advantages


def one_game(seats, values, rewards, ends=(), potentials=None, players=2):
    """`rewards` has every seat's for the times at which any is paid."""
    times = range(len(seats))
    return Stream(
        seats=np.array(seats)[:, None],
        values=np.array(values, np.float32)[:, None],
        potentials=np.array(potentials or [0] * len(seats), np.float32)[:, None],
        rewards=np.array([[rewards.get(time, [0] * players)] for time in times], float),
        ended=np.array([[time in ends] for time in times]),
    )


def worked_out(stream, gae_lambda):
    found, known = advantages(stream, gae_lambda)
    return [
        round(float(a), 5) if k else None for a, k in zip(found[:, 0], known[:, 0], strict=True)
    ]


def test_each_seat_is_credited_with_its_own_result_whoever_ends_the_game():
    stream = one_game([0, 0, 1, 0, 1, 1], [0] * 6, {5: [1, -1]}, ends=[5])
    assert worked_out(stream, 1) == [1, 1, -1, 1, -1, -1]


def test_a_seat_looks_ahead_to_its_own_next_value():
    stream = one_game([0, 1, 0, 1], [0.1, -0.3, 0.5, -0.4], {3: [1, -1]}, ends=[3])
    assert worked_out(stream, 0) == [0.4, -0.1, 0.5, -0.6]
    assert worked_out(stream, 0.5) == [0.65, -0.4, 0.5, -0.6]


def test_a_game_that_an_opponent_ends_still_pays():
    stream = one_game([1, NOBODY, NOBODY], [0.25, 0, 0], {2: [1, -1]}, ends=[2])
    assert worked_out(stream, 0.9) == [-1.25, None, None]


def test_nothing_crosses_from_one_game_to_the_next_and_open_ends_are_not_trained_on():
    stream = one_game([0, 1, 0, 1, 0], [0.5, 0.5, 0.25, 0.5, 0.75], {}, ends=[1])
    assert worked_out(stream, 1) == [-0.5, -0.5, 0.5, None, None]


def test_a_seat_that_is_knocked_out_is_paid_while_the_game_goes_on():
    stream = one_game([2, 0, 1, 0], [0] * 4, {1: [0, 0, -1], 3: [1, -1, 0]}, ends=[3], players=3)
    assert worked_out(stream, 1) == [-1, 1, -1, 1]


@pytest.mark.parametrize("later", [[0.5, -0.25], [-1, 1]])
def test_shaping_over_a_game_does_not_depend_on_what_was_played(later):
    stream = one_game([0, 0, 0], [0] * 3, {2: [1, -1]}, ends=[2], potentials=[0.25, *later])
    assert worked_out(stream, 1)[0] == 1 - 0.25
    assert worked_out(stream, 0)[0] == later[0] - 0.25
