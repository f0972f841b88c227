"""The Gymnasium environment."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

from mtg_env.card_files import CardsSpec
from mtg_env.decks import Deck
from mtg_env.envs import spaces
from mtg_env.envs.arguments import Decks, action_number, after_reset, checked_flag, terms_for
from mtg_env.envs.env_spec import PlainSpec
from mtg_env.envs.forfeits import GYMNASIUM_MASK, FirstForfeit
from mtg_env.envs.opponents import Seating
from mtg_env.envs.rendering import RENDER_MODES, checked_render_mode, rendered_board
from mtg_env.envs.seeding import checked_env_seed
from mtg_env.fastpath.batch import Table
from mtg_env.game import Agent, Game

if TYPE_CHECKING:
    from mtg_env.scenario.starts import ScenarioSpec


class MTGEnv(PlainSpec, gymnasium.Env[Any, SupportsIndex]):
    """One seat against `opponent`, or every seat in turn if that is None.

    `docs/environments.md` describes the arguments, the observation and the info.
    """

    metadata: dict[str, Any] = {"render_modes": [*RENDER_MODES], "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        decks: Decks | None = None,
        *,
        scenario: ScenarioSpec | None = None,
        cards: CardsSpec | None = None,
        opponent: str | Agent | None = "heuristic",
        seat: SupportsIndex | None = 0,
        format: str = "duel",
        first: SupportsIndex | None = None,
        mana: str = "auto",
        max_turns: SupportsIndex | None = None,
        on_illegal: str = "forfeit",
        observation: str = "arrays",
        render_mode: str | None = None,
        mask_in_observation: bool = False,
    ) -> None:
        terms = terms_for(decks, scenario, format, first, mana, max_turns, on_illegal, cards)
        self._masked = checked_flag(mask_in_observation, "mask_in_observation")
        self.observation_space = spaces.observation_space(observation, terms.format, self._masked)
        self.state_space = spaces.state_space(observation, terms)
        self.action_space = spaces.action_space()
        self.render_mode = checked_render_mode(render_mode)
        self._seating = Seating(terms, opponent, seat)
        self._observation = observation
        self._forfeits = FirstForfeit(GYMNASIUM_MASK)
        self._table: Table | None = None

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

    def reset(
        self, *, seed: SupportsIndex | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        number = checked_env_seed(seed)
        super().reset(seed=number)
        self._table = self._seating.reset(self._table, number, self.np_random)
        return self._report(self._table, legal=True)

    def step(self, action: SupportsIndex) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        table = after_reset(self._table)
        actor = table.seat
        observation, info = self._report(table, table.act(action_number(action)))
        if info["illegal_action"]:
            self._forfeits.warn(action, f"of player_{actor}")
        truncated = table.is_truncated()
        terminated = table.is_over() and not truncated
        return observation, float(table.reward(actor)), terminated, truncated, info

    def action_masks(self) -> NDArray[np.int8]:
        """1 for each legal action. All are 0 once the episode is over."""
        return np.array(spaces.MASKS[after_reset(self._table).legal()])

    def state(self) -> NDArray[Any]:
        """Every seat's observation, hidden cards and all. It is for a critic, never an actor."""
        return spaces.state(after_reset(self._table), self._observation)

    def render(self) -> Any:
        table = after_reset(self._table)
        return rendered_board(table, table.seat, self.render_mode)

    def _report(self, table: Table, legal: bool) -> tuple[Any, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        info = {
            "action_mask": self.action_masks(),
            "seat": table.seat,
            "rewards": np.array([table.reward(seat) for seat in range(table.terms.seats)], float),
            "illegal_action": not legal,
        }
        seen = spaces.observed(table.observe(table.seat), self._observation)
        return spaces.with_mask(seen, self.action_masks()) if self._masked else seen, info
