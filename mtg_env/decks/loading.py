"""Finding a deck by its bundled name or its path, and decoding its file."""

from __future__ import annotations

import os
import re
from contextlib import suppress
from functools import cache, lru_cache
from math import inf
from pathlib import Path
from typing import Final, TypeAlias

from mtg_env.card_files import CardPool, CardsSpec, card_pool
from mtg_env.card_files.pool import without_fetched
from mtg_env.cards import fold, is_built_in
from mtg_env.decks.csv_list import find_table, read_csv_list
from mtg_env.decks.deck import Deck, with_set_apart
from mtg_env.decks.json_list import read_json_list
from mtg_env.decks.legality import uses_commanders
from mtg_env.decks.listing import Listing, tidy
from mtg_env.decks.text_list import read_text_list
from mtg_env.decks.xml_list import read_xml_list
from mtg_env.errors import InputError, nearest, unknown
from mtg_env.resources import scenarios_folder

DeckSpec: TypeAlias = Deck | str | os.PathLike[str]

MAX_FILE_BYTES: Final = 1_000_000
MAX_JSON_BYTES: Final = 10_000_000  # MTGJSON gives every fact of every card
MAX_LINES: Final = 10_000

_FENCE: Final = re.compile(r"\ufeff?```\w* *")  # around a list copied from a chat
_ENCODINGS: Final = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


def bundled_decks(format: str = "duel") -> list[str]:
    """The names of the decks that come with the package. Only Commander has decks of its own."""
    wanted = uses_commanders(format)
    files = _bundled_files().items()
    return [name for name, path in files if (path.parent.name == "commander") == wanted]


def load_deck(spec: DeckSpec, cards: CardsSpec | None = None) -> Deck:
    """The deck for a bundled name, a path or a Deck. A file named like a bundled deck needs `./`.

    `cards` has card files and `Card` definitions, for the cards that are not built in; by default
    they are looked for among the fetched cards.
    Raises InputError if a file cannot be read. `Deck.cards()` reports cards that cannot be played.
    """
    if isinstance(spec, Deck):
        pool = None if cards is None else card_pool(cards)
        return (
            spec if pool is None or pool == CardPool() else _with_cards(spec, spec._set_apart, pool)
        )
    if not isinstance(spec, str | os.PathLike):
        raise InputError(f"a deck is a bundled name, a path or a Deck, not a {type(spec).__name__}")
    if isinstance(spec, str) and spec in _bundled_files():
        if cards is not None:
            card_pool(cards)  # adds nothing, but a bad file is still reported
        return _bundled(spec)
    return _read(_path_of(spec), card_pool(cards))[0]


def load_with_notes(spec: str, cards: CardsSpec | None = None) -> tuple[Deck, list[str]]:
    """As `load_deck`, with a sentence for each part of the file that was not read as cards."""
    if spec in _bundled_files():
        return load_deck(spec, cards), []
    deck, listing = _read(_path_of(spec), card_pool(cards))
    notes = [f"line {number} is read as a title: {title!r}" for number, title in listing.titles]
    notes += [f"line {n} is read as a heading: {line!r}" for n, line in listing.unknown_headings]
    if left_out := listing.left_out():
        notes.append(f"the file puts these outside the deck: {', '.join(left_out)}")
    return deck, notes


@lru_cache(maxsize=64)
def _with_cards(deck: Deck, set_apart: tuple[tuple[str, ...], ...], pool: CardPool) -> Deck:
    return with_set_apart(deck.replace(cards=pool), set_apart)


def read_listing(text: str, source: str) -> Listing:
    """What a deck file lists, in whichever format its content shows."""
    start = tidy(text[:1000])
    if start.startswith("{\\rtf"):
        raise InputError(f"{source}: this is RTF, not a deck list; save it as plain text")
    if re.match(r'\{|\[ ?[{"]', start):
        return read_json_list(text, source)
    lines = re.split(r"\r{0,2}\n|[\r\x85\u2028\u2029]", text)
    lines = ["" if _FENCE.fullmatch(line) else line for line in lines]
    if len(lines) > MAX_LINES:
        raise InputError(f"{source}: too large for a deck file (over {MAX_LINES:,} lines)")
    if re.match(r"<[?!A-Za-z]", start):
        return read_xml_list(lines, source)
    if table := find_table(lines):
        return read_csv_list(lines, source, table)
    return read_text_list(lines, source)


def _path_of(spec: str | os.PathLike[str]) -> Path:
    path = os.fsdecode(spec)
    if not path or "\n" in path or "\0" in path:
        raise InputError(f"{path[:40]!r} is not a bundled deck's name or the path of a deck file")
    return Path(os.path.expanduser(path))


@cache
def _bundled_files() -> dict[str, Path]:
    files = (scenarios_folder() / "decks").rglob("*.txt")
    return dict(sorted((path.stem, path) for path in files))


@cache
def _bundled(name: str) -> Deck:
    listing = read_listing(_bundled_files()[name].read_text("utf-8"), name)
    return Deck(name=name, **listing.boards(is_built_in), cards=CardPool())


def _read(path: Path, pool: CardPool) -> tuple[Deck, Listing]:
    try:
        with path.open("rb") as file:
            limit = MAX_JSON_BYTES if b"{" in file.peek()[:4] else MAX_FILE_BYTES
            data = file.read(limit + 1)
    except FileNotFoundError:
        raise _not_found(path) from None
    except OSError as error:
        raise InputError(f"cannot read the deck file {path}: {error.strerror}") from None
    if len(data) > limit:
        raise InputError(f"{path}: too large for a deck file (over {limit:,} bytes)")
    return _parsed(data, path, pool)


@lru_cache(maxsize=64)
def _parsed(data: bytes, path: Path, pool: CardPool) -> tuple[Deck, Listing]:
    """Cached because parsing a list takes longer than playing a game with it."""
    listing = read_listing(_decoded(data, path), str(path))
    if listing.has_only(is_built_in):
        pool = without_fetched(pool)  # not even a title is looked for there
    name = listing.name or path.stem.strip() or "deck"
    deck = Deck(name=name, **listing.boards(pool.has), cards=pool)
    listed = {fold(each): each for each in (*deck.main, *deck.sideboard)}

    def spelled(name: str) -> str:
        card = None if fold(name) in listed else pool.look_up(name)
        return listed.get(fold(name if card is None else card.name), name)

    likely = [] if deck.commander else listing.likely_commanders(pool.has)
    return with_set_apart(deck, (tuple(map(spelled, each)) for each in likely)), listing


def _not_found(path: Path) -> InputError:
    neighbours: list[str] = []
    with suppress(OSError):
        neighbours = [each.name for each in path.parent.iterdir() if each.is_file()]
    if path.name == str(path) and not path.suffix:
        known = list(_bundled_files()) + nearest(path.name, neighbours)
        return unknown("deck (neither a bundled name nor a file)", path.name, known)
    close = [str(path.with_name(each)) for each in nearest(path.name, neighbours)]
    close = close or nearest(path.stem, _bundled_files())
    hint = f"; did you mean {' or '.join(map(repr, close))}?" if close else ""
    return InputError(f"the deck file {path} does not exist{hint}")


def _decoded(data: bytes, path: Path) -> str:
    from charset_normalizer import from_bytes  # bundled decks need not wait for it

    # A list is mostly counts and marks, so none is turned away for looking unlike prose.
    match = from_bytes(data, cp_isolation=_ENCODINGS, threshold=inf).best()
    if match is None or "\0" in str(match):
        advice = "; save a spreadsheet as CSV" if data.startswith(b"PK") else ""
        raise InputError(f"{path}: not a text file in UTF-8, UTF-16 or Windows-1252{advice}")
    return str(match)
