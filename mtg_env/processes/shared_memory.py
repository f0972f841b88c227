"""Memory that a process shares with its workers. It is freed with its last mapping."""

from __future__ import annotations

import mmap
import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, NamedTuple


class SharedMemory(NamedTuple):
    """It can be sent in a message to a worker that was started with it."""

    size: int
    descriptor: int = -1  # of a file with no name
    name: str | None = None  # on Windows, in place of a descriptor

    def map(self) -> mmap.mmap:
        if sys.platform == "win32":
            return mmap.mmap(-1, self.size, self.name)
        return mmap.mmap(self.descriptor, self.size)


@contextmanager
def shared_memory(size: int) -> Iterator[SharedMemory]:
    """Map it, and start the workers that use it, inside the block. Raises MemoryError."""
    if sys.platform == "win32":
        yield SharedMemory(size, name=f"mtg-env-{os.urandom(16).hex()}")
    else:
        with _nameless_file() as file:
            _allocate(file, size)
            yield SharedMemory(size, file.fileno())


def _nameless_file() -> IO[bytes]:
    """Neither kind is in /dev/shm, which containers keep small."""
    if hasattr(os, "memfd_create"):
        return os.fdopen(os.memfd_create("mtg-env"), "r+b")
    return tempfile.TemporaryFile()


def _allocate(file: IO[bytes], size: int) -> None:
    """Memory that ran out later, at a write to the mapping, would kill without a message."""
    try:
        if hasattr(os, "posix_fallocate"):
            os.posix_fallocate(file.fileno(), 0, size)
        file.truncate(size)
    except OSError as error:
        raise MemoryError(
            f"could not get {size / 1e6:,.1f} MB of shared memory ({error.strerror})"
        ) from None
