"""`mtg-env tournament`: a round robin of decks and agents."""

from __future__ import annotations

import sys
from argparse import SUPPRESS, Namespace
from contextlib import redirect_stdout

from mtg_env.cli.parser import Subparsers


def add_parser(subparsers: Subparsers) -> None:
    # Flags that are not given stay out of the arguments, and so take `run_tournament`'s defaults.
    parser = subparsers.add_parser(
        "tournament",
        help="play a round robin of decks and agents",
        description="Each deck with each agent is an entrant, and each two entrants, or each pod "
        "of more players, play N games. Too few entrants for a table are entered again.",
        argument_default=SUPPRESS,
    )
    parser.add_argument(
        "--deck",
        dest="decks",
        metavar="DECK",
        action="extend",
        nargs="+",
        help="a bundled name or a deck file; repeatable (default: the format's bundled decks)",
    )
    parser.add_argument(
        "--agent",
        dest="agents",
        metavar="AGENT",
        action="extend",
        nargs="+",
        help="random, heuristic or module:Class; repeatable (default: heuristic)",
    )
    parser.add_argument(
        "--games", type=int, metavar="N", help="games a pairing or pod (default: 100)"
    )
    parser.add_argument("--seed", type=int, metavar="S", help="decides every game (default: 0)")
    parser.add_argument(
        "--format", help="duel (default), free-for-all, two-headed-giant or commander"
    )
    parser.add_argument(
        "--players",
        type=int,
        metavar="N",
        help="at a table (default: up to 4, if the format allows)",
    )
    parser.add_argument("--workers", type=int, metavar="N", help="processes (default: one a core)")
    parser.add_argument("--out", metavar="DIR", help="also write DIR/results.json")
    parser.add_argument("--json", action="store_true", default=False, help="print JSON, not tables")
    parser.set_defaults(run=_run)


def _run(arguments: Namespace) -> int:
    # Imported here so that other commands start without agents, tqdm or multiprocessing.
    from mtg_env.tournament import WorkerError, format_results, run_tournament
    from mtg_env.tournament.storage import to_json
    from mtg_env.tournament.tables import format_failures

    settings = {key: value for key, value in vars(arguments).items() if key not in ("run", "json")}
    try:
        with redirect_stdout(sys.stderr):  # Agents that print must not spoil the results.
            results = run_tournament(**settings, progress=True)
    except WorkerError as error:
        print(f"mtg-env: error: {error}", file=sys.stderr)
        return 1
    print(to_json(results).rstrip() if arguments.json else format_results(results), flush=True)
    if results.errors:
        print(f"mtg-env: error: {format_failures(results)}", file=sys.stderr)
        return 1
    return 0
