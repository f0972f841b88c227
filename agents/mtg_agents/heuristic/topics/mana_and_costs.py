"""What changes to mana and to costs are worth, and which of several costs to pay."""

from __future__ import annotations

from typing import Final

from mtg_agents.heuristic.effects import price
from mtg_agents.heuristic.reading import Reading
from mtg_agents.heuristic.valuers import CHANGE_VALUES, EFFECT_VALUES, OPTION_SCORES
from mtg_agents.heuristic.worth import SMALL_GAIN
from mtg_env.language.nodes import changes
from mtg_env.language.nodes.abilities import Change, Effect
from mtg_env.language.nodes.activation import IsSaddled
from mtg_env.language.nodes.costs import Cost, CostChoice
from mtg_env.language.nodes.effects import EmptyPool
from mtg_env.language.nodes.mana_spent import Craft
from mtg_env.language.nodes.queries import Filter
from mtg_env.language.terms import Step
from mtg_env.state.decisions import Decision, Option
from mtg_env.state.objects import GameObject
from mtg_env.state.queries import can_tap, fits
from mtg_env.state.state import State

_SADDLED: Final = Filter(tests=(IsSaddled(),))


def _cheapest(state: State, decision: Decision, option: Option) -> int:
    cost = option.node
    assert isinstance(cost, Cost)
    reading = Reading(state, decision.player, decision.source)
    return -price(reading, cost, decision.player) - cost.mana.value * SMALL_GAIN


def _no_value(reading: Reading, effect: Effect) -> int:
    return 0


def _helps(state: State, subject: GameObject, change: Change) -> int:
    return SMALL_GAIN


def _hinders(state: State, subject: GameObject, change: Change) -> int:
    return -SMALL_GAIN


def _by_cost(state: State, subject: GameObject, change: Change) -> int:
    if isinstance(change, changes.ProducesInstead):
        return SMALL_GAIN if change.factor > 1 else -SMALL_GAIN
    assert isinstance(change, (changes.AbilityCostChange, changes.ManaCostChange))
    return -change.generic * SMALL_GAIN


def _saddled(state: State, subject: GameObject, change: Change) -> int:
    """Only before an attack, and only once."""
    is_due = state.step == Step.MAIN1 and can_tap(subject)
    return 2 * SMALL_GAIN if is_due and not fits(state, _SADDLED, subject, subject) else 0


OPTION_SCORES[CostChoice] = _cheapest
EFFECT_VALUES[Craft] = _no_value
EFFECT_VALUES[EmptyPool] = _no_value
CHANGE_VALUES[changes.Saddled] = _saddled
CHANGE_VALUES[changes.ActivatesAsInstant] = _helps
CHANGE_VALUES[changes.ActivatesTwice] = _helps
CHANGE_VALUES[changes.ActivatesForFree] = _helps
CHANGE_VALUES[changes.CarriesRider] = _helps
CHANGE_VALUES[changes.KeepsMana] = _helps
CHANGE_VALUES[changes.HasPaidWith] = _helps
CHANGE_VALUES[changes.CrewsWith] = _helps
CHANGE_VALUES[changes.SpendsAsAnyColor] = _helps
CHANGE_VALUES[changes.AbilityBan] = _hinders
CHANGE_VALUES[changes.CantPayLife] = _hinders
CHANGE_VALUES[changes.CostFloor] = _hinders
CHANGE_VALUES[changes.AbilityCostChange] = _by_cost
CHANGE_VALUES[changes.ManaCostChange] = _by_cost
CHANGE_VALUES[changes.ProducesInstead] = _by_cost
