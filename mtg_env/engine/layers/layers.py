"""Keeps characteristics and `State.in_force` up to date with the continuous effects (613)."""

from __future__ import annotations

from typing import Final

from librt.vecs import pop
from mypy_extensions import i64

from mtg_env.engine.layers.characteristics import alter
from mtg_env.engine.layers.conferring import confer
from mtg_env.engine.layers.continuous import effect_of, end_lapsed, insert_by_timestamp, is_on
from mtg_env.engine.layers.face_values import put_on_face
from mtg_env.engine.layers.layer_pass import apply_all_layers
from mtg_env.engine.layers.layer_update import update_touched
from mtg_env.language.terms import (
    Layer,
    Special,
    Status,
    Type,
)
from mtg_env.state.objects import GameObject
from mtg_env.state.queries import affects
from mtg_env.state.state import PHASED, State
from mtg_env.state.statics import Continuous

_BEFORE_STATS: Final[i64] = Layer.TYPE | Layer.COLOR | Layer.ABILITY


def refresh(state: State) -> None:
    """Costs one test if nothing has happened that can matter."""
    if state.needs_layers():
        state.changed = True
        refaced = state.in_force.refaces
        if state.stale or not update_touched(state):
            apply_all_layers(state)
        state.stale = False
        while len(state.touched) > 0:
            state.touched, _ = pop(state.touched)
        if refaced or state.in_force.refaces:
            _reface(state)
        if state.in_force.provisional and end_lapsed(state):
            state.stale = True
            refresh(state)
        if state.in_force.special & Special.ASCENDS and confer(state, Special.ASCENDS):
            refresh(state)  # 702.131d
        if len(state.pairs) > 0:
            _break_pairs(state)


def _reface(state: State) -> None:
    """Puts on the faces that effects give, and takes off those that they no longer do."""
    changed = False
    for permanent in state.battlefield:
        before, altered = permanent.face, permanent.altered
        put_on_face(state, permanent)
        if permanent.face is before:
            permanent.altered = altered
        else:
            changed = True
    state.stale = changed
    if changed:
        refresh(state)


def _break_pairs(state: State) -> None:
    """702.95e"""
    broken = [pair for pair in state.pairs if not _can_stay_paired(state, pair)]
    if len(broken) > 0:
        for id, _ in broken:
            if state.successors[id] in (0, PHASED):
                state.objects[id].status &= ~Status.PAIRED
        state.pairs = tuple([pair for pair in state.pairs if pair not in broken])
        state.stale = True
        refresh(state)


def _can_stay_paired(state: State, pair: tuple[int, int]) -> bool:
    return all(
        state.is_permanent(each) and each.types & Type.CREATURE and each.status & Status.PAIRED
        for each in state.by_ids(pair)
    )


def preview(state: State, newcomer: GameObject) -> None:
    """Gives an entering permanent the types, colours and abilities that it will have (614.12)."""
    if len(state.in_force.statics) + len(newcomer.abilities.statics) == 0:
        return
    effects: list[Continuous] = []
    for effect in state.in_force.statics:
        if effect.layers & _BEFORE_STATS and (effect.began or is_on(state, effect)):
            insert_by_timestamp(effects, effect)
    for static in newcomer.abilities.statics:
        if static.layers & _BEFORE_STATS:
            effects.append(effect_of(static, newcomer, state.clock + 1))
    layer: i64 = Layer.TYPE
    while layer <= Layer.ABILITY and len(effects) > 0:
        pending = [each for each in effects if each.layers & layer != 0]
        while len(pending) > 0:
            effect = pending.pop(_next_to_preview(state, pending, layer, newcomer))
            if _reaches(state, effect, layer, newcomer):
                alter(state, effect, layer, newcomer)
            else:
                effects.remove(effect)
        layer <<= 1


def _reaches(state: State, effect: Continuous, layer: i64, newcomer: GameObject) -> bool:
    """One that is left from an earlier layer has begun to apply, and goes on (613.6)."""
    if effect.layers & _BEFORE_STATS & (layer - 1):
        return True
    return (effect.by != newcomer.id or is_on(state, effect)) and affects(state, effect, newcomer)


def _next_to_preview(
    state: State, pending: list[Continuous], layer: i64, newcomer: GameObject
) -> i64:
    """The earliest effect that waits for no other, or in a loop, the earliest of all (613.8)."""
    for place in range(len(pending)):
        if not _waits(state, pending[place], pending, layer, newcomer):
            return place
    return 0


def _waits(
    state: State, effect: Continuous, pending: list[Continuous], layer: i64, newcomer: GameObject
) -> bool:
    static = effect.static
    assert static is not None
    if len(pending) == 1 or not (static.reads & layer or effect.by == newcomer.id):
        return False
    before = _reaches(state, effect, layer, newcomer)
    saved = newcomer.copy()
    for other in pending:
        if other is not effect and _reaches(state, other, layer, newcomer):
            alter(state, other, layer, newcomer)
            after = _reaches(state, effect, layer, newcomer)
            newcomer.take_characteristics(saved)
            if after != before:
                return True
    return False
