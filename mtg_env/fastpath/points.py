"""The score of a combat: what a player's opponents lose, less what their own side loses."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from mtg_env.language.terms import LOYALTY, MINUS_ONE, PLUS_ONE, POISON, Type
from mtg_env.state.objects import GameObject
from mtg_env.state.state import State

CREATURE: Final = 4  # for a death, besides twice its power and toughness
STAT: Final = 2
COUNTER: Final = 2  # of poison or loyalty
GAME: Final = 10_000
OVERKILL: Final = 100


def score_of(before: State, after: State, seat: i64) -> i64:
    """For a combat that the engine has played. What leaves is lost, and what enters is gained."""
    losses: list[int] = [0] * len(before.players)
    for old in before.players:
        new = after.players[old.seat]
        if old.seat == old.team:
            poison = new.avatar.count(POISON)
            losses[old.seat] = old.life - new.life + COUNTER * (poison - old.avatar.count(POISON))
            if new.lost and not old.lost:
                overkill = max(i64(0), -new.life, poison - before.match.lethal_poison)
                losses[old.seat] += GAME + OVERKILL * overkill
    for each in before.battlefield:
        later = after.objects[each.id]
        losses[each.controller] += _loss(each, later) if _stays(after, each) else _worth(each)
    for each in after.battlefield:
        if each.id >= len(before.objects) or not _stays(before, each):
            losses[each.controller] -= _worth(each)
    total: i64 = 0
    for other in range(len(losses)):
        total += losses[other] if before.are_opponents(other, seat) else -losses[other]
    return total


def _stays(other: State, permanent: GameObject) -> bool:
    twin = other.objects[permanent.id]
    return other.is_permanent(twin) and twin.controller == permanent.controller


def _loyalty(permanent: GameObject) -> i64:
    return permanent.count(LOYALTY) if permanent.types & Type.PLANESWALKER else i64(0)


def _body(permanent: GameObject) -> i64:
    if not permanent.types & Type.CREATURE:
        return 0
    return CREATURE + STAT * (max(i64(0), permanent.power) + permanent.toughness)


def _worth(permanent: GameObject) -> i64:
    return _body(permanent) + COUNTER * _loyalty(permanent)


def _loss(old: GameObject, new: GameObject) -> i64:
    shrunk = new.count(MINUS_ONE) - old.count(MINUS_ONE) + old.count(PLUS_ONE) - new.count(PLUS_ONE)
    loss = COUNTER * (_loyalty(old) - _loyalty(new))
    return loss + min(2 * STAT * shrunk, _body(old)) if old.types & Type.CREATURE else loss
