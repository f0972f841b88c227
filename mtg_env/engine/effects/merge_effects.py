"""Merging a mutating creature spell with its target (730)."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from mtg_env.engine.effects.performing import Handler
from mtg_env.engine.effects.subjects import permanents
from mtg_env.engine.events.triggers import emit
from mtg_env.engine.layers.copying import is_copy_effect, settle_copy
from mtg_env.engine.layers.layers import refresh
from mtg_env.engine.zones.arrivals import pass_effects_on
from mtg_env.engine.zones.moves import take_out
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.copies import IsCopy
from mtg_env.language.nodes.effects import Merge
from mtg_env.language.nodes.faces import MUTATE
from mtg_env.language.terms import Event, Status, Zone
from mtg_env.state.faces import BLANK, Face, face_of
from mtg_env.state.merged import (
    face_down_values,
    is_melded,
    stacked,
    take_on_parts,
    with_value_of_both,
)
from mtg_env.state.objects import GameObject
from mtg_env.state.state import CEASED, State
from mtg_env.state.statics import Continuous

_OF_A_PART: Final[i64] = Status.TOKEN | Status.FACE_DOWN | Status.MANIFESTED | Status.DISGUISED


def _part(state: State, like: GameObject, values: Face, zone: i64) -> int:
    """One that was a spell has the stack for its zone."""
    part = state.make(like.card, like.owner, zone)
    part.face_up_values = values
    part.status = like.status & (_OF_A_PART | Status.BACK_UP)
    if part.status & Status.FACE_DOWN:
        part.face = face_down_values(part)
        part.show_face()
    state.successors[part.id] = CEASED
    state.known[part.id] = state.known[like.id]
    return part.id


def _parts_of(state: State, host: GameObject) -> tuple[int, ...]:
    if is_melded(state, host):
        first, second = state.by_ids(host.merged)
        return (
            _part(state, first, with_value_of_both(state, host), Zone.BATTLEFIELD),
            _part(state, second, BLANK, Zone.BATTLEFIELD),
        )
    if len(host.merged) > 0:
        return host.merged
    return (_part(state, host, host.own_values or host.face_up_values, Zone.BATTLEFIELD),)


def _merge_into_copies(state: State, host: GameObject, spell: Face, over: bool) -> None:
    """Merging is later than each copy effect on it, and so applies on top of them (730.2a)."""
    effects = list(state.effects)
    for place, old in enumerate(state.effects):
        change = old.changes[0] if is_copy_effect(old) and host.id in old.ids else None
        if isinstance(change, IsCopy):
            is_covered = over and host.status & Status.FACE_DOWN != 0
            copied = face_down_values(host) if is_covered else face_of(change.values)
            values = stacked([spell, copied] if over else [copied, spell])
            new = Continuous(old.by, (IsCopy(values.card),), old.layers, old.timestamp)
            new.ids, new.does, new.duration = old.ids, old.does, old.duration
            new.counter, new.condition, new.turn = old.counter, old.condition, old.turn
            effects[place] = new
    state.effects = tuple(effects)


def merge(state: State, effect: Merge, by: GameObject) -> None:
    for host in permanents(state, effect.onto, by):
        old, new = _parts_of(state, host), _part(state, by, by.card, Zone.STACK)
        if host.own_values is not None:
            _merge_into_copies(state, host, by.card, effect.over)
        host.merged = (new, *old) if effect.over else (*old, new)
        take_out(state, by, host)
        take_on_parts(state, host)
        if len(by.choices.texts) > 0:  # 702.140f
            host.choices = host.choices.copy()
            host.choices.texts += by.choices.texts
        settle_copy(state, host)
        pass_effects_on(state, by, host)
        state.single_out(host)
        refresh(state)
        emit(state, Event.ACTS, host, counter=MUTATE)


HANDLERS: Final[dict[type[Effect], Handler]] = {Merge: merge}
