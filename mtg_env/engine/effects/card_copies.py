"""Copies of cards that are in no zone, made to be cast (707.12)."""

from __future__ import annotations

from typing import Final

from mtg_env.engine.effects.performing import Handler
from mtg_env.engine.effects.subjects import remember
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.effects import CopyOf
from mtg_env.language.terms import Status, Zone
from mtg_env.state.faces import face_of
from mtg_env.state.objects import GameObject
from mtg_env.state.state import State


def _copy_of(state: State, effect: CopyOf, by: GameObject) -> None:
    copy = state.make(face_of(effect.card), by.controller, Zone.EXILE)
    copy.status = Status.TOKEN
    remember(by, [copy], 1)


HANDLERS: Final[dict[type[Effect], Handler]] = {CopyOf: _copy_of}
