"""Scenarios: a board, a script and what must then be true. See docs/scenarios.md."""

from mtg_env.scenario.reading.files import find_files, read_file, read_text
from mtg_env.scenario.reading.loading import Scenario, read_scenario
from mtg_env.scenario.running.runner import run_scenario
from mtg_env.scenario.starts import game_from

__all__ = [
    "Scenario",
    "find_files",
    "game_from",
    "read_file",
    "read_scenario",
    "read_text",
    "run_scenario",
]
