"""What the ids in observations stand for."""

from __future__ import annotations

from functools import lru_cache

import numpy as np

from mtg_agents.ppo.packed import Array
from mtg_env.encoding.features import COLUMNS, FeatureTable, feature_table, join_ids, merged
from mtg_env.state.faces import Face

_COLORS = ("white", "blue", "black", "red", "green")


class Cards:
    """A feature table, and for each of its rows the few numbers that inputs are worked out from."""

    def __init__(self, table: FeatureTable) -> None:
        self.table = table
        damage, counters, change, self.cost = self._read(
            "damage", "minus_counters", "toughness_change", "cost_mana"
        ).T
        self.harm: Array = np.maximum(np.maximum(damage, counters), -change)  # to toughness
        self.makes_mana: Array = self._read("mana_added")[:, 0] > 0
        self.adds: Array = self._read(*(f"adds_{color}" for color in _COLORS)) > 0
        self.pips: Array = self._read(*(f"pay_{color}" for color in _COLORS))

    def _read(self, *names: str) -> Array:
        return self.table.rows[:, [COLUMNS[name] for name in names]].astype(np.int32)

    def index(self, high: Array, low: Array, top: Array) -> Array:
        """The table's row for each id, which is 0 if it has none."""
        return self.table.index(join_ids(high, low, top))


@lru_cache(maxsize=256)
def cards_for(faces: frozenset[Face]) -> Cards:
    """For one match, so that the cost does not grow with the number of cards that exist."""
    ordered = sorted(faces, key=lambda face: face.id)
    tables = [*map(_table_of, ordered)] or [feature_table(())]
    return Cards(merged(tables))


@lru_cache(maxsize=16_384)
def _table_of(face: Face) -> FeatureTable:
    return feature_table([face.card])
