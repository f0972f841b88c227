"""The network as a policy of sb3-contrib."""

from __future__ import annotations

from typing import Any

import torch
from gymnasium import spaces
from sb3_contrib.common.maskable.policies import MaskableMultiInputActorCriticPolicy
from stable_baselines3.common.type_aliases import Schedule
from torch import Tensor

from mtg_agents.ppo.cards import Cards
from mtg_agents.ppo.network import Backend, Weights, run
from mtg_agents.ppo.packed import Array
from mtg_env.encoding.packed import Packed


def torch_on(device: torch.device) -> Backend:
    def moved(array: Array) -> Tensor:
        return torch.from_numpy(array).to(device)

    return Backend(
        floats=moved,
        take=lambda rows, indexes: rows.index_select(0, moved(indexes).long()),
        sums=lambda groups, rows, count: rows.new_zeros(count, rows.shape[1]).index_add_(
            0, moved(groups).long(), rows
        ),
        join=lambda parts: torch.cat(list(parts), 1),
        affine=torch.addmm,
        relu=torch.relu_,
        full=lambda shape, value: torch.full(shape, value, device=device),
    )


class OptionPolicy(MaskableMultiInputActorCriticPolicy):
    """As much of a policy as `MaskablePPO.train` calls. Its observations are a `Packed`.

    It scores only the options in the observation, which are the legal ones, so masks add nothing.
    """

    def __init__(
        self,
        observation_space: spaces.Dict,
        action_space: spaces.Space[Any],
        lr_schedule: Schedule,
        cards: Cards,
        weights: Weights,
    ) -> None:
        self.cards, self._first_weights = cards, weights
        super().__init__(observation_space, action_space, lr_schedule)

    def _build(self, lr_schedule: Schedule) -> None:
        tensors = {name: torch.tensor(array) for name, array in sorted(self._first_weights.items())}
        self.weights = {name: torch.nn.Parameter(tensor) for name, tensor in tensors.items()}
        self._registered = torch.nn.ParameterList(self.weights.values())
        self.optimizer = torch.optim.Adam(self.parameters(), lr_schedule(1), eps=1e-6, fused=True)

    def arrays(self) -> dict[str, Array]:
        """A copy of the weights."""
        return {name: each.detach().cpu().numpy().copy() for name, each in self.weights.items()}

    def outputs(self, packed: Packed, weights: Weights | None = None) -> tuple[Tensor, Tensor]:
        """Each action's log-probability, and the value. `weights` stand in for the policy's own."""
        scores, values = run(weights or self.weights, packed, self.cards, torch_on(self.device))
        return scores.log_softmax(1), values

    def infer(self, packed: Packed, weights: Weights | None = None) -> tuple[Array, Array]:
        """As `outputs`, as arrays and without gradients."""
        with torch.inference_mode():
            log_probs, values = self.outputs(packed, weights)
        return log_probs.cpu().numpy(), values.cpu().numpy()

    def evaluate_actions(
        self, obs: Any, actions: Tensor, action_masks: Any = None
    ) -> tuple[Tensor, Tensor, Tensor]:
        log_probs, values = self.outputs(obs)
        entropy = -(log_probs.softmax(1) * log_probs).sum(1)
        return values[:, None], log_probs.gather(1, actions[:, None])[:, 0], entropy
