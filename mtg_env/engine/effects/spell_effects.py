"""Spells that are made from no card (707.12), and control of spells."""

from __future__ import annotations

from typing import Final

from mtg_env.engine.effects.performing import Handler
from mtg_env.engine.effects.subjects import present, remember
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.effects import CopyOf, TakeSpell
from mtg_env.language.terms import Status, Zone
from mtg_env.state.faces import face_of
from mtg_env.state.objects import GameObject
from mtg_env.state.state import State


def _copy_of(state: State, effect: CopyOf, by: GameObject) -> None:
    copy = state.make(face_of(effect.card), by.controller, Zone.EXILE)
    copy.status = Status.TOKEN
    remember(by, [copy], 1)


def _take_spell(state: State, effect: TakeSpell, by: GameObject) -> None:
    spells = present(state, effect.what, by, Zone.STACK)
    for spell in spells:
        spell.controller = by.controller
        state.stale = True
    remember(by, spells, len(spells))


HANDLERS: Final[dict[type[Effect], Handler]] = {CopyOf: _copy_of, TakeSpell: _take_spell}
