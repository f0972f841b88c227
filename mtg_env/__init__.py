"""Magic: The Gathering as a reinforcement-learning environment."""

from importlib import import_module
from typing import TYPE_CHECKING

from mtg_env.collector import collector_paused

with collector_paused():
    from mtg_env.build import VERSION, is_compiled
    from mtg_env.decks import Deck, load_deck
    from mtg_env.errors import IllegalActionError, InputError
    from mtg_env.registration import register_environments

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

register_environments()

# These need the engine, which reading a deck does not, so each comes when it is first used.
if TYPE_CHECKING:
    from mtg_env.encoding.choices import Decision, Option
    from mtg_env.envs.aec import env
    from mtg_env.fastpath.scoring import CombatScores, TooManyCandidatesError
    from mtg_env.game import Agent, Game, View
else:
    _HOMES = {
        **dict.fromkeys(("Decision", "Option"), "encoding.choices"),
        "env": "envs.aec",
        **dict.fromkeys(("CombatScores", "TooManyCandidatesError"), "fastpath.scoring"),
        **dict.fromkeys(("Agent", "Game", "View"), "game"),
    }

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'mtg_env' has no attribute {name!r}")
        with collector_paused():
            found = globals()[name] = getattr(import_module(f"mtg_env.{_HOMES[name]}"), name)
        return found

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
