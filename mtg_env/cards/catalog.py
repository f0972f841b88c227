"""Finds built-in cards by name. Each module in a set's folder lists some as `CARDS`."""

import re
import unicodedata
from functools import lru_cache
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from typing import Final

from mtg_env.errors import unknown
from mtg_env.language.nodes.abilities import Card

_FOLDER: Final = Path(__file__).parent


def _cards_in(folder: str) -> tuple[Card, ...]:
    modules = sorted(module.name for module in iter_modules([str(_FOLDER / folder)]))
    return tuple(
        card for name in modules for card in import_module(f"mtg_env.cards.{folder}.{name}").CARDS
    )


BY_FOLDER: Final = {
    each.name: _cards_in(each.name) for each in iter_modules([str(_FOLDER)]) if each.ispkg
}
DEFINITIONS: Final = tuple(card for some in BY_FOLDER.values() for card in some)
_PLAIN_FORMS: Final = str.maketrans(
    {
        "\N{LEFT SINGLE QUOTATION MARK}": "'",
        "\N{RIGHT SINGLE QUOTATION MARK}": "'",
        "\N{MODIFIER LETTER APOSTROPHE}": "'",
        "\N{ACUTE ACCENT}": "'",
        "\N{LEFT DOUBLE QUOTATION MARK}": '"',
        "\N{RIGHT DOUBLE QUOTATION MARK}": '"',
        "\N{HYPHEN}": "-",
        "\N{NON-BREAKING HYPHEN}": "-",
        "\N{EN DASH}": "-",
        "\N{EM DASH}": "-",
        "\N{LATIN SMALL LETTER AE}": "ae",
    }
)


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """The name without letter case, accents, curly quotes or extra spaces, and with one `//`."""
    letters = name.casefold().replace("`", "'")
    if not letters.isascii():
        letters = unicodedata.normalize("NFKD", letters.translate(_PLAIN_FORMS)).casefold()
        letters = "".join(each for each in letters if not unicodedata.combining(each))
    return " ".join((re.sub("/+", " // ", letters) if "/" in letters else letters).split())


_BY_FOLDED_NAME: Final = {fold(card.name): card for card in DEFINITIONS}


def find(name: str) -> Card:
    """The card with this name, compared after `fold`. Raises `InputError` if there is none."""
    card = _BY_FOLDED_NAME.get(fold(name))
    if card is None:
        raise unknown("card", name, names())
    return card


def is_built_in(name: str) -> bool:
    return fold(name) in _BY_FOLDED_NAME


def names() -> list[str]:
    """The names of the built-in cards, sorted."""
    return sorted(card.name for card in DEFINITIONS)
