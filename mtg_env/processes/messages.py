"""The messages between a worker process and its parent, and the channel that carries them."""

from __future__ import annotations

import multiprocessing.connection
import os
import pickle
import select
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Final

import cloudpickle  # type: ignore[import-untyped]

LIVENESS_SECONDS: Final = 0.25  # between checks that the other process is alive
# Waking a sleeping process can take a tenth of a step, so each end polls for this long first.
_SPIN_SECONDS: Final = 0.001

if sys.platform == "win32":
    Connection = multiprocessing.connection.PipeConnection
else:
    Connection = multiprocessing.connection.Connection


def packed(value: object) -> bytes:
    """Classes that a worker could not import, such as those of a script, go along by value."""
    message: bytes = cloudpickle.dumps(value)
    return message


def unpacked(message: bytes) -> Any:
    return pickle.loads(message)


class Channel:
    """One end of a two-way pipe."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        if sys.platform != "win32":  # `Connection.poll` would build a selector for every call.
            self._incoming = select.poll()
            self._incoming.register(connection.fileno(), select.POLLIN)

    def send(self, message: bytes) -> None:
        with suppress(ConnectionError):  # `receive` reports that the other end is gone.
            self._connection.send_bytes(message)

    def wait(self, seconds: float) -> bool:
        """Whether a message arrived, or the other end closed, within this time."""
        if sys.platform == "win32":
            try:
                return self._connection.poll(seconds)
            except BrokenPipeError:
                return True
        else:
            return bool(self._incoming.poll(seconds * 1000))

    def receive(self, is_alive: Callable[[], bool]) -> bytes | None:
        """None if the other end is gone. A fork of it may keep the connection open."""
        sleep_from = time.perf_counter() + _SPIN_SECONDS
        while not self.wait(0):
            if sys.platform != "win32" and time.perf_counter() < sleep_from:
                os.sched_yield()
            elif not self.wait(LIVENESS_SECONDS) and not is_alive():
                return None
        try:
            return self._connection.recv_bytes()
        except (EOFError, OSError):
            return None

    def close(self) -> None:
        self._connection.close()
