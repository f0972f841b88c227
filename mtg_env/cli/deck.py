"""`mtg-env deck`: checking a deck file, and listing the bundled decks."""

from __future__ import annotations

import json
import sys
from argparse import Namespace

from mtg_env.cli.parser import Subparsers
from mtg_env.decks import Deck, bundled_decks, load_deck
from mtg_env.decks.legality import notices


def add_parser(subparsers: Subparsers) -> None:
    commands = subparsers.add_parser("deck", help="check a deck, or list decks").add_commands()

    check = commands.add_parser("check", help="show how a deck is read; exit 2 if it cannot play")
    check.add_argument("deck", metavar="FILE", help="a deck file, or a bundled deck's name")
    check.add_argument("--json", action="store_true", help="print the boards as JSON")
    check.set_defaults(run=_check)

    listing = commands.add_parser("list", help="name the bundled decks")
    listing.add_argument("--json", action="store_true", help="print a JSON list")
    listing.set_defaults(run=_list)


def _check(arguments: Namespace) -> int:
    deck = load_deck(arguments.deck)
    if arguments.json:
        print(json.dumps({**deck.boards(), "unknown": deck.unknown(), "unsupported": []}, indent=2))
    else:
        print(_as_text(deck))
    sys.stdout.flush()
    for notice in notices(deck):
        print(f"note: {notice}", file=sys.stderr)
    deck.cards()
    return 0


def _as_text(deck: Deck) -> str:
    lines = [f"// NAME: {deck.name}"]
    for board, counts in deck.boards().items():
        if counts:
            lines += ["", f"{board.capitalize()} ({sum(counts.values())})"]
            lines += [f"{count} {name}" for name, count in counts.items()]
    return "\n".join(lines)


def _list(arguments: Namespace) -> int:
    names = bundled_decks()
    print(json.dumps(names) if arguments.json else "\n".join(names))
    return 0
