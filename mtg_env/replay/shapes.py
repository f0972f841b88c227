"""Checks that data from a file has a shape. A shape is a function that raises `MisfitError`."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from typing import Any, TypeAlias

Shape: TypeAlias = Callable[[Any], None]


class MisfitError(Exception):
    def __init__(self, wanted: str) -> None:
        self.wanted = wanted
        self.where = ""

    def __str__(self) -> str:
        return f"{self.where.lstrip('.') or 'it'} should be {self.wanted}"


def such_that(test: Callable[[Any], object], wanted: str) -> Shape:
    def check(value: Any) -> None:
        if not test(value):
            raise MisfitError(wanted)

    return check


def number(low: int, high: int) -> Shape:
    wanted = f"a whole number from {low:,} to {high:,}" if low <= high else "absent"
    return such_that(lambda value: type(value) is int and low <= value <= high, wanted)


def text(longest: int) -> Shape:
    wanted = f"text of at most {longest:,} characters"
    return such_that(lambda value: type(value) is str and len(value) <= longest, wanted)


def one_of(*words: str) -> Shape:
    return such_that(lambda value: value in words, f"one of {', '.join(words)}")


def either(*shapes: Shape) -> Shape:
    def check(value: Any) -> None:
        for shape in shapes[:-1]:
            try:
                return shape(value)
            except MisfitError:
                continue
        return shapes[-1](value)

    return check


def listing(entry: Shape, most: int, fewest: int = 0) -> Shape:
    def check(value: Any) -> None:
        if type(value) is not list or not fewest <= len(value) <= most:
            raise MisfitError(f"a list of {fewest:,} to {most:,} entries")
        for place, each in enumerate(value):
            within(place, entry, each)

    return check


def row(*entries: Shape) -> Shape:
    def check(value: Any) -> None:
        if type(value) is not list or len(value) != len(entries):
            raise MisfitError(f"a list of {len(entries)} entries")
        for place, entry in enumerate(entries):
            within(place, entry, value[place])

    return check


def fields(shapes: Mapping[str, Shape], optional: Collection[str] = ()) -> Shape:
    required = [name for name in shapes if name not in optional]

    def check(value: Any) -> None:
        if type(value) is not dict:
            raise MisfitError("a map")
        for name in required:
            if name not in value:
                raise MisfitError(f"a map with {name!r}")
        for name, each in value.items():
            if name not in shapes:
                raise MisfitError(f"a map without {name!r:.80}")
            within(name, shapes[name], each)

    return check


def within(place: str | int, shape: Shape, value: Any) -> None:
    try:
        shape(value)
    except MisfitError as misfit:
        misfit.where = (f"[{place}]" if isinstance(place, int) else f".{place}") + misfit.where
        raise


FLAG = such_that(lambda value: type(value) is bool, "true or false")
NULL = such_that(lambda value: value is None, "null")
MAP = such_that(lambda value: type(value) is dict, "a map")
