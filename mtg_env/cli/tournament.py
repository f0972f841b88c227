"""`mtg-env tournament`: decks and agents in a round robin, a Swiss or against a field."""

from __future__ import annotations

import sys
from argparse import SUPPRESS, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from mtg_env.cli import lab_flags
from mtg_env.cli.parser import Subparsers

if TYPE_CHECKING:
    from mtg_env.tournament import Results


def add_parser(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "tournament",
        help="play decks and agents against each other",
        description="Each deck with each agent is an entrant, and each two entrants, or each pod "
        "of more players, play N games. Too few entrants for a table are entered again.",
        argument_default=SUPPRESS,
    )
    add = parser.add_argument
    decks = "a bundled name or a deck file; repeatable (default: the format's bundled decks)"
    lab_flags.add_list(parser, "--deck", "decks", "DECK", decks)
    agents = "random, heuristic (default), mcts, ppo, ppo:PATH or module:Class; repeatable"
    lab_flags.add_list(parser, "--agent", "agents", "AGENT", agents)
    games = "games a pairing or pod (default: 100, but at most 10,000 against a whole field)"
    add("--games", type=int, metavar="N", help=games)
    lab_flags.add_field_flags(parser, "in place of each other")
    add("--swiss", action="store_true", help="pair entrants with like records, in rounds")
    add("--rounds", type=int, metavar="N", help="of a Swiss (default: until one is unbeaten)")
    lab_flags.add_match_flags(parser)
    add("--trajectories", action="store_true", help="also save every step, for offline learning")
    lab_flags.add_run_flags(parser)
    parser.set_defaults(run=_run)


def closing_status(results: Results, arguments: Namespace, subfolder: str = "") -> int:
    """Says what the JSON would not show at a glance, and where the report is."""
    from mtg_env.tournament.reports.tables import format_failures
    from mtg_env.tournament.storage.folder import REPORT

    sys.stdout.flush()
    if arguments.json and (failures := format_failures(results)):
        print(failures, file=sys.stderr)
    if "out" in arguments:
        print(f"The report is {Path(arguments.out, subfolder, REPORT)}", file=sys.stderr)
    elif results.errors or results.forfeits:
        print("note: with --out, the games that went wrong are saved as replays", file=sys.stderr)
    return 1 if results.errors else 0


def _run(arguments: Namespace) -> int:
    # Imported here so that other commands start without it.
    from mtg_env.tournament import format_results, run_tournament, to_json

    text = (lambda found: to_json(found).rstrip()) if arguments.json else format_results
    results = lab_flags.call_with(run_tournament, arguments, text)
    return closing_status(results, arguments)
