"""Instructions that other abilities trigger on."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from mtg_env.engine.effects.performing import Handler
from mtg_env.engine.events.triggers import emit_action, join_batch
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.triggering import Acts
from mtg_env.language.terms import Event
from mtg_env.state.objects import NOTHING, GameObject
from mtg_env.state.queries import how_many, select
from mtg_env.state.state import State


def acts(state: State, effect: Acts, by: GameObject) -> None:
    if state.in_force.listening & Event.ACTS:
        others = [] if effect.that is None else select(state, effect.that, by)
        amount = i64(0) if effect.amount is None else how_many(state, effect.amount, by)
        waiting = len(state.triggered)
        for subject in select(state, effect.who, by):
            emit_action(state, effect.name, subject, others[0] if others else NOTHING, amount)
        join_batch(state, waiting)


HANDLERS: Final[dict[type[Effect], Handler]] = {Acts: acts}
