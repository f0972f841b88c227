"""What counters are worth to the heuristic agent."""

from __future__ import annotations

from mypy_extensions import i64

from mtg_agents.heuristic.worth import ONE_ENERGY, ONE_LOYALTY, POWER, TOUGHNESS, WIN, side, worth
from mtg_env.language.terms import LOYALTY, MINUS_ONE, PLUS_ONE, POISON, Keyword
from mtg_env.state.objects import GameObject
from mtg_env.state.state import State


def counters_value(state: State, subject: GameObject, kind: str, count: i64) -> i64:
    """To the controller of what gets them or, for a negative count, loses them."""
    if kind in (PLUS_ONE, MINUS_ONE):
        growth = count if kind == PLUS_ONE else -count
        if growth < 0 and subject.toughness + growth <= subject.damage:
            return -worth(subject)
        return growth * (POWER + TOUGHNESS + (2 if subject.keywords & Keyword.FLYING else 0))
    if kind == LOYALTY:
        last = count < 0 and subject.count(LOYALTY) + count <= 0
        return ONE_LOYALTY * count - (60 if last else 0)
    if kind == POISON:
        is_lethal = subject.count(POISON) + count >= state.match.lethal_poison
        return -WIN if is_lethal else -12 * count
    return ONE_ENERGY * count


def proliferation_gain(state: State, seat: i64, subject: GameObject) -> i64:
    total: i64 = 0
    for kind in subject.counters.by_kind:
        total += counters_value(state, subject, kind, 1)
    return side(state, seat, subject.controller) * total


def best_proliferation(state: State, seat: i64) -> i64:
    total: i64 = 0
    for each in state.battlefield + [player.avatar for player in state.players if not player.lost]:
        total += max(i64(0), proliferation_gain(state, seat, each))
    return total


def best_change(state: State, seat: i64, subject: GameObject, only: str, count: i64) -> i64:
    """The most gained by adding or removing counters of a kind that it has, or of `only` that."""
    best: i64 = 0
    for kind in subject.counters.by_kind:
        if only in ("", kind):
            gain = counters_value(state, subject, kind, max(count, -subject.count(kind)))
            best = max(best, side(state, seat, subject.controller) * gain)
    return best
