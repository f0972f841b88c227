"""Answers that are words, such as a colour, "untap" or "graveyard"."""

from __future__ import annotations

import re
from collections.abc import Iterable

from mtg_env.encoding.text import option_text
from mtg_env.language.effects import OneOf
from mtg_env.language.english import describe
from mtg_env.language.terms import MANA_LETTERS, Color, names_of, words_in
from mtg_env.scenario.names import built_in_nodes
from mtg_env.state.decisions import Act, Decision

_COLORS = dict(zip(MANA_LETTERS.lower(), names_of(Color).values(), strict=True))


def _words_of(text: str) -> list[str]:
    return re.findall(r"[a-z]+", text.lower())


def _stems(words: Iterable[str]) -> set[str]:
    return {_COLORS.get(word, word).removesuffix("s") for word in words}


def _known_words() -> list[str]:
    choices = [node for node in built_in_nodes() if isinstance(node, OneOf)]
    printed = [word for choice in choices for word in _words_of(describe(choice))]
    places = ["library", "graveyard", "hand", "top", "bottom"]
    return sorted({*_COLORS, *_COLORS.values(), *places, *printed, *_stems(printed)})


WORDS = _known_words()


def option_saying(decision: Decision, answer: tuple[str, ...]) -> int | None:
    """The index of the option that says all of these words, and least besides."""
    wanted = _stems(_words_of(" ".join(answer)))
    sizes: dict[int, int] = {}
    for index, option in enumerate(decision.options):
        if option.act == Act.MANA:
            said = _stems(words_in(option.number, Color))
        else:
            said = _stems(_words_of(option_text(option, decision)))
        if wanted and wanted <= said:
            sizes[index] = len(said)
    best = [index for index, size in sizes.items() if size == min(sizes.values())]
    return best[0] if len(best) == 1 else None
