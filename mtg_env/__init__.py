"""Magic: The Gathering as a reinforcement-learning environment."""

from mtg_env.build import VERSION, is_compiled
from mtg_env.decks import Deck, load_deck
from mtg_env.encoding.choices import Decision, Option
from mtg_env.errors import IllegalActionError, InputError
from mtg_env.game import Agent, Game, View

__version__ = VERSION
__all__ = [
    "Agent",
    "Decision",
    "Deck",
    "Game",
    "IllegalActionError",
    "InputError",
    "Option",
    "View",
    "is_compiled",
    "load_deck",
]
