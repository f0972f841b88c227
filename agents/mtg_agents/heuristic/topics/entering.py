"""What the choices that are made as a permanent enters are worth."""

from __future__ import annotations

from mtg_agents.heuristic.valuers import CHANGE_VALUES, OPTION_SCORES
from mtg_env.language.nodes.abilities import Change
from mtg_env.language.nodes.changes import (
    CantEnter,
    EntersAfter,
    EntersUntapped,
    EntersWithByChoice,
)
from mtg_env.state.decisions import Act, Decision, Option
from mtg_env.state.objects import GameObject
from mtg_env.state.state import State


def _over_once_it_is_there(state: State, subject: GameObject, change: Change) -> int:
    return 0


def _gladly(state: State, decision: Decision, option: Option) -> int:
    return int(option.act == Act.YES)


OPTION_SCORES[EntersUntapped] = _gladly
CHANGE_VALUES[CantEnter] = _over_once_it_is_there
CHANGE_VALUES[EntersUntapped] = _over_once_it_is_there
CHANGE_VALUES[EntersAfter] = _over_once_it_is_there
CHANGE_VALUES[EntersWithByChoice] = _over_once_it_is_there
