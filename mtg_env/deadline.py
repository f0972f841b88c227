"""A puzzle's deadline: the first seat's side loses unless it wins before the turn ends.

The rules stop such a game at its limit of turns, and these functions read that as a defeat.
"""

from __future__ import annotations

from typing import Final

from mtg_env.state.state import State

SOLVER: Final = 0
THIS_TURN: Final = 0  # as `Match.max_turns`, which is at least 1 in any other game


def is_missed(state: State) -> bool:
    """Whether a puzzle has been stopped, by the end of its turn or by any other limit."""
    return state.truncated is not None and state.match.max_turns == THIS_TURN


def losers_of(state: State) -> int:
    """A mask of seats."""
    return state.out | state.allies(SOLVER) if is_missed(state) else state.out


def winners_of(state: State) -> tuple[int, ...]:
    if not is_missed(state):
        return state.winners()
    losers = losers_of(state)
    return tuple(player.seat for player in state.players if not losers >> player.seat & 1)
