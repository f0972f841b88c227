"""Writing a file whole or not at all."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO


@contextmanager
def whole_file(file: Path) -> Iterator[IO[bytes]]:
    """The file is replaced only if the block ends well. A draft left by a kill is reused."""
    if file.exists() and not file.is_file():  # such as /dev/stdout, which must not be replaced
        with file.open("wb") as stream:
            yield stream
        return
    draft = file.with_name(f".{file.name}.draft")
    try:
        with draft.open("wb") as stream:
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(file)
    finally:
        with suppress(OSError):
            draft.unlink()


def write_whole(file: Path, data: bytes) -> None:
    with whole_file(file) as stream:
        stream.write(data)
