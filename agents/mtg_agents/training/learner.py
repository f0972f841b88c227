"""`MaskablePPO`, updating on the arena's rollouts."""

from __future__ import annotations

from typing import Any, Final

import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.logger import Logger

from mtg_agents.ppo.cards import Cards
from mtg_agents.ppo.network import Weights
from mtg_agents.ppo.packed import Array
from mtg_agents.training.arena import Rollout
from mtg_agents.training.policy import OptionPolicy
from mtg_agents.training.settings import Settings
from mtg_env.envs import spaces
from mtg_env.errors import InputError
from mtg_env.language.terms import Format

_MOMENTS: Final = ("step", "exp_avg", "exp_avg_sq")


def checked_device(name: str) -> torch.device:
    """With `auto`, a CUDA GPU if there is one."""
    if name == "auto":
        name = "cuda" if torch.cuda.is_available() else "cpu"
    try:
        return torch.ones(1, device=name).cpu().to(name).device
    except (RuntimeError, AssertionError, ImportError, TypeError) as error:
        cause = str(error).splitlines()[0][:200]
        raise InputError(f"cannot train on the device {name!r:.80}: {cause}") from None


class Learner(MaskablePPO):
    """It has no environment: `collect_rollouts` would credit one seat's rewards to another."""

    policy: OptionPolicy

    def __init__(
        self, settings: Settings, cards: Cards, weights: Weights, device: torch.device, log: Logger
    ) -> None:
        no_env: Any = None
        super().__init__(
            OptionPolicy,
            no_env,
            learning_rate=lambda left: settings.learning_rate * (0.1 + 0.9 * left),
            n_steps=1,  # of the stock buffer, which is never filled
            batch_size=settings.batch_size,
            n_epochs=settings.epochs,
            ent_coef=settings.entropy,
            vf_coef=1.0,
            policy_kwargs={"cards": cards, "weights": weights},
            device=device,
            _init_setup_model=False,
        )
        self.observation_space = spaces.observation_space("arrays", Format.DUEL)
        self.action_space, self.n_envs = spaces.action_space(), 1
        self._setup_model()
        self.set_logger(log)

    def improve(self, rollout: Rollout, left: float) -> None:
        """One PPO update. `left` falls from 1 to 0 over the run."""
        buffer: Any = rollout
        self.rollout_buffer, self._current_progress_remaining = buffer, left
        self.train()

    def moments(self) -> dict[str, Array]:
        """The optimizer's state."""
        state = self.policy.optimizer.state
        return {
            f"{moment}/{name}": state[weight][moment].cpu().numpy()
            for name, weight in self.policy.weights.items()
            if weight in state
            for moment in _MOMENTS
        }

    def restore_moments(self, moments: dict[str, Array]) -> None:
        self.policy.optimizer.state.clear()
        for name, weight in self.policy.weights.items() if moments else ():
            self.policy.optimizer.state[weight] = {
                moment: torch.tensor(moments[f"{moment}/{name}"], device=self.device)
                for moment in _MOMENTS
            }
