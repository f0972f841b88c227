"""Pays a cost (601.2g-h). Every option offered leaves the rest of the cost payable."""

from __future__ import annotations

from collections.abc import Generator

from mypy_extensions import i64

from mtg_env.engine.costs.costs import (
    can_afford,
    can_pay,
    total_cost,
    using,
)
from mtg_env.engine.costs.mana import (
    Purse,
    covers,
    has_restricted_mana,
    is_covered,
    is_plain_land,
    is_source,
    is_usable,
    lands_to_tap,
    may_spend,
    usable_pool,
    ways_of,
)
from mtg_env.engine.costs.plan_search import can_complete
from mtg_env.engine.costs.planning import (
    has_planned_source,
    is_endless,
    planning,
    spent_on,
    unspent,
    ways_to_plan,
)
from mtg_env.engine.costs.spending import (
    choose_for_plan,
    choose_helpers,
    choose_spent,
    crew_with,
    promise,
    reveal_mana_in_hand,
    use_helpers,
    use_spent,
)
from mtg_env.engine.costs.spent_colors import choose_colors
from mtg_env.engine.costs.total_cost import Sources, TotalCost, Way, shortfall
from mtg_env.engine.effects.performing import perform
from mtg_env.engine.events.actions import (
    add_counters,
    add_mana,
    lose_life,
    remove_counters,
    tap,
    types_as_source,
    untap,
)
from mtg_env.engine.events.triggers import ability_object, emit
from mtg_env.engine.layers.layers import refresh
from mtg_env.engine.questions import (
    Question,
    bits_of,
    one_bit,
    reveal,
)
from mtg_env.engine.zones.moves import sacrifice
from mtg_env.language.nodes.abilities import ManaAbility
from mtg_env.language.nodes.base import key_of
from mtg_env.language.nodes.costs import Cost, Spend, Verb
from mtg_env.language.terms import ENERGY, Event, Status
from mtg_env.state.decisions import (
    DONE,
    FINISHED,
    NO,
    Act,
    Ask,
    Decision,
    Option,
    Procedure,
)
from mtg_env.state.faces import Uses
from mtg_env.state.limits import LimitError
from mtg_env.state.objects import NOTHING, GameObject
from mtg_env.state.players import Mana, Player
from mtg_env.state.queries import can_tap, how_many
from mtg_env.state.state import State


def pay(state: State, payment: TotalCost, by: GameObject) -> Procedure:
    """Pays a total cost that `can_pay` accepts, for the spell or ability `by`."""
    cost = payment.cost
    if len(cost.spends) > 0 and cost.spends[0].verb == Verb.CREW:
        return crew_with(state, payment, cost.spends[0], by)
    if len(cost.spends) > 0 or not payment.is_settled() or payment.life > cost.life:
        return _pay_with_choices(state, payment, by)
    if payment.total() > 0:
        if (
            payment.spell.face.tracked_mana_colors
            or payment.paid_with is not None
            or not _has_only_lands(state, payment.player)
        ):
            return _pay_with_choices(state, payment, by)
        _note_amount(payment, by)
        _tap_lands(state, payment, [])
    return _pay_fixed_parts(state, payment.player, cost, payment.source)


def _note_amount(payment: TotalCost, by: GameObject) -> None:
    if by is payment.spell:
        by.choices.mana_paid = payment.total()


def _pay_with_choices(state: State, payment: TotalCost, by: GameObject) -> Procedure:
    cost = payment.cost
    if not payment.is_settled():
        payment = yield from _settle_symbols(state, payment, by)
    spent: list[tuple[int, ...]] = []
    for part in range(len(cost.spends)):
        ids = yield from choose_spent(state, payment, part, by)
        spent.append(ids)
        for id in ids:
            payment = using(payment, cost.spends[part], state.objects[id])
            _tap_if_it_must_be(state, cost.spends[part], state.objects[id])
    way = payment.paid_with
    helpers: list[GameObject] = []
    if way is not None and payment.total() > 0:
        payment = yield from choose_helpers(state, payment, way, helpers, by)
    _note_amount(payment, by)
    if payment.total() > 0:
        if payment.spell.face.tracked_mana_colors and way is None:
            payment = yield from choose_colors(state, payment)
        if _has_only_lands(state, payment.player):
            _tap_lands(state, payment, [])
        else:
            yield from _pay_mana(state, payment, by)
    if len(payment.player.pool) > 0:
        yield from _settle_open_mana(state, payment.player, by)
    if way is not None:
        use_helpers(state, way, [each for each in helpers if state.is_present(each)])
    lose_life(state, payment.player, payment.life - cost.life)
    yield from _pay_fixed_parts(state, payment.player, cost, payment.source)
    if len(spent) > 0:
        yield from use_spent(state, payment, spent, by)


def _tap_if_it_must_be(state: State, spend: Spend, source: GameObject) -> None:
    """For mana, where the cost spends a tapped permanent and this one is not yet."""
    wanted = spend.filter
    if wanted is not None and wanted.status == Status.TAPPED and not source.status & Status.TAPPED:
        player = state.players[source.controller]
        tap(state, source)
        add_mana(player, Mana(source.abilities.plain_mana, source.types, None), 1)
        emit(state, Event.IS_TAPPED_FOR_MANA, source, player.avatar)


def _settle_open_mana(state: State, player: Player, by: GameObject) -> Procedure:
    """Mana of a type that was left open, and that has not been spent, is given one."""
    for place in range(len(player.pool)):
        mana = player.pool[place]
        if mana.mask & (mana.mask - 1):
            question = Question(player.seat, Ask.MANA_TYPE, by)
            chosen = yield from one_bit(state, question, Act.MANA, mana.mask)
            pool = list(player.pool)
            pool[place] = Mana(chosen, mana.source_types, mana.only)
            player.pool = tuple(pool)


def _settle_symbols(
    state: State, payment: TotalCost, by: GameObject
) -> Generator[Decision, None, TotalCost]:
    while not payment.is_settled():
        options: list[Option] = []
        if can_pay(state, payment.deciding(True)):
            options.append(NO)
        if can_pay(state, payment.deciding(False)):
            options.append(Option(Act.YES, NOTHING, None, payment.next_symbol()))
        kind = Ask.PAY_LIFE if payment.next_is_phyrexian() else Ask.PAY_GENERIC
        yield Question(payment.player.seat, kind, by, payment.cost).offer(options)
        payment = payment.deciding(state.answer is NO)
    return payment


def _pay_fixed_parts(state: State, player: Player, cost: Cost, source: GameObject) -> Procedure:
    if cost.tap:
        tap(state, source)
    if cost.untap:
        untap(state, source)
    if cost.energy:
        remove_counters(state, player.avatar, ENERGY, cost.energy)
    lose_life(state, player, cost.life)
    if cost.counters < 0:
        remove_counters(state, source, cost.counter, -cost.counters)
    elif cost.counters > 0:
        return add_counters(state, source, cost.counter, cost.counters, False)
    return FINISHED


def ways_to_make_mana(state: State, source: GameObject, ability: ManaAbility) -> list[Option]:
    if not can_afford(state, state.players[source.controller], ability.cost, source):
        return []
    if not is_usable(state, source, ability):
        return []
    if ability.mixed:
        return [Option(Act.MAKE_MANA, source, ability, ability.mana)]
    return [Option(Act.MAKE_MANA, source, ability, mask) for mask in bits_of(ability.mana)]


def make_mana(state: State, source: GameObject, ability: ManaAbility, mask: i64) -> Procedure:
    """Activates a mana ability outside a payment (605.3)."""
    reveal(state, source)
    payment = total_cost(state, state.players[source.controller], ability.cost, source)
    payment = reveal_mana_in_hand(state, payment, can_pay)
    promise(state, payment)
    yield from pay(state, payment, ability_object(state, source, ability))
    yield from _add_its_mana(state, source, ability, mask, True)
    if len(source.abilities.bonus) > 0:
        yield from _settle_open_mana(state, payment.player, source)


def _add_its_mana(
    state: State, source: GameObject, ability: ManaAbility, mask: i64, ahead: bool
) -> Procedure:
    """Unless it is made `ahead` of any payment, `mask` may leave the type open."""
    player = state.players[source.controller]
    amount = how_many(state, ability.amount, source)
    types = types_as_source(source)
    if ability.mixed and ahead:
        for _ in range(amount):
            question = Question(player.seat, Ask.MANA_TYPE, source, ability)
            chosen = yield from one_bit(state, question, Act.MANA, mask)
            add_mana(player, Mana(chosen, types, ability.only), 1)
    else:
        extras = source.abilities.extra_sources(ability)
        add_mana(player, Mana(mask, types, ability.only), amount - len(extras))
        for extra in extras:
            add_mana(player, Mana(mask, extra, None), 1)
    for other in ability.also:
        add_mana(player, Mana(other, types, ability.only), 1)
    if ability.cost.tap:
        for bonus in source.abilities.bonus if state.is_permanent(source) else ():
            add_mana(player, Mana(bonus, 0, None), 1)
    yield from _after_its_mana(state, source, ability)
    refresh(state)


def _after_its_mana(state: State, source: GameObject, ability: ManaAbility) -> Procedure:
    if ability.once:
        state.used += ((source.id, key_of(ability)),)
    if ability.cost.tap:
        emit(state, Event.IS_TAPPED_FOR_MANA, source, state.players[source.controller].avatar)
    if ability.rider is None:
        return FINISHED
    return perform(state, ability.rider, ability_object(state, source, ability))


def _pay_mana(state: State, payment: TotalCost, by: GameObject) -> Procedure:
    """Asks for each source that is more than a land to tap. `DONE` leaves the rest to the lands."""
    manual = state.match.manual_mana
    while True:
        pool = usable_pool(state, payment.player, payment.spell)
        short = payment.short(pool)
        if short == 0:
            if manual and len(pool) > payment.short([]):
                yield from _choose_from_pool(state, payment, by)
            break
        ways = ways_to_plan(state, payment) if state.match.uses & Uses.PLANNED_MANA else []
        is_enough = len(ways) == 0 or is_covered(state, payment)
        options = _mana_options(state, payment, pool, manual) if is_enough else []
        planned = _options_to_plan(state, payment, ways, options)
        options += planned
        if len(options) == 0:
            break
        if (
            payment.short(pool + [each.abilities.plain_mana for each in _lands(state, payment)])
            == 0
        ):
            options.insert(0, DONE)
        question = Question(payment.player.seat, Ask.PAY_MANA, by, payment.cost)
        yield question.offer(options, short, short, _in_the_plan(payment))
        answer = state.answer
        if answer is DONE:
            break
        assert isinstance(answer.node, ManaAbility)
        if answer in planned:
            chosen = next(way for way in ways if _is_for(answer, way))
            payment = yield from _plan(state, payment, chosen, by)
            continue
        if answer.node.cost.mana.value > 0:
            payment.sources = Sources.SIMPLE  # its fuel is paid with the cost, and in no order
        payment.add_fuel(answer.node.cost)
        yield from _pay_fixed_parts(state, payment.player, answer.node.cost, answer.subject)
        if len(answer.node.cost.spends) > 0:
            sacrifice(state, [answer.subject])
        yield from _add_its_mana(state, answer.subject, answer.node, answer.number, False)
    units = _pay_from_pool_and_lands(state, payment)
    if payment.plan is not None:
        yield from _carry_out_plan(state, payment, units, by)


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
    for place, activation in enumerate(payment.activations()):
        source, ability = activation.way.permanent, activation.way.ability
        by = ability_object(state, source, ability)
        yield from _pay_fixed_parts(state, payment.player, ability.cost, source)
        own = TotalCost(payment.player, ability.cost, source, NOTHING)
        yield from use_spent(state, own, spent_on(activation), by)
        for mana in left[place]:
            mask = mana.mask
            if mask & (mask - 1):
                question = Question(payment.player.seat, Ask.MANA_TYPE, by, ability, paying_for)
                mask = yield from one_bit(state, question, Act.MANA, mask)
            add_mana(payment.player, Mana(mask, mana.source_types, mana.only), 1)
        yield from _after_its_mana(state, source, ability)
        refresh(state)


def _has_only_lands(state: State, player: Player) -> bool:
    if has_planned_source(state, player):
        return False
    for each in state.battlefield:
        is_own_source = each.controller == player.seat and len(each.abilities.mana) > 0
        if is_own_source and not (each.abilities.all_plain and is_plain_land(each)):
            return False
    return len(player.pool) == 0 and not state.match.manual_mana


def _lands(state: State, payment: TotalCost) -> list[GameObject]:
    return [
        each
        for each in state.battlefield
        if is_source(each, payment.player.seat, payment.spell)
        and is_plain_land(each)
        and can_tap(each)
        and (len(payment.tapping) == 0 or each.id not in payment.tapping)
    ]


def _mana_options(state: State, payment: TotalCost, pool: list[int], manual: bool) -> list[Option]:
    options: list[Option] = []
    for permanent in state.battlefield:
        if not is_source(permanent, payment.player.seat, payment.spell):
            continue
        automatic = is_plain_land(permanent) and not manual
        if automatic and permanent.abilities.all_plain:
            continue
        automatic = automatic and not _can_go_untapped(permanent)
        for ability in permanent.abilities.mana:
            for way in ways_of(state, permanent, ability, payment.spell):
                no_better = way.amount == 1 and not way.mask & ~permanent.abilities.plain_mana
                no_better = no_better and len(way.also) == 0 and ability.only is None
                if automatic and no_better and not permanent.abilities.is_costly(ability):
                    continue
                if _helps(state, payment, pool, way):
                    options.append(Option(Act.MAKE_MANA, permanent, ability, way.mask))
    return options


def _can_go_untapped(land: GameObject) -> bool:
    """Whether it can be sacrificed for mana without {T}, so that it is worth tapping first."""
    return any(len(each.cost.spends) > 0 and not each.cost.tap for each in land.abilities.mana)


def _helps(state: State, payment: TotalCost, pool: list[int], way: Way) -> bool:
    if payment.short([*pool, way.mask, *way.also]) == payment.short(pool):
        return False
    cost = way.ability.cost
    if cost.mana.value > 0 and not (
        len(payment.pips) > 0
        and payment.plan is None
        and _has_fuel(state, payment.player, way)
        and not has_restricted_mana(state, payment.player, payment.spell)
    ):
        return False
    if cost.mana.value >= way.amount and is_endless(way) and not _adds_a_color(payment, pool, way):
        return False
    if way.permanent.abilities.all_plain:
        return way.permanent.id not in payment.tapping and _stays_payable(state, payment, way)
    return covers(Purse(state, payment.player, payment.spell, payment.tapping), payment, way)


def _has_fuel(state: State, player: Player, way: Way) -> bool:
    own = total_cost(state, player, way.ability.cost, way.permanent)
    own.sources = Sources.SIMPLE
    return can_pay(state, own)


def _adds_a_color(payment: TotalCost, pool: list[int], way: Way) -> bool:
    """Whether it pays a symbol that neither the pool nor the mana that it costs could pay."""
    fuel = way.ability.cost.mana.pips
    pips = tuple([pip for pip in payment.pips if not any(each & pip == each for each in fuel)])
    return shortfall([*pool, way.mask], 0, pips) < shortfall(pool, 0, pips)


def _stays_payable(state: State, payment: TotalCost, way: Way) -> bool:
    """A source with several plain abilities gives up the other types by using one."""
    if way.mask == way.permanent.abilities.plain_mana:
        return True
    purse = Purse(state, payment.player, payment.spell, (*payment.tapping, way.permanent.id))
    purse.free.append(way.mask)
    return covers(purse, payment)


def _choose_from_pool(state: State, payment: TotalCost, by: GameObject) -> Procedure:
    """Puts the mana that the player picks first in the pool, where it is spent first."""
    player = payment.player
    chosen: list[Mana] = []
    rest = list(player.pool)
    needed = payment.short([])
    while len(chosen) < needed:
        units: list[int] = [mana.mask for mana in chosen]
        options = [DONE]
        for place in range(len(rest)):
            mana = rest[place]
            helps = payment.short([*units, mana.mask]) < payment.short(units)
            first = not any(mana.is_like(earlier) for earlier in rest[:place])
            if helps and first and may_spend(state, mana, payment.spell):
                option = Option(Act.MANA, NOTHING, mana.only, mana.mask)
                option.last = place
                options.append(option)
        if len(options) > 2:
            left = needed - len(chosen)
            yield Question(player.seat, Ask.PAY_MANA, by, payment.cost).offer(options, left, left)
            if state.answer is DONE:
                break
        chosen.append(rest.pop((state.answer if len(options) > 2 else options[1]).last))
    player.pool = tuple(chosen + rest)


def _pay_from_pool_and_lands(state: State, payment: TotalCost) -> list[int]:
    """Gives the mana that it spent."""
    player = payment.player
    units: list[int] = []
    if len(player.pool) > 0:
        kept: list[Mana] = []
        for mana in _in_order_of_spending(state, player.pool):
            helps = payment.short([*units, mana.mask]) < payment.short(units)
            if helps and may_spend(state, mana, payment.spell):
                units.append(mana.mask)
            else:
                kept.append(mana)
        player.pool = tuple(kept)
    if payment.short(units + [land.abilities.plain_mana for land in _lands(state, payment)]) > 0:
        raise LimitError("a mana ability's side effect left a cost unpayable")
    _tap_lands(state, payment, units)
    return units


def _tap_lands(state: State, payment: TotalCost, units: list[int]) -> None:
    for land in lands_to_tap(payment, units, _lands(state, payment)):
        tap(state, land)
        emit(state, Event.IS_TAPPED_FOR_MANA, land, payment.player.avatar)


def _in_order_of_spending(state: State, pool: tuple[Mana, ...]) -> list[Mana]:
    """Mana whose type was left open was made for this payment; then restricted mana goes first."""
    first = [mana for mana in pool if mana.mask & (mana.mask - 1)]
    if not state.match.manual_mana:
        first += [mana for mana in pool if mana.only is not None]
    return first + [mana for mana in pool if mana not in first]
