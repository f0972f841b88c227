"""`mtg-env deck compare` and `mtg-env deck tune`."""

from __future__ import annotations

import json
from argparse import SUPPRESS, Namespace
from typing import TYPE_CHECKING

from mtg_env.cli import lab_flags
from mtg_env.cli.parser import Parser, Subparsers
from mtg_env.cli.tournament import closing_status

if TYPE_CHECKING:
    from mtg_env.tournament import Comparison, Tuning


def add_commands(commands: Subparsers) -> None:
    about = "find which of two decks does better against a field"
    parser = commands.add_parser("compare", help=about, argument_default=SUPPRESS)
    add = parser.add_argument
    add("a", metavar="A", help="a bundled name or a deck file")
    add("b", metavar="B", help="another")
    _add_opposition(parser, 1000)
    add("--stop-early", action="store_true", help="stop as soon as the answer is clear")
    add("--margin", type=float, metavar="SHARE", help="a difference that is no matter, like 0.01")
    lab_flags.add_match_flags(parser)
    lab_flags.add_run_flags(parser)
    parser.set_defaults(run=_compare)

    about = "search for card swaps that help a deck"
    parser = commands.add_parser("tune", help=about, argument_default=SUPPRESS)
    add = parser.add_argument
    add("deck", metavar="DECK", help="a bundled name or a deck file")
    add("--candidates", metavar="FILE", help="a list of cards to try (default: the sideboard)")
    add("--swaps", type=int, metavar="N", help="the most swaps to make (default: 3)")
    add("--copies", type=int, metavar="N", help="the most cards in one swap (default: 2)")
    lab_flags.add_list(parser, "--keep", "keep", "CARD", "a card that must stay; repeatable")
    _add_opposition(parser, 500)
    add("--confirm-games", type=int, metavar="N", help="on fresh deals (default: twice --games)")
    lab_flags.add_run_flags(parser)
    parser.set_defaults(run=_tune)


def _add_opposition(parser: Parser, games: int) -> None:
    lab_flags.add_field_flags(parser, "default: the format's bundled decks")
    parser.add_argument("--agent", help="who plays the decks (default: heuristic)")
    about = f"against each of the field (default: {games})"
    parser.add_argument("--games", type=int, metavar="N", help=about)


def _compare(arguments: Namespace) -> int:
    from mtg_env.tournament import compare_decks

    comparison = lab_flags.call_with(compare_decks, arguments, _as_json if arguments.json else str)
    return closing_status(comparison.results, arguments)


def _tune(arguments: Namespace) -> int:
    from mtg_env.decks import export_deck
    from mtg_env.tournament import tune_deck

    tuning = lab_flags.call_with(tune_deck, arguments, _as_json if arguments.json else str)
    if tuning.is_confirmed and not arguments.json:
        print(f"\n{export_deck(tuning.deck, 'text')}", end="")
    status = 1 if tuning.unfinished.errors else 0
    if tuning.confirmation is None:
        return status
    return max(status, closing_status(tuning.confirmation.results, arguments, "confirmation"))


def _as_json(found: Comparison | Tuning) -> str:
    return json.dumps(found.data(), indent=2)
