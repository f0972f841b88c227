"""`mtg-env results`: a saved tournament, finished or not, as tables, JSON, CSV or a report."""

from __future__ import annotations

import io
import sys
from argparse import Namespace

from mtg_env.cli.parser import Subparsers, add_cards_flag


def add_parser(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("results", help="show or export a saved tournament")
    parser.add_argument("folder", metavar="DIR", help="a tournament's --out")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--json", action="store_true", help="print JSON, not tables")
    add("--csv", choices=("games", "pairings", "standings", "cards"), help="print a table as CSV")
    add("--report", action="store_true", help="write the report of the games so far")
    add_cards_flag(parser)  # as every command does, though results keep their own cards
    parser.set_defaults(run=_run)


def _run(arguments: Namespace) -> int:
    from mtg_env import tournament
    from mtg_env.tournament.storage.folder import summary_of

    if arguments.csv and isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(newline="", encoding="utf-8")
    if arguments.report:
        print(tournament.write_report(arguments.folder))
    elif arguments.csv == "games":
        sys.stdout.writelines(tournament.games_csv(arguments.folder))
    elif arguments.csv:
        print(tournament.to_csv(tournament.load_results(arguments.folder), arguments.csv), end="")
    elif arguments.json:
        print(tournament.to_json(tournament.load_results(arguments.folder)), end="")
    else:
        print(summary_of(arguments.folder))
    return 0
