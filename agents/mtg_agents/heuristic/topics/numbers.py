"""Repetition, excess damage, dice, coins, chosen numbers and votes."""

from __future__ import annotations

from mypy_extensions import i64

from mtg_agents.heuristic.effects import value
from mtg_agents.heuristic.reading import Reading
from mtg_agents.heuristic.valuers import EFFECT_VALUES, OPTION_SCORES
from mtg_env.language.nodes.designations import ExileUntilDesignated
from mtg_env.language.nodes.effects import (
    Again,
    ChooseNumber,
    EachDeals,
    FlipSeveral,
    ForEach,
    MeasureExcess,
    Move,
    NoteDamaged,
    OptIn,
    Process,
    RollDice,
    Vote,
)
from mtg_env.language.terms import Zone
from mtg_env.state.decisions import Decision, Option
from mtg_env.state.state import State

_LIFE_KEPT = 10
_MODEST_NUMBER = 3


def _for_each(reading: Reading, effect: ForEach) -> int:
    total: i64 = 0
    for each in reading.named(effect.over):
        reading.remember([each])
        total += value(reading, effect.effect)
    return total


def _process(reading: Reading, effect: Process) -> int:
    times = i64(1) if effect.times is None else reading.amount(effect.times)
    return times * value(reading, effect.effect)


def _again(reading: Reading, effect: Again) -> int:
    """Slightly bad, so that a repetition that is offered ends."""
    return -reading.side(reading.by)


def _opt_in(reading: Reading, effect: OptIn) -> int:
    return reading.side(reading.by)


def _excess(reading: Reading, effect: MeasureExcess) -> int:
    reading.by.choices.this_way = 1
    return value(reading, effect.hit)


def _noted(reading: Reading, effect: NoteDamaged) -> int:
    return value(reading, effect.hit)


def _each_deals(reading: Reading, effect: EachDeals) -> int:
    return value(reading, ForEach(effect.sources, effect.hit))


def _exile_until(reading: Reading, effect: ExileUntilDesignated) -> int:
    return value(reading, Move(effect.what, Zone.EXILE))


def _roll(reading: Reading, effect: RollDice) -> int:
    reading.by.choices.that_much = reading.amount(effect.count) * (effect.sides + 1) // 2
    return 0


def _flip(reading: Reading, effect: FlipSeveral) -> int:
    reading.by.choices.that_much = 1 if effect.count is None else reading.amount(effect.count) // 2
    return 0


def _preferred(state: State, seat: i64, effect: ChooseNumber) -> i64:
    if effect.paying_life:
        return max(i64(0), min(state.players[seat].life - _LIFE_KEPT, i64(_MODEST_NUMBER)))
    return max(effect.low, min(effect.high, i64(_MODEST_NUMBER)))


def _choose(reading: Reading, effect: ChooseNumber) -> int:
    reading.by.choices.that_much = _preferred(reading.state, reading.by.controller, effect)
    return 0


def _number_score(state: State, decision: Decision, option: Option) -> int:
    assert isinstance(decision.node, ChooseNumber)
    return -abs(int(option.number - _preferred(state, decision.player, decision.node)))


def _vote(reading: Reading, effect: Vote) -> int:
    """As if you voted for the first word, and the others against."""
    reading.remember([reading.state.players[reading.by.controller].avatar])
    return 0


def _vote_score(state: State, decision: Decision, option: Option) -> int:
    is_ours = not state.are_opponents(decision.player, decision.source.controller)
    return 1 if (option is decision.options[0]) == is_ours else 0


EFFECT_VALUES[ForEach] = _for_each
EFFECT_VALUES[Process] = _process
EFFECT_VALUES[Again] = _again
EFFECT_VALUES[NoteDamaged] = _noted
EFFECT_VALUES[EachDeals] = _each_deals
EFFECT_VALUES[ExileUntilDesignated] = _exile_until
EFFECT_VALUES[MeasureExcess] = _excess
EFFECT_VALUES[OptIn] = _opt_in
EFFECT_VALUES[RollDice] = _roll
EFFECT_VALUES[FlipSeveral] = _flip
EFFECT_VALUES[ChooseNumber] = _choose
EFFECT_VALUES[Vote] = _vote
OPTION_SCORES[ChooseNumber] = _number_score
OPTION_SCORES[Vote] = _vote_score
