"""Applies the layers to only the permanents that something has touched, where that is enough.

It is enough while no effect depends on another (`InForce.separable`), and every static ability
finds what it found in the last whole pass. With nothing touched, only the volatile ones are looked
at. `invariants.check` compares the result with a whole pass.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from mtg_env.engine.layers.characteristics import alter
from mtg_env.engine.layers.continuous import (
    find_listeners,
    finish,
    finish_types,
    insert_by_timestamp,
    is_on,
    measure,
)
from mtg_env.language.terms import Does, Layer, Zone
from mtg_env.state.objects import GameObject
from mtg_env.state.queries import affects
from mtg_env.state.state import State
from mtg_env.state.statics import Continuous

_BEFORE_COUNTERS: Final[i64] = Layer.MODIFY_STATS - 1
_DROPPED: Final = Continuous(0, (), 0, 0)


def update_touched(state: State) -> bool:
    """False if a whole pass is needed after all."""
    in_force = state.in_force
    if not (in_force.separable if len(state.touched) > 0 else in_force.checkable):
        return False
    types: i64 = 0
    listed_alike = True
    for id in state.touched:
        permanent = state.objects[id]
        if permanent.zone != Zone.BATTLEFIELD:
            return False
        types |= permanent.types
        abilities = permanent.abilities
        is_there = state.is_permanent(permanent)
        if is_there and not _work_out(state, permanent):
            return False
        types |= permanent.types
        was_listed = id in in_force.listeners or id in in_force.activators
        is_listed = is_there and (abilities.listens != 0 or abilities.offers)
        listed_alike = listed_alike and was_listed == is_listed and permanent.abilities is abilities
    for effect in in_force.statics:
        if not _finds_the_same(state, effect, types):
            return False
    if not listed_alike:
        state.in_force = in_force.without_listeners()
        find_listeners(state, state.in_force)
    return True


def _finds_the_same(state: State, effect: Continuous, touched_types: i64) -> bool:
    static = effect.static
    assert static is not None
    if not (static.volatile or static.watches & touched_types):
        return True
    if static.ability.condition is not None and is_on(state, effect) != effect.on:
        return False
    if not static.measures:
        return True
    numbers = measure(state, effect)
    if len(numbers) != len(effect.measured):
        return False
    for place in range(len(numbers)):
        if numbers[place] != effect.measured[place]:
            return False
    return True


def _work_out(state: State, permanent: GameObject) -> bool:
    """False if what some effect does to it depends on other permanents, which may not be final."""
    waiting: list[Continuous] = []
    for effect in state.in_force.statics:
        static = effect.static
        assert static is not None
        if effect.on and effect.does & Does.ALTER and (effect.by == permanent.id or not static.own):
            if static.measures:
                return False
            insert_by_timestamp(waiting, effect)
    for effect in state.effects:
        if effect.does & Does.ALTER and affects(state, effect, permanent):
            if not effect.is_plain():
                return False
            insert_by_timestamp(waiting, effect)
    if permanent.altered:
        permanent.show_face()
    _apply(state, waiting, permanent, _BEFORE_COUNTERS)
    finish(permanent)
    _apply(state, waiting, permanent, ~_BEFORE_COUNTERS)
    return True


def _apply(state: State, effects: list[Continuous], permanent: GameObject, layers: i64) -> None:
    """An effect that does not affect it in its first layer never does (613.6), and is dropped."""
    left: i64 = 0
    for effect in effects:
        left |= effect.layers & layers
    while left:
        layer = left & -left
        left ^= layer
        for place in range(len(effects)):
            effect = effects[place]
            if not effect.layers & layer:
                continue
            begins = effect.static is not None and effect.layers & (layer - 1) == 0
            if begins and not affects(state, effect, permanent):
                effects[place] = _DROPPED
            else:
                alter(state, effect, layer, permanent)
        if layer == Layer.TYPE:
            finish_types(permanent)
