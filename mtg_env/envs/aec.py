"""The PettingZoo environment."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray
from pettingzoo import AECEnv

from mtg_env.card_files import CardsSpec
from mtg_env.decks import Deck
from mtg_env.encoding.layout import VERSION
from mtg_env.envs import spaces
from mtg_env.envs.arguments import Decks, action_number, after_reset, terms_for
from mtg_env.envs.forfeits import FirstForfeit
from mtg_env.envs.opponents import Seating
from mtg_env.envs.rendering import RENDER_MODES, checked_render_mode, rendered_board
from mtg_env.envs.seeding import checked_env_seed
from mtg_env.errors import IllegalActionError, unknown
from mtg_env.fastpath.batch import Table
from mtg_env.game import Game

if TYPE_CHECKING:
    from mtg_env.scenario.starts import ScenarioSpec


class MTGAECEnv(AECEnv):  # type: ignore[misc]
    """Each seat is an agent: `player_0` plays the first deck, `player_1` the second, and so on.

    `docs/environments.md` describes the arguments, the observation and the info.
    """

    metadata: dict[str, Any] = {  # noqa: RUF012
        "name": f"mtg_v{VERSION}",
        "render_modes": [*RENDER_MODES],
        "render_fps": 1,
        "is_parallelizable": False,
    }

    def __init__(
        self,
        decks: Decks | None = None,
        *,
        scenario: ScenarioSpec | None = None,
        cards: CardsSpec | None = None,
        format: str = "duel",
        first: SupportsIndex | None = None,
        mana: str = "auto",
        max_turns: SupportsIndex | None = None,
        on_illegal: str = "forfeit",
        observation: str = "arrays",
        render_mode: str | None = None,
    ) -> None:
        terms = terms_for(decks, scenario, format, first, mana, max_turns, on_illegal, cards)
        self.np_random = np.random.default_rng()
        self._seating = Seating(terms)
        self._forfeits = FirstForfeit('observation["action_mask"]')
        self._observation = observation
        self._table: Table | None = None
        self.render_mode = checked_render_mode(render_mode)
        self._seats = {f"player_{seat}": seat for seat in range(terms.seats)}
        self.possible_agents = list(self._seats)
        self.action_spaces = {agent: spaces.action_space() for agent in self.possible_agents}
        self.observation_spaces = {
            agent: gymnasium.spaces.Dict(
                observation=spaces.observation_space(observation, terms.format),
                action_mask=spaces.mask_space(),
            )
            for agent in self.possible_agents
        }
        self.state_space = spaces.state_space(observation, terms)

    @property
    def game(self) -> Game:
        """The game being played. Step a `clone` of it, never the game itself."""
        return after_reset(self._table).game()

    @property
    def decks(self) -> tuple[Deck, ...]:
        """Each seat's deck in the game being played."""
        return after_reset(self._table).decks()

    @property
    def scenario(self) -> str | None:
        """The name of the scenario that the game being played began from, if any."""
        return after_reset(self._table).scenario()

    def observation_space(self, agent: str) -> gymnasium.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> gymnasium.Space[Any]:
        return self.action_spaces[agent]

    def reset(
        self, seed: SupportsIndex | None = None, options: dict[str, Any] | None = None
    ) -> None:
        if (number := checked_env_seed(seed)) is not None:
            self.np_random = np.random.default_rng(number)
        self._table = self._seating.reset(self._table, number, self.np_random)
        self.agents = self.possible_agents.copy()
        self._skip_agent_selection = None
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self._report(self._table, forfeited=None)
        self._accumulate_rewards()  # in a scenario, a seat may lose before anyone decides

    def step(self, action: SupportsIndex | None) -> None:
        table = after_reset(self._table)
        if not self.agents:
            raise IllegalActionError("the game is over; reset the environment")
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        legal = table.act(action_number(action))
        self._cumulative_rewards[agent] = 0.0
        self._report(table, forfeited=None if legal else agent)
        self._accumulate_rewards()
        if not legal:
            self._forfeits.warn(action, f"of {agent}")

    def observe(self, agent: str) -> dict[str, Any]:
        table, seat = after_reset(self._table), self._seat_of(agent)
        return {
            "observation": spaces.observed(table.observe(seat), self._observation),
            "action_mask": spaces.MASKS[table.legal() if seat == table.seat else 0].copy(),
        }

    def state(self) -> NDArray[Any]:
        """Every seat's observation, hidden cards and all. It is for a critic, never an actor."""
        return spaces.state(after_reset(self._table), self._observation)

    def render(self) -> str | None:
        """The board as `agent_selection` sees it."""
        table = after_reset(self._table)
        return rendered_board(table, self._seat_of(self.agent_selection), self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""

    def _seat_of(self, agent: str) -> int:
        if agent not in self.possible_agents:
            raise unknown("agent", agent, self.possible_agents)
        return self._seats[agent]

    def _report(self, table: Table, forfeited: str | None) -> None:
        agents, seats = self.agents, self._seats
        over, truncated = table.is_over(), table.is_truncated()
        self.agent_selection: str = self.possible_agents[table.seat]
        self.rewards = {agent: float(table.reward(seats[agent])) for agent in agents}
        self.terminations = dict.fromkeys(agents, over and not truncated)
        self.truncations = dict.fromkeys(agents, truncated)
        for agent, reward in self.rewards.items():
            if reward < 0:
                self.terminations[agent], self.truncations[agent] = True, False
        if not over and any(self.terminations.values()):
            self._deads_step_first()
        self.infos = {agent: {"illegal_action": agent == forfeited} for agent in agents}
        if self.render_mode == "human":
            self.render()


env = MTGAECEnv
