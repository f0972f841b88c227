"""The counters on one object."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from mtg_env.language.counters import stat_change
from mtg_env.language.terms import ENERGY, LOYALTY, MINUS_ONE, PLUS_ONE, POISON


@final
@mypyc_attr(acyclic=True)
class Counters:
    """Never changed. The kinds that the rules keep reading also have a field each."""

    def __init__(self, by_kind: dict[str, int]) -> None:
        self.by_kind = by_kind
        self.plus_one: i64 = 0
        self.minus_one: i64 = 0
        self.loyalty: i64 = 0
        self.energy: i64 = 0
        self.poison: i64 = 0
        self.total: i64 = 0
        self.power: i64 = 0  # that they add
        self.toughness: i64 = 0
        for kind, count in by_kind.items():
            self.total += count
            if kind == ENERGY:
                self.energy = count
            elif kind == PLUS_ONE:
                self.plus_one = count
            elif kind == MINUS_ONE:
                self.minus_one = count
            elif kind == LOYALTY:
                self.loyalty = count
            elif kind == POISON:
                self.poison = count
            else:
                power, toughness = stat_change(kind)
                self.power += power * count
                self.toughness += toughness * count
        self.power += self.plus_one - self.minus_one
        self.toughness += self.plus_one - self.minus_one

    def with_count(self, kind: str, count: i64) -> Counters:
        by_kind = self.by_kind.copy()
        if count > 0:
            by_kind[kind] = count
        elif kind in by_kind:
            del by_kind[kind]
        return Counters(by_kind) if len(by_kind) > 0 else NO_COUNTERS


NO_COUNTERS: Final = Counters({})
