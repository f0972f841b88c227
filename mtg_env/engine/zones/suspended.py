"""Time counters on cards in exile (702.62). Clones share such cards, so a change makes a copy."""

from __future__ import annotations

from mypy_extensions import i64

from mtg_env.engine.events.triggers import emit
from mtg_env.engine.layers.layers import refresh
from mtg_env.language.nodes.effects.time_counters import TIME
from mtg_env.language.terms import Event
from mtg_env.state.objects import GameObject, holds, without
from mtg_env.state.state import State


def set_time(state: State, card: GameObject, count: i64) -> GameObject:
    """The abilities that it has in exile work while it has such a counter."""
    twin = _recounted(state, card, count)
    sources = without(list(state.off_battlefield_sources), card)
    state.off_battlefield_sources = (*sources, twin) if count > 0 else tuple(sources)
    state.stale = True
    return twin


def remove_time(state: State, card: GameObject, count: i64) -> i64:
    """Gives how many there were to remove."""
    removed = min(count, card.count(TIME))
    refresh(state)
    for _ in range(removed):
        card = _recounted(state, card, card.count(TIME) - 1)
        emit(state, Event.LOSES_A_COUNTER, card, amount=1, counter=TIME)
    if holds(list(state.off_battlefield_sources), card):
        set_time(state, card, card.count(TIME))
    return removed


def _recounted(state: State, card: GameObject, count: i64) -> GameObject:
    twin = card.copy()
    twin.set_count(TIME, count)
    state.objects[twin.id] = twin
    state.exile = tuple([twin if each.id == twin.id else each for each in state.exile])
    return twin
