"""Who plays which seat in an environment's games."""

from __future__ import annotations

from typing import SupportsIndex

import numpy as np

import mtg_agents
from mtg_agents.versions import RunAgents
from mtg_env.envs.seeding import table_seed
from mtg_env.errors import InputError
from mtg_env.fastpath.batch import ANY_SEAT, EVERY_SEAT, NO_STEP_LIMIT, Table, Terms
from mtg_env.game import Agent
from mtg_env.matches import whole_number


class Seating:
    """Makes tables. A spec gives each table its own agent; an object sits at all of them."""

    def __init__(
        self,
        terms: Terms,
        opponent: str | Agent | None = None,
        seat: SupportsIndex | None = None,
        max_steps: int = NO_STEP_LIMIT,
    ) -> None:
        self.terms = terms
        self._max_steps = max_steps
        self._opponent = opponent
        self._agents = RunAgents()  # so that a checkpoint is read once, for every table and worker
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

    def table(self, seed: int | None, generator: np.random.Generator) -> Table:
        """`generator` is that of `seed`, if there is one."""
        seat, agent = (EVERY_SEAT, None) if self._opponent is None else (self._seat, self._agent)
        first = table_seed(seed, generator)
        return Table(self.terms, seat, agent, first, generator, self._max_steps)

    def reset(self, table: Table | None, seed: int | None, generator: np.random.Generator) -> Table:
        """A table at a new game. The opponent stays, unless there is a new generator."""
        if table is None or table.generator is not generator:
            return self.table(seed, generator)
        table.next_game()
        return table

    def _agent(self, seed: int) -> Agent:
        assert self._opponent is not None
        if isinstance(self._opponent, str):
            with self._agents.pinned():
                return mtg_agents.make(self._opponent, seed=seed)
        return self._opponent
