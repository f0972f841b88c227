"""Plans the mana abilities that cost other objects or several mana, as part of a payment (605.3a).

A plan changes nothing in the state. Its mana counts towards the cost at once, and what it taps and
spends is kept from the rest of the cost. Simple mana abilities count as activated before all of it,
so a creature can make mana and then be sacrificed for more.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from mypy_extensions import i64

from mtg_env.engine.costs.cost_changes import spends_any_color_on
from mtg_env.engine.costs.mana import Purse, has_rider, usable_pool
from mtg_env.engine.costs.produced import may_spend, unit_of
from mtg_env.engine.costs.spendable import has_means, spendable
from mtg_env.engine.costs.tapping import can_pay_tap
from mtg_env.engine.costs.total_cost import NO_FUEL, Activation, Sources, TotalCost, Way
from mtg_env.engine.costs.ways import can_use, is_tapped_for_mana, mana_of_way, ways_of
from mtg_env.language.nodes.abilities import Static
from mtg_env.language.nodes.changes import ManaChange
from mtg_env.language.nodes.costs import Spend, Verb
from mtg_env.language.nodes.queries import Fixed
from mtg_env.language.terms import ANY_COLOR, ANY_MANA, Restriction, Uses, Zone
from mtg_env.state.limits import MAX_PLANNED
from mtg_env.state.objects import GameObject
from mtg_env.state.players import Mana, Player
from mtg_env.state.state import State

PLANNING: Final[i64] = Uses.PLANNED_MANA | Uses.RESTRICTED_MANA | Uses.MANA_TERMS
Check = Callable[[State, TotalCost], bool]


def has_planned_source(state: State, player: Player) -> bool:
    """A quick test, which is false only if nothing can be planned."""
    if not state.match.uses & Uses.PLANNED_MANA:
        return False
    for card in player.hand + player.graveyard:
        if len(card.face.mana_elsewhere) > 0:
            return True
    for permanent in state.battlefield:
        if permanent.controller == player.seat:
            for ability in permanent.abilities.planned:
                if not ability.cost.tap or can_pay_tap(permanent):
                    return True
    return False


def with_cards_from_hand(state: State, payment: TotalCost, check: Check) -> TotalCost | None:
    """The cost with the fewest cards in hand planned for mana that let it pass a check.

    No other part of a plan reads a hidden card. So once these are revealed, the rest of the payment
    does not depend on how the hand is dealt.
    """
    ways: list[Way] = []
    for card in payment.player.hand:
        for ability in card.face.planned_elsewhere:
            if ability.zone == Zone.HAND:
                ways += ways_of(state, card, ability, payment.purpose)
    ways = [way for way in ways if way.permanent.id not in (payment.spell.id, payment.source.id)]
    ways.sort(key=lambda way: (way.permanent.card.id, -state.known[way.permanent.id]))
    start = payment.copy()
    start.sources = Sources.PLANNED
    trials = [(start, 0)]
    while len(trials) > 0:
        trial, first = trials.pop(0)
        if check(state, trial):
            return trial
        tried: list[Way] = []
        for place in range(first, len(ways) if len(trial.activations()) < MAX_PLANNED else 0):
            way = ways[place]
            if way.permanent.id not in trial.removing and not is_like_one_of(way, tried):
                tried.append(way)
                trials.append((planning(state, trial, way), place + 1))
    return None


def planning(state: State, payment: TotalCost, way: Way) -> TotalCost:
    """The cost with one more activation, whose other objects are still to be picked."""
    cost, twin = way.ability.cost, payment.copy()
    pips = cost.mana.pips
    if len(pips) > 0 and spends_any_color_on(state, way.permanent, way.ability):
        pips = tuple([pip | ANY_MANA if pip & ANY_COLOR else pip for pip in pips])
    fuel = [ANY_MANA] * int(cost.mana.generic) + list(pips)
    activation = twin.plan = Activation(payment.plan, way, fuel)
    activation.mana = mana_of_way(state, way)
    for mana in activation.mana:
        unit = unit_of(mana)
        activation.for_cost.append(unit if may_spend(state, mana, payment.purpose) else i64(0))
        activation.for_fuel.append(i64(0) if unit & NO_FUEL else unit)
    if cost.tap:
        twin.tapping += (way.permanent.id,)
    if way.spends_itself:
        twin.removing += (way.permanent.id,)
    return twin


def next_spend(payment: TotalCost) -> Spend | None:
    """The part of the last activation's cost that an object is still to be picked for."""
    if payment.plan is not None:
        picked: i64 = len(payment.plan.spent)
        for spend in payment.plan.way.ability.cost.spends:
            picked -= i64(0) if spend.filter is None else spend.count
            if picked < 0:
                return spend
    return None


def spent_on(activation: Activation) -> list[tuple[int, ...]]:
    """The objects for each part of its cost."""
    parts: list[tuple[int, ...]] = []
    left = activation.spent
    for spend in activation.way.ability.cost.spends:
        count = 0 if spend.filter is None else int(spend.count)
        parts.append((activation.way.permanent.id,) if spend.filter is None else left[:count])
        left = left[count:]
    return parts


def candidates(
    state: State, payment: TotalCost, source: GameObject, spend: Spend
) -> list[GameObject]:
    """What a planned ability of `source` could use, besides what the cost needs."""
    own = payment.copy()
    own.source = source
    found = [each for each in spendable(state, own, spend) if each.id != payment.spell.id]
    if spend.verb != Verb.TAP:
        found = [each for each in found if _can_be_spared(payment, each)]
        if plans_changed_mana(state, payment.player):
            return [each for each in found if not _changes_mana(each)]
        return found
    for other in payment.cost.spends:
        if other.filter is not None and other.filter.status | other.filter.not_status:
            return [each for each in found if each.id not in payment.removing]
    return [each for each in found if not _is_gone(payment, each)]


def plans_changed_mana(state: State, player: Player) -> bool:
    """Whether an effect changes what a planned ability makes. A plan then spares its source."""
    for each in state.battlefield:
        is_changed = len(each.abilities.mana_effects) > 0 and each.controller == player.seat
        if is_changed and any(ability.cost.tap for ability in each.abilities.planned):
            return True
    return False


def _changes_mana(subject: GameObject) -> bool:
    for ability in subject.abilities.every if subject.zone == Zone.BATTLEFIELD else ():
        if isinstance(ability, Static) and any(isinstance(c, ManaChange) for c in ability.changes):
            return True
    return False


def _can_be_spared(payment: TotalCost, subject: GameObject) -> bool:
    cost = payment.cost
    if subject.id == payment.source.id and (cost.untap or cost.counters != 0 or cost.actions):
        return False
    if subject.zone == Zone.HAND:  # a random discard picks its cards last
        return subject.id != payment.source.id and not any(each.random for each in cost.spends)
    return subject.id not in payment.tapping or is_tapped_for_mana(payment, subject.id, True)


def _is_gone(payment: TotalCost, subject: GameObject) -> bool:
    """Whether the plan so far moves it."""
    if subject.id in payment.removing:
        for activation in payment.activations():
            spends, parts = activation.way.ability.cost.spends, spent_on(activation)
            for place in range(len(spends)):
                if spends[place].verb != Verb.TAP and subject.id in parts[place]:
                    return True
    return False


def spending(payment: TotalCost, spend: Spend, subject: GameObject) -> TotalCost:
    """The cost with one more object picked for its last activation."""
    assert payment.plan is not None
    twin = payment.copy()
    activation = twin.plan = payment.plan.copy()
    activation.spent += (subject.id,)
    twin.reserve(spend, subject.id)
    return twin


def ways_to_plan(state: State, payment: TotalCost) -> list[Way]:
    """Those that could be next, and would bring the cost nearer to being paid."""
    return of_use(state, payment, usable_ways(state, payment))


def usable_ways(state: State, payment: TotalCost) -> list[Way]:
    plan = payment.activations()
    if payment.sources == Sources.SIMPLE or len(plan) >= MAX_PLANNED:
        return []
    seat, spell = payment.player.seat, payment.purpose
    own = [
        each
        for each in state.battlefield
        if each.controller == seat and not each.restrictions & Restriction.CANT_ACTIVATE
    ]
    ways: list[Way] = []
    for permanent in own:
        for ability in permanent.abilities.planned:
            ways += ways_of(state, permanent, ability, spell)
    for card in state.off_battlefield_sources:
        for ability in card.face.planned_elsewhere if card.owner == seat else []:
            if ability.zone == card.zone == Zone.GRAVEYARD and card.id != payment.spell.id:
                ways += ways_of(state, card, ability, spell)
    is_usual = len(ways) + len(plan) == 0
    for permanent in own:
        for ability in permanent.abilities.mana:
            if ability.cost.mana.value > 0:
                ways += ways_of(state, permanent, ability, spell)
    if is_usual and len(ways) > 0 and not Purse(state, payment, ()).is_restricted:
        return []  # filters are then paid for together with the cost
    used = [activation.way for activation in plan]
    return [way for way in ways if _can_follow(state, payment, used, way)]


def _can_follow(state: State, payment: TotalCost, used: list[Way], way: Way) -> bool:
    source, ability = way.permanent, way.ability
    if not has_means(state, payment.player, ability.cost, source) or _is_gone(payment, source):
        return False
    if ability.cost.untap:
        is_needed_tapped = source.id in payment.removing or source.id == payment.source.id
        if is_needed_tapped or any(other.permanent is source for other in used):
            return False
    if reads_the_board(way):
        for other in used:  # it reads the board as it is before the plan
            if other.permanent.zone != Zone.HAND and moves_something(other):
                return False
    return can_use(payment, used, way)


def reads_the_board(way: Way) -> bool:
    ability, terms = way.ability, way.ability.terms
    if terms is not None and (terms.types is not None or terms.only_if is not None):
        return True
    return ability.condition is not None or not isinstance(ability.amount, Fixed)


def moves_something(way: Way) -> bool:
    return any(spend.verb != Verb.TAP for spend in way.ability.cost.spends)


def mana_gained(way: Way) -> i64:
    return way.amount + len(way.also) - way.ability.cost.mana.value


def colored_symbols(payment: TotalCost, ways: list[Way]) -> tuple[int, ...]:
    """Of the cost, and of the fuel of any ability that would add to the mana."""
    pips = payment.pips
    for way in ways:
        if mana_gained(way) > 0:
            pips += way.ability.cost.mana.pips
    return pips


def colored_fuel(payment: TotalCost) -> i64:
    """How many more such symbols the plan has already."""
    ways = [each.way for each in payment.activations()]
    return len(colored_symbols(payment, ways)) - len(payment.pips)


def of_use(state: State, payment: TotalCost, ways: list[Way]) -> list[Way]:
    """One that adds no more than it costs is of use only for a colour, once for each symbol."""
    if len(ways) == 0:
        return ways
    pool = usable_pool(state, payment.player, payment.purpose)
    colors = payment.copy()
    colors.generic, colors.pips = 0, colored_symbols(payment, ways)
    swaps = len([each for each in payment.activations() if mana_gained(each.way) <= 0])
    may_swap = swaps < len(colors.pips) + colored_fuel(payment)
    fuelled = [way for way in ways if way.ability.cost.mana.value > 0]
    useful: list[Way] = []
    for way in ways:
        if mana_gained(way) <= 0:
            is_useful = may_swap and _adds_to(state, colors, pool, way)
        else:
            is_fuel = not is_endless(way) and any(other is not way for other in fuelled)
            is_useful = is_fuel or _adds_to(state, payment, pool, way)
        if is_useful:
            useful.append(way)
    return useful


def _adds_to(state: State, payment: TotalCost, pool: list[int], way: Way) -> bool:
    """Whether its mana pays a symbol that the pool and the plan do not, its own fuel apart."""
    trial = planning(state, payment, way)
    assert trial.plan is not None
    trial.plan.all_fuel -= len(trial.plan.fuel)
    trial.plan.fuel = []
    return trial.short(pool) < payment.short(pool)


def is_endless(way: Way) -> bool:
    """Whether it costs only mana, so that it could be used on its own mana for ever."""
    cost = way.ability.cost
    return not way.ability.once and not (
        cost.tap or cost.energy or cost.life or cost.counters or len(cost.spends) > 0
    )


def is_like_one_of(way: Way, tried: list[Way]) -> bool:
    for other in tried:
        is_as_much = other.amount == way.amount and other.also == way.also
        if other.ability is way.ability and other.mask == way.mask and is_as_much:
            return True
    return False


def spent_on_the_cost(payment: TotalCost, units: list[int]) -> list[Mana]:
    """Of the plan's mana that `unspent` has left in it, that with a rider which is no fuel."""
    found: list[Mana] = []
    for activation in payment.activations():
        for place, mana in enumerate(activation.mana):
            if has_rider(mana.terms) and activation.for_cost[place]:
                for_fuel, activation.for_fuel[place] = activation.for_fuel[place], 0
                if payment.short(units) == 0:
                    found.append(mana)
                else:
                    activation.for_fuel[place] = for_fuel
    return found


def unspent(payment: TotalCost, units: list[int]) -> list[list[Mana]]:
    """For each activation, its mana that is left once the plan and `units` have paid.

    That mana is struck from the plan.
    """
    left: list[list[Mana]] = []
    for activation in payment.activations()[::-1]:
        left.insert(0, [])
        for place in range(len(activation.mana)):
            for_cost, for_fuel = activation.for_cost[place], activation.for_fuel[place]
            activation.for_cost[place] = activation.for_fuel[place] = 0
            if payment.short(units) == 0:
                left[0].append(activation.mana[place])
            else:
                activation.for_cost[place], activation.for_fuel[place] = for_cost, for_fuel
    return left
