"""Reads JSON of any size as ijson's events, from a plain or compressed file."""

from __future__ import annotations

import bz2
import gzip
import io
import json
import lzma
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import IO, Any, Final, TypeAlias

import ijson  # type: ignore[import-untyped]

from mtg_env.errors import InputError

MAX_VALUE: Final = 16_000_000
"""The characters in one string, or in one field of a card."""
DAMAGE: Final = (OSError, EOFError, zlib.error, lzma.LZMAError, zipfile.BadZipFile)

Event: TypeAlias = tuple[str, Any]

_CHUNK: Final = 1 << 13  # characters; small enough for its events to stay in the processor's cache
_BAD_JSON: Final = (ijson.JSONError, UnicodeError)  # the second is for half a surrogate pair
_OPENERS: Final[dict[bytes, Any]] = {
    b"\x1f\x8b": gzip.open,
    b"BZh": bz2.open,
    b"\xfd7zXZ": lzma.open,
}
_OTHER_KINDS: Final = {b"\x28\xb5\x2f\xfd": "compressed with zstd", b"SQLite": "a database"}


def documents(path: Path) -> Iterator[Document]:
    """One for the file, or one for each JSON file in a zip."""
    with path.open("rb") as file:
        start = file.read(8)
        file.seek(0)
        for mark, kind in _OTHER_KINDS.items():
            if start.startswith(mark):
                raise InputError(f"it is {kind}; give JSON, plain or in gz, bz2, xz or zip")
        if start.startswith(b"PK"):
            yield from _zipped(file)
            return
        opener = next((_OPENERS[mark] for mark in _OPENERS if start.startswith(mark)), None)
        with opener(file) if opener else file as stream:
            yield Document(stream)


def _zipped(file: IO[bytes]) -> Iterator[Document]:
    try:
        with zipfile.ZipFile(file) as archive:
            files = [each for each in archive.infolist() if not each.is_dir()]
            files = [each for each in files if not each.filename.startswith("__MACOSX/")]
            named = [each for each in files if re.search(r"\.jsonl?$", each.filename, re.I)]
            for member in named or files[:1]:
                with archive.open(member) as stream:
                    yield Document(stream)
    except (RuntimeError, ValueError) as error:  # a password, or an unknown method or header
        raise InputError(f"the zip cannot be opened: {error!s:.200}") from None


class Document:
    """A JSON text, or many values as in JSON Lines, of which only a chunk is in memory."""

    def __init__(self, stream: IO[bytes]) -> None:
        encoding = json.detect_encoding(stream.read(4))
        stream.seek(0)
        self._text = io.TextIOWrapper(stream, encoding, newline="")
        self.passed = 0  # characters

    def opening(self) -> str:
        """The first character that is not a space, or "" if there is none."""
        first, length = "", 0
        while not first and length <= MAX_VALUE and (chunk := self._read(_CHUNK)):
            first, length = chunk.lstrip()[:1], length + len(chunk)
        self._text.seek(0)
        return first

    def batches(self) -> Iterator[list[Event]]:
        """The events of each chunk, in a list that is then used again."""
        events = ijson.sendable_list()
        parser = _parser(events)
        unfinished = 0  # characters since the last event
        # The parser reads a long string from its start with each chunk, so the chunks grow.
        while chunk := self._read(max(_CHUNK, unfinished // 4)):
            try:
                parser.send(chunk.encode())
            except _BAD_JSON as error:
                raise _damaged(self._line_of_damage(chunk), _cause(error)) from None
            self.passed += len(chunk)
            unfinished = 0 if events else unfinished + len(chunk)
            if unfinished > MAX_VALUE:
                raise InputError(f"a value or a gap has over {MAX_VALUE:,} characters")
            yield events
            events.clear()
        try:
            parser.close()
        except _BAD_JSON:
            cause = "it stops short, as after a broken download"
            raise _damaged(self._line_of_damage(""), cause) from None
        yield events

    def _read(self, size: int) -> str:
        try:
            return self._text.read(size)
        except UnicodeError:
            raise InputError("it is not JSON in UTF-8 or UTF-16, or it is damaged") from None

    def _line_of_damage(self, chunk: str) -> int:
        """ijson gives no position, so the text is parsed again, with this chunk line by line."""
        self._text.seek(0)
        events = ijson.sendable_list()
        parser, line, left = _parser(events), 1, self.passed
        with suppress(*_BAD_JSON):
            while left and (sound := self._read(min(left, 128 * _CHUNK))):
                line, left = line + sound.count("\n"), left - len(sound)
                if chunk:
                    parser.send(sound.encode())
                    events.clear()
            for each in io.StringIO(chunk, newline="\n"):
                parser.send(each.encode())
                line += each.count("\n")
        return line


def _parser(events: list[Event]) -> Any:
    # Without `use_float`, an integer of thousands of digits crashes ijson 3.6's C backend.
    return ijson.basic_parse_coro(events, multiple_values=True, use_float=True)


def _cause(error: Exception) -> str:
    """ijson's first line, without the excerpt of the file below it."""
    said = error.args[0] if isinstance(error, ijson.JSONError) else "invalid escape in a string"
    said = said.decode(errors="replace") if isinstance(said, bytes) else str(said)
    return re.sub(r"^\w+ error: ", "", said.partition("\n")[0]).rstrip(".")


def _damaged(line: int, cause: str) -> InputError:
    return InputError(f"the JSON is damaged at line {line:,}: {cause}")
