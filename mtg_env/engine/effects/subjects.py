"""Who and what an instruction acts on, and what it leaves for the next one."""

from __future__ import annotations

from mypy_extensions import i64

from mtg_env.language.nodes.queries import Selector
from mtg_env.language.terms import Type, Zone
from mtg_env.state.objects import GameObject, holds, ids_of
from mtg_env.state.players import Player
from mtg_env.state.queries import select
from mtg_env.state.state import State


def players(state: State, selector: Selector, by: GameObject) -> list[Player]:
    """In APNAP order."""
    named = select(state, selector, by)
    if len(named) == 1 and named[0].types & Type.PLAYER and state.is_present(named[0]):
        return [state.players[named[0].owner]]
    return [player for player in state.in_turn_order() if holds(named, player.avatar)]


def present(state: State, selector: Selector, by: GameObject, zones: i64) -> list[GameObject]:
    """What is named, less what has left its zone or is in none of `zones`."""
    named = select(state, selector, by)
    for each in named:
        if not (each.zone & zones and state.is_present(each)):
            return [each for each in named if each.zone & zones != 0 and state.is_present(each)]
    return named


def permanents(state: State, selector: Selector, by: GameObject) -> list[GameObject]:
    return present(state, selector, by, Zone.BATTLEFIELD)


def movable(state: State, selector: Selector, by: GameObject) -> list[GameObject]:
    named = present(state, selector, by, ~Zone.SEAT)
    for each in named:
        if each.zone == Zone.COMMAND:  # an emblem never moves
            return [each for each in named if each.zone != Zone.COMMAND or state.is_commander(each)]
    return named


def remember(by: GameObject, objects: list[GameObject], count: i64) -> None:
    """Sets `THEM` and `THIS_WAY`."""
    by.choices.them = ids_of(objects)
    by.choices.this_way = count


def true_controller(by: GameObject) -> i64:
    """Of a spell or ability, even while another player follows its instructions as their own."""
    return by.owner if by.zone == Zone.NOWHERE else by.controller
