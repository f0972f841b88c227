"""Count the instructions of random play on the bundled duel decks, with Valgrind's callgrind.

Unlike a time, the count barely depends on what else the machine is doing. Imports, loading the
decks and a warm-up are left out. Dealing, and choosing the random actions, are counted.
"""

from __future__ import annotations

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
from workload import positive, require_full_build

import mtg_agents
from mtg_env import Deck, Game, InputError, load_deck
from mtg_env.decks import bundled_decks

ENVS = 64
WARM_UP_STEPS = 300  # so that the games of the batch are spread over their lengths
PARTS = (("playouts", "decision"), ("vector-env", "step"))
REPEATABLE = {"PYTHONHASHSEED": "0", "OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"}


def playouts(decks: list[Deck], games: int) -> Callable[[], int]:
    """A function that plays whole games, pairing the decks in turn, and counts their decisions."""
    agents = [mtg_agents.make("random", seed=seat) for seat in range(2)]

    def play(seeds: range) -> int:
        decisions = 0
        for seed in seeds:
            lap, first = divmod(seed, len(decks))
            pair = [decks[first], decks[(first + lap) % len(decks)]]
            decisions += Game(pair, seed=seed).play(agents)
        return decisions

    play(range(games, games + 4 * len(decks)))
    return lambda: play(range(games))


def vector_env(decks: list[Deck], calls: int) -> Callable[[], int]:
    """A function that steps a batch of games, with observations, and counts each game's steps."""
    envs: Any = gymnasium.make_vec(
        "mtg_env:MTG-v0", num_envs=ENVS, decks=[decks, decks], opponent=None
    )
    envs.reset(seed=0)
    rng = np.random.default_rng(0)

    def step(times: int) -> int:
        for _ in range(times):
            legal = envs.action_masks().sum(axis=1, dtype=np.int8)
            envs.step((rng.random(ENVS) * legal).astype(np.int64))
        return times * ENVS

    step(WARM_UP_STEPS)
    return lambda: step(calls)


def work(decks: list[Deck], games: int, calls: int) -> None:
    """What runs under callgrind, which writes out its counts at each call of `getloadavg`."""
    parts = [playouts(decks, games), vector_env(decks, calls)]
    command = ["vgdb", "--max-invoke-ms=0", f"--pid={os.getpid()}", "instrumentation", "on"]
    switch = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    while switch.poll() is None:  # Valgrind takes commands only while the program is busy.
        pass
    if switch.returncode != 0:
        sys.exit("vgdb could not start the count")
    os.getloadavg()
    for part in parts:
        units = part()
        os.getloadavg()
        print(units)


def measure(arguments: list[str], keep: Path | None) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        callgrind = "valgrind --tool=callgrind --instr-atstart=no --dump-before=getloadavg".split()
        callgrind.append(f"--callgrind-out-file={scratch}/counts")
        run = subprocess.run(
            [*callgrind, sys.executable, __file__, *arguments, "--under-callgrind"],
            env={**os.environ, **REPEATABLE},
            capture_output=True,
            text=True,
        )
        if run.returncode != 0:
            sys.exit(f"{run.stderr}error: the games failed under callgrind")
        # The first file holds what came before the first part.
        files = sorted(Path(scratch).glob("counts.*"))[1:]
        for (name, unit), units, file in zip(PARTS, run.stdout.split(), files, strict=True):
            [total] = re.findall(r"(?m)^totals: (\d+)", file.read_text())
            each = int(total) / int(units)
            print(f"{name:<10} {each:>7,.0f} instructions a {unit}, over {int(units):,} {unit}s")
            if keep is not None:
                shutil.copy(file, keep / f"{name}.callgrind")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deck", nargs="+", help="by default, every bundled duel deck")
    parser.add_argument("--games", type=positive, default=512, help="playouts (default: 512)")
    parser.add_argument(
        "--steps", type=positive, default=400, help="steps of the whole batch (default: 400)"
    )
    parser.add_argument(
        "--any-build",
        action="store_true",
        help="measure whichever mtg_env is imported, even if it is not this checkout's full build",
    )
    parser.add_argument(
        "--keep",
        type=Path,
        metavar="DIR",
        help="keep the counts there, for `callgrind_annotate --inclusive=yes`",
    )
    parser.add_argument("--under-callgrind", action="store_true", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    try:
        decks = [load_deck(name) for name in arguments.deck or bundled_decks()]
        if arguments.keep is not None:
            arguments.keep.mkdir(parents=True, exist_ok=True)
    except (InputError, OSError) as error:
        parser.error(str(error))
    if arguments.under_callgrind:
        work(decks, arguments.games, arguments.steps)
        return
    if not arguments.any_build:
        require_full_build()
    if shutil.which("valgrind") is None:
        parser.error("valgrind is not installed")
    print(f"{len(decks)} decks, Python {sys.version.split()[0]}", flush=True)
    measure(sys.argv[1:], arguments.keep)


if __name__ == "__main__":
    main()
