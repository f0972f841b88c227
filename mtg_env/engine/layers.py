"""Keeps characteristics and `State.in_force` up to date with the continuous effects (613)."""

from __future__ import annotations

from typing import Final

from librt.vecs import pop
from mypy_extensions import i64

from mtg_env.engine.characteristics import alter
from mtg_env.engine.continuous import effect_of, is_on
from mtg_env.engine.layer_pass import apply_all_layers
from mtg_env.engine.layer_update import update_touched
from mtg_env.language.terms import (
    Layer,
)
from mtg_env.state.objects import GameObject
from mtg_env.state.queries import affects
from mtg_env.state.state import State
from mtg_env.state.statics import Continuous

_BEFORE_STATS: Final[i64] = Layer.TYPE | Layer.COLOR | Layer.ABILITY


def refresh(state: State) -> None:
    """Costs one test if nothing has happened that can matter."""
    if state.needs_layers():
        state.changed = True
        if state.stale or not update_touched(state):
            apply_all_layers(state)
        state.stale = False
        while len(state.touched) > 0:
            state.touched, _ = pop(state.touched)


def preview(state: State, newcomer: GameObject) -> None:
    """Gives an entering permanent the types, colours and abilities that it will have (614.12)."""
    if len(state.in_force.statics) + len(newcomer.abilities.statics) == 0:
        return
    effects = [each for each in state.in_force.statics if each.layers & _BEFORE_STATS]
    for static in newcomer.abilities.statics:
        if static.layers & _BEFORE_STATS:
            effects.append(effect_of(static, newcomer, state.clock + 1))
    begun: list[Continuous] = []
    layer: i64 = Layer.TYPE
    while layer <= Layer.ABILITY and len(effects) > 0:
        for effect in effects:
            if not effect.layers & layer:
                continue
            if effect in begun or (is_on(state, effect) and affects(state, effect, newcomer)):
                begun.append(effect)
                alter(state, effect, layer, newcomer)
        layer <<= 1
