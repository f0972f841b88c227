"""A companion is one more card, so it is always revealed."""

from mtg_agents.heuristic.valuers import OPTION_SCORES
from mtg_agents.heuristic.worth import CARD
from mtg_env.language.nodes.deck_building import Companion
from mtg_env.state.decisions import Act, Decision, Option
from mtg_env.state.state import State


def _score(state: State, decision: Decision, option: Option) -> int:
    return 0 if option.act == Act.NO else CARD


OPTION_SCORES[Companion] = _score
