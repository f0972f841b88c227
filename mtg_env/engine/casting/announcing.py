"""Whether what is left to announce for a spell or ability can be, at a cost that can be paid.

Its X, its optional costs, its targets and its total cost can each limit the others (601.2b-f).
"""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import final

from mypy_extensions import i64

from mtg_env.engine.casting.modes import ModePicker, chosen_modes, with_mode_costs
from mtg_env.engine.casting.targeting import (
    TargetLimits,
    can_finish_targets,
    has_targets_as_chosen,
    legal_targets,
    open_modes,
    without_targets,
)
from mtg_env.engine.costs.announced_costs import payable_xs
from mtg_env.engine.costs.cost_changes import with_targets
from mtg_env.engine.costs.costs import can_pay
from mtg_env.engine.costs.total_cost import TotalCost
from mtg_env.language.nodes.abilities import Ability, AdditionalCost, Mode, Script
from mtg_env.language.nodes.changes import Gives, MustTarget
from mtg_env.language.nodes.costs import FREE, X_OBJECTS, Cost, ManaCost
from mtg_env.language.terms import ANY_NUMBER, Type, Zone
from mtg_env.state.objects import GameObject, ids_of
from mtg_env.state.queries import affects, everything
from mtg_env.state.state import State


def uses_x(cost: Cost) -> bool:
    """Whether X is announced."""
    return cost.has_x()


def cost_reads_targets(state: State, by: GameObject) -> bool:
    is_spell = not by.types & Type.ABILITY and by.zone == Zone.STACK
    return is_spell and (by.face.cost_depends_on_targets or state.in_force.taxes_targets)


def targets_limit_x(state: State, spell: GameObject) -> bool:
    return spell.face.targets_depend_on_x or cost_reads_targets(state, spell)


def optional_costs(state: State, spell: GameObject) -> list[AdditionalCost]:
    """Each instance that can be repeated is a node of its own. A free one costs the mana cost."""
    costs = [each for each in spell.face.additional if len(each.keyword) > 0]
    for given in given_to(state, spell):
        if isinstance(given, AdditionalCost) and not given.repeats:
            costs.append(given)
        elif isinstance(given, AdditionalCost) and given.cost != FREE:
            costs.append(replace(given))
        elif isinstance(given, AdditionalCost) and len(spell.face.cost.text) > 0:
            costs.append(replace(given, cost=Cost(spell.face.cost)))
    return costs


def given_to(state: State, subject: GameObject) -> list[Ability]:
    given: list[Ability] = []
    if state.in_force.gives:
        for effect in state.in_force.rules:
            for change in effect.changes:
                if isinstance(change, Gives) and affects(state, effect, subject):
                    given.append(change.ability)
    return given


def can_go_on(state: State, payment: TotalCost, undecided: i64 = 0) -> bool:
    """Whether a spell can be finished, if need be with optional costs from place `undecided` on."""
    spell = payment.spell
    script = spell.face.script
    if script is None:
        return can_pay(state, payment)
    if script.choosing is not None and len(spell.choices.modes) == 0:
        return mode_picker(state, payment, script).can_finish([])
    if targets_limit_x(state, spell):
        if len(values_of_x(state, payment, spell, script, spell.id)) > 0:
            return True
    elif can_pay(state, payment) and has_targets_as_chosen(state, script, spell, spell.id):
        return True
    if spell.face.targets_depend_on_costs:
        optionals = optional_costs(state, spell)
        for place in range(undecided, len(optionals)):
            if can_go_on_with(state, payment, optionals[place], place + 1):
                return True
    return False


def mode_picker(state: State, payment: TotalCost, script: Script) -> ModePicker:
    return ModePicker(state, script, payment.spell, partial(_works, state, payment, script))


def _works(state: State, payment: TotalCost, script: Script, places: list[int]) -> bool:
    choices, choice = payment.spell.choices, script.choosing
    if len(places) == 0 or choice is None:
        return can_pay(state, payment)
    before = choices.modes
    choices.modes = chosen_modes(script, places)
    possible = can_go_on(state, with_mode_costs(payment, choice, places), ANY_NUMBER)
    choices.modes = before
    return possible


def with_x_settled(payment: TotalCost, x: i64) -> TotalCost:
    """For a spell whose X is announced before its other choices."""
    twin = payment.with_x(x)
    cost = twin.cost
    spends = [replace(each, count=x) if each.count == X_OBJECTS else each for each in cost.spends]
    mana = ManaCost(cost.mana.text.replace("{X}", ""))
    twin.cost = replace(cost, mana=mana, spends=tuple(spends), x_mana=0, varies=0, least_x=0)
    return twin


def can_go_on_with(
    state: State, payment: TotalCost, optional: AdditionalCost, undecided: i64
) -> bool:
    choices = payment.spell.choices
    before = choices.paid
    choices.paid += (optional.keyword,)
    possible = can_go_on(state, payment.with_cost(optional.cost), undecided)
    choices.paid = before
    return possible


def values_of_x(
    state: State, payment: TotalCost, by: GameObject, script: Script, itself: i64
) -> list[int]:
    """Those that can be paid and that leave enough targets. With no X in the cost, 0 or none."""
    stand_in = _stand_in(by)
    values: list[int] = []
    for x in payable_xs(state, payment) if uses_x(payment.cost) else [0]:
        stand_in.choices.x = x if uses_x(payment.cost) else by.choices.x
        if not cost_reads_targets(state, by):
            is_legal = has_targets_as_chosen(state, script, stand_in, itself)
            is_legal = is_legal and (uses_x(payment.cost) or can_pay(state, payment))
        elif len(by.choices.modes) > 0:
            modes = [each.mode for each in by.choices.modes]
            is_legal = _can_target(state, _paying(payment, x), stand_in, modes)
        else:
            is_legal = len(_modes_open(state, _paying(payment, x), stand_in, script)) >= script.low
        if is_legal:
            values.append(x)
    return values


def modes_by_x(state: State, payment: TotalCost, script: Script) -> list[list[int]]:
    """For each X that a spell can be cast with, the modes that have enough targets."""
    stand_in = _stand_in(payment.spell)
    ways: list[list[int]] = []
    for x in values_of_x(state, payment, payment.spell, script, payment.spell.id):
        stand_in.choices.x = x if uses_x(payment.cost) else payment.spell.choices.x
        ways.append(_modes_open(state, _paying(payment, x), stand_in, script))
    return ways


def _paying(payment: TotalCost, x: i64) -> TotalCost:
    return payment.with_x(x) if uses_x(payment.cost) else payment


def _stand_in(by: GameObject) -> GameObject:
    stand_in = by.copy()
    stand_in.choices = by.choices.copy()
    return stand_in


def _modes_open(state: State, payment: TotalCost, by: GameObject, script: Script) -> list[int]:
    places = open_modes(state, script, by)
    if not cost_reads_targets(state, by):
        return places
    return [each for each in places if _can_target(state, payment, by, [script.modes[each]])]


def _can_target(state: State, payment: TotalCost, by: GameObject, modes: list[Mode]) -> bool:
    trial = _stand_in(by)
    trial.choices.modes = tuple([without_targets(mode) for mode in modes])
    return can_finish_targets(state, trial, _Limits(payment), 0, 0)


def limits_on_targets(state: State, payment: TotalCost, by: GameObject) -> TargetLimits | None:
    """For a spell or an activated ability, if there are any."""
    if state.in_force.requires_targets or cost_reads_targets(state, by):
        return _Limits(payment)
    return None


@final
class _Limits(TargetLimits):
    def __init__(self, payment: TotalCost) -> None:
        self.payment = payment

    def accept(self, state: State, by: GameObject) -> bool:
        if state.in_force.requires_targets and not _obeys_requirements(state, by):
            return False
        if not cost_reads_targets(state, by):
            return True
        return can_pay(state, with_targets(state, self.payment, by))


@final
class _Includes(TargetLimits):
    """Accepts the targets among which its controller has chosen one of some objects."""

    def __init__(self, ids: tuple[int, ...]) -> None:
        self.ids = ids

    def accept(self, state: State, by: GameObject) -> bool:
        for chosen_mode in by.choices.modes:
            for target in chosen_mode.mode.targets:
                chosen = chosen_mode.targets[target.slot]
                if target.chooser is None and any(id in self.ids for id in chosen):
                    return True
        return False


def _obeys_requirements(state: State, by: GameObject) -> bool:
    """601.2c: a requirement binds unless as many targets could not be chosen so as to obey it."""
    for effect in state.in_force.rules:
        for change in effect.changes:
            player = state.players[by.controller].avatar
            if isinstance(change, MustTarget) and affects(state, effect, player):
                wanted = _Includes(
                    ids_of(everything(state, change.filter, state.objects[effect.by]))
                )
                if not wanted.accept(state, by) and _could_include(state, by, wanted):
                    return False
    return True


def _could_include(state: State, by: GameObject, wanted: _Includes) -> bool:
    trial = _stand_in(by)
    slots = [target for each in by.choices.modes for target in each.mode.targets]
    if all(target.low == target.high == 1 and not target.exactly_x for target in slots):
        trial.choices.modes = tuple([without_targets(each.mode) for each in by.choices.modes])
        return can_finish_targets(state, trial, wanted, 0, 0)
    for chosen_mode in by.choices.modes:
        trial.choices.resolving = chosen_mode
        for target in chosen_mode.mode.targets:
            if target.chooser is None and len(chosen_mode.targets[target.slot]) > 0:
                legal = legal_targets(state, target, trial, by.id)
                if any(each.id in wanted.ids for each in legal):
                    return True
    return False
