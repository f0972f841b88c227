"""Spells that are made from no card (707.12), discovering, and control of spells."""

from __future__ import annotations

from typing import Final

from mtg_env.engine.effects.performing import Handler, perform
from mtg_env.engine.effects.subjects import present, remember
from mtg_env.engine.events.triggers import ability_object
from mtg_env.language import vocabulary as w
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.casting import WhenPlotted
from mtg_env.language.nodes.effects import CopyOf, Discover, Plotted, TakeSpell
from mtg_env.language.nodes.triggering import Acts
from mtg_env.language.terms import Status, Zone
from mtg_env.state.decisions import Procedure
from mtg_env.state.faces import face_of
from mtg_env.state.objects import GameObject
from mtg_env.state.queries import how_many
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


_DISCOVERIES: Final[dict[int, Effect]] = {}
_EXILED: Final = 98  # a pile that no card uses


def _discovering(most: int) -> Effect:
    if most not in _DISCOVERIES:
        cheap = ~w.LAND & w.with_mana_value(most=most)
        found = w.among(w.pile(_EXILED), cheap)
        _DISCOVERIES[most] = w.do(
            w.exile(w.top_until(cheap)),
            w.keep(w.THEM, _EXILED),
            w.may_cast(found),
            w.to_hand(found),
            w.to_bottom(w.pile(_EXILED), random=True),
            Acts("discover", w.YOU, amount=w.as_amount(most)),
        )
    return _DISCOVERIES[most]


def _discover(state: State, effect: Discover, by: GameObject) -> Procedure:
    yield from perform(state, _discovering(how_many(state, effect.most, by)), by)
    by.choices.piles = tuple([each for each in by.choices.piles if each[0] != _EXILED])


def _plotted(state: State, effect: Plotted, by: GameObject) -> None:
    for card in present(state, effect.what, by, Zone.EXILE):
        for each in card.face.card.abilities:
            if isinstance(each, WhenPlotted):
                state.triggered.append(ability_object(state, card, each.ability))


HANDLERS: Final[dict[type[Effect], Handler]] = {
    Discover: _discover,
    Plotted: _plotted,
    CopyOf: _copy_of,
    TakeSpell: _take_spell,
}
