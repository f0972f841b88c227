"""A free new hand is taken in place of any mulligan."""

from mtg_agents.heuristic.choices import wants_mulligan
from mtg_agents.heuristic.valuers import OPTION_SCORES
from mtg_env.language.nodes.mulligans import NewHand
from mtg_env.state.decisions import Act, Decision, Option
from mtg_env.state.state import State


def _score(state: State, decision: Decision, option: Option) -> int:
    return int((option.act == Act.PICK) == wants_mulligan(state, state.players[decision.player]))


OPTION_SCORES[NewHand] = _score
