"""The PettingZoo environment."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, SupportsIndex

import gymnasium
from pettingzoo import AECEnv

from mtg_env.card_files import CardsSpec
from mtg_env.decks import Deck
from mtg_env.encoding.layout import ACTIONS, VERSION
from mtg_env.envs import spaces
from mtg_env.envs.arguments import Decks, action_number, after_reset, terms_for
from mtg_env.envs.rendering import RENDER_MODES, checked_render_mode, rendered_board
from mtg_env.errors import IllegalActionError, unknown
from mtg_env.fastpath.batch import EVERY_SEAT, Table
from mtg_env.game import Game
from mtg_env.matches import checked_seed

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
        self._terms = terms_for(decks, scenario, format, first, mana, max_turns, on_illegal, cards)
        self._observation = observation
        self._table: Table | None = None
        self.render_mode = checked_render_mode(render_mode)
        self._seats = {f"player_{seat}": seat for seat in range(self._terms.seats)}
        self.possible_agents = list(self._seats)
        self.action_spaces = {agent: spaces.action_space() for agent in self.possible_agents}
        self.observation_spaces = {
            agent: gymnasium.spaces.Dict(
                observation=spaces.observation_space(observation, self._terms.format),
                action_mask=gymnasium.spaces.MultiBinary(ACTIONS),
            )
            for agent in self.possible_agents
        }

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
        if seed is None and self._table is not None:
            self._table.next_game()
        else:
            self._table = Table(self._terms, EVERY_SEAT, None, checked_seed(seed))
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

    def observe(self, agent: str) -> dict[str, Any]:
        table, seat = after_reset(self._table), self._seat_of(agent)
        return {
            "observation": spaces.observed(table.observe(seat), self._observation),
            "action_mask": spaces.MASKS[table.legal() if seat == table.seat else 0].copy(),
        }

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
