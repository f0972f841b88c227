"""Damage whose excess or recipients are noted, and damage that differs by its source."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from mtg_env.engine.effects.performing import Handler
from mtg_env.engine.effects.subjects import permanents, remember
from mtg_env.engine.events.damage import add_hit, deal, deal_and_measure_excess, deal_and_remember
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.effects import DealDamage, EachDeals, Fight, MeasureExcess, NoteDamaged
from mtg_env.language.terms import Type
from mtg_env.state.decisions import Procedure
from mtg_env.state.objects import GameObject, ids_of
from mtg_env.state.queries import amount_of, select
from mtg_env.state.state import State


def _add_hits(state: State, hits: vec[i64], effect: DealDamage, by: GameObject) -> vec[i64]:
    for source in select(state, effect.source, by):
        for recipient in select(state, effect.to, by):
            amount = amount_of(state, effect.amount, by, recipient)
            hits = add_hit(state, hits, source, recipient, amount)
    return hits


def measure_excess(state: State, effect: MeasureExcess, by: GameObject) -> Procedure:
    hit = effect.hit
    if isinstance(hit, DealDamage):
        return deal_and_measure_excess(state, list(_add_hits(state, vec[i64](), hit, by)), by)
    assert isinstance(hit, Fight)
    measured = ids_of(select(state, hit.second, by))
    return deal_and_measure_excess(state, list(blows(state, hit, by)), by, measured)


def note_damaged(state: State, effect: NoteDamaged, by: GameObject) -> Procedure:
    return deal_and_remember(state, list(_add_hits(state, vec[i64](), effect.hit, by)), by)


def each_deals(state: State, effect: EachDeals, by: GameObject) -> Procedure:
    hits = vec[i64]()
    for source in select(state, effect.sources, by):
        remember(by, [source], 1)
        hits = _add_hits(state, hits, effect.hit, by)
    return deal(state, hits, False)


def blows(state: State, effect: Fight, by: GameObject) -> vec[i64]:
    """701.14b: if either is gone or is no longer a creature, neither deals damage."""
    hits = vec[i64]()
    for first in permanents(state, effect.first, by):
        for second in permanents(state, effect.second, by):
            if not first.types & second.types & Type.CREATURE:
                continue
            if first is second:  # 701.14c
                hits = add_hit(state, hits, first, first, 2 * first.power)
            else:
                hits = add_hit(state, hits, first, second, first.power)
                hits = add_hit(state, hits, second, first, second.power)
    return hits


HANDLERS: Final[dict[type[Effect], Handler]] = {
    MeasureExcess: measure_excess,
    NoteDamaged: note_damaged,
    EachDeals: each_deals,
}
