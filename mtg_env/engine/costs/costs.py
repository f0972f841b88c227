"""Whether a whole cost can be paid (118.3). Payment asks the same functions for its options."""

from __future__ import annotations

from mypy_extensions import i64

from mtg_env.engine.costs.mana import Bill, can_find_mana
from mtg_env.engine.costs.paid_with import left_to_pay
from mtg_env.engine.events.actions import can_get_counters
from mtg_env.language.nodes.changes import CostChange
from mtg_env.language.nodes.costs import EVERY_ONE, X_OBJECTS, Cost, Spend, Verb
from mtg_env.language.nodes.queries import Filter
from mtg_env.language.terms import (
    ANY_COLOR,
    ANY_MANA,
    Event,
    Restriction,
    Special,
    Status,
    Type,
    Zone,
)
from mtg_env.state.objects import NOTHING, GameObject, ids_of
from mtg_env.state.players import Player
from mtg_env.state.queries import (
    affects,
    as_changed,
    can_tap,
    fits,
    has_rule,
    how_many,
    is_summoning_sick,
)
from mtg_env.state.state import State
from mtg_env.state.traits import mana_value_of


def cost_change(state: State, spell: GameObject) -> i64:
    """How much more generic mana a spell costs, or if negative, less (601.2f)."""
    total: i64 = 0
    for discount in spell.face.discounts:
        total -= how_many(state, discount, spell)
    for effect in state.in_force.rules:
        for change in effect.changes:
            if isinstance(change, CostChange):
                selector = effect.selector
                if isinstance(selector, Filter):
                    applies = fits(state, selector, spell, state.objects[effect.by])
                else:
                    applies = affects(state, effect, spell)
                total += change.generic if applies else i64(0)
    return total


def new_bill(
    state: State, player: Player, cost: Cost, source: GameObject, spell: GameObject = NOTHING
) -> Bill:
    bill = Bill(player, cost, source, spell)
    if has_rule(state, Special.SPENDS_AS_ANY_COLOR, player.avatar):
        bill.allow(ANY_MANA)
    return bill


def has_means(state: State, player: Player, cost: Cost, source: GameObject) -> bool:
    """Whether the parts of a cost that involve no mana and no choice can be paid."""
    if cost.energy and cost.energy > player.avatar.held.energy:
        return False
    if cost.life and cost.life > player.life:
        return False
    if cost.tap and not (state.is_permanent(source) and can_tap(source)):
        return False
    if cost.untap and not (state.is_permanent(source) and _can_untap(source)):
        return False
    if cost.counters > 0 and state.in_force.replacing & Event.GETS_COUNTERS:  # 614.17b
        return state.is_permanent(source) and can_get_counters(state, source, cost.counter, False)
    if cost.counters:
        return state.is_permanent(source) and source.count(cost.counter) + cost.counters >= 0
    return True


def _can_untap(permanent: GameObject) -> bool:
    return permanent.status & Status.TAPPED != 0 and not is_summoning_sick(permanent)


def can_afford(state: State, player: Player, cost: Cost, source: GameObject) -> bool:
    """`can_pay` for an ability's cost, with no bill made where none is needed."""
    if not has_means(state, player, cost, source):
        return False
    if len(cost.spends) > 0 and cost.spends[0].verb == Verb.CREW:
        return can_crew(state, player, cost.spends[0], source)
    if len(cost.spends) == 0 and cost.mana.value == 0:
        return True
    return can_pay(state, new_bill(state, player, cost, source))


def can_pay(state: State, bill: Bill) -> bool:
    if not has_means(state, bill.player, bill.cost, bill.source):
        return False
    if len(bill.cost.spends) == 0:
        return _can_cover(state, bill)
    if bill.cost.spends[0].verb == Verb.CREW:
        return can_crew(state, bill.player, bill.cost.spends[0], bill.source)
    return (bill.less_spent or _can_cover(state, bill)) and can_finish(state, bill, 0, 0)


def _can_cover(state: State, bill: Bill) -> bool:
    """Whether its mana can be paid, if need be with objects that help."""
    way = bill.spell.face.paid_with
    if way is None:
        return can_find_mana(state, bill)
    if not bill.is_settled():
        return _can_cover(state, bill.deciding(True)) or _can_cover(state, bill.deciding(False))
    return left_to_pay(state, bill, way, [], spendable(state, bill, way.spend)) is not None


def can_crew(state: State, player: Player, spend: Spend, vehicle: GameObject) -> bool:
    power: i64 = 0
    for creature in state.battlefield:
        if creature.types & Type.CREATURE and may_crew(state, player, spend, vehicle, creature):
            power += max(i64(0), creature.power)
            if power >= spend.count:
                break
    return power >= spend.count


def may_crew(
    state: State, player: Player, spend: Spend, vehicle: GameObject, creature: GameObject
) -> bool:
    if creature.controller != player.seat or creature.status & Status.TAPPED:
        return False
    assert spend.filter is not None
    forbidden = spend.crewing and creature.restrictions & Restriction.CANT_CREW != 0
    return not forbidden and fits(state, spend.filter, creature, vehicle)


def spendable(state: State, bill: Bill, spend: Spend) -> list[GameObject]:
    """What could be used for one part of a cost, besides what the bill already uses."""
    player, wanted = bill.player, spend.filter
    if wanted is None:
        source = bill.source
        found = [source] if state.is_present(source) and source.controller == player.seat else []
    else:
        zone = state.battlefield
        if spend.verb == Verb.DISCARD or wanted.zone == Zone.HAND:
            zone = player.hand
        elif wanted.zone == Zone.GRAVEYARD:
            zone = player.graveyard
        found = [
            each
            for each in zone
            if each.controller == player.seat and fits(state, wanted, each, bill.source)
        ]
    if spend.verb == Verb.COUNTERS:
        found = [each for each in found if _can_change_counters(state, spend, each)]
    elif spend.alike:
        shared: i64 = ANY_COLOR
        for card in state.by_ids(bill.removing):
            if card.zone == Zone.HAND and card.id != bill.source.id:
                shared &= as_changed(state, card).colors
        found = [each for each in found if as_changed(state, each).colors & shared != 0]
    elif spend.verb == Verb.TAP:
        untapped = [each for each in found if not each.status & Status.TAPPED]
        return [each for each in untapped if each.id not in bill.tapping]
    return [each for each in found if each.id not in bill.removing and each.id != bill.spell.id]


def _can_change_counters(state: State, spend: Spend, permanent: GameObject) -> bool:
    if spend.counters < 0:
        return permanent.count(spend.counter) + spend.counters >= 0
    return can_get_counters(state, permanent, spend.counter, False)


def count_of(state: State, bill: Bill, spend: Spend, picked: i64 = 0) -> i64:
    """How many objects a part of a cost takes, of which `picked` are in the bill already."""
    if spend.count == EVERY_ONE:
        return picked + len(spendable(state, bill, spend))
    return bill.x if spend.count == X_OBJECTS else spend.count


def using(bill: Bill, spend: Spend, subject: GameObject) -> Bill:
    twin = bill.copy()
    if spend.verb == Verb.TAP:
        twin.tapping += (subject.id,)
    else:
        twin.removing += (subject.id,)
    if bill.less_spent:
        twin.generic -= mana_value_of(subject)
    return twin


def can_finish(
    state: State, bill: Bill, part: i64, picked: i64, barred: tuple[int, ...] = ()
) -> bool:
    """Whether the bill can be paid, with `picked` objects chosen so far for spend number `part`.

    The objects in `barred` have been found to be of no use for that spend.
    """
    spends = bill.cost.spends
    if part == len(spends):
        return _can_cover(state, bill)
    spend = spends[part]
    count = count_of(state, bill, spend, picked)
    if picked == count:
        return can_finish(state, bill, part + 1, 0)
    candidates = spendable(state, bill, spend)
    if len(barred) > 0:
        candidates = [each for each in candidates if each.id not in barred]
    while len(candidates) >= count - picked and len(candidates) > 0:
        first = candidates[0]
        if can_finish(state, using(bill, spend, first), part, picked + 1, barred):
            return True
        if not (bill.less_spent or _can_cover(state, bill)):
            return False
        alike = _like_the_first(state, bill, part, candidates)
        barred += alike
        candidates = [each for each in candidates if each.id not in alike]
    return False


def _like_the_first(
    state: State, bill: Bill, part: i64, candidates: list[GameObject]
) -> tuple[int, ...]:
    """Those whose being spent would do the same to the rest of the bill, itself included."""
    first = candidates[0]
    if bill.less_spent or bill.cost.spends[part].alike or first.id == bill.source.id:
        return (first.id,)
    alike = [
        each
        for each in candidates
        if each.id != bill.source.id and _pay_alike(state, bill, first, each)
    ]
    others = list(bill.cost.spends[part + 1 :])
    way = bill.spell.face.paid_with
    if way is not None:
        others.append(way.spend)
    for spend in others:
        usable = ids_of(spendable(state, bill, spend))
        alike = [each for each in alike if (each.id in usable) == (first.id in usable)]
        if spend.alike or (way is not None and way.colored):
            alike = [each for each in alike if each.colors == first.colors]
    return ids_of(alike)


def _pay_alike(state: State, bill: Bill, one: GameObject, other: GameObject) -> bool:
    """As sources of mana."""
    if one.zone != Zone.BATTLEFIELD or len(one.abilities.mana) + len(other.abilities.mana) == 0:
        return True
    return (
        one.abilities is other.abilities
        and can_tap(one) == can_tap(other)
        and one.types == other.types
        and one.restrictions == other.restrictions
        and one.counters == other.counters
        and (one.id in bill.tapping) == (other.id in bill.tapping)
        and (one.id in bill.removing) == (other.id in bill.removing)
        and all(
            how_many(state, each.amount, one) == how_many(state, each.amount, other)
            for each in one.abilities.mana
        )
    )
