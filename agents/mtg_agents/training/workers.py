"""Plays the warm start's games in other processes, while this one learns.

Each has an arena with a share of the games. They begin the next rollout as soon as they hand one
in, so they play with weights that are one update old. That does imitation no harm.
"""

from __future__ import annotations

import time
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import torch
from stable_baselines3.common.logger import Logger

from mtg_agents.ppo.cards import Cards
from mtg_agents.ppo.checkpoint import Tensors
from mtg_agents.training.arena import Arena, Rollout
from mtg_agents.training.learner import Learner
from mtg_agents.training.policy import OptionPolicy
from mtg_agents.training.settings import Settings
from mtg_agents.training.trials import Trials
from mtg_agents.versions import Policy, RunAgents
from mtg_env.decks import Deck
from mtg_env.encoding.packed import joined, starts
from mtg_env.processes.messages import packed
from mtg_env.processes.worker import Worker, values


class Workers:
    """It stands in for an `Arena` with no league."""

    def __init__(
        self,
        settings: Settings,
        decks: Sequence[Deck],
        policy: OptionPolicy,
        random: np.random.Generator,
        agents: RunAgents,
    ) -> None:
        self._policy, self._random = policy, random
        self._workers = [Worker() for _ in range(settings.workers)]
        self._has_begun = False
        shares = np.array_split(np.arange(settings.envs), settings.workers)
        streams = random.spawn(settings.workers)
        teacher = {settings.teacher: agents.version(settings.teacher)}, agents.policies
        for worker, share, stream in zip(self._workers, shares, streams, strict=True):
            own = replace(settings, envs=len(share), workers=1, decks=None, cards=None)
            given = own, decks, policy.cards, policy.arrays(), stream, *teacher
            worker.send(packed((_Player, given)))

    def collect(self, teacher_share: float) -> Rollout:
        if not self._has_begun:
            self._has_begun = True
            self._exchange(teacher_share)
        parts: list[Rollout] = self._exchange(teacher_share)
        firsts = starts(np.array([len(each.actions) for each in parts]))
        arrays = map(np.concatenate, zip(*(each[1:6] for each in parts), strict=True))
        actions, worth, log_probs, advantages, returns = arrays
        return Rollout(
            joined([each.observations for each in parts]),
            *(actions, worth, log_probs, advantages, returns),
            Trials(*map(np.concatenate, zip(*(each.trials for each in parts), strict=True))),
            np.concatenate([each.order + first for each, first in zip(parts, firsts, strict=True)]),
            sum(each.steps for each in parts),
            self._random,
            self._policy.device,
            sum(each.seconds_elsewhere for each in parts),
        )

    def _exchange(self, teacher_share: float) -> list[Rollout]:
        """Takes each worker's last answer, and sets it to play again."""
        message, replies = packed((_Player.collect, (self._policy.arrays(), teacher_share))), []
        for worker in self._workers:
            replies.append(worker.receive())
            worker.send(message)
        return values(replies)

    def close(self) -> None:
        for worker in self._workers:
            worker.stop()


class _Player:
    """What a worker holds."""

    def __init__(
        self,
        settings: Settings,
        decks: Sequence[Deck],
        cards: Cards,
        weights: Tensors,
        random: np.random.Generator,
        versions: dict[str, str],
        policies: dict[str, Policy],
    ) -> None:
        torch.set_num_threads(1)
        self._agents = RunAgents()
        self._agents.require(versions, policies)
        learner = Learner(settings, cards, weights, torch.device("cpu"), Logger(None, []))
        self._weights = learner.policy.weights
        with self._agents.pinned():
            self._arena = Arena(settings, decks, learner.policy, None, random)
        self._clock = 0.0

    def collect(self, weights: Tensors, teacher_share: float) -> Rollout:
        for name, each in self._weights.items():
            each.detach().copy_(torch.from_numpy(weights[name]))
        with self._agents.pinned():
            rollout = self._arena.collect(teacher_share)
        before, self._clock = self._clock, time.process_time()
        return rollout._replace(seconds_elsewhere=self._clock - before)
