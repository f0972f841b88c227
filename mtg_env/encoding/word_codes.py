"""The codes that observations give subtypes, kinds of counter and the words that players choose.

A code comes from the word alone, so it is the same in every release and a new word needs no entry.
"""

from __future__ import annotations

from typing import Final

from mtg_env.language.nodes.base import stable_hash
from mtg_env.language.subtypes import BASIC_LAND_MANA, CREATURE_TYPES
from mtg_env.language.terms import COLOR_WORDS, TYPE_WORDS

__all__ = ["CODES", "EVERY_CREATURE_TYPE", "word_code"]

CODES: Final = 1 << 15
"""Every code is below this, and 0 is no word."""

EVERY_CREATURE_TYPE: Final = 63
SUBTYPE_COLUMNS: Final = 4

_FIRST_HASHED: Final = 64
_SALT: Final = 513  # with which no two subtypes or kinds of counter share a code
# A later word whose hash is taken gets a free code here, from 17 to 31.
_FIXED: Final = COLOR_WORDS | {word: 31 + bit.bit_length() for word, bit in TYPE_WORDS.items()}


def word_code(word: str) -> int:
    """A colour's is its mask, and a card type's is 32 plus the place of its bit."""
    return _FIXED.get(word) or _FIRST_HASHED + stable_hash(f"{_SALT} {word}") % (
        CODES - _FIRST_HASHED
    )


def subtype_codes(subtypes: frozenset[str]) -> list[int]:
    """One for each column, in alphabetical order. If they do not fit, the last is for the rest."""
    every = subtypes >= CREATURE_TYPES
    codes = [EVERY_CREATURE_TYPE] if every else []
    words = sorted(subtypes - CREATURE_TYPES if every else subtypes)
    last = SUBTYPE_COLUMNS - 1 - len(codes)
    codes += [word_code(word) for word in (*words[:last], " ".join(words[last:])) if word]
    return codes + [0] * (SUBTYPE_COLUMNS - len(codes))


def land_types(subtypes: frozenset[str]) -> int:
    """Its basic land types, as a mask of their colours."""
    return sum(color for name, color in BASIC_LAND_MANA.items() if name in subtypes)
