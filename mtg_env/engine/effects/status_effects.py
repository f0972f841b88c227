"""Instructions that change the status of permanents: tapping, turning, pairing and phasing."""

from __future__ import annotations

from typing import Final

from mtg_env.engine.effects.performing import Handler
from mtg_env.engine.effects.subjects import permanents
from mtg_env.engine.events import actions
from mtg_env.engine.events.triggers import join_batch
from mtg_env.engine.layers import turning
from mtg_env.engine.zones import phasing
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.effects import (
    Mark,
    Pair,
    PhaseOut,
    RemoveDamage,
    RemoveFromCombat,
    Tap,
    TurnFaceDown,
    Untap,
)
from mtg_env.language.terms import Status, Type
from mtg_env.state.objects import GameObject
from mtg_env.state.state import State


def tap(state: State, effect: Tap, by: GameObject) -> None:
    waiting = len(state.triggered)
    for permanent in permanents(state, effect.what, by):
        actions.tap(state, permanent)
    join_batch(state, waiting)


def untap(state: State, effect: Untap, by: GameObject) -> None:
    for permanent in permanents(state, effect.what, by):
        actions.untap(state, permanent)


def turn_face_down(state: State, effect: TurnFaceDown, by: GameObject) -> None:
    for permanent in permanents(state, effect.what, by):
        turning.turn_face_down(state, permanent)


def mark(state: State, effect: Mark, by: GameObject) -> None:
    for permanent in permanents(state, effect.what, by):
        if effect.on:
            actions.mark(permanent, effect.status)
        else:
            permanent.status &= ~effect.status
    state.stale = True


def pair(state: State, effect: Pair, by: GameObject) -> None:
    """702.95c"""
    both = permanents(state, effect.first, by) + permanents(state, effect.second, by)
    for each in both:
        is_free = each.types & Type.CREATURE != 0 and not each.status & Status.PAIRED
        if not is_free or each.controller != by.controller:
            return
    if len(both) == 2:
        for each in both:
            each.status |= Status.PAIRED | Status.SINGLED_OUT
        state.pairs += ((both[0].id, both[1].id), (both[1].id, both[0].id))
        state.stale = True


def phase_out(state: State, effect: PhaseOut, by: GameObject) -> None:
    """Nothing happens if its source has left already (610.4b)."""
    if effect.briefly:
        phasing.phase_out(state, permanents(state, effect.what, by))
    elif state.is_permanent(state.objects[by.source]):
        named = permanents(state, effect.what, by).copy()
        for permanent in named:
            permanent.status |= Status.PHASES_IN_TAPPED if effect.tapped else 0
        for permanent in phasing.phase_out(state, named):
            state.exiled_until_leaves += ((by.source, permanent.id),)


def remove_damage(state: State, effect: RemoveDamage, by: GameObject) -> None:
    for permanent in permanents(state, effect.what, by):
        permanent.damage = 0


def remove_from_combat(state: State, effect: RemoveFromCombat, by: GameObject) -> None:
    for permanent in permanents(state, effect.what, by):
        permanent.leave_combat()
        state.stale = True


HANDLERS: Final[dict[type[Effect], Handler]] = {
    Tap: tap,
    Untap: untap,
    TurnFaceDown: turn_face_down,
    Mark: mark,
    Pair: pair,
    PhaseOut: phase_out,
    RemoveDamage: remove_damage,
    RemoveFromCombat: remove_from_combat,
}
