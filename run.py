"""Set up .venv, compile the package into it when its sources have changed, and run a job.

python run.py demo [DIR]         train a policy, rank it against the built-in agents, and report
python run.py tournament [ARGS]  `mtg-env tournament ARGS`
python run.py test [ARGS]        lint, types, import layers and tests, or only `pytest ARGS`
python run.py benchmark [ARGS]   benchmarks/speed.py
python run.py soak [ARGS]        benchmarks/soak.py
python run.py build [ARGS]       only compile; with --quick, much sooner, and only for tests
"""

from __future__ import annotations

import argparse
import configparser
import difflib
import hashlib
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
SCRIPTS = "Scripts" if os.name == "nt" else "bin"
BIN = VENV / SCRIPTS
PYTHON = str(BIN / "python")
MTG_ENV = [str(BIN / "mtg-env")]
PIP = ["-I", "-m", "pip", "--quiet", "--disable-pip-version-check"]

OLDEST_PYTHON = (3, 11)
TORCH = "torch==2.13.0"
TEST_EXTRAS = ("dev", "train", "dask", "rllib", "examples")
BUILD_FILES = ("setup.py", "setup.cfg", "pyproject.toml")
BUILD_FOLDERS = ("mtg_env", "agents", "scenarios", "build_support")
BUILD_VARIABLES = ("MTG_ENV_INTERPRETED", "MTG_ENV_UNTUNED", "MTG_ENV_PROFILE", "CC", "CFLAGS")
SECONDS_BETWEEN_NEWS = 20

DEMO_FOLDER = "results/demo"
DEMO_DECKS = ("red-green-energy", "red-white-vehicles", "zombie-amplify")
DEMO_TRAINING = "--warm-start 400000 --steps 130000 --learning-rate 3e-4 --eval-games 100"
DEMO_RIVALS = ("random", "heuristic", "mcts:simulations=30", "ppo")
DEMO_GAMES = 6


class Step(NamedTuple):
    """A part of the set-up. It is skipped if it last succeeded with the same fingerprint."""

    name: str
    fingerprint: str
    description: str
    command: Sequence[str]
    quick: bool = False

    @property
    def stamp(self) -> Path:
        return VENV / f"{self.name}.stamp"

    @property
    def is_done(self) -> bool:
        return self.stamp.is_file() and self.stamp.read_text() == self.fingerprint


def say(message: str) -> None:
    print(f"[run.py] {message}", file=sys.stderr, flush=True)


def environment(**extra: str) -> dict[str, str]:
    """The caller's environment, less any way for the checkout to hide the installed build."""
    folders = os.environ.get("PYTHONPATH", "").split(os.pathsep)
    kept = [each for each in folders if Path(each).resolve() not in (ROOT, ROOT / "agents")]
    return {**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, kept)), **extra}


def run(command: list[str], folder: Path | None = None, **variables: str) -> int:
    """The exit status of a command. Ctrl-C reaches it too, and it is left to finish by itself."""
    process = subprocess.Popen(command, cwd=folder, env=environment(**variables))
    try:
        return process.wait()
    except KeyboardInterrupt:
        process.wait()
        raise


def set_up(*queues: Sequence[Step]) -> None:
    """Run the queues side by side, and the steps of each in order. Exit if any step fails.

    A failure stops only its own queue, so that what the others have done is kept.
    """
    start = time.monotonic()
    under_way: list[str] = []

    def work_through(queue: Sequence[Step]) -> bool:
        for step in queue:
            if step.is_done:
                continue
            step.stamp.unlink(missing_ok=True)
            say(step.description)
            under_way.append(step.name)
            variables = environment(MTG_ENV_QUICK=str(int(step.quick)))
            status = subprocess.call(step.command, stdout=sys.stderr, env=variables)
            under_way.remove(step.name)
            if status != 0:
                say(f"failed: {' '.join(step.command)}")
                return False
            step.stamp.write_text(step.fingerprint)
        return True

    with ThreadPoolExecutor(len(queues)) as threads:
        outcomes = [threads.submit(work_through, queue) for queue in queues]
        while wait(outcomes, SECONDS_BETWEEN_NEWS).not_done:
            minutes, seconds = divmod(round(time.monotonic() - start), 60)
            say(f"  {minutes}:{seconds:02} {', '.join(under_way)}")
    if not all(outcome.result() for outcome in outcomes):
        sys.exit("[run.py] the set-up failed, as shown above; the same command goes on from there")


def source_fingerprint() -> str:
    digest = hashlib.sha256(repr([os.environ.get(name) for name in BUILD_VARIABLES]).encode())
    paths = [ROOT / name for name in BUILD_FILES]
    paths += sorted(path for folder in BUILD_FOLDERS for path in (ROOT / folder).rglob("*"))
    for path in paths:
        if path.is_file() and "__pycache__" not in path.parts:
            digest.update(repr((path.relative_to(ROOT).as_posix(), path.read_bytes())).encode())
    return digest.hexdigest()


def libraries(extras: Sequence[str]) -> list[Step]:
    """They are installed by their own names, since naming the package would build it again."""
    config = configparser.ConfigParser()
    config.read(ROOT / "setup.cfg", encoding="utf-8")
    groups = {"libraries": config["options"]["install_requires"]}
    if "train" in extras:
        groups["torch"] = TORCH
    groups |= {f"{extra}-extra": config["options.extras_require"][extra] for extra in extras}
    return [
        Step(name, listed, f"Installing {name}", [PYTHON, *PIP, "install", *listed.split()])
        for name, listed in groups.items()
    ]


def install(*extras: str) -> None:
    """The wheel is built in an environment of its own, so the libraries can go in meanwhile."""
    builder, wheels, sources = VENV / "builder", VENV / "wheel", source_fingerprint()
    venv = [sys.executable, "-m", "venv"]
    pip_wheel = [str(builder / SCRIPTS / "python"), *PIP, "wheel", "--no-deps", "--wheel-dir"]
    about = "Compiling mtg-env, which takes two or three minutes on two cores"
    compiling = Step("compiling", sources, about, [*pip_wheel, str(wheels), str(ROOT)])
    VENV.mkdir(exist_ok=True)
    if not compiling.is_done:
        shutil.rmtree(wheels, ignore_errors=True)
    set_up(
        [Step("builder", str(VENV), "Preparing to compile", [*venv, str(builder)]), compiling],
        [Step("venv", str(VENV), "Creating .venv", [*venv, str(VENV)]), *libraries(extras)],
    )
    replace = [PYTHON, *PIP, "install", "--no-deps", "--force-reinstall"]
    set_up(
        [Step("package", sources, "Installing mtg-env", [*replace, *map(str, wheels.glob("*"))])]
    )


def pip_build(python: str, *options: str) -> list[str]:
    """The command that builds and installs the package with the tools that `python` has."""
    own_tools = ["--no-build-isolation", "--check-build-dependencies", "--no-deps"]
    return [python, *PIP, "install", *own_tools, *options, str(ROOT)]


def install_quickly(*extras: str) -> None:
    """The dev extra has mypyc, which saves setting up an environment for each build."""
    VENV.mkdir(exist_ok=True)
    venv = Step("venv", str(VENV), "Creating .venv", [sys.executable, "-m", "venv", str(VENV)])
    command = pip_build(PYTHON, "--force-reinstall")
    about = "Compiling what has changed in mtg-env, with little optimization"
    package = Step("package", f"quick {source_fingerprint()}", about, command, quick=True)
    set_up([venv, *libraries(extras), package])


def prefers_quick() -> Path:
    """While this file exists, `test` rebuilds quickly. `build` makes it or removes it."""
    return VENV / "quick"


def install_into(folder: Path, quick: bool) -> int:
    """pip replaces whole folders there, so it must hold nothing but an earlier build."""
    records = list(folder.glob("mtg_env-*.dist-info"))
    ours = {"mtg_env", "mtg_agents", "bin", *(each.name for each in records)} if records else set()
    if folder.is_file() or any(each.name not in ours for each in folder.glob("*")):
        say(f"{folder} must be a new or empty folder, or hold only an earlier build")
        return 2
    command = pip_build(sys.executable, "--upgrade", "--target", str(folder))
    if status := run(command, MTG_ENV_QUICK=str(int(quick))):
        return status
    say(f"Built. To use it, set PYTHONPATH={folder.resolve()}")
    return 0


def build(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser("run.py build", description="Compile and install mtg-env.")
    parser.add_argument(
        "--quick",
        action="store_true",
        help="barely optimize, and compile only what has changed; benchmarks refuse the result",
    )
    parser.add_argument(
        "--into",
        type=Path,
        metavar="DIR",
        help="install there and leave .venv alone; this Python must have the build's requirements",
    )
    options = parser.parse_args(arguments)
    if options.into is not None:
        return install_into(options.into, options.quick)
    if options.quick:
        install_quickly("dev")
        prefers_quick().touch()
    else:
        prefers_quick().unlink(missing_ok=True)
        install()
    return 0


def demo(arguments: list[str]) -> int:
    """Both commands resume, so running it again only finishes what is left, and reports."""
    if len(arguments) > 1 or any(each.startswith("-") for each in arguments):
        say(f"demo takes only a folder for its results, by default {DEMO_FOLDER}")
        return 2
    folder = Path(arguments[0] if arguments else DEMO_FOLDER)
    install("train")
    policy, decks = folder / "policy", ["--deck", *DEMO_DECKS]
    say("1 of 2: training a policy, by imitating the heuristic and then by self-play")
    if status := run([*MTG_ENV, "train", f"--out={policy}", *decks, *DEMO_TRAINING.split()]):
        return status
    say(f"2 of 2: ranking it, as ppo:{policy}, against the built-in agents")
    agents = ["--agent", f"ppo:{policy}", *DEMO_RIVALS]
    return run(
        [*MTG_ENV, "tournament", f"--out={folder}", *decks, *agents, f"--games={DEMO_GAMES}"]
    )


def tournament(arguments: list[str]) -> int:
    install()
    return run([*MTG_ENV, "tournament", *arguments])


def test(arguments: list[str]) -> int:
    (install_quickly if prefers_quick().exists() else install)(*TEST_EXTRAS)
    if arguments:
        return run([str(BIN / "pytest"), *arguments], ROOT)
    sources = {"PYTHONPATH": os.pathsep.join([str(ROOT), str(ROOT / "agents")])}
    checks: list[tuple[str, dict[str, str]]] = [
        ("ruff check .", {}),
        ("ruff format --check .", {}),
        ("mypy", {}),
        ("lint-imports", sources),
        ("pytest --quiet --numprocesses=auto", {}),
    ]
    failed = []
    for check, variables in checks:
        say(check)
        tool, *options = check.split()
        if run([str(BIN / tool), *options], ROOT, **variables) != 0:
            failed.append(check)
    say(f"Failed: {'; '.join(failed)}" if failed else "All checks passed")
    return 1 if failed else 0


def benchmark(arguments: list[str]) -> int:
    install()
    return run([PYTHON, str(ROOT / "benchmarks" / "speed.py"), *arguments])


def soak(arguments: list[str]) -> int:
    install()
    return run([PYTHON, str(ROOT / "benchmarks" / "soak.py"), *arguments])


JOBS: dict[str, Callable[[list[str]], int]] = {
    job.__name__: job for job in (demo, tournament, test, benchmark, soak, build)
}


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        say(f"mtg-env needs Python 3.11 or later, and this is {sys.version.split()[0]}")
        return 2
    if not arguments or arguments[0] in ("-h", "--help"):
        print(__doc__)
        return 0 if arguments else 2
    job, *rest = arguments
    if job not in JOBS:
        close = difflib.get_close_matches(job, JOBS) or list(JOBS)
        say(f"unknown job {job!r}; did you mean {' or '.join(close)}?")
        return 2
    try:
        return JOBS[job](rest)
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
