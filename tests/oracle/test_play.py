"""Compiled cards do what their text says."""

from pathlib import Path

import pytest
import yaml
from invented import printed

from mtg_env.oracle import compile_card
from mtg_env.scenario import read_scenario, run_scenario

WRITTEN = [
    written
    for path in sorted(Path(__file__).parent.glob("play*.yaml"))
    for written in yaml.safe_load(path.read_text(encoding="utf-8"))
]


@pytest.mark.parametrize("written", WRITTEN, ids=lambda written: written["name"])
def test_scenario(written):
    scenario = dict(written)
    cards = [compile_card(printed(*each)) for each in scenario.pop("invented").items()]
    failure = run_scenario(read_scenario(scenario, cards))
    assert failure is None, failure
