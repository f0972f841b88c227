"""The words that a player can choose: colours, creature types and card names."""

from __future__ import annotations

from collections.abc import Generator
from typing import Final

from mypy_extensions import i64

from mtg_env.engine.questions import Question, one_word
from mtg_env.language.queries import Filter
from mtg_env.language.subtypes import CREATURE_TYPES
from mtg_env.language.terms import COLOR_WORDS, Naming, Zone
from mtg_env.state.decisions import Decision
from mtg_env.state.objects import GameObject
from mtg_env.state.queries import fits
from mtg_env.state.state import State

ANY_OTHER_CARD: Final = "any other card"


def choose_word(
    state: State, question: Question, naming: i64, but: list[str], wanted: Filter | None = None
) -> Generator[Decision, None, str]:
    if naming == Naming.COLOR:
        words = list(COLOR_WORDS)
    elif naming == Naming.CREATURE_TYPE:
        words = _creature_types(state)
    else:
        words = _card_names(state, wanted, question.source)
    return one_word(state, question, [word for word in words if word not in but])


def _creature_types(state: State) -> list[str]:
    """All of them, with those of the match's cards first."""
    used: set[str] = set()
    for face in state.match.faces:
        used.update(face.card.subtypes)
    return sorted(used & CREATURE_TYPES) + sorted(CREATURE_TYPES - used)


def _card_names(state: State, wanted: Filter | None, by: GameObject) -> list[str]:
    """Every name that is in no deck has the same result, so one option stands for them all."""
    found: set[str] = set()
    for face in state.match.faces:
        if wanted is None or fits(state, wanted, GameObject(0, face, 0, Zone.LIBRARY), by):
            found.add(face.name)
    return [*sorted(found), ANY_OTHER_CARD]
