"""The Gymnasium vector environment: one compiled call steps every game."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Final, SupportsIndex

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from mtg_env.decks import Deck
from mtg_env.envs import spaces
from mtg_env.envs.arguments import Decks, after_reset, or_default
from mtg_env.envs.opponents import Seating
from mtg_env.envs.rendering import RENDER_MODES, board, checked_render_mode, rendered
from mtg_env.errors import IllegalActionError, InputError, unknown
from mtg_env.fastpath.batch import Batch, Outcome, Reset, Terms
from mtg_env.game import Agent, Game
from mtg_env.matches import checked_seed, whole_number
from mtg_env.state.random import Random

MAX_ENVS: Final = 65_536

_RESETS: Final = {
    AutoresetMode.NEXT_STEP: Reset.NEXT_STEP,
    AutoresetMode.SAME_STEP: Reset.SAME_STEP,
    AutoresetMode.DISABLED: Reset.NEVER,
}
_SEED_STREAM: Final = 4

Seeds = SupportsIndex | Sequence[SupportsIndex | None] | None


class MTGVectorEnv(VectorEnv[Any, Any, Any]):
    """`num_envs` games, each as in `MTGEnv`.

    `docs/environments.md` describes the arguments, the observation and the info.
    """

    metadata: dict[str, Any] = {  # noqa: RUF012
        "render_modes": [*RENDER_MODES],
        "render_fps": 1,
        "autoreset_mode": AutoresetMode.NEXT_STEP,
    }

    def __init__(
        self,
        num_envs: SupportsIndex = 1,
        decks: Decks | None = None,
        *,
        opponent: str | Agent | None = "heuristic",
        seat: SupportsIndex | None = 0,
        format: str = "duel",
        first: SupportsIndex | None = None,
        mana: str = "auto",
        max_turns: SupportsIndex | None = None,
        on_illegal: str = "forfeit",
        observation: str = "arrays",
        render_mode: str | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
    ) -> None:
        terms = Terms(or_default(decks, format), format, first, mana, max_turns, on_illegal)
        mode = _autoreset_mode(autoreset_mode)
        self.num_envs = whole_number(num_envs, "num_envs", 1, MAX_ENVS)
        self.metadata = {**self.metadata, "autoreset_mode": mode}
        self.render_mode = checked_render_mode(render_mode)
        self.single_observation_space = spaces.observation_space(observation)
        self.single_action_space = spaces.action_space()
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._seating = Seating(terms, opponent, seat)
        self._observation = observation
        self._reset = _RESETS[mode]
        self._rewards = _rewards_by_results(terms.seats)
        self._batch: Batch | None = None

    @property
    def games(self) -> tuple[Game, ...]:
        """The games being played. Step a `clone` of one, never the game itself."""
        return tuple(table.game() for table in after_reset(self._batch).tables)

    @property
    def decks(self) -> tuple[tuple[Deck, ...], ...]:
        """For each game being played, each seat's deck."""
        return tuple(table.decks() for table in after_reset(self._batch).tables)

    def reset(
        self, *, seed: Seeds = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        """`seed` is one number, or a list with a seed or None for each game.

        With `options={"reset_mask": mask}`, only the games that it marks start again.
        """
        seeds = self._seeds(seed)
        chosen = self._chosen((options or {}).get("reset_mask"))
        if seeds[0] is not None:
            super().reset(seed=seeds[0])
        if self._batch is None and chosen.all():
            tables = [self._seating.table(checked_seed(each)) for each in seeds]
            self._batch = Batch(tables, self._reset)
        else:
            batch = after_reset(self._batch)
            for slot in np.flatnonzero(chosen).tolist():
                if (number := seeds[slot]) is None:
                    batch.next_game(slot)
                else:
                    batch.replace(slot, self._seating.table(number))
        batch = after_reset(self._batch)
        return self._observe(batch), self._info(batch.outcomes())

    def step(self, actions: ArrayLike) -> tuple[Any, Any, Any, Any, dict[str, Any]]:
        """If any action is refused, no game has moved."""
        batch = after_reset(self._batch)
        numbers = np.asarray(actions)
        if numbers.shape != (self.num_envs,) or numbers.dtype.kind not in "iu":
            raise IllegalActionError(
                f"expected {self.num_envs} whole numbers as actions, not an array of "
                f"{numbers.dtype} with shape {numbers.shape}"
            )
        batch.step(numbers.tolist())
        outcomes = batch.outcomes()
        rewards = outcomes[:, Outcome.REWARD].astype(float)
        terminated = outcomes[:, Outcome.TERMINATED].astype(bool)
        truncated = outcomes[:, Outcome.TRUNCATED].astype(bool)
        info = self._info(outcomes)
        if self._reset == Reset.SAME_STEP and batch.ended:
            info |= self._final(batch, outcomes, terminated | truncated)
        return self._observe(batch), rewards, terminated, truncated, info

    def action_masks(self) -> NDArray[np.int8]:
        """A row for each game, with 1 for each legal action. All are 0 once its episode ends."""
        return spaces.MASKS.take(after_reset(self._batch).outcomes()[:, Outcome.LEGAL], 0)

    def render(self) -> Any:
        tables = after_reset(self._batch).tables
        return rendered((board(table, table.seat) for table in tables), self.render_mode)

    def _observe(self, batch: Batch) -> Any:
        if self.render_mode == "human":
            self.render()
        return spaces.observed(batch.observations(), self._observation)

    def _info(self, outcomes: NDArray[np.int64], present: ArrayLike = True) -> dict[str, Any]:
        """Gymnasium pairs each key with one that says which games it is for."""
        marks = np.full((4, self.num_envs), present)
        return {
            "action_mask": spaces.MASKS.take(outcomes[:, Outcome.LEGAL], 0),
            "seat": outcomes[:, Outcome.SEAT].copy(),
            "rewards": self._rewards.take(outcomes[:, Outcome.RESULTS], 0),
            "illegal_action": outcomes[:, Outcome.ILLEGAL].astype(bool),
            "_action_mask": marks[0],
            "_seat": marks[1],
            "_rewards": marks[2],
            "_illegal_action": marks[3],
        }

    def _final(
        self, batch: Batch, outcomes: NDArray[np.int64], ended: NDArray[np.bool_]
    ) -> dict[str, Any]:
        """The last observations and infos of the games that have just been replaced."""
        observations = np.full(self.num_envs, None, object)
        last = outcomes.copy()
        last[:, Outcome.LEGAL] = 0
        for slot, game, seat in batch.ended:
            observations[slot] = spaces.observed(game.observe(seat), self._observation)
            last[slot, Outcome.SEAT] = seat
        return {
            "final_obs": observations,
            "final_info": self._info(last, ended),
            "_final_obs": ended,
            "_final_info": ended.copy(),
        }

    def _seeds(self, seed: Seeds) -> list[int | None]:
        """One number seeds the first game, and a generator that seeds the rest."""
        if seed is None:
            return [None] * self.num_envs
        if isinstance(seed, list | tuple) or (isinstance(seed, np.ndarray) and seed.ndim == 1):
            if len(seed) != self.num_envs:
                raise InputError(f"expected one seed or {self.num_envs}, not {len(seed)}")
            return [None if each is None else checked_seed(each) for each in seed]
        first = checked_seed(seed)
        random = Random(first, _SEED_STREAM)
        return [first, *(random.seed() for _ in range(self.num_envs - 1))]

    def _chosen(self, reset_mask: ArrayLike | None) -> NDArray[np.bool_]:
        chosen = np.ones(self.num_envs, bool) if reset_mask is None else np.asarray(reset_mask)
        if chosen.shape != (self.num_envs,) or chosen.dtype != bool:
            raise InputError(
                f"reset_mask must be {self.num_envs} booleans, not an array of {chosen.dtype} "
                f"with shape {chosen.shape}"
            )
        return chosen


def _autoreset_mode(mode: AutoresetMode | str) -> AutoresetMode:
    try:
        return AutoresetMode(mode)
    except ValueError:
        raise unknown("autoreset_mode", mode, [each.value for each in _RESETS]) from None


def _rewards_by_results(seats: int) -> NDArray[np.float64]:
    """A row of every seat's reward for each value of `Outcome.RESULTS`."""
    bits = np.arange(1 << 2 * seats)[:, None] >> np.arange(2 * seats) & 1
    return (bits[:, :seats] - bits[:, seats:]).astype(float)
