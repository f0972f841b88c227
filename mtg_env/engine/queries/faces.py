"""Whether it is day or night, and which face of a permanent is up."""

from __future__ import annotations

from mtg_env.language.nodes.faces import IsDaytime, IsTransformed
from mtg_env.language.terms import Daytime, Zone
from mtg_env.state.evaluators import CONDITIONS, TESTS
from mtg_env.state.objects import GameObject
from mtg_env.state.state import State
from mtg_env.state.traits import is_transformed


def is_daytime(state: State, condition: IsDaytime, by: GameObject) -> bool:
    if condition.night:
        return state.daytime & Daytime.NIGHT != 0
    return state.daytime & Daytime.DAY != 0


def has_back_up(state: State, test: IsTransformed, subject: GameObject, by: GameObject) -> bool:
    return subject.zone == Zone.BATTLEFIELD and is_transformed(subject)


CONDITIONS[IsDaytime] = is_daytime
TESTS[IsTransformed] = has_back_up
