"""Answers the queries about sources of mana, and about Mounts."""

from __future__ import annotations

from mtg_env.engine.costs.produced import producible
from mtg_env.language.nodes.activation import CouldProduce, IsSaddled
from mtg_env.language.nodes.changes import Saddled
from mtg_env.state.evaluators import TESTS
from mtg_env.state.objects import GameObject
from mtg_env.state.state import State


def _could_produce(state: State, test: CouldProduce, subject: GameObject, by: GameObject) -> bool:
    return producible(state, subject) & test.mana != 0


def _is_saddled(state: State, test: IsSaddled, subject: GameObject, by: GameObject) -> bool:
    """The effect outlives the permanent, and so is part of its last known information."""
    for effect in state.effects:
        if subject.id in effect.ids and any(isinstance(each, Saddled) for each in effect.changes):
            return True
    return False


TESTS[CouldProduce] = _could_produce
TESTS[IsSaddled] = _is_saddled
