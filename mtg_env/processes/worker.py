"""Starts a worker process, exchanges messages with it, and stops it. `child.py` is its other end.

It is a fresh interpreter, not a `multiprocessing` child. So it never imports the caller's script,
inherits none of its threads, and can be started from a daemonic process.
"""

from __future__ import annotations

import os
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from multiprocessing.connection import Pipe
from typing import Any, Final, TypeAlias

from mtg_env.processes.messages import Channel, unpacked
from mtg_env.processes.shared_memory import SharedMemory

Reply: TypeAlias = tuple[Any, BaseException | None]
"""What a call returned, and what it raised."""

_PROGRAM: Final = (
    "import sys; sys.path[:] = sys.argv[3:]; "
    "from mtg_env.processes.child import serve; serve(*map(int, sys.argv[1:3]))"
)
# With a worker on each core, numerical libraries should not start a thread for every core.
_ONE_THREAD: Final = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}


class Worker:
    """The parent's end. Each `send` is answered by one `receive`.

    The process has the parent's `sys.path`, environment and output, and can map `memory`.
    """

    def __init__(self, *memory: SharedMemory) -> None:
        ours, theirs = Pipe()
        self._channel = Channel(ours)
        numbers = map(str, (os.getpid(), theirs.fileno()))
        with theirs:
            self._process = subprocess.Popen(
                [sys.executable, "-u", "-c", _PROGRAM, *numbers, *map(str, sys.path)],
                stdin=subprocess.DEVNULL,
                env={**_ONE_THREAD, **os.environ},
                **_platform_options(theirs.fileno(), memory),
            )

    def send(self, message: bytes) -> None:
        self._channel.send(message)

    def wait(self, seconds: float) -> bool:
        """Whether it answered or died within this time, so that `receive` will not block."""
        return self._channel.wait(seconds) or not self._is_alive()

    def receive(self) -> Reply:
        """Raises ChildProcessError if the process has died."""
        message = self._channel.receive(self._is_alive)
        if message is None:
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(1)
            raise ChildProcessError(
                f"worker process {self._process.pid} died with exit code "
                f"{self._process.returncode}, and its games are lost. An environment's reset() "
                "starts new workers, and a training run resumes when it is started again. "
                "With workers=1, games run in the calling process, where they can be debugged."
            )
        reply: Reply = unpacked(message) if message else (None, None)
        return reply

    def kill(self) -> None:
        """Any thread may call this. In a fork it does nothing: `Popen` signals only its child."""
        self._process.kill()

    def stop(self) -> int:
        """Kills the process if it is running, closes the channel, and returns the exit status."""
        self.kill()
        status = self._process.wait()
        self._channel.close()
        return status

    def _is_alive(self) -> bool:
        return self._process.poll() is None


def values(replies: list[Reply]) -> list[Any]:
    """What each call returned. Raises the first error among them."""
    for _, error in replies:
        if error is not None:
            raise error
    return [value for value, _ in replies]


def _platform_options(connection: int, memory: Sequence[SharedMemory]) -> dict[str, Any]:
    """What the process inherits, and a group of its own, so that Ctrl-C reaches only its parent."""
    if sys.platform == "win32":
        os.set_handle_inheritable(connection, True)
        return {
            "startupinfo": subprocess.STARTUPINFO(lpAttributeList={"handle_list": [connection]}),
            "creationflags": subprocess.CREATE_NEW_PROCESS_GROUP,
        }
    return {"pass_fds": (connection, *(each.descriptor for each in memory)), "process_group": 0}
