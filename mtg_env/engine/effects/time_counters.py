"""Suspending cards, and changing their time counters (702.62)."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from mypy_extensions import i64

from mtg_env.engine.effects.performing import Handler
from mtg_env.engine.effects.subjects import movable, present, remember
from mtg_env.engine.events.actions import add_counters, remove_counters
from mtg_env.engine.zones.moves import move
from mtg_env.engine.zones.suspended import remove_time, set_time
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.effects.time_counters import TIME, ChangeTime, Suspend
from mtg_env.language.terms import Zone
from mtg_env.state.decisions import Procedure
from mtg_env.state.faces import face_of
from mtg_env.state.objects import GameObject
from mtg_env.state.queries import how_many
from mtg_env.state.state import State


def _suspend(state: State, effect: Suspend, by: GameObject) -> None:
    count = how_many(state, effect.count, by)
    cards = movable(state, effect.what, by)
    exiled = [card for card in cards if card.zone == Zone.EXILE]
    exiled += move(state, [card for card in cards if card.zone != Zone.EXILE], Zone.EXILE)
    for card in exiled:
        card = set_time(state, card, card.count(TIME) + count)
        if len(effect.gains) > 0 and effect.gains[0] not in card.face.triggered_elsewhere:
            printed = card.card.card
            card.face = face_of(replace(printed, abilities=(*printed.abilities, *effect.gains)))
    remember(by, exiled, len(exiled))


def _change_time(state: State, effect: ChangeTime, by: GameObject) -> Procedure:
    count = how_many(state, effect.count, by)
    subjects = present(state, effect.what, by, Zone.EXILE | Zone.BATTLEFIELD)
    removed: i64 = 0
    for each in subjects:
        if each.zone == Zone.BATTLEFIELD and effect.more:
            yield from add_counters(state, each, TIME, count)
        elif each.zone == Zone.BATTLEFIELD:
            removed += remove_counters(state, each, TIME, count)
        elif effect.more:
            set_time(state, each, each.count(TIME) + count)
        else:
            removed += remove_time(state, each, count)
    remember(by, subjects, removed)


HANDLERS: Final[dict[type[Effect], Handler]] = {Suspend: _suspend, ChangeTime: _change_time}
