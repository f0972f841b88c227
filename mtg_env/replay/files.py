"""Reads and writes replay files."""

from __future__ import annotations

import hashlib
import json
import os
from pathlib import Path
from typing import Any, Final, TypeAlias

from msgspec import ValidationError

from mtg_env.build import VERSION
from mtg_env.errors import InputError
from mtg_env.replay.schema import check_replay
from mtg_env.saving import write_whole

FilePath: TypeAlias = str | os.PathLike[str]

KIND: Final = "mtg-env replay"
FILE_VERSION: Final = 2
"""It added cards outside the game, and has version 2 of card definitions."""
MAX_BYTES: Final = 64 << 20


def checksum_of(data: dict[str, Any]) -> str:
    """Of the content, so that indenting the file or changing its encoding does no harm."""
    content = {name: value for name, value in data.items() if name != "checksum"}
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:16]


def write_replay(path: FilePath, data: dict[str, Any]) -> None:
    """Nothing is written that could not be read back."""
    content = json.dumps({**data, "checksum": checksum_of(data)}, separators=(",", ":")) + "\n"
    try:
        check_replay(data)
    except ValidationError as misfit:
        raise InputError(f"this game is beyond the limits of a replay file: {misfit}") from None
    if len(content) > MAX_BYTES:
        raise InputError(f"this game is beyond a replay file's limit of {MAX_BYTES >> 20} MB")
    write_text(path, content)


def read_replay(path: FilePath) -> dict[str, Any]:
    name = _name(path)
    try:
        with open(os.path.expanduser(path), "rb") as file:
            content = file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        raise InputError(f"cannot read {name}: {_cause(error)}") from None
    if len(content) > MAX_BYTES:
        raise InputError(f"{name} is too large for a replay: the limit is {MAX_BYTES >> 20} MB")
    try:
        data = json.loads(content)
    except (ValueError, RecursionError) as error:
        cause = "it is nested too deeply" if isinstance(error, RecursionError) else error
        if KIND.encode() in content:
            raise InputError(f"{name} is a damaged replay: {cause}") from None
        raise InputError(f"{name} is not a replay: it is not JSON ({cause})") from None
    if not isinstance(data, dict) or data.get("kind") != KIND:
        raise InputError(f'{name} is not a replay: it lacks "kind": "{KIND}"')
    version = data.get("version")
    if type(version) is int and version > FILE_VERSION:
        raise InputError(
            f"{name} is a version {version!r:.20} replay, and mtg-env {VERSION} reads up to "
            f"version {FILE_VERSION}; upgrade mtg-env"
        )
    try:
        check_replay(data)
        is_sound = version != 0 and data.get("checksum") == checksum_of(data)
    except (ValidationError, UnicodeError, RecursionError) as misfit:
        raise InputError(f"{name} is a damaged replay: {misfit!s:.300}") from None
    if not is_sound:
        raise InputError(f"{name} is a damaged replay: it has changed since it was saved")
    return data


def writable(path: FilePath) -> Path:
    """The file that a path leads to, if one can be written there."""
    name = _name(path)
    try:
        target = Path(os.path.realpath(os.path.expanduser(path)))
        if target.exists() and not target.is_file():
            raise OSError("it is a folder" if target.is_dir() else "it is not an ordinary file")
        if not target.parent.is_dir():
            raise OSError("its folder does not exist")
        if not os.access(target.parent, os.W_OK):
            raise OSError("its folder is read-only")
    except (OSError, ValueError) as error:
        raise InputError(f"cannot write {name}: {_cause(error)}") from None
    return target


def write_text(path: FilePath, content: str) -> None:
    try:
        write_whole(writable(path), content.encode())
    except OSError as error:
        raise InputError(f"cannot write {_name(path)}: {_cause(error)}") from None


def _name(path: object) -> str:
    if not isinstance(path, str | os.PathLike):
        raise InputError(f"expected the path of a file, not {path!r:.80}")
    return repr(os.fspath(path))


def _cause(error: Exception) -> object:
    return getattr(error, "strerror", None) or error
