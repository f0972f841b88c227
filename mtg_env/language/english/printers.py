"""Lets a module of this package say how its own nodes are printed.

A printer takes the arguments of the function that prints its kind of node, and returns the same:

    Ability     (ability, context) -> str
    Effect      (effect, context) -> Clause
    Change      (change, affected, context) -> str, a predicate in the plural
    Selector    (selector, context) -> Phrase
    Test        (test, context, many) -> str, to follow a noun
    Amount      (amount, context) -> str
    Condition   (condition, context, holds) -> str
"""

from collections.abc import Callable
from typing import Any, Final, TypeVar

from mtg_env.language.nodes.base import Node

Printer = TypeVar("Printer", bound=Callable[..., Any])
PRINTERS: Final[dict[type[Node], Callable[..., Any]]] = {}


def prints(kind: type[Node]) -> Callable[[Printer], Printer]:
    def add(printer: Printer) -> Printer:
        PRINTERS[kind] = printer
        return printer

    return add
