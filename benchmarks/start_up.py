"""How long a new process takes to import the package and play a first game.

    python benchmarks/start_up.py [--rounds 9]

Each figure is the median over fresh processes, from the interpreter's start to its exit, with
bytecode cached as pip leaves it. The status is 1 if a first game takes a second or more.
"""

from __future__ import annotations

import argparse
import os
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from statistics import median
from typing import NamedTuple

TARGET_SECONDS = 1

PROGRAMS = {
    "python alone": "",
    "import mtg_env": "import mtg_env",
    "a first Game": """
import mtg_agents, mtg_env
mtg_env.Game(["slivers", "tempo-morph"], seed=1).play([mtg_agents.make("heuristic")] * 2)
""",
    "a first Gymnasium game": """
import gymnasium
env = gymnasium.make("mtg_env:MTG-v0")
env.reset(seed=1)
while not any(env.step(0)[2:4]):
    pass
""",
}


class Usage(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float


def run_python(
    arguments: Sequence[str], folder: str | None = None, settings: Mapping[str, str] = {}
) -> Usage:
    """`settings` are more environment variables."""
    environment = {**os.environ, "PYTHONDONTWRITEBYTECODE": "", **settings}
    command = [sys.executable, "-P", *arguments]
    start = time.perf_counter()
    process = subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = status
    if status:
        raise SystemExit(f"this failed: {' '.join(command)}")
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
    return Usage(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, megabytes)


def median_of(runs: Sequence[Usage]) -> Usage:
    return Usage(*map(median, zip(*runs, strict=True)))


def usage_text(usage: Usage) -> str:
    return f"{usage.seconds:5.2f} s  {usage.cpu_seconds:5.2f} CPU s  {usage.megabytes:4.0f} MB"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=9)
    count = max(1, parser.parse_args().rounds)
    # The programs take turns, so that a busy spell slows them alike. The first round warms up.
    rounds = [[run_python(["-c", code]) for code in PROGRAMS.values()] for _ in range(count + 1)]
    medians = [median_of(runs) for runs in zip(*rounds[1:], strict=True)]
    for name, usage in zip(PROGRAMS, medians, strict=True):
        print(f"{name:<23} {usage_text(usage)}")
    return 0 if all(usage.seconds < TARGET_SECONDS for usage in medians) else 1


if __name__ == "__main__":
    sys.exit(main())
