"""The Gymnasium vector environment: one compiled call steps all the games of a process."""

from __future__ import annotations

import os
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from typing import TYPE_CHECKING, Any, Final, SupportsIndex

import numpy as np
from gymnasium import Space
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from mtg_env.card_files import CardsSpec
from mtg_env.decks import Deck
from mtg_env.encoding.arrays import Observation
from mtg_env.envs import spaces
from mtg_env.envs.arguments import Decks, after_reset, checked_flag, step_limit, terms_for
from mtg_env.envs.buffers import Layout
from mtg_env.envs.env_spec import PlainSpec
from mtg_env.envs.forfeits import GYMNASIUM_MASK, FirstForfeit
from mtg_env.envs.opponents import Seating
from mtg_env.envs.rendering import RENDER_MODES, checked_render_mode, rendered
from mtg_env.envs.seeding import Seeds, checked_env_seed, listed_seeds, spread_seed
from mtg_env.envs.shard import Shard
from mtg_env.envs.worker_pool import WorkerPool, pool_for
from mtg_env.errors import IllegalActionError, InputError, unknown
from mtg_env.fastpath.batch import Outcome, Reset, checked_combat
from mtg_env.game import Agent, Game
from mtg_env.language.terms import names_of
from mtg_env.matches import whole_number

if TYPE_CHECKING:
    from mtg_env.scenario.starts import ScenarioSpec

MAX_ENVS: Final = 65_536
MAX_WORKERS: Final = 256

_RESETS: Final = {
    AutoresetMode.NEXT_STEP: Reset.NEXT_STEP,
    AutoresetMode.SAME_STEP: Reset.SAME_STEP,
    AutoresetMode.DISABLED: Reset.NEVER,
}
_COLUMNS: Final = len(names_of(Outcome))


class MTGVectorEnv(PlainSpec, VectorEnv[Any, Any, Any]):
    """`num_envs` games, each as in `MTGEnv`.

    `docs/environments.md` describes the arguments, the observation and the info.
    """

    metadata: dict[str, Any] = {  # noqa: RUF012
        "render_modes": [*RENDER_MODES],
        "render_fps": 1,
        "autoreset_mode": AutoresetMode.NEXT_STEP,
    }
    _pool: WorkerPool | None = None
    # While `np_random` is this, the games have seeds of their own, which a reset goes on from.
    _listed: np.random.Generator | None = None

    def __init__(
        self,
        num_envs: SupportsIndex = 1,
        decks: Decks | None = None,
        *,
        scenario: ScenarioSpec | None = None,
        cards: CardsSpec | None = None,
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
        workers: SupportsIndex = 1,
        combat: str = "compiled",
        copy: bool = True,
        mask_in_observation: bool = False,
        max_episode_steps: SupportsIndex | None = None,
    ) -> None:
        terms = terms_for(decks, scenario, format, first, mana, max_turns, on_illegal, cards)
        mode = _autoreset_mode(autoreset_mode)
        self.num_envs = whole_number(num_envs, "num_envs", 1, MAX_ENVS)
        self.workers = _checked_workers(workers, self.num_envs)
        self.metadata = {**self.metadata, "autoreset_mode": mode}
        self.autoreset_mode = mode
        self._masked = checked_flag(mask_in_observation, "mask_in_observation")
        self.render_mode = checked_render_mode(render_mode)
        single = spaces.unpacked(spaces.checked_kind(observation, spaces.BATCH_KINDS))
        self.single_observation_space = spaces.observation_space(single, terms.format, self._masked)
        self.single_state_space = spaces.state_space(single, terms)
        self.single_action_space = spaces.action_space()
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._seating = Seating(terms, opponent, seat, step_limit(max_episode_steps))
        self._forfeits = FirstForfeit(GYMNASIUM_MASK)
        self._observation = observation
        self._reset = _RESETS[mode]
        self._combat = checked_combat(combat)
        copy = checked_flag(copy, "copy")
        self._in_place = (
            self.workers == 1 and single == "arrays" and (not copy or observation == "packed")
        )
        self._rewards = _rewards_by_results(terms.seats)
        self._outcomes = np.zeros((self.num_envs, _COLUMNS), np.int64)

    @cached_property
    def state_space(self) -> Space[Any]:
        return batch_space(self.single_state_space, self.num_envs)

    @property
    def games(self) -> tuple[Game, ...]:
        """The games being played. Step a `clone` of one, never the game itself."""
        return self._playing().gather(Shard.games)

    @property
    def decks(self) -> tuple[tuple[Deck, ...], ...]:
        """For each game being played, each seat's deck."""
        return self._playing().gather(Shard.decks)

    @property
    def scenarios(self) -> tuple[str | None, ...]:
        """For each game being played, the name of the scenario that it began from, if any."""
        return self._playing().gather(Shard.scenarios)

    def reset(
        self, *, seed: Seeds = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        """`seed` is one number, or a list with a seed or None for each game.

        With `options={"reset_mask": mask}`, only the games that it marks start again.
        """
        reset_mask = (options or {}).get("reset_mask")
        chosen = self._chosen(reset_mask)
        starting = bool(chosen.all()) and not (self._pool is not None and self._pool.is_working())
        seeds = self._seeds(seed, starting, masked=reset_mask is not None)
        if starting:
            self._pool, self.closed = self._new_pool(), False
            arrays = self._pool.move(Shard.start, seeds)
        else:
            arrays = self._playing().move(Shard.reset, seeds, chosen.tolist())
        self._outcomes = self._playing().buffers.outcomes.copy()
        # The other games' last step has been reported already.
        self._outcomes[~chosen, Outcome.RESULTS] = self._outcomes[~chosen, Outcome.ILLEGAL] = 0
        return self._observed(arrays), self._info(self._outcomes)

    def step(self, actions: ArrayLike) -> tuple[Any, Any, Any, Any, dict[str, Any]]:
        """If any action is refused, no game has moved."""
        pool = self._playing()
        numbers = np.asarray(actions)
        if numbers.shape != (self.num_envs,) or numbers.dtype.kind not in "iu":
            raise IllegalActionError(
                f"expected {self.num_envs} whole numbers as actions, not an array of "
                f"{numbers.dtype} with shape {numbers.shape}"
            )
        self._check(pool, numbers)
        pool.buffers.actions[:] = numbers
        arrays = pool.move(Shard.step)
        outcomes = self._outcomes = pool.buffers.outcomes.copy()
        rewards = outcomes[:, Outcome.REWARD].astype(float)
        terminated = outcomes[:, Outcome.TERMINATED].astype(bool)
        truncated = outcomes[:, Outcome.TRUNCATED].astype(bool)
        info = self._info(outcomes)
        if self._reset == Reset.SAME_STEP and (ended := terminated | truncated).any():
            info |= self._final(pool, ended)
        if not self._forfeits.has_warned and np.count_nonzero(info["illegal_action"]):
            slot = info["illegal_action"].argmax()
            self._forfeits.warn(numbers[slot], f"in env {slot}")
        return self._observed(arrays), rewards, terminated, truncated, info

    def action_masks(self) -> NDArray[np.int8]:
        """A row for each game, with 1 for each legal action. All are 0 once it is over."""
        self._playing()
        return spaces.MASKS.take(self._outcomes[:, Outcome.LEGAL], 0)

    def state(self) -> NDArray[Any]:
        """Every seat's observation in every game. It is for a critic, never an actor."""
        return np.array(self._playing().gather(Shard.states))

    def render(self) -> Any:
        return rendered(self._playing().gather(Shard.boards), self.render_mode)

    def close_extras(self, **kwargs: Any) -> None:
        if self._pool is not None:
            self._pool.stop()
        self._pool = None

    def _new_pool(self) -> WorkerPool:
        bounds = [self.num_envs * share // self.workers for share in range(self.workers + 1)]
        settings = (self._seating, self._observation, self._reset, self._combat, self._in_place)
        shards = [Shard(slice(*ends), *settings) for ends in pairwise(bounds)]
        layout = Layout(self.num_envs, self._observation, self._seating.terms.format, _COLUMNS)
        return pool_for(layout, shards)

    def _playing(self) -> WorkerPool:
        pool = after_reset(self._pool)
        if not pool.is_working():
            raise ResetNeeded(
                "the games were lost when a call failed or was interrupted, or belong to the "
                "process that this one was forked from: call reset() to start them all again"
            )
        return pool

    def _check(self, pool: WorkerPool, actions: NDArray[Any]) -> None:
        """Finds a refused action from the masks, before any process moves. Its game says why."""
        legal = self._outcomes[:, Outcome.LEGAL]
        forfeits, restarts = self._seating.terms.forfeits, self._reset == Reset.NEXT_STEP
        if forfeits and restarts:
            return
        refused = legal == 0 if forfeits else (actions < 0) | (actions >= legal)
        if self._reset != Reset.SAME_STEP:
            ended = (legal == 0) | (self._outcomes[:, Outcome.TRUNCATED] != 0)
            refused = refused & ~ended if restarts else refused | ended
        for slot in refused.nonzero()[0].tolist():
            pool.ask(Shard.check, slot, int(actions[slot]))

    def _observed(self, arrays: Observation) -> Any:
        if self.render_mode == "human":
            self.render()
        seen = spaces.from_parts(arrays, self._observation)
        return spaces.with_mask(seen, self.action_masks()) if self._masked else seen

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

    def _final(self, pool: WorkerPool, ended: NDArray[np.bool_]) -> dict[str, Any]:
        """The last observations and infos of the games that have just been replaced."""
        observations = np.full(self.num_envs, None, object)
        last = self._outcomes.copy()
        last[:, Outcome.LEGAL] = pool.buffers.final_legal * ended
        for slot in ended.nonzero()[0].tolist():
            arrays = {name: array[slot].copy() for name, array in pool.buffers.final.items()}
            seen = spaces.from_parts(arrays, spaces.unpacked(self._observation))
            if self._masked:
                seen = spaces.with_mask(seen, spaces.MASKS[last[slot, Outcome.LEGAL]].copy())
            observations[slot] = seen
            last[slot, Outcome.SEAT] = pool.buffers.final_seats[slot]
        return {
            "final_obs": observations,
            "final_info": self._info(last, ended),
            "_final_obs": ended,
            "_final_info": ended.copy(),
        }

    def _seeds(self, seed: Seeds, starting: bool, masked: bool) -> Sequence[int | None]:
        """For each game. With None, its table goes on to its next game."""
        if (listed := listed_seeds(seed, self.num_envs)) is None:
            number = checked_env_seed(seed)
            super().reset(seed=number)
            if number is None and not starting and (masked or self.np_random is self._listed):
                return [None] * self.num_envs
            return spread_seed(number, self.np_random, self.num_envs)
        super().reset(seed=listed[0])
        self._listed = self.np_random
        if not starting:
            return listed
        drawn = spread_seed(None, self.np_random, self.num_envs)
        return [new if own is None else own for own, new in zip(listed, drawn, strict=True)]

    def _chosen(self, reset_mask: ArrayLike | None) -> NDArray[np.bool_]:
        chosen = np.ones(self.num_envs, bool) if reset_mask is None else np.asarray(reset_mask)
        if chosen.shape != (self.num_envs,) or chosen.dtype != bool:
            raise InputError(
                f"reset_mask must be {self.num_envs} booleans, not an array of {chosen.dtype} "
                f"with shape {chosen.shape}"
            )
        return chosen


def _checked_workers(workers: object, games: int) -> int:
    count = whole_number(workers, "workers (at most num_envs)", 1, min(games, MAX_WORKERS))
    if count > 1 and os.name != "posix":
        raise InputError("more than one worker needs Linux or macOS; on Windows, use WSL")
    return count


def _autoreset_mode(mode: AutoresetMode | str) -> AutoresetMode:
    try:
        return AutoresetMode(mode)
    except ValueError:
        raise unknown("autoreset_mode", mode, [each.value for each in _RESETS]) from None


def _rewards_by_results(seats: int) -> NDArray[np.float64]:
    """A row of every seat's reward for each value of `Outcome.RESULTS`."""
    bits = np.arange(1 << 2 * seats)[:, None] >> np.arange(2 * seats) & 1
    return (bits[:, :seats] - bits[:, seats:]).astype(float)
