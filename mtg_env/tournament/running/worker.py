"""The object that a tournament's worker process holds."""

from __future__ import annotations

import os
import pickle
import sys
import traceback

from mtg_env.build import VERSION
from mtg_env.errors import InputError
from mtg_env.processes.child import exit_with_parent_thread, print_to_stderr
from mtg_env.processes.shared_memory import SharedMemory
from mtg_env.tournament.running.playing import Incidents, Played, play_chunk
from mtg_env.tournament.running.referee import cause_of
from mtg_env.tournament.scheduling.configuration import Configuration
from mtg_env.tournament.scheduling.entry import agent_version
from mtg_env.tournament.scheduling.schedule import Chunk


class ChunkPlayer:
    _configuration: Configuration

    def __init__(self, progress: SharedMemory) -> None:
        exit_with_parent_thread()
        print_to_stderr()
        sys.path.append(os.getcwd())  # for agents in the working folder
        self._progress = memoryview(progress.map()).cast("q")

    def play(
        self, configuration: bytes | None, chunk: Chunk, incidents: Incidents | None
    ) -> Played | str:
        """What was played, or why this worker can play nothing.

        `configuration` is pickled, or None for the same as in the last call.
        """
        try:
            if configuration is not None:
                self._configuration = _checked(pickle.loads(configuration))
            return play_chunk(self._configuration, chunk, self._progress, incidents)
        except Exception as error:
            return str(error) if isinstance(error, InputError) else cause_of(error)
        except BaseException:  # An agent's KeyboardInterrupt, say, is its crash and not the run's.
            traceback.print_exc()
            os._exit(1)


def _checked(configuration: Configuration) -> Configuration:
    """Other code would give other results. This also loads each agent before any clock runs."""
    if configuration.engine_version != VERSION:
        raise InputError(f"it has mtg-env {VERSION}, not {configuration.engine_version}")
    for agent, version in configuration.agent_versions.items():
        if agent_version(agent) != version:
            raise InputError(f"its agent {agent!r} is not the one that the tournament began with")
    return configuration
