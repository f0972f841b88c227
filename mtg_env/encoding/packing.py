"""Packs four 16-bit columns into a word, so that a row takes a few writes."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from mtg_env.language.nodes.base import Node, key_of

SHORT: Final = 0xFFFF
LARGEST: Final = 0x7FFF


def word(first: i64, second: i64, third: i64, fourth: i64) -> i64:
    """Four numbers that each fit in 16 bits. Only the last keeps its sign, as the word's."""
    return first & SHORT | (second & SHORT) << 16 | (third & SHORT) << 32 | fourth << 48


def clip(number: i64) -> i64:
    return max(i64(-LARGEST), min(number, i64(LARGEST)))


def halves(id: i64) -> i64:
    """The low 30 bits as two columns, high first."""
    return (id >> 15) & LARGEST | (id & LARGEST) << 16


def node_halves(node: Node | None) -> i64:
    return i64(0) if node is None else halves(key_of(node))


def traits(keywords: i64, restrictions: i64, last: i64) -> i64:
    return word(keywords & LARGEST, keywords >> 15, restrictions, last)


def zeros(count: i64) -> vec[i64]:
    return vec[i64]([0] * count)
