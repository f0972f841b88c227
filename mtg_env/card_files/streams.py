"""Reads JSON of any size a value at a time, from a plain or compressed file."""

from __future__ import annotations

import bz2
import codecs
import gzip
import json
import lzma
import re
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any, Final, NoReturn

from mtg_env.errors import InputError

MAX_VALUE: Final = 16_000_000
"""The characters in one string, or in one field of a card."""
TOO_LARGE: Final = object()
DAMAGE: Final = (OSError, EOFError, zlib.error, lzma.LZMAError, zipfile.BadZipFile)

_WINDOW: Final = 1 << 16
_SPACE: Final = re.compile(r"[ \t\r\n]*")
_NEXT_ITEM: Final = re.compile(r"[ \t\r\n]*,[ \t\r\n]*(?=[\[{])")
_NEXT_NAMED: Final = re.compile(
    r'[ \t\r\n]*,[ \t\r\n]*"(?![a-z])[^"\\\0-\x1f]*"[ \t\r\n]*:[ \t\r\n]*(?=[\[{])'
)
_DECODER: Final = json.JSONDecoder()
_OPENERS: Final[dict[bytes, Any]] = {
    b"\x1f\x8b": gzip.open,
    b"BZh": bz2.open,
    b"\xfd7zXZ": lzma.open,
}
_OTHER_KINDS: Final = {b"\x28\xb5\x2f\xfd": "compressed with zstd", b"SQLite": "a database"}


def cursors(path: Path) -> Iterator[Cursor]:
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
            yield Cursor(stream)


def _zipped(file: IO[bytes]) -> Iterator[Cursor]:
    try:
        with zipfile.ZipFile(file) as archive:
            files = [each for each in archive.infolist() if not each.is_dir()]
            files = [each for each in files if not each.filename.startswith("__MACOSX/")]
            named = [each for each in files if re.search(r"\.jsonl?$", each.filename, re.I)]
            for member in named or files[:1]:
                with archive.open(member) as stream:
                    yield Cursor(stream)
    except (RuntimeError, ValueError) as error:  # a password, or an unknown method or header
        raise InputError(f"the zip cannot be opened: {error!s:.200}") from None


class Cursor:
    """A place in a JSON text, of which only a window is in memory."""

    def __init__(self, stream: IO[bytes]) -> None:
        start = stream.read(4)
        self._stream = stream
        self._decoder = codecs.getincrementaldecoder(json.detect_encoding(start))()
        self._text = ""
        self._place = 0
        self._dropped = 0  # characters
        self._lines_dropped = 0
        self._ended = False
        self._append(start)

    @property
    def passed(self) -> int:
        """How many characters are behind the cursor."""
        return self._dropped + self._place

    def peek(self) -> str:
        """The next character that is not a space, or "" at the end."""
        start = self.passed
        while True:
            if len(self._text) - self._place < _WINDOW:
                self._read(_WINDOW)
            space = _SPACE.match(self._text, self._place)
            assert space is not None
            self._place = space.end()
            if self._ended or len(self._text) - self._place >= _WINDOW // 8:
                return self._text[self._place : self._place + 1]
            if self.passed - start > MAX_VALUE:
                self._fail("it has too much empty space", self._place)

    def small(self) -> Any:
        """The next value. If it is an array or object beyond the window, `TOO_LARGE` instead."""
        if self.peek() not in ("[", "{"):
            return self.whole()
        try:
            value, self._place = _DECODER.raw_decode(self._text, self._place)
        except (ValueError, RecursionError):  # any damage is found by going through its members
            return TOO_LARGE
        return value

    def whole(self) -> Any:
        self.peek()
        while True:
            try:
                value, self._place = _DECODER.raw_decode(self._text, self._place)
            except json.JSONDecodeError as error:
                held = len(self._text) - self._place
                if self._ended or held > MAX_VALUE:
                    self._fail(error.msg.lower().removesuffix(" at"), error.pos)
                self._read(max(held, _WINDOW))
            except (ValueError, RecursionError):
                self._fail("a value is too long or too deeply nested", self._place)
            else:
                return value

    def members(self) -> Iterator[str]:
        """Stops at each value of the next array or object, for the caller to read. Gives keys."""
        closer = "]" if self._take("[{") == "[" else "}"
        if self.peek() == closer:
            self._take(closer)
            return
        while True:
            key = ""
            if closer == "}":
                if self.peek() != '"':
                    self._fail("expecting a key", self._place)
                key = self.whole()
                self._take(":")
            yield key
            if self._take("," + closer) == closer:
                return

    def following(self, in_object: bool) -> Iterator[Any]:
        """After a member, a quick way through the arrays and objects that follow in the window.

        It stops at a key that begins in lower case, as fields do and names of cards do not.
        """
        match_next = (_NEXT_NAMED if in_object else _NEXT_ITEM).match
        while match := match_next(self._text, self._place):
            try:
                value, self._place = _DECODER.raw_decode(self._text, match.end())
            except (ValueError, RecursionError):
                return
            yield value

    def _take(self, allowed: str) -> str:
        character = self.peek()
        if not character or character not in allowed:
            self._fail(f"expecting {' or '.join(map(repr, allowed))}", self._place)
        self._place += 1
        return character

    def _read(self, size: int) -> None:
        if not self._ended:
            self._lines_dropped += self._text.count("\n", 0, self._place)
            self._dropped += self._place
            self._text, self._place = self._text[self._place :], 0
            self._append(self._stream.read(size))

    def _append(self, data: bytes) -> None:
        self._ended = not data
        try:
            self._text += self._decoder.decode(data, final=self._ended)
        except UnicodeError:
            raise InputError("it is not JSON in UTF-8 or UTF-16, or it is damaged") from None

    def _fail(self, cause: str, place: int) -> NoReturn:
        line = self._lines_dropped + self._text.count("\n", 0, place) + 1
        if self._ended and (place >= len(self._text.rstrip()) or "unterminated" in cause):
            cause = "it stops short, as after a broken download"
        raise InputError(f"the JSON is damaged at line {line:,}: {cause}")
