"""What the package and its build say that they need."""

import configparser
import os
import subprocess
import sys
import tomllib
from importlib.metadata import packages_distributions, requires
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).resolve().parents[1]
BUILD = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["build-system"]
GAMES = """
import sys
before = set(sys.modules)
from profile_run import *
for format in ("duel", "commander"):
    game = Game(bundled_decks(format)[:2], seed=1, format=format, max_turns=2)
    play_checked(game.determinize(0, 1), mtg_agents.make("heuristic"))
print(*{name.partition(".")[0] for name in set(sys.modules) - before})
"""


def installed_by(lines):
    for each in map(Requirement, lines or ()):
        if each.marker is None or each.marker.evaluate({"extra": ""}):
            yield canonicalize_name(each.name)
            yield from installed_by(requires(each.name))


def test_libraries_whose_private_parts_are_used_have_one_bounded_range():
    config = configparser.ConfigParser()
    config.read(ROOT / "setup.cfg", encoding="utf-8")
    groups = [config["options"]["install_requires"], *config["options.extras_require"].values()]
    listed = [*map(Requirement, " ".join(groups).split() + BUILD["requires"])]
    for name in "librt mypy pettingzoo pyyaml sb3-contrib setuptools stable-baselines3".split():
        [versions] = {each.specifier for each in listed if each.name == name}
        assert any(each.operator in ("<", "~=") for each in versions), name


def test_the_build_requires_all_that_its_profile_imports():
    """A profiled build plays games where only the build's own requirements are installed."""
    path = os.pathsep.join(filter(None, [str(ROOT / "benchmarks"), os.environ.get("PYTHONPATH")]))
    command = [sys.executable, "-P", "-c", GAMES]
    modules = subprocess.check_output(command, env={**os.environ, "PYTHONPATH": path}, text=True)
    owners = packages_distributions()
    used = {canonicalize_name(name) for each in modules.split() for name in owners.get(each, ())}
    assert "numpy" in used
    assert used - {"mtg-env", *installed_by(BUILD["requires"])} == set()
