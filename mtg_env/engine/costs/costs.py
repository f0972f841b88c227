"""Whether a whole cost can be paid (118.3). Payment asks the same functions for its options."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from mypy_extensions import i64

from mtg_env.engine.costs.alike_sources import FEW
from mtg_env.engine.costs.cost_changes import change_ability_cost, change_cost
from mtg_env.engine.costs.paid_with import can_cover
from mtg_env.engine.costs.planning import with_cards_from_hand
from mtg_env.engine.costs.spendable import has_means, pay_alike, planned_roles, spendable
from mtg_env.engine.costs.total_cost import Sources, TotalCost
from mtg_env.engine.questions import bits_of
from mtg_env.language.nodes.abilities import Ability, SpecialAction
from mtg_env.language.nodes.changes import CrewsWith
from mtg_env.language.nodes.costs import (
    ANY_COUNT,
    CREWING,
    EVERY_ONE,
    FREE,
    X_OBJECTS,
    Cost,
    Spend,
    Total,
    Verb,
)
from mtg_env.language.terms import (
    ANY_MANA,
    PERMANENT_TYPES,
    Restriction,
    Special,
    Status,
    Type,
    Uses,
    Zone,
)
from mtg_env.state.faces import BLANK
from mtg_env.state.objects import NOTHING, GameObject, StackChoices, ids_of
from mtg_env.state.players import Player
from mtg_env.state.queries import (
    affects,
    fits,
    has_rule,
    how_many,
)
from mtg_env.state.state import State
from mtg_env.state.traits import mana_value_of

LEAST_MANA_VALUE: Final = 7  # the most that restricted mana is taken to ask of a spell
_CARD_TYPES: Final[i64] = PERMANENT_TYPES | Type.INSTANT | Type.SORCERY | Type.KINDRED


def cost_change(state: State, spell: GameObject) -> i64:
    """How much more generic mana a spell costs, or if negative, less, targets apart (601.2f)."""
    payment = TotalCost(state.players[spell.controller], FREE, spell, spell)
    change_cost(state, payment)
    return payment.generic


def total_cost(
    state: State,
    player: Player,
    cost: Cost,
    source: GameObject,
    spell: GameObject = NOTHING,
    by: GameObject = NOTHING,
) -> TotalCost:
    """`by` is the spell or ability that asks for it as it resolves."""
    payment = TotalCost(player, cost, source, spell)
    payment.may_be_restricted = state.match.uses & Uses.RESTRICTED_MANA != 0
    if has_rule(state, Special.SPENDS_AS_ANY_COLOR, player.avatar):
        payment.allow(ANY_MANA)
    if cost.x_is is None:
        return payment
    return payment.with_x(how_many(state, cost.x_is, source if by is NOTHING else by))


def cost_of_ability(
    state: State, player: Player, cost: Cost, source: GameObject, ability: Ability
) -> TotalCost:
    """Of an activated or mana ability, or a special action, as other objects change it."""
    payment = total_cost(state, player, cost, source)
    if payment.may_be_restricted and not isinstance(ability, SpecialAction):
        purpose = payment.purpose = GameObject(0, BLANK, player.seat, Zone.STACK)
        purpose.types, purpose.source, purpose.choices = (
            Type.ABILITY,
            source.id,
            StackChoices(ability),
        )
    if state.in_force.changes_costs:
        change_ability_cost(state, payment, ability)
        if len(cost.spends) > 0 and cost.spends[0].verb == Verb.CREW and payment.total() > 0:
            taps = replace(cost.spends[0], verb=Verb.TAP, total=Total.POWER, action=CREWING)
            payment.cost = Cost(spends=(taps,))  # so that its mana is found together with its crew
    return payment


def can_afford(state: State, player: Player, cost: Cost, source: GameObject) -> bool:
    """`can_pay` for an ability's cost, with no cost made where none is needed."""
    if not has_means(state, player, cost, source):
        return False
    if len(cost.spends) > 0 and cost.spends[0].verb == Verb.CREW:
        return can_crew(state, player, cost.spends[0], source)
    if len(cost.spends) == 0 and cost.mana.value == 0 and cost.choice is None and cost.x_is is None:
        return True
    return can_pay(state, total_cost(state, player, cost, source))


def can_pay(state: State, payment: TotalCost) -> bool:
    if state.match.uses & Uses.MANA_FROM_HAND and payment.sources == Sources.HAND:
        return with_cards_from_hand(state, payment, can_pay) is not None
    if not has_means(state, payment.player, payment.cost, payment.source):
        return False
    if payment.cost.choice is not None:
        return any(can_pay(state, payment.choosing(each)) for each in payment.cost.choice.costs)
    if payment.x < payment.cost.least_x:
        return payment.cost.has_x() and can_pay(state, payment.with_x(payment.cost.least_x))
    if payment.may_be_restricted and payment.cost.mana.xs and _awaits_x(payment):
        return any(can_pay(state, payment.with_x(x)) for x in range(LEAST_MANA_VALUE + 1))
    if len(payment.cost.spends) == 0:
        return can_cover(state, payment)
    if payment.cost.spends[0].verb == Verb.CREW:
        return can_crew(state, payment.player, payment.cost.spends[0], payment.source)
    return (_may_fall(payment) or can_cover(state, payment)) and can_finish(state, payment, 0, 0)


def _awaits_x(payment: TotalCost) -> bool:
    """Whether it is a spell whose mana value, which restricted mana may mind, is still open."""
    return payment.purpose is payment.spell and payment.spell.face.cost.xs > 0


def _may_fall(payment: TotalCost) -> bool:
    """By what it spends."""
    return payment.less_spent or any(each.less > 0 for each in payment.cost.spends)


def can_crew(state: State, player: Player, spend: Spend, vehicle: GameObject) -> bool:
    power: i64 = 0
    for creature in state.battlefield:
        if creature.types & Type.CREATURE and may_crew(state, player, spend, vehicle, creature):
            power += max(i64(0), crewing_power(state, spend, creature))
            if power >= spend.count:
                break
    return power >= spend.count


def crewing_power(state: State, spend: Spend, creature: GameObject) -> i64:
    power = creature.power
    more: i64 = 0
    for effect in state.in_force.rules if state.in_force.changes_costs else []:
        for change in effect.changes:
            if not isinstance(change, CrewsWith) or not affects(state, effect, creature):
                continue
            if spend.crewing or (spend.saddles and change.saddles):
                power = creature.toughness if change.toughness else power
                more += change.more
    return power + more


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
    if spend.total == Total.COUNTERS:
        return subject.count(spend.counter) if len(spend.counter) > 0 else subject.counters.total
    if spend.total == Total.CARD_TYPES:
        return len(bits_of(subject.types & _CARD_TYPES))
    return subject.power if spend.total == Total.POWER else mana_value_of(subject)


def worth_now(state: State, payment: TotalCost, spend: Spend, subject: GameObject) -> i64:
    """A card type counts only if no card in the cost has it yet, and effects change crewing."""
    if spend.action == CREWING:
        return crewing_power(state, spend, subject)
    if spend.total != Total.CARD_TYPES:
        return worth_of(spend, subject)
    types = subject.types & _CARD_TYPES
    for each in state.by_ids(payment.removing):
        types &= ~each.types if each.zone == Zone.GRAVEYARD else i64(-1)
    return len(bits_of(types))


def count_of(state: State, payment: TotalCost, spend: Spend, picked: i64 = 0) -> i64:
    """How many objects a part of a cost takes, of which `picked` are in the cost already."""
    if spend.count == EVERY_ONE:
        return picked + len(spendable(state, payment, spend))
    if spend.count == ANY_COUNT:
        return spend.least
    return payment.x if spend.count == X_OBJECTS else spend.count


def using(payment: TotalCost, spend: Spend, subject: GameObject) -> TotalCost:
    twin = payment.copy()
    twin.reserve(spend, subject.id)
    twin.generic -= spend.less
    if payment.less_spent and spend is payment.cost.spends[0]:
        twin.generic -= _taken_off_by(spend, subject)
    return twin


def _taken_off_by(spend: Spend, subject: GameObject) -> i64:
    return max(i64(0), subject.power) if spend.verb == Verb.TAP else mana_value_of(subject)


def usable_next(state: State, payment: TotalCost, part: i64, picked: i64) -> list[GameObject]:
    """What spend number `part` could use next, and leave the cost payable."""
    spend = payment.cost.spends[part]
    candidates = spendable(state, payment, spend)
    may_sort = len(candidates) > FEW and spend.total != Total.CARD_TYPES and not spend.action
    verdicts: dict[int, bool] = {}
    for each in candidates:
        if each.id not in verdicts:
            more = picked + worth_now(state, payment, spend, each)
            verdicts[each.id] = can_finish(state, using(payment, spend, each), part, more)
            if may_sort:
                others = [other for other in candidates if other.id not in verdicts]
                for id in _like_the_first(state, payment, part, [each, *others]):
                    verdicts[id] = verdicts[each.id]
    return [each for each in candidates if verdicts[each.id]]


def can_finish(
    state: State, payment: TotalCost, part: i64, picked: i64, barred: tuple[int, ...] = ()
) -> bool:
    """Whether the cost can be paid, with `picked` objects chosen so far for spend number `part`.

    The objects in `barred` have been found to be of no use for that spend.
    """
    spends = payment.cost.spends
    if part == len(spends):
        return can_cover(state, payment)
    spend = spends[part]
    count = count_of(state, payment, spend, picked)
    if spend.exact and picked >= count:
        return picked == count and _has_enough_objects(state, payment, part)
    if picked >= count:
        if can_finish(state, payment, part + 1, 0):
            return True
        if spend.less == 0 or payment.generic <= 0:
            return False
        count = picked + 1  # one more would take mana off the cost
    candidates = spendable(state, payment, spend)
    if len(barred) > 0:
        candidates = _except(candidates, barred)
    if spend.total:
        candidates = [each for each in candidates if worth_now(state, payment, spend, each) > 0]
    while _total_worth(state, payment, spend, candidates) >= count - picked:
        first = candidates[0]
        more = picked + worth_now(state, payment, spend, first)
        if can_finish(state, using(payment, spend, first), part, more, barred):
            return True
        if not (_may_fall(payment) or can_cover(state, payment)):
            return False
        alike = _like_the_first(state, payment, part, candidates)
        barred += alike
        candidates = _except(candidates, alike)
    return False


def _except(objects: list[GameObject], ids: tuple[int, ...]) -> list[GameObject]:
    unwanted = set(ids)
    return [each for each in objects if each.id not in unwanted]


def _has_enough_objects(state: State, payment: TotalCost, part: i64) -> bool:
    """For an exact total that has been reached. One of 0 still needs an object worth that."""
    spend = payment.cost.spends[part]
    if payment.x > 0 or len(payment.removing) > 0:
        return can_finish(state, payment, part + 1, 0)
    free = [each for each in spendable(state, payment, spend) if worth_of(spend, each) == 0]
    return any(can_finish(state, using(payment, spend, each), part + 1, 0) for each in free)


def _total_worth(
    state: State, payment: TotalCost, spend: Spend, candidates: list[GameObject]
) -> i64:
    if not spend.total:
        return len(candidates)
    return sum([worth_now(state, payment, spend, each) for each in candidates])


def _like_the_first(
    state: State, payment: TotalCost, part: i64, candidates: list[GameObject]
) -> tuple[int, ...]:
    """Those whose being spent would do the same to the rest of the cost, itself included."""
    first = candidates[0]
    if payment.cost.spends[part].alike or first.id == payment.source.id:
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
    if payment.less_spent:
        alike = [each for each in alike if _taken_off_by(own, each) == _taken_off_by(own, first)]
    others = list(payment.cost.spends[part + 1 :])
    way = payment.paid_with
    if way is not None:
        others.append(way.spend)
    for spend in others:
        usable = set(ids_of(spendable(state, payment, spend)))
        alike = [each for each in alike if (each.id in usable) == (first.id in usable)]
        alike = [each for each in alike if worth_of(spend, each) == worth_of(spend, first)]
        if spend.alike or (way is not None and way.colored):
            alike = [each for each in alike if each.colors == first.colors]
    return ids_of(alike)
