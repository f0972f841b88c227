"""What the heuristic has a player do while it controls them."""

from __future__ import annotations

from mypy_extensions import i64

from mtg_agents.heuristic.choices import best_option
from mtg_env.state.decisions import Ask, Decision
from mtg_env.state.state import State


def answer_for_another(state: State, decision: Decision) -> i64:
    """They play nothing, attack with everything, and make the choices that are worst for them."""
    if decision.kind == Ask.PRIORITY or decision.kind == Ask.BLOCKERS:
        return 0
    if decision.kind == Ask.ATTACKERS or decision.kind == Ask.ATTACK_TARGET:
        return len(decision.options) - 1
    return best_option(state, decision.put_to(decision.controlled, decision.options), -1)
