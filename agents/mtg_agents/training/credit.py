"""Advantages for games in which several seats act in one stream.

Seats do not alternate, and any may end the game. So each seat's decisions make a trajectory of
their own, which only that seat's reward closes.
"""

from __future__ import annotations

from typing import Final, NamedTuple

import numpy as np

from mtg_agents.ppo.packed import Array

NOBODY: Final = -1


class Stream(NamedTuple):
    """Each array is indexed by time and then by game."""

    seats: Array  # the seat that the policy acted for, or `NOBODY`
    values: Array  # to that seat, of the position before it acted
    potentials: Array  # likewise, for shaping
    rewards: Array  # then by seat. A seat is paid only as it wins or loses.
    ended: Array


def advantages(stream: Stream, gae_lambda: float) -> tuple[Array, Array]:
    """Undiscounted GAE, and where it is known.

    It is unknown at a seat's last decision in an unfinished game, whose value only closes the
    sums before it. Shaping adds the change in potential, which is 0 once the seat's game is over,
    so over a game it adds up to a constant and leaves the best policy unchanged.
    """
    found = np.zeros(stream.seats.shape, np.float32)
    known = np.zeros(stream.seats.shape, bool)
    worth = stream.values + stream.potentials
    ahead = np.full(stream.rewards.shape[1:], np.nan)  # by game and seat: the lambda-return
    for time in reversed(range(len(found))):
        closed = stream.ended[time][:, None] | (stream.rewards[time] != 0)
        ahead[closed] = stream.rewards[time][closed]
        games = (stream.seats[time] != NOBODY).nonzero()[0]
        seats, here = stream.seats[time, games], worth[time, games]
        gain = ahead[games, seats] - here
        known[time, games] = ~np.isnan(gain)
        found[time, games] = gain = np.nan_to_num(gain)
        ahead[games, seats] = here + gae_lambda * gain
    return found, known
