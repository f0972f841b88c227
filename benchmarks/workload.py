"""What the benchmarks share: the decks, and the check that they run the current build."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path
from typing import NoReturn

from mtg_env import Deck, InputError, load_deck
from mtg_env.build import WrongBuildError, require_current_build

ROOT = Path(__file__).resolve().parents[1]
_PUBLISHED = ROOT.parent / "shared" / "decks" / "official"
_BUNDLED = ("red-white-vehicles", "red-green-energy")


def add_deck_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--deck",
        action="append",
        help="give it twice; by default, the two Kaladesh planeswalker decks if their lists are "
        "beside the checkout, and otherwise two bundled decks",
    )


def positive(text: str) -> int:
    if not text.isdigit() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1")
    return int(text)


def deck_specs(given: list[str] | None) -> list[str]:
    return given or [str(path) for path in sorted(_PUBLISHED.glob("kld-*.txt"))] or list(_BUNDLED)


def require_full_build() -> None:
    """Exit with the cause unless this is the checkout's current code, fully optimized."""
    try:
        require_current_build(ROOT, allow_quick=False)
    except WrongBuildError as error:
        _fail(error)


def _fail(error: Exception) -> NoReturn:
    print(f"error: {error}", file=sys.stderr)
    sys.exit(2)


def prepare(specs: list[str] | None) -> list[Deck]:
    """The two decks to play. Exits with the cause if they or the build cannot be used."""
    require_full_build()
    try:
        decks = [load_deck(spec) for spec in deck_specs(specs)]
        if len(decks) != 2:
            raise InputError(f"give two decks, not {len(decks)}")
        for deck in decks:
            deck.cards()
    except InputError as error:
        _fail(error)
    return decks
