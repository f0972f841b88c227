"""The Stable-Baselines3 vector environment. Only this module needs that library."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from numpy.typing import NDArray

from mtg_env.envs.forfeits import FirstForfeit
from mtg_env.envs.seeding import checked_env_seed, spread_seed
from mtg_env.envs.vector import MTGVectorEnv
from mtg_env.errors import InputError

try:
    from stable_baselines3.common.vec_env import VecEnv
    from stable_baselines3.common.vec_env.base_vec_env import VecEnvIndices, VecEnvStepReturn
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        "mtg_env.envs.sb3 needs Stable-Baselines3: install mtg-env with its sb3 extra, or run "
        f"`pip install sb3-contrib` ({error})",
        name=error.name,
    ) from error

__all__ = ["SB3VecEnv"]

# What the vector environment has one of for each game, by the single environment's name for it.
_FOR_EACH_GAME = {"game": "games", "decks": "decks", "scenario": "scenarios"}
_MASK = (
    "envs.action_masks(). MaskablePPO reads it as it learns, but its predict() needs "
    "action_masks=, and only sb3-contrib's evaluate_policy and MaskableEvalCallback pass that"
)


class SB3VecEnv(VecEnv):
    """Takes the arguments of `MTGVectorEnv`, apart from `autoreset_mode` and `copy`."""

    def __init__(self, num_envs: int = 1, **arguments: Any) -> None:
        if "autoreset_mode" in arguments:
            raise InputError("SB3VecEnv always resets in the same step; leave out autoreset_mode")
        if "copy" in arguments:
            raise InputError(
                "Stable-Baselines3 stores an observation after the next step, which would "
                "overwrite it; leave out copy"
            )
        if arguments.get("observation") == "packed":
            raise InputError('Stable-Baselines3 needs arrays of one shape, and so not "packed"')
        if arguments.get("mask_in_observation"):
            raise InputError(
                "MaskablePPO asks the environment for its masks; leave out mask_in_observation"
            )
        if "opponent" in arguments and arguments["opponent"] is None:
            raise InputError(
                "SB3VecEnv needs an opponent: in self-play, Stable-Baselines3 would credit one "
                "seat's rewards to another seat's actions. Give a copy of the policy as "
                "opponent=mtg_env.envs.policy.PolicyAgent(...)."
            )
        envs = MTGVectorEnv(num_envs, autoreset_mode=AutoresetMode.SAME_STEP, **arguments)
        envs._forfeits = FirstForfeit(_MASK)
        self._envs = envs
        self._seed: int | None = None  # for the next reset
        self.state_space = envs.single_state_space
        self._actions: NDArray[Any] = np.zeros(0, int)
        super().__init__(envs.num_envs, envs.single_observation_space, envs.single_action_space)

    @property
    def np_random(self) -> np.random.Generator:
        return self._envs.np_random

    @np_random.setter
    def np_random(self, generator: np.random.Generator) -> None:
        self._envs.np_random = generator

    def seed(self, seed: int | None = None) -> Sequence[int | None]:
        """For the next reset. The stock s, s + 1 and so on would share games between seeds."""
        self._seed = super().seed()[0] if seed is None else checked_env_seed(seed)
        return spread_seed(self._seed, np.random.default_rng(self._seed), self.num_envs)

    def reset(self) -> Any:
        seed, self._seed = self._seed, None
        observations, _ = self._envs.reset(seed=seed)
        return observations

    def step_async(self, actions: NDArray[Any]) -> None:
        self._actions = actions

    def step_wait(self) -> VecEnvStepReturn:
        observations, rewards, terminated, truncated, info = self._envs.step(self._actions)
        dones = terminated | truncated
        infos: list[dict[str, Any]] = [{} for _ in range(self.num_envs)]
        for slot in np.flatnonzero(dones).tolist():
            infos[slot] = {
                "terminal_observation": info["final_obs"][slot],
                "TimeLimit.truncated": bool(truncated[slot] and not terminated[slot]),
                "seat": int(info["final_info"]["seat"][slot]),
                "illegal_action": bool(info["illegal_action"][slot]),
            }
        return observations, rewards.astype(np.float32), dones, infos

    def action_masks(self) -> NDArray[np.int8]:
        """A row for each game, with 1 for each legal action."""
        return self._envs.action_masks()

    def state(self) -> NDArray[Any]:
        """Every seat's observation in every game. It is for a critic, never an actor."""
        return self._envs.state()

    def render(self, mode: str | None = None) -> Any:
        return self._envs.render()

    def close(self) -> None:
        self._envs.close()

    def get_attr(self, attr_name: str, indices: VecEnvIndices = None) -> list[Any]:
        if attr_name in _FOR_EACH_GAME:
            return self._chosen(getattr(self._envs, _FOR_EACH_GAME[attr_name]), indices)
        owner = self if attr_name.endswith("_space") else self._envs
        return self._chosen([getattr(owner, attr_name)] * self.num_envs, indices)

    def set_attr(self, attr_name: str, value: Any, indices: VecEnvIndices = None) -> None:
        raise AttributeError(f"cannot set {attr_name!r}: pass settings when making an SB3VecEnv")

    def env_method(
        self, method_name: str, *args: Any, indices: VecEnvIndices = None, **kwargs: Any
    ) -> list[Any]:
        if method_name not in ("action_masks", "state"):
            raise AttributeError(
                f"SB3VecEnv calls only 'action_masks' and 'state' by name, not {method_name!r}"
            )
        return self._chosen(getattr(self, method_name)(), indices)

    def env_is_wrapped(
        self,
        wrapper_class: type[gymnasium.Wrapper[Any, Any, Any, Any]],
        indices: VecEnvIndices = None,
    ) -> list[bool]:
        return self._chosen([False] * self.num_envs, indices)

    def _chosen(self, values: Any, indices: VecEnvIndices) -> list[Any]:
        if indices is None:
            return list(values)
        return [values[slot] for slot in (indices if isinstance(indices, Iterable) else [indices])]
