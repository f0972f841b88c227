"""The agent that takes every option with equal chance."""

from __future__ import annotations

from typing import Any, final

from mtg_agents.arguments import not_asked
from mtg_env.game import View
from mtg_env.state.random import Random
from mtg_env.state.sight import own_decision


@final
class RandomAgent:
    def __init__(self, seed: int = 0) -> None:
        self._random = Random(seed, 3)

    def act(self, view: View) -> int:
        decision = own_decision(view._timeline.state, view._player)
        if decision is None:
            raise not_asked(view._player)
        return self._random.below(len(decision.options))

    def __reduce__(self) -> tuple[Any, ...]:
        return RandomAgent, (), self._random.words()

    def __setstate__(self, words: tuple[int, ...]) -> None:
        self._random.restore(words)
