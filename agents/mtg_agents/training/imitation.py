"""The warm start's updates.

Two heads read the network's row for each option. `habit` predicts the teacher's choice, and `gain`
how much better than the others the option does in trials. The policy scores by their sum.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Sequence
from typing import Final, NamedTuple

import numpy as np
import torch
from pytorch_optimizer import SOAP
from torch import Tensor

from mtg_agents.ppo.checkpoint import Tensors
from mtg_agents.ppo.network import TABLES, read
from mtg_agents.ppo.packed import Array
from mtg_agents.training.arena import Rollout, minibatches
from mtg_agents.training.learner import Learner
from mtg_agents.training.policy import torch_on
from mtg_agents.training.settings import Settings
from mtg_env.encoding.packed import Packed, joined

_RATE: Final = 1.2e-2
_FIRST_STEPS: Final = 20  # over which the rate rises, while the optimizer knows little
_VALUE_WEIGHT: Final = 0.5
_GAIN_OF_A_WIN: Final = 10
_TRUST: Final = 30  # in a gain: a point of winning chance is then 3 in a score
_MEMORY: Final = 600_000  # steps kept for review, at about 2 KB each


class Lessons(NamedTuple):
    observations: Packed
    taught: Array
    returns: Array
    tried: Array
    chances: Array

    def take(self, chosen: Array) -> Lessons:
        return Lessons(self.observations.take(chosen), *(each[chosen] for each in self[1:]))


def _together(parts: Sequence[Lessons]) -> Lessons:
    observations, *arrays = zip(*parts, strict=True)
    return Lessons(joined(observations), *map(np.concatenate, arrays))


class Imitator:
    """It updates with SOAP, which needs far fewer steps than Adam does here."""

    def __init__(self, settings: Settings, learner: Learner, heads: Tensors) -> None:
        self._settings, self._policy, self._log = settings, learner.policy, learner.logger
        weights = self._policy.weights
        score = weights["score"].detach()
        self._habit, self._gain = (
            torch.tensor(heads[name], device=score.device) if heads else first.clone()
            for name, first in (("habit", score), ("gain", 0 * score))
        )
        shared = [each for name, each in weights.items() if name != "score"]
        self._trained = [*shared, self._habit.requires_grad_(), self._gain.requires_grad_()]
        self._optimizer = SOAP(
            self._trained, betas=(0.9, 0.99), weight_decay=0.02, precondition_frequency=40
        )
        self._met = {name: weights[name].any(1, keepdim=True) for name in TABLES}
        self._memory: deque[Lessons] = deque()
        self._updates = 0

    def heads(self) -> Tensors:
        heads = {"habit": self._habit, "gain": self._gain}
        return {name: each.detach().cpu().numpy().copy() for name, each in heads.items()}

    def improve(self, rollout: Rollout, left: float) -> None:
        """`left` falls from 1 to 0 over the warm start."""
        fresh = Lessons(rollout.observations, rollout.actions, rollout.returns, *rollout.trials)
        lessons = self._with_reviews(fresh.take(rollout.order), rollout.random)
        indexes = np.arange(len(lessons.taught))
        batches = minibatches(indexes, self._settings.batch_size, rollout.random)
        losses = [self._update(lessons.take(batch), left) for batch in batches]
        with torch.no_grad():
            self._policy.weights["score"].copy_(self._habit + _TRUST * self._gain)
        for name, mean in zip(("habit", "gain", "value"), np.mean(losses, 0), strict=True):
            self._log.record(f"imitation/{name}_loss", mean)
        self._log.record("imitation/surprise", -rollout.log_probs.sum() / rollout.steps)

    def _with_reviews(self, fresh: Lessons, random: np.random.Generator) -> Lessons:
        if not self._settings.reviews:
            return fresh
        memory = self._memory
        memory.append(fresh)
        while (held := sum(len(each.taught) for each in memory)) > _MEMORY and len(memory) > 1:
            memory.popleft()
        share = self._settings.reviews * len(fresh.taught) / held
        drawn = [
            each.take((random.random(len(each.taught)) < share).nonzero()[0]) for each in memory
        ]
        return _together([fresh, *drawn])

    def _update(self, lessons: Lessons, left: float) -> list[float]:
        habit, gain, value = self._losses(lessons)
        self._updates += 1
        rising = min(1, self._updates / _FIRST_STEPS)
        self._optimizer.param_groups[0]["lr"] = _RATE * rising * (0.01 + 0.99 * left)
        self._optimizer.zero_grad()
        torch.autograd.backward(habit + gain + _VALUE_WEIGHT * value)
        torch.nn.utils.clip_grad_norm_(self._trained, 1.0)
        self._optimizer.step()
        with torch.no_grad():  # SOAP mixes rows, and would move those that nothing has met
            for name, met in self._met.items():
                table = self._policy.weights[name]
                assert table.grad is not None
                table.mul_(met.logical_or_(table.grad.any(1, keepdim=True)))
        return [habit.item(), gain.item(), value.item()]

    def _losses(self, lessons: Lessons) -> tuple[Tensor, Tensor, Tensor]:
        policy = self._policy
        on = torch_on(policy.device)
        reading = read(policy.weights, lessons.observations, policy.cards, on)
        taught, returns, tried, chances = map(on.floats, lessons[1:])
        habits, gains = reading.scores(self._habit, on), reading.scores(self._gain, on)
        # Only the differences between one decision's options are fitted.
        counted = ~chances.isnan()
        errors = (gains.gather(1, tried) - _GAIN_OF_A_WIN * chances).where(counted, 0)
        errors = errors - errors.sum(1, keepdim=True) / counted.sum(1, keepdim=True).clamp(1)
        return (
            torch.nn.functional.cross_entropy(habits, taught),
            (errors * counted).square().sum(1).mean(),
            (reading.values - returns).square().mean(),
        )
