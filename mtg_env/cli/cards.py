"""`mtg-env cards`: the playable cards, and how many of a card file's are."""

from __future__ import annotations

import json
from argparse import Namespace
from typing import Final

from mtg_env.card_files import card_pool
from mtg_env.cli.parser import Subparsers, add_cards_flag
from mtg_env.language.english import card_text

_CLAUSES_SHOWN: Final = 20


def add_parser(subparsers: Subparsers) -> None:
    about = "list or show the playable cards, or check a card file"
    commands = subparsers.add_parser("cards", help=about).add_commands()

    listing = commands.add_parser("list", help="name every playable card")
    listing.add_argument("--json", action="store_true", help="print a JSON list")
    listing.set_defaults(run=_list)

    show = commands.add_parser("show", help="print a card as the engine plays it")
    show.add_argument("name", metavar="NAME", nargs="+", help="the card's name, in any letter case")
    show.set_defaults(run=_show)

    check = commands.add_parser("check", help="show how many of a file's cards can be played")
    check.add_argument("file", metavar="FILE", help="a card file from MTGJSON or Scryfall")
    check.add_argument("--json", action="store_true", help="print every card, with any reason")
    check.set_defaults(run=_check)

    for parser in (listing, show, check):
        add_cards_flag(parser)


def _list(arguments: Namespace) -> int:
    names = card_pool(arguments.cards).names()
    print(json.dumps(names) if arguments.json else "\n".join(names))
    return 0


def _show(arguments: Namespace) -> int:
    print(card_text(card_pool(arguments.cards).find(" ".join(arguments.name))))
    return 0


def _check(arguments: Namespace) -> int:
    from mtg_env.card_files.coverage import coverage  # with the archive libraries

    found = coverage(arguments.file, arguments.cards)
    if arguments.json:
        print(json.dumps({"supported": found.supported, "unsupported": found.unsupported}))
        return 0
    playable, total = len(found.supported), len(found.supported) + len(found.unsupported)
    print(f"{playable:,} of {total:,} cards are supported ({playable / total:.1%})")
    if found.missing:
        print("\nWhat stops the most cards (--json gives the reason for each):")
    for clause, names in found.missing[:_CLAUSES_SHOWN]:
        name = min(names, key=lambda each: len(found.unsupported[each]))
        example = f"as in {name}: {found.unsupported[name]}"
        print(f"{len(names):>7,}  {_one_line(clause)}\n{'':9}{_one_line(example)}")
    return 0


def _one_line(text: str) -> str:
    """A file's text may hold codes that a terminal would obey."""
    return "".join(each if each.isprintable() else " " for each in text)
