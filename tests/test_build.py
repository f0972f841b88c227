import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from workload import require_full_build

from mtg_env.build import WrongBuildError, is_compiled, require_current_build
from mtg_env.resources import PACKAGE

ROOT = Path(__file__).resolve().parents[1]


@pytest.fixture
def checkout(tmp_path):
    """A copy of the project's sources."""
    copy = tmp_path / "checkout"
    for name in ("mtg_env", "agents", "scenarios", "build_support"):
        shutil.copytree(ROOT / name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("setup.py", "setup.cfg", "pyproject.toml", "MANIFEST.in", "LICENSE"):
        shutil.copy(ROOT / name, copy)
    return copy


def python(code, folder, **variables):
    ours = ("MTG_ENV_INTERPRETED", "PYTHONPATH", "PYTHONWARNINGS")
    inherited = {name: value for name, value in os.environ.items() if name not in ours}
    return subprocess.run(
        [sys.executable, "-B", "-c", code],
        cwd=folder,
        env={**inherited, **variables},
        capture_output=True,
        text=True,
    )


WARN_TWICE = "from mtg_env.build import warn_if_interpreted as warn; warn(); warn()"


def test_the_tests_run_compiled_unless_told_otherwise():
    assert is_compiled() or os.environ.get("MTG_ENV_INTERPRETED") == "1"


def test_a_checkout_warns_once_that_it_hides_the_installed_build(checkout):
    run = python(WARN_TWICE, checkout, PYTHONPATH="agents", PYTHONWARNINGS="always")
    assert run.returncode == 0
    assert run.stderr.count("mtg-env is interpreted") == 1
    assert "hides any installed build" in run.stderr


def test_the_warning_can_be_silenced(checkout):
    run = python(WARN_TWICE, checkout, PYTHONPATH="agents", MTG_ENV_INTERPRETED="1")
    assert (run.returncode, run.stderr) == (0, "")


def test_an_interpreted_build_is_refused_unless_asked_for(checkout):
    code = "import mtg_env.build, pathlib; mtg_env.build.require_current_build(pathlib.Path())"
    assert "WrongBuildError" in python(code, checkout, PYTHONPATH="agents").stderr
    assert python(code, checkout, PYTHONPATH="agents", MTG_ENV_INTERPRETED="1").returncode == 0


@pytest.mark.parametrize(
    "name", ["mtg_env/errors.py", "agents/mtg_agents/new.py", "scenarios/decks/new.txt"]
)
def test_a_build_is_stale_once_a_source_changes(checkout, name):
    require_current_build(checkout)
    with (checkout / name).open("a") as file:
        file.write("# changed\n")
    with pytest.raises(WrongBuildError, match=f"stale.*{name}"):
        require_current_build(checkout)


@pytest.mark.skipif(not is_compiled(), reason="only a compiled build can be quick")
def test_a_quick_build_is_refused_only_where_speed_matters(monkeypatch):
    monkeypatch.setattr("mtg_env.build.is_quick", lambda: True)
    require_current_build(ROOT)
    with pytest.raises(SystemExit):
        require_full_build()
    monkeypatch.setattr("mtg_env.build.is_quick", lambda: False)
    require_full_build()


def test_a_pattern_that_matches_no_module_fails_the_build(checkout, tmp_path):
    (checkout / "mtg_env" / "game.py").rename(checkout / "mtg_env" / "moved.py")
    build = f"from setuptools import build_meta; build_meta.build_wheel({str(tmp_path)!r})"
    run = python(build, checkout, MTG_ENV_INTERPRETED="1")
    assert run.returncode != 0
    assert "'mtg_env/game.py', in setup.py's COMPILED, matches no module" in run.stderr


# Each level of nesting is a list that holds a game, so that games are freed at every depth up to
# beyond that at which CPython starts to put off freeing: 50 levels, or 10,000 from Python 3.13.
DROP_NESTED_GAMES = """
import sys
from mtg_env import Game
from mtg_env.decks import bundled_decks
game = Game(bundled_decks()[:2], seed=0)
for _ in range(30):
    game.step(0)
nest = []
for depth in range(11_000 if sys.version_info >= (3, 13) else 200):
    copy = game.clone()
    copy.step(0)  # until it moves, a clone shares its state
    nest = [nest, copy]
del nest
print("freed")
"""


@pytest.mark.skipif(not is_compiled(), reason="the interpreter frees its objects safely")
def test_games_in_a_deep_structure_are_freed_without_corrupting_memory(tmp_path):
    run = python(DROP_NESTED_GAMES, tmp_path, PYTHONMALLOC="debug", PYTHONPATH=str(PACKAGE.parent))
    assert (run.returncode, run.stdout) == (0, "freed\n"), run.stderr


@pytest.mark.skipif(os.name == "nt", reason="CC does not choose the compiler on Windows")
def test_without_a_compiler_the_package_builds_warns_and_plays(checkout, tmp_path):
    sources = set(checkout.rglob("*"))
    build = f"from setuptools import build_meta; build_meta.build_wheel({str(tmp_path)!r})"
    run = python(build, checkout, CC="no-such-compiler")
    assert run.returncode == 0, run.stderr
    assert set(checkout.rglob("*")) == sources

    [wheel] = tmp_path.glob("*-none-any.whl")
    site = tmp_path / "site"
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(site)
    installed = {path.name for path in site.iterdir() if path.suffix != ".dist-info"}
    assert installed == {"mtg_env", "mtg_agents"}
    assert (site / "mtg_env" / "py.typed").exists()

    play = (
        "from mtg_env.decks import bundled_decks; from mtg_env.cli import main; raise SystemExit("
        "main(['tournament', '--deck', bundled_decks()[0], '--games', '2', '--workers', '2']))"
    )
    run = python(play, tmp_path, PYTHONPATH=str(site))
    assert run.returncode == 0, run.stderr
    assert run.stderr.count("installed without a C compiler") == 1
    assert "Standings" in run.stdout
