"""Finds built-in cards by name."""

import unicodedata
from typing import Final

from mtg_env.cards import (
    alara,
    kaladesh_creatures,
    kaladesh_noncreatures,
    legions,
    new_phyrexia,
    other_sets,
    shadowmoor,
)
from mtg_env.errors import unknown
from mtg_env.language.abilities import Card

DEFINITIONS: Final[tuple[Card, ...]] = (
    *alara.CARDS,
    *kaladesh_creatures.CARDS,
    *kaladesh_noncreatures.CARDS,
    *legions.CARDS,
    *new_phyrexia.CARDS,
    *other_sets.CARDS,
    *shadowmoor.CARDS,
)
_PLAIN_FORMS: Final = str.maketrans(
    {
        "\N{LEFT SINGLE QUOTATION MARK}": "'",
        "\N{RIGHT SINGLE QUOTATION MARK}": "'",
        "\N{MODIFIER LETTER APOSTROPHE}": "'",
        "\N{LATIN SMALL LETTER AE}": "ae",
    }
)


def fold(name: str) -> str:
    """The name without letter case, accents, curly apostrophes or extra spaces."""
    letters = unicodedata.normalize("NFKD", name).casefold().translate(_PLAIN_FORMS)
    return " ".join("".join(each for each in letters if not unicodedata.combining(each)).split())


_BY_FOLDED_NAME: Final = {fold(card.name): card for card in DEFINITIONS}


def find(name: str) -> Card:
    """The card with this name, compared after `fold`. Raises `InputError` if there is none."""
    card = _BY_FOLDED_NAME.get(fold(name))
    if card is None:
        raise unknown("card", name, names())
    return card


def names() -> list[str]:
    """The names of the built-in cards, sorted."""
    return sorted(card.name for card in DEFINITIONS)
