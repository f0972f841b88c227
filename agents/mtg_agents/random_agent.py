"""The agent that takes every option with equal chance."""

from __future__ import annotations

from typing import Any, final

from mtg_env.game import View
from mtg_env.state.random import Random


@final
class RandomAgent:
    def __init__(self, seed: int = 0) -> None:
        self._random = Random(seed, 3)

    def act(self, view: View) -> int:
        decision = view._timeline.state.decision
        assert decision is not None, "the game is over"
        return self._random.below(len(decision.options))

    def __reduce__(self) -> tuple[Any, ...]:
        return RandomAgent, (), self._random.words()

    def __setstate__(self, words: tuple[int, ...]) -> None:
        self._random.restore(words)
