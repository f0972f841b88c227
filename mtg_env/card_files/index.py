"""A card file's cards by name, as sorted lines of bytes that are searched without being parsed.

A line is a folded name, a tab and JSON: a list of the card's distinct entries; for a front
face's name, the folded name of its card; and for any other name, {"of": [each card's folded name]}.
"""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator
from typing import Any, Final

from mtg_env.cards import fold

MAX_ENTRIES: Final = 16
"""Of one name. A name with more is kept with one over, and refused."""


def look_up(index: bytes, key: str) -> list[Any] | None:
    """The entries of the card with this folded name."""
    found = _value(index, key)
    if isinstance(found, str):
        return look_up(index, found)
    return found if isinstance(found, list) else None


def finder(index: bytes) -> Callable[[str], list[Any] | None]:
    """Gives the entries of the card with a name."""
    return lambda name: look_up(index, fold(name))


def printed_under(index: bytes, key: str) -> list[str]:
    """The folded names of the cards that have this one, which is no card's own, as another."""
    found = _value(index, key)
    return found["of"] if isinstance(found, dict) else []


def _value(index: bytes, key: str) -> Any:
    for line in lines_from(index, key + "\t"):
        return json.loads(line.partition(b"\t")[2])
    return None


def lines_from(index: bytes, prefix: str) -> Iterator[bytes]:
    """The lines that begin with the prefix."""
    wanted = prefix.encode(errors="replace")
    low, high = 0, len(index)
    while low < high:
        start = index.rfind(b"\n", 0, (low + high) // 2) + 1
        if index[start : start + len(wanted)] < wanted:
            low = index.index(b"\n", start) + 1
        else:
            high = start
    while low < len(index) and index.startswith(wanted, low):
        end = index.index(b"\n", low)
        yield index[low:end]
        low = end + 1


def cards_from(index: bytes, prefix: str = "") -> Iterator[list[Any]]:
    """The entries of each card whose folded name begins with the prefix."""
    for line in lines_from(index, prefix):
        if line.endswith(b"]"):
            yield json.loads(line.partition(b"\t")[2])


def count_cards(index: bytes) -> int:
    return index.count(b"]\n")
