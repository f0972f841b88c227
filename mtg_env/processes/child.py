"""What runs inside a worker process: it holds one object, and answers calls on it.

A message is a packed function and its arguments. The first makes the object, and the rest are
called on it. For speed, a message of one byte calls the object's `step` with that number, and an
empty reply stands for None.
"""

from __future__ import annotations

import ctypes
import os
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable
from typing import Any, Final

from mtg_env.build import silence_warning
from mtg_env.processes.messages import LIVENESS_SECONDS, Channel, Connection, packed, unpacked

_PR_SET_PDEATHSIG: Final = 1


def serve(parent: int, connection: int) -> None:
    """Answers messages until the parent stops this process or is gone."""
    has_parent = _liveness_check(parent)
    threading.Thread(target=_exit_unless, args=(has_parent,), daemon=True).start()
    silence_warning()
    channel = Channel(Connection(connection))
    target: Any = None
    while (message := channel.receive(has_parent)) is not None:
        reply = b""
        try:
            if len(message) == 1:
                target.step(message[0])
            else:
                function, arguments = unpacked(message)
                if target is None:
                    target = function(*arguments)
                else:
                    reply = packed((function(target, *arguments), None))
        except BaseException as error:
            reply = _error_reply(error)
        channel.send(reply)


def print_to_stderr() -> None:
    """Keeps what this process prints, from Python or C, out of its parent's standard output."""
    os.dup2(2, 1)
    sys.stdout = sys.stderr


def exit_with_parent_thread() -> None:
    """Has Linux kill this process when the thread that started it ends.

    That works even while compiled code holds the GIL, which `_exit_unless` needs.
    """
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)


def _liveness_check(parent: int) -> Callable[[], bool]:
    if sys.platform == "win32":  # There an orphan keeps its parent's id.
        import _winapi

        handle = _winapi.OpenProcess(_winapi.SYNCHRONIZE, False, parent)
        return lambda: _winapi.WaitForSingleObject(handle, 0) == _winapi.WAIT_TIMEOUT
    return lambda: os.getppid() == parent


def _exit_unless(has_parent: Callable[[], bool]) -> None:
    """Ends the process even in the middle of a call."""
    while has_parent():
        time.sleep(LIVENESS_SECONDS)
    os._exit(1)


def _error_reply(error: BaseException) -> bytes:
    """The error itself if it survives pickling, and otherwise one that quotes it."""
    trace = f"Raised in worker process {os.getpid()}:\n{''.join(traceback.format_exception(error))}"
    error.add_note(trace)
    try:
        reply = packed((None, error))
        unpacked(reply)
    except Exception:
        return packed((None, RuntimeError(trace)))
    return reply
