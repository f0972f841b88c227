"""Which games there are, how each is seeded, and how they are handed out."""

from __future__ import annotations

import hashlib
import struct
from collections.abc import Iterator
from typing import Final, NamedTuple

from mtg_env.tournament.results import Configuration

_CHUNK_SECONDS: Final = 0.1
_FASTEST_GROWTH: Final = 8


class Chunk(NamedTuple):
    """Some games of the entrants at places `a` and `b`, numbered within their pairing."""

    a: int
    b: int
    games: range


class Setup(NamedTuple):
    """What makes one game differ from the others of its pairing."""

    seed: int
    first: int
    agent_seeds: tuple[int, int]


def set_up(seed: int, a: int, b: int, game: int) -> Setup:
    """A game's seeds and starting seat, which do not depend on who plays it or when."""
    digest = hashlib.blake2b(struct.pack("<4Q", seed, a, b, game), digest_size=16).digest()
    game_seed, seed_a, seed_b = struct.unpack("<QII", digest)
    # With an odd number of games, a + b shares out the extra start among the entrants.
    first = (game + a + b + 1) % 2
    # A reader of JSON may keep only 53 bits of a number.
    return Setup(game_seed >> 11, first, (seed_a, seed_b))


class Schedule:
    """Cuts pairings into chunks of about a tenth of a second, however slow their agents are."""

    def __init__(self, configuration: Configuration) -> None:
        self._games = configuration.games
        self._sizes = dict.fromkeys(configuration.pairs(), 1)

    def __iter__(self) -> Iterator[Chunk]:
        for a, b in self._sizes:
            start = 0
            while start < self._games:
                stop = min(start + self._sizes[a, b], self._games)
                yield Chunk(a, b, range(start, stop))
                start = stop

    def record(self, chunk: Chunk, seconds: float) -> None:
        """Size the pairing's next chunks by how long this one took."""
        growth = _CHUNK_SECONDS / max(seconds, _CHUNK_SECONDS / _FASTEST_GROWTH)
        self._sizes[chunk.a, chunk.b] = max(1, round(len(chunk.games) * growth))
