"""Which mana abilities are offered at priority when lands are tapped automatically.

A payment activates the abilities that it needs. So one is offered by itself only if it does
something else that matters, or if no payment could get the same mana.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from mtg_env.engine.costs.cost_changes import is_taxed
from mtg_env.engine.costs.later_plays import could_use_more_mana
from mtg_env.engine.costs.mana import has_rider
from mtg_env.engine.costs.pools import minds_the_pool
from mtg_env.engine.costs.unplanned_mana import is_beyond_payment
from mtg_env.engine.events.triggers import would_trigger
from mtg_env.language.nodes.abilities import ManaAbility
from mtg_env.language.nodes.effects import Untap
from mtg_env.language.nodes.queries import Filter, Fixed, Reference, Role
from mtg_env.language.terms import IN_COMBAT, Event, Status, Uses, Zone
from mtg_env.state.abilities import events_of
from mtg_env.state.mana_needs import contents_of
from mtg_env.state.objects import NOTHING, GameObject, holds
from mtg_env.state.occurrences import Occurrence
from mtg_env.state.players import Player
from mtg_env.state.queries import fits
from mtg_env.state.side_effects import SideEffect, drawback_of, side_effects_of
from mtg_env.state.state import State
from mtg_env.state.traits import targets_of

_TAPPING: Final[i64] = Event.BECOMES_TAPPED | Event.IS_TAPPED_FOR_MANA
_LEAVING: Final[i64] = Event.LEAVES | Event.DIES | Event.IS_SACRIFICED
_HURTING: Final[i64] = Event.LOSES_LIFE | Event.IS_DEALT_DAMAGE


def any_tap_may_matter(state: State, seat: i64) -> bool:
    """A quick test. If it is false, only abilities with another cost or effect can matter."""
    if state.match.uses & Uses.MANA_TERMS:
        is_changed = any(len(each.abilities.mana_effects) > 1 for each in state.battlefield)
        if is_changed or minds_the_pool(state, state.players[seat]):
            return True
    if _may_untap_next(state):
        return state.stack[-1].controller == seat or _taps_are_watched(state, seat)
    return state.in_force.listening & _TAPPING != 0 and _taps_are_watched(state, seat)


def _taps_are_watched(state: State, seat: i64) -> bool:
    """By the player, of some source of mana."""
    for id in state.in_force.listeners:
        listener = state.objects[id]
        abilities = listener.abilities
        is_source = len(abilities.mana) + len(abilities.floated) > 0
        events = abilities.listens if is_source else abilities.listens_to_others
        for ability in listener.face.triggered_elsewhere:
            events |= events_of(ability)
        if listener.controller == seat and events & _TAPPING:
            return True
    return len(state.delayed) > 0 and state.in_force.listening & _TAPPING != 0


def _may_untap_next(state: State) -> bool:
    """Only the top of the stack counts, since there is priority again before each of the rest."""
    if len(state.stack) == 0 or not state.stack[-1].face.uses & Uses.UNTAPPING:
        return False
    script = state.stack[-1].script()
    return script is not None and len(contents_of(script).untaps) > 0


def is_worth_offering(
    state: State, player: Player, source: GameObject, ability: ManaAbility, any_tap: bool
) -> bool:
    """`any_tap` is what `any_tap_may_matter` gives."""
    if source.zone != Zone.BATTLEFIELD:
        effects = side_effects_of(ability)
        if is_taxed(state, source):
            return True
        is_in_hand = source.zone == Zone.HAND
        if is_in_hand and could_use_more_mana(state, player, source):
            return True
    else:
        effects = source.abilities.side_effects_of(ability)
    if effects & SideEffect.MATTERS or is_beyond_payment(state, player, source, ability):
        return True
    if any_tap and minds_the_pool(state, player):
        return True
    if has_rider(ability.terms) and _rider_matters(state, player, ability):
        return True
    if ability.cost.tap and source.abilities.untaps_as_cost:  # {Q} needs it tapped
        return True
    if any_tap and ability.cost.tap and _tap_matters(state, player, source, _TAPPING):
        return True
    if effects & SideEffect.TAPS_OTHERS and _tapping_another_matters(state, player):
        return True
    return effects != 0 and _is_noticed(state, player, source, ability, effects)


def _rider_matters(state: State, player: Player, ability: ManaAbility) -> bool:
    """A payment would take from the pool alone, or put all of this mana into one spell."""
    is_several = ability.amount != Fixed(1)
    return len(player.pool) > 0 or (is_several and could_use_more_mana(state, player, NOTHING))


def _tap_matters(state: State, player: Player, permanent: GameObject, events: i64) -> bool:
    tapping = Occurrence(events, permanent, player.avatar, 0, "")
    return _triggers_for(state, player, tapping) or _will_be_untapped(state, player, permanent)


def _tapping_another_matters(state: State, player: Player) -> bool:
    if not (state.in_force.listening & Event.BECOMES_TAPPED or _may_untap_next(state)):
        return False
    for each in state.battlefield:
        is_ready = each.controller == player.seat and not each.status & Status.TAPPED
        if is_ready and _tap_matters(state, player, each, Event.BECOMES_TAPPED):
            return True
    return False


def _will_be_untapped(state: State, player: Player, permanent: GameObject) -> bool:
    """By a spell or ability of the player's, so that it could make mana both now and then."""
    if _may_untap_next(state) and state.stack[-1].controller == player.seat:
        top = state.stack[-1]
        script = top.script()
        for untap in [] if script is None else contents_of(script).untaps:
            if _may_name(state, untap, top, permanent):
                return True
    return False


def _may_name(state: State, untap: Untap, by: GameObject, permanent: GameObject) -> bool:
    if isinstance(untap.what, Reference) and untap.what.role == Role.THIS:
        return by.source == permanent.id
    if isinstance(untap.what, Filter):
        return fits(state, untap.what, permanent, by)
    targets = targets_of(state, by)
    return isinstance(untap.what, Reference) or holds(targets, permanent)


def _is_noticed(
    state: State, player: Player, source: GameObject, ability: ManaAbility, effects: i64
) -> bool:
    if effects & SideEffect.SACRIFICES_ITSELF and _leaving_matters(state, player, source):
        return True
    if effects & SideEffect.COSTS_LIFE:
        hurting = Occurrence(_HURTING, player.avatar, NOTHING, 1, "")
        if _triggers_for(state, player, hurting) or _has_card(state, player, Uses.LIFE_TOTALS):
            return True
    if effects & SideEffect.GIVES_LIFE:
        opponent = state.players[state.after(state.last_of_team(player.seat))].avatar
        if _triggers_for(state, player, Occurrence(Event.GAINS_LIFE, opponent, NOTHING, 1, "")):
            return True
    removal = Occurrence(Event.LOSES_A_COUNTER, source, NOTHING, 1, ability.cost.counter)
    return effects & SideEffect.REMOVES_COUNTERS != 0 and _triggers_for(state, player, removal)


def _leaving_matters(state: State, player: Player, source: GameObject) -> bool:
    if source.status & IN_COMBAT or state.match.tracked_events & _LEAVING:
        return True
    if len(state.stack) > 0 and holds(targets_of(state, state.stack[-1]), source):
        return True
    if not source.status & Status.TOKEN and _has_card(state, player, Uses.GRAVEYARDS):
        return True
    return _triggers_for(state, player, Occurrence(_LEAVING, source, NOTHING, 0, ""))


def _has_card(state: State, player: Player, uses: i64) -> bool:
    """In play, in their hand or in their graveyard."""
    if not state.match.uses & uses:
        return False
    own = [each for each in state.battlefield if each.controller == player.seat]
    return any(each.face.uses & uses for each in own + player.hand + player.graveyard)


def _triggers_for(state: State, player: Player, occurrence: Occurrence) -> bool:
    """Whether it would trigger an ability of the player's that is more than a price."""
    if not state.in_force.listening & occurrence.event:
        return False
    for ability in would_trigger(state, occurrence, player.seat):
        if any(drawback_of(mode.effect) & SideEffect.MATTERS for mode in ability.script.modes):
            return True
    return False
