"""Worker processes, watched so that an agent that hangs or crashes costs only its own game.

The standard pools do not fit: they cannot stop one task, or say what a dead worker was doing.
"""

from __future__ import annotations

import threading
from collections import Counter, defaultdict
from collections.abc import Callable
from typing import Final, NamedTuple

from mtg_env.errors import RunError
from mtg_env.processes.messages import packed
from mtg_env.processes.shared_memory import shared_memory
from mtg_env.processes.worker import Worker
from mtg_env.tournament.running.playing import Incidents, Played
from mtg_env.tournament.running.referee import ENGINE, GAME, IDLE, PROGRESS_BYTES, SEAT, Incident
from mtg_env.tournament.running.worker import ChunkPlayer
from mtg_env.tournament.scheduling.schedule import Chunk

_ENGINE_SECONDS: Final = 600  # for the engine, or to load the agents
_MAX_DEATHS: Final = 5  # in one game, or outside any, while playing one chunk
_POLLS: Final = 8  # of a worker's progress, within a time limit


class WorkerError(RunError):
    """The workers cannot play."""


class Job(NamedTuple):
    setup: bytes  # pickled: the configuration, and the policies that its agents play
    time_limit: float


class _Loss(NamedTuple):
    """Where a worker was when it died, or was killed for taking too long."""

    game: int
    seat: int
    answers: int
    status: int | None  # None if it hung


class WorkerPool:
    """Starts a worker for each thread that wants one at once."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._all: set[_WatchedWorker] = set()
        self._idle: list[_WatchedWorker] = []
        self._closed = False

    def play(self, job: Job, chunk: Chunk) -> Played:
        """A worker may die by chance, so nobody is blamed unless it dies at one place twice."""
        incidents: defaultdict[int, dict[int, Incident]] = defaultdict(dict)
        losses: Counter[_Loss] = Counter()
        while True:
            worker = self._acquire()
            reply = worker.play(job, chunk, dict(incidents) if losses else None)
            if isinstance(reply, Played):
                with self._lock:
                    self._idle.append(worker)
                return reply._replace(workers_lost=losses.total())
            with self._lock:
                self._all.discard(worker)
            worker.stop()
            if isinstance(reply, str):
                raise WorkerError(f"a worker cannot play this tournament: {reply}")
            losses[reply] += 1
            deaths = sum(count for loss, count in losses.items() if loss.game == reply.game)
            is_sure = reply.status is None or deaths >= _MAX_DEATHS
            if reply.game == IDLE and is_sure:
                raise WorkerError(f"outside any game, a worker {_cause(reply, job)}")
            if reply.game != IDLE and (is_sure or losses[reply] > 1):
                incidents[reply.game][reply.seat] = Incident(reply.answers, _cause(reply, job))

    def close(self) -> None:
        """Ends every worker. Any thread that is in `play` raises."""
        with self._lock:
            self._closed = True
            for worker in self._all:
                worker.kill()
            for worker in self._idle:
                worker.stop()

    def _acquire(self) -> _WatchedWorker:
        with self._lock:
            if self._closed:
                raise WorkerError("the tournament has stopped")
            if self._idle:
                return self._idle.pop()
            try:
                worker = _WatchedWorker()
            except (OSError, MemoryError) as error:
                raise WorkerError(f"cannot start a worker: {error}") from None
            self._all.add(worker)
            return worker


def _cause(loss: _Loss, job: Job) -> str:
    if loss.status is not None:
        return f"ended its process with exit status {loss.status}"
    return f"gave no answer within {_time_limit(loss, job):g} s"


def _time_limit(loss: _Loss, job: Job) -> float:
    return _ENGINE_SECONDS if loss.seat == ENGINE else job.time_limit


class _WatchedWorker(Worker):
    """A worker that holds a `ChunkPlayer`, and whose progress is watched while it plays."""

    def __init__(self) -> None:
        with shared_memory(PROGRESS_BYTES) as self._memory:
            self._progress = memoryview(self._memory.map()).cast("q")
            self._progress[GAME], self._progress[SEAT] = IDLE, ENGINE
            super().__init__(self._memory)
        self._job: Job | None = None

    def play(self, job: Job, chunk: Chunk, incidents: Incidents | None) -> Played | str | _Loss:
        """Text says why it can play nothing."""
        if self._job is None and (failure := self._call(job, ChunkPlayer, self._memory)):
            return failure
        setup = None if job == self._job else job.setup
        self._job = job
        reply = self._call(job, ChunkPlayer.play, setup, chunk, incidents)
        assert reply is not None
        return reply

    def _call(
        self, job: Job, function: Callable[..., Played | str | ChunkPlayer], *arguments: object
    ) -> Played | str | _Loss | None:
        self.send(packed((function, arguments)))
        # Counting polls, and not the clock, spares the agents on a machine that was asleep.
        pause = min(job.time_limit / _POLLS, 1.0)
        last, waited = None, 0.0
        while not self.wait(pause):
            place = self._place(None)
            last, waited = place, waited + pause if place == last else 0.0
            if waited > _time_limit(place, job):
                return place
        try:
            value, error = self.receive()
        except ChildProcessError:
            return self._place(self.stop())
        return value if error is None else f"{type(error).__name__}: {error}"

    def _place(self, status: int | None) -> _Loss:
        game, seat, answers = self._progress
        return _Loss(game, seat, answers, status)
