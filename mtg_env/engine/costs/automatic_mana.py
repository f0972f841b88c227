"""Pays mana from the pool and from plain lands, and asks only where that decides later plays."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64, mypyc_attr

from mtg_env.engine.costs.keeping_plays import Comparison
from mtg_env.engine.costs.later_plays import types_wanted_later
from mtg_env.engine.costs.mana import has_rider, is_plain_land, lands_to_tap
from mtg_env.engine.costs.pools import follow_riders, minds_the_pool
from mtg_env.engine.costs.produced import may_spend, unit_of
from mtg_env.engine.costs.supplies import Kind, are_alike, kinds_of, mana_of
from mtg_env.engine.costs.tapping import can_pay_tap
from mtg_env.engine.costs.total_cost import NO_FUEL, NOT_GENERIC, TotalCost
from mtg_env.engine.costs.ways import is_source
from mtg_env.engine.events.actions import tap
from mtg_env.engine.events.triggers import emit
from mtg_env.engine.questions import Question
from mtg_env.language.terms import ANY_MANA, Event, Uses
from mtg_env.state.abilities import MANA_OF_COLORS
from mtg_env.state.decisions import ASK_AGAIN, FINISHED, Act, Ask, Option, Procedure
from mtg_env.state.objects import NOTHING, GameObject, holds, ids_of
from mtg_env.state.players import Mana, Player
from mtg_env.state.state import State


def lands_for(state: State, payment: TotalCost) -> list[GameObject]:
    return [
        each
        for each in state.battlefield
        if is_source(each, payment.player.seat, payment.purpose)
        and is_plain_land(each)
        and can_pay_tap(each)
        and (len(payment.tapping) == 0 or each.id not in payment.tapping)
    ]


def pay_the_rest(
    state: State, payment: TotalCost, by: GameObject, units: list[int], floating: i64
) -> Procedure:
    """Adds the mana that it spends to `units`.

    The first `floating` mana of the pool was there before. The rest was made for this payment.
    """
    player, lands = payment.player, lands_for(state, payment)
    pool: list[Mana] = []
    if len(player.pool) > 0:
        _spend_from_pool(state, payment, units, i64(0) if state.match.manual_mana else floating)
        pool = [mana for mana in player.pool if may_spend(state, mana, payment.purpose)]
        pool.sort(key=_worth_keeping)
    short = payment.short(units)
    if short == 0:
        return FINISHED
    is_forced = state.match.manual_mana
    minds_snow = state.match.uses & Uses.SNOW_COSTS != 0
    is_forced = is_forced or (len(pool) == 0 and (short == len(lands) or _all_alike(state, lands)))
    is_usual = False
    if is_forced or len(pool) == 0:
        spent = units.copy()
        usual = lands_to_tap(payment, spent, lands)
        is_usual = is_forced or (not minds_snow and _keeps_the_best(state, player, lands, usual))
        if is_forced or (is_usual and state.witness is None):  # it must see what the hand decides
            units.extend(spent[len(units) :])
            _tap(state, payment, lands, usual)
            return FINISHED
    choice = _Choice(state, payment, units, kinds_of(state, pool, lands), lands)
    return choice.make(by, is_usual)


def _keeps_the_best(
    state: State, player: Player, lands: list[GameObject], tapped: list[GameObject]
) -> bool:
    """A quick test: whether each land that is left makes all that is wanted of those tapped."""
    spent: i64 = 0
    left: i64 = ANY_MANA
    for land in lands:
        if not holds(tapped, land):
            left &= land.abilities.plain_mana
        elif land.abilities.offers or not land.abilities.all_plain:
            return False
        else:
            spent |= land.abilities.plain_mana
    lost = spent & ~left
    return lost == 0 or lost & types_wanted_later(state, player, len(lands) - len(tapped)) == 0


def _worth_keeping(mana: Mana) -> tuple[int, bool]:
    return i64(0) if mana.terms is None else mana.terms.lasts, mana.only is None


def pool_option(mana: Mana) -> Option:
    return Option(Act.MANA, NOTHING, mana.only if mana.terms is None else mana.terms, mana.mask)


def _note_spent(state: State, payment: TotalCost, units: list[int], spent: list[Mana]) -> None:
    """Follows the riders of the mana that pays the cost itself, and not for a mana ability."""
    for mana in spent if state.match.uses & Uses.MANA_TERMS else []:
        if has_rider(mana.terms):
            trial = units.copy()
            trial[trial.index(unit_of(mana))] |= NO_FUEL
            if payment.short(trial) == payment.short(units):
                follow_riders(state, payment, [mana])


def _all_alike(state: State, lands: list[GameObject]) -> bool:
    return all(are_alike(state, lands[0], land) for land in lands)


def _spend_from_pool(state: State, payment: TotalCost, units: list[int], first: i64) -> None:
    """From a place in the pool on. Mana whose type was left open goes before the rest."""
    pool = payment.player.pool
    kept = list(pool[:first])
    later = [mana for mana in pool[first:] if not mana.mask & (mana.mask - 1)]
    short = payment.short(units)
    special = payment.total() - max(i64(0), payment.generic)  # more unpaid means some generic is
    useless: i64 = 0  # the last unit that did not help
    for mana in [mana for mana in pool[first:] if mana.mask & (mana.mask - 1)] + later:
        unit = unit_of(mana)
        helps = short > special and not unit & NOT_GENERIC
        if not helps and short > 0 and unit != useless:
            helps = payment.short([*units, unit]) < short
            useless = useless if helps else unit
        if helps and may_spend(state, mana, payment.purpose):
            short -= 1
            units.append(unit)
            _note_spent(state, payment, units, [mana])
        else:
            kept.append(mana)
    payment.player.pool = tuple(kept)


def _tap(
    state: State, payment: TotalCost, lands: list[GameObject], chosen: list[GameObject]
) -> None:
    for land in lands:
        if holds(chosen, land):
            tap(state, land)
            emit(state, Event.IS_TAPPED_FOR_MANA, land, payment.player.avatar)


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class _Choice:
    def __init__(
        self,
        state: State,
        payment: TotalCost,
        units: list[int],
        kinds: list[Kind],
        lands: list[GameObject],
    ) -> None:
        self.state = state
        self.payment = payment
        self.units = units
        self.kinds = kinds
        self.lands = lands
        self.taken: list[int] = [0] * len(kinds)

    def make(self, by: GameObject, is_usual: bool) -> Procedure:
        best = self._best(is_usual)
        if best is None or len(best) > 1 or self.state.witness is not None:
            return self._ask(by, best)
        self.taken = best[0]
        self._spend()
        return FINISHED

    def _best(self, is_usual: bool) -> list[list[int]] | None:
        """None leaves every way open, as it must be in a made-up past with no hand."""
        witness = self.state.witness
        if witness is not None and witness.stops:
            return None
        if len(self.kinds[0].pool) > 0 and minds_the_pool(self.state, self.payment.player):
            return None
        if is_usual:
            return [self._usual()]
        comparison = Comparison(self.state, self.payment, self.units, self.kinds)
        return comparison.best(self._usual(), self.taken)

    def _usual(self) -> list[int]:
        """What is taken already, then the pool, and then the lands that are least worth keeping."""
        payment, units, counts = self.payment, self._mana(), self.taken.copy()
        spoken_for = self._chosen_lands()
        for place, kind in enumerate(self.kinds):
            while counts[place] < len(kind.pool) and self._helps(units, kind):
                counts[place] += 1
                units.append(kind.mask)
        lands = [land for land in self.lands if not holds(spoken_for, land)]
        for land in lands_to_tap(payment, units, lands):
            for place, kind in enumerate(self.kinds):
                counts[place] += holds(kind.lands, land)
        return counts

    def _mana(self) -> list[int]:
        return mana_of(self.units, self.kinds, self.taken)

    def _chosen_lands(self) -> list[GameObject]:
        chosen: list[GameObject] = []
        for place, kind in enumerate(self.kinds):
            for number in range(min(self.taken[place], len(kind.lands))):
                chosen.append(kind.lands[number])
        return chosen

    def _helps(self, units: list[int], kind: Kind) -> bool:
        return self.payment.short([*units, kind.mask]) < self.payment.short(units)

    def _ask(self, by: GameObject, best: list[list[int]] | None) -> Procedure:
        """One mana at a time. The options depend on the hand, so a new deal asks again."""
        state, taken = self.state, self.taken
        question = Question(self.payment.player.seat, Ask.PAY_MANA, by, self.payment.cost)
        while (short := self.payment.short(self._mana())) > 0:
            places = self._open_kinds() if best is None else _kinds_to_offer(best, taken)
            options = [_option_for(self.kinds[place], taken[place]) for place in places]
            decision = question.offer(options, short, short, ids_of(self._chosen_lands()))
            decision.renewable = True
            yield decision
            if state.answer is not ASK_AGAIN:
                place = places[options.index(state.answer)]
                taken[place] += 1
                if best is not None:
                    best = [each for each in best if each[place] >= taken[place]]
                    continue
            best = self._best(False)
        self._spend()

    def _open_kinds(self) -> list[int]:
        units = self._mana()
        return [
            place
            for place, kind in enumerate(self.kinds)
            if self.taken[place] < kind.size() and self._helps(units, kind)
        ]

    def _spend(self) -> None:
        player = self.payment.player
        self.units.extend(self._mana()[len(self.units) :])
        if len(player.pool) > 0:
            pool = list(player.pool)
            for place, kind in enumerate(self.kinds):
                for mana in kind.pool[: self.taken[place]]:
                    pool.remove(mana)
                    _note_spent(self.state, self.payment, self.units, [mana])
            player.pool = tuple(pool)
        _tap(self.state, self.payment, self.lands, self._chosen_lands())


def _kinds_to_offer(payments: list[list[int]], taken: list[int]) -> list[int]:
    """A kind that all of them take more of is no question."""
    places: list[int] = []
    for place in range(len(taken)):
        if all(payment[place] > taken[place] for payment in payments):
            return [place]
    for payment in payments:
        for place in range(len(taken)):
            if payment[place] > taken[place] and place not in places:
                places.append(place)
    return places


def _option_for(kind: Kind, taken: int) -> Option:
    if len(kind.pool) > 0:
        return pool_option(kind.pool[0])
    land = kind.lands[taken]
    own = [each for each in land.abilities.mana if not land.abilities.is_costly(each)]
    mask = kind.mask & ANY_MANA
    ability = own[0] if own[0].mana == mask else MANA_OF_COLORS.get(mask, own[0])
    return Option(Act.MAKE_MANA, land, ability, mask)
