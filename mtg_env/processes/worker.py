"""A process that holds one object, such as a shard, and the messages to and from it.

It is a fresh interpreter, not a `multiprocessing` child. So it never imports the caller's script,
inherits none of its threads, and can be started from a daemonic process.

A shard's step is one byte, the frame to write, and its reply is empty. Any other message is a
pickled function and its arguments. The first makes the object, and the rest are called on it.
"""

from __future__ import annotations

import os
import pickle
import select
import subprocess
import sys
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection, Pipe
from typing import Any, Final

from gymnasium.vector.utils import CloudpickleWrapper

from mtg_env.build import silence_warning

# Waking a sleeping process can take a tenth of a step, so each end polls for this long first.
_SPIN_SECONDS: Final = 0.001
_PATROL_SECONDS: Final = 0.25  # between checks that the other process is alive
_PROGRAM: Final = (
    "import sys; sys.path[:] = sys.argv[3:]; "
    f"from {__name__} import serve; serve(*map(int, sys.argv[1:3]))"
)


def packed(value: object) -> bytes:
    """Classes that a worker could not import, such as those of a script, go along by value."""
    wrapper: Callable[[Any], object] = CloudpickleWrapper
    return pickle.dumps(wrapper(value))


def unpacked(message: bytes) -> Any:
    return pickle.loads(message).fn


class _Line:
    """One end of the connection."""

    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self._incoming = select.poll()
        self._incoming.register(connection.fileno(), select.POLLIN)

    def send(self, message: bytes) -> None:
        with suppress(ConnectionError):  # `receive` reports that the other end is gone.
            self.connection.send_bytes(message)

    def receive(self, is_alive: Callable[[], bool]) -> bytes | None:
        """None if the other end is gone. A fork of it may keep the connection open."""
        poll, sleep_from = self._incoming.poll, time.perf_counter() + _SPIN_SECONDS
        while not poll(0):
            if time.perf_counter() < sleep_from:
                os.sched_yield()
            elif not poll(_PATROL_SECONDS * 1000) and not is_alive():
                return None
        try:
            return self.connection.recv_bytes()
        except (EOFError, OSError):
            return None


class Worker:
    """The caller's end. Each `send` is answered by one `receive`.

    The descriptors in `files` are open in the process too, under the same numbers.
    """

    def __init__(self, *files: int) -> None:
        ours, theirs = Pipe()
        self._line = _Line(ours)
        numbers = map(str, (os.getpid(), theirs.fileno()))
        with theirs:
            self._process = subprocess.Popen(
                [sys.executable, "-u", "-c", _PROGRAM, *numbers, *map(str, sys.path)],
                stdin=subprocess.DEVNULL,
                pass_fds=(theirs.fileno(), *files),
                # With a worker on each core, libraries should not start a thread for every core.
                env={"OMP_NUM_THREADS": "1", **os.environ},
                process_group=0,  # Ctrl-C is for the caller alone.
            )

    def send(self, message: bytes) -> None:
        self._line.send(message)

    def receive(self) -> tuple[Any, BaseException | None]:
        """What the call returned, and what it raised."""
        reply = self._line.receive(lambda: self._process.poll() is None)
        if reply is None:
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(1)
            raise ChildProcessError(
                f"worker process {self._process.pid} died with exit code "
                f"{self._process.returncode}, and its games are lost. An environment's reset() "
                "starts new workers, and a training run resumes when it is started again. "
                "With workers=1, games run in the calling process, where they can be debugged."
            )
        result: tuple[Any, BaseException | None] = unpacked(reply) if reply else (None, None)
        return result

    def stop(self) -> None:
        """In a fork of the caller this kills nothing: `Popen` signals only its own child."""
        self._process.kill()
        self._process.wait()
        self._line.connection.close()


def values(replies: list[tuple[Any, BaseException | None]]) -> list[Any]:
    """What each call returned. Raises the first error among them."""
    for _, error in replies:
        if error is not None:
            raise error
    return [value for value, _ in replies]


def serve(parent: int, connection: int) -> None:
    """Answers messages until the parent stops this process or is gone."""

    def has_parent() -> bool:
        return os.getppid() == parent

    threading.Thread(target=_exit_unless, args=(has_parent,), daemon=True).start()
    silence_warning()
    line = _Line(Connection(connection))
    held: Any = None
    while (message := line.receive(has_parent)) is not None:
        reply = b""
        try:
            if len(message) == 1:
                held.step(message[0])
            else:
                function, arguments = unpacked(message)
                if held is None:
                    held = function(*arguments)
                else:
                    reply = packed((function(held, *arguments), None))
        except BaseException as error:
            reply = _failure(error)
        line.send(reply)


def _exit_unless(has_parent: Callable[[], bool]) -> None:
    """Ends the process even while an opponent is thinking."""
    while has_parent():
        time.sleep(_PATROL_SECONDS)
    os._exit(1)


def _failure(error: BaseException) -> bytes:
    """The error itself if it survives pickling, and otherwise one that quotes it."""
    trace = f"Raised in worker process {os.getpid()}:\n{''.join(traceback.format_exception(error))}"
    error.add_note(trace)
    try:
        reply = packed((None, error))
        unpacked(reply)
    except Exception:
        return packed((None, RuntimeError(trace)))
    return reply
