"""Measures random play on one core. Only decisions with two or more options count."""

from __future__ import annotations

import argparse
import platform
import random
import statistics
import time
from collections.abc import Callable, Iterator
from itertools import count
from typing import Any, NamedTuple

import gymnasium
import numpy as np
from workload import add_deck_option, positive, prepare

import mtg_agents
import mtg_env
from mtg_env import Deck, Game
from mtg_env.encoding.layout import PAGE_SIZE

# A workload does a little more each time it is advanced, and says how many decisions and games.
Workload = Iterator[tuple[int, int]]


class Rate(NamedTuple):
    decisions: float
    games: float


def whole_games(decks: list[Deck], agent: str = "random") -> Workload:
    """Dealing, mulligans and the agents' own time are included."""
    agents = [mtg_agents.make(agent, seed=seat) for seat in (0, 1)]
    for seed in count():
        yield Game(decks, seed=seed).play(agents), 1


def python_loop(decks: list[Deck]) -> Workload:
    draw = random.Random(0).random
    for seed in count():
        game = Game(decks, seed=seed)
        while (decision := game.decision) is not None:
            game.step(int(draw() * len(decision.options)))
        yield game.decisions_made, 1


def vector_env(decks: list[Deck], size: int, opponent: str | None = None) -> Workload:
    """Observations, masks and choosing actions from the masks are included."""
    envs: Any = gymnasium.make_vec("mtg_env:MTG-v0", num_envs=size, decks=decks, opponent=opponent)
    rng = np.random.default_rng(0)
    envs.reset(seed=0)
    while True:
        legal = envs.action_masks().sum(axis=1, dtype=np.int8)
        actions = (rng.random(size) * legal).astype(np.int64)
        # A finished game has no legal action, and the last action may only turn a page.
        decisions = np.count_nonzero(legal) - np.count_nonzero(actions == PAGE_SIZE)
        _, _, terminated, truncated, _ = envs.step(actions)
        yield int(decisions), int(np.count_nonzero(terminated | truncated))


def pettingzoo_env(decks: list[Deck]) -> Workload:
    env: Any = mtg_env.env(decks=decks)
    draw = random.Random(0).random
    for seed in count():
        env.reset(seed=seed)
        for _ in env.agent_iter():
            observation, _, terminated, truncated, _ = env.last()
            legal = np.count_nonzero(observation["action_mask"])
            env.step(None if terminated or truncated else int(draw() * legal))
        yield env.unwrapped.game.decisions_made, 1


def rate(workload: Workload, seconds: float) -> Rate:
    decisions = games = 0
    start = time.process_time()
    while (spent := time.process_time() - start) < seconds:
        more_decisions, more_games = next(workload)
        decisions += more_decisions
        games += more_games
    return Rate(decisions / spent, games / spent)


def microseconds_per_copy(decks: list[Deck], copy: Callable[[Game], Game], games: int) -> float:
    """The mean over every decision of some games, in mid-resolution too."""
    agent = mtg_agents.make("random")
    spent = 0.0
    copies = 0
    for seed in range(games):
        game = Game(decks, seed=seed)
        while (decision := game.decision) is not None:
            start = time.perf_counter()
            copy(game)
            spent += time.perf_counter() - start
            copies += 1
            game.step(agent.act(game.view(decision.player)))
    return spent / copies * 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_deck_option(parser)
    parser.add_argument("--seconds", type=positive, default=2, help="for each repeat of each row")
    parser.add_argument("--repeats", type=positive, default=5)
    arguments = parser.parse_args()
    decks = prepare(arguments.deck)
    workloads = {
        "Game.play, no observations": whole_games(decks),
        "Game.step from Python, no observations": python_loop(decks),
        "vector env of 32, self-play": vector_env(decks, 32),
        "vector env of 64, self-play": vector_env(decks, 64),
        "vector env of 256, self-play": vector_env(decks, 256),
        "vector env of 64, caller's seat against random": vector_env(decks, 64, "random"),
        "PettingZoo env": pettingzoo_env(decks),
        "Game.play, heuristic against heuristic": whole_games(decks, "heuristic"),
    }
    build = "compiled" if mtg_env.is_compiled() else "interpreted"
    print(f"{decks[0].name} against {decks[1].name}; Python {platform.python_version()}, {build}\n")
    rates: dict[str, list[Rate]] = {name: [] for name in workloads}
    for _ in range(arguments.repeats):  # interleaved, so that noise falls on every row alike
        for name, workload in workloads.items():
            rates[name].append(rate(workload, arguments.seconds))
    print("| workload | decisions/s (median) | range | games/s | decisions a game |")
    print("| --- | --- | --- | --- | --- |")
    for name, measured in rates.items():
        speeds = [each.decisions for each in measured]
        games = [each.games for each in measured]
        length = f"{sum(speeds) / sum(games):.0f}" if any(games) else "none ended"
        print(
            f"| {name} | {statistics.median(speeds):,.0f} | {min(speeds):,.0f} to "
            f"{max(speeds):,.0f} | {statistics.median(games):,.0f} | {length} |"
        )
    games_copied = 50 * arguments.seconds
    clone = microseconds_per_copy(decks, Game.clone, games_copied)
    determinize = microseconds_per_copy(decks, lambda game: game.determinize(0, 1), games_copied)
    print(f"\nclone: {clone:.1f} microseconds; determinize: {determinize:.1f} microseconds")


if __name__ == "__main__":
    main()
