"""Gives the designations that static abilities confer: the city's blessing, and speed."""

from __future__ import annotations

from mypy_extensions import i64

from mtg_env.language.nodes.changes import SpecialRule
from mtg_env.language.nodes.designations import Confers
from mtg_env.language.terms import LEVEL, Zone
from mtg_env.state.faces import Face, face_of
from mtg_env.state.history import Happened
from mtg_env.state.objects import NOTHING, GameObject
from mtg_env.state.state import State
from mtg_env.state.traits import designation_of


def confer(state: State, special: i64) -> bool:
    """Those that are beside this `Special` rule. Says whether anyone gained one."""
    gained = False
    for effect in state.in_force.rules:
        first, last = effect.changes[0], effect.changes[-1]
        if isinstance(last, Confers) and isinstance(first, SpecialRule) and first.mask & special:
            seat = state.objects[effect.by].controller
            if designation_of(state, seat, last.designation.name) is NOTHING:
                face = face_of(last.designation)
                add_to_command_zone(state, seat, face, 1)
                state.record(Happened.DESIGNATED, seat, face, 1)
                gained = True
    return gained


def add_to_command_zone(state: State, seat: i64, face: Face, level: i64) -> GameObject:
    made = state.make(face, seat, Zone.COMMAND)
    made.timestamp = state.next_timestamp()
    made.set_count(LEVEL, level)
    state.off_battlefield_sources += (made,)
    state.stale = True
    return made
