"""Instructions that only keep the books for triggered abilities are worth nothing themselves."""

from mtg_agents.heuristic.reading import Reading
from mtg_agents.heuristic.valuers import CHANGE_VALUES, EFFECT_VALUES
from mtg_agents.heuristic.worth import CARD
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.own_tokens import LinkTokens
from mtg_env.language.nodes.triggering import (
    Acts,
    BeforeActing,
    MoreActivations,
    Remember,
    RememberNumber,
    RememberX,
    Tally,
    TriggersMore,
    TriggersNever,
    WouldAct,
)
from mtg_env.state.objects import GameObject
from mtg_env.state.state import State


def _nothing(reading: Reading, effect: Effect) -> int:
    return 0


def _more_activations(reading: Reading, effect: MoreActivations) -> int:
    return CARD * effect.count


def _before_acting(state: State, affected: GameObject, change: BeforeActing) -> int:
    return CARD // 4


def _more_triggers(state: State, affected: GameObject, change: TriggersMore) -> int:
    return CARD // 2 if len(affected.abilities.triggered) > 0 else 0


def _fewer_triggers(state: State, affected: GameObject, change: TriggersNever) -> int:
    return -CARD // 2 if len(affected.abilities.triggered) > 0 else 0


CHANGE_VALUES[TriggersNever] = _fewer_triggers
EFFECT_VALUES[Acts] = _nothing
EFFECT_VALUES[Remember] = _nothing
EFFECT_VALUES[RememberX] = _nothing
EFFECT_VALUES[RememberNumber] = _nothing
EFFECT_VALUES[WouldAct] = _nothing
EFFECT_VALUES[LinkTokens] = _nothing
EFFECT_VALUES[MoreActivations] = _more_activations
CHANGE_VALUES[BeforeActing] = _before_acting
EFFECT_VALUES[Tally] = _nothing
CHANGE_VALUES[TriggersMore] = _more_triggers
