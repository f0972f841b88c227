"""Plays a game's moves again, and writes down what each seat saw.

A seat's frames are taken at every priority, asked or not, and at its own decisions. They are never
taken at another player's, because that one was asked would tell what they hold. So a second copy
of the game, which stops at every priority, is played beside the true one.
"""

from __future__ import annotations

import copy
from collections.abc import Callable
from contextlib import suppress

from mtg_env.engine.timeline import Timeline, Watch
from mtg_env.errors import InputError
from mtg_env.replay.frames import Frame
from mtg_env.replay.looking import Looker
from mtg_env.replay.moves import Move, check_of, fits, make
from mtg_env.replay.tracks import Track
from mtg_env.state.decisions import Ask
from mtg_env.state.state import State

Begin = Callable[[Watch | None], Timeline]


def _watch(state: State) -> None:
    state.events = []
    state.match = copy.copy(state.match)
    state.match.stop_always = True


class Recording:
    """`checks` has one for the opening, and one for each move that the engine finished."""

    def __init__(self, seats: int, begin: Begin, moves: list[Move]) -> None:
        self.tracks = [Track(seat) for seat in (None, *range(seats))]
        self.moves: list[Move] = []
        self.checks: list[int] = []
        self.error: str | None = None
        self.end: State | None = None  # unless the engine failed
        self._moment = 0
        try:
            true = begin(None)
        except Exception as error:
            self._fail(error)
            return
        self._asks_always = true.state.match.stop_always
        self._watched = begin(_watch)
        self._looker = Looker(self._watched.state)
        if true.is_guess():
            self._begin_at_deal()
        else:
            self._run_on()
        self._play(true, moves)

    def _begin_at_deal(self) -> None:
        """The deal may have left its question with one answer, but has left it open."""
        state = self._watched.state
        state.events = []
        for track in self.tracks:
            track.remark(state, "the hidden cards were dealt again")

    def _play(self, true: Timeline, moves: list[Move]) -> None:
        self.checks.append(check_of(true.state))
        for move in moves:
            if not fits(true.state, move):
                raise InputError(
                    f"these answers do not fit the game: {move} cannot be given at decision "
                    f"{true.answers}. Were they made by another version of mtg-env?"
                )
            self.moves.append(move)
            self._stop(move if isinstance(move, int) else -1, true.answers)
            try:
                make(true, move)
            except Exception as error:
                with suppress(Exception):  # to get as near to the fault as it can
                    self._follow(move)
                self._fail(error)
                return
            self._follow(move)
            self.checks.append(check_of(true.state))
        if check_of(self._watched.state) != self.checks[-1]:
            raise RuntimeError("stopping at every priority has changed the game being recorded")
        self._stop(-1, true.answers, is_last=True)
        self.end = true.state

    def _follow(self, move: Move) -> None:
        if not isinstance(move, int):
            for track in self.tracks:
                track.remark(self._watched.state, f"player_{move[1]} conceded")
        make(self._watched, move)
        self._run_on()

    def _run_on(self) -> None:
        """Through the priorities at which the true game asks nobody."""
        state = self._watched.state
        while not self._asks_always and _has_priority(state) and _only_passes(state):
            if state.passes == 0:  # otherwise nothing has changed
                self._moment += 1
                for track in self.tracks:
                    track.add(state, self._frame(track), None)
            self._watched.answer(0)

    def _stop(self, taken: int, number: int, is_last: bool = False) -> None:
        """At a decision of the true game, or at its end."""
        state = self._watched.state
        self._moment += 1
        for track in self.tracks:
            asked = self._looker.asked(track.seat, taken, number)
            if asked is not None or is_last or _has_priority(state):
                track.add(state, self._frame(track), asked)

    def _frame(self, track: Track) -> Frame:
        return self._looker.frame(track.seat)._replace(moment=self._moment)

    def _fail(self, error: Exception) -> None:
        self.error = f"{type(error).__name__}: {error}"
        for track in self.tracks:
            track.break_off(len(self.tracks) - 1, self._moment + 1)


def _has_priority(state: State) -> bool:
    return state.decision is not None and state.decision.kind == Ask.PRIORITY


def _only_passes(state: State) -> bool:
    return state.decision is not None and len(state.decision.options) == 1
