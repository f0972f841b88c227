"""The part of packed observations that the network reads, and arithmetic on their rows."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from mtg_env.encoding import packed
from mtg_env.encoding.layout import COLUMNS

Array = NDArray[Any]
Columns = dict[str, Array]

_READ: Final = ("game", "players", "objects", "options")


def pack(observations: Mapping[str, Array], chosen: Array | None = None) -> packed.Packed:
    """A copy of all of a batch of observations, or of those with the chosen indexes."""
    return packed.pack({name: observations[name] for name in _READ}, chosen)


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
