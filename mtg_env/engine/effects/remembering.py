"""Keeps a choice with the permanent whose ability made it (607.2d)."""

from __future__ import annotations

from typing import Final

from mtg_env.engine.effects.performing import Handler
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.remembering import LastChosen, NoteChoice
from mtg_env.state.evaluators import SELECTORS
from mtg_env.state.objects import GameObject
from mtg_env.state.state import State


def _note_choice(state: State, effect: NoteChoice, by: GameObject) -> None:
    source = state.objects[by.source]
    if state.is_permanent(source) and (effect.word or len(by.choices.them) > 0):
        source.choices = source.choices.copy()
        if effect.word:
            source.choices.chosen = by.choices.chosen
        else:
            source.choices.them = by.choices.them
        state.single_out(source)
        state.stale = True


def _last_chosen(state: State, selector: LastChosen, by: GameObject) -> list[GameObject]:
    kept = state.by_ids(state.objects[by.source].choices.them)
    return [each for each in kept if state.is_present(each)]


SELECTORS[LastChosen] = _last_chosen
HANDLERS: Final[dict[type[Effect], Handler]] = {NoteChoice: _note_choice}
