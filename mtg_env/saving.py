"""Writing a file whole or not at all."""

from __future__ import annotations

import os
import stat
from contextlib import suppress
from pathlib import Path


def write_whole(file: Path, data: bytes) -> None:
    """A link is followed, and a file keeps its permissions. A draft left by a kill is reused."""
    if file.exists() and not file.is_file():  # such as a pipe, which must not be replaced
        file.write_bytes(data)
        return
    file = Path(os.path.realpath(file))
    draft = file.with_name(f".{file.name}.draft")
    try:
        with draft.open("wb") as stream:
            with suppress(OSError):
                draft.chmod(stat.S_IMODE(file.stat().st_mode))
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(file)
    finally:
        with suppress(OSError):
            draft.unlink()
