"""The heuristic agent, which reads the card language and never a card's name."""

from __future__ import annotations

from typing import Any, final

from mypy_extensions import i64

from mtg_agents.arguments import not_asked
from mtg_agents.heuristic.attacks import choose_attacker, choose_defender
from mtg_agents.heuristic.blocks import choose_block
from mtg_agents.heuristic.choices import (
    agrees,
    best_option,
    choose_number,
    choose_x,
    wants_mulligan,
)
from mtg_agents.heuristic.controlling import answer_for_another
from mtg_agents.heuristic.crew import choose_crew
from mtg_agents.heuristic.priority import choose_play
from mtg_agents.heuristic.targeting import enough_for
from mtg_env.engine.combat.hits import lethal_damage
from mtg_env.game import View
from mtg_env.language.terms import Type, Zone
from mtg_env.packages import import_all
from mtg_env.state.decisions import Ask, Decision
from mtg_env.state.limits import LimitError
from mtg_env.state.sight import own_decision
from mtg_env.state.state import State

import_all("mtg_agents.heuristic.topics")


@final
class HeuristicAgent:
    """It has no memory and is not random: its answer depends only on what its player knows."""

    def act(self, view: View) -> int:
        state = view._timeline.state
        decision = own_decision(state, view._player)
        if decision is None:
            raise not_asked(view._player)
        try:
            return _answer(state, decision)
        except LimitError:  # a number in some card's text is too large to work out
            return 0

    def __reduce__(self) -> tuple[Any, ...]:
        return HeuristicAgent, ()


def _answer(state: State, decision: Decision) -> i64:
    if decision.controlled >= 0:
        return answer_for_another(state, decision)
    kind = decision.kind
    last: i64 = len(decision.options) - 1
    if kind == Ask.PRIORITY:
        return choose_play(state, decision)
    if kind == Ask.ATTACKERS:
        return choose_attacker(state, decision)
    if kind == Ask.ATTACK_TARGET:
        return choose_defender(state, decision)
    if kind == Ask.BLOCKERS or kind == Ask.BLOCK_TARGET:
        return choose_block(state, decision)
    if kind == Ask.COMBAT_DAMAGE:
        return _assign_damage(decision)
    if kind == Ask.CREW:
        return choose_crew(state, decision)
    if kind == Ask.MULLIGAN:
        return last if wants_mulligan(state, state.players[decision.player]) else 0
    if kind == Ask.MAY or kind == Ask.MAY_PAY or kind == Ask.OPTIONAL_COST:
        return last if agrees(state, decision) else 0
    if kind == Ask.X:
        return choose_x(state, decision)
    if kind == Ask.PREVENT or kind == Ask.AMPLIFY:
        return last
    if kind == Ask.DIVIDE:
        return choose_number(decision, enough_for(decision.about))
    if kind == Ask.PAY_MANA and decision.renewable:
        return 0  # of lands that keep different plays, the first lets it spend most
    if kind == Ask.SEARCH_ZONES:
        return 1  # all of them
    if kind == Ask.COMMAND_ZONE:
        return 0 if decision.about.zone == Zone.HAND else last  # there is no tax on a card in hand
    # The first option pays mana for a symbol that offers a choice, and keeps triggers in order.
    return best_option(state, decision)


def _assign_damage(decision: Decision) -> i64:
    """All that can trample over, and to each blocker in turn just enough to kill it."""
    if not decision.about.types & Type.CREATURE:
        return len(decision.options) - 1
    lethal = lethal_damage(decision.source, decision.about)
    return choose_number(decision, lethal if lethal <= decision.high else 0)
