"""Playing chunks in worker processes.

The standard pools do not fit: one waits for ever if a worker dies, and before Python 3.14 the
other cannot stop a worker in the middle of a task.
"""

from __future__ import annotations

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Generator, Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from multiprocessing.connection import Connection, wait

from mtg_env.build import silence_warning
from mtg_env.tournament.playing import Played, play_chunk
from mtg_env.tournament.results import Configuration
from mtg_env.tournament.schedule import Chunk


class WorkerError(RuntimeError):
    """A worker process died, and the tournament could not be finished."""


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def play_in_workers(
    configuration: Configuration, chunks: Iterator[Chunk], count: int
) -> Generator[Played]:
    """The chunks as they finish, in any order. No worker outlives the generator."""
    workers: list[_Worker] = []
    try:
        for chunk in islice(chunks, count):
            with _interrupts_ignored():
                workers.append(_Worker(configuration, chunk))
        for worker in workers:
            worker.send(configuration)
            worker.send(worker.chunk)
        busy: dict[object, _Worker] = {worker.connection: worker for worker in workers}
        while busy:
            for connection in wait([worker.connection for worker in busy.values()]):
                worker = busy[connection]
                played = worker.receive()
                if following := next(chunks, None):
                    worker.chunk = following
                    worker.send(following)
                else:
                    del busy[connection]
                yield played
    finally:
        for worker in workers:
            worker.process.kill()
        for worker in workers:
            worker.process.join()
            worker.connection.close()


class _Worker:
    def __init__(self, configuration: Configuration, chunk: Chunk) -> None:
        self.configuration = configuration
        self.chunk = chunk
        # Forking would be unsafe once an agent's library, such as PyTorch, has started threads.
        context = multiprocessing.get_context("spawn")
        self.connection, theirs = context.Pipe()
        self.process = context.Process(target=_serve, args=(theirs,))
        self.process.start()
        theirs.close()

    def send(self, message: Configuration | Chunk) -> None:
        with suppress(OSError):  # `receive` reports a dead worker.
            self.connection.send(message)

    def receive(self) -> Played:
        try:
            played: Played = self.connection.recv()
        except (EOFError, OSError):
            self.process.join()
            entrants = self.configuration.entrants
            sides = (" and ".join(str(entrants[at]) for at in side) for side in self.chunk.sides)
            raise WorkerError(
                f"a worker died with exit code {self.process.exitcode} while playing "
                f"{' against '.join(sides)}. With one worker, games run "
                "in the calling process, where they can be debugged. A script that starts "
                'several must do so under `if __name__ == "__main__":`.'
            ) from None
        return played


@contextmanager
def _interrupts_ignored() -> Iterator[None]:
    """Processes started meanwhile inherit this, so Ctrl-C cannot catch them while they import."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _serve(connection: Connection) -> None:
    """Play the chunks that arrive, until the parent stops this process or is gone."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    silence_warning()
    # Agents that print must not spoil the results on standard output, and with a worker on each
    # core, agents that use a numerical library should not each start a thread for every core.
    sys.stdout = sys.stderr
    os.environ.setdefault("OMP_NUM_THREADS", "1")
    with suppress(EOFError, ConnectionError):
        configuration = connection.recv()
        while True:
            connection.send(play_chunk(configuration, connection.recv()))
