"""A batch of observations without its padding, which is most of it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from mtg_env.encoding.layout import COLUMNS, largest, shapes
from mtg_env.errors import InputError
from mtg_env.language.terms import Format

__all__ = ["Packed", "joined", "pack"]

Array = NDArray[Any]

# The column of `game` that says how many rows of each are in use.
_ROWS: Final = {
    "objects": COLUMNS["game"].index("rows"),
    "library": COLUMNS["game"].index("library_rows"),
    "decks": COLUMNS["game"].index("deck_rows"),
}
_ACT: Final = COLUMNS["options"].index("act")
_FORMAT: Final = COLUMNS["game"].index("format")


@dataclass(frozen=True, eq=False)
class Packed:
    """The rows in use of `objects`, `options`, `library` and `decks` lie end to end.

    Those of observation `i` are `packed[name][offsets[name][i] : offsets[name][i + 1]]`. The other
    arrays are as in any batch.
    """

    arrays: dict[str, Array]
    offsets: dict[str, Array]

    def __getitem__(self, name: str) -> Array:
        return self.arrays[name]

    def __len__(self) -> int:
        return len(self.arrays["game"])

    def counts(self, name: str) -> Array:
        """How many rows each observation has."""
        offsets = self.offsets[name]
        counts: Array = offsets[1:] - offsets[:-1]
        return counts

    def take(self, chosen: Array) -> Packed:
        """The observations with these indexes."""
        counts = {name: self.counts(name)[chosen] for name in self.offsets}
        rows = {name: spans(self.offsets[name][:-1][chosen], counts[name]) for name in counts}
        arrays = {name: each.take(rows.get(name, chosen), 0) for name, each in self.arrays.items()}
        return _with_counts(arrays, counts)

    def fixed(self) -> dict[str, Array]:
        """With the padding again, in the shapes of the largest format among them."""
        sizes = shapes(largest([Format.DUEL, *set(self["game"][:, _FORMAT].tolist())]))
        arrays = {name: each.copy() for name, each in self.arrays.items()}
        for name in self.offsets:
            arrays[name] = np.zeros((len(self), *sizes[name]), np.int16)
            arrays[name][np.arange(sizes[name][0]) < self.counts(name)[:, None]] = self[name]
        return arrays


def pack(observations: Mapping[str, Array], chosen: Array | None = None) -> Packed:
    """A copy of a batch, or of its observations with the chosen indexes.

    Any array but `game` may be left out.
    """
    if "game" not in observations or observations["game"].ndim != 2:
        raise InputError("pack takes a batch of observations, whose `game` has a row for each")
    if chosen is None:
        chosen = np.arange(len(observations["game"]))
    arrays: dict[str, Array] = {}
    counts: dict[str, Array] = {}
    for name, array in observations.items():
        if name == "options":
            counts[name] = np.count_nonzero(array[chosen, :, _ACT], 1)
        elif name in _ROWS:
            counts[name] = observations["game"][chosen, _ROWS[name]].astype(np.intp)
        if name in counts:
            rows = spans(chosen * array.shape[1], counts[name])
            arrays[name] = array.reshape(-1, array.shape[2]).take(rows, 0)
        else:
            arrays[name] = array.take(chosen, 0)
    return _with_counts(arrays, counts)


def joined(parts: Sequence[Packed]) -> Packed:
    """One batch after another."""
    first = parts[0]
    arrays = {name: np.concatenate([part[name] for part in parts]) for name in first.arrays}
    counts = {name: np.concatenate([part.counts(name) for part in parts]) for name in first.offsets}
    return _with_counts(arrays, counts)


def _with_counts(arrays: dict[str, Array], counts: dict[str, Array]) -> Packed:
    offsets = {name: np.zeros(len(each) + 1, np.intp) for name, each in counts.items()}
    for name, each in counts.items():
        each.cumsum(out=offsets[name][1:])
    return Packed(arrays, offsets)


def starts(lengths: Array) -> Array:
    """Where each of some runs begins, if they lie end to end."""
    firsts: Array = lengths.cumsum() - lengths
    return firsts


def spans(firsts: Array, lengths: Array) -> Array:
    """The ranges that begin at `firsts`, end to end."""
    shifts: Array = (firsts - starts(lengths)).repeat(lengths)
    return shifts + np.arange(len(shifts))
