"""What a tournament costs beyond its games, and whether its memory grows."""

from __future__ import annotations

import argparse
import resource
import statistics
import sys
import tempfile
import time
from pathlib import Path

from workload import add_deck_option, positive, prepare

import mtg_agents
from mtg_agents.versions import RunAgents
from mtg_env import Deck, Game
from mtg_env.tournament.running.pools import open_pool
from mtg_env.tournament.running.run import open_run
from mtg_env.tournament.scheduling.configuration import Configuration, Entrant

ROUND = 2_000


def raw_seconds(decks: list[Deck], seeds: range) -> float:
    start = time.process_time()
    for seed in seeds:
        Game(decks, seed=seed).play([mtg_agents.make("heuristic") for _ in decks])
    return time.process_time() - start


def usage_of_children() -> tuple[float, float]:
    """The processor seconds of this process's children so far, and the peak MB of the largest."""
    seconds = peak = 0.0
    for children in Path("/proc/self/task").glob("*/children"):
        for child in children.read_text().split():
            seconds += int(Path(f"/proc/{child}/schedstat").read_text().split()[0]) / 1e9
            status = Path(f"/proc/{child}/status").read_text()
            peak = max(peak, int(status.partition("VmHWM:")[2].split()[0]) / 1024)
    return seconds, peak


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    add_deck_option(parser)
    parser.add_argument("--games", type=positive, default=100_000)
    parser.add_argument("--rounds", type=positive, default=15, help="beside a plain loop")
    parser.add_argument("--workers", type=positive, default=1)
    arguments = parser.parse_args()
    if sys.platform != "linux":
        parser.error("it reads the workers' time and memory from Linux's /proc")
    decks = prepare(arguments.deck)
    games = max(arguments.games // 20 * 20, ROUND * (arguments.rounds + 1))
    configuration = Configuration(
        entrants=tuple(Entrant(label, "heuristic") for label in "ab"),
        decks=dict(zip("ab", decks, strict=True)),
        games=games,
    )
    with (
        tempfile.TemporaryDirectory() as folder,
        open_pool(arguments.workers, None, RunAgents()) as pool,
        open_run(configuration, pool, Path(folder), games, False) as run,
    ):
        pods = run.next_stage()
        rates = []
        for number in range(arguments.rounds + 1):  # The first only warms up.
            matches = range(number * ROUND, (number + 1) * ROUND)
            before = time.process_time() + usage_of_children()[0]
            run.play(pods, matches)
            spent = time.process_time() + usage_of_children()[0] - before
            rates.append((ROUND / spent, ROUND / raw_seconds(decks, matches)))
        saved, raw = (statistics.median(column) for column in zip(*rates[1:], strict=True))
        cost = 1 - statistics.median(ours / plain for ours, plain in rates[1:])
        print(f"a plain loop: {raw:,.0f} games/s; scheduled and saved: {saved:,.0f}")
        print(f"the median round loses {cost:.1%}", flush=True)
        played = matches.stop
        for stop in (max(played, games // 10), games):
            run.play(pods, range(played, stop))
            played = stop
            own = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
            size = sum(file.stat().st_size for file in Path(folder).iterdir()) / 2**20
            print(
                f"after {stop:,} games: peak {own:.0f} MB, and {usage_of_children()[1]:.0f} MB "
                f"in a worker; {size:,.0f} MB saved",
                flush=True,
            )
    return 0


if __name__ == "__main__":
    sys.exit(main())
