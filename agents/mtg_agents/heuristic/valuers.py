"""How the nodes that `topics/` knows are valued, in points. Its modules fill these tables."""

from collections.abc import Callable
from typing import Any, Final

from mtg_agents.heuristic.reading import Reading
from mtg_env.state.decisions import Decision, Option
from mtg_env.state.objects import GameObject
from mtg_env.state.state import State

# What following an instruction would gain the reading's player.
EFFECT_VALUES: Final[dict[type, Callable[[Reading, Any], int]]] = {}
# What a change is worth to the controller of the object that it affects.
CHANGE_VALUES: Final[dict[type, Callable[[State, GameObject, Any], int]]] = {}
# The score of an option, by the class of the decision's node. The highest is chosen.
OPTION_SCORES: Final[dict[type, Callable[[State, Decision, Option], int]]] = {}
