"""Prints every figure of docs/performance.md, beside other engines measured in the same run."""

from __future__ import annotations

import argparse
import platform
import shlex
import statistics
import sys
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from pathlib import Path

import combat
import costs
import peers
from rates import Pools, Rate, pettingzoo_env, python_loop, rate, vector_env, whole_games
from workload import add_deck_option, deck_specs, positive, prepare

import mtg_env
from mtg_env import Deck, InputError, load_deck
from mtg_env.decks import bundled_decks

PLAYOUTS = "playouts (`Game.play`)"
OBSERVED = "vector env of 64"
IN_PLACE = "vector env of 32, `copy=False`"
ON_THE_MIX = ", all bundled decks"
ONE_WORKER, TWO_WORKERS = "vector env of 256, by the clock", "the same with `workers=2`"

Measure = Callable[[float], Rate]  # takes seconds
Rates = dict[str, list[Rate]]


def own_measures(decks: list[Deck]) -> dict[str, Measure]:
    given: Pools = [[deck] for deck in decks]
    bundled = [load_deck(name) for name in bundled_decks()]
    commanders = [load_deck(name) for name in bundled_decks("commander")]
    workloads = {
        PLAYOUTS: whole_games(given),
        PLAYOUTS + ON_THE_MIX: whole_games([bundled] * 2),
        "`Game.step` from Python": python_loop(given),
        "heuristic against itself": whole_games(given, "heuristic"),
        OBSERVED: vector_env(given, 64),
        OBSERVED + ON_THE_MIX: vector_env([bundled] * 2, 64),
        "vector env of 32": vector_env(given, 32),
        IN_PLACE: vector_env(given, 32, copy=False),
        "vector env of 64, `copy=False`": vector_env(given, 64, copy=False),
        "vector env of 256": vector_env(given, 256),
        "vector env of 2,560": vector_env(given, 2560),
        'vector env of 256, `combat="numpy"`': vector_env(given, 256, combat="numpy"),
        "vector env of 64, one seat against `random`": vector_env(given, 64, "random"),
        "PettingZoo": pettingzoo_env(given),
        "PettingZoo" + ON_THE_MIX: pettingzoo_env([bundled] * 2),
    }
    for format, pools in (
        ("free-for-all", [*given, *given]),
        ("two-headed-giant", [*given, *given]),
        ("commander", [commanders] * 4),
    ):
        workloads[f"{format}, four players: playouts"] = whole_games(pools, format=format)
        workloads[f"{format}: vector env of 64"] = vector_env(pools, 64, format=format)
    for observed in (False, True):
        for size in (20, 200):
            name = f"{size} permanents: " + ("with `observe`" if observed else "playouts")
            workloads[name] = costs.on_boards(decks, size, observed)
    measures: dict[str, Measure] = {name: partial(rate, each) for name, each in workloads.items()}
    for name, workers in ((ONE_WORKER, 1), (TWO_WORKERS, 2)):
        workload = vector_env(given, 256, workers=workers)
        measures[name] = partial(rate, workload, clock=time.perf_counter)
    try:
        measures["phase-python: playouts"] = partial(rate, peers.phase_games(decks))
    except InputError as reason:
        print(f"phase-python is left out: {reason}", file=sys.stderr)
    return measures


def measure_rates(decks: list[Deck], arguments: argparse.Namespace) -> Rates:
    """Repeats are interleaved, so that noise falls on every row alike."""
    measures = own_measures(decks)
    outside = [partial(peers.ask, shlex.split(command)) for command in arguments.peer]
    outside.append(partial(peers.ask_interpreted, deck_specs(arguments.deck)))
    rates: Rates = defaultdict(list)
    for repeat in range(arguments.repeats):
        print(f"repeat {repeat + 1} of {arguments.repeats}", file=sys.stderr)
        for ask in outside:
            peer, answers = ask(arguments.seconds)
            for kind, answer in answers.items():
                rates[f"{peer}: {kind}"].append(answer)
        for name, measure in measures.items():
            rates[name].append(measure(arguments.seconds))
    return {name: rates[name] for name in {**measures, **rates}}


def print_rates(rates: Rates) -> None:
    print("| workload | decisions/s (median) | range | games/s | decisions a game |")
    print("| --- | --- | --- | --- | --- |")
    for name, measured in rates.items():
        speeds, games = zip(*measured, strict=True)
        length = f"{sum(speeds) / sum(games):,.0f}" if any(games) else "none ended"
        print(
            f"| {name} | {statistics.median(speeds):,.0f} | {min(speeds):,.0f} to "
            f"{max(speeds):,.0f} | {statistics.fmean(games):,.1f} | {length} |"
        )


def print_ratios(rates: Rates) -> None:
    """Each is the median of the ratios within a repeat."""
    pairs = [(TWO_WORKERS, ONE_WORKER)]
    for name in rates:
        if name.endswith(ON_THE_MIX):
            pairs.append((name, name.removesuffix(ON_THE_MIX)))
        elif name.startswith("20 permanents"):
            pairs.append((name, name.replace("20", "200")))
        elif engine := _peer_in(name, "playouts") or _peer_in(name, "observed"):
            ours = PLAYOUTS if name == f"{engine}: playouts" else OBSERVED
            pairs += [(ours, name), (ours + ON_THE_MIX, name)]
            pairs += [(IN_PLACE, name)] if ours == OBSERVED else []
    print("\n| this | against | times as fast |\n| --- | --- | --- |")
    for one, other in pairs:
        both = zip(rates[one], rates[other], strict=True)
        ratio = statistics.median(a.decisions / max(b.decisions, 1) for a, b in both)
        print(f"| {one} | {other} | {ratio:,.2f} |")


def _peer_in(name: str, kind: str) -> str | None:
    is_own = "permanents" in name or "four players" in name
    return name.removesuffix(f": {kind}") if name.endswith(f": {kind}") and not is_own else None


def print_costs(decks: list[Deck], seconds: int) -> None:
    print("\n| measure | figure |\n| --- | --- |")
    for name, microseconds in costs.copy_times(decks, 100 * seconds).items():
        print(f"| {name} | {microseconds:.1f} µs |")
    played = combat.clone_and_play_rate(seconds)
    print(f"| five against five, by clone-and-play | {played:,.0f} combats/s |")
    for rows in (256, 65_536):
        speed = statistics.median(combat.kernel_rate(seconds / 2, rows) for _ in range(5))
        print(f"| the kernel, {rows:,} rows | {speed:,.0f} combats/s, {speed / played:.0f} times |")
    live, finished = costs.kilobytes_a_game(decks)
    print(f"| a live game; a finished one | {live:.0f} KB; {finished:.0f} KB |")


def print_memory(decks: list[Deck], games: int) -> None:
    early, late = costs.peak_megabytes(whole_games([[deck] for deck in decks]), games)
    print(
        f"Peak memory: {early:.1f} MB after {games // 10:,} games, {late:.1f} MB after {games:,}\n"
    )


def plot(rates: Rates, path: Path) -> None:
    from plot import draw

    panels = {}
    for title, ours, kind in (
        ("Playouts", PLAYOUTS, "playouts"),
        ("With observations", OBSERVED, "observed"),
    ):
        rows = {"mtg-env": ours, "mtg-env" + ON_THE_MIX: ours + ON_THE_MIX}
        rows |= {peer: name for name in rates if (peer := _peer_in(name, kind))}
        panels[title] = {
            label: statistics.median(each.decisions for each in rates[name])
            for label, name in rows.items()
        }
    draw(panels, path)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    add_deck_option(parser)
    parser.add_argument("--seconds", type=positive, default=1, help="for each repeat of each row")
    parser.add_argument("--repeats", type=positive, default=5)
    parser.add_argument("--games", type=positive, default=20_000, help="for the growth of memory")
    parser.add_argument("--peer", action="append", default=[], help="a command: see peers.py")
    parser.add_argument("--plot", type=Path, help="an image file to draw; needs matplotlib")
    arguments = parser.parse_args()
    if arguments.plot and find_spec("matplotlib") is None:
        parser.error("--plot needs matplotlib: pip install matplotlib")
    decks = prepare(arguments.deck)
    build = "compiled" if mtg_env.is_compiled() else "interpreted"
    print(f"{decks[0].name} against {decks[1].name}; Python {platform.python_version()}, {build}\n")
    print_memory(decks, arguments.games)  # first, since it is a peak
    try:
        rates = measure_rates(decks, arguments)
    except InputError as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    print_rates(rates)
    print_ratios(rates)
    print_costs(decks, arguments.seconds)
    if arguments.plot:
        plot(rates, arguments.plot)
    return 0


if __name__ == "__main__":
    sys.exit(main())
