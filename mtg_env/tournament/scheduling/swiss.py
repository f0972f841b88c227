"""Swiss pairings: entrants with like records meet, and no two meet twice."""

from __future__ import annotations

import random
from collections.abc import Sequence
from typing import Final, NamedTuple

from mtg_env.tournament.scheduling.pods import Sides
from mtg_env.tournament.statistics.records import Pod

_WIN: Final = 3
_TIE: Final = 1


class Table(NamedTuple):
    """By place: match points, the opponents so far, and byes."""

    points: list[int]
    met: list[set[int]]
    byes: list[int]


def usual_rounds(entrants: int) -> int:
    """Enough to leave one entrant unbeaten."""
    return (entrants - 1).bit_length()


def most_rounds(entrants: int) -> int:
    """While everyone has yet to meet half of the field, a round without a rematch exists."""
    return (entrants + 1) // 2


def table_after(entrants: int, pods: Sequence[Pod]) -> Table:
    """Whoever wins more of a pairing's games takes the round. A bye is worth as much."""
    points = [0] * entrants
    met: list[set[int]] = [set() for _ in range(entrants)]
    for pod in pods:
        for side, other in (pod.sides, pod.sides[::-1]):
            met[side.places[0]].add(other.places[0])
            if pod.games and side.wins >= other.wins:
                points[side.places[0]] += _WIN if side.wins > other.wins else _TIE
    byes = [len(pods) // (entrants // 2) - len(opponents) for opponents in met]
    return Table([own + _WIN * free for own, free in zip(points, byes, strict=True)], met, byes)


def next_round(entrants: int, seed: int, pods: Sequence[Pod]) -> list[Sides]:
    points, met, byes = table_after(entrants, pods)
    rng = random.Random(f"{seed} {len(pods)}")
    waiting = sorted(range(entrants), key=lambda place: (-points[place], rng.random()))
    if entrants % 2:  # The bye is one more opponent, whom nobody meets twice.
        met.append({place for place in waiting if byes[place]})
        for place in met[entrants]:
            met[place].add(entrants)
        waiting.append(entrants)
    pairs: list[tuple[int, int]] = []
    left: list[int] = []
    while waiting:
        one = waiting.pop(0)
        other = next((place for place in waiting if place not in met[one]), None)
        if other is None:
            left.append(one)
        else:
            waiting.remove(other)
            pairs.append((one, other))
    while left:
        _split_a_pair(pairs, left.pop(), left.pop(), met)
    return [((min(pair),), (max(pair),)) for pair in pairs if entrants not in pair]


def _split_a_pair(pairs: list[tuple[int, int]], one: int, other: int, met: list[set[int]]) -> None:
    """Seats two who have met against the lowest pair that can take them."""
    for index in reversed(range(len(pairs))):
        for a, b in (pairs[index], pairs[index][::-1]):
            if a not in met[one] and b not in met[other]:
                pairs[index : index + 1] = [(a, one), (b, other)]
                return
    raise AssertionError("more rounds than `most_rounds` allows")
