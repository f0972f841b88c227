"""Whether a whole cost can be paid (118.3). Payment asks the same functions for its options."""

from __future__ import annotations

from mypy_extensions import i64

from mtg_env.engine.costs.paid_with import left_to_pay
from mtg_env.engine.costs.plan_search import can_find_mana
from mtg_env.engine.costs.planning import with_cards_from_hand
from mtg_env.engine.costs.spendable import has_means, pay_alike, planned_roles, spendable
from mtg_env.engine.costs.total_cost import Sources, TotalCost
from mtg_env.language.nodes.changes import CostChange
from mtg_env.language.nodes.costs import EVERY_ONE, X_OBJECTS, Cost, Spend, Total, Verb
from mtg_env.language.nodes.queries import Filter
from mtg_env.language.terms import (
    ANY_MANA,
    Restriction,
    Special,
    Status,
    Type,
)
from mtg_env.state.faces import Uses
from mtg_env.state.objects import NOTHING, GameObject, ids_of
from mtg_env.state.players import Player
from mtg_env.state.queries import (
    affects,
    fits,
    has_rule,
    how_many,
)
from mtg_env.state.state import State
from mtg_env.state.traits import mana_value_of


def cost_change(state: State, spell: GameObject) -> i64:
    """How much more generic mana a spell costs, or if negative, less, targets apart (601.2f)."""
    total: i64 = 0
    for discount in spell.face.discounts:
        if discount.targeting is None:
            total -= how_many(state, discount.amount, spell)
    if state.in_force.changes_costs:
        total += cost_change_by_rules(state, spell, False)
    return total


def cost_change_by_rules(state: State, spell: GameObject, by_targets: bool) -> i64:
    """Of the effects that read what a spell targets, or of the others."""
    total: i64 = 0
    for effect in state.in_force.rules:
        static = effect.static
        if by_targets != (static is not None and static.reads_targets):
            continue
        for change in effect.changes:
            if isinstance(change, CostChange):
                selector = effect.selector
                if isinstance(selector, Filter):
                    applies = fits(state, selector, spell, state.objects[effect.by])
                else:
                    applies = affects(state, effect, spell)
                total += change.generic if applies else i64(0)
    return total


def total_cost(
    state: State, player: Player, cost: Cost, source: GameObject, spell: GameObject = NOTHING
) -> TotalCost:
    payment = TotalCost(player, cost, source, spell)
    if has_rule(state, Special.SPENDS_AS_ANY_COLOR, player.avatar):
        payment.allow(ANY_MANA)
    return payment


def can_afford(state: State, player: Player, cost: Cost, source: GameObject) -> bool:
    """`can_pay` for an ability's cost, with no cost made where none is needed."""
    if not has_means(state, player, cost, source):
        return False
    if len(cost.spends) > 0 and cost.spends[0].verb == Verb.CREW:
        return can_crew(state, player, cost.spends[0], source)
    if len(cost.spends) == 0 and cost.mana.value == 0:
        return True
    return can_pay(state, total_cost(state, player, cost, source))


def can_pay(state: State, payment: TotalCost) -> bool:
    if state.match.uses & Uses.MANA_FROM_HAND and payment.sources == Sources.HAND:
        return with_cards_from_hand(state, payment, can_pay) is not None
    if not has_means(state, payment.player, payment.cost, payment.source):
        return False
    if len(payment.cost.spends) == 0:
        return _can_cover(state, payment)
    if payment.cost.spends[0].verb == Verb.CREW:
        return can_crew(state, payment.player, payment.cost.spends[0], payment.source)
    return (payment.less_spent or _can_cover(state, payment)) and can_finish(state, payment, 0, 0)


def _can_cover(state: State, payment: TotalCost) -> bool:
    """Whether its mana can be paid, if need be with objects that help."""
    way = payment.paid_with
    if way is None:
        return can_find_mana(state, payment)
    if not payment.is_settled():
        return _can_cover(state, payment.deciding(True)) or _can_cover(
            state, payment.deciding(False)
        )
    return left_to_pay(state, payment, way, [], spendable(state, payment, way.spend)) is not None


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


def worth_of(spend: Spend, subject: GameObject) -> i64:
    """How much it counts towards the `count` of a part of a cost."""
    if spend.total == Total.NONE:
        return 1
    return subject.power if spend.total == Total.POWER else mana_value_of(subject)


def count_of(state: State, payment: TotalCost, spend: Spend, picked: i64 = 0) -> i64:
    """How many objects a part of a cost takes, of which `picked` are in the cost already."""
    if spend.count == EVERY_ONE:
        return picked + len(spendable(state, payment, spend))
    return payment.x if spend.count == X_OBJECTS else spend.count


def using(payment: TotalCost, spend: Spend, subject: GameObject) -> TotalCost:
    twin = payment.copy()
    twin.reserve(spend, subject.id)
    if payment.less_spent:
        twin.generic -= mana_value_of(subject)
    return twin


def can_finish(
    state: State, payment: TotalCost, part: i64, picked: i64, barred: tuple[int, ...] = ()
) -> bool:
    """Whether the cost can be paid, with `picked` objects chosen so far for spend number `part`.

    The objects in `barred` have been found to be of no use for that spend.
    """
    spends = payment.cost.spends
    if part == len(spends):
        return _can_cover(state, payment)
    spend = spends[part]
    count = count_of(state, payment, spend, picked)
    if picked >= count:
        return can_finish(state, payment, part + 1, 0)
    candidates = spendable(state, payment, spend)
    if len(barred) > 0:
        candidates = [each for each in candidates if each.id not in barred]
    if spend.total:
        candidates = [each for each in candidates if worth_of(spend, each) > 0]
    while _total_worth(spend, candidates) >= count - picked:
        first = candidates[0]
        more = picked + worth_of(spend, first)
        if can_finish(state, using(payment, spend, first), part, more, barred):
            return True
        if not (payment.less_spent or _can_cover(state, payment)):
            return False
        alike = _like_the_first(state, payment, part, candidates)
        barred += alike
        candidates = [each for each in candidates if each.id not in alike]
    return False


def _total_worth(spend: Spend, candidates: list[GameObject]) -> i64:
    return sum([worth_of(spend, each) for each in candidates]) if spend.total else len(candidates)


def _like_the_first(
    state: State, payment: TotalCost, part: i64, candidates: list[GameObject]
) -> tuple[int, ...]:
    """Those whose being spent would do the same to the rest of the cost, itself included."""
    first = candidates[0]
    if payment.less_spent or payment.cost.spends[part].alike or first.id == payment.source.id:
        return (first.id,)
    alike = [
        each
        for each in candidates
        if each.id != payment.source.id and pay_alike(state, payment, first, each)
    ]
    if state.match.uses & Uses.PLANNED_MANA:
        roles = planned_roles(state, payment, alike)
        alike = [each for place, each in enumerate(alike) if roles[place] == roles[0]]
    own = payment.cost.spends[part]
    alike = [each for each in alike if worth_of(own, each) == worth_of(own, first)]
    others = list(payment.cost.spends[part + 1 :])
    way = payment.paid_with
    if way is not None:
        others.append(way.spend)
    for spend in others:
        usable = ids_of(spendable(state, payment, spend))
        alike = [each for each in alike if (each.id in usable) == (first.id in usable)]
        if spend.alike or (way is not None and way.colored):
            alike = [each for each in alike if each.colors == first.colors]
    return ids_of(alike)
