"""Magic: The Gathering as a reinforcement-learning environment."""

import gymnasium
import pettingzoo

from mtg_env.build import VERSION, is_compiled
from mtg_env.decks import Deck, load_deck
from mtg_env.encoding.choices import Decision, Option
from mtg_env.encoding.layout import VERSION as _LAYOUT_VERSION
from mtg_env.envs.aec import env
from mtg_env.errors import IllegalActionError, InputError
from mtg_env.fastpath.scoring import CombatScores, TooManyCandidatesError
from mtg_env.game import Agent, Game, View

__version__ = VERSION
__all__ = [
    "Agent",
    "CombatScores",
    "Decision",
    "Deck",
    "Game",
    "IllegalActionError",
    "InputError",
    "Option",
    "TooManyCandidatesError",
    "View",
    "env",
    "is_compiled",
    "load_deck",
]

_ENV_ID = f"MTG-v{_LAYOUT_VERSION}"
gymnasium.register(
    _ENV_ID,
    entry_point="mtg_env.envs.single:MTGEnv",
    vector_entry_point="mtg_env.envs.vector:MTGVectorEnv",
)
pettingzoo.register("aec", _ENV_ID, "mtg_env.envs.aec:env")
