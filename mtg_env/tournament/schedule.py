"""Which games there are, how each is seeded, and how they are handed out."""

from __future__ import annotations

import hashlib
import struct
from collections.abc import Iterator
from typing import Final, NamedTuple

from mtg_env.tournament.pods import Sides, places_in, seatings
from mtg_env.tournament.results import Configuration

_CHUNK_SECONDS: Final = 0.1
_FASTEST_GROWTH: Final = 8


class Chunk(NamedTuple):
    """Some games of one pod, numbered within it."""

    sides: Sides
    games: range


class Setup(NamedTuple):
    """What makes one game differ from the others of its pod."""

    seed: int
    first: int
    seats: tuple[int, ...]
    agent_seeds: tuple[int, ...]


def set_up(seed: int, sides: Sides, game: int) -> Setup:
    """A game's seeds, seating and starting seat, which do not depend on who plays it or when."""
    seats = places_in(sides)
    key = struct.pack(f"<{len(seats) + 2}Q", seed, *seats, game)
    seeds = struct.Struct(f"<Q{len(seats)}I")
    game_seed, *agent_seeds = seeds.unpack(hashlib.blake2b(key, digest_size=seeds.size).digest())
    if len(seats) == 2:
        # With an odd number of games, the sum shares out the extra start among the entrants.
        first = (game + sum(seats) + 1) % 2
    else:
        rotation = seatings(seed, sides)
        first, seats = 0, rotation[game % len(rotation)]
    # A reader of JSON may keep only 53 bits of a number.
    return Setup(game_seed >> 11, first, seats, tuple(agent_seeds))


class Schedule:
    """Cuts pods into chunks of about a tenth of a second, however slow their agents are."""

    def __init__(self, configuration: Configuration) -> None:
        self._games = configuration.games
        self._sizes = dict.fromkeys(configuration.pods(), 1)

    def __iter__(self) -> Iterator[Chunk]:
        for sides in self._sizes:
            start = 0
            while start < self._games:
                stop = min(start + self._sizes[sides], self._games)
                yield Chunk(sides, range(start, stop))
                start = stop

    def record(self, chunk: Chunk, seconds: float) -> None:
        """Size the pod's next chunks by how long this one took."""
        growth = _CHUNK_SECONDS / max(seconds, _CHUNK_SECONDS / _FASTEST_GROWTH)
        self._sizes[chunk.sides] = max(1, round(len(chunk.games) * growth))
