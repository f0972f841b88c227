"""Damage whose excess is counted."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from mtg_env.engine.effects.performing import Handler
from mtg_env.engine.events.damage import add_hit, deal_and_measure_excess
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.effects import MeasureExcess
from mtg_env.state.decisions import Procedure
from mtg_env.state.objects import GameObject
from mtg_env.state.queries import amount_of, select
from mtg_env.state.state import State


def measure_excess(state: State, effect: MeasureExcess, by: GameObject) -> Procedure:
    hits = vec[i64]()
    for source in select(state, effect.hit.source, by):
        for recipient in select(state, effect.hit.to, by):
            amount = amount_of(state, effect.hit.amount, by, recipient)
            hits = add_hit(state, hits, source, recipient, amount)
    return deal_and_measure_excess(state, list(hits), by)


HANDLERS: Final[dict[type[Effect], Handler]] = {MeasureExcess: measure_excess}
