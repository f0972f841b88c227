"""Lets a module say a continuous effect as a whole clause, and not as a subject's predicates."""

from collections.abc import Callable
from functools import wraps
from typing import Final

from mtg_env.language.english.context import Context
from mtg_env.language.english.precedence import insert
from mtg_env.language.nodes.abilities import Change
from mtg_env.language.nodes.queries import Selector

Changes = tuple[Change, ...]
Wording = Callable[[Selector, Changes, Context], str | None]
TimedWording = Callable[[Selector, Changes, Context, str], str | None]

_WORDINGS: Final[dict[type[Change], list[TimedWording]]] = {}


def says_whole(*first: type[Change]) -> Callable[[Wording], Wording]:
    """Registers a wording for effects whose first change is of one of these classes.

    It is given what is affected and all the changes, and returns a clause in lower case, or None.
    Any condition or duration is added around that.
    """

    def add(wording: Wording) -> Wording:
        @says_timed(*first)
        @wraps(wording)
        def untimed(affected: Selector, changes: Changes, context: Context, now: str) -> str | None:
            return None if now else wording(affected, changes, context)

        return wording

    return add


def says_timed(*first: type[Change]) -> Callable[[TimedWording], TimedWording]:
    """As `says_whole`, for a clause with a place for its last argument, "this turn" or nothing."""

    def add(wording: TimedWording) -> TimedWording:
        for kind in first:
            insert(_WORDINGS.setdefault(kind, []), wording)
        return wording

    return add


def whole_rule(affected: Selector, changes: Changes, context: Context, now: str = "") -> str:
    """Empty if no module has a wording for it."""
    for wording in _WORDINGS.get(type(changes[0]), ()) if changes else ():
        trial = context.copy()
        if text := wording(affected, changes, trial, now):
            context.adopt(trial)
            return text
    return ""
