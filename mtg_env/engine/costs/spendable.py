"""The objects that a cost could use."""

from __future__ import annotations

from mypy_extensions import i64

from mtg_env.engine.costs.tapping import can_pay_tap, can_pay_untap
from mtg_env.engine.costs.total_cost import TotalCost
from mtg_env.engine.events.actions import can_get_counters
from mtg_env.language.nodes.costs import CREWING, Cost, Spend, Total, Verb
from mtg_env.language.nodes.queries import Filter
from mtg_env.language.subtypes import creature_types
from mtg_env.language.terms import (
    ANY_COLOR,
    Event,
    Restriction,
    Status,
    Uses,
    Zone,
)
from mtg_env.state.objects import GameObject
from mtg_env.state.players import Player
from mtg_env.state.queries import (
    as_changed,
    fits,
    how_many,
    is_true,
)
from mtg_env.state.state import State


def has_means(state: State, player: Player, cost: Cost, source: GameObject) -> bool:
    """Whether the parts of a cost that involve no mana and no choice can be paid."""
    if cost.energy and cost.energy > player.avatar.counters.energy:
        return False
    if cost.life and cost.life > player.life_to_pay():
        return False
    if cost.tap and not (state.is_permanent(source) and can_pay_tap(source)):
        return False
    if cost.untap and not (state.is_permanent(source) and can_pay_untap(source)):
        return False
    for action in cost.actions:
        if not is_true(state, action.possible, source):
            return False
    if cost.counters > 0 and state.in_force.replacing & Event.GETS_COUNTERS:  # 614.17b
        return state.is_permanent(source) and can_get_counters(state, source, cost.counter, False)
    if cost.counters:
        return state.is_permanent(source) and source.count(cost.counter) + cost.counters >= 0
    return True


def spendable(state: State, payment: TotalCost, spend: Spend) -> list[GameObject]:
    """What could be used for one part of a cost, besides what the cost already uses."""
    player, wanted = payment.player, spend.filter
    if wanted is None:
        source = payment.source
        found = [source] if state.is_present(source) and source.controller == player.seat else []
    else:
        found = [
            each
            for each in _zones_of(state, player, spend, wanted)
            if each.controller == player.seat
            and (
                fits(state, wanted, each, payment.source)
                or _fits_once_tapped(state, payment, wanted, each)
            )
        ]
    if wanted is None and spend.verb != Verb.COUNTERS and _removes_counters_first(payment.cost):
        return found
    if spend.top:
        found = [each for each in found if each.id not in payment.removing][-spend.count :]
    elif spend.verb == Verb.COUNTERS and not spend.total:
        found = [each for each in found if _can_change_counters(state, spend, each)]
    elif spend.by_type:
        found = [each for each in found if len(shared_types(state, (*payment.shown, each.id))) > 0]
    elif spend.alike:
        shared: i64 = ANY_COLOR
        for card in state.by_ids(payment.shown):
            shared &= as_changed(state, card).colors
        found = [each for each in found if as_changed(state, each).colors & shared != 0]
    elif spend.verb == Verb.TAP:
        untapped = [each for each in found if not each.status & Status.TAPPED]
        if spend.action == CREWING and spend.crewing:
            untapped = [each for each in untapped if not each.restrictions & Restriction.CANT_CREW]
        return [each for each in untapped if each.id not in payment.tapping]
    return [
        each for each in found if each.id not in payment.removing and each.id != payment.spell.id
    ]


def shared_types(state: State, ids: tuple[int, ...]) -> list[str]:
    """The creature types that some objects all have."""
    shared = creature_types(as_changed(state, state.objects[ids[0]]).subtypes)
    for each in state.by_ids(ids[1:]):
        shared &= as_changed(state, each).subtypes
    return sorted(shared)


def _removes_counters_first(cost: Cost) -> bool:
    """If so, its source can give up some of them and then be spent."""
    return len(cost.spends) > 1 and cost.spends[0].total == Total.COUNTERS


def _zones_of(state: State, player: Player, spend: Spend, wanted: Filter) -> list[GameObject]:
    zones = Zone.HAND if spend.verb == Verb.DISCARD else wanted.zone
    if zones == 0 or zones == Zone.BATTLEFIELD:
        return state.battlefield
    if zones == Zone.LIBRARY:
        return player.library
    found = state.battlefield if zones & Zone.BATTLEFIELD else []
    return found + (player.hand if zones & Zone.HAND else player.graveyard)


def _fits_once_tapped(state: State, payment: TotalCost, wanted: Filter, source: GameObject) -> bool:
    """Mana abilities are activated before a cost is paid (601.2g), and can tap what it spends."""
    if wanted.status != Status.TAPPED or not source.abilities.plain_mana or not can_pay_tap(source):
        return False
    if source.restrictions & Restriction.CANT_ACTIVATE or source.id in payment.tapping:
        return False
    tapped = source.copy()
    tapped.status |= Status.TAPPED
    return fits(state, wanted, tapped, payment.source)


def _can_change_counters(state: State, spend: Spend, permanent: GameObject) -> bool:
    if spend.counters < 0:
        return permanent.count(spend.counter) + spend.counters >= 0
    return can_get_counters(state, permanent, spend.counter, False)


def pay_alike(state: State, payment: TotalCost, one: GameObject, other: GameObject) -> bool:
    """As sources of mana."""
    if one is other or one.zone != other.zone:
        return one is other
    if one.zone != Zone.BATTLEFIELD or len(one.abilities.mana) + len(other.abilities.mana) == 0:
        return True
    return (
        one.abilities is other.abilities
        and can_pay_tap(one) == can_pay_tap(other)
        and one.types == other.types
        and not any(each.once or each.terms is not None for each in one.abilities.mana)
        and one.choices.chosen == other.choices.chosen
        and one.restrictions == other.restrictions
        and one.counters.by_kind == other.counters.by_kind
        and (one.id in payment.tapping) == (other.id in payment.tapping)
        and (one.id in payment.removing) == (other.id in payment.removing)
        and all(
            how_many(state, each.amount, one) == how_many(state, each.amount, other)
            for each in one.abilities.mana
        )
    )


def planned_roles(state: State, payment: TotalCost, objects: list[GameObject]) -> list[int]:
    """The same for objects that planned mana abilities could use alike, and 0 for no use."""
    roles = [0] * len(objects)
    if not state.match.uses & Uses.PLANNED_MANA:
        return roles
    for source in state.battlefield:
        for ability in source.abilities.planned if source.controller == payment.player.seat else []:
            for spend in ability.cost.spends:
                for place, each in enumerate(objects):
                    roles[place] = roles[place] << 1 | _could_be_spent(state, spend, each, source)
    for place, each in enumerate(objects):
        is_source = len(each.abilities.planned) + len(each.face.mana_elsewhere) > 0
        if each.zone != Zone.HAND and (roles[place] or is_source):
            role = roles[place] << 32 | (int(each.face.number) + 1 if is_source else 0)
            role = role << 8 | len(each.abilities.planned) << 4 | can_pay_tap(each) << 3
            role |= (each.status & Status.TAPPED != 0) << 2
            role |= (each.id in payment.tapping) << 1 | (each.id in payment.removing)
            roles[place] = role
    return roles


def _could_be_spent(state: State, spend: Spend, subject: GameObject, source: GameObject) -> bool:
    wanted = spend.filter
    if wanted is None or subject.zone == Zone.HAND:
        return False
    is_ready = spend.verb != Verb.TAP or not subject.status & Status.TAPPED
    is_there = subject.zone & (wanted.zone or Zone.BATTLEFIELD) != 0
    return is_ready and is_there and fits(state, wanted, subject, source)
