"""Players lose, and leave a game that goes on without them (800.4)."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from mtg_env.engine.zones.command_zone import give_designation
from mtg_env.engine.zones.moves import move
from mtg_env.language.terms import Type, Zone
from mtg_env.state.faces import BLANK
from mtg_env.state.history import Happened
from mtg_env.state.objects import GameObject
from mtg_env.state.players import Player
from mtg_env.state.state import CEASED, PHASED, State

_SOLE_DESIGNATION: Final[i64] = Type.DESIGNATION | Type.LEGENDARY


def lose(state: State, players: list[Player]) -> None:
    """With their teammates (810.8a), and with any who have conceded and are still there."""
    seats = state.out
    for player in players:
        seats |= state.allies(player.seat)
    leaving = [each for each in state.players if seats >> each.seat & 1 != 0 and not each.lost]
    for player in leaving:
        player.lost = True
        state.players_left -= 1
        state.successors[player.avatar.id] = CEASED
    if state.players_left > 0:  # otherwise it is a draw for the last of them (104.4a)
        state.out = seats
    if is_decided(state, seats):
        state.end()
    else:
        _leave(state, leaving)


def is_decided(state: State, out: i64) -> bool:
    """Whether at most one team is left without a mask of seats."""
    return len({player.team for player in state.players if not out >> player.seat & 1}) <= 1


def _leave(state: State, leaving: list[Player]) -> None:
    """800.4a. The layers ignore the effects that give these players control."""
    for player in leaving:
        state.record(Happened.LEFT, player.seat, BLANK)
        _cease(state, player.hand + player.library + player.graveyard + list(player.command))
        player.hand, player.library, player.graveyard = [], [], []
        player.command = player.outside = ()
        player.pool = ()
    passed_on = [
        each.face
        for each in _owned_by_the_absent(state, list(state.off_battlefield_sources))
        if each.types & _SOLE_DESIGNATION == _SOLE_DESIGNATION
    ]
    _cease(state, _owned_by_the_absent(state, list(state.exile + state.off_battlefield_sources)))
    _cease(state, _owned_by_the_absent(state, state.by_ids(state.phased_out)))
    state.phased_out = tuple([id for id in state.phased_out if state.successors[id] == PHASED])
    state.exile = tuple([each for each in state.exile if state.is_present(each)])
    state.off_battlefield_sources = tuple(
        [each for each in state.off_battlefield_sources if state.is_present(each)]
    )
    state.delayed = tuple([each for each in state.delayed if not state.is_out(each.controller)])
    state.stale = True
    move(state, _owned_by_the_absent(state, state.battlefield + state.stack), Zone.NOWHERE)
    move(state, _abandoned(state), Zone.EXILE)
    for designation in passed_on:  # 725.4, 726.4
        give_designation(state, state.players[state.first_in_turn()], designation)
    state.passes = 0
    if state.players[state.priority].lost:
        state.priority = state.after(state.priority)


def _cease(state: State, objects: list[GameObject]) -> None:
    for each in objects:
        state.successors[each.id] = CEASED


def _owned_by_the_absent(state: State, objects: list[GameObject]) -> list[GameObject]:
    return [each for each in objects if state.players[each.owner].lost]


def _abandoned(state: State) -> list[GameObject]:
    return [each for each in state.battlefield + state.stack if state.players[each.controller].lost]


def clear_away(state: State) -> bool:
    """Removes those who have conceded, or what has come back to an absent player (800.4c).

    Returns whether there was any.
    """
    for player in state.players:
        if state.is_out(player.seat) and not player.lost:
            lose(state, [])
            return True
    abandoned = _abandoned(state)
    if len(abandoned) > 0:
        move(state, abandoned, Zone.EXILE)
    return len(abandoned) > 0
