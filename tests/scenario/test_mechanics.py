from pathlib import Path

import pytest

from mtg_env.scenario import read_file, read_scenario, run_scenario

WRITTEN = [values for _, values in read_file(Path(__file__).with_name("mechanics.yaml"))]


@pytest.mark.parametrize("written", WRITTEN, ids=lambda written: written["name"])
def test_the_script_can_say_it(written):
    assert run_scenario(read_scenario(written)) is None
