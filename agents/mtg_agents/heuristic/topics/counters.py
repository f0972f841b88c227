"""What instructions about counters of every kind are worth."""

from __future__ import annotations

from mtg_agents.heuristic.counters import best_change, counters_value
from mtg_agents.heuristic.reading import Reading
from mtg_agents.heuristic.valuers import EFFECT_VALUES, OPTION_SCORES
from mtg_agents.heuristic.worth import side
from mtg_env.language.nodes.effects import (
    ClearCounters,
    MatchCounters,
    OneOfEachCounter,
    RemoveOneCounter,
)
from mtg_env.language.nodes.queries import Word
from mtg_env.state.decisions import Decision, Option
from mtg_env.state.objects import GameObject
from mtg_env.state.state import State


def _as_many(reading: Reading, subject: GameObject, model: GameObject, only: str, sign: int) -> int:
    total = 0
    for kind, count in model.counters.by_kind.items():
        if only in ("", kind):
            total += counters_value(reading.state, subject, kind, sign * count)
    return reading.side(subject) * total


def _matching(reading: Reading, effect: MatchCounters) -> int:
    total = 0
    for subject in reading.named(effect.onto):
        for model in [subject] if effect.of is None else reading.named(effect.of):
            total += _as_many(reading, subject, model, effect.kind, 1)
    return total


def _clearing(reading: Reading, effect: ClearCounters) -> int:
    return sum([_as_many(reading, e, e, effect.kind, -1) for e in reading.named(effect.what)])


def _removing_one(reading: Reading, effect: RemoveOneCounter) -> int:
    state, by = reading.state, reading.by
    gains = [best_change(state, by.controller, e, "", -1) for e in reading.named(effect.what)]
    return reading.side(by) * sum(gains)


def _one_of_each(reading: Reading, effect: OneOfEachCounter) -> int:
    total = 0
    for subject in reading.named(effect.what):
        for kind in subject.counters.by_kind:
            total += reading.side(subject) * counters_value(reading.state, subject, kind, 1)
    return total


def _kind_to_remove(state: State, decision: Decision, option: Option) -> int:
    holder, word = state.objects[decision.about.id], option.node
    if not isinstance(word, Word):
        return 0
    gain = counters_value(state, holder, word.text, -1)
    return side(state, decision.player, holder.controller) * gain


EFFECT_VALUES[MatchCounters] = _matching
EFFECT_VALUES[ClearCounters] = _clearing
EFFECT_VALUES[RemoveOneCounter] = _removing_one
EFFECT_VALUES[OneOfEachCounter] = _one_of_each
OPTION_SCORES[RemoveOneCounter] = _kind_to_remove
