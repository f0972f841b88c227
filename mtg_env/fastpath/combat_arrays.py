"""A batch of combats as arrays, their outcomes, and the checks of what a caller gives.

Each array has a slot on its first axis and a row, which is one combat, on its last.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Final, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from mtg_env.errors import InputError
from mtg_env.language.terms import PROTECTION, Keyword
from mtg_env.state.limits import MAX_NUMBER, MAX_PERMANENTS

Array: TypeAlias = NDArray[Any]  # declared, because the build does not read NumPy's types

NONE: Final = -1  # as a target, or as the commander damage of a creature that is no commander
MAX_SLOTS: Final = MAX_PERMANENTS
STRIKES_FIRST: Final = Keyword.FIRST_STRIKE | Keyword.DOUBLE_STRIKE
_ANY_KEYWORDS: Final = 2**31 - 1


class Watch:
    """Masks of what can happen in a combat. A row is flagged if something watched for does."""

    ATTACKS: Final = 1
    ATTACKS_ALONE: Final = 1 << 1
    BLOCKS: Final = 1 << 2
    IS_BLOCKED: Final = 1 << 3
    DAMAGES_CREATURE: Final = 1 << 4  # these three count damage that protection then prevents
    DAMAGES_DEFENDER: Final = 1 << 5
    IS_DAMAGED: Final = 1 << 6
    COUNTERS_CHANGE: Final = 1 << 7  # -1/-1, poison or loyalty counters
    GAINS_LIFE: Final = 1 << 8
    DIES: Final = 1 << 9  # or for a player, loses
    ANYTHING: Final = (1 << 10) - 1


@dataclass(frozen=True, eq=False)
class _Creatures:
    power: ArrayLike
    toughness: ArrayLike
    target: ArrayLike
    keywords: ArrayLike = 0
    qualities: ArrayLike = 0
    damage: ArrayLike = 0
    plus: ArrayLike = 0
    minus: ArrayLike = 0
    watch: ArrayLike = 0


@dataclass(frozen=True, eq=False)
class Attackers(_Creatures):
    """`target` is a player's slot or, counting on from those, a planeswalker's."""

    controller: ArrayLike = 0
    blocked: ArrayLike = False
    commander_damage: ArrayLike = NONE


@dataclass(frozen=True, eq=False)
class Blockers(_Creatures):
    """`target` is an attacker's slot."""

    controller: ArrayLike = 1


@dataclass(frozen=True, eq=False)
class Players:
    """With `teams`, seats 0 and 1 share their life and poison, and so do seats 2 and 3."""

    life: ArrayLike
    poison: ArrayLike = 0
    keywords: ArrayLike = 0
    out: ArrayLike = False
    watch: ArrayLike = 0
    teams: bool = False


@dataclass(frozen=True, eq=False)
class Planeswalkers:
    """One with no loyalty has left the battlefield."""

    loyalty: ArrayLike
    keywords: ArrayLike = 0
    watch: ArrayLike = 0


class Fates(NamedTuple):
    """The creatures of one side. Those that died have the damage and counters they died with."""

    died: Array
    damage: Array
    plus: Array
    minus: Array
    deathtouched: Array


class Outcomes(NamedTuple):
    """`assigned` has an axis for the two steps before that of the blockers."""

    attackers: Fates
    blockers: Fates
    life: Array
    poison: Array
    lost: Array
    loyalty: Array
    through: Array
    assigned: Array
    flagged: Array


_SIGNED: Final = ("power", "toughness", "life")
_COUNTS: Final = ("damage", "plus", "minus", "poison", "loyalty")
_RANGES: Final[dict[str, tuple[int, int]]] = {
    **dict.fromkeys(_SIGNED, (-MAX_NUMBER, MAX_NUMBER)),
    **dict.fromkeys(_COUNTS, (0, MAX_NUMBER)),
    "commander_damage": (NONE, MAX_NUMBER),
    "keywords": (0, _ANY_KEYWORDS),
    "qualities": (0, PROTECTION),
    "watch": (0, Watch.ANYTHING),
    "blocked": (0, 1),
    "out": (0, 1),
}


class Checked:
    """The arguments of one call. Each field of a group has the shape (slots or 1, rows or 1)."""

    def __init__(
        self,
        attackers: Attackers,
        blockers: Blockers,
        players: Players,
        planeswalkers: Planeswalkers,
        division: ArrayLike | None,
    ) -> None:
        self.rows = 1
        self.largest: dict[str, int] = {}  # by the name of a field, regardless of sign
        self.seats = _slots(players, Players, "life")
        self.walker_slots = _slots(planeswalkers, Planeswalkers, "loyalty")
        self.attacker_slots = _slots(attackers, Attackers, "target")
        self.blocker_slots = _slots(blockers, Blockers, "target")
        self.teams = players.teams
        if not isinstance(self.teams, bool):
            raise InputError(f"players.teams must be True or False, not {self.teams!r:.80}")
        if self.seats < 2 or (self.teams and self.seats != 4):
            raise InputError(f"a combat needs two players, or four in teams, not {self.seats}")
        self.attackers = self._group(attackers, self.attacker_slots, self.seats + self.walker_slots)
        self.blockers = self._group(blockers, self.blocker_slots, self.attacker_slots)
        self.players = self._group(players, self.seats)
        self.planeswalkers = self._group(planeswalkers, self.walker_slots)
        self.division = None if division is None else self._division(division)
        for name in ("life", "poison", "out") if self.teams else ():
            shared = self.players[name]
            if len(shared) > 1 and (shared[::2] != shared[1::2]).any():
                raise InputError(f"players.{name} must be the same for teammates")

    def _group(self, group: object, slots: int, targets: int = 0) -> dict[str, Array]:
        ranges = _RANGES | {"target": (NONE, targets - 1), "controller": (0, self.seats - 1)}
        title = type(group).__name__.lower()
        return {
            name: self._field(value, f"{title}.{name}", slots, *ranges[name])
            for name, value in vars(group).items()
            if name != "teams"
        }

    def _division(self, division: ArrayLike) -> list[Array]:
        steps = _array(division, "division")
        if steps.ndim < 2 or len(steps) != 2:
            raise InputError(
                f"division must have the shape (2, blockers) or (2, blockers, rows), "
                f"not {steps.shape}"
            )
        return [self._field(step, "division", self.blocker_slots, 0, MAX_NUMBER) for step in steps]

    def _field(self, value: ArrayLike, name: str, slots: int, low: int, high: int) -> Array:
        array = _array(value, name)
        if array.ndim > 2 or (array.ndim > 0 and len(array) != slots):
            raise InputError(
                f"{name} must be a number or have the shape ({slots},) or ({slots}, rows), "
                f"not {array.shape}"
            )
        least = most = 0
        if array.size > 0:
            if array.dtype.kind not in "iub":
                raise InputError(f"{name} must hold 64-bit or smaller integers, not {array.dtype}")
            least, most = (int(array.min()), int(array.max())) if array.ndim else (int(array),) * 2
            if least < low or most > high:
                wrong = least if least < low else most
                raise InputError(f"{name} must be from {low:,} to {high:,}, not {wrong:,}")
        kind = name.rpartition(".")[2]
        self.largest[kind] = max(self.largest.get(kind, 0), most, -least)
        if array.ndim < 2:
            return array.reshape(-1, 1)
        if array.shape[1] != 1:
            if self.rows not in (1, array.shape[1]):
                raise InputError(f"{name} has {array.shape[1]} rows, but others have {self.rows}")
            self.rows = array.shape[1]
        return array

    def creature_bound(self) -> int:
        """How far from zero a creature's numbers, a slot's, or a sum in one step can be."""
        largest = self.largest
        side = max(self.attacker_slots, self.blocker_slots, 1)
        held = sum(largest[name] for name in ("power", "toughness", "damage", "plus", "minus"))
        summed = max(2 * largest["power"], largest["toughness"], largest.get("division", 0))
        return max(held + side * summed, 2 * side, self.seats + self.walker_slots)

    def bound(self) -> int:
        """How far from zero any number can be."""
        held = sum(self.largest[name] for name in ("life", "poison", "loyalty", "commander_damage"))
        return held + 2 * self.creature_bound()


def _array(value: ArrayLike, name: str) -> Array:
    try:
        return np.asarray(value)
    except ValueError:
        raise InputError(f"{name} is not a rectangular array") from None


def _slots(group: object, kind: type, field: str) -> int:
    title = kind.__name__.lower()
    if not isinstance(group, kind):
        raise InputError(f"{title} must be given as {kind.__name__}(...), not {group!r:.80}")
    array = _array(getattr(group, field), f"{title}.{field}")
    if array.ndim == 0:
        raise InputError(f"{title}.{field} must have an entry for each slot, not be one number")
    if len(array) > MAX_SLOTS:
        raise InputError(f"{title} has {len(array):,} slots; the most is {MAX_SLOTS:,}")
    return len(array)
