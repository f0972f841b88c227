"""`mtg-env cards`: fetching cards, the playable ones, and how many of a card file's are."""

from __future__ import annotations

import json
import sys
from argparse import Namespace
from typing import Final

from mtg_env.card_files import card_pool, fetch_cards, fetched_path
from mtg_env.card_files.fetched import FETCH_COMMAND, last_fetched
from mtg_env.card_files.fetching import SOURCES
from mtg_env.cli.parser import Subparsers, add_cards_flag
from mtg_env.decks.obstacles import obstacles_in
from mtg_env.errors import InputError
from mtg_env.language.english import card_text

_CLAUSES_SHOWN: Final = 20


def add_parser(subparsers: Subparsers) -> None:
    about = "fetch today's cards, list or show the playable ones, or check a card file"
    commands = subparsers.add_parser("cards", help=about).add_commands()

    fetch = commands.add_parser("fetch", help="download today's cards, for every command to use")
    fetch.add_argument("--source", default="scryfall", help=" (default) or ".join(SOURCES))
    fetch.add_argument("--url", metavar="ADDRESS", help="of a mirror, or of any card file")
    fetch.set_defaults(run=_fetch)

    listing = commands.add_parser("list", help="name every playable card")
    listing.add_argument("--json", action="store_true", help="print a JSON list")
    listing.set_defaults(run=_list)

    show = commands.add_parser("show", help="print a card as the engine plays it")
    show.add_argument("name", metavar="NAME", nargs="+", help="the card's name, in any letter case")
    show.set_defaults(run=_show)

    check = commands.add_parser("check", help="show how many of a file's cards can be played")
    about = "a card file from MTGJSON or Scryfall (default: the fetched cards)"
    check.add_argument("file", metavar="FILE", nargs="?", help=about)
    about = "rank the cards that stop the most deck lists in a folder"
    check.add_argument("--decks", metavar="FOLDER", help=about)
    check.add_argument("--json", action="store_true", help="print every card, with any reason")
    check.set_defaults(run=_check)

    for parser in (listing, show, check):
        add_cards_flag(parser)


def _fetch(arguments: Namespace) -> int:
    fetched = fetch_cards(arguments.source, url=arguments.url, progress=True)
    print(f"Fetched {fetched.cards:,} cards into {fetched.path}")
    print("Every command now finds them. `mtg-env cards check` counts those that can be played.")
    return 0


def _list(arguments: Namespace) -> int:
    names = card_pool(arguments.cards).names()
    print(json.dumps(names) if arguments.json else "\n".join(names))
    return 0


def _show(arguments: Namespace) -> int:
    print(card_text(card_pool(arguments.cards).find(" ".join(arguments.name))))
    return 0


def _check(arguments: Namespace) -> int:
    from mtg_env.card_files.coverage import coverage  # with the archive libraries

    if arguments.decks is not None:
        return _check_decks(arguments)
    if arguments.file is None and last_fetched() is None:
        raise InputError(f"there are no cards to check: give a FILE, or run {FETCH_COMMAND}")
    found = coverage(fetched_path() if arguments.file is None else arguments.file, arguments.cards)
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


def _check_decks(arguments: Namespace) -> int:
    files = [*(arguments.cards or ()), *filter(None, [arguments.file])]
    found = obstacles_in(arguments.decks, card_pool(files or None))
    if arguments.json:
        print(json.dumps(vars(found) | {"cards": [each._asdict() for each in found.cards]}))
        return 0
    for cause in found.unreadable.values():
        print(f"note: {_one_line(cause)}", file=sys.stderr)
    playable, total = len(found.playable), len(found.playable) + len(found.stopped)
    if total == 0:
        raise InputError(f"no file in {arguments.decks} could be read as a deck")
    share = f"{playable / total:.1%}"
    print(f"{playable:,} of {total:,} lists can be played with their sideboards ({share})")
    if found.cards:
        print(f"\nCards in the way: {len(found.cards):,} (--json gives them all)")
        print("  lists  stopped by it alone")
    for card in found.cards[:_CLAUSES_SHOWN]:
        print(f"{card.lists:>7,}{card.alone:>7,}  {_one_line(f'{card.name}: {card.reason}')}")
    return 0


def _one_line(text: str) -> str:
    """A file's text may hold codes that a terminal would obey."""
    return "".join(each if each.isprintable() else " " for each in text)
