"""Whether an ability can be activated, timing apart, at what cost, and activating it (602)."""

from __future__ import annotations

from functools import partial
from typing import Final, final

from mypy_extensions import i64

from mtg_env.engine.casting.announcing import limits_on_targets, values_of_x
from mtg_env.engine.casting.casting import choose_x, put_on_stack
from mtg_env.engine.casting.modes import choose_ability_modes, has_modes_left
from mtg_env.engine.casting.targeting import (
    TargetLimits,
    can_finish_targets,
    choose_targets,
    has_targets,
    without_targets,
)
from mtg_env.engine.costs.announced_costs import announce_cost, has_choices
from mtg_env.engine.costs.cost_changes import (
    ability_with_targets,
    is_banned,
    reads_its_targets,
    take_off_mana_cost,
)
from mtg_env.engine.costs.costs import can_afford, can_pay, cost_of_ability
from mtg_env.engine.costs.paying import pay
from mtg_env.engine.costs.produced import has_keyword
from mtg_env.engine.costs.spending import promise, reveal_mana_in_hand
from mtg_env.engine.costs.total_cost import TotalCost
from mtg_env.engine.events.announcements import announce_stacked
from mtg_env.engine.events.triggers import ability_object, emit_with_own
from mtg_env.engine.questions import reveal
from mtg_env.engine.zones.entering import is_any_due_back, return_from_exile
from mtg_env.language.nodes.abilities import Activated, Change, Script
from mtg_env.language.nodes.base import key_of
from mtg_env.language.nodes.changes import ActivatesAsInstant, ActivatesForFree, ActivatesTwice
from mtg_env.language.nodes.costs import FREE, Cost, CostChoice
from mtg_env.language.nodes.queries import Whose
from mtg_env.language.nodes.triggering import EXTRA_ACTIVATION
from mtg_env.language.terms import LOYALTY, Event, Restriction, Special, Status, Uses, Zone
from mtg_env.state.decisions import Procedure
from mtg_env.state.history import Happened
from mtg_env.state.objects import NOTHING, GameObject, StackChoices
from mtg_env.state.players import Player
from mtg_env.state.queries import affects, has_rule, how_many, is_true
from mtg_env.state.state import State
from mtg_env.state.traits import belongs

_SECOND_USE: Final = 1  # as a key in `State.used`, of any loyalty ability


def may_cost_less(state: State, ability: Activated) -> bool:
    """Whether counting a player's mana, or their creatures' power, could wrongly rule it out."""
    return ability.terms is not None or state.in_force.changes_costs or ability.cost.waterbend > 0


def is_in_time(state: State, source: GameObject, ability: Activated, sorcery_speed: bool) -> bool:
    """602.5d, 606.3"""
    kind = ability.cost.counter
    is_loyalty = len(kind) > 0 and kind == LOYALTY
    is_used = is_loyalty and source.status & Status.LOYALTY_USED != 0
    if (
        is_used
        and not _has_second_use(state, source, ability)
        and (source.id, EXTRA_ACTIVATION) not in state.used
    ):
        return False
    if sorcery_speed or not (is_loyalty or ability.sorcery):
        return True
    for change in _rules_on(state, source):
        if isinstance(change, ActivatesAsInstant) and has_keyword(ability, change.keyword):
            return True
    return False


def _rules_on(state: State, source: GameObject) -> list[Change]:
    """Those that its controller has made."""
    return [
        change
        for effect in (state.in_force.rules if state.in_force.changes_costs else [])
        if state.objects[effect.by].controller == source.controller
        and affects(state, effect, source)
        for change in effect.changes
    ]


def _has_second_use(state: State, source: GameObject, ability: Activated) -> bool:
    """Of a loyalty ability."""
    return (
        _uses_each_turn(state, source, ability) > 1 and (source.id, _SECOND_USE) not in state.used
    )


def _uses_each_turn(state: State, source: GameObject, ability: Activated) -> i64:
    """Of one that says once. Each instance of it counts apart."""
    uses: i64 = 1
    for change in _rules_on(state, source):
        if isinstance(change, ActivatesTwice) and has_keyword(ability, change.keyword):
            uses = 2
    return uses if ability.cost.counter == LOYALTY else uses * _instances(source, ability)


def _instances(source: GameObject, ability: Activated) -> i64:
    key = key_of(ability)
    return max(1, len([each for each in source.abilities.activated if key_of(each) == key]))


def open_to_others(state: State, seat: i64) -> list[tuple[GameObject, Activated]]:
    """The abilities of other players' permanents that say who may activate them."""
    return [
        (permanent, ability)
        for permanent in state.battlefield
        if permanent.controller != seat and not permanent.restrictions & Restriction.CANT_ACTIVATE
        for ability in permanent.abilities.activated
        if ability.terms is not None and ability.terms.who != Whose.YOURS
    ]


def cost_to_activate(
    state: State, player: Player, source: GameObject, ability: Activated
) -> TotalCost:
    cost = ability.cost
    for change in _rules_on(state, source):
        if not isinstance(change, ActivatesForFree) or not has_keyword(ability, change.keyword):
            continue
        if is_true(state, change.condition, source):
            cost = Cost(choice=CostChoice((FREE, ability.cost)))
    payment = cost_of_ability(state, player, cost, source, ability)
    terms = ability.terms
    if terms is not None and terms.less is not None and not terms.less_by_target:
        payment.generic -= how_many(state, terms.less, source)
    if terms is not None and terms.less_if_new and source.id >= state.first_new_id:
        take_off_mana_cost(payment)
    return payment if ability.x is None else payment.with_x(how_many(state, ability.x, source))


def can_activate(state: State, player: Player, source: GameObject, ability: Activated) -> bool:
    if ability.once and _unused(state, source, ability) is NOTHING:
        return False
    if has_rule(state, Special.ONLY_MANA_ABILITIES, player.avatar):
        return False
    if ability.script.choosing is not None and not has_modes_left(state, ability.script, source):
        return False
    is_changed = state.in_force.changes_costs or state.match.uses & Uses.RESTRICTED_MANA != 0
    has_x = ability.x is not None or ability.cost.least_x > 0 or _targets_by_x(source, ability)
    if ability.terms is None and not (is_changed or has_x):
        return (
            can_afford(state, player, ability.cost, source)
            and is_true(state, ability.condition, source)
            and has_targets(state, ability.script, source, 0)
        )
    if not _terms_allow(state, player, source, ability) or is_banned(
        state, source, ability, player.seat
    ):
        return False
    by = source.copy()
    by.controller = player.seat
    if not is_true(state, ability.condition, by):
        return False
    payment = cost_to_activate(state, player, source, ability)
    is_aimed = reads_its_targets(state, payment, ability)
    if not (is_aimed or _targets_by_x(source, ability)):
        return can_pay(state, payment) and has_targets(state, ability.script, by, 0)
    by.choices = StackChoices(ability)
    if not is_aimed:
        return _has_an_x(by, ability.script, 0, state, payment)
    by.id = 0
    by.choices.modes = (without_targets(ability.script.modes[0]),)
    return can_finish_targets(state, by, _Payable(payment, None), 0, 0)


def _unused(state: State, source: GameObject, ability: Activated) -> GameObject:
    """For an ability that is activated once each turn. In a hand, one copy stands for all."""
    copies = state.players[source.owner].hand if source.zone == Zone.HAND else []
    for each in [source, *copies]:
        uses = state.used.count((each.id, key_of(ability)))
        if each.face is source.face and (uses == 0 or uses < _uses_each_turn(state, each, ability)):
            return each
    return NOTHING


def _terms_allow(state: State, player: Player, source: GameObject, ability: Activated) -> bool:
    terms = ability.terms
    if terms is None:
        return True
    if terms.only_once and state.used.count((source.id, -key_of(ability))) >= _instances(
        source, ability
    ):
        return False
    if terms.times and state.used.count((source.id, key_of(ability))) >= terms.times:
        return False
    return terms.who == Whose.ANYONES or belongs(state, terms.who, player.seat, source.controller)


def _targets_by_x(source: GameObject, ability: Activated) -> bool:
    return len(source.abilities.targeting_by_x) > 0 and ability in source.abilities.targeting_by_x


def _has_an_x(
    by: GameObject, script: Script, itself: int, state: State, payment: TotalCost
) -> bool:
    return len(values_of_x(state, payment, by, script, itself)) > 0


@final
class _Payable(TargetLimits):
    """Accepts the targets with which an ability can be paid for, if `others` do."""

    def __init__(self, payment: TotalCost, others: TargetLimits | None) -> None:
        self.payment = payment
        self.others = others

    def accept(self, state: State, by: GameObject) -> bool:
        if self.others is not None and not self.others.accept(state, by):
            return False
        return can_pay(state, ability_with_targets(state, self.payment, by))


def activate(state: State, player: Player, source: GameObject, node: Activated) -> Procedure:
    source = _unused(state, source, node) if node.once else source
    ability = ability_object(state, source, node)
    ability.controller = player.seat
    reveal(state, source)  # 602.2a
    state.single_out(source)
    _note_use(state, source, node)
    put_on_stack(state, ability, Happened.ACTIVATED)
    payment = cost_to_activate(state, player, source, node)
    ability.choices.x = payment.x
    by_x = _targets_by_x(source, node)
    check = partial(_has_an_x, ability, node.script, ability.id) if by_x else can_pay
    payment = reveal_mana_in_hand(state, payment, check)
    promise(state, payment)
    is_aimed = reads_its_targets(state, payment, node)
    if has_choices(payment.cost) and not is_aimed:
        payment = yield from announce_cost(state, payment, ability, check)
    yield from choose_ability_modes(state, node.script, ability)
    if node.x is None and node.cost.has_x():
        payment = yield from choose_x(state, payment, ability, node.script if by_x else None)
    ability.choices.that_much = payment.x
    limits = limits_on_targets(state, payment, ability)
    yield from choose_targets(state, ability, _Payable(payment, limits) if is_aimed else limits)
    if is_aimed:
        payment = ability_with_targets(state, payment, ability)
    yield from pay(state, payment, ability)
    if len(state.exiled_until_leaves) > 0 and is_any_due_back(state):
        yield from return_from_exile(state)  # in time to see it activated (610.3)
    if state.in_force.listening & Event.ACTS:
        announce_stacked(state, ability)
    if node.event:
        emit_with_own(state, node.event, source, ability.choices.x)


def _note_use(state: State, source: GameObject, ability: Activated) -> None:
    """In `State.used`, a negative key outlasts the turn."""
    terms = ability.terms
    if ability.cost.counter == LOYALTY:
        if source.status & Status.LOYALTY_USED and _has_second_use(state, source, ability):
            state.used += ((source.id, _SECOND_USE),)
        elif source.status & Status.LOYALTY_USED:
            place = state.used.index((source.id, EXTRA_ACTIVATION))
            state.used = state.used[:place] + state.used[place + 1 :]
        source.status |= Status.LOYALTY_USED
    if ability.once or (terms is not None and terms.times):
        state.used += ((source.id, key_of(ability)),)
    if terms is not None and terms.only_once:
        state.used += ((source.id, -key_of(ability)),)
