"""The words for masks of types, colours, keywords and mana."""

from typing import Final

from mtg_env.language.english.grammar import listed, plural
from mtg_env.language.nodes.measures import Facet
from mtg_env.language.terms import (
    MANA_LETTERS,
    Color,
    Keyword,
    Naming,
    Type,
    Zone,
    names_of,
    words_in,
)

PLAYER_COUNTERS: Final = ("energy", "experience", "poison")
_TYPES_AS_PRINTED: Final = (
    Type.LEGENDARY,
    Type.BASIC,
    Type.SNOW,
    Type.WORLD,
    Type.KINDRED,
    Type.ENCHANTMENT,
    Type.ARTIFACT,
    Type.LAND,
    Type.CREATURE,
    Type.PLANESWALKER,
    Type.BATTLE,
    Type.INSTANT,
    Type.SORCERY,
    Type.PLAYER,
    Type.ABILITY,
    Type.DUNGEON,
    Type.DESIGNATION,
)


def is_one_bit(mask: int) -> bool:
    return mask.bit_count() == 1


def type_words(types: int) -> list[str]:
    """In the order of a type line."""
    names = names_of(Type)
    return [names[bit] for bit in _TYPES_AS_PRINTED if bit & types]


def zone_words(zones: int) -> list[str]:
    return [f"{name} zone" if name == "command" else name for name in words_in(zones, Zone)]


def keyword_words(keywords: int) -> list[str]:
    return words_in(keywords, Keyword)


def color_text(colors: int, conjunction: str = "and") -> str:
    return listed(words_in(colors, Color), conjunction) if colors else "colorless"


def mana_symbols(mana: int) -> list[str]:
    return [f"{{{letter}}}" for place, letter in enumerate(MANA_LETTERS) if mana >> place & 1]


def counter_noun(kind: str) -> str:
    return f"{kind} counter" if kind else "counter"


def naming_noun(naming: int) -> str:
    return "card name" if naming == Naming.CARD else names_of(Naming)[naming]


def facet_noun(facet: int, many: bool = False) -> str:
    if facet == Facet.KIND_OF_COUNTER:
        return "kinds of counters" if many else "kind of counter"
    return plural(names_of(Facet)[facet]) if many else names_of(Facet)[facet]
