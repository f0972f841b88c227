import subprocess
import sys

import pytest


@pytest.fixture
def command():
    """The command line of `mtg-env`. With -P, as in the installed script, it ignores its folder."""
    return [sys.executable, "-P", "-m", "mtg_env"]


@pytest.fixture
def cli(command, tmp_path):
    """Runs `mtg-env` in an empty folder, and checks that it shows no traceback."""

    def run(*arguments):
        done = subprocess.run([*command, *arguments], cwd=tmp_path, capture_output=True, text=True)
        assert "Traceback" not in done.stderr
        return done

    return run
