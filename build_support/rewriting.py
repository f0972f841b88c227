"""Changes to the C that mypyc writes. Each fails the build if the C is not as it expects."""

from __future__ import annotations

import re
from collections.abc import Mapping

Sources = dict[str, str]  # the text of each C file, by its path

_HEADERS = r'#include "__native_\w+\.h"\n#include "__native_internal_\w+\.h"\n'
_DEALLOCATOR = re.compile(r"^\w+_dealloc\(.*\)\n\{\n(?:(?!\}).*\n)*\}", re.M)
_TRASHCAN = re.compile(r" *CPy_TRASHCAN_(?:BEGIN|END)\(.*\)\n")
_UNTRACK = "PyObject_GC_UnTrack(self);"


class RewriteError(Exception):
    def __init__(self, expected: str) -> None:
        super().__init__(
            f"mypyc's output does not have {expected}. If mypy was upgraded, bring build_support "
            "up to date with it."
        )


def replace(sources: Mapping[str, str], pattern: str, replacement: str) -> Sources:
    """Replace every match of a regular expression, which must match in at least one file."""
    results = {path: re.subn(pattern, replacement, code) for path, code in sources.items()}
    if not any(count for _, count in results.values()):
        raise RewriteError(f"a match for {pattern!r}")
    return {path: code for path, (code, _) in results.items()}


def without_unsafe_trashcans(sources: Mapping[str, str]) -> Sources:
    """Free the instances of `acyclic` classes at once, and never through CPython's trashcan.

    The trashcan puts off freeing an object that is nested deeply, and links it into a list through
    its garbage collector header. These objects have none, so that overwrites the memory before
    them. The lists and other tracked objects around them still bound the depth of the C stack.
    """

    def mend(deallocator: re.Match[str]) -> str:
        code = deallocator[0]
        return code if _UNTRACK in code else _TRASHCAN.sub("", code)

    mended = {path: _DEALLOCATOR.sub(mend, code) for path, code in sources.items()}
    if mended == sources:
        raise RewriteError("a trashcan in the deallocator of an acyclic class")
    for path, code in mended.items():
        safe = "".join(each for each in _DEALLOCATOR.findall(code) if _UNTRACK in each)
        if code.count("TRASHCAN") != safe.count("TRASHCAN"):
            raise RewriteError(f"the usual form of deallocator around every trashcan in {path}")
    return mended


def tuned(sources: Mapping[str, str], header: str) -> Sources:
    """Put the text of `tuning.h` to use."""
    sources = replace(sources, r"type->tp_alloc\(type, 0\)", "new_object(type, sizeof *self)")
    sources = replace(
        sources,
        r"Py_TYPE\(self\)->tp_free\(\(PyObject \*\)self\)",
        "free_object((PyObject *)self, sizeof *self)",
    )
    main = main_file(sources)
    for path, code in sources.items():
        before, headers, after = split_at_headers(path, code)
        definitions = "#define TUNING_DEFINITIONS\n" if path == main else ""
        sources[path] = before + headers + definitions + header + after
    return sources


def main_file(sources: Mapping[str, str]) -> str:
    """The file that defines what the modules share."""
    found = [path for path, code in sources.items() if "\nint CPyGlobalsInit(void)\n" in code]
    if len(found) != 1:
        raise RewriteError("exactly one definition of CPyGlobalsInit")
    return found[0]


def split_at_headers(path: str, code: str) -> tuple[str, str, str]:
    """The lines that include the two generated headers, between what is before and after them."""
    match = re.search(_HEADERS, code)
    if match is None:
        raise RewriteError(f"the two generated headers included in {path}")
    return code[: match.start()], match[0], code[match.end() :]
