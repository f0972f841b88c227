"""Tries several options of one decision, to tell the warm start what each was worth.

All are played out from the same hands and libraries, so most of the luck cancels in their
differences. That makes one trial worth many whole games.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final, NamedTuple

import numpy as np

from mtg_agents.ppo.packed import Array
from mtg_agents.search.lines import Line, play_out, turns_ahead
from mtg_agents.search.value import CERTAIN, chance
from mtg_env.encoding.layout import ACTIONS
from mtg_env.game import Game

_LARGEST: Final = 25  # turns or permanents a player: one stalled game would outlast all the rest
_CURIOSITY: Final = 2  # the temperature at which options are drawn to be tried
_NO_LINE: Final = Line([], [])


class Trials(NamedTuple):
    """The last axis is over the options that were tried at one decision."""

    actions: Array
    chances: Array  # of winning: the mean of an estimate in each of the next turns, or NaN


def blank_trials(shape: tuple[int, ...], options: int) -> Trials:
    shape = (*shape, options)
    return Trials(np.zeros(shape, np.int64), np.full(shape, np.nan, np.float32))


def try_options(
    games: Sequence[Game], taught: Array, scores: Array, most: int, random: np.random.Generator
) -> Trials:
    """Tries the teacher's action in each game, and others drawn by the policy's scores."""
    appeal = scores / _CURIOSITY + random.gumbel(size=scores.shape)
    appeal[np.arange(len(games)), taught] = np.inf
    trials = blank_trials((len(games),), most)
    trials.actions[:] = np.argsort(-appeal, 1)[:, :most]
    for game, actions, chances in zip(games, trials.actions.tolist(), trials.chances, strict=True):
        found = _chances(game, actions)
        chances[: len(found)] = found
    return trials


def _chances(game: Game, actions: list[int]) -> list[float]:
    """Of those actions that are legal, which come first. Nothing is tried among pages."""
    state = game._timeline.state
    decision = state.decision
    if decision is None or len(decision.options) > ACTIONS:
        return []
    if max(state.turn, len(state.battlefield)) > _LARGEST * len(state.players):
        return []
    seat, chances = decision.player, []
    ahead = range(1, 1 + turns_ahead(state, seat))
    stops = [max(state.turn + turns, 2 + 2 * turns) for turns in ahead]  # early boards say little
    for action in actions[: len(decision.options)]:
        timeline, total = game._timeline.copy(), 0
        timeline.answer(action)
        for stop in stops:
            play_out(timeline, seat, _NO_LINE, stop)
            total += chance(timeline.state, seat, state.turn)
        chances.append(total / (CERTAIN * len(stops)))
    return chances
