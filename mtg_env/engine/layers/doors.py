"""The doors of Rooms (709.5)."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from mtg_env.engine.events.triggers import emit
from mtg_env.engine.layers.layers import refresh
from mtg_env.engine.layers.turning import put_on_face
from mtg_env.language.nodes.faces import FULLY_UNLOCKS, UNLOCKS
from mtg_env.language.terms import Event, Layout, Status
from mtg_env.state.objects import GameObject
from mtg_env.state.state import State

BOTH_DOORS: Final[i64] = Status.LEFT_UNLOCKED | Status.RIGHT_UNLOCKED


def has_doors(permanent: GameObject) -> bool:
    return permanent.face.card.layout == Layout.ROOM


def set_door(state: State, room: GameObject, door: i64, locked: bool) -> None:
    if has_doors(room) and (room.status & door != 0) == locked:
        room.status ^= door
        put_on_face(state, room)
        refresh(state)
        if not locked:
            announce_unlocking(state, room, door)


def announce_unlocking(state: State, room: GameObject, door: i64) -> None:
    """709.5h-i"""
    emit(state, Event.ACTS, room, counter=UNLOCKS[door])
    if room.status & BOTH_DOORS == BOTH_DOORS:
        emit(state, Event.ACTS, room, counter=FULLY_UNLOCKS)
