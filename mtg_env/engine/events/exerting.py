"""Exerting a permanent, as a cost or as an instruction (701.43)."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from mtg_env.engine.events.triggers import emit
from mtg_env.language.nodes.abilities import Change
from mtg_env.language.nodes.changes import Restrict
from mtg_env.language.terms import Does, Duration, Event, Layer, Restriction, Status
from mtg_env.state.objects import GameObject
from mtg_env.state.state import State
from mtg_env.state.statics import Continuous

_STAYS_TAPPED: Final[tuple[Change, ...]] = (Restrict(Restriction.DOESNT_UNTAP),)


def exert(state: State, permanent: GameObject, seat: i64) -> None:
    player = state.players[seat].avatar
    effect = Continuous(player.id, _STAYS_TAPPED, Layer.RULES, state.next_timestamp())
    effect.does = Does.ALTER
    effect.duration = Duration.YOUR_NEXT_UNTAP
    effect.turn = state.turn
    effect.ids = (permanent.id,)
    state.effects += (effect,)
    state.note_effect(effect)
    permanent.status |= Status.EXERTED | Status.SINGLED_OUT
    emit(state, Event.IS_EXERTED, permanent, player)
