"""A puzzle's script as a line of moves, which a search follows first."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from mtg_env.engine.timeline import Timeline
from mtg_env.game import Game
from mtg_env.language.nodes.base import key_of
from mtg_env.puzzles.search import after, every_option, state_of
from mtg_env.state.decisions import Option
from mtg_env.state.state import State


class _Move(NamedTuple):
    """Scripts tap their own lands and stop at every priority, so an index would not carry over."""

    moment: Hashable
    what: Hashable
    serial: int


def _moment(state: State) -> Hashable:
    asked = state.decision
    assert asked is not None
    question = (asked.player, asked.kind, asked.source.face.id, asked.about.face.id)
    return question, state.step, len(state.stack)


def _move(moment: Hashable, option: Option) -> _Move:
    node = None if option.node is None else key_of(option.node)
    subject = option.subject
    what = (option.act, subject.card.id, subject.controller, node, option.number)
    return _Move(moment, what, subject.serial)


def _offered(state: State) -> list[_Move]:
    assert state.decision is not None
    moment = _moment(state)
    return [_move(moment, option) for option in state.decision.options]


class Solution:
    """Made from the game that a script has played."""

    def __init__(self, played: Timeline) -> None:
        timeline = Timeline(played.state.match, played.seed, played.first)
        self._moves: list[_Move] = []
        for entry in played.entries(0, len(played.log)):
            if entry < 0:  # a concession
                break
            self._moves.append(_offered(timeline.state)[entry])
            timeline.answer(entry)
        self._whats = {move.what for move in self._moves}
        self._timed = {move[:2] for move in self._moves}
        self._line: dict[tuple[int, ...], int] = {}  # by the answers so far, the next

    def follow(self, game: Game) -> list[Game]:
        """The positions that the moves lead through, to the end of the game."""
        games, left = [game], self._moves
        while not game.is_over:
            offered = _offered(state_of(game))
            place = next((place for place, move in enumerate(left) if move in offered), None)
            option = 0 if place is None else offered.index(left[place])
            left = left if place is None else left[place + 1 :]
            self._line[_answers(game)] = option
            game = after(game, option)
            games.append(game)
        return games

    def best_first(self, game: Game) -> Sequence[int]:
        """On the line that was followed, its move alone. Off it, every option."""
        scripted = self._line.get(_answers(game))
        if scripted is not None:
            return [scripted]
        offered = _offered(state_of(game))

        def rank(index: int) -> tuple[bool, bool, bool]:
            move = offered[index]
            return move[:2] not in self._timed, move.what not in self._whats, index == 0

        return sorted(every_option(game), key=rank)


def _answers(game: Game) -> tuple[int, ...]:
    timeline = game._timeline
    return tuple(timeline.entries(0, len(timeline.log)))
