import os
import subprocess
import sys
from pathlib import Path

import pytest
from signature import signatures

import mtg_env

ROOT = Path(__file__).resolve().parents[2]


@pytest.mark.skipif(not mtg_env.is_compiled(), reason="there is no compiled build to compare")
def test_compiled_and_interpreted_builds_play_identical_games():
    source = os.pathsep.join(str(ROOT / folder) for folder in (".", "agents", "benchmarks"))
    environment = {**os.environ, "PYTHONPATH": source, "MTG_ENV_INTERPRETED": "1"}
    command = [sys.executable, str(ROOT / "tests" / "support" / "signature.py")]
    printed = subprocess.check_output(command, env=environment, text=True)
    assert printed.splitlines() == ["False", *signatures()]
