"""An order for the printer's tables that does not depend on what a process imported first."""

from bisect import insort
from collections.abc import Callable
from inspect import unwrap
from typing import Any, TypeVar

Function = TypeVar("Function", bound=Callable[..., Any])


def place(function: Callable[..., Any]) -> tuple[str, int]:
    """Where it is written: its module and line."""
    function = unwrap(function)
    return function.__module__, function.__code__.co_firstlineno


def insert(table: list[Function], function: Function) -> None:
    insort(table, function, key=place)
