"""Packs four 16-bit columns into a word, so that a row takes a few writes."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from mtg_env.encoding.word_codes import land_types, subtype_codes, word_code
from mtg_env.language.node_ids import card_top
from mtg_env.language.nodes.base import Node, key_of
from mtg_env.language.nodes.queries import Word
from mtg_env.language.terms import ENERGY, LOYALTY, MINUS_ONE, PLUS_ONE, POISON
from mtg_env.state.counters import Counters
from mtg_env.state.faces import name_by_id

SHORT: Final = 0xFFFF
LARGEST: Final = 0x7FFF

# The kinds of counter that have columns of their own.
OBJECT_COUNTERS: Final = (PLUS_ONE, MINUS_ONE, LOYALTY)
PLAYER_COUNTERS: Final = (POISON, ENERGY)

_MOST_KEPT: Final = 1 << 16
_CODES: Final[dict[str, int]] = {}
_SUBTYPES: Final[dict[frozenset[str], tuple[int, int]]] = {}
_TOPS: Final[dict[int, int]] = {0: 0}


def word(first: i64, second: i64, third: i64, fourth: i64) -> i64:
    """Four numbers that each fit in 16 bits. Only the last keeps its sign, as the word's."""
    return first & SHORT | (second & SHORT) << 16 | (third & SHORT) << 32 | fourth << 48


def column(whole: i64, place: i64) -> i64:
    """One of a word's four numbers, without its sign."""
    return whole >> place * 16 & SHORT


def clip(number: i64) -> i64:
    return max(i64(-LARGEST), min(number, i64(LARGEST)))


def bits(mask: i64, first: i64) -> i64:
    """As much of a mask as one column holds."""
    return mask >> first & LARGEST


def halves(id: i64) -> i64:
    """The low 30 bits as two columns, high first."""
    return bits(id, 15) | bits(id, 0) << 16


def node_halves(node: Node | None) -> i64:
    return i64(0) if node is None else halves(key_of(node))


def node_top_and_word(node: Node | None) -> i64:
    """Two columns."""
    if node is None:
        return 0
    return bits(key_of(node), 30) | (code_of(node.text) << 16 if isinstance(node, Word) else i64(0))


def top_of_card(id: i64) -> i64:
    top = _TOPS.get(id)
    if top is None:
        top = _TOPS[id] = card_top(name_by_id(id))
    return top


def code_of(text: str) -> i64:
    code = _CODES.get(text)
    if code is None:
        code = _CODES[text] = word_code(text)
    return code


def subtype_columns(subtypes: frozenset[str]) -> tuple[int, int]:
    """The word of their codes, and the mask of basic land types."""
    found = _SUBTYPES.get(subtypes)
    if found is None:
        if len(_SUBTYPES) >= _MOST_KEPT:
            _SUBTYPES.clear()
        codes = subtype_codes(subtypes)
        found = (word(codes[0], codes[1], codes[2], codes[3]), land_types(subtypes))
        _SUBTYPES[subtypes] = found
    return found


def counter_kinds(counters: Counters, besides: tuple[str, ...]) -> i64:
    """Two kinds in alphabetical order, each with its count. The second stands for any more."""
    kinds = sorted([kind for kind in counters.by_kind if kind not in besides])
    first = word(code_of(kinds[0]), clip(counters.by_kind[kinds[0]]), 0, 0)
    if len(kinds) == 1:
        return first
    rest = sum([counters.by_kind[kind] for kind in kinds[1:]])
    return first | word(0, 0, code_of(" ".join(kinds[1:])), clip(rest))


def traits(keywords: i64, restrictions: i64, last: i64) -> i64:
    return word(bits(keywords, 0), bits(keywords, 15), bits(restrictions, 0), last)


def later_traits(keywords: i64, restrictions: i64, last: i64) -> i64:
    return word(bits(keywords, 30), bits(keywords, 45), bits(restrictions, 15), last)


def zeros(count: i64) -> vec[i64]:
    return vec[i64]([0] * count)
