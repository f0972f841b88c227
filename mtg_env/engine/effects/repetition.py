"""Instructions that are followed several times."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from mtg_env.engine.effects.performing import Handler, perform
from mtg_env.engine.effects.subjects import players, remember
from mtg_env.language.nodes.abilities import Effect
from mtg_env.language.nodes.effects import Again, ForEach, OptIn, Process
from mtg_env.language.terms import Zone
from mtg_env.state.decisions import Procedure
from mtg_env.state.limits import MAX_ROUNDS, LimitError
from mtg_env.state.objects import GameObject, ids_of
from mtg_env.state.queries import how_many, select
from mtg_env.state.state import State

# `Again` ends its process, and leaves one of these piles for it to find.
_AGAIN: Final = -200
_ONCE_MORE: Final = -201


def for_each(state: State, effect: ForEach, by: GameObject) -> Procedure:
    named = select(state, effect.over, by)
    if len(named) > 0 and named[0].zone == Zone.SEAT:
        named = [player.avatar for player in players(state, effect.over, by)]
    else:
        seats = [player.seat for player in state.in_turn_order()]
        named = [each for seat in seats for each in named if each.controller == seat]  # 101.4
    for id in ids_of(named):
        if not state.over:
            remember(by, [state.objects[id]], 1)
            yield from perform(state, effect.effect, by)


def follow_process(state: State, effect: Process, by: GameObject) -> Procedure:
    left = i64(1) if effect.times is None else how_many(state, effect.times, by)
    done: i64 = 0
    piles = by.choices.piles
    while left > 0 and not state.over:
        yield from perform(state, effect.effect, by)
        left, done = left - 1, done + 1
        marks = [pile for pile, _ in by.choices.piles if pile in (_AGAIN, _ONCE_MORE)]
        if effect.gathers:
            piles = tuple([each for each in by.choices.piles if each[0] not in marks])
        by.choices.piles = piles
        if _AGAIN in marks or (_ONCE_MORE in marks and done == 1):
            left += 1
        if done > MAX_ROUNDS:
            raise LimitError(f"a process was repeated more than {MAX_ROUNDS} times")


def again(state: State, effect: Again, by: GameObject) -> None:
    by.choices.piles += ((_ONCE_MORE if effect.once else _AGAIN, 0),)


def opt_in(state: State, effect: OptIn, by: GameObject) -> None:
    """The `Keep` that follows notes who has."""


HANDLERS: Final[dict[type[Effect], Handler]] = {
    ForEach: for_each,
    Process: follow_process,
    Again: again,
    OptIn: opt_in,
}
