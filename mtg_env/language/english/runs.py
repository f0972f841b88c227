"""Lets a module say a run of an instruction's steps as one phrase, such as a keyword action."""

from collections.abc import Callable
from typing import Final

from mtg_env.language.english.clauses import Clause
from mtg_env.language.english.context import Context
from mtg_env.language.english.precedence import place
from mtg_env.language.nodes.abilities import Effect

Steps = tuple[Effect, ...]
Said = tuple[Clause, int]
Recogniser = Callable[[Steps, Context], Said | None]

_RECOGNISERS: Final[dict[type[Effect], list[Recogniser]]] = {Effect: []}


def says_run(*first: type[Effect]) -> Callable[[Recogniser], Recogniser]:
    """Registers a recogniser for runs that start with a step of one of these classes, or any.

    It is given the steps that are still to be said, and returns a clause and how many of them
    that says, or None. What it does to the context counts only if its clause is used.
    """

    def add(recogniser: Recogniser) -> Recogniser:
        for kind in first or (Effect,):
            _RECOGNISERS.setdefault(kind, []).append(recogniser)
        return recogniser

    return add


def longest_run(steps: Steps, context: Context) -> Said | None:
    """Of those that say as many steps, a recogniser for this class wins, then the last `place`.

    The keyword actions' recognisers share a place, so among them the shortest text wins.
    """
    found: list[tuple[tuple[int, bool, tuple[str, int], int, str], Said, Context]] = []
    for recogniser in (*_RECOGNISERS.get(Effect, ()), *_RECOGNISERS.get(type(steps[0]), ())):
        trial = context.copy()
        if said := recogniser(steps, trial):
            text, is_specific = said[0].text, recogniser not in _RECOGNISERS[Effect]
            rank = said[1], is_specific, place(recogniser), -len(text), text
            found.append((rank, said, trial))
    if not found:
        return None
    _, said, trial = max(found, key=lambda each: each[0])
    context.adopt(trial)
    return said
