"""Who plays which seat, in the environments that have a built-in opponent."""

from __future__ import annotations

from typing import SupportsIndex

import mtg_agents
from mtg_env.errors import InputError
from mtg_env.fastpath.batch import ANY_SEAT, EVERY_SEAT, Table, Terms
from mtg_env.game import Agent
from mtg_env.matches import whole_number


class Seating:
    """Makes tables. A spec gives each table its own agent; an object sits at all of them."""

    def __init__(
        self, terms: Terms, opponent: str | Agent | None, seat: SupportsIndex | None
    ) -> None:
        self.terms = terms
        self._opponent = opponent
        what = "seat (None draws it for each game)"
        self._seat = ANY_SEAT if seat is None else whole_number(seat, what, 0, terms.seats - 1)
        if opponent is not None:
            agent = self._agent(0)
            if isinstance(agent, type) or not callable(getattr(agent, "act", None)):
                raise InputError(
                    "opponent must be a spec such as 'random', an object with an act(view) "
                    f"method, or None for self-play, not {opponent!r:.80}; "
                    "mtg_env.envs.policy.PolicyAgent makes an agent of a network"
                )

    def table(self, seed: int) -> Table:
        if self._opponent is None:
            return Table(self.terms, EVERY_SEAT, None, seed)
        return Table(self.terms, self._seat, self._agent, seed)

    def _agent(self, seed: int) -> Agent:
        assert self._opponent is not None
        if isinstance(self._opponent, str):
            return mtg_agents.make(self._opponent, seed=seed)
        return self._opponent
