"""How the less common queries are answered, by class of node. `engine/queries/` fills these."""

from collections.abc import Callable
from typing import Any, Final

from mtg_env.state.objects import GameObject
from mtg_env.state.state import State

# Each takes the state, the node and the object whose text it is. A test's subject is before that.
TESTS: Final[dict[type, Callable[[State, Any, GameObject, GameObject], bool]]] = {}
SELECTORS: Final[dict[type, Callable[[State, Any, GameObject], list[GameObject]]]] = {}
AMOUNTS: Final[dict[type, Callable[[State, Any, GameObject], int]]] = {}
CONDITIONS: Final[dict[type, Callable[[State, Any, GameObject], bool]]] = {}
