"""Resolves a batch of combats at once, in NumPy: both damage steps and state-based actions.

Rows lie along the contiguous axis, in 8-bit integers where they fit, and are taken in chunks
that stay in the cache. Choices are products with masks, since `np.where` and fancy indexing cost
ten times as much. The work for a keyword or a watch is skipped where no row of a chunk has it.
"""

from __future__ import annotations

from typing import Any, Final

import numpy as np
from numpy.typing import ArrayLike

from mtg_env.engine.combat.hits import AS_COUNTERS
from mtg_env.engine.turn.state_based import LETHAL_COMMANDER_DAMAGE
from mtg_env.errors import InputError
from mtg_env.fastpath.combat_arrays import (
    MAX_SLOTS,
    NONE,
    STRIKES_FIRST,
    Array,
    Attackers,
    Blockers,
    Checked,
    Fates,
    Outcomes,
    Planeswalkers,
    Players,
    Watch,
)
from mtg_env.language.terms import PROTECTION, Color, Keyword
from mtg_env.state.limits import MAX_NUMBER

__all__ = [
    "ARTIFACT",
    "MAX_SLOTS",
    "NONE",
    "Attackers",
    "Blockers",
    "Color",
    "Fates",
    "Keyword",
    "Outcomes",
    "Planeswalkers",
    "Players",
    "Watch",
    "resolve_combats",
]

ARTIFACT: Final = Keyword.PROTECTION_FROM_ARTIFACTS  # as a quality, beside the colours
_BYTES: Final = 210_000  # in a chunk's largest array
_MOST_ROWS: Final = 8192  # in a chunk
_NO_PLANESWALKERS: Final = Planeswalkers(())
_SHIFT: Final = 8  # brings the keywords that matter to damage, but protection, into 15 bits
_TEAMMATES: Final = [1, 0, 3, 2]


def resolve_combats(
    attackers: Attackers,
    blockers: Blockers,
    players: Players,
    planeswalkers: Planeswalkers = _NO_PLANESWALKERS,
    *,
    division: ArrayLike | None = None,
) -> Outcomes:
    """The outcome of each row's combat, if no player casts or activates anything.

    Each field is a number, an entry for each slot, or an array of the shape (slots, rows).

    An attacker assigns lethal damage to its blockers in the order of their slots. The rest tramples
    over if it can, and otherwise goes to the last. `division` instead gives the damage assigned to
    each blocker in each of the two steps.
    """
    given = Checked(attackers, blockers, players, planeswalkers, division)
    wide = np.int16 if given.bound() <= np.iinfo(np.int16).max else np.int64
    narrow = np.int8 if given.creature_bound() <= np.iinfo(np.int8).max else wide
    width = max(given.attacker_slots, given.blocker_slots, given.seats + given.walker_slots)
    size = max(1, min(_MOST_ROWS, _BYTES // (width**2 * np.dtype(narrow).itemsize)))
    whole: list[Array] = []
    for start in range(0, max(given.rows, 1), size):
        rows = slice(start, min(start + size, given.rows))
        results = _Chunk(given, rows, narrow, wide).resolve()
        whole = whole or [
            np.empty((*each.shape[:-1], given.rows), np.bool_ if each.dtype == np.bool_ else wide)
            for each in results
        ]
        for array, result in zip(whole, results, strict=True):
            array[..., rows] = result
    fates, split = whole[: len(Fates._fields)], given.attacker_slots
    return Outcomes(
        Fates(*(each[:split] for each in fates)),
        Fates(*(each[split:] for each in fates)),
        *whole[len(fates) :],
    )


def _numbers(values: Array, kind: Any) -> Array:
    is_free = values.dtype == np.bool_ and kind == np.int8
    return values.view(kind) if is_free else values.astype(kind, copy=False)


class _Links:
    """Which targets each slot is linked to, as a mask by slot, target and row."""

    def __init__(self, mask: Array, kind: Any) -> None:
        self.mask, self.kind = _numbers(mask, kind), kind

    @classmethod
    def to(cls, targets: Array, count: int) -> _Links:
        places = np.arange(count, dtype=targets.dtype)[:, None]
        return cls(targets[:, None] == places, targets.dtype)

    def of_target(self, values: Array) -> Any:
        """For each slot, the sum over its targets, which is 0 if it has none."""
        return np.einsum("str,tr->sr", self.mask, _numbers(values, self.kind))

    def totals(self, values: Array) -> Any:
        """For each target, the sum over the slots that are linked to it."""
        return np.einsum("str,sr->tr", self.mask, _numbers(values, self.kind))


class _Chunk:
    """Some rows, with the attackers before the blockers and the players before the planeswalkers.

    A defender's `points` are its life or loyalty. Only the defenders' numbers are `wide`.
    """

    def __init__(self, given: Checked, rows: slice, narrow: Any, wide: Any) -> None:
        self.given, self.rows, self.kind = given, rows, narrow
        self.size = rows.stop - rows.start
        self.split = split = given.attacker_slots
        self.seats = seats = given.seats
        self.flagged = np.zeros(self.size, np.bool_)
        self.over = np.zeros(self.size, np.bool_)

        self.power, self.toughness = self._creatures("power"), self._creatures("toughness")
        self.damage = self._creatures("damage")
        self.plus, self.minus = self._creatures("plus"), self._creatures("minus")
        self.watch = np.zeros((len(self.power), 1), np.int16)
        if given.largest["watch"]:
            self.watch = self._creatures("watch", np.int16)
        keywords = self._creatures("keywords", np.int32)
        self.used = int(np.bitwise_or.reduce(keywords, None))
        self.protections = keywords.astype(np.int8) & PROTECTION
        keywords >>= _SHIFT
        self.traits = keywords.astype(np.int16)
        self.having: dict[int, Array] = {}
        self.facing: dict[int, Array] = {}
        targets = self._creatures("target")
        self.fighting = targets != NONE
        self.died = np.zeros_like(self.fighting)
        self.deathtouched = np.zeros_like(self.fighting)

        self.points = self._defenders("life", "loyalty", wide)
        self.poison = self._load(given.players["poison"], seats, wide)
        self.defender_watch = self._defenders("watch", "watch", np.int16)
        self.present = self.points > 0
        self.present[:seats] = ~self._load(given.players["out"], seats, np.bool_)
        self.lost = np.zeros((seats, self.size), np.bool_)
        self.through = np.zeros((split, self.size), narrow)
        self.assigned = np.zeros((2, given.blocker_slots, self.size), narrow)
        self.commander_damage = self._load(given.attackers["commander_damage"], split, wide)
        self.has_commanders = bool((self.commander_damage != NONE).any())

        self.watched = int(np.bitwise_or.reduce(self.watch, None))
        self.watched |= int(np.bitwise_or.reduce(self.defender_watch, None))
        self.attacks = _Links.to(targets[:split], len(self.points))
        self.blocks = _Links.to(targets[split:], split)
        self.controllers = _Links.to(self._creatures("controller"), seats)
        # From each blocker to the earlier ones that block the same attacker.
        earlier = _numbers(targets[split:, None] == targets[split:], narrow)
        earlier[~np.tri(given.blocker_slots, k=-1, dtype=np.bool_)] = 0
        self.earlier = _Links(earlier, narrow)
        self.blocked = self.blocks.totals(self.fighting[split:]) != 0
        if (stray := self.blocked & ~self.fighting[:split]).any():
            raise InputError(f"{self._first(stray)} is blocked, but is not attacking")
        was_blocked = self._load(given.attackers["blocked"], split, np.bool_)
        self.blocked |= self.fighting[:split] & was_blocked
        self.harms = self._find_protection()

    def _rows_of(self, field: Array) -> Array:
        return field if field.shape[1] == 1 else field[:, self.rows]

    def _load(self, field: Array, slots: int, kind: Any) -> Array:
        loaded = np.empty((slots, self.size), kind)
        loaded[:] = self._rows_of(field)
        return loaded

    def _joined(self, first: Array, second: Array, split: int, rest: int, kind: Any) -> Array:
        loaded = np.empty((split + rest, self.size), kind)
        loaded[:split], loaded[split:] = self._rows_of(first), self._rows_of(second)
        return loaded

    def _creatures(self, name: str, kind: Any = None) -> Array:
        given = self.given
        sides = (given.attackers[name], given.blockers[name])
        return self._joined(*sides, self.split, given.blocker_slots, kind or self.kind)

    def _defenders(self, of_players: str, of_planeswalkers: str, kind: Any) -> Array:
        given = self.given
        groups = (given.players[of_players], given.planeswalkers[of_planeswalkers])
        return self._joined(*groups, self.seats, given.walker_slots, kind)

    def _first(self, attackers: Array) -> str:
        row, slot = np.argwhere(attackers.T)[0]
        return f"in row {self.rows.start + row}, attacker {slot}"

    def _find_protection(self) -> tuple[Array, Array, Array] | None:
        """Which damage is not prevented (702.16e): to blockers, by them, and to defenders."""
        split = self.split
        shields = self._defenders("keywords", "keywords", np.int32) & PROTECTION
        if not self.used & PROTECTION and not shields.any():
            return None
        own, qualities = self.protections, self._creatures("qualities")
        return (
            own[split:] & self.blocks.of_target(qualities[:split]) == 0,
            self.blocks.of_target(own[:split]) & qualities[split:] == 0,
            self.attacks.of_target(shields) & qualities[:split] == 0,
        )

    def _has(self, keywords: int) -> Array:
        """For each creature, whether it has one of them."""
        if keywords not in self.having:
            self.having[keywords] = self.traits & (keywords >> _SHIFT) != 0
        return self.having[keywords]

    def _foe_has(self, keywords: int) -> Array:
        """For each blocker, whether the creature that it blocks has one of them."""
        if keywords not in self.facing:
            self.facing[keywords] = self.blocks.of_target(self._has(keywords)[: self.split]) != 0
        return self.facing[keywords]

    def _note(self, watch: Array, event: int, happened: Array) -> None:
        if self.watched & event:
            self.flagged |= np.logical_and(watch & event != 0, happened).any(0)

    def resolve(self) -> list[Array]:
        """The fields of `Fates` for all the creatures, then the later ones of `Outcomes`."""
        if self.given.bound() > MAX_NUMBER:
            self._flag_huge_numbers()
        if self.watched:
            self._note_declarations()
        self._perform_state_based_actions()
        if self.used & STRIKES_FIRST:
            self._deal_damage(0, self.fighting & self._has(STRIKES_FIRST))
            self._perform_state_based_actions()
            again = self._has(Keyword.DOUBLE_STRIKE) | ~self._has(Keyword.FIRST_STRIKE)
            self._deal_damage(1, self.fighting & again)
        else:
            self._deal_damage(1, self.fighting)
        self._perform_state_based_actions()
        fates = [self.died, self.damage, self.plus, self.minus, self.deathtouched]
        life, loyalty = self.points[: self.seats], self.points[self.seats :]
        dealt = [self.through, self.assigned]
        return [*fates, life, self.poison, self.lost, loyalty, *dealt, self.flagged]

    def _flag_huge_numbers(self) -> None:
        """A game is truncated once a number passes its limit."""
        held = (self.points, self.poison, self.power, self.damage, self.minus)
        largest = np.abs(np.concatenate((*held, self.commander_damage))).max(0)
        self.flagged |= (
            largest + 2 * (self.power.clip(0) * self.fighting).sum(0, np.int64) > MAX_NUMBER
        )

    def _note_declarations(self) -> None:
        split = self.split
        attacking = self.fighting[:split]
        self._note(self.watch[:split], Watch.ATTACKS, attacking)
        if self.watched & Watch.ATTACKS_ALONE:
            alone = np.add.reduce(attacking, 0, self.kind) == 1
            self._note(self.watch[:split], Watch.ATTACKS_ALONE, attacking & alone)
        self._note(self.watch[:split], Watch.IS_BLOCKED, self.blocked)
        self._note(self.watch[split:], Watch.BLOCKS, self.fighting[split:])

    def _deal_damage(self, step: int, striking: Array) -> None:
        """510.1 and 510.2"""
        split, blocks = self.split, self.blocks
        power = self.power * (striking & (self.power > 0) & ~self.over)
        blocking = self.fighting[split:] & (blocks.of_target(self.fighting[:split]) != 0)
        reaches = self.attacks.of_target(self.present) != 0
        tramples = reaches & self._has(Keyword.TRAMPLE)[:split]
        shares = self._divide(step, power[:split], blocking, tramples)
        self.assigned[step] = shares
        spent = blocks.totals(shares)
        through = (power[:split] - spent) * (tramples | (reaches & ~self.blocked))
        back = power[split:] * blocking
        if self.watched:
            self._note_assignments(shares, spent, back, through)
        if self.harms is not None:
            shares, back = shares * self.harms[0], back * self.harms[1]
            through *= self.harms[2]
            spent = blocks.totals(shares)
        self._damage_creatures(shares, back)
        self._damage_defenders(through)
        if self.used & Keyword.LIFELINK:
            dealt = np.concatenate((spent + through, back))
            gains = self.controllers.totals(dealt * self._has(Keyword.LIFELINK))
            self.points[: self.seats] += self._shared(gains)
            self._note(self.defender_watch[: self.seats], Watch.GAINS_LIFE, gains != 0)

    def _divide(self, step: int, power: Array, blocking: Array, tramples: Array) -> Any:
        """The damage assigned to each blocker (510.1c, 702.19b)."""
        split, blocks = self.split, self.blocks
        lethal = self.toughness[split:] - self.damage[split:]
        lethal *= blocking & (lethal > 0)
        if self.used & Keyword.DEATHTOUCH:
            lethal -= (lethal - 1) * (self._foe_has(Keyword.DEATHTOUCH) & (lethal > 1))
        offered = blocks.of_target(power) * blocking
        if self.given.division is not None:
            shares = self._load(self.given.division[step], len(lethal), self.kind) * (offered > 0)
            rest = power - blocks.totals(shares)
            held_back = blocks.totals(shares < lethal) + ~tramples * blocks.totals(blocking)
            if (illegal := (rest < 0) | ((rest > 0) & (held_back > 0))).any():
                name = ("first-strike", "regular")[step]
                raise InputError(
                    f"{self._first(illegal)} cannot divide its damage so in the {name} step: "
                    "all its power goes to its blockers, unless it tramples past lethal damage"
                )
            return shares
        left = offered - self.earlier.of_target(lethal)
        left *= left > 0
        behind = self.earlier.totals(blocking)
        if self.used & Keyword.TRAMPLE:
            behind += blocks.of_target(tramples)
        return np.minimum(left, np.maximum(lethal, left * (behind == 0)))

    def _note_assignments(self, shares: Array, spent: Array, back: Array, through: Array) -> None:
        self._note(self.watch[: self.split], Watch.DAMAGES_DEFENDER, through != 0)
        if self.watched & Watch.DAMAGES_CREATURE:
            self._note(self.watch, Watch.DAMAGES_CREATURE, np.concatenate((spent, back)) != 0)
        if self.watched & Watch.IS_DAMAGED:
            self._note(self.watch, Watch.IS_DAMAGED, self._received(shares, back) != 0)
            self._note(self.defender_watch, Watch.IS_DAMAGED, self.attacks.totals(through) != 0)

    def _received(self, shares: Array, back: Array, keywords: int = 0) -> Array:
        """The damage to each creature, or only that from sources with one of some keywords."""
        if keywords:
            shares, back = (
                shares * self._foe_has(keywords),
                back * self._has(keywords)[self.split :],
            )
        return np.concatenate((self.blocks.totals(back), shares))

    def _damage_creatures(self, shares: Array, back: Array) -> None:
        """120.3d-e"""
        self.damage += self._received(shares, back)
        if self.used & AS_COUNTERS:
            counters = self._received(shares, back, AS_COUNTERS)
            self.damage -= counters
            self.minus += counters
            self.power -= counters
            self.toughness -= counters
            self._note(self.watch, Watch.COUNTERS_CHANGE, counters != 0)
        if self.used & Keyword.DEATHTOUCH:
            self.deathtouched |= self._received(shares, back, Keyword.DEATHTOUCH) != 0

    def _damage_defenders(self, through: Array) -> None:
        """120.3a-c"""
        seats = self.seats
        self.through += through
        taken = self.attacks.totals(through)
        if self.used & Keyword.INFECT:
            poison = self.attacks.totals(through * self._has(Keyword.INFECT)[: self.split])[:seats]
            taken[:seats] -= poison
            self.poison += self._shared(poison)
            self._note(self.defender_watch[:seats], Watch.COUNTERS_CHANGE, poison != 0)
        self.points[:seats] -= self._shared(taken[:seats])
        if self.given.walker_slots:
            self.points[seats:] -= np.minimum(self.points[seats:], taken[seats:])
            self._note(self.defender_watch[seats:], Watch.COUNTERS_CHANGE, taken[seats:] != 0)

    def _shared(self, values: Array) -> Any:
        """What happens to one player happens to their team (810.8a, 810.9, 810.10)."""
        return values + values[_TEAMMATES] if self.given.teams else values

    def _perform_state_based_actions(self) -> None:
        """704.5. One round leaves none due, but through an effect, which is watched for."""
        destroyed = (self.damage >= self.toughness) | self.deathtouched
        if self.used & Keyword.INDESTRUCTIBLE:
            destroyed &= ~self._has(Keyword.INDESTRUCTIBLE)
            destroyed |= self.toughness <= 0
        destroyed &= self.fighting
        self.died |= destroyed
        self.fighting ^= destroyed
        self._note(self.watch, Watch.DIES, destroyed)
        if self.given.largest["plus"]:
            pairs = np.minimum(self.plus, self.minus) * self.fighting
            self.plus -= pairs
            self.minus -= pairs
        seats = self.seats
        beaten = self.points <= 0
        beaten[:seats] |= self.poison >= (15 if self.given.teams else 10)
        if self.has_commanders:
            fatal = self.commander_damage + self.through >= LETHAL_COMMANDER_DAMAGE
            beaten[:seats] |= self.attacks.totals(fatal & (self.commander_damage >= 0))[:seats] != 0
        beaten[:seats] = self._shared(beaten[:seats])
        beaten &= self.present
        if beaten.any():
            self.present ^= beaten
            self._note(self.defender_watch, Watch.DIES, beaten)
            self._lose(beaten[:seats])

    def _lose(self, losing: Array) -> None:
        """A player who leaves a game that goes on takes much with them (800.4a): a flag."""
        self.lost |= losing
        left = np.add.reduce(self.present[: self.seats], 0, self.kind)
        anyone = losing.any(0)
        self.over |= anyone & (left <= (2 if self.given.teams else 1))
        if self.seats > 2:
            self.flagged |= anyone & ~self.over
            self.fighting &= self.controllers.of_target(losing) == 0
