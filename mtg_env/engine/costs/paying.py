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
    is_plain_land,
    is_source,
    is_usable,
    lands_to_tap,
    may_spend,
    ways_of,
)
from mtg_env.engine.costs.spending import (
    choose_helpers,
    choose_spent,
    crew_with,
    promise,
    use_helpers,
    use_spent,
)
from mtg_env.engine.costs.spent_colors import choose_colors
from mtg_env.engine.costs.total_cost import TotalCost, Way, shortfall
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
    if ability.once:
        state.used += ((source.id, key_of(ability)),)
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
        emit(state, Event.IS_TAPPED_FOR_MANA, source, player.avatar)
    if ability.rider is not None:
        yield from perform(state, ability.rider, ability_object(state, source, ability))
    refresh(state)


def _pay_mana(state: State, payment: TotalCost, by: GameObject) -> Procedure:
    """Asks for each source that is more than a land to tap. `DONE` leaves the rest to the lands."""
    manual = state.match.manual_mana
    while True:
        pool = [mana.mask for mana in payment.player.pool if may_spend(state, mana, payment.spell)]
        short = payment.short(pool)
        if short == 0:
            if manual and len(pool) > payment.total():
                yield from _choose_from_pool(state, payment, by)
            break
        options = _mana_options(state, payment, pool, manual)
        if len(options) == 0:
            break
        if (
            payment.short(pool + [each.abilities.plain_mana for each in _lands(state, payment)])
            == 0
        ):
            options.insert(0, DONE)
        yield Question(payment.player.seat, Ask.PAY_MANA, by, payment.cost).offer(
            options, short, short
        )
        answer = state.answer
        if answer is DONE:
            break
        assert isinstance(answer.node, ManaAbility)
        payment.add_fuel(answer.node.cost)
        yield from _pay_fixed_parts(state, payment.player, answer.node.cost, answer.subject)
        if len(answer.node.cost.spends) > 0:
            sacrifice(state, [answer.subject])
        yield from _add_its_mana(state, answer.subject, answer.node, answer.number, False)
    _pay_from_pool_and_lands(state, payment)


def _has_only_lands(state: State, player: Player) -> bool:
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
        and can_afford(state, payment.player, cost, way.permanent)
        and not has_restricted_mana(state, payment.player, payment.spell)
    ):
        return False
    if cost.mana.value >= way.amount and _is_endless(way) and not _adds_a_color(payment, pool, way):
        return False
    if way.permanent.abilities.all_plain:
        return way.permanent.id not in payment.tapping and _stays_payable(state, payment, way)
    return covers(Purse(state, payment.player, payment.spell, payment.tapping), payment, way)


def _is_endless(way: Way) -> bool:
    """Whether it costs only mana, so that it could be used on its own mana for ever."""
    cost = way.ability.cost
    return not way.ability.once and not (
        cost.tap or cost.energy or cost.life or cost.counters or len(cost.spends) > 0
    )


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
    while len(chosen) < payment.total():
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
            left = payment.total() - len(chosen)
            yield Question(player.seat, Ask.PAY_MANA, by, payment.cost).offer(options, left, left)
            if state.answer is DONE:
                break
        chosen.append(rest.pop((state.answer if len(options) > 2 else options[1]).last))
    player.pool = tuple(chosen + rest)


def _pay_from_pool_and_lands(state: State, payment: TotalCost) -> None:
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
