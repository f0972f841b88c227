"""Events that take some work to find. Callers first test whether anything listens."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from mtg_env.engine.events.triggers import emit, emit_action
from mtg_env.engine.layers.layers import refresh
from mtg_env.language.nodes.abilities import Activated
from mtg_env.language.nodes.triggering import ZONE_NAMES, Action
from mtg_env.language.terms import IN_PLAY, Event, Zone
from mtg_env.state.objects import NOTHING, GameObject
from mtg_env.state.state import State
from mtg_env.state.traits import targets_of

_PILES: Final[i64] = Zone.GRAVEYARD | Zone.EXILE
_CRIME_SCENES: Final[i64] = IN_PLAY | Zone.STACK | Zone.GRAVEYARD


def announce_moves(state: State, moved: list[GameObject]) -> None:
    """For objects that have just left their zones. These triggers do not look back (603.6c)."""
    refresh(state)
    for old in moved:
        successor = i64(state.successors[old.id])
        if successor > 0:
            card = state.objects[successor]
            if card.zone & _PILES and card.zone != old.zone:
                permanent = old if old.zone == Zone.BATTLEFIELD else NOTHING
                emit(state, Event.IS_MOVED, card, permanent, 0, ZONE_NAMES[old.zone])


def announce_stacked(state: State, stacked: GameObject) -> None:
    """For a spell that has been cast, or an ability that has been activated or put on the stack."""
    refresh(state)
    player = state.players[stacked.controller].avatar
    if isinstance(stacked.choices.ability, Activated):
        emit_action(state, Action.ACTIVATE, stacked, player)
    allies = state.allies(stacked.controller)
    for target in targets_of(state, stacked):
        if target.zone & _CRIME_SCENES and not allies >> target.controller & 1:  # 700.13
            emit_action(state, Action.CRIME, player)
            return
