"""Asks which sources of mana pay a cost, of those that are more than a land to tap (601.2g)."""

from __future__ import annotations

from collections.abc import Generator

from mypy_extensions import i64

from mtg_env.engine.costs.adding_mana import add_its_mana, after_its_mana, pay_fixed_parts
from mtg_env.engine.costs.alike_sources import FEW, SourceKind, source_kinds, twins_needed
from mtg_env.engine.costs.automatic_mana import lands_for, pay_the_rest, pool_option
from mtg_env.engine.costs.costs import (
    can_pay,
    total_cost,
)
from mtg_env.engine.costs.mana import (
    Purse,
    covers,
    is_covered,
    is_plain_land,
    plain_unit,
    usable_pool,
)
from mtg_env.engine.costs.plan_search import can_complete
from mtg_env.engine.costs.planning import (
    PLANNING,
    is_endless,
    planning,
    spent_on,
    spent_on_the_cost,
    unspent,
    ways_to_plan,
)
from mtg_env.engine.costs.pools import follow_riders
from mtg_env.engine.costs.produced import may_spend, retyped, unit_of
from mtg_env.engine.costs.spending import (
    choose_for_plan,
    use_spent,
)
from mtg_env.engine.costs.total_cost import Sources, TotalCost, Way, shortfall
from mtg_env.engine.costs.ways import is_source, ways_of
from mtg_env.engine.events.actions import (
    add_mana,
    tap,
)
from mtg_env.engine.events.triggers import ability_object
from mtg_env.engine.layers.layers import refresh
from mtg_env.engine.questions import (
    Question,
    note_unasked,
    one_bit,
)
from mtg_env.engine.zones.moves import sacrifice
from mtg_env.language.nodes.abilities import ManaAbility
from mtg_env.state.decisions import (
    DONE,
    Act,
    Ask,
    Decision,
    Option,
    Procedure,
)
from mtg_env.state.limits import LimitError
from mtg_env.state.objects import NOTHING, GameObject, StackChoices, without
from mtg_env.state.players import Mana, Player
from mtg_env.state.state import State


def pay_mana(state: State, payment: TotalCost, by: GameObject, floating: i64) -> Procedure:
    """`DONE` leaves the rest to `pay_the_rest`."""
    manual = state.match.manual_mana
    while True:
        pool = usable_pool(state, payment.player, payment.purpose)
        short = payment.short(pool)
        if short == 0:
            if manual and len(pool) > payment.short([]):
                yield from _choose_from_pool(state, payment, by)
            break
        ways = ways_to_plan(state, payment) if state.match.uses & PLANNING else []
        is_enough = len(ways) == 0 or is_covered(state, payment)
        options = _mana_options(state, payment, pool, manual) if is_enough else []
        planned = _options_to_plan(state, payment, ways, options)
        options += planned
        if len(options) == 0:
            break
        question = Question(payment.player.seat, Ask.PAY_MANA, by, payment.cost)
        missing = _short_with_lands(state, payment, pool)
        if missing == 0:
            options.insert(0, DONE)
        elif len(options) > 2 * FEW and len(ways) == 0:
            forced = twins_needed(state, payment, options, missing)
            for option in forced:
                note_unasked(state, question.offer([option], short, short))
                yield from _activate(state, payment, option, by)
            if len(forced) > 0:
                continue
        yield question.offer(options, short, short, _in_the_plan(payment))
        answer = state.answer
        if answer is DONE:
            break
        if answer in planned:
            chosen = next(way for way in ways if _is_for(answer, way))
            payment = yield from _plan(state, payment, chosen, by)
            continue
        yield from _activate(state, payment, answer, by)
    if _short_with_lands(state, payment, usable_pool(state, payment.player, payment.purpose)) > 0:
        raise LimitError("a mana ability's side effect left a cost unpayable")
    units: list[int] = []
    yield from pay_the_rest(state, payment, by, units, floating)
    if payment.plan is not None:
        yield from _carry_out_plan(state, payment, units, by)


def _activate(state: State, payment: TotalCost, option: Option, by: GameObject) -> Procedure:
    assert isinstance(option.node, ManaAbility)
    if option.node.cost.mana.value > 0:
        payment.sources = Sources.SIMPLE  # its fuel is paid with the cost, and in no order
    payment.add_fuel(option.node.cost)
    yield from pay_fixed_parts(state, payment.player, option.node.cost, option.subject)
    if len(option.node.cost.spends) > 0:
        asker = _asker(state, by)
        interrupted, asker.resolving = asker.resolving, None
        sacrifice(state, [option.subject])
        asker.resolving = interrupted
    yield from add_its_mana(state, option.subject, option.node, option.number, False)


def _asker(state: State, by: GameObject) -> StackChoices:
    """Of what may be resolving. It asks for mana, but does not cause what is given up for that."""
    for each in state.stack:
        if each.choices.resolving is not None and not state.casts_in_resolution:
            return each.choices
    return by.choices


def _short_with_lands(state: State, payment: TotalCost, pool: list[int]) -> i64:
    lands = lands_for(state, payment)
    return payment.short(pool + [plain_unit(each) for each in lands])


def _options_to_plan(
    state: State, payment: TotalCost, ways: list[Way], others: list[Option]
) -> list[Option]:
    return [
        Option(Act.MAKE_MANA, way.permanent, way.ability, way.mask)
        for way in ways
        if not any(_is_for(other, way) for other in others)
        and can_complete(state, planning(state, payment, way))
    ]


def _is_for(option: Option, way: Way) -> bool:
    is_its_source = option.subject.id == way.permanent.id
    return is_its_source and option.node is way.ability and option.number == way.mask


def _in_the_plan(payment: TotalCost) -> tuple[int, ...]:
    """Its sources, each followed by what it spends."""
    ids: tuple[int, ...] = ()
    if payment.plan is not None:
        for activation in payment.activations():
            ids += (activation.way.permanent.id, *activation.spent)
    return ids


def _plan(
    state: State, payment: TotalCost, way: Way, by: GameObject
) -> Generator[Decision, None, TotalCost]:
    """What it taps is tapped at once, and so can still be sacrificed for mana."""
    ability = ability_object(state, way.permanent, way.ability)
    planned = yield from choose_for_plan(state, planning(state, payment, way), ability, by)
    for permanent in state.by_ids(planned.tapping[len(payment.tapping) :]):
        tap(state, permanent)
    return planned


def _carry_out_plan(
    state: State, payment: TotalCost, units: list[int], paying_for: GameObject
) -> Procedure:
    """The plan and `units` have paid the cost. This pays for the plan, and adds what is left."""
    left = unspent(payment, units)
    follow_riders(state, payment, spent_on_the_cost(payment, units))
    for place, activation in enumerate(payment.activations()):
        source, ability = activation.way.permanent, activation.way.ability
        by = ability_object(state, source, ability)
        yield from pay_fixed_parts(state, payment.player, ability.cost, source)
        own = TotalCost(payment.player, ability.cost, source, NOTHING)
        asker = _asker(state, by)
        interrupted, asker.resolving = asker.resolving, None
        yield from use_spent(state, own, spent_on(activation), by)
        asker.resolving = interrupted
        for mana in left[place]:
            mask = mana.mask
            if mask & (mask - 1):
                question = Question(payment.player.seat, Ask.MANA_TYPE, by, ability, paying_for)
                mask = yield from one_bit(state, question, Act.MANA, mask)
            add_mana(payment.player, retyped(mana, mask), 1)
        yield from after_its_mana(state, source, ability)
        refresh(state)


def _mana_options(state: State, payment: TotalCost, pool: list[int], manual: bool) -> list[Option]:
    sources = [
        each
        for each in state.battlefield
        if is_source(each, payment.player.seat, payment.purpose)
        and (manual or not (is_plain_land(each) and each.abilities.all_plain))
    ]
    options: list[Option] = []
    if len(sources) <= FEW:
        for source in sources:
            for way in _helpful_ways(state, payment, pool, source):
                options.append(Option(Act.MAKE_MANA, source, way.ability, way.mask))
        return options
    helpful: dict[SourceKind, list[Way]] = {}
    for place, kind in enumerate(source_kinds(state, payment, sources)):
        if sources[place] is kind.first:
            helpful[kind] = _helpful_ways(state, payment, pool, kind.first)
        for way in helpful[kind]:
            options.append(Option(Act.MAKE_MANA, sources[place], way.ability, way.mask))
    return options


def _helpful_ways(
    state: State, payment: TotalCost, pool: list[int], source: GameObject
) -> list[Way]:
    """Less those that are no better than to leave a land to be tapped automatically."""
    automatic = is_plain_land(source) and not (state.match.manual_mana or _can_go_untapped(source))
    ways: list[Way] = []
    for ability in source.abilities.mana:
        for way in ways_of(state, source, ability, payment.purpose):
            no_better = way.amount == 1 and not way.mask & ~source.abilities.plain_mana
            no_better = no_better and len(way.also) == 0 and ability.only is None
            no_better = no_better and way.unit == plain_unit(source) & way.unit
            if automatic and no_better and not source.abilities.is_costly(ability):
                continue
            if _helps(state, payment, pool, way):
                ways.append(way)
    return ways


def _can_go_untapped(land: GameObject) -> bool:
    """Whether it can be sacrificed for mana without {T}, so that it is worth tapping first."""
    return any(len(each.cost.spends) > 0 and not each.cost.tap for each in land.abilities.mana)


def _helps(state: State, payment: TotalCost, pool: list[int], way: Way) -> bool:
    if payment.short([*pool, way.unit, *way.also]) == payment.short(pool):
        return False
    cost = way.ability.cost
    if cost.mana.value > 0 and not (
        len(payment.pips) > 0
        and payment.plan is None
        and _has_fuel(state, payment.player, way)
        and not Purse(state, payment, ()).is_restricted
    ):
        return False
    if cost.mana.value >= way.amount and is_endless(way) and not _adds_a_color(payment, pool, way):
        return False
    if way.permanent.abilities.all_plain:
        return way.permanent.id not in payment.tapping and _stays_payable(state, payment, way)
    return covers(_purse_after(state, payment, way), payment, way)


def _purse_after(state: State, payment: TotalCost, way: Way) -> Purse:
    """A source that is sacrificed no longer counts towards how much another makes."""
    battlefield = state.battlefield
    if way.spends_itself:
        state.battlefield = without(battlefield, way.permanent)
    purse = Purse(state, payment, payment.tapping)
    state.battlefield = battlefield
    return purse


def _has_fuel(state: State, player: Player, way: Way) -> bool:
    own = total_cost(state, player, way.ability.cost, way.permanent)
    own.sources = Sources.SIMPLE
    return can_pay(state, own)


def _adds_a_color(payment: TotalCost, pool: list[int], way: Way) -> bool:
    """Whether it pays a symbol that neither the pool nor the mana that it costs could pay."""
    fuel = way.ability.cost.mana.pips
    pips = tuple([pip for pip in payment.pips if not any(each & pip == each for each in fuel)])
    return shortfall([*pool, way.unit], 0, pips) < shortfall(pool, 0, pips)


def _stays_payable(state: State, payment: TotalCost, way: Way) -> bool:
    """A source with several plain abilities gives up the other types by using one."""
    if way.mask == way.permanent.abilities.plain_mana:
        return True
    purse = Purse(state, payment, (*payment.tapping, way.permanent.id))
    purse.free.append(way.unit)
    return covers(purse, payment)


def _choose_from_pool(state: State, payment: TotalCost, by: GameObject) -> Procedure:
    """Puts the mana that the player picks first in the pool, where it is spent first."""
    player = payment.player
    chosen: list[Mana] = []
    rest = list(player.pool)
    needed = payment.short([])
    while len(chosen) < needed:
        units: list[int] = [unit_of(mana) for mana in chosen]
        options = [DONE]
        seen: list[Mana] = []
        for place in range(len(rest)):
            mana = rest[place]
            if any(mana.is_like(earlier) for earlier in seen):
                continue
            seen.append(mana)
            helps = payment.short([*units, unit_of(mana)]) < payment.short(units)
            if helps and may_spend(state, mana, payment.purpose):
                option = pool_option(mana)
                option.last = place
                options.append(option)
        if len(options) > 2:
            left = needed - len(chosen)
            yield Question(player.seat, Ask.PAY_MANA, by, payment.cost).offer(options, left, left)
            if state.answer is DONE:
                break
        chosen.append(rest.pop((state.answer if len(options) > 2 else options[1]).last))
    player.pool = tuple(chosen + rest)
