"""What a permanent's layout asks for as it enters. Only in a match with `Uses.FACES`."""

from __future__ import annotations

from mtg_env.engine.layers.daytime import bound_to, follow_daytime, set_daytime
from mtg_env.engine.layers.doors import BOTH_DOORS, announce_unlocking
from mtg_env.engine.layers.turning import can_transform, put_on_face, turn_over
from mtg_env.language.layouts import DOORS
from mtg_env.language.nodes.faces import BringsDay
from mtg_env.language.terms import Daytime, Layout, Status, Type
from mtg_env.state.objects import GameObject
from mtg_env.state.state import State
from mtg_env.state.traits import is_transformed


def choose_face(state: State, permanent: GameObject) -> None:
    """Before any other effect changes how it enters."""
    card = permanent.card.card
    if card.layout == Layout.ROOM and not permanent.status & Status.FACE_DOWN:
        for half, door in zip(card.faces, DOORS, strict=True):  # 709.5d
            if permanent.face_up_values.name == half.name:
                permanent.status |= door
        permanent.face_up_values = permanent.card
        put_on_face(state, permanent)
    is_late = state.daytime & Daytime.NIGHT != 0 and bound_to(permanent) & Daytime.DAY != 0
    if is_late and can_transform(state, permanent) and not is_transformed(permanent):  # 702.145b
        turn_over(state, permanent)


def announce_faces(state: State, permanents: list[GameObject]) -> None:
    """Once they are on the battlefield."""
    for permanent in permanents:
        if not state.is_permanent(permanent):
            continue
        if permanent.status & BOTH_DOORS:
            announce_unlocking(state, permanent, permanent.status & BOTH_DOORS)
        if permanent.types & Type.WORLD:
            _age_worlds(state, permanents)
        if not state.daytime and BringsDay() in permanent.abilities.every:
            set_daytime(state, Daytime.DAY)
    follow_daytime(state)


def _age_worlds(state: State, new: list[GameObject]) -> None:
    """Those that were there before are not tied with the new ones (704.5k)."""
    for each in state.battlefield:
        if each.types & Type.WORLD and each not in new:
            each.status |= Status.SETTLED_WORLD
