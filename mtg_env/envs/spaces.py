"""The spaces of observations, states and actions, and what is put in them."""

from __future__ import annotations

from functools import cache
from typing import Any, Final

import numpy as np
from gymnasium import spaces
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from mtg_env.encoding.arrays import Observation
from mtg_env.encoding.floats import NAMES, SECTIONS, to_floats
from mtg_env.encoding.layout import ACTIONS, shapes
from mtg_env.encoding.packed import pack
from mtg_env.errors import unknown
from mtg_env.fastpath.batch import Table, Terms

MASKS: Final = np.tri(ACTIONS + 1, ACTIONS, -1, np.int8)
"""Row `n` is the mask with `n` legal actions. `take` gives copies."""

FLOAT_KINDS: Final = ("floats", "float-dict")
_KINDS: Final = ("arrays", *FLOAT_KINDS)
BATCH_KINDS: Final = (*_KINDS, "packed")


def action_space() -> spaces.Space[Any]:
    return spaces.Discrete(ACTIONS)


def mask_space() -> spaces.Space[Any]:
    return spaces.MultiBinary(ACTIONS)


def with_mask(observations: Any, mask: Any) -> dict[str, Any]:
    """Of values or their spaces, under the keys that RLlib's masking module reads."""
    return {"action_mask": mask, "observations": observations}


def checked_kind(kind: str, kinds: tuple[str, ...] = _KINDS) -> str:
    if kind not in kinds:
        raise unknown("observation", kind, kinds)
    return kind


def unpacked(kind: str) -> str:
    """The kind that single observations and spaces have, where batches have this one."""
    return "arrays" if kind == "packed" else kind


def observation_space(kind: str, format: int, masked: bool = False) -> spaces.Space[Any]:
    if masked:
        return spaces.Dict(with_mask(observation_space(kind, format), mask_space()))
    if checked_kind(kind) == "floats":
        return _floats(len(NAMES))
    if kind == "float-dict":
        return spaces.Dict({name: _floats(len(NAMES[part])) for name, part in SECTIONS.items()})
    return spaces.Dict({key: _integers(shape) for key, shape in shapes(format).items()})


def state_space(kind: str, terms: Terms) -> spaces.Space[Any]:
    return batch_space(spaces.flatten_space(_space_of_rows(kind, terms.format)), terms.seats)


def state(table: Table, kind: str) -> NDArray[Any]:
    """A row for each seat: its observation, as Gymnasium flattens it."""
    space = _space_of_rows(kind, table.terms.format)
    views = [observed(table.observe(seat), unpacked(kind)) for seat in range(table.terms.seats)]
    return np.array([spaces.flatten(space, view) for view in views])


@cache
def _space_of_rows(kind: str, format: int) -> spaces.Space[Any]:
    return observation_space(unpacked(kind), format)


def _integers(shape: tuple[int, ...]) -> spaces.Box:
    limits = np.iinfo(np.int16)
    return spaces.Box(limits.min, limits.max, shape, np.int16)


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
