"""`mtg-env replay`: a recorded game, in the terminal or as a page."""

from __future__ import annotations

import os
from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from mtg_env.cli.parser import Subparsers, add_cards_flag
from mtg_env.errors import InputError
from mtg_env.matches import whole_number

if TYPE_CHECKING:
    from mtg_env.replay import Replay


def add_parser(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "replay",
        help="show a recorded game, or write it as a page",
        description="Prints the game, unless --html or --save is given.",
    )
    parser.add_argument("path", metavar="PATH", help="a replay file, or a tournament's folder")
    parser.add_argument("--game", type=int, metavar="N", help="which game of a tournament")
    parser.add_argument(
        "--player", type=int, metavar="SEAT", help="only what this seat knew (default: everything)"
    )
    parser.add_argument(
        "--turn", type=int, metavar="N", help="print one turn, with the board at every change"
    )
    parser.add_argument("--html", metavar="OUT", help="write a page that steps through the game")
    parser.add_argument("--save", metavar="FILE", help="write the replay file")
    add_cards_flag(parser)  # as every command does, though a replay keeps its own cards
    parser.set_defaults(run=_run)


def _run(arguments: Namespace) -> int:
    _check_outputs(arguments)
    replay = _replay(arguments.path, arguments.game)
    seat = arguments.player
    if seat is not None:
        whole_number(seat, "--player", 0, len(replay.names) - 1)
    if arguments.save is not None:
        replay.save(arguments.save)
        print(f"Wrote {arguments.save}")
    if arguments.html is not None:
        replay.save_html(arguments.html, seat)
        print(f"Wrote {arguments.html}")
    if arguments.save is None and arguments.html is None:
        print(replay.text(seat, turn=arguments.turn))
    return 0


def _check_outputs(arguments: Namespace) -> None:
    from mtg_env.replay.files import writable

    page, file = (None if to is None else writable(to) for to in (arguments.html, arguments.save))
    if arguments.turn is not None and (page or file):
        raise InputError("--turn is for the terminal; a page or a file holds the whole game")
    if arguments.player is not None and file and not page:
        raise InputError("a replay file holds every view; for one player's, use --html")
    if page is not None and page in (file, Path(os.path.realpath(arguments.path))):
        raise InputError(f"--html {arguments.html!r} would overwrite the replay file")


def _replay(path: str, number: int | None) -> Replay:
    if not os.path.isdir(path):
        from mtg_env.replay import load_replay

        if number is not None and os.path.exists(path):
            raise InputError(f"--game is for a tournament's folder, and {path!r} is a file")
        return load_replay(path)
    if number is None:
        raise InputError(f"{path!r} is a folder; say which game of its tournament with --game N")
    from mtg_env.tournament import replay_of

    return replay_of(Path(path), number)
