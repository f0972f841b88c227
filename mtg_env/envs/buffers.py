"""The memory through which a vector environment's shards take actions and give results."""

from __future__ import annotations

import math
import weakref
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from mtg_env.encoding.arrays import Observation
from mtg_env.envs import spaces
from mtg_env.processes.shared_memory import SharedMemory

# A frame holds an observation for each game. The first three are lent to the caller.
_SPARE: Final = 3
_FINAL: Final = 4
_FRAMES: Final = 5
_CACHE_LINE: Final = 64

_Place = tuple[tuple[int, ...], np.dtype[Any], int]  # a shape, a type and an offset


class Layout:
    """Where each array lies, for `count` games. Outcomes have `columns` columns."""

    def __init__(self, count: int, observation: str, format: int, columns: int) -> None:
        self.size = 0
        self.actions = self._place((count,), np.int64)
        self.outcomes = self._place((count, columns), np.int64)
        self.final_seats = self._place((count,), np.int64)
        self.final_legal = self._place((count,), np.int64)
        boxes = spaces.boxes(observation, format)
        self.frames = [
            {name: self._place((count, *box.shape), box.dtype) for name, box in boxes.items()}
            for _ in range(_FRAMES)
        ]

    def _place(self, shape: tuple[int, ...], dtype: Any) -> _Place:
        place = (shape, np.dtype(dtype), self.size)
        self.size += math.prod(shape) * np.dtype(dtype).itemsize
        self.size += -self.size % _CACHE_LINE
        return place


class Buffers:
    """Arrays with a row for each game, in `shared` or else in private memory."""

    def __init__(self, layout: Layout, shared: SharedMemory | None) -> None:
        self._layout = layout
        self._memory: Any = np.zeros(layout.size, np.uint8).data if shared is None else shared.map()
        whole = np.frombuffer(self._memory, np.uint8)
        self.actions: NDArray[np.int64] = _array(whole, *layout.actions)
        self.outcomes: NDArray[np.int64] = _array(whole, *layout.outcomes)
        self.final_seats: NDArray[np.int64] = _array(whole, *layout.final_seats)
        self.final_legal: NDArray[np.int64] = _array(whole, *layout.final_legal)
        self.frames = [self._arrays(frame, whole) for frame in range(_FRAMES)]
        self.final = self.frames[_FINAL]
        self._loans: list[weakref.ref[Any] | None] = [None] * _SPARE

    def free_frame(self) -> int:
        """A frame that the caller holds no array of."""
        for frame, loan in enumerate(self._loans):
            if loan is None or loan() is None:
                return frame
        return _SPARE

    def lend(self, frame: int) -> Observation:
        """The frame's arrays, which are not written again while they or views of them exist."""
        if frame == _SPARE:
            return {name: array.copy() for name, array in self.frames[frame].items()}
        # NumPy makes this the base of every view, however derived, as its own base is no array.
        base = np.frombuffer(self._memory, np.uint8)
        self._loans[frame] = weakref.ref(base)
        return self._arrays(frame, base)

    def _arrays(self, frame: int, base: NDArray[np.uint8]) -> Observation:
        places = self._layout.frames[frame]
        return {name: _array(base, *place) for name, place in places.items()}


def _array(base: Any, shape: tuple[int, ...], dtype: np.dtype[Any], offset: int) -> NDArray[Any]:
    return np.ndarray(shape, dtype, base, offset)
