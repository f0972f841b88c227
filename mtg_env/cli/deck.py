"""`mtg-env deck`: checking, exporting, generating and listing decks."""

from __future__ import annotations

import json
import sys
from argparse import Namespace
from contextlib import suppress

from mtg_env.card_files import card_pool
from mtg_env.cli import deck_lab
from mtg_env.cli.parser import Subparsers, add_cards_flag
from mtg_env.decks import Deck, bundled_decks, generate_deck, load_deck, sealed_pool
from mtg_env.decks.commander import for_format
from mtg_env.decks.export import EXPORT_FORMATS, export_deck
from mtg_env.decks.legality import check_deck, notices, uses_commanders
from mtg_env.decks.loading import load_with_notes
from mtg_env.decks.outside import cards_outside
from mtg_env.decks.sets import SETS
from mtg_env.errors import InputError


def add_parser(subparsers: Subparsers) -> None:
    commands = subparsers.add_parser("deck", help="work with decks").add_commands()

    check = commands.add_parser("check", help="show how a deck is read; exit 2 if it cannot play")
    check.add_argument("deck", metavar="FILE", help="a deck file, or a bundled deck's name")
    check.add_argument("--format", help="also check that it is legal there, such as commander")
    about = "check sizes, copies and the card file's legalities, as for modern or commander"
    check.add_argument("--legal", metavar="FORMAT", help=about)
    check.add_argument("--json", action="store_true", help="print the boards as JSON")
    check.set_defaults(run=_check)

    export = commands.add_parser("export", help="print a deck for Arena or as plain text")
    export.add_argument("deck", metavar="FILE", help="a deck file, or a bundled deck's name")
    export.add_argument("--to", default="text", help=f"{' or '.join(EXPORT_FORMATS)} (the default)")
    export.set_defaults(run=_export)

    generate = commands.add_parser("generate", help="build a deck from a set or a sealed pool")
    generate.add_argument("--set", help=f"one of {', '.join(SETS)} (the default)")
    generate.add_argument("--sealed", action="store_true", help="open a pool from the set first")
    generate.add_argument("--pool", metavar="FILE", help="a deck file with the cards to build from")
    generate.add_argument("--seed", type=int, default=0, metavar="S", help="default 0")
    generate.add_argument("--size", type=int, metavar="N", help="default 60, or 40 from a pool")
    generate.add_argument("--colors", metavar="WUBRG", help="letters such as RG")
    generate.add_argument("--json", action="store_true", help="print the boards as JSON")
    generate.set_defaults(run=_generate)

    listing = commands.add_parser("list", help="name the bundled decks")
    listing.add_argument("--format", default="duel", help="commander has decks of its own")
    listing.add_argument("--json", action="store_true", help="print a JSON list")
    listing.set_defaults(run=_list)

    for parser in (check, export, generate, listing):
        add_cards_flag(parser)
    deck_lab.add_commands(commands)


def _check(arguments: Namespace) -> int:
    from mtg_env.decks.tournament_formats import WITH_COMMANDERS, check_legal, format_key

    legal = arguments.legal
    if legal is not None and format_key(legal) in WITH_COMMANDERS:
        arguments.format = arguments.format or "commander"
    is_commander = arguments.format is not None and uses_commanders(arguments.format)
    deck, notes = load_with_notes(arguments.deck, arguments.cards)
    if is_commander:
        with suppress(InputError):  # which is raised once the list is shown
            listed, deck = deck, for_format(deck, arguments.format)
            notes += _changes_for_commander(listed, deck)
    if arguments.json:
        faults = {"unknown": deck.unknown(), "unsupported": list(deck.unsupported())}
        print(json.dumps({**deck.boards(), **faults}, indent=2))
    else:
        print(_as_text(deck))
    sys.stdout.flush()
    for notice in notes + ([] if is_commander or legal else notices(deck)):
        print(f"note: {notice}", file=sys.stderr)
    if not is_commander:
        _note_sideboard(deck)
    if legal is not None:
        check_legal(for_format(deck, arguments.format or "duel"), legal, card_pool(arguments.cards))
        print(f"deck {deck.name!r} is legal in {legal}", file=sys.stderr)
    if arguments.format is None:
        deck.cards()
    else:
        check_deck(for_format(deck, arguments.format), arguments.format)
    cards_outside(deck)
    if is_commander and legal is None:
        print(f"deck {deck.name!r} is legal in Commander", file=sys.stderr)
    return 0


def _changes_for_commander(listed: Deck, played: Deck) -> list[str]:
    notes = []
    if played.commander != listed.commander:
        notes.append(f"the file names no commander; it is read as {' and '.join(played.commander)}")
    if unused := sorted({*listed.sideboard} - {*played.sideboard, *played.commander}):
        notes.append(f"Commander uses no sideboard (rule 903.5e), so not {', '.join(unused)}")
    return notes


def _note_sideboard(deck: Deck) -> None:
    try:
        deck.sideboard_cards()
    except InputError as faults:
        print(f"note: {faults}", file=sys.stderr)
        print("note: a sideboard card stops only a game that could bring it in", file=sys.stderr)


def _export(arguments: Namespace) -> int:
    print(export_deck(load_deck(arguments.deck, arguments.cards), arguments.to), end="")
    return 0


def _generate(arguments: Namespace) -> int:
    card_set, pool, seed = arguments.set, arguments.pool, arguments.seed
    if arguments.sealed:
        if pool is not None:
            raise InputError("--sealed opens a pool of its own, so it cannot be used with --pool")
        card_set, pool = None, sealed_pool("all" if card_set is None else card_set, seed=seed)
    cards = card_pool(arguments.cards)
    pool = None if pool is None else load_deck(pool, cards)
    deck = generate_deck(
        card_set, pool=pool, seed=seed, size=arguments.size, colors=arguments.colors
    )
    print(json.dumps(deck.boards(), indent=2) if arguments.json else _as_text(deck))
    return 0


def _as_text(deck: Deck) -> str:
    lines = [f"// NAME: {deck.name}"]
    for board, counts in deck.boards().items():
        if counts:
            lines += ["", f"{board.capitalize()} ({sum(counts.values())})"]
            lines += [f"{count} {name}" for name, count in counts.items()]
    return "\n".join(lines)


def _list(arguments: Namespace) -> int:
    card_pool(arguments.cards)  # adds no decks, but a bad file is still reported
    names = bundled_decks(arguments.format)
    print(json.dumps(names) if arguments.json else "\n".join(names))
    return 0
