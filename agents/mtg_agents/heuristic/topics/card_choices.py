"""What the less common choices among cards are worth."""

from __future__ import annotations

from mtg_agents.heuristic.reading import Reading
from mtg_agents.heuristic.valuers import CHANGE_VALUES, EFFECT_VALUES, OPTION_SCORES
from mtg_agents.heuristic.worth import CARD, SMALL_GAIN, worth
from mtg_env.language.nodes.abilities import Change, Effect
from mtg_env.language.nodes.card_choices import (
    ChooseInSecret,
    Clash,
    JoinBlock,
    MillUntil,
    PutInTurn,
)
from mtg_env.language.nodes.searching import (
    ControlledWhileSearching,
    ExilesWhatIsFound,
    SearchesOnlyTop,
)
from mtg_env.state.decisions import Act, Decision, Option
from mtg_env.state.objects import GameObject
from mtg_env.state.state import State


def _some_cards(reading: Reading, effect: Effect) -> int:
    reading.remember([])
    return reading.side(reading.by) * CARD


def _the_biggest(state: State, decision: Decision, option: Option) -> int:
    return 1 + max(0, worth(state.objects[option.subject.id])) if option.act == Act.PICK else 0


EFFECT_VALUES[ChooseInSecret] = _some_cards
OPTION_SCORES[ChooseInSecret] = _the_biggest
EFFECT_VALUES[MillUntil] = _some_cards


def _a_nuisance(state: State, subject: GameObject, change: Change) -> int:
    return -SMALL_GAIN


CHANGE_VALUES[SearchesOnlyTop] = _a_nuisance
CHANGE_VALUES[ControlledWhileSearching] = _a_nuisance
CHANGE_VALUES[ExilesWhatIsFound] = _a_nuisance


def _a_little(reading: Reading, effect: Effect) -> int:
    return reading.side(reading.by) * SMALL_GAIN


EFFECT_VALUES[Clash] = _a_little
EFFECT_VALUES[JoinBlock] = _a_little
EFFECT_VALUES[PutInTurn] = _some_cards
OPTION_SCORES[PutInTurn] = _the_biggest
