"""Observations without their padding, which is four fifths of them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from mtg_env.encoding.layout import ACTIONS, COLUMNS, OBJECT_ROWS

Array = NDArray[Any]
Columns = dict[str, Array]

_ROWS: Final = COLUMNS["game"].index("rows")
_ACT: Final = COLUMNS["options"].index("act")


class Packed(NamedTuple):
    """Some observations. The rows in use of `objects` and `options` lie end to end."""

    game: Array
    players: Array
    objects: Array
    options: Array
    legal: Array  # how many rows of `options` each observation has

    @property
    def rows(self) -> Array:
        """How many rows of `objects` each observation has."""
        return self.game[:, _ROWS].astype(np.intp)

    def take(self, chosen: Array) -> Packed:
        rows, legal = self.rows, self.legal[chosen]
        objects = self.objects.take(spans(starts(rows)[chosen], rows[chosen]), 0)
        options = self.options.take(spans(starts(self.legal)[chosen], legal), 0)
        return Packed(self.game[chosen], self.players[chosen], objects, options, legal)


def pack(observations: Mapping[str, Array], chosen: Array | None = None) -> Packed:
    """A copy of all of a batch of observations, or of those with the chosen indexes."""
    if chosen is None:
        chosen = np.arange(len(observations["game"]))
    game, objects, options = (observations[name] for name in ("game", "objects", "options"))
    legal = np.count_nonzero(options[chosen, :, _ACT], 1)
    object_rows = spans(chosen * OBJECT_ROWS, game[chosen, _ROWS].astype(np.intp))
    return Packed(
        game[chosen],
        observations["players"][chosen],
        objects.reshape(-1, objects.shape[-1]).take(object_rows, 0),
        options.reshape(-1, options.shape[-1]).take(spans(chosen * ACTIONS, legal), 0),
        legal,
    )


def joined(parts: Sequence[Packed]) -> Packed:
    return Packed(*map(np.concatenate, zip(*parts, strict=True)))


def starts(lengths: Array) -> Array:
    """Where each of some runs begins, if they lie end to end."""
    firsts: Array = lengths.cumsum() - lengths
    return firsts


def spans(firsts: Array, lengths: Array) -> Array:
    """The ranges that begin at `firsts`, end to end."""
    shifts: Array = (firsts - starts(lengths)).repeat(lengths)
    return shifts + np.arange(len(shifts))


def sums(groups: Array, rows: Array, count: int) -> Array:
    """The sum of the rows in each of `count` groups."""
    width = rows.shape[1]
    places = groups[:, None] * width + np.arange(width)
    totals = np.bincount(places.ravel(), rows.ravel(), count * width)
    return totals.reshape(count, width).astype(np.float32)


def clipped(numbers: Array, low: int, high: int) -> Array:
    """As `numbers.clip`, whose checks take longer than clipping one observation's numbers."""
    within: Array = np.minimum(np.maximum(numbers, low), high)
    return within


def columns(name: str, rows: Array) -> Columns:
    """The columns of some rows of the observation's array `name`, widened."""
    return dict(zip(COLUMNS[name], rows.T.astype(np.int32, order="C"), strict=True))
