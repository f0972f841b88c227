"""The limited range of influence (801): whom a player's spells, abilities and creatures reach."""

from __future__ import annotations

from mypy_extensions import i64

from mtg_env.language.terms import Zone
from mtg_env.state.objects import NOTHING, GameObject
from mtg_env.state.state import SEAT_BITS, State


def fix_ranges(state: State) -> None:
    """As a turn begins, among those who are still in the game (801.2c)."""
    seats = [player.seat for player in state.players if not player.lost]
    beyond: i64 = 0
    for place, seat in enumerate(seats):
        for other_place, other in enumerate(seats):
            apart = abs(place - other_place)
            if min(apart, len(seats) - apart) > state.match.range:
                beyond |= 1 << (seat * SEAT_BITS + other)
    if beyond != state.out_of_range:
        state.out_of_range = beyond
        state.stale = state.changed = True


def reaches(state: State, by: GameObject, subject: GameObject) -> bool:
    """`by` keeps its controller's range while another player follows its instructions."""
    seat = by.owner if by.zone == Zone.NOWHERE else by.controller
    return by is NOTHING or subject is NOTHING or state.in_range(seat, subject.controller)


def within_range(state: State, seat: i64, objects: list[GameObject]) -> list[GameObject]:
    if not state.out_of_range:
        return objects
    return [each for each in objects if state.in_range(seat, each.controller)]
