"""The games of a vector environment that one process plays."""

from __future__ import annotations

from functools import cache
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from mtg_env.decks import Deck
from mtg_env.encoding.arrays import Observation, observe
from mtg_env.encoding.layout import COLUMNS
from mtg_env.envs import spaces
from mtg_env.envs.buffers import Buffers
from mtg_env.envs.opponents import Seating
from mtg_env.envs.rendering import board
from mtg_env.errors import IllegalActionError
from mtg_env.fastpath.batch import Batch, Reset, Table
from mtg_env.game import Game

_ACT: Final = COLUMNS["options"].index("act")
_LARGE: Final = 1 << 15  # bytes, below which an array is copied whole


class Shard:
    """Plays the games in `slots`, and touches only their rows of the buffers.

    Arguments number games as the environment does. `buffers` is set by the process that plays.
    With `in_place`, observations stay in the encoder's `views`, and no frame is written.
    """

    buffers: Buffers
    _batch: Batch

    def __init__(
        self,
        slots: slice,
        seating: Seating,
        observation: str,
        reset: int,
        combat: str,
        in_place: bool,
    ) -> None:
        self._slots = slots
        self._seating = seating
        self._observation = observation
        self._reset = reset
        self._combat = combat
        self.in_place = in_place

    def start(self, frame: int, seeds: list[int]) -> None:
        tables = [self._table(seed) for seed in seeds[self._slots]]
        self._batch = Batch(tables, self._reset, self._combat)
        self._publish(frame)

    def reset(self, frame: int, seeds: list[int | None], chosen: list[bool]) -> None:
        own = zip(seeds[self._slots], chosen[self._slots], strict=True)
        for row, (seed, is_chosen) in enumerate(own):
            if is_chosen and seed is None:
                self._batch.next_game(row)
            elif is_chosen and seed is not None:
                self._batch.replace(row, self._table(seed))
        self._publish(frame)

    def _table(self, seed: int) -> Table:
        return self._seating.table(seed, np.random.default_rng(seed))

    def step(self, frame: int) -> None:
        buffers = self.buffers
        self._batch.step(buffers.actions[self._slots].tolist())
        self._publish(frame)
        if self._reset == Reset.SAME_STEP:
            for row, game, seat, turns in self._batch.ended:
                slot = self._slots.start + row
                seen = observe(game._timeline.state, seat, turns, self._seating.terms.format)
                buffers.final_seats[slot] = seat
                buffers.final_legal[slot] = np.count_nonzero(seen["options"][:, _ACT])
                for name, array in spaces.parts(seen, self._observation).items():
                    buffers.final[name][slot] = array

    def _publish(self, frame: int) -> None:
        self.buffers.outcomes[self._slots] = self._batch.outcomes()
        if self.in_place:
            return
        arrays = self.buffers.frames[frame]
        encoder = self._batch.encoder
        used = {} if self._observation in spaces.FLOAT_KINDS else encoder.most_rows()
        for name, array in spaces.parts(encoder.views, self._observation).items():
            if name in used and array.nbytes >= _LARGE:
                _copy_rows(array, arrays[name][self._slots], used[name])
            else:
                arrays[name][self._slots] = array

    def views(self) -> Observation:
        return dict(self._batch.encoder.views)

    def check(self, slot: int, action: int) -> None:
        """Raises if the game is one of this shard's, and refuses the action."""
        if self._slots.start <= slot < self._slots.stop:
            try:
                self._batch.tables[slot - self._slots.start].check(action)
            except IllegalActionError as error:
                raise IllegalActionError(f"env {slot}: {error}") from None

    def games(self) -> list[Game]:
        return [table.game() for table in self._batch.tables]

    def decks(self) -> list[tuple[Deck, ...]]:
        return [table.decks() for table in self._batch.tables]

    def scenarios(self) -> list[str | None]:
        return [table.scenario() for table in self._batch.tables]

    def states(self) -> list[NDArray[Any]]:
        return [spaces.state(table, self._observation) for table in self._batch.tables]

    def boards(self) -> list[str]:
        return [board(table, table.seat) for table in self._batch.tables]

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "buffers"}


def _copy_rows(array: NDArray[Any], to: NDArray[Any], used: int) -> None:
    """Without reading the padding. It is written, since the caller may have changed it."""
    to[:, :used] = array[:, :used]
    to[:, used:] = _blank(array.shape[1:])[used:]


@cache
def _blank(shape: tuple[int, ...]) -> NDArray[np.int16]:
    """NumPy copies these zeros faster than it fills rows with one."""
    return np.zeros(shape, np.int16)
