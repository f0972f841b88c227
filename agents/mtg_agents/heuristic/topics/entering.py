"""What the choices that are made as a permanent enters are worth."""

from __future__ import annotations

from mtg_agents.heuristic.valuers import CHANGE_VALUES
from mtg_env.language.nodes.abilities import Change
from mtg_env.language.nodes.changes import EntersAfter, EntersWithByChoice
from mtg_env.state.objects import GameObject
from mtg_env.state.state import State


def _over_once_it_is_there(state: State, subject: GameObject, change: Change) -> int:
    return 0


CHANGE_VALUES[EntersAfter] = _over_once_it_is_there
CHANGE_VALUES[EntersWithByChoice] = _over_once_it_is_there
