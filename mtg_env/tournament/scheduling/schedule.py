"""Which games there are, how each is seeded and seated, and how they are handed out."""

from __future__ import annotations

import hashlib
import struct
from collections.abc import Iterable, Iterator, Sequence
from typing import Final, NamedTuple

from mtg_env.tournament.scheduling import swiss
from mtg_env.tournament.scheduling.configuration import FIELD, SWISS, Configuration
from mtg_env.tournament.scheduling.pods import (
    Sides,
    against_field,
    places_in,
    round_robin,
    seatings,
)
from mtg_env.tournament.statistics.records import Pod

_CHUNK_SECONDS: Final = 0.25
_FASTEST_GROWTH: Final = 8
_SHARD_MATCHES: Final = {2: 32, 3: 12, 4: 8, 5: 6, 6: 6}  # by players; games grow longer


class Chunk(NamedTuple):
    """Some matches of one pod, numbered within it. The two of a pair are never parted."""

    pod: int
    sides: Sides
    matches: range


class Setup(NamedTuple):
    """What makes one game differ from the others of its pod."""

    seed: int
    seats: tuple[int, ...]  # the place of each seat's entrant
    agent_seeds: tuple[int, ...]


def next_pods(configuration: Configuration, finished: Sequence[Pod]) -> list[Sides]:
    """The pods that follow these, if any. Only a Swiss tournament has more than one stage."""
    entrants = len(configuration.entrants)
    if configuration.schedule == SWISS:
        is_over = len(finished) == pod_count(configuration)
        return [] if is_over else swiss.next_round(entrants, configuration.seed, finished)
    if finished:
        return []
    table = configuration.players, configuration.has_teams
    if configuration.schedule == FIELD:
        return against_field(configuration.challengers, entrants, *table)
    return round_robin(entrants, *table)


def pod_count(configuration: Configuration) -> int:
    if configuration.schedule == SWISS:
        return configuration.rounds * (len(configuration.entrants) // 2)
    return len(next_pods(configuration, ()))


class Dealer:
    """Seeds and seats one pod's games, whoever plays them and whenever.

    Two sides play each deal twice, changing seats. Every challenger of a field gets the same deals.
    """

    def __init__(self, configuration: Configuration, sides: Sides) -> None:
        self._seed = configuration.seed
        self._places = places_in(sides)
        first = configuration.challengers
        self._sides = tuple(tuple(max(0, at + 1 - first) for at in side) for side in sides)
        self._keys = places_in(self._sides)
        self._place_of = dict(zip(self._keys, self._places, strict=True))
        entered = [[configuration.entrants[place] for place in side] for side in sides]
        # Two sides that are the same would only play one game twice.
        repeats = configuration.is_paired and (first > 0 or entered[0] != entered[1])
        self._games_a_deal = 2 if repeats else 1
        self._key = struct.Struct(f"<{len(self._keys) + 3}Q")
        self._seeds = struct.Struct(f"<Q{len(self._keys)}I")

    def set_up(self, match: int, leg: int = 0) -> Setup:
        key = self._key.pack(self._seed, *self._keys, match // self._games_a_deal, leg)
        digest = hashlib.blake2b(key, digest_size=self._seeds.size).digest()
        seeds = self._seeds.unpack(digest)
        if len(self._keys) == 2:
            # With an odd number of games, the sum shares out the extra start among the entrants.
            seats = self._places if (match + sum(self._keys)) % 2 else self._places[::-1]
        else:
            rotation = seatings(self._seed, self._sides)
            seats = tuple(self._place_of[key] for key in rotation[match % len(rotation)])
        # A reader of JSON may keep only 53 bits of a number.
        return Setup(seeds[0] >> 11, seats, seeds[1:])


class Cutter:
    """Cuts work into chunks of about a quarter of a second, however slow its agents are.

    With trajectories a chunk is a shard, whose size must not depend on the machine.
    """

    def __init__(self, configuration: Configuration) -> None:
        self._configuration = configuration
        self._sizes: dict[frozenset[str], int] = {}

    def cut(self, work: Iterable[Chunk]) -> Iterator[Chunk]:
        for pod, sides, matches in work:
            agents = self._agents(sides)
            while matches:
                size = self._sizes.get(agents, 2)
                if self._configuration.trajectories:
                    size = _SHARD_MATCHES[self._configuration.players]
                yield Chunk(pod, sides, matches[:size])
                matches = matches[size:]

    def record(self, chunk: Chunk, seconds: float) -> None:
        """Sizes the next chunks with these agents by how long this one took."""
        growth = _CHUNK_SECONDS / max(seconds, _CHUNK_SECONDS / _FASTEST_GROWTH)
        self._sizes[self._agents(chunk.sides)] = 2 * max(1, round(len(chunk.matches) * growth / 2))

    def _agents(self, sides: Sides) -> frozenset[str]:
        return frozenset(self._configuration.entrants[place].agent for place in places_in(sides))
