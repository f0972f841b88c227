"""Version 1 of the file: what each field may hold. The text and the page rely on these checks."""

from __future__ import annotations

from typing import Any, Final

from mtg_env.decks.deck import MAX_CARDS
from mtg_env.language.terms import Step, Zone
from mtg_env.matches import FORMATS, MAX_SEED
from mtg_env.replay.frames import Printed, Tile, zone_keys
from mtg_env.replay.moves import CONCEDE, DEAL
from mtg_env.replay.shapes import (
    FLAG,
    MAP,
    NULL,
    MisfitError,
    Shape,
    either,
    fields,
    listing,
    number,
    one_of,
    row,
    such_that,
    text,
    within,
)

MAX_TEXT: Final = 100_000  # characters in one string
MAX_ZONE: Final = 10_000  # entries in a zone, and options of a decision
MAX_ROWS: Final = 1_000_000  # moves, frames of a view, and rows of a table
_MAX_SEATS: Final = max(rules.most for rules in FORMATS.values())

_TEXT: Final = text(MAX_TEXT)
_WORDS: Final = listing(_TEXT, MAX_ZONE)
_COUNT: Final = number(0, 2**53)  # JavaScript's integers end there
_SIGNED: Final = number(-(2**53), 2**53)
_SEED: Final = number(0, MAX_SEED)
_COLORS: Final = such_that(
    lambda value: type(value) is str and len(value) <= 5 and set(value) <= set("WUBRG"),
    "letters from WUBRG",
)
_UNKNOWN: Final = such_that(
    lambda value: type(value) is int and -MAX_ZONE <= value < 0,
    "a tile's index, or minus a number of unknown cards",
)
_CARD: Final = fields({**dict.fromkeys(Printed._fields, _TEXT), "colors": _COLORS})


def check_replay(data: dict[str, Any]) -> None:
    """Raises `MisfitError`."""
    within("record", MAP, data.get("record"))
    names = data["record"].get("names")
    within("record.names", listing(_TEXT, _MAX_SEATS, 2), names)
    seats = len(names)
    seat = number(0, seats - 1)
    marks = either(row(one_of(DEAL), seat, _SEED), row(one_of(CONCEDE), seat))
    replay = {
        "kind": _TEXT,
        "version": _COUNT,
        "made_by": text(100),
        "checksum": _TEXT,
        "start": _start(seats, _rows(data.get("start"), "definitions")),
        "moves": listing(either(_COUNT, marks), MAX_ROWS),
        "checks": listing(_COUNT, MAX_ROWS + 1),
        "record": _record(seats, data["record"]),
    }
    fields(replay, optional=["checksum"])(data)
    finished = len(data["moves"]) + (data["record"]["error"] is None)
    within("checks", listing(_COUNT, finished, finished), data["checks"])


def _rows(data: Any, table: str) -> Shape:
    """The shape of an index into a table."""
    rows = data.get(table) if isinstance(data, dict) else None
    return number(0, len(rows) - 1 if isinstance(rows, list) else -1)


def _start(seats: int, definition: Shape) -> Shape:
    seat, card = number(0, seats - 1), either(definition, _TEXT)
    counters = listing(row(_TEXT, _COUNT), MAX_ZONE)
    zones = [1 << bit for bit in range(Zone.COMMAND.bit_length())]
    zone = such_that(lambda value: type(value) is int and value in zones, "a zone's number")
    placed = row(card, zone, seat, seat, _COUNT, _COUNT, counters, number(-1, MAX_ZONE))
    board = {
        "cards": listing(placed, MAX_ZONE),
        "lives": listing(_SIGNED, seats, seats),
        "counters": listing(counters, seats, seats),
        "active": seat,
        "step": number(Step.UNTAP, Step.CLEANUP),
    }
    formats = [name for name, rules in FORMATS.items() if rules.fewest <= seats <= rules.most]
    start = {
        "format": one_of(*formats),
        "seed": _SEED,
        "first": number(-1, seats - 1),
        "manual_mana": FLAG,
        "max_turns": _COUNT,
        "stop_always": FLAG,
        "decks": listing(listing(card, MAX_CARDS), seats, seats),
        "commanders": listing(either(NULL, card), seats),
        "board": either(NULL, fields(board)),
        "definitions": listing(MAP, MAX_ZONE),
    }
    return fields(start)


def _record(seats: int, data: dict[str, Any]) -> Shape:
    seat, card = number(0, seats - 1), _rows(data, "cards")
    tile = {
        **dict.fromkeys(("stats", "label", "text"), _TEXT),
        **dict.fromkeys(("number", "damage", "host"), _COUNT),
        **dict.fromkeys(("marks", "counters", "links", "notes"), _WORDS),
        "card": card,
        "kind": one_of("creature", "land", "ability", "other"),
        "colors": _COLORS,
        "controller": seat,
    }
    choice = fields({"text": _TEXT, "card": card, "number": _COUNT}, ["card", "number"])
    frames = _frames(seats, data)
    record = {
        "format": _TEXT,
        "names": _WORDS,
        "teams": listing(seat, seats, seats),
        "outcome": _TEXT,
        "winners": listing(seat, seats),
        "note": _TEXT,
        "error": either(NULL, _TEXT),
        "cards": listing(_CARD, MAX_ROWS),
        "tiles": listing(fields(tile, Tile._field_defaults), MAX_ROWS),
        "choices": listing(choice, MAX_ROWS),
        "texts": listing(_TEXT, MAX_ROWS),
        "views": row(
            fields({"seat": NULL, "frames": frames}),
            *(fields({"seat": number(each, each), "frames": frames}) for each in range(seats)),
        ),
    }
    return fields(record)


def _frames(seats: int, data: dict[str, Any]) -> Shape:
    seat, words, choice = number(0, seats - 1), _rows(data, "texts"), _rows(data, "choices")
    keys = zone_keys(seats)
    splice = row(_COUNT, _COUNT, listing(either(_rows(data, "tiles"), _UNKNOWN), MAX_ZONE))
    parts = {
        "moment": _COUNT,
        "when": row(_COUNT, words, seat),
        "players": listing(row(_SIGNED, listing(words, MAX_ZONE), FLAG), seats, seats),
        "zones": fields(dict.fromkeys(keys, splice), keys),
        "events": listing(words, MAX_ZONE),
        "asked": row(seat, words, listing(choice, MAX_ZONE), _SIGNED, _SIGNED),
    }
    first = fields(parts, parts.keys() - {"when", "players"})
    every = listing(fields(parts, parts), MAX_ROWS, 1)

    def check(frames: Any) -> None:
        every(frames)
        within(0, first, frames[0])
        sizes = dict.fromkeys(keys, 0)
        for place, frame in enumerate(frames):
            within(place, lambda frame: _follow(sizes, frame), frame)

    return check


def _follow(sizes: dict[str, int], frame: dict[str, Any]) -> None:
    for key, (start, gone, come) in frame.get("zones", {}).items():
        if start + gone > sizes[key] or sizes[key] - gone + len(come) > MAX_ZONE:
            raise MisfitError(f"a change that fits the zone {key!r}, of at most {MAX_ZONE:,} cards")
        sizes[key] += len(come) - gone
    if "asked" in frame and not -1 <= frame["asked"][3] < len(frame["asked"][2]):
        raise MisfitError("a decision at which one of its options is taken")
