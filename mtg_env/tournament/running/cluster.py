"""Playing on a Dask cluster. Each thread of a Dask worker watches a worker process of ours."""

from __future__ import annotations

import sys
import time
import uuid
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from typing import Any, Final

from mtg_env.errors import InputError
from mtg_env.tournament.running.playing import Played
from mtg_env.tournament.running.worker_pool import Job, WorkerError, WorkerPool
from mtg_env.tournament.scheduling.schedule import Chunk

_CONNECT_SECONDS: Final = 10
_RECOUNT_SECONDS: Final = 2
_POOLS: Final[dict[str, WorkerPool]] = {}  # on a Dask worker, by run


class Cluster:
    def __init__(self, client: Any) -> None:
        self.run = uuid.uuid4().hex
        self._client = client
        self._threads = 0
        self._counted = float("-inf")

    def threads(self) -> int:
        """Workers may come and go."""
        if time.monotonic() - self._counted > _RECOUNT_SECONDS:
            with _failures_explained():
                threads = sum(self._client.nthreads().values())
            if threads == 0 and self._threads >= 0:
                print("note: waiting for the scheduler to have a worker", file=sys.stderr)
            self._threads, self._counted = threads or -1, time.monotonic()
        return max(self._threads, 1)

    def submit(self, job: Job, chunk: Chunk) -> Future[Played]:
        local: Future[Played] = Future()

        def copy_result(finished: Any) -> None:
            try:
                with _failures_explained():
                    local.set_result(finished.result())
            except WorkerError as error:
                local.set_exception(error)

        with _failures_explained():
            self._client.submit(_play, self.run, job, chunk, pure=False).add_done_callback(
                copy_result
            )
        return local


@contextmanager
def open_cluster(address: object) -> Iterator[Cluster]:
    if not isinstance(address, str) or not address.strip():
        raise InputError(f"a scheduler's address is like tcp://host:8786, not {address!r:.80}")
    try:
        from distributed import Client
    except ImportError:
        raise InputError(
            "a scheduler needs the dask extra. Run `pip install '.[dask]'` in mtg-env's source "
            "folder, or `pip install distributed`"
        ) from None
    connect: Any = Client
    try:
        client = connect(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"cannot reach a Dask scheduler at {address!r:.200}: {error}") from None
    cluster = Cluster(client)
    try:
        yield cluster
    finally:
        with suppress(Exception):  # If the cluster has gone, so have its workers.
            if client.status == "running":
                client.run(_close_pool, cluster.run, on_error="ignore")
        client.close()


@contextmanager
def _failures_explained() -> Iterator[None]:
    try:
        yield
    except WorkerError:
        raise
    except Exception as error:
        raise WorkerError(
            f"the cluster failed ({type(error).__name__}: {error}). Its scheduler and workers "
            "must be running, each with this version of mtg-env"
        ) from None


def _play(run: str, job: Job, chunk: Chunk) -> Played:
    return _POOLS.setdefault(run, WorkerPool()).play(job, chunk)


def _close_pool(run: str) -> None:
    """The closed pool stays, to refuse any of the run's chunks that are still queued."""
    _POOLS.setdefault(run, WorkerPool()).close()
