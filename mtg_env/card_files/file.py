"""An open card file. It is indexed once, and each card is compiled when it is first asked for."""

from __future__ import annotations

import json
import os
import stat
import zlib
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, Final

from mtg_env.card_files import cache
from mtg_env.card_files.compiling import compiled, name_in, printings
from mtg_env.card_files.index import cards_from, finder, look_up, printed_under
from mtg_env.card_files.refusal import Refusal
from mtg_env.cards import fold
from mtg_env.collector import collector_paused
from mtg_env.errors import InputError
from mtg_env.language.nodes.abilities import Card
from mtg_env.oracle import Printed

_READER: Final = ("card_files/*.py", "cards/catalog.py")
_COMPILER: Final = (*_READER, "oracle/**/*.py", "language/**/*.py", "mechanics/**/*.py")
_SAMPLE: Final = 1 << 20
_SMALLEST_CACHED: Final = 20_000  # bytes of the file
_MOST_NEIGHBOURS: Final = 3_000

if TYPE_CHECKING:
    from mtg_env.card_files.legalities import Legalities
    from mtg_env.card_files.verdicts import Verdict


def open_card_file(spec: str | os.PathLike[str]) -> CardFile:
    """Raises InputError if it is missing, damaged or not a card file."""
    given = os.fsdecode(spec)
    if not given or "\0" in given or "\n" in given:
        raise InputError(f"{given[:40]!r} is not the path of a card file")
    path = Path(os.path.realpath(os.path.expanduser(given)))
    try:
        return _opened(path, _stamp(path))
    except FileNotFoundError:
        raise InputError(f"the card file {given} does not exist") from None
    except OSError as error:
        raise InputError(f"cannot read the card file {given}: {error.strerror}") from None
    except InputError as cause:
        raise InputError(f"cannot read the card file {given}: {cause}") from None


def keep_index(path: Path, index: bytes) -> None:
    """Caches the index of a file that has just been read under another name."""
    CardFile(path.resolve(), _stamp(path), index)


def _stamp(path: Path) -> tuple[int, ...]:
    """Changes whenever the file does. The sample catches an edit within one tick of the clock."""
    status = path.stat()
    if not stat.S_ISREG(status.st_mode):
        raise InputError("it is a folder or a pipe, not a file")
    with path.open("rb") as file:
        sample = zlib.crc32(file.read(_SAMPLE))
    return status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino, sample


class CardFile:
    def __init__(self, path: Path, stamp: tuple[int, ...], index: bytes | None = None) -> None:
        self.path = path
        self._stamp = stamp
        self._found: dict[str, Card | Refusal] = {}
        if index is not None:
            self._keep("index", _READER, index)
        elif (index := self._recall("index", _READER)) is None:
            from mtg_env.card_files.indexing import build_index  # with the archive libraries

            index = build_index(path)
            if _stamp(path) != stamp:
                raise InputError("it changed while it was being read")
            self._keep("index", _READER, index)
        self._index = index

    def has(self, name: str) -> bool:
        return look_up(self._index, fold(name)) is not None

    def look_up(self, name: str) -> Card | Refusal | None:
        key = fold(name)
        if key not in self._found and (stored := look_up(self._index, key)):
            with collector_paused():  # the first card builds the grammar
                card = compiled(stored, finder(self._index))
            if isinstance(card, Refusal):
                card = card._replace(type_line=_type_line(stored))
            self._found[key] = card
        return self._found.get(key)

    def printed_under(self, name: str) -> list[str]:
        """The cards that have this name, which is no card's own, on a back face or a printing."""
        stored = (look_up(self._index, key) for key in printed_under(self._index, fold(name)))
        return [name_in(each) for each in stored if each]

    def names_near(self, name: str) -> list[str]:
        """Those that begin alike, since comparing a name with every other is slow."""
        alike = islice(cards_from(self._index, fold(name)[:2]), _MOST_NEIGHBOURS)
        return [name_in(stored) for stored in alike]

    def verdicts(self) -> list[Verdict]:
        """Compiles every card, whether or not one of its name is built in."""
        if kept := self._recall("verdicts", _COMPILER):
            return [tuple(each) for each in json.loads(kept)]
        from mtg_env.card_files.verdicts import verdicts_on  # with what starts workers

        found = verdicts_on(self._index)
        self._keep("verdicts", _COMPILER, json.dumps(found).encode())
        return found

    def legalities(self) -> Legalities:
        """Few programs ask, so the file is read again for them."""
        from mtg_env.card_files.legalities import read_legalities  # with the archive libraries

        kept = self._recall("legalities", _READER)
        if kept is None:
            kept = json.dumps(read_legalities(self.path)).encode()
            self._keep("legalities", _READER, kept)
        return dict(json.loads(kept))

    def _recall(self, kind: str, sources: tuple[str, ...]) -> bytes | None:
        return cache.read(f"{kind} {self.path}", f"{self._stamp} {cache.version_of(*sources)}")

    def _keep(self, kind: str, sources: tuple[str, ...], data: bytes) -> None:
        if self._stamp[0] >= _SMALLEST_CACHED:
            cache.write(f"{kind} {self.path}", f"{self._stamp} {cache.version_of(*sources)}", data)


def _type_line(stored: list[Any]) -> str:
    """Empty unless the card's entries can be read, and agree on it."""
    try:
        lines = {" // ".join(map(_line_of, each.faces or [each])) for each in printings(stored)}
    except InputError:
        return ""
    return lines.pop() if len(lines) == 1 else ""


def _line_of(face: Printed) -> str:
    halves = " ".join(face.supertypes + face.types), " ".join(face.subtypes)
    return " \N{EM DASH} ".join(filter(None, halves))


_opened = lru_cache(maxsize=8)(CardFile)
