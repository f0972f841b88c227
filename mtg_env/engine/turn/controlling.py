"""Controlling another player (723). The rules ask that player, and their controller answers."""

from __future__ import annotations

from mypy_extensions import i64

from mtg_env.language.terms import Status, Zone
from mtg_env.state.decisions import Decision, Option
from mtg_env.state.state import State


def handed_over(state: State, decision: Decision) -> Decision:
    """The decision as it is put to whoever makes it."""
    controller: i64 = state.players[decision.player].controller
    if controller < 0 or decision.controlled >= 0 or state.is_out(controller):
        return decision
    options = [each for each in decision.options if not _is_outside(each)]
    handed = decision.put_to(controller, options or decision.options[:1])
    handed.controlled = decision.player
    return handed


def _is_outside(option: Option) -> bool:
    """A controller cannot see cards outside the game (723.4), so cannot choose one."""
    return option.subject.zone == Zone.OUTSIDE and not option.subject.status & Status.COMPANION
