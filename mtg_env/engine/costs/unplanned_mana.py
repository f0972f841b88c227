"""The mana abilities that a payment cannot fully use, and that are offered before it."""

from __future__ import annotations

from mtg_env.engine.costs.cost_changes import spends_any_color_on
from mtg_env.engine.costs.costs import can_pay
from mtg_env.engine.costs.paying import make_mana, ways_to_make_mana
from mtg_env.engine.costs.planning import has_planned_source, plans_changed_mana
from mtg_env.engine.costs.produced import can_pay_for_abilities
from mtg_env.engine.costs.replaced_mana import may_differ, replacers
from mtg_env.engine.costs.total_cost import Sources, TotalCost
from mtg_env.engine.questions import Question
from mtg_env.language.nodes.abilities import ManaAbility
from mtg_env.language.nodes.activation import Timing
from mtg_env.language.nodes.base import Node
from mtg_env.language.nodes.costs import Verb
from mtg_env.language.terms import Restriction, Uses, Zone
from mtg_env.state.decisions import DONE, FINISHED, Ask, Option, Procedure
from mtg_env.state.limits import MAX_ACTIONS
from mtg_env.state.mana_abilities import is_planned, timing_of
from mtg_env.state.objects import GameObject
from mtg_env.state.players import Player
from mtg_env.state.queries import fits
from mtg_env.state.state import State


def is_beyond_payment(
    state: State, player: Player, source: GameObject, ability: ManaAbility
) -> bool:
    """Whether a payment might be unable to use it."""
    has_choices = source.zone != Zone.BATTLEFIELD or source.abilities.is_floated(ability)
    if has_choices and (player.search_was_cut or not is_planned(ability)):
        return True
    if has_choices and len(ability.cost.spends) > 0 and plans_changed_mana(state, player):
        return True
    if ability.mixed and any(each.multiplies() for each in source.abilities.mana_effects):
        return True  # a payment shares multiplied mana evenly among its types
    if len(source.abilities.mana_effects) > 1 and may_differ(replacers(source, ability)):
        return True  # and takes the order that gives most
    if len(state.exiled_until_leaves) > 0 and _may_free_a_card(state, source, ability):
        return True  # and counts on no permanent that is still to return
    is_filter = not has_choices and len(ability.cost.mana.pips) > 0
    if is_filter and state.in_force.changes_costs and spends_any_color_on(state, source, ability):
        return True
    if ability.cost.mana.value == 0 or not state.match.uses & Uses.RESTRICTED_MANA:
        return False
    if any(can_pay_for_abilities(mana.only) for mana in player.pool):  # no payment makes it fuel
        return True
    own = [each.abilities for each in state.battlefield if each.controller == player.seat]
    return any(can_pay_for_abilities(it.only) for each in own for it in each.mana + each.floated)


def _may_free_a_card(state: State, source: GameObject, ability: ManaAbility) -> bool:
    """Whether its cost could take a permanent that keeps one in exile (610.3)."""
    for id, _ in state.exiled_until_leaves:
        holder = state.objects[id]
        for spend in ability.cost.spends if holder.controller == source.controller else ():
            wanted = spend.filter
            is_taken = id == source.id if wanted is None else fits(state, wanted, holder, source)
            if is_taken and spend.verb in (Verb.SACRIFICE, Verb.EXILE, Verb.RETURN):
                return True
    return False


def make_mana_to_pay(state: State, payment: TotalCost, by: GameObject, node: Node) -> Procedure:
    """Before a cost that a resolving spell or ability asks for."""
    player = payment.player
    if payment.is_free() and not payment.cost.has_x() and payment.cost.choice is None:
        return FINISHED
    player.search_was_cut = False
    if has_planned_source(state, player):
        trial = payment.copy()
        trial.sources = Sources.PLANNED
        player.search_was_cut = not can_pay(state, trial) and player.search_was_cut
    return make_mana_first(state, player, by, node)


def make_mana_first(state: State, player: Player, by: GameObject, node: Node) -> Procedure:
    """In a resolution, where nobody has priority (605.3a). Any other may be needed before those."""
    for source in state.battlefield:
        abilities = source.abilities
        if source.controller != player.seat or (abilities.inert and not abilities.mana_effects):
            continue
        for ability in abilities.mana + abilities.floated:
            is_beyond = is_beyond_payment(state, player, source, ability)
            if is_beyond and len(_ways_now(state, source, ability)) > 0:
                return _ask_for_mana(state, player, by, node)
    return FINISHED


def _ways_now(state: State, source: GameObject, ability: ManaAbility) -> list[Option]:
    if source.restrictions & Restriction.CANT_ACTIVATE or timing_of(ability) != Timing.ANY:
        return []
    return ways_to_make_mana(state, source, ability)


def _ask_for_mana(state: State, player: Player, by: GameObject, node: Node) -> Procedure:
    while player.actions < MAX_ACTIONS:
        options = [DONE]
        for source in state.battlefield:
            abilities = source.abilities
            if source.controller == player.seat:
                for ability in abilities.mana + abilities.floated:
                    options += _ways_now(state, source, ability)
        decision = Question(player.seat, Ask.PAY_MANA, by, node).offer(options, 0, 1)
        decision.renewable = True  # a cost may take cards in hand
        yield decision
        chosen = state.answer
        if chosen is DONE:
            return
        if isinstance(chosen.node, ManaAbility):
            player.actions += 1
            state.changed = True
            interrupted, by.choices.resolving = by.choices.resolving, None
            yield from make_mana(
                state, state.objects[chosen.subject.id], chosen.node, chosen.number
            )
            by.choices.resolving = interrupted
