"""A random generator that gives the same numbers compiled and interpreted.

It is xoshiro128** on 32-bit words, so no product overflows a signed 64-bit integer.
"""

from __future__ import annotations

from typing import Final, TypeVar, final

from mypy_extensions import i64, mypyc_attr

T = TypeVar("T")
_WORD: Final = 0xFFFFFFFF


def _mix(word: i64) -> i64:
    word &= _WORD
    word = ((word ^ (word >> 16)) * 0x21F0AAAD) & _WORD
    word = ((word ^ (word >> 15)) * 0x735A2D97) & _WORD
    return word ^ (word >> 15)


@final
@mypyc_attr(acyclic=True)
class Random:
    """`seed` is from 0 to 2**63 - 1. The streams of one seed are unrelated to each other."""

    def __init__(self, seed: i64, stream: i64 = 0) -> None:
        low, high = seed & _WORD, seed >> 32
        salt = _mix(stream + 0x3C6EF372)
        self.a: i64 = _mix(low + _mix(high + salt))
        self.b: i64 = _mix(high + _mix(self.a + 0x1E3779B9))
        self.c: i64 = _mix(salt + _mix(self.a + self.b))
        self.d: i64 = _mix(self.c + self.b + 0x2545F491) | 1

    def copy(self) -> Random:
        twin = Random(0)
        twin.a = self.a
        twin.b = self.b
        twin.c = self.c
        twin.d = self.d
        return twin

    def words(self) -> tuple[int, ...]:
        """Its state, for `restore`."""
        return (self.a, self.b, self.c, self.d)

    def restore(self, words: tuple[int, ...]) -> None:
        self.a, self.b, self.c, self.d = words

    def word(self) -> i64:
        scaled = (self.b * 5) & _WORD
        result = ((((scaled << 7) | (scaled >> 25)) & _WORD) * 9) & _WORD
        shifted = (self.b << 9) & _WORD
        self.c ^= self.a
        self.d ^= self.b
        self.b ^= self.c
        self.a ^= self.d
        self.c ^= shifted
        self.d = ((self.d << 11) | (self.d >> 21)) & _WORD
        return result

    def below(self, bound: i64) -> i64:
        """From 0 to `bound` - 1, for a bound under 2**31."""
        return (self.word() * bound) >> 32

    def seed(self) -> i64:
        """A seed for another generator."""
        return ((self.word() >> 1) << 32) | self.word()

    def shuffle(self, items: list[T]) -> None:
        last: i64 = len(items) - 1
        while last > 0:
            other = self.below(last + 1)
            item = items[last]
            items[last] = items[other]
            items[other] = item
            last -= 1
