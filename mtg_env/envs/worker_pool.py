"""Shares a vector environment's games between the calling process and its workers."""

from __future__ import annotations

import copy
import os
import weakref
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from mtg_env.encoding.arrays import Observation
from mtg_env.envs.buffers import Buffers, Layout
from mtg_env.envs.shard import Shard
from mtg_env.errors import InputError
from mtg_env.processes.messages import packed, unpacked
from mtg_env.processes.shared_memory import SharedMemory, shared_memory
from mtg_env.processes.worker import Worker, values

T = TypeVar("T")


class WorkerPool:
    """The calling process plays the shard `own`, and a worker each of the packed `others`.

    A move that fails leaves some games moved and others not, so it stops the pool for good.
    """

    def __init__(self, layout: Layout, own: Shard, others: Sequence[bytes]) -> None:
        self._layout = layout
        self._own = own
        self._workers: list[Worker] = []
        self._process = os.getpid()
        self.stop = weakref.finalize(self, _stop, self._workers)
        try:
            self.buffers = own.buffers = self._start(others) if others else Buffers(layout, None)
        except BaseException:
            self.stop()
            raise

    def _start(self, shards: Sequence[bytes]) -> Buffers:
        try:
            with shared_memory(self._layout.size) as memory:
                buffers = Buffers(self._layout, memory)
                self._workers.extend(Worker(memory) for _ in shards)
        except MemoryError as error:
            raise MemoryError(f"{error}; lower num_envs, or use workers=1") from None
        for worker, shard in zip(self._workers, shards, strict=True):
            worker.send(packed((_loaded, (shard, self._layout, memory))))
        values([worker.receive() for worker in self._workers])
        return buffers

    def is_working(self) -> bool:
        """Workers answer only the process that started them, and not a fork of it."""
        return self.stop.alive and (not self._workers or self._process == os.getpid())

    def move(self, method: Callable[..., None], *arguments: object) -> Observation:
        """Calls a method that writes a frame on every shard at once, and gives the frame."""
        frame = self.buffers.free_frame()
        try:
            if self._workers:
                is_step = method is Shard.step
                self._send(bytes((frame,)) if is_step else packed((method, (frame, *arguments))))
            method(self._own, frame, *arguments)
            for worker in self._workers:
                values([worker.receive()])
        except BaseException:
            self.stop()
            raise
        return self._own.views() if self._own.in_place else self.buffers.lend(frame)

    def ask(self, method: Callable[..., T], *arguments: object) -> list[T]:
        """Each shard's answer to a method that changes nothing."""
        return [method(self._own, *arguments), *self._ask_workers(method, *arguments)]

    def gather(self, method: Callable[[Shard], list[T]]) -> tuple[T, ...]:
        """An answer for each game."""
        return tuple(each for answers in self.ask(method) for each in answers)

    def _ask_workers(self, function: Callable[..., T], *arguments: object) -> list[T]:
        try:
            self._send(packed((function, arguments)))
            replies = [worker.receive() for worker in self._workers]
        except BaseException:
            self.stop()
            raise
        return values(replies)

    def _send(self, message: bytes) -> None:
        for worker in self._workers:
            worker.send(message)

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy has workers of its own. That of a stopped pool is None."""
        if not self.is_working():
            return type(None), ()
        return WorkerPool, (self._layout, self._own, self._ask_workers(packed))


def pool_for(layout: Layout, shards: Sequence[Shard]) -> WorkerPool:
    """With workers, the caller's shard is a copy too, so that all games meet the same opponent."""
    own, *others = shards
    try:
        saved = [packed(shard) for shard in others]
        own = copy.deepcopy(own) if others else own
    except Exception as error:
        raise InputError(
            f"workers need a copy of the opponent, which cannot be pickled ({error}); "
            "give a spec such as 'my.module:Class', or use workers=1"
        ) from error
    return WorkerPool(layout, own, saved)


def _loaded(saved: bytes, layout: Layout, memory: SharedMemory) -> Shard:
    shard: Shard = unpacked(saved)
    shard.buffers = Buffers(layout, memory)
    return shard


def _stop(workers: list[Worker]) -> None:
    for worker in workers:
        worker.stop()
