"""Events that take some work to find. Callers first test whether anything listens."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from mtg_env.engine.events.triggers import emit, emit_action, trigger_own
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


def announce_token_in_graveyard(state: State, token: GameObject) -> None:
    """Its own abilities that work there trigger before it ceases to exist (111.7)."""
    waiting = len(state.triggered)
    for ability in token.card.triggered_elsewhere:
        if ability.zone == Zone.GRAVEYARD:
            trigger_own(state, token, ability, Event.IS_MOVED)
    for triggered in state.triggered[waiting:]:
        triggered.controller = token.owner  # 108.4a


def announce_expense(state: State, by: GameObject) -> None:
    """The mana has been spent, and the other costs of a spell may be yet to pay (700.14)."""
    if by.choices.mana_paid > 0 and by.choices.resolving is None:
        refresh(state)
        player = state.players[by.controller].avatar
        emit_action(state, Action.EXPEND, player, NOTHING, by.choices.mana_paid)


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
