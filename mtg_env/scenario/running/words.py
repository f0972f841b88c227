"""Answers that are words, such as a colour, "untap" or "graveyard"."""

from __future__ import annotations

from collections.abc import Iterable

from mtg_env import cards
from mtg_env.encoding.text import option_text
from mtg_env.engine.effects.naming import A_HIGHER_NUMBER, ANY_OTHER_CARD
from mtg_env.language.nodes.abilities import Room
from mtg_env.language.nodes.effects import Name
from mtg_env.language.subtypes import CREATURE_TYPES
from mtg_env.language.terms import MANA_LETTERS, Color, Zone, names_of, words_in
from mtg_env.scenario.reading.names import (
    built_in_counters,
    built_in_nodes,
    words_of,
    words_offered_by,
)
from mtg_env.scenario.running.table import Table
from mtg_env.state.decisions import Act, Decision
from mtg_env.state.faces import face_of
from mtg_env.state.objects import GameObject
from mtg_env.state.queries import fits

_COLORS = dict(zip(MANA_LETTERS.lower(), names_of(Color).values(), strict=True))


def _stems(words: Iterable[str]) -> set[str]:
    return {_COLORS.get(word, word).removesuffix("s") for word in words}


def _known_words() -> list[str]:
    printed = words_offered_by(built_in_nodes())
    places = ["library", "graveyard", "hand", "top", "bottom"]
    return sorted({*_COLORS, *_COLORS.values(), *places, *printed, *_stems(printed)})


WORDS = _known_words()
_OPEN_ENDED = (ANY_OTHER_CARD, A_HIGHER_NUMBER)
# What a player can be asked to name, by its folded spelling.
NAMEABLE = {
    cards.fold(word): word
    for word in (*CREATURE_TYPES, *built_in_counters(), *cards.names(), *_OPEN_ENDED)
}


def option_naming(table: Table, decision: Decision, word: str) -> int | None:
    """The index of the option for a colour, creature type, kind of counter or card name."""
    if word in table.layout.labels:
        word = table.named(word)[0].card.name
    offered = [cards.fold(option_text(option, decision)) for option in decision.options]
    wanted = cards.fold(_COLORS.get(word, word))
    if wanted not in offered and _is_another_card(table, decision, word):
        wanted = cards.fold(ANY_OTHER_CARD)
    return offered.index(wanted) if wanted in offered else None


def _is_another_card(table: Table, decision: Decision, name: str) -> bool:
    if name not in cards.names():
        return False
    wanted = decision.node.filter if isinstance(decision.node, Name) else None
    card = GameObject(0, face_of(cards.find(name)), 0, Zone.LIBRARY)
    return wanted is None or fits(table.state, wanted, card, decision.source)


def option_saying(decision: Decision, answer: tuple[str, ...]) -> int | None:
    """The index of the option that says all of these words, and least besides."""
    wanted = _stems(words_of(" ".join(answer)))
    sizes: dict[int, int] = {}
    for index, option in enumerate(decision.options):
        if option.act == Act.MANA:
            said = _stems(words_in(option.number, Color))
        elif isinstance(option.node, Room):
            said = _stems(words_of(option.node.name))
        else:
            said = _stems(words_of(option_text(option, decision)))
        if wanted and wanted <= said:
            sizes[index] = len(said)
    best = [index for index, size in sizes.items() if size == min(sizes.values())]
    return best[0] if len(best) == 1 else None
