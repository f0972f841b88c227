"""The agent that plays a trained policy."""

from __future__ import annotations

import os
from typing import Final, SupportsIndex

import numpy as np

from mtg_agents.arguments import not_asked, real_number
from mtg_agents.ppo.cards import cards_for
from mtg_agents.ppo.checkpoint import PathLike, load_policy, policy_file
from mtg_agents.ppo.network import choose, run
from mtg_agents.ppo.packed import Array, pack
from mtg_agents.versions import POLICIES, Policy
from mtg_env.encoding.arrays import observe
from mtg_env.encoding.layout import ACTIONS, PAGE_SIZE, SHAPES, first_on_page, pages
from mtg_env.game import View
from mtg_env.matches import MAX_SEED, whole_number

TEMPERATURE: Final = 0.1
_HOTTEST: Final = 100


class PPOAgent:
    """`path` is a folder of `mtg-env train` or a policy's JSON file; None is the bundled policy.

    At `temperature` 1 it draws options as in training, and at 0 it always takes its best.
    """

    def __init__(
        self,
        path: PathLike | None = None,
        seed: SupportsIndex = 0,
        temperature: float = TEMPERATURE,
    ) -> None:
        self._temperature = real_number(temperature, "temperature", 0, _HOTTEST)
        self._random = np.random.default_rng(whole_number(seed, "seed", 0, MAX_SEED))
        policy = _policy(path)
        self._weights = policy.weights
        self.digest: str = policy.digest

    def act(self, view: View) -> int:
        return int(choose(self.scores(view)[None], self._temperature, self._random)[0])

    def scores(self, view: View) -> Array:
        """A logit for each option of the open decision, on however many pages."""
        decision = view.decision
        if decision is None:
            raise not_asked(view.player)
        state, count = view._timeline.state, len(decision.options)
        seen = [observe(state, view.player, page) for page in range(pages(count))]
        packed = pack({name: np.array([each[name] for each in seen]) for name in SHAPES})
        by_page, _ = run(self._weights, packed, cards_for(frozenset(state.match.faces)))
        scores = np.empty(count, np.float32)
        shown = count if count <= ACTIONS else PAGE_SIZE
        for page, row in enumerate(by_page):
            first = first_on_page(count, page)
            scores[first : first + shown] = row[:shown]
        return scores


def _policy(path: PathLike | None) -> Policy:
    """The latest at the path, or within a run, the one that the run first read there."""
    file, pinned = policy_file(path), POLICIES.get()
    if pinned is not None and path is not None and os.fspath(path) in pinned:
        return pinned[os.fspath(path)]
    document, weights = load_policy(path)
    policy = Policy(file, document["tensors"]["sha256"], weights)
    if pinned is not None and path is not None:
        pinned[os.fspath(path)] = policy
    return policy
