"""Random play, by each way into the engine. Only decisions with two or more options count."""

from __future__ import annotations

import random
import time
from collections.abc import Callable, Iterator, Sequence
from itertools import count
from typing import Any, NamedTuple

import gymnasium
import numpy as np

import mtg_agents
import mtg_env
from mtg_env import Deck, Game
from mtg_env.encoding.layout import PAGE_SIZE

# A workload does a little more each time it is advanced, and says how many decisions and games.
Workload = Iterator[tuple[int, int]]
Pools = Sequence[Sequence[Deck]]  # for each seat, the decks that it draws from

_WARM_UP_STEPS = 300  # so that a batch's games are spread over their lengths


class Rate(NamedTuple):
    decisions: float
    games: float


def _games(pools: Pools, format: str = "duel") -> Iterator[Game]:
    draw = random.Random(0).choice
    for seed in count():
        yield Game([draw(pool) for pool in pools], seed=seed, format=format)


def whole_games(pools: Pools, agent: str = "random", format: str = "duel") -> Workload:
    """Dealing, mulligans and the agents' own time are included."""
    agents = [mtg_agents.make(agent, seed=seat) for seat in range(len(pools))]
    for game in _games(pools, format):
        yield game.play(agents), 1


def python_loop(pools: Pools) -> Workload:
    draw = random.Random(0).random
    for game in _games(pools):
        while (decision := game.decision) is not None:
            game.step(int(draw() * len(decision.options)))
        yield game.decisions_made, 1


def vector_env(pools: Pools, size: int, opponent: str | None = None, **options: Any) -> Workload:
    """Observations, masks and choosing actions from the masks are included."""
    envs: Any = gymnasium.make_vec(
        "mtg_env:MTG-v0", num_envs=size, decks=pools, opponent=opponent, **options
    )
    rng = np.random.default_rng(0)
    envs.reset(seed=0)

    def step() -> tuple[int, int]:
        legal = envs.action_masks().sum(axis=1, dtype=np.int8)
        actions = (rng.random(size) * legal).astype(np.int64)
        # A finished game has no legal action, and the last action may only turn a page.
        decisions = np.count_nonzero(legal) - np.count_nonzero(actions == PAGE_SIZE)
        _, _, terminated, truncated, _ = envs.step(actions)
        return int(decisions), int(np.count_nonzero(terminated | truncated))

    for _ in range(_WARM_UP_STEPS):
        step()
    while True:
        yield step()


def pettingzoo_env(pools: Pools) -> Workload:
    env: Any = mtg_env.env(decks=pools)
    draw = random.Random(0).random
    for seed in count():
        env.reset(seed=seed)
        for _ in env.agent_iter():
            observation, _, terminated, truncated, _ = env.last()
            legal = np.count_nonzero(observation["action_mask"])
            env.step(None if terminated or truncated else int(draw() * legal))
        yield env.unwrapped.game.decisions_made, 1


def rate(
    workload: Workload, seconds: float, clock: Callable[[], float] = time.process_time
) -> Rate:
    next(workload)  # which may set things up
    decisions = games = 0
    start = clock()
    while (spent := clock() - start) < seconds:
        more_decisions, more_games = next(workload)
        decisions += more_decisions
        games += more_games
    return Rate(decisions / spent, games / spent)
