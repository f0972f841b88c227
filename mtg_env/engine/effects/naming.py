"""The words that a player can choose: colours, creature types and card names."""

from __future__ import annotations

from collections.abc import Generator
from typing import Final

from mypy_extensions import i64

from mtg_env.engine.questions import Question, one_word
from mtg_env.language.nodes.queries import Filter
from mtg_env.language.subtypes import BASIC_LAND_MANA, CREATURE_TYPES
from mtg_env.language.terms import COLOR_WORDS, TYPE_WORDS, Naming, Zone
from mtg_env.state.decisions import Decision, Option, word_option
from mtg_env.state.faces import face_of
from mtg_env.state.objects import GameObject
from mtg_env.state.queries import fits
from mtg_env.state.state import State

ANY_OTHER_CARD: Final = "any other card"
A_HIGHER_NUMBER: Final = "a higher number"
_IN_ORDER: Final = sorted(CREATURE_TYPES)


def choose_word(
    state: State, question: Question, naming: i64, but: list[str], wanted: Filter | None = None
) -> Generator[Decision, None, str]:
    if naming == Naming.COLOR:
        options = [word_option(word) for word in COLOR_WORDS]
    elif naming == Naming.CREATURE_TYPE:
        options = _creature_types(state)
    elif naming == Naming.CARD_TYPE:
        options = [word_option(word) for word in TYPE_WORDS]
    elif naming == Naming.BASIC_LAND_TYPE:
        options = [word_option(word) for word in BASIC_LAND_MANA]
    else:
        options = [word_option(name) for name in _card_names(state, wanted, question.source)]
    for word in but:
        if len(word) > 0:
            unwanted = word_option(word)
            options = [each for each in options if each is not unwanted]
    return one_word(state, question, options)


def _creature_types(state: State) -> list[Option]:
    """All of them, with those of the match's cards first."""
    match = state.match
    if len(match.creature_types) == 0:
        used: set[str] = set()
        for face in match.faces:
            used.update(face.card.subtypes)
        words = sorted(used & CREATURE_TYPES) + [word for word in _IN_ORDER if word not in used]
        match.creature_types = [word_option(word) for word in words]
    return match.creature_types


def _card_names(state: State, wanted: Filter | None, by: GameObject) -> list[str]:
    """Every name that is in no deck has the same result, so one option stands for them all."""
    found: set[str] = set()
    for face in state.match.faces:
        if wanted is None or fits(state, wanted, GameObject(0, face, 0, Zone.LIBRARY), by):
            found.update(face.names)
        for card in () if face.is_split else face.card.faces:
            if wanted is None or fits(
                state, wanted, GameObject(0, face_of(card), 0, Zone.LIBRARY), by
            ):
                found.add(card.name)
    return [*sorted(found), ANY_OTHER_CARD]
