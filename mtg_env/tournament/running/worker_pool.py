"""Worker processes, watched so that an agent that hangs or crashes costs only its own game.

The standard pools do not fit: they cannot stop one task, or say what a dead worker was doing.
"""

from __future__ import annotations

import mmap
import os
import pickle
import queue
import subprocess
import sys
import tempfile
import threading
from collections import Counter, defaultdict
from contextlib import suppress
from typing import IO, Final, NamedTuple

from mtg_env.errors import RunError
from mtg_env.tournament.running.playing import Incidents, Played
from mtg_env.tournament.running.referee import BEACON_WORDS, ENGINE, IDLE, Incident
from mtg_env.tournament.scheduling.schedule import Chunk

_ENGINE_SECONDS: Final = 600  # for the engine, or to load the agents
_MOST_DEATHS: Final = 5  # in one game, or outside any, while playing one chunk
_LOOKS: Final = 8  # at the beacon, within a time limit
# Ctrl-C is for the parent, which then ends its workers.
_START: Final = """
import signal, sys
signal.signal(signal.SIGINT, signal.SIG_IGN)
sys.path[:] = sys.argv[2:]
from mtg_env.tournament.running.worker import serve
serve(sys.argv[1])
"""


class WorkerError(RunError):
    """The workers cannot play."""


class Job(NamedTuple):
    configuration: bytes  # pickled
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
        self._all: set[_Worker] = set()
        self._idle: list[_Worker] = []
        self._closed = False

    def play(self, job: Job, chunk: Chunk) -> Played:
        """A worker may die by chance, so nobody is blamed unless it dies at one place twice."""
        incidents: defaultdict[int, dict[int, Incident]] = defaultdict(dict)
        losses: Counter[_Loss] = Counter()
        while True:
            worker = self._hire()
            reply = worker.play(job, chunk, dict(incidents) if losses else None)
            if isinstance(reply, Played):
                with self._lock:
                    self._idle.append(worker)
                return reply._replace(workers_lost=losses.total())
            with self._lock:
                self._all.discard(worker)
            worker.close()
            if isinstance(reply, str):
                raise WorkerError(f"a worker cannot play this tournament: {reply}")
            losses[reply] += 1
            deaths = sum(count for loss, count in losses.items() if loss.game == reply.game)
            is_sure = reply.status is None or deaths >= _MOST_DEATHS
            if reply.game == IDLE and is_sure:
                raise WorkerError(f"outside any game, a worker {_cause(reply, job)}")
            if reply.game != IDLE and (is_sure or losses[reply] > 1):
                incidents[reply.game][reply.seat] = Incident(reply.answers, _cause(reply, job))

    def close(self) -> None:
        """Ends every worker. Any thread that is in `play` raises."""
        with self._lock:
            self._closed = True
            for worker in self._all:
                worker.process.kill()
            for worker in self._idle:
                worker.close()

    def _hire(self) -> _Worker:
        with self._lock:
            if self._closed:
                raise WorkerError("the tournament has stopped")
            if self._idle:
                return self._idle.pop()
            try:
                worker = _Worker()
            except OSError as error:
                raise WorkerError(f"cannot start a worker: {error}") from None
            self._all.add(worker)
            return worker


def _cause(loss: _Loss, job: Job) -> str:
    if loss.status is not None:
        return f"ended its process with exit status {loss.status}"
    return f"gave no answer within {_ENGINE_SECONDS if loss.seat == ENGINE else job.time_limit:g} s"


class _Worker:
    def __init__(self) -> None:
        with tempfile.NamedTemporaryFile(prefix="mtg-env-", delete=False, buffering=0) as file:
            file.write(b"\xff" * 8 * BEACON_WORDS)  # IDLE, ENGINE
            self._beacon = mmap.mmap(file.fileno(), 0)
        self._beacon_file = file.name
        self._job: Job | None = None
        self._replies: queue.SimpleQueue[Played | str | None] = queue.SimpleQueue()
        # With a worker on each core, numerical libraries should not each start a thread a core.
        threads = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"), "1")
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-c", _START, file.name, *map(str, sys.path), os.getcwd()],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**threads, **os.environ},
        )
        threading.Thread(target=self._listen, args=(self.process.stdout,), daemon=True).start()

    def play(self, job: Job, chunk: Chunk, incidents: Incidents | None) -> Played | str | _Loss:
        news = None if job == self._job else job.configuration
        self._job = job
        assert self.process.stdin is not None
        with suppress(OSError):  # The listener reports a dead worker.
            pickle.dump((news, chunk, incidents), self.process.stdin)
            self.process.stdin.flush()
        # Counting looks, and not the clock, spares the agents on a machine that was asleep.
        pause = min(job.time_limit / _LOOKS, 1.0)
        last, waited = None, 0.0
        while True:
            with suppress(queue.Empty):
                if (reply := self._replies.get(timeout=pause)) is not None:
                    return reply
            status = self.process.poll()
            game, seat, answers = memoryview(self._beacon).cast("q")
            place = _Loss(game, seat, answers, status)
            last, waited = place, waited + pause if place == last else 0.0
            if status is not None or waited > (
                _ENGINE_SECONDS if seat == ENGINE else job.time_limit
            ):
                return place

    def close(self) -> None:
        self.process.kill()
        self.process.wait()
        self._beacon.close()
        with suppress(OSError):
            assert self.process.stdin is not None
            self.process.stdin.close()
        with suppress(OSError):
            os.unlink(self._beacon_file)

    def _listen(self, replies: IO[bytes]) -> None:
        with replies, suppress(EOFError, OSError, pickle.UnpicklingError):
            while True:
                self._replies.put(pickle.load(replies))
        self.process.wait()
        self._replies.put(None)
