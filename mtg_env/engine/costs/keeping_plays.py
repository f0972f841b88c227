"""Finds the automatic payments that give up no play which another payment would keep.

A payment keeps each set of later plays that the mana which it leaves could pay for, with or
without a land drop, and with or without what will soon be lost from the pool.
"""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from mtg_env.engine.costs.later_plays import LaterPlays, Play, mana_from, mana_to_come
from mtg_env.engine.costs.mana import is_plain_land
from mtg_env.engine.costs.produced import snow_bit
from mtg_env.engine.costs.supplies import Kind, Supplies, mana_of
from mtg_env.engine.costs.tapping import can_pay_tap
from mtg_env.engine.costs.total_cost import TotalCost, shortfall
from mtg_env.engine.costs.ways import is_source
from mtg_env.state.objects import GameObject
from mtg_env.state.state import State

_MOST_PAYMENTS: Final = 60  # past it the player is asked; a bit for each must fit in a word
# Past these, payments are compared by `Supplies` alone, which may ask where nothing differs.
_MOST_SETS: Final = 150
_MOST_MANA: Final = 9


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Comparison:
    """A payment is how many it takes of each kind. `units` is mana that is spent in any case."""

    def __init__(self, state: State, cost: TotalCost, units: list[int], kinds: list[Kind]) -> None:
        self.state = state
        self.cost = cost
        self.units = units
        self.kinds = kinds
        self.payments: list[list[int]] = []
        self.plays: list[Play] = []
        self.extras: list[list[int]] = []  # each is all the other mana that there could be
        self.left: list[list[int]] = []  # for each payment: its mana, now and once the pool empties
        self.covers: list[int] = []  # for each: the mask of those that keep nothing more
        self.spends: list[int] = []  # for each: the most mana that its later plays could use
        self.sets: i64 = 0
        self.most: i64 = 0  # the mana that there could be for later plays

    def best(self, usual: list[int], taken: list[int]) -> list[list[int]] | None:
        """Those that begin with `taken`: one for each outcome, the most promising first.

        It is `usual` alone if that gives up nothing, and None if there are too many to compare.
        """
        if not self._find_plays():
            return [usual]
        supplies = Supplies(self.kinds, self.plays, self.most)
        if supplies.is_ample(usual):
            return [usual]
        self.payments = [usual]
        self._add_payments(taken.copy(), 0, mana_of(self.units, self.kinds, taken))
        if len(self.payments) > _MOST_PAYMENTS:
            return None
        unbeaten = supplies.unbeaten(self.payments)
        if (len(unbeaten) == 1 and unbeaten[0] is usual) or self.most > _MOST_MANA:
            return unbeaten
        self.payments = unbeaten if unbeaten[0] is usual else [usual, *unbeaten]
        count: i64 = len(self.payments)
        everyone: i64 = (1 << count) - 1
        self.covers, self.spends = [everyone] * count, [0] * count
        for payment in self.payments:
            self.left += [self._left_by(payment, True), self._left_by(payment, False)]
        self._try_sets([], 0, 0, ())
        if self.sets > _MOST_SETS:
            return unbeaten
        kept = [place for place in range(len(self.payments)) if not self._is_beaten(place)]
        ranked = sorted([(-self.spends[place], place) for place in kept])
        return [self.payments[rank[1]] for rank in ranked]

    def _is_beaten(self, place: int) -> bool:
        """By one that keeps more, or by an earlier one that keeps the same."""
        for other in range(len(self.payments)):
            is_covered = other != place and self.covers[other] >> place & 1 != 0
            if is_covered and (other < place or not self.covers[place] >> other & 1):
                return True
        return False

    def _find_plays(self) -> bool:
        """Whether any later play could depend on the payment."""
        state, player = self.state, self.cost.player
        most: i64 = -self.cost.short(self.units)
        is_even = True  # whether every payment leaves as much mana as any other, for as long
        for kind in self.kinds:
            most += kind.size() * len(kind.later)
            is_even = is_even and len(kind.later) == 1 and len(kind.pool) == 0
        free, costly = self._other_mana()
        for more in mana_to_come(state, player, self.cost.spell):
            self.extras.append(more + free)
            if len(costly) > 0:
                self.extras.append(more + free + costly)
        most += max([len(each) for each in self.extras])
        self.most = most
        plays = LaterPlays(state, player, most).gather(self.cost.spell)
        if is_even and not any(play.needs_untapped for play in plays):
            plays = [play for play in plays if len(play.pips) > 0]
        self.plays = plays
        return len(plays) > 0

    def _other_mana(self) -> tuple[list[int], list[int]]:
        """Of the sources never tapped unasked: those that cost only a tap, and the rest."""
        cost = self.cost
        free: list[int] = []
        costly: list[int] = []
        for each in self.state.battlefield:
            abilities = each.abilities
            makes_mana = len(abilities.mana) + len(abilities.floated) > 0
            is_own = makes_mana and each.controller == cost.player.seat
            if is_own and not (is_plain_land(each) and self._is_automatic(each)):
                is_spent = each.id in cost.tapping or each.id in cost.removing
                if not is_spent:
                    mana = [
                        int(mask | snow_bit(each.types)) for mask in mana_from(self.state, each)
                    ]
                    (costly if len(abilities.costly_mana) > 0 else free).extend(mana)
        return free, costly

    def _is_automatic(self, land: GameObject) -> bool:
        return can_pay_tap(land) and is_source(land, land.controller, self.cost.purpose)

    def _kind_with(self, id: i64) -> i64:
        for place in range(len(self.kinds)):
            for land in self.kinds[place].lands:
                if land.id == id:
                    return place
        return -1

    def _add_payments(self, payment: list[int], first: i64, units: list[int]) -> None:
        short = self.cost.short(units)
        if short == 0 and payment != self.payments[0]:
            self.payments.append(payment.copy())
        for place in range(first, len(self.kinds) if short > 0 else first):
            kind = self.kinds[place]
            if payment[place] < kind.size() and len(self.payments) <= _MOST_PAYMENTS:
                units.append(kind.mask)
                if self.cost.short(units) < short:
                    payment[place] += 1
                    self._add_payments(payment, place, units)
                    payment[place] -= 1
                units.pop()

    def _left_by(self, payment: list[int], with_pool: bool) -> list[int]:
        units: list[int] = []
        for place in range(len(self.kinds)):
            kind = self.kinds[place]
            for _ in range(kind.size() - payment[place] if with_pool or len(kind.pool) == 0 else 0):
                for mask in kind.later:
                    units.append(mask)
        return units

    def _try_sets(
        self, chosen: list[Play], first: i64, generic: i64, pips: tuple[int, ...]
    ) -> None:
        for place in range(first, len(self.plays)):
            play = self.plays[place]
            if self.sets > _MOST_SETS or self._is_redundant(chosen, first, place):
                continue
            self.sets += 1
            chosen.append(play)
            more, more_pips = generic + play.generic, pips + play.pips
            if self._compare(chosen, more, more_pips):
                repeats = play.repeats and play.size > 0
                self._try_sets(chosen, place if repeats else place + 1, more, more_pips)
            chosen.pop()

    def _is_redundant(self, chosen: list[Play], first: i64, place: i64) -> bool:
        """Whether its card is used already, or a play just like it has been tried in its stead."""
        play = self.plays[place]
        if _is_excluded(play, chosen):
            return True
        last = self.plays[place - 1]
        return place > first and _cost_the_same(last, play) and not _is_excluded(last, chosen)

    def _compare(self, chosen: list[Play], generic: i64, pips: tuple[int, ...]) -> bool:
        """Notes which payments keep a set of plays, and gives whether any does."""
        is_kept = False
        has_pool = len(self.kinds[0].pool) > 0
        for extra in self.extras:
            for moment in range(2 if has_pool else 1):
                keeping: i64 = 0
                for place in range(len(self.payments)):
                    if self._keeps(place, moment, chosen, extra, generic, pips):
                        keeping |= 1 << place
                        self.spends[place] = max(self.spends[place], generic + len(pips))
                for place in range(len(self.payments) if keeping else 0):
                    if not keeping >> place & 1:
                        self.covers[place] &= ~keeping
                is_kept = is_kept or keeping != 0
        return is_kept

    def _keeps(
        self,
        place: i64,
        moment: i64,
        chosen: list[Play],
        extra: list[int],
        generic: i64,
        pips: tuple[int, ...],
    ) -> bool:
        units = self.left[2 * place + moment]
        if len(units) + len(extra) < generic + len(pips):
            return False
        payment = self.payments[place]
        for play in chosen:
            kind = self._kind_with(play.needs_untapped) if play.needs_untapped else i64(-1)
            if kind >= 0:
                payment = payment.copy()
                payment[kind] += 1
                if payment[kind] > self.kinds[kind].size():
                    return False
                units = self._left_by(payment, moment == 0)
        return shortfall(units if len(extra) == 0 else units + extra, generic, pips) == 0


def _is_excluded(play: Play, chosen: list[Play]) -> bool:
    return play.card != 0 and any(each.card == play.card for each in chosen)


def _cost_the_same(play: Play, other: Play) -> bool:
    """Of plays of different cards that need no land of their own."""
    is_plain = play.card != other.card and play.needs_untapped + other.needs_untapped == 0
    same = play.generic == other.generic and play.pips == other.pips
    return is_plain and same and play.repeats == other.repeats
