"""How each creature would fare against those across the table, from the observation alone.

These are hints for a network and not the rules: they know flying, first strike, deathtouch,
indestructible and protection from colours.
"""

from __future__ import annotations

from typing import Final

import numpy as np

from mtg_agents.ppo.packed import Array, Columns, clipped
from mtg_env.encoding.packed import spans, starts
from mtg_env.language.terms import ANY_COLOR, Keyword, Restriction, Status, Type, Zone

_ANY_TOUGHNESS: Final = 100_000
_OUTCOMES: Final = ("neither_dies", "blocker_dies", "attacker_dies", "both_die")


class Fights:
    """`side` is twice the number of each row's observation, plus 1 for an opponent's object."""

    def __init__(self, rows: Columns, side: Array, sides: int) -> None:
        self._rows, self._side, self._sides = rows, side, sides
        keywords = self._keywords = rows["keywords_high"] << 15 | rows["keywords_low"]
        self._in_play = rows["zone"] == Zone.BATTLEFIELD
        self.creatures = rows["count"] * (self._in_play & (rows["types"] & Type.CREATURE != 0))
        self.power = np.maximum(rows["power"], 0) * (1 + (keywords & Keyword.DOUBLE_STRIKE != 0))
        self.health = rows["toughness"] - rows["damage"]
        deadly = (keywords & Keyword.DEATHTOUCH != 0) & (self.power > 0)
        self._blow = np.where(deadly, _ANY_TOUGHNESS, self.power)
        self._lethal = np.where(keywords & Keyword.INDESTRUCTIBLE, _ANY_TOUGHNESS + 1, self.health)
        self._first = keywords & (Keyword.FIRST_STRIKE | Keyword.DOUBLE_STRIKE) != 0
        self.attacking = rows["status"] & Status.ATTACKING != 0
        self.untapped = rows["status"] & Status.TAPPED == 0
        self.may_attack = (keywords & Keyword.DEFENDER == 0) & (
            rows["restrictions"] & Restriction.CANT_ATTACK == 0
        )
        self.at_home = self.untapped & (~self.attacking | (keywords & Keyword.VIGILANCE != 0))
        self.at_home &= rows["restrictions"] & Restriction.CANT_BLOCK == 0

    def deaths(self, one: Array, other: Array) -> tuple[Array, Array]:
        """For pairs of rows that fight alone: whether the one dies, and whether the other does."""
        wins, loses = self._kills(one, other), self._kills(other, one)
        ahead, behind = self._first[one], self._first[other]
        return loses & ~(wins & ahead & ~behind), wins & ~(loses & behind & ~ahead)

    def prospects(self) -> Columns:
        """For each row: how many blockers, and how many attackers, would give each outcome."""
        attacker, blocker = self._possible_blocks()
        attacker_dies, blocker_dies = self.deaths(attacker, blocker)
        outcome = attacker_dies * 2 + blocker_dies
        declared = np.bincount(self._side, self.attacking, self._sides)[self._side] > 0
        coming = self.creatures * np.where(declared, self.attacking, self.may_attack)
        guards = (self.creatures * self.at_home)[blocker]
        count = len(self._side)
        found: Columns = {}
        for role, row, weights in (
            ("attack", attacker, guards),
            ("block", blocker, coming[attacker]),
        ):
            tally = np.bincount(outcome * count + row, weights, 4 * count).reshape(4, count)
            found |= zip((f"{role}_{name}" for name in _OUTCOMES), np.sqrt(tally), strict=True)
        unopposed = np.bincount(attacker, guards, count) == 0
        found["unopposed"] = unopposed & (self.creatures > 0)
        gang = np.bincount(attacker, guards * self.power[blocker], count)
        found["dies_to_a_gang"] = (gang >= self._lethal) & ~unopposed
        costs = self._rows["mana_value"]
        trades, dearer = outcome == 3, costs[attacker] - costs[blocker]
        found["trades_down"] = np.bincount(attacker, guards * trades * (dearer > 0), count) > 0
        found["trades_up"] = (
            np.bincount(blocker, coming[attacker] * trades * (dearer > 0), count) > 0
        )
        return found

    def engagements(self, target: Array) -> Columns:
        """For each row, the blocks declared so far. `target` is the row that it fights, or 0."""
        count = len(target)
        blocking = (self._rows["status"] & Status.BLOCKING != 0) & (target > 0)
        blocker = blocking.nonzero()[0]
        one, other = np.append(blocker, target[blocker]), np.append(target[blocker], blocker)
        foes, blows, health = (
            np.bincount(one, (self.creatures * each)[other], count)
            for each in (1, self._blow, self.health)
        )
        engaged = foes > 0
        return {
            "engaged": foes,
            "doomed": engaged & (blows >= self._lethal),
            "slaying": engaged & (self._blow >= health),
            "health_to_spare": engaged * clipped(self.health - blows, -6, 6) / 3,
            "power_to_spare": engaged * clipped(self.power - health, -6, 6) / 3,
        }

    def _kills(self, one: Array, other: Array) -> Array:
        kills: Array = (self._blow[one] >= self._lethal[other]) & ~self._protected(other, one)
        return kills

    def _protected(self, one: Array, other: Array) -> Array:
        protected: Array = self._keywords[one] & self._rows["colors"][other] & ANY_COLOR != 0
        return protected

    def _possible_blocks(self) -> tuple[Array, Array]:
        """Vehicles are among them, so that a policy can tell what crewing one would do."""
        fighters = (self._in_play & (self._rows["toughness"] > 0)).nonzero()[0]
        fighters = fighters[self._side[fighters].argsort(kind="stable")]
        sizes = np.bincount(self._side[fighters], minlength=self._sides)
        across = self._side[fighters] ^ 1
        attacker = fighters.repeat(sizes[across])
        blocker = fighters[spans(starts(sizes)[across], sizes[across])]
        able = (self._keywords[attacker] & Keyword.FLYING == 0) | (
            self._keywords[blocker] & (Keyword.FLYING | Keyword.REACH) != 0
        )
        able &= self._rows["restrictions"][attacker] & Restriction.CANT_BE_BLOCKED == 0
        able &= ~self._protected(attacker, blocker)
        return attacker[able], blocker[able]
