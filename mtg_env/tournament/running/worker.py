"""The object that a tournament's worker process holds."""

from __future__ import annotations

import os
import pickle
import sys
import traceback

from mtg_agents.versions import AgentChangedError, RunAgents
from mtg_env.build import VERSION
from mtg_env.errors import InputError
from mtg_env.processes.child import exit_with_parent_thread, print_to_stderr
from mtg_env.processes.shared_memory import SharedMemory
from mtg_env.tournament.running.playing import Incidents, Played, play_chunk
from mtg_env.tournament.running.referee import cause_of
from mtg_env.tournament.scheduling.configuration import Configuration
from mtg_env.tournament.scheduling.schedule import Chunk


class ChunkPlayer:
    _configuration: Configuration

    def __init__(self, progress: SharedMemory) -> None:
        exit_with_parent_thread()
        print_to_stderr()
        sys.path.append(os.getcwd())  # for agents in the working folder
        self._progress = memoryview(progress.map()).cast("q")
        self._agents = RunAgents()

    def play(self, setup: bytes | None, chunk: Chunk, incidents: Incidents | None) -> Played | str:
        """What was played, or why this worker can play nothing.

        `setup` is a `Job`'s, or None for the same as in the last call.
        """
        try:
            if setup is not None:
                self._set_up(setup)
            return play_chunk(self._configuration, chunk, self._agents, self._progress, incidents)
        except (InputError, AgentChangedError) as error:
            return str(error)
        except Exception as error:
            return cause_of(error)
        except BaseException:  # An agent's KeyboardInterrupt, say, is its crash and not the run's.
            traceback.print_exc()
            os._exit(1)

    def _set_up(self, setup: bytes) -> None:
        """Other code would give other results. This also loads each agent before any clock runs."""
        self._configuration, policies = pickle.loads(setup)
        if (wanted := self._configuration.engine_version) != VERSION:
            raise InputError(f"it has mtg-env {VERSION}, not {wanted}")
        self._agents.require(self._configuration.agent_versions, policies)
