"""`mtg-env cards`: the playable cards."""

from __future__ import annotations

import json
from argparse import Namespace

from mtg_env import cards
from mtg_env.cli.parser import Subparsers
from mtg_env.language.english import card_text


def add_parser(subparsers: Subparsers) -> None:
    commands = subparsers.add_parser("cards", help="list or show the playable cards").add_commands()

    listing = commands.add_parser("list", help="name every playable card")
    listing.add_argument("--json", action="store_true", help="print a JSON list")
    listing.set_defaults(run=_list)

    show = commands.add_parser("show", help="print a card as the engine plays it")
    show.add_argument("name", metavar="NAME", nargs="+", help="the card's name, in any letter case")
    show.set_defaults(run=_show)


def _list(arguments: Namespace) -> int:
    names = cards.names()
    print(json.dumps(names) if arguments.json else "\n".join(names))
    return 0


def _show(arguments: Namespace) -> int:
    print(card_text(cards.find(" ".join(arguments.name))))
    return 0
