"""Trains the `ppo` agent's policy. Only `train` needs the `train` extra."""

from __future__ import annotations

import os
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from mtg_agents.training.settings import Settings
from mtg_env.errors import InputError

if TYPE_CHECKING:
    from mtg_agents.training.evaluation import Score

__all__ = ["Settings", "train"]

_EXTRA = ("sb3_contrib", "pytorch_optimizer", "tensorboard", "matplotlib")


def train(
    out: str | os.PathLike[str], settings: Settings, *, device: str = "auto", progress: bool = False
) -> dict[str, Score]:
    """Trains in the folder `out`, or resumes there. Returns the last evaluation, by name."""
    if missing := [name for name in ("torch", *_EXTRA) if find_spec(name) is None]:
        raise InputError(
            f"training needs the train extra (missing: {', '.join(missing)}). Run "
            "`pip install '.[train]'` in mtg-env's source folder, or "
            f"`pip install {' '.join(_EXTRA).replace('_', '-')}`"
        )
    from mtg_agents.training.run import train_in

    return train_in(Path(out), settings, device, progress)
