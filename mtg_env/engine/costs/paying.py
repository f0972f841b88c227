"""Pays a cost (601.2g-h). Every option offered leaves the rest of the cost payable."""

from __future__ import annotations

from collections.abc import Generator

from mypy_extensions import i64

from mtg_env.engine.costs.adding_mana import add_its_mana, pay_fixed_parts
from mtg_env.engine.costs.announced_costs import announce_cost
from mtg_env.engine.costs.automatic_mana import lands_for, pay_the_rest
from mtg_env.engine.costs.cost_changes import determined
from mtg_env.engine.costs.costs import (
    can_afford,
    can_pay,
    cost_of_ability,
    using,
)
from mtg_env.engine.costs.helpers import choose_helpers, use_helpers
from mtg_env.engine.costs.mana import is_plain_land
from mtg_env.engine.costs.mana_sources import pay_mana
from mtg_env.engine.costs.planning import (
    has_planned_source,
)
from mtg_env.engine.costs.produced import choices_of, retyped
from mtg_env.engine.costs.spending import (
    choose_spent,
    crew_with,
    promise,
    reveal_mana_in_hand,
    use_spent,
)
from mtg_env.engine.costs.spent_colors import choose_colors, minds_colors
from mtg_env.engine.costs.total_cost import TotalCost
from mtg_env.engine.costs.ways import is_usable
from mtg_env.engine.events.actions import (
    add_mana,
    lose_life,
    tap,
)
from mtg_env.engine.events.announcements import announce_expense
from mtg_env.engine.events.triggers import ability_object, emit, emit_action
from mtg_env.engine.layers.layers import refresh
from mtg_env.engine.questions import (
    Question,
    one_bit,
    reveal,
)
from mtg_env.engine.zones.entering import is_any_due_back, return_from_exile
from mtg_env.engine.zones.moves import move
from mtg_env.language.nodes.abilities import ManaAbility, PaidWith
from mtg_env.language.nodes.activation import Timing
from mtg_env.language.nodes.costs import Spend, Verb
from mtg_env.language.nodes.mana_spent import CONVOKED
from mtg_env.language.terms import Event, Status, Step, Type, Uses, Zone
from mtg_env.state.decisions import (
    FINISHED,
    NO,
    Act,
    Ask,
    Decision,
    Option,
    Procedure,
)
from mtg_env.state.links import link
from mtg_env.state.mana_abilities import for_each_x
from mtg_env.state.objects import NOTHING, GameObject, holds
from mtg_env.state.players import Mana, Player
from mtg_env.state.state import Stage, State


def pay(state: State, payment: TotalCost, by: GameObject) -> Procedure:
    """Pays a total cost that `can_pay` accepts, for the spell or ability `by`."""
    cost = payment.cost
    if len(cost.spends) > 0 and cost.spends[0].verb == Verb.CREW:
        return crew_with(state, payment, cost.spends[0], by)
    is_open = cost.choice is not None or payment.late is not None or not payment.is_settled()
    if len(cost.spends) + len(payment.exiling) > 0 or is_open or payment.life > cost.life:
        return _pay_with_choices(state, payment, by)
    if payment.total() > 0:
        if (
            minds_colors(state, payment.spell)
            or payment.paid_with is not None
            or not _has_only_lands(state, payment.player)
        ):
            return _pay_with_choices(state, payment, by)
        _note_amount(payment, by)
        tapping = pay_the_rest(state, payment, by, [], 0)
        if tapping is not FINISHED:
            return _pay_after(state, payment, tapping, by)
        _note_spent(state, payment, by)
    return pay_fixed_parts(state, payment.player, cost, payment.source)


def _note_spent(state: State, payment: TotalCost, by: GameObject) -> None:
    if state.in_force.listening & Event.ACTS and by is payment.spell:
        announce_expense(state, by)


def _pay_after(state: State, payment: TotalCost, tapping: Procedure, by: GameObject) -> Procedure:
    yield from tapping
    _note_spent(state, payment, by)
    yield from pay_fixed_parts(state, payment.player, payment.cost, payment.source)


def _note_amount(payment: TotalCost, by: GameObject) -> None:
    if by is payment.spell:
        by.choices.mana_paid = payment.total()


def _pay_with_choices(state: State, payment: TotalCost, by: GameObject) -> Procedure:
    if payment.cost.choice is not None:
        payment = yield from announce_cost(state, payment, by, can_pay)
    cost, floating = payment.cost, len(payment.player.pool)
    if not payment.is_settled():
        payment = yield from _settle_symbols(state, payment, by)
    spent: list[tuple[int, ...]] = []
    for part in range(len(cost.spends)):
        ids = yield from choose_spent(state, payment, part, by)
        spent.append(ids)
        for id in ids:
            payment = using(payment, cost.spends[part], state.objects[id])
            _tap_before_spending(state, payment, cost.spends[part], state.objects[id])
    payment = determined(state, payment)
    helping: list[tuple[PaidWith, list[GameObject]]] = []
    while (way := payment.paid_with) is not None and payment.total() > 0:
        helpers: list[GameObject] = []
        payment = yield from choose_helpers(state, payment, way, helpers, by)
        helping.append((way, helpers))
        if way.colored:
            by.choices.piles += tuple([(CONVOKED, int(each.id)) for each in helpers])
    _note_amount(payment, by)
    if payment.total() > 0:
        if minds_colors(state, payment.spell):
            payment = yield from choose_colors(state, payment)
        if _has_only_lands(state, payment.player):
            yield from pay_the_rest(state, payment, by, [], 0)
        else:
            yield from pay_mana(state, payment, by, floating)
        _note_spent(state, payment, by)
    if len(payment.player.pool) > 0:
        yield from _settle_open_mana(state, payment.player, by)
    for used, objects in helping:
        use_helpers(state, used, [each for each in objects if state.is_present(each)])
        for each in objects if used.spend.linked else []:
            link(state, by, max(i64(0), i64(state.successors[each.id])))
    if cost.waterbend:
        emit_action(state, "waterbend", payment.player.avatar)
    lose_life(state, payment.player, payment.life - cost.life)
    yield from pay_fixed_parts(state, payment.player, cost, payment.source)
    if len(payment.exiling) > 0:
        move(state, [e for e in state.by_ids(payment.exiling) if state.is_present(e)], Zone.EXILE)
    if len(spent) > 0:
        yield from use_spent(state, payment, spent, by)


def _tap_before_spending(
    state: State, payment: TotalCost, spend: Spend, source: GameObject
) -> None:
    """For mana: if the cost needs it tapped, or takes away a land whose mana would be lost."""
    wanted = spend.filter
    must = wanted is not None and wanted.status == Status.TAPPED
    should = must or _would_waste_mana(state, payment, spend, source)
    if source.status & Status.TAPPED or not should:
        return
    player = state.players[source.controller]
    tap(state, source)
    add_mana(player, Mana(source.abilities.plain_mana, source.types, None), 1)
    emit(state, Event.IS_TAPPED_FOR_MANA, source, player.avatar)


def _would_waste_mana(state: State, payment: TotalCost, spend: Spend, land: GameObject) -> bool:
    leaves = spend.verb == Verb.SACRIFICE or spend.verb == Verb.RETURN or spend.verb == Verb.EXILE
    if state.match.manual_mana or not leaves or not holds(lands_for(state, payment), land):
        return False
    must_be_untapped = spend.filter is not None and spend.filter.not_status & Status.TAPPED != 0
    is_watched = state.in_force.listening & (Event.BECOMES_TAPPED | Event.IS_TAPPED_FOR_MANA) != 0
    is_only_a_tap = land.abilities.all_plain and len(land.abilities.floated) == 0
    return is_only_a_tap and not (must_be_untapped or is_watched)


def _settle_open_mana(state: State, player: Player, by: GameObject) -> Procedure:
    """Mana of a type that was left open, and that has not been spent, is given one."""
    for place in range(len(player.pool)):
        mana = player.pool[place]
        if mana.mask & (mana.mask - 1):
            question = Question(player.seat, Ask.MANA_TYPE, by)
            chosen = yield from one_bit(state, question, Act.MANA, mana.mask)
            pool = list(player.pool)
            pool[place] = retyped(mana, chosen)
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
        if kind == Ask.PAY_LIFE and state.answer is not NO and by.types & Type.PLANESWALKER:
            by.choices.paid += ("life",)  # for compleated
        payment = payment.deciding(state.answer is NO)
    return payment


def ways_to_make_mana(state: State, source: GameObject, ability: ManaAbility) -> list[Option]:
    """Outside a payment."""
    player = state.players[source.controller]
    if ability.cost.varies:
        fixed = for_each_x(ability, source.count(ability.cost.counter))
        return [way for each in fixed for way in ways_to_make_mana(state, source, each)]
    if ability.terms is not None and not _is_its_time(state, player, ability.terms.timing):
        return []
    if state.in_force.changes_costs or state.match.uses & Uses.RESTRICTED_MANA:
        is_payable = can_pay(state, cost_of_ability(state, player, ability.cost, source, ability))
    else:
        is_payable = can_afford(state, player, ability.cost, source)
    if not is_payable or not is_usable(state, source, ability):
        return []
    masks = choices_of(state, source, ability, True)
    return [Option(Act.MAKE_MANA, source, ability, mask) for mask in masks]


def _is_its_time(state: State, player: Player, timing: i64) -> bool:
    if timing == Timing.SORCERY:
        in_main_phase = state.step == Step.MAIN1 or state.step == Step.MAIN2
        return in_main_phase and state.is_active(player.seat) and len(state.stack) == 0
    return timing == Timing.ANY or state.stage == Stage.PRIORITY


def make_mana(state: State, source: GameObject, ability: ManaAbility, mask: i64) -> Procedure:
    """Activates a mana ability outside a payment (605.3)."""
    reveal(state, source)
    payment = cost_of_ability(
        state, state.players[source.controller], ability.cost, source, ability
    )
    payment = reveal_mana_in_hand(state, payment, can_pay)
    promise(state, payment)
    yield from pay(state, payment, ability_object(state, source, ability))
    if len(source.abilities.mana_effects) > 0:
        refresh(state)  # the cost may have taken away what would have added to it (106.12a)
    yield from add_its_mana(state, source, ability, mask, True)
    if len(source.abilities.mana_effects) > 0:
        yield from _settle_open_mana(state, payment.player, source)
    if len(state.exiled_until_leaves) > 0 and is_any_due_back(state):
        yield from return_from_exile(state)
        refresh(state)


def _has_only_lands(state: State, player: Player) -> bool:
    if has_planned_source(state, player):
        return False
    for each in state.battlefield:
        is_own_source = each.controller == player.seat and len(each.abilities.mana) > 0
        if is_own_source and not (each.abilities.all_plain and is_plain_land(each)):
            return False
    return len(player.pool) == 0 and not state.match.manual_mana
