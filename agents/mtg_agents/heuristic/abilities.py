"""What activating an ability gains the heuristic agent."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from mtg_agents.heuristic.effects import price
from mtg_agents.heuristic.fights import force
from mtg_agents.heuristic.lands import cycles_for_a_land
from mtg_agents.heuristic.mana import mana_from, mana_in_colors
from mtg_agents.heuristic.reading import Reading
from mtg_agents.heuristic.spells import best_x, more_mana_value
from mtg_agents.heuristic.targeting import script_value
from mtg_agents.heuristic.worth import (
    CARD,
    SMALL_GAIN,
    land_need,
    lands_at_hand,
    lands_in_play,
    mana_of,
)
from mtg_env.engine.casting.targeting import legal_targets
from mtg_env.language.nodes.abilities import Activated, ManaAbility
from mtg_env.language.nodes.base import walk
from mtg_env.language.nodes.changes import ModifyStats, Replacement
from mtg_env.language.nodes.costs import FREE, Verb
from mtg_env.language.nodes.effects import AddCounters, CreateTokens, Untap
from mtg_env.language.nodes.queries import StatOf, Target
from mtg_env.language.terms import Status, Step, Type, Zone
from mtg_env.state.decisions import Option
from mtg_env.state.state import State

_MOST_FREE: Final = 10  # actions in a step, after which it adds no more free shields
_OVERWHELMING: Final = 100  # total power


def ability_value(reading: Reading, ability: Activated, mana: i64) -> i64:
    """Before its price, for a player with so much mana."""
    state, seat = reading.state, reading.seat
    cost, mode = ability.cost, ability.script.modes[0]
    if ability.x is not None:
        reading.by.choices.x = reading.amount(ability.x)
    elif cost.x_mana:
        most = min(reading.by.choices.x, mana_in_colors(state, seat, cost.x_mana))
        reading.by.choices.x = best_x(reading, ability.script, most)
    if cycles_for_a_land(ability):
        lands = lands_at_hand(state, seat)
        misses_a_drop = lands == lands_in_play(state, seat) and lands < 5
        return land_need(lands) + (CARD if misses_a_drop else 0)
    effect = mode.effect
    taps_another = len(cost.spends) > 0 and cost.spends[0].verb == Verb.TAP
    if taps_another and isinstance(effect, AddCounters) and isinstance(effect.count, StatOf):
        return _charging(reading)
    gain = script_value(reading, ability.script)
    if gain > 0 and _has_done_enough(reading, ability):
        return 0
    if gain > 0 and isinstance(effect, Untap) and len(mode.targets) == 1 and cost.tap:
        gain += _untapping_for_mana(reading, mode.targets[0], mana - cost.mana.value)
    return gain


def _has_done_enough(reading: Reading, ability: Activated) -> bool:
    """An ability that can be used again and again would run the game into its limits."""
    state = reading.state
    is_repeated = state.players[reading.seat].actions >= _MOST_FREE and ability.cost == FREE
    if is_repeated and any(isinstance(node, Replacement) for node in walk(ability)):
        return True
    own: i64 = 0
    against: i64 = 0
    for each in state.battlefield:
        if each.types & Type.CREATURE and reading.side(each) > 0:
            own += max(each.power, i64(0))
        elif each.types & Type.CREATURE:
            against += max(each.toughness, i64(0))
    for player in state.players:
        against += player.life if state.are_opponents(player.seat, reading.seat) else i64(0)
    return own >= _OVERWHELMING and own >= 2 * against and _adds_power(ability)


def _adds_power(ability: Activated) -> bool:
    return any(isinstance(node, (AddCounters, CreateTokens, ModifyStats)) for node in walk(ability))


def _charging(reading: Reading) -> i64:
    """Tapping creatures for counters: after combat, if it is safe, until they unlock no more."""
    state, source = reading.state, reading.by
    if state.step != Step.MAIN2:
        return 0
    threat: i64 = 0
    for each in state.battlefield:
        if each.types & Type.CREATURE and reading.side(each) < 0:
            threat += force(each)
    if 2 * threat < state.players[reading.seat].life:
        for static in source.abilities.statics:
            if not reading.holds(static.ability.condition):
                return SMALL_GAIN
    return 0


def _untapping_for_mana(reading: Reading, target: Target, mana: i64) -> i64:
    state = reading.state
    best: i64 = 0
    for each in legal_targets(state, target, reading.by, reading.by.id):
        is_spent = each.types & Type.LAND != 0 and each.status & Status.TAPPED != 0
        if is_spent and each.controller == reading.seat:
            best = max(best, more_mana_value(reading, mana, mana_from(state, each), mana_of(each)))
    return best


def floating_gain(state: State, seat: i64, option: Option, mana: i64) -> i64:
    """Of a mana ability that has to be activated before the spell that it pays for."""
    source, ability = state.objects[option.subject.id], option.node
    if not isinstance(ability, ManaAbility) or ability.only is not None:
        return 0
    if source.zone == Zone.BATTLEFIELD and len(source.abilities.mana) > 0:
        return 0  # it is counted already
    reading = Reading(state, seat, source)
    more = reading.amount(ability.amount) + len(ability.also) - ability.cost.mana.value
    return more_mana_value(reading, mana, more, option.number) - price(reading, ability.cost, seat)
