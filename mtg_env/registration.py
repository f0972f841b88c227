"""Registers the environments with Gymnasium and PettingZoo."""

from __future__ import annotations

from typing import Final

import gymnasium
import pettingzoo

from mtg_env.encoding.layout import VERSION

ENV_ID: Final = f"MTG-v{VERSION}"


def register_environments() -> None:
    gymnasium.register(
        ENV_ID,
        entry_point="mtg_env.envs.single:MTGEnv",
        vector_entry_point="mtg_env.envs.vector:MTGVectorEnv",
    )
    pettingzoo.register("aec", ENV_ID, "mtg_env.envs.aec:env")
