"""Whom the policy plays: itself, snapshots of itself, and fixed agents."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

import numpy as np

from mtg_agents.ppo.packed import Array

ITSELF: Final = -1
_MEMORY: Final = 0.995  # how much of a member's record each new game leaves
_LEAST_WEIGHT: Final = 0.01


@dataclass
class Member:
    """A fixed agent, whose `name` is its spec, or a snapshot."""

    name: str
    weights: dict[str, Array] | None = None
    win_rate: float = 0.5  # the policy's against it, lately


class League:
    """Of the games that are self-play, half are against snapshots, once there are any."""

    def __init__(self, opponents: Sequence[str], self_play: float, snapshots: int) -> None:
        self.members = [Member(spec) for spec in opponents]
        self._fixed, self._self_play, self._snapshots = len(opponents), self_play, snapshots

    def draw(self, count: int, random: np.random.Generator) -> Array:
        """Opponents for new games, as indexes of `members` or `ITSELF`."""
        chances = np.array([(1 - each.win_rate) ** 2 + _LEAST_WEIGHT for each in self.members])
        fixed, snapshots = chances[: self._fixed], chances[self._fixed :]
        fixed *= (1 - self._self_play) / fixed.sum()
        if len(snapshots):
            snapshots *= self._self_play / 2 / snapshots.sum()
        itself = self._self_play / 2 if len(snapshots) else self._self_play
        drawn: Array = random.choice(len(chances) + 1, count, p=[itself, *chances]) + ITSELF
        return drawn

    def record(self, member: int, reward: float) -> None:
        played = self.members[member]
        played.win_rate = _MEMORY * played.win_rate + (1 - _MEMORY) * (reward + 1) / 2

    def add_snapshot(self, name: str, weights: dict[str, Array]) -> None:
        """In a full league, it takes the place of the snapshot that the policy beats most."""
        places = range(self._fixed, len(self.members))
        if len(places) < self._snapshots:
            self.members.append(Member(name, weights))
        elif places:
            weakest = max(places, key=lambda place: self.members[place].win_rate)
            self.members[weakest] = Member(name, weights)
