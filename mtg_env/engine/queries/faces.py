"""Whether it is day or night, and which face of a permanent is up."""

from __future__ import annotations

from mtg_env.language.nodes.faces import IsDaytime, IsTransformed, ProtectedBy, TimesMutated
from mtg_env.language.terms import Daytime, Type, Zone
from mtg_env.state.battles import defending_seat
from mtg_env.state.evaluators import AMOUNTS, CONDITIONS, TESTS
from mtg_env.state.merged import has_back_up
from mtg_env.state.objects import GameObject
from mtg_env.state.queries import select
from mtg_env.state.state import State


def is_daytime(state: State, condition: IsDaytime, by: GameObject) -> bool:
    if condition.night:
        return state.daytime & Daytime.NIGHT != 0
    return state.daytime & Daytime.DAY != 0


def is_a_transformed_permanent(
    state: State, test: IsTransformed, subject: GameObject, by: GameObject
) -> bool:
    return subject.zone == Zone.BATTLEFIELD and len(subject.merged) == 0 and has_back_up(subject)


def is_protected_by(state: State, test: ProtectedBy, subject: GameObject, by: GameObject) -> bool:
    seat = defending_seat(state, subject)
    has_one = subject.types & Type.BATTLE != 0 and seat != subject.controller
    return has_one and any(each.owner == seat for each in select(state, test.player, by))


def times_mutated(state: State, amount: TimesMutated, by: GameObject) -> int:
    parts = [id for each in select(state, amount.of, by) for id in each.merged]
    return len([id for id in parts if state.objects[id].zone == Zone.STACK])


AMOUNTS[TimesMutated] = times_mutated
CONDITIONS[IsDaytime] = is_daytime
TESTS[ProtectedBy] = is_protected_by
TESTS[IsTransformed] = is_a_transformed_permanent
