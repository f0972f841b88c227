"""Answers the queries about mana and costs."""

from __future__ import annotations

from mtg_env.engine.costs.produced import producible
from mtg_env.language.nodes.abilities import Activated, ManaAbility
from mtg_env.language.nodes.activation import CouldProduce, HasActivated, IsSaddled, ItsTargets
from mtg_env.language.nodes.changes import Saddled
from mtg_env.language.nodes.mana_spent import (
    CONVOKED,
    CRAFTED,
    ColorsSpentOn,
    Convokers,
    ManaValueOfTargets,
    Materials,
    SpentAtLeast,
    spent_bit,
)
from mtg_env.language.terms import ANY_COLOR, Zone
from mtg_env.state.evaluators import AMOUNTS, CONDITIONS, SELECTORS, TESTS
from mtg_env.state.objects import GameObject
from mtg_env.state.queries import select
from mtg_env.state.references import mana_spent_on
from mtg_env.state.state import State
from mtg_env.state.traits import color_count, each_once, mana_value_of, targets_of


def _could_produce(state: State, test: CouldProduce, subject: GameObject, by: GameObject) -> bool:
    return producible(state, subject) & test.mana != 0


def _is_saddled(state: State, test: IsSaddled, subject: GameObject, by: GameObject) -> bool:
    """The effect outlives the permanent, and so is part of its last known information."""
    for effect in state.effects:
        if subject.id in effect.ids and any(isinstance(each, Saddled) for each in effect.changes):
            return True
    return False


def _was_spent(state: State, condition: SpentAtLeast, by: GameObject) -> bool:
    return mana_spent_on(state, by) & spent_bit(condition.mana, condition.count) != 0


def _colors_spent(state: State, amount: ColorsSpentOn, by: GameObject) -> int:
    spells = select(state, amount.of, by)
    return sum([color_count(each.choices.mana_spent & ANY_COLOR) for each in spells])


def _value_of_targets(state: State, amount: ManaValueOfTargets, by: GameObject) -> int:
    return sum([mana_value_of(each) for each in each_once(targets_of(state, by))])


def _materials(state: State, selector: Materials, by: GameObject) -> list[GameObject]:
    piles = state.objects[by.source].choices.piles
    cards = [state.objects[id] for pile, id in piles if pile == CRAFTED]
    return [card for card in cards if state.is_present(card) and card.zone == Zone.EXILE]


def _its_targets(state: State, selector: ItsTargets, by: GameObject) -> list[GameObject]:
    return targets_of(state, by)


def _convokers(state: State, selector: Convokers, by: GameObject) -> list[GameObject]:
    piles = state.objects[by.source].choices.piles
    return [state.objects[id] for pile, id in piles if pile == CONVOKED]


def _has_activated(state: State, test: HasActivated, subject: GameObject, by: GameObject) -> bool:
    return any(isinstance(each, (Activated, ManaAbility)) for each in subject.abilities.every)


TESTS[HasActivated] = _has_activated
SELECTORS[Convokers] = _convokers
SELECTORS[ItsTargets] = _its_targets
AMOUNTS[ColorsSpentOn] = _colors_spent
AMOUNTS[ManaValueOfTargets] = _value_of_targets
CONDITIONS[SpentAtLeast] = _was_spent
SELECTORS[Materials] = _materials
TESTS[CouldProduce] = _could_produce
TESTS[IsSaddled] = _is_saddled
