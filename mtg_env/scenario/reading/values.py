"""Checks the shapes of the values in a scenario. `what` names the value in the error."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Any

from mtg_env.errors import InputError, unknown

MAX_CARDS = 2_000  # on one board, and in one list
MAX_NUMBER = 1_000_000
_COUNTED = re.compile(r"(\d{1,9})x?\s+(\S.*)")


@contextmanager
def within(place: str) -> Iterator[None]:
    """Says where the errors raised inside it are."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{place}: {error}") from None


def wrong(what: str, shape: str, value: object) -> InputError:
    shown = "nothing" if value is None else repr(value)[:80]
    return InputError(f"{what} must be {shape}, not {shown}")


def mapping(value: object, what: str, keys: Collection[str] | None = None) -> dict[Any, Any]:
    """A map, which has only these keys if they are given. A missing value is an empty map."""
    if value is None:
        return {}
    if not isinstance(value, dict):
        raise wrong(what, "a map", value)
    for key in value:
        if keys is not None and key not in keys:
            raise unknown("key", key, keys)
    return value


def listed(value: object) -> list[Any]:
    """A single value stands for a list of one, and a missing value for an empty list."""
    if value is None:
        return []
    return value if isinstance(value, list) else [value]


def text(value: object, what: str) -> str:
    if not isinstance(value, str) or not value.strip():
        raise wrong(what, "text", value)
    return value.strip()


def flag(value: object, what: str) -> bool:
    if not isinstance(value, bool):
        raise wrong(what, "true or false", value)
    return value


def whole(value: object, what: str, low: int = 0, high: int = MAX_NUMBER) -> int:
    if isinstance(value, bool) or not isinstance(value, int) or not low <= value <= high:
        raise wrong(what, f"a whole number from {low} to {high}", value)
    return value


def one_of(value: object, what: str, known: Collection[str]) -> str:
    if not isinstance(value, str) or value not in known:
        raise unknown(what, value, known)
    return value


def counted(value: object, what: str) -> list[str]:
    """`Name` once, or `N Name` N times."""
    name = text(value, what)
    match = _COUNTED.fullmatch(name)
    if match is None:
        return [name]
    return [match[2]] * whole(int(match[1]), f"the count in {name[:80]!r}", 0, MAX_CARDS)


def all_counted(value: object, what: str) -> list[str]:
    names: list[str] = []
    for entry in listed(value):
        names += counted(entry, f"an entry of {what}")
        if len(names) > MAX_CARDS:
            raise InputError(f"{what} names more than {MAX_CARDS} objects")
    return names


def counts(value: object, what: str) -> dict[str, int]:
    return {
        text(key, f"a key of {what}"): whole(count, f"{key} in {what}")
        for key, count in mapping(value, what).items()
    }
