"""Where chunks are played: in this process, in local workers, or on a Dask cluster."""

from __future__ import annotations

import pickle
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from functools import partial
from itertools import islice
from typing import Final, TypeAlias

from mtg_agents.versions import AgentChangedError, RunAgents
from mtg_env.errors import InputError
from mtg_env.matches import whole_number
from mtg_env.processes.cores import usable_cores
from mtg_env.tournament.running.playing import Played, play_chunk
from mtg_env.tournament.running.worker_pool import Job, WorkerError, WorkerPool
from mtg_env.tournament.scheduling.configuration import Configuration
from mtg_env.tournament.scheduling.schedule import Chunk

MAX_WORKERS: Final = 512

Pool: TypeAlias = Callable[[Configuration, Iterator[Chunk]], Iterator[list[Played]]]
"""Yields the chunks as they finish, in any order."""


@contextmanager
def open_pool(workers: int | None, scheduler: str | None, agents: RunAgents) -> Iterator[Pool]:
    """No worker outlives it."""
    if scheduler is not None:
        if workers is not None:
            raise InputError("a scheduler has workers of its own, so `workers` cannot be given too")
        from mtg_env.tournament.running.cluster import open_cluster

        with open_cluster(scheduler) as cluster:
            yield partial(_dispatch, cluster.submit, cluster.threads, agents)
        return
    count = usable_cores() if workers is None else whole_number(workers, "workers", 0, MAX_WORKERS)
    if count == 0:
        yield partial(_in_this_process, agents)
        return
    worker_pool = WorkerPool()
    with ThreadPoolExecutor(count) as threads:
        try:
            yield partial(
                _dispatch,
                lambda *task: threads.submit(worker_pool.play, *task),
                lambda: count,
                agents,
            )
        finally:
            worker_pool.close()


def _in_this_process(
    agents: RunAgents, configuration: Configuration, chunks: Iterator[Chunk]
) -> Iterator[list[Played]]:
    try:
        for chunk in chunks:
            yield [play_chunk(configuration, chunk, agents)]
    except AgentChangedError as error:
        raise WorkerError(str(error)) from None


def _dispatch(
    submit: Callable[[Job, Chunk], Future[Played]],
    workers: Callable[[], int],
    agents: RunAgents,
    configuration: Configuration,
    chunks: Iterator[Chunk],
) -> Iterator[list[Played]]:
    """Each worker has a second chunk waiting, so that it never waits for the database."""
    if local := [
        each.agent for each in configuration.entrants if each.agent.startswith("__main__")
    ]:
        raise InputError(
            f"workers cannot import agent {local[0]!r}; move it to a module, or use workers=0"
        )
    job = Job(pickle.dumps((configuration, agents.policies)), configuration.time_limit)
    running: set[Future[Played]] = set()
    while True:
        wanted = max(0, 2 * workers() - len(running))
        running.update(submit(job, chunk) for chunk in islice(chunks, wanted))
        if not running:
            return
        done, running = wait(running, return_when=FIRST_COMPLETED)
        yield [future.result() for future in done]
