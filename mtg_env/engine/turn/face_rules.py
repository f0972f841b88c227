"""What layouts ask for at any time, besides state-based actions. Only with `Uses.FACES`."""

from __future__ import annotations

from mtg_env.engine.layers.daytime import follow_daytime
from mtg_env.state.decisions import FINISHED, Procedure
from mtg_env.state.state import State


def due_for_faces(state: State) -> Procedure | None:
    """None if nothing is."""
    return FINISHED if follow_daytime(state) else None
