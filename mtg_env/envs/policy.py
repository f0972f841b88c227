"""Seats a policy that was trained in an environment wherever an agent can play."""

from __future__ import annotations

import operator
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mtg_agents.arguments import not_asked
from mtg_env.encoding.arrays import observe
from mtg_env.encoding.layout import TURN_PAGE, legal_actions, option_for
from mtg_env.envs import spaces
from mtg_env.errors import IllegalActionError, InputError
from mtg_env.game import View

__all__ = ["PolicyAgent"]


class PolicyAgent:
    """An agent that asks `policy(observations, masks)` for its actions.

    The policy is given what a vector environment of one game would give, with the same
    `observation` argument, and returns an array of one action. If that turns the page, it is asked
    again.
    """

    def __init__(
        self, policy: Callable[[Any, NDArray[np.int8]], Any], observation: str = "arrays"
    ) -> None:
        if not callable(policy):
            raise InputError(
                f"a policy is a function of observations and masks, not {policy!r:.80}"
            )
        self._policy = policy
        self._observation = spaces.checked_kind(observation, spaces.BATCH_KINDS)

    def act(self, view: View) -> int:
        decision = view.decision
        if decision is None:
            raise not_asked(view.player)
        options, turns = len(decision.options), 0
        while True:
            action = self._action(view, turns, legal_actions(options, turns))
            if (index := option_for(action, options, turns)) != TURN_PAGE:
                return index
            turns += 1

    def _action(self, view: View, turns: int, legal: int) -> int:
        seen = observe(view._timeline.state, view.player, turns)
        batch = {name: each[None] for name, each in seen.items()}
        answer = self._policy(
            spaces.observed(batch, self._observation), spaces.MASKS.take([legal], 0)
        )
        try:
            [action] = map(operator.index, answer)
        except (TypeError, ValueError):
            raise IllegalActionError(
                f"a policy returns an array of one whole number, not {answer!r:.80}"
            ) from None
        if not 0 <= action < legal:
            raise IllegalActionError(
                f"the policy chose action {action}, which is masked: the legal actions are "
                f"0 to {legal - 1}"
            )
        return action
