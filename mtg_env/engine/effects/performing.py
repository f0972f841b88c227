"""Follows one instruction (608.2c), by the handler for its class of node."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final

from mtg_env.engine.layers.layers import refresh
from mtg_env.engine.zones.commanders import has_commander_in, return_commanders
from mtg_env.engine.zones.entering import is_any_due_back, return_from_exile
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.base import opcode_of
from mtg_env.language.terms import HIDDEN_ZONES
from mtg_env.state.decisions import FINISHED, Procedure
from mtg_env.state.objects import GameObject
from mtg_env.state.state import State

# One that never asks anything returns None.
Handler = Callable[[State, Any, GameObject], Procedure | None]

_HANDLERS: Final[list[Handler | None]] = []  # by opcode


def handle(handlers: dict[type[Effect], Handler]) -> None:
    for kind, handler in handlers.items():
        opcode = opcode_of(kind)
        _HANDLERS.extend([None] * (opcode + 1 - len(_HANDLERS)))
        _HANDLERS[opcode] = handler


def perform(state: State, effect: Effect, by: GameObject) -> Procedure:
    refresh(state)
    if len(state.exiled_until_leaves) > 0 and is_any_due_back(state):
        return _after(return_from_exile(state), state, effect, by)
    if len(state.commanders_to_return) > 0 and has_commander_in(state, HIDDEN_ZONES):
        return _after(return_commanders(state, HIDDEN_ZONES, by), state, effect, by)
    handler = _HANDLERS[effect.opcode]
    assert handler is not None, effect
    procedure = handler(state, effect, by)
    return FINISHED if procedure is None else procedure


def _after(first: Procedure, state: State, effect: Effect, by: GameObject) -> Procedure:
    yield from first
    yield from perform(state, effect, by)
