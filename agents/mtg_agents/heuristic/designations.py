"""What being the monarch, or having the initiative, is worth to the heuristic agent."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from mtg_agents.heuristic.worth import CARD, SMALL_GAIN
from mtg_env.language.terms import Event, Type
from mtg_env.state.faces import Face
from mtg_env.state.objects import NOTHING
from mtg_env.state.state import State
from mtg_env.state.traits import designation_of

_SHARED: Final = 2 * CARD  # one that only one player can have


def designation_gain(state: State, seat: i64, designation: Face) -> i64:
    """To a player who gains it, or gains it again."""
    if not designation.types & Type.LEGENDARY:
        return SMALL_GAIN
    gain: i64 = CARD if designation.abilities.listens & Event.IS_DESIGNATED else 0
    return gain + _SHARED if designation_of(state, seat, designation.name) is NOTHING else gain


def at_stake(state: State, seat: i64) -> i64:
    """The designations that a player would lose by being dealt combat damage."""
    total: i64 = 0
    for each in state.off_battlefield_sources:
        is_theirs = each.types & Type.DESIGNATION != 0 and each.owner == seat
        if is_theirs and each.abilities.listens & Event.DEALS_COMBAT_DAMAGE_TO:
            total += _SHARED
    return total
