"""From the seeds that `reset` is given, and from `np_random`, to the seeds of tables."""

from __future__ import annotations

import operator
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Final, SupportsIndex, TypeAlias

import numpy as np

from mtg_env.errors import MAX_SEED, InputError
from mtg_env.fastpath.batch import draw_seed
from mtg_env.state.random import Random

Seeds: TypeAlias = SupportsIndex | Sequence[SupportsIndex | None] | None

_SEED_STREAM: Final = 4


def checked_env_seed(seed: Any) -> int | None:
    """It may be of any size: Minari makes up 64 bits, and Gymnasium's `np_random_seed` has 128."""
    if seed is None:
        return None
    with suppress(TypeError):
        if not isinstance(seed, bool) and operator.index(seed) >= 0:
            return operator.index(seed)
    raise InputError(f"seed must be a whole number from 0, not {seed!r:.80}")


def table_seed(seed: int | None, generator: np.random.Generator) -> int:
    """`generator` is that of `seed`, if there is one."""
    return draw_seed(generator) if seed is None or seed > MAX_SEED else seed


def listed_seeds(seed: Any, count: int) -> list[int | None] | None:
    """A seed or None for each game, if that is what was given."""
    if not (isinstance(seed, list | tuple) or (isinstance(seed, np.ndarray) and seed.ndim == 1)):
        return None
    if len(seed) != count:
        raise InputError(f"expected one seed or {count}, not {len(seed)}")
    return [checked_env_seed(each) for each in seed]


def spread_seed(seed: int | None, generator: np.random.Generator, count: int) -> list[int]:
    """A seed for each game, from a stream, so that neighbouring seeds share no games."""
    source = table_seed(seed, generator)
    random = Random(source, _SEED_STREAM)
    first = source if source == seed else random.seed()
    return [first, *(random.seed() for _ in range(count - 1))]
