"""A game's state with the answers that led to it, from which any position can be made again.

A procedure under way is a generator, which cannot be copied. A copy at such a decision starts
from a snapshot and replays the answers since. Snapshots are taken only once copies are made.

After a new deal, the seed, the snapshot and the earlier answers give away the true cards. They
are kept for copies, but never leave the process: see `mtg_env.starts`.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from mtg_env.engine.determinize import deal_again
from mtg_env.engine.flow import answer, begin, concede
from mtg_env.engine.turn.opening import new_state
from mtg_env.state.match import Match
from mtg_env.state.state import State

# The log holds options' indexes and these marks, each followed by a seat and a seed.
_DEAL: Final = -1
_CONCEDE: Final = -2
_SNAPSHOT_AGE: Final = 24  # entries after which a copy is worth a new snapshot

Watch = Callable[[State], None]
"""Is given a state before anything is played on it."""


@final
@mypyc_attr(acyclic=True)
class Deal:
    """The last new deal: the log's length after it, and a snapshot from before it."""

    def __init__(self, seed: i64, end: i64, snapshot: State | None, snapshot_at: i64) -> None:
        self.seed = seed
        self.end = end
        self.snapshot = snapshot
        self.snapshot_at = snapshot_at


@final
class Timeline:
    """`first` is the starting seat, or -1 for a random one."""

    def __init__(self, match: Match, seed: i64, first: i64, state: State | None = None) -> None:
        self.seed = seed
        self.first = first
        self.state: State = _opening(match, seed, first, None) if state is None else state
        self.stored: Callable[[Watch | None], State] | None = None  # makes a loaded guess again
        self.log: vec[i64] = vec[i64]()
        self.deal: Deal | None = None
        self.answers: i64 = 0  # since the last deal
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
        self.deal = Deal(seed, len(self.log), self.snapshot, self.snapshot_at)
        self.answers = 0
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

    def is_guess(self) -> bool:
        return self.deal is not None or self.stored is not None

    def told_seed(self) -> i64:
        """That of the last deal, since `seed` gives away the true cards."""
        return self.seed if self.deal is None else self.deal.seed

    def since_deal(self) -> list[int]:
        """The entries since the last new deal, or else all of them."""
        return self.entries(i64(0) if self.deal is None else self.deal.end, len(self.log))

    def at_deal(self, watch: Watch | None = None) -> Timeline:
        """The game just after its last new deal, or else at its first decision."""
        deal = self.deal
        if deal is None:
            return self._branch(None, 0, watch)
        twin = self._branch(deal.snapshot, deal.snapshot_at, watch)
        twin.replay(self.entries(deal.snapshot_at, deal.end))
        return twin

    def copy(self) -> Timeline:
        twin = self._copy()
        twin.answers = self.answers
        twin.deal = self.deal
        return twin

    def _copy(self) -> Timeline:
        length: i64 = len(self.log)
        if self.state.procedure is None:
            if self.snapshot is None or length - self.snapshot_at > _SNAPSHOT_AGE:
                self.snapshot = self.state.copy()
                self.snapshot_at = length
            twin = self._branch(self.state, length, None)
            twin.snapshot, twin.snapshot_at = self.snapshot, self.snapshot_at
            return twin
        twin = self._branch(self.snapshot, self.snapshot_at, None)
        if self.calm > self.snapshot_at:
            twin.replay(self.entries(self.snapshot_at, self.calm))
            self.snapshot = twin.snapshot = twin.state.copy()
            self.snapshot_at = twin.snapshot_at = self.calm
        twin.replay(self.entries(self.snapshot_at, length))
        return twin

    def _branch(self, state: State | None, length: i64, watch: Watch | None) -> Timeline:
        """A timeline at `state`, where this one was after `length` entries, or at the start."""
        if state is not None:
            start = state.copy()
            if watch is not None:
                watch(start)
        elif self.stored is not None:
            start = self.stored(watch)
        else:
            start = _opening(self.state.match, self.seed, self.first, watch)
        twin = Timeline(start.match, self.seed, self.first, start)
        twin.stored = self.stored
        twin.log = self.log[:length]
        twin.snapshot, twin.snapshot_at = state, length
        return twin


def opened(match: Match, seed: i64, first: i64, watch: Watch | None) -> Timeline:
    return Timeline(match, seed, first, _opening(match, seed, first, watch))


def _opening(match: Match, seed: i64, first: i64, watch: Watch | None) -> State:
    state = new_state(match, seed, first)
    if watch is not None:
        watch(state)
    begin(state)
    return state


def _starts(entries: list[int]) -> list[int]:
    starts: list[int] = []
    place = 0
    while place < len(entries):
        starts.append(place)
        place += 1 if entries[place] >= 0 else 3
    return starts
