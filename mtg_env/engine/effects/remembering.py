"""Keeps a choice with the permanent whose ability made it (607.2d)."""

from __future__ import annotations

from typing import Final

from mtg_env.engine.effects.performing import Handler
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.remembering import NoteChoice
from mtg_env.state.objects import GameObject
from mtg_env.state.state import State


def _note_choice(state: State, effect: NoteChoice, by: GameObject) -> None:
    source = state.objects[by.source]
    if state.is_permanent(source):
        source.choices = source.choices.copy()
        source.choices.chosen = by.choices.chosen
        state.single_out(source)
        state.stale = True


HANDLERS: Final[dict[type[Effect], Handler]] = {NoteChoice: _note_choice}
