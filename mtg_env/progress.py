"""The progress bar of a long run."""

from __future__ import annotations

import sys
from typing import Any

from tqdm import tqdm


def progress_bar(shown: bool, **layout: Any) -> tqdm[Any]:
    """On standard error. Where that is a log and no terminal, it is seldom redrawn."""
    return tqdm(disable=not shown, mininterval=0.1 if sys.stderr.isatty() else 10, **layout)
