"""Which build is running: full, quick or interpreted, and current or stale."""

from __future__ import annotations

import os
import warnings
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Final

from mtg_env.resources import PACKAGE, scenarios_folder

VERSION: Final = "0.2.0.dev0"

_OPT_OUT: Final = "MTG_ENV_INTERPRETED"


class WrongBuildError(RuntimeError):
    """Tests or benchmarks are about to run on code other than the checkout's, compiled."""


def is_compiled() -> bool:
    """Whether the rules run as a compiled extension."""
    spec = find_spec("mtg_env.language.terms")
    return spec is not None and not str(spec.origin).endswith((".py", ".pyc"))


def is_quick() -> bool:
    """Whether the rules were compiled with little optimization, by `run.py build --quick`."""
    return (PACKAGE / "quick-build.txt").is_file()


@cache
def warn_if_interpreted() -> None:
    """Warn, once in a process, that games will be slow. MTG_ENV_INTERPRETED=1 silences it."""
    if not is_compiled() and os.environ.get(_OPT_OUT) != "1":
        warnings.warn(_why_interpreted(), RuntimeWarning, stacklevel=2)


def silence_warning() -> None:
    """Keep this process quiet about being interpreted, because its parent has already said so."""
    os.environ[_OPT_OUT] = "1"


def require_current_build(checkout: Path, *, allow_quick: bool = True) -> None:
    """Raise WrongBuildError unless the running package was compiled from `checkout` as it is now.

    MTG_ENV_INTERPRETED=1 accepts an interpreted build. Nothing makes a stale one acceptable.
    """
    if not is_compiled():
        if os.environ.get(_OPT_OUT) != "1":
            raise WrongBuildError(_why_interpreted())
    elif _in_checkout():
        raise WrongBuildError(
            f"compiled extensions in {PACKAGE} hide edits to the source beside them; "
            "delete its .so or .pyd files"
        )
    elif is_quick() and not allow_quick:
        raise WrongBuildError(
            f"the mtg-env in {PACKAGE.parent} is a quick build, which is too slow to measure. "
            "Run `python run.py build` without --quick."
        )
    if changed := _changed_files(checkout):
        listed = ", ".join(changed[:5]) + (" and others" if len(changed) > 5 else "")
        raise WrongBuildError(
            f"the mtg-env in {PACKAGE.parent} is stale: the checkout differs in {listed}. "
            "Run `pip install .` again, or use run.py, which does so when needed."
        )


def _in_checkout() -> bool:
    return scenarios_folder().parent != PACKAGE


def _why_interpreted() -> str:
    if _in_checkout():
        cause = (
            f"It was imported from the checkout {PACKAGE.parent}, whose source hides any "
            "installed build. Run `pip install .` there (without -e), then start Python from "
            "another folder or with -P, with the checkout off PYTHONPATH."
        )
    else:
        cause = (
            f"It was installed without a C compiler, or with {_OPT_OUT}=1. Install a C compiler "
            "and Python's headers, then reinstall it with pip's --no-cache-dir."
        )
    return (
        f"mtg-env is interpreted, which is many times slower than compiled. {cause} "
        f"Set {_OPT_OUT}=1 if this is what you want."
    )


def _changed_files(checkout: Path) -> list[str]:
    agents = PACKAGE.parent / ("agents/mtg_agents" if _in_checkout() else "mtg_agents")
    changed: list[str] = []
    for folder, running, pattern in (
        ("mtg_env", PACKAGE, "*.py"),
        ("agents/mtg_agents", agents, "*.py"),
        ("scenarios", scenarios_folder(), "*"),
    ):
        differing = _sources(checkout / folder, pattern) ^ _sources(running, pattern)
        changed += sorted({f"{folder}/{name}" for name, _ in differing})
    return changed


def _sources(folder: Path, pattern: str) -> set[tuple[str, bytes]]:
    return {
        (path.relative_to(folder).as_posix(), path.read_bytes())
        for path in folder.rglob(pattern)
        if path.is_file() and not path.name.startswith(".")
    }
