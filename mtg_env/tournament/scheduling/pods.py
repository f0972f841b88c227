"""Which entrants meet at a table, and how they are seated from game to game."""

from __future__ import annotations

import hashlib
from functools import lru_cache
from itertools import combinations, permutations
from math import comb
from typing import Final, TypeAlias

from mtg_env.errors import InputError

MAX_PODS: Final = 10_000
MAX_PAIRINGS: Final = 200_000

Sides: TypeAlias = tuple[tuple[int, ...], ...]
"""A pod: for each side, the places of its entrants in the configuration's list."""


def round_robin(entrants: int, players: int, has_teams: bool) -> list[Sides]:
    """Every pod that the entrants can make. Too few for two teams are each their own teammate."""
    if has_teams and entrants < players:
        return [((a, a), (b, b)) for a, b in combinations(range(entrants), 2)]
    _check_count(comb(entrants, players) * (3 if has_teams else 1), entrants, players)
    groups = combinations(range(entrants), players)
    if has_teams:
        return [
            teams
            for a, b, c, d in groups
            for teams in (((a, b), (c, d)), ((a, c), (b, d)), ((a, d), (b, c)))
        ]
    return [tuple((place,) for place in group) for group in groups]


def against_field(challengers: int, entrants: int, players: int, has_teams: bool) -> list[Sides]:
    """Each challenger at every table that the field can fill. A challenger is its own teammate."""
    field = range(challengers, entrants)
    if has_teams:
        return [((a, a), (b, b)) for a in range(challengers) for b in field]
    _check_count(challengers * comb(len(field), players - 1), entrants, players)
    tables = list(combinations(field, players - 1))
    return [tuple((place,) for place in (a, *rest)) for a in range(challengers) for rest in tables]


def _check_count(pods: int, entrants: int, players: int) -> None:
    most = MAX_PAIRINGS if players == 2 else MAX_PODS
    if pods > most:
        raise InputError(
            f"{entrants} entrants make {pods:,} pods of {players} players, and a tournament "
            f"can have {most:,}; enter fewer decks or agents"
        )


def places_in(sides: Sides) -> tuple[int, ...]:
    return tuple(place for side in sides for place in side)


@lru_cache(maxsize=16)
def seatings(seed: int, sides: Sides) -> tuple[tuple[int, ...], ...]:
    """Every way to seat a pod of three or more, as the entrants' places in turn order.

    They come in rounds of one for each player, in which every entrant has every seat. The order
    of the rounds, and where each begins, is random, so that a part of them favours nobody.
    """

    def lot(seating: tuple[int, ...]) -> bytes:
        return hashlib.blake2b(repr((seed, sides, seating)).encode(), digest_size=8).digest()

    places = places_in(sides)
    count = len(places)
    circles: list[tuple[int, ...]]
    if len(sides) < count:
        a, b, c, d = places
        # XOR with 2 swaps the teams, and with 1 the teammates.
        moves = [[seat ^ flip for seat in range(count)] for flip in (0, 2, 1, 3)]
        circles = [(a, b, c, d), (a, b, d, c)]
    else:
        moves = [[(seat + turn) % count for seat in range(count)] for turn in range(count)]
        circles = [(places[0], *rest) for rest in permutations(places[1:])]

    def round_from(seating: tuple[int, ...]) -> list[tuple[int, ...]]:
        return [tuple(seating[seat] for seat in move) for move in moves]

    starts = sorted((min(round_from(circle), key=lot) for circle in circles), key=lot)
    return tuple(seating for start in starts for seating in round_from(start))
