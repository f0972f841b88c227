"""What each keyword stands for, so that its abilities can be printed as the keyword again."""

from collections.abc import Callable
from typing import Final

from mtg_env.language.nodes.abilities import Ability, Card

Expander = Callable[..., Ability | tuple[Ability, ...]]
Undoer = Callable[[Card], Card]

EXPANSIONS: Final[list[tuple[str, Expander]]] = []
UNDOERS: Final[list[Undoer]] = []


def stands_for(wording: str, expand: Expander) -> None:
    """`expand` takes the wording's blanks by name, as in "suspend {number}—{mana}".

    The others are `{cost}`, which brings its own space or dash, `{amount}`, `{name}`, and `{kind}`
    or `{a_kind}` for a filter. It raises `ValueError` for what makes no sense.
    """
    EXPANSIONS.append((wording, expand))


def unfinishes(undoer: Undoer) -> Undoer:
    """For a keyword that changes the rest of its card. The function gives any card without that."""
    UNDOERS.append(undoer)
    return undoer
