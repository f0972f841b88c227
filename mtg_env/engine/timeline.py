"""A game's state with the answers that led to it, from which any position can be made again.

A procedure under way is a generator, which cannot be copied. A copy at such a decision starts
from a snapshot and replays the answers since. Snapshots are taken only once copies are made.
"""

from __future__ import annotations

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from mtg_env.engine.determinize import deal_again
from mtg_env.engine.flow import answer, concede, run
from mtg_env.engine.turn.opening import new_state
from mtg_env.state.match import Match
from mtg_env.state.state import State

# The log holds options' indexes and these marks, each followed by a seat and a seed.
_DEAL: Final = -1
_CONCEDE: Final = -2
_SNAPSHOT_AGE: Final = 24  # entries after which a copy is worth a new snapshot


@final
class Timeline:
    """`first` is the starting seat, or -1 for a random one."""

    def __init__(self, match: Match, seed: i64, first: i64, state: State | None = None) -> None:
        self.seed = seed
        self.told_seed = seed  # that of the last deal, since `seed` gives away the true cards
        self.first = first
        self.state: State = _opening(match, seed, first) if state is None else state
        self.log: vec[i64] = vec[i64]()
        self.answers: i64 = 0
        self.calm: i64 = -1  # the log's length when there was last no procedure under way
        self.snapshot: State | None = None  # never changed, so copies share it
        self.snapshot_at: i64 = 0

    def _note(self, entry: i64) -> None:
        if self.state.procedure is None:
            self.calm = len(self.log)
        self.log = append(self.log, entry)

    def _mark(self, mark: i64, seat: i64, seed: i64) -> None:
        self._note(mark)
        self.log = append(append(self.log, seat), seed)

    def answer(self, index: i64) -> None:
        self._note(index)
        self.answers += 1
        answer(self.state, index)

    def deal_again(self, seat: i64, seed: i64) -> None:
        self._mark(_DEAL, seat, seed)
        self.told_seed = seed
        deal_again(self.state, seat, seed)

    def concede(self, seat: i64) -> None:
        self._mark(_CONCEDE, seat, 0)
        concede(self.state, seat)

    def replay(self, entries: list[int]) -> None:
        """Continues with the entries of another timeline's log."""
        for place in _starts(entries):
            entry = entries[place]
            if entry == _DEAL:
                self.deal_again(entries[place + 1], entries[place + 2])
            elif entry == _CONCEDE:
                self.concede(entries[place + 1])
            else:
                self.answer(entry)

    def entries(self, start: i64, stop: i64) -> list[int]:
        return list(self.log[start:stop])

    def copy(self) -> Timeline:
        twin = self._copy()
        twin.answers = self.answers
        twin.told_seed = self.told_seed
        return twin

    def _copy(self) -> Timeline:
        length: i64 = len(self.log)
        if self.state.procedure is None:
            if self.snapshot is None or length - self.snapshot_at > _SNAPSHOT_AGE:
                self.snapshot = self.state.copy()
                self.snapshot_at = length
            return self._branch(self.state, length)
        twin = self._branch(self.snapshot, self.snapshot_at)
        if self.calm > self.snapshot_at:
            twin.replay(self.entries(self.snapshot_at, self.calm))
            self.snapshot = twin.snapshot = twin.state.copy()
            self.snapshot_at = twin.snapshot_at = self.calm
        twin.replay(self.entries(self.snapshot_at, length))
        return twin

    def _branch(self, state: State | None, length: i64) -> Timeline:
        """A timeline at `state`, which is where this one was after `length` entries."""
        copied = None if state is None else state.copy()
        twin = Timeline(self.state.match, self.seed, self.first, copied)
        twin.log = self.log[:length]
        twin.snapshot = self.snapshot
        twin.snapshot_at = self.snapshot_at
        return twin


def _opening(match: Match, seed: i64, first: i64) -> State:
    state = new_state(match, seed, first)
    run(state)
    return state


def _starts(entries: list[int]) -> list[int]:
    starts: list[int] = []
    place = 0
    while place < len(entries):
        starts.append(place)
        place += 1 if entries[place] >= 0 else 3
    return starts
