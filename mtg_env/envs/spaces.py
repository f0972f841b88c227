"""The spaces of observations and actions, and what is put in them."""

from __future__ import annotations

from typing import Any, Final

import numpy as np
from gymnasium import spaces

from mtg_env.encoding.arrays import Observation
from mtg_env.encoding.floats import NAMES, SECTIONS, to_floats
from mtg_env.encoding.layout import ACTIONS, shapes
from mtg_env.encoding.packed import pack
from mtg_env.errors import unknown

MASKS: Final = np.tri(ACTIONS + 1, ACTIONS, -1, np.int8)
"""Row `n` is the mask with `n` legal actions. `take` gives copies."""

FLOAT_KINDS: Final = ("floats", "float-dict")
_KINDS: Final = ("arrays", *FLOAT_KINDS)
BATCH_KINDS: Final = (*_KINDS, "packed")


def action_space() -> spaces.Space[Any]:
    return spaces.Discrete(ACTIONS)


def checked_kind(kind: str, kinds: tuple[str, ...] = _KINDS) -> str:
    if kind not in kinds:
        raise unknown("observation", kind, kinds)
    return kind


def unpacked(kind: str) -> str:
    """The kind that single observations and spaces have, where batches have this one."""
    return "arrays" if kind == "packed" else kind


def observation_space(kind: str, format: int) -> spaces.Space[Any]:
    if checked_kind(kind) == "floats":
        return _floats(len(NAMES))
    if kind == "float-dict":
        return spaces.Dict({name: _floats(len(NAMES[part])) for name, part in SECTIONS.items()})
    limits = np.iinfo(np.int16)
    return spaces.Dict(
        {
            key: spaces.Box(limits.min, limits.max, shape, np.int16)
            for key, shape in shapes(format).items()
        }
    )


def _floats(count: int) -> spaces.Box:
    return spaces.Box(-1, 1, (count,), np.float32)


def observed(arrays: Observation, kind: str) -> Any:
    """One observation or a batch, as an environment of that kind gives it."""
    return from_parts(parts(arrays, kind), kind)


def boxes(kind: str, format: int) -> dict[str, Any]:
    """The space of each of an observation's `parts`."""
    space = observation_space(unpacked(kind), format)
    return dict(space.spaces) if isinstance(space, spaces.Dict) else {kind: space}


def parts(arrays: Observation, kind: str) -> Observation:
    """As `observed`, but arrays by name in every kind."""
    if kind not in FLOAT_KINDS:
        return arrays
    floats = to_floats(arrays)
    if kind == "floats":
        return {kind: floats}
    return {name: floats[..., part] for name, part in SECTIONS.items()}


def from_parts(named: Observation, kind: str) -> Any:
    if kind == "packed":
        return pack(named)
    return named[kind] if kind == "floats" else named
