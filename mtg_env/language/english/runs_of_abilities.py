"""Lets a module say how abilities that follow one another are printed as one paragraph."""

from collections import defaultdict
from collections.abc import Callable
from functools import cache
from typing import Final

from mtg_env.language.english.context import Context
from mtg_env.language.english.keywords import keyword_at
from mtg_env.language.english.precedence import insert, place
from mtg_env.language.nodes.abilities import Ability, Card
from mtg_env.language.vocabulary.expansions import UNDOERS
from mtg_env.packages import import_all

Abilities = tuple[Ability, ...]
Recogniser = Callable[[Abilities, Context], tuple[str, int] | None]

_RECOGNISERS: Final[defaultdict[type[Ability], list[Recogniser]]] = defaultdict(list)


def prints_abilities(*first: type[Ability]) -> Callable[[Recogniser], Recogniser]:
    """The function is given the abilities from one of these kinds on, which may be just that one.

    It returns a paragraph and how many of them that says, or None.
    """

    def add(recogniser: Recogniser) -> Recogniser:
        for kind in first:
            insert(_RECOGNISERS[kind], recogniser)
        return recogniser

    return add


@cache
def load_mechanics() -> None:
    """Each adds its own English as it is imported, which is put off until something is printed."""
    import_all("mtg_env.mechanics")


def recognised(abilities: Abilities, context: Context) -> tuple[str, int] | None:
    """The paragraph that they begin with, and how many of them it says."""
    load_mechanics()
    recognisers = (*_RECOGNISERS[type(abilities[0])], keyword_at)
    found = filter(None, (each(abilities, context.copy()) for each in recognisers))
    return max(found, key=lambda said: said[1], default=None)


def as_written(card: Card) -> Card:
    """Without what its keywords did to the rest of it, which they did in alphabetical order."""
    load_mechanics()
    for undoer in sorted(UNDOERS, key=place, reverse=True):
        card = undoer(card)
    return card
