"""A worker process: it plays the chunks that arrive on standard input, until that closes."""

from __future__ import annotations

import ctypes
import mmap
import os
import pickle
import queue
import signal
import sys
import threading
from contextlib import suppress
from typing import IO, Any, Final

from mtg_env.build import VERSION, silence_warning
from mtg_env.errors import InputError
from mtg_env.tournament.running.playing import play_chunk
from mtg_env.tournament.running.referee import cause_of
from mtg_env.tournament.scheduling.configuration import Configuration
from mtg_env.tournament.scheduling.entry import agent_version

_SET_PARENT_DEATH_SIGNAL: Final = 1


def serve(beacon_file: str) -> None:
    """A request is a pickled configuration, or None for the last one, a chunk and its incidents.

    The reply is what was played, or text that says why this worker can play nothing.
    """
    silence_warning()
    if sys.platform == "linux":  # `_listen` cannot run while an agent is stuck in compiled code.
        ctypes.CDLL(None).prctl(_SET_PARENT_DEATH_SIGNAL, signal.SIGKILL)
    with open(beacon_file, "r+b") as file:
        beacon = memoryview(mmap.mmap(file.fileno(), 0)).cast("q")
    with suppress(OSError):  # On Windows the parent must delete it.
        os.unlink(beacon_file)
    # Agents may read and print, without touching the pipes.
    incoming, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    requests: queue.SimpleQueue[Any] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(incoming, requests), daemon=True).start()
    while True:
        job, chunk, incidents = requests.get()
        reply: object
        try:
            if job is not None:
                configuration = _checked(pickle.loads(job))
            reply = play_chunk(configuration, chunk, beacon, incidents)
        except Exception as error:
            reply = str(error) if isinstance(error, InputError) else cause_of(error)
        try:
            pickle.dump(reply, replies)
            replies.flush()
        except OSError:
            os._exit(0)


def _listen(incoming: IO[bytes], requests: queue.SimpleQueue[Any]) -> None:
    """Ends the process once its parent has gone, even in the middle of a game."""
    try:
        while True:
            requests.put(pickle.load(incoming))
    finally:
        os._exit(0)


def _checked(configuration: Configuration) -> Configuration:
    """Other code would give other results. This also loads each agent before any clock runs."""
    if configuration.engine_version != VERSION:
        raise InputError(f"it has mtg-env {VERSION}, not {configuration.engine_version}")
    for agent, version in configuration.agent_versions.items():
        if agent_version(agent) != version:
            raise InputError(f"its agent {agent!r} is not the one that the tournament began with")
    return configuration
