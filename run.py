"""Set up .venv, compile the package into it when its sources have changed, and run a job.

python run.py tournament [ARGS]  four bundled decks with both agents, or `mtg-env tournament ARGS`
python run.py test [ARGS]        lint, types, import layers and tests, or only `pytest ARGS`
python run.py benchmark [ARGS]   benchmarks/speed.py
python run.py soak [ARGS]        benchmarks/soak.py
"""

from __future__ import annotations

import configparser
import difflib
import hashlib
import os
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(BIN / "python")
PIP_INSTALL = [PYTHON, "-I", "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]

OLDEST_PYTHON = (3, 11)
TORCH = "torch==2.13.0"
FIRST_DECKS = ("red-green-devour", "red-green-energy", "red-white-vehicles", "zombie-amplify")
BUILD_FILES = ("setup.py", "setup.cfg", "pyproject.toml")
BUILD_FOLDERS = ("mtg_env", "agents", "scenarios")
BUILD_VARIABLES = ("MTG_ENV_INTERPRETED", "MTG_ENV_OPT_LEVEL", "MTG_ENV_PROFILE", "CC", "CFLAGS")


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


def set_up(step: str, fingerprint: str, description: str, command: list[str]) -> None:
    """Run a step of the set-up, unless it last succeeded with the same fingerprint."""
    stamp = VENV / f"{step}.stamp"
    if stamp.is_file() and stamp.read_text() == fingerprint:
        return
    stamp.unlink(missing_ok=True)
    say(description)
    start = time.monotonic()
    with subprocess.Popen(command, stdout=sys.stderr, env=environment()) as process:
        while process.poll() is None:
            with suppress(subprocess.TimeoutExpired):
                process.wait(timeout=20)
            say(f"  {time.monotonic() - start:.0f} s")
    if process.returncode != 0:
        sys.exit(f"[run.py] failed: {' '.join(command)}")
    stamp.write_text(fingerprint)


def source_fingerprint() -> str:
    digest = hashlib.sha256(repr([os.environ.get(name) for name in BUILD_VARIABLES]).encode())
    paths = [ROOT / name for name in BUILD_FILES]
    paths += sorted(path for folder in BUILD_FOLDERS for path in (ROOT / folder).rglob("*"))
    for path in paths:
        if path.is_file() and "__pycache__" not in path.parts:
            digest.update(repr((path.relative_to(ROOT).as_posix(), path.read_bytes())).encode())
    return digest.hexdigest()


def install_package() -> None:
    set_up("venv", str(VENV), "Creating .venv", [sys.executable, "-m", "venv", str(VENV)])
    description = "Installing and compiling mtg-env, which takes a few minutes"
    set_up("package", source_fingerprint(), description, [*PIP_INSTALL, str(ROOT)])


def install_tools() -> None:
    # The extras are installed by their requirements, since naming the package would rebuild it.
    config = configparser.ConfigParser()
    config.read(ROOT / "setup.cfg", encoding="utf-8")
    extras = config["options.extras_require"]
    tools = [tool for extra in ("dev", "train", "dask") for tool in extras[extra].split()]
    set_up("torch", TORCH, "Installing PyTorch", [*PIP_INSTALL, TORCH])
    set_up("tools", " ".join(tools), "Installing the test tools", [*PIP_INSTALL, *tools])


def tournament(arguments: list[str]) -> int:
    decks = [f"--deck={name}" for name in FIRST_DECKS]
    arguments = arguments or [*decks, "--agent=random", "--agent=heuristic", "--out=results/first"]
    return run([str(BIN / "mtg-env"), "tournament", *arguments])


def test(arguments: list[str]) -> int:
    install_tools()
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
    return run([PYTHON, str(ROOT / "benchmarks" / "speed.py"), *arguments])


def soak(arguments: list[str]) -> int:
    return run([PYTHON, str(ROOT / "benchmarks" / "soak.py"), *arguments])


JOBS: dict[str, Callable[[list[str]], int]] = {
    job.__name__: job for job in (tournament, test, benchmark, soak)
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
        install_package()
        return JOBS[job](rest)
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
