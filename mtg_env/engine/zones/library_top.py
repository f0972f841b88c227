"""Looking at the top card of a library at any time, and playing with it revealed (401.5)."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from mtg_env.language.terms import Special
from mtg_env.state.history import Happened
from mtg_env.state.queries import has_rule
from mtg_env.state.state import EVERYONE, State

TOP_IS_SEEN: Final[i64] = Special.SEES_TOP | Special.TOP_REVEALED


def show_top_cards(state: State) -> None:
    """Called between instructions and draws, and before priority, but not during a casting."""
    for player in state.players:
        if len(player.library) > 0:
            top = player.library[-1]
            if has_rule(state, Special.TOP_REVEALED, player.avatar):
                if state.known[top.id] != EVERYONE:
                    state.record(Happened.REVEALED, player.seat, top.card)
                    state.show(top, EVERYONE)
            elif has_rule(state, Special.SEES_TOP, player.avatar):
                state.show(top, 1 << player.seat)
