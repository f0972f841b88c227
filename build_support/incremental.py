"""Lets a quick build reuse the object files of the modules that an edit did not affect.

As mypyc writes them, all C files change with almost any edit: they share two headers that declare
everything, and one numbering of the literals. Here each file is made to stand alone, so that its
text is all that its object file depends on.
"""

from __future__ import annotations

import hashlib
import os
import re
import shutil
import tempfile
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from build_support.rewriting import RewriteError, Sources, main_file, replace, split_at_headers

KEPT_OBJECTS = 2000

_NAME = re.compile(r"[A-Za-z_]\w*")
_LITERAL = re.compile(r"CPyStatics\[(\d+)\]")
_DECLARATION = re.compile(
    r"(?:#ifndef MYPYC_DECLARED_.*\n#define .*\n)?"
    r"typedef struct[^{}]*\{[^{}]*\} (?P<type>\w+);\n(?:#endif\n(?=\n))?\n*"
    r"|extern [\w *]*?(?P<symbol>\w+)(?:[\[(].*)?;\n"
    r"|.*\n"
)


class _Declarations:
    """The generated headers, cut into declarations. A line of any other form is always kept."""

    def __init__(self, headers: str) -> None:
        matches = list(_DECLARATION.finditer(headers))
        self.texts = [match[0] for match in matches]
        self.places: dict[str, list[int]] = {}
        for place, match in enumerate(matches):
            self.places.setdefault(match["type"] or match["symbol"] or "", []).append(place)

    def used_by(self, code: str) -> str:
        """Only what the code needs: types in the headers' order, which C requires."""
        used: set[int] = set()
        names = {"", *_NAME.findall(code)}
        while new := {place for name in names for place in self.places.get(name, ())} - used:
            used |= new
            names = {name for place in new for name in _NAME.findall(self.texts[place])}
        return "".join(self.texts[place] for place in sorted(used))


def standing_alone(sources: Mapping[str, str], headers: str) -> Sources:
    """Give each file the declarations that it uses, and its own numbering of the literals.

    The tables from those numbers to mypyc's go in the main file, which is quick to compile.
    """
    shared = replace({"": headers}, r'#include "__native_\w+\.h"\n', "")
    shared = replace(shared, r"CPyStatics\[\d+\];", "CPyStatics[];")
    declarations = _Declarations(shared[""])
    main = main_file(sources)
    results: Sources = {}
    tables = ""
    for path, code in sources.items():
        before, _, after = split_at_headers(path, code)
        if path != main:
            after, table = _with_own_literals(after, f"literals_of{Path(path).stem}")
            tables += table
        results[path] = before + declarations.used_by(after) + after
    if not tables:
        raise RewriteError("literals in CPyStatics")
    results[main] += tables
    return results


def _with_own_literals(code: str, table: str) -> tuple[str, str]:
    """The code with its literals looked up through a table, and the definition of that table."""
    places: dict[str, int] = {}
    code = _LITERAL.sub(
        lambda match: f"CPyStatics[{table}[{places.setdefault(match[1], len(places))}]]", code
    )
    if not places:
        return code, ""
    return (
        f"extern const int {table}[];\n{code}",
        f"const int {table}[] = {{{','.join(places)}}};\n",
    )


class ObjectCache:
    """Object files, named by a hash of all that they were made from. Builds may share a folder."""

    def __init__(self, folder: Path, toolchain: str) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.folder = folder
        self.toolchain = toolchain

    def entry(self, source: Path, flags: list[str]) -> Path:
        digest = hashlib.sha256(repr((self.toolchain, flags)).encode() + source.read_bytes())
        return self.folder / f"{digest.hexdigest()}.cached-object"

    def fetch(self, entry: Path, target: Path) -> bool:
        try:
            shutil.copyfile(entry, target)
            os.utime(entry)
        except FileNotFoundError:
            return False
        return True

    def store(self, entry: Path, made: Path) -> None:
        """An interrupted build leaves no half-written entry."""
        with tempfile.TemporaryDirectory(dir=self.folder) as scratch:
            os.replace(shutil.copy(made, scratch), entry)

    def trim(self) -> None:
        """Drop the entries that have gone unused for longest."""
        with suppress(FileNotFoundError):  # another build is trimming too
            entries = sorted(self.folder.glob("*.cached-object"), key=os.path.getmtime)
            for entry in entries[:-KEPT_OBJECTS]:
                entry.unlink()
