"""Keeps what is slow to work out from a card file. Without it, loading is only slower."""

from __future__ import annotations

import hashlib
import os
import tempfile
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Final

from platformdirs import user_cache_dir

from mtg_env import card_files

MAX_FILES: Final = 24
_SUFFIX: Final = ".cards"


def cache_folder() -> Path:
    folder = os.environ.get("MTG_ENV_CACHE") or user_cache_dir("mtg-env", appauthor=False)
    return Path(os.path.expanduser(folder))


@cache
def version_of(*patterns: str) -> str:
    """A digest of some of the package's source, so that no change to it meets an old cache."""
    package = Path(card_files.__file__).parents[1]
    files = sorted(path for pattern in patterns for path in package.glob(pattern))
    return _digest(b"".join(path.read_bytes() for path in files))


def read(slot: str, stamp: str) -> bytes | None:
    """What was written to the slot with this stamp, if it is there and whole."""
    with suppress(OSError), _path(slot).open("rb", buffering=0) as file:
        header = file.read(len(_header(stamp, b"")))
        if header.startswith(_digest(os.fsencode(stamp)).encode()):
            data = file.readall()
            if header == _header(stamp, data):
                return data
    return None


def write(slot: str, stamp: str, data: bytes) -> None:
    """Readers see the old file or the new one. The oldest files make room."""
    path = _path(slot)
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        handle, partial = tempfile.mkstemp(_SUFFIX, "partial-", path.parent)
        try:
            with open(handle, "wb") as file:
                file.writelines([_header(stamp, data), data])
            os.replace(partial, path)
        finally:
            Path(partial).unlink(missing_ok=True)
        kept = [*path.parent.glob(f"{'[0-9a-f]' * 32}{_SUFFIX}")]
        kept += path.parent.glob(f"partial-*{_SUFFIX}")
        for old in sorted(kept, key=lambda each: each.stat().st_mtime)[:-MAX_FILES]:
            old.unlink()


def _path(slot: str) -> Path:
    return cache_folder() / (_digest(os.fsencode(slot)) + _SUFFIX)


def _header(stamp: str, data: bytes) -> bytes:
    return f"{_digest(os.fsencode(stamp))} {zlib.crc32(data):08x}\n".encode()


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]
