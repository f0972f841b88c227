"""One finished game, as workers report it and the database keeps it."""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import Final, NamedTuple

import numpy as np

from mtg_env.tournament.statistics.records import DRAW, ERROR, LOSS, TRUNCATED, WIN, Failure

_BYTES: Final = b"\x01"
_WORDS: Final = b"\x08"


class Row(NamedTuple):
    """Sides and players are in the pod's order, wherever they sat."""

    id: int
    pod: int
    match: int  # within the pod
    leg: int  # within the match
    seed: int
    starter: int  # the side that played first
    endings: str  # a letter for each side
    turns: int
    mulligans: str  # a digit for each player
    drawn: bytes  # for each player, a bit for each of their cards' names
    answers: bytes
    truncation: str | None
    failures: str | None  # JSON: for each, the entrant's place or null, and the cause


def failures_in(row: Row) -> list[Failure]:
    return [Failure(row.id, place, cause) for place, cause in json.loads(row.failures or "[]")]


def match_ending(games: Sequence[str]) -> str:
    """The endings of a match with these games: one game, or a best of three that is over."""
    last = games[-1]
    if len(games) == 1 or ERROR in last or TRUNCATED in last:
        return last
    return last if games.count(last) > 1 and WIN in last else DRAW * 2


def is_settled(games: Sequence[str]) -> bool:
    """Whether a best of three is over."""
    return match_ending(games) != DRAW * 2 and (len(games) > 1 or LOSS not in games[0])


def packed(log: bytes) -> bytes:
    """A timeline's log, given as its memory, after a byte that gives the size of each entry."""
    low = log[::8]
    if log.count(0) - low.count(0) == 7 * len(low):
        return _BYTES + low
    return _WORDS + np.frombuffer(log, np.int64).astype("<i8").tobytes()


def unpacked(answers: bytes) -> list[int]:
    if answers.startswith(_WORDS):
        return [int(entry) for entry in np.frombuffer(answers[1:], "<i8")]
    return list(answers[1:])
