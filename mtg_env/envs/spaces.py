"""The spaces of observations and actions, and what is put in them."""

from __future__ import annotations

from typing import Any, Final

import numpy as np
from gymnasium import spaces

from mtg_env.encoding.arrays import Observation
from mtg_env.encoding.floats import NAMES, to_floats
from mtg_env.encoding.layout import ACTIONS, SHAPES
from mtg_env.errors import unknown

MASKS: Final = np.tri(ACTIONS + 1, ACTIONS, -1, np.int8)
"""Row `n` is the mask with `n` legal actions. `take` gives copies."""

_KINDS: Final = ("arrays", "floats")


def action_space() -> spaces.Space[Any]:
    return spaces.Discrete(ACTIONS)


def observation_space(kind: str) -> spaces.Space[Any]:
    if kind not in _KINDS:
        raise unknown("observation", kind, _KINDS)
    if kind == "floats":
        return spaces.Box(-1, 1, (len(NAMES),), np.float32)
    limits = np.iinfo(np.int16)
    return spaces.Dict(
        {key: spaces.Box(limits.min, limits.max, shape, np.int16) for key, shape in SHAPES.items()}
    )


def observed(arrays: Observation, kind: str) -> Any:
    """One observation or a batch, as a member of `observation_space(kind)`."""
    return to_floats(arrays) if kind == "floats" else arrays


def boxes(kind: str) -> dict[str, Any]:
    """The space of each of an observation's `parts`."""
    space = observation_space(kind)
    return dict(space.spaces) if isinstance(space, spaces.Dict) else {kind: space}


def parts(arrays: Observation, kind: str) -> Observation:
    """As `observed`, but arrays by name in either kind."""
    return {kind: to_floats(arrays)} if kind == "floats" else arrays


def from_parts(named: Observation, kind: str) -> Any:
    return named[kind] if kind == "floats" else named
