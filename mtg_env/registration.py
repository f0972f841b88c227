"""Registers the environments with Gymnasium and PettingZoo, without importing either.

They are slow to import, and a `Game`, a tournament or a command needs neither. Neither has entry
points for plug-ins, so a library that is not imported yet is watched for.
"""

from __future__ import annotations

import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Final

from mtg_env.encoding.layout import VERSION

ENV_ID: Final = f"MTG-v{VERSION}"

_waiting: Final = {"gymnasium", "pettingzoo"}


def register_environments() -> None:
    for name in tuple(_waiting):
        if (library := sys.modules.get(name)) is not None:
            _register_with(library)
    if _waiting:
        sys.meta_path.insert(0, _Watcher())


def _register_with(library: ModuleType) -> None:
    if library.__name__ not in _waiting:
        return
    _waiting.remove(library.__name__)
    if library.__name__ == "pettingzoo":
        library.register("aec", ENV_ID, "mtg_env.envs.aec:env")
    else:
        library.register(
            ENV_ID,
            entry_point="mtg_env.envs.single:MTGEnv",
            vector_entry_point="mtg_env.envs.vector:MTGVectorEnv",
        )


class _Watcher:
    """Leaves finding a library to the finders behind it, and registers once it has loaded."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in _waiting:
            return None
        behind = sys.meta_path[sys.meta_path.index(self) + 1 :]
        spec = next(filter(None, (each.find_spec(name, path, target) for each in behind)), None)
        if spec is not None and spec.loader is not None:
            load = spec.loader.exec_module

            def load_and_register(module: ModuleType) -> None:
                load(module)
                _register_with(module)

            spec.loader.exec_module = load_and_register  # type: ignore[method-assign]
        return spec
