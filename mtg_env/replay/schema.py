"""The file: what each field may hold. The text and the page rely on these checks."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import Annotated, Any, Final, Literal

from msgspec import Meta, Struct, ValidationError, convert, defstruct

from mtg_env.decks.deck import MAX_CARDS
from mtg_env.language.terms import Step, Zone
from mtg_env.matches import FORMATS, MAX_SEED
from mtg_env.replay.frames import Printed, Tile, zone_keys
from mtg_env.replay.moves import CONCEDE, DEAL

MAX_TEXT: Final = 100_000  # characters in one string
MAX_ZONE: Final = 10_000  # entries in a zone, and options of a decision
MAX_ROWS: Final = 1_000_000  # moves, frames of a view, and rows of a table
_MAX_SEATS: Final = max(rules.most for rules in FORMATS.values())


def _number(low: int, high: int) -> Any:
    return Annotated[int, Meta(ge=low, le=high)]


def _text(longest: int) -> Any:
    return Annotated[str, Meta(max_length=longest)]


def _list(entry: Any, most: int, fewest: int = 0) -> Any:
    return Annotated[list[entry], Meta(min_length=fewest, max_length=most)]


def _row(*entries: Any) -> Any:
    return tuple.__class_getitem__(entries)


def _one_of(*values: object) -> Any:
    return Literal[values]


def _map(types: Mapping[str, Any], optional: Collection[str] = (), **layout: Any) -> Any:
    """With these keys and no others. A key need not be a Python name."""
    names = {f"field_{place}": key for place, key in enumerate(types)}
    fields: list[Any] = [
        (name, types[key], None) if key in optional else (name, types[key])
        for name, key in names.items()
    ]
    return defstruct(
        "Map", fields, rename=names, kw_only=True, forbid_unknown_fields=True, **layout
    )


_TEXT: Final = _text(MAX_TEXT)
_WORDS: Final = _list(_TEXT, MAX_ZONE)
_COUNT: Final = _number(0, 2**53)  # JavaScript's integers end there
_SIGNED: Final = _number(-(2**53), 2**53)
_SEED: Final = _number(0, MAX_SEED)
_COLORS: Final[Any] = Annotated[str, Meta(pattern=r"^[WUBRG]{0,5}\Z")]
_CARD: Final = _map({**dict.fromkeys(Printed._fields, _TEXT), "colors": _COLORS})


class _Seats(Struct):
    names: Annotated[list[Any], Meta(min_length=2, max_length=_MAX_SEATS)]


class _Outline(Struct):
    """What must be known before the rest can be checked."""

    record: _Seats


def check_replay(data: dict[str, Any]) -> None:
    """Raises msgspec's `ValidationError`, which says what is wrong and where."""
    seats = len(convert(data, _Outline).record.names)
    seat = _number(0, seats - 1)
    deal = _map({"seat": seat, "seed": _SEED}, tag=DEAL, array_like=True)
    concession = _map({"seat": seat}, tag=CONCEDE, array_like=True)
    replay = {
        "kind": _TEXT,
        "version": _COUNT,
        "made_by": _text(100),
        "checksum": _TEXT,
        "start": _start(seats, _index(data.get("start"), "definitions")),
        "moves": _list(_COUNT | deal | concession, MAX_ROWS),
        "checks": _list(_COUNT, MAX_ROWS + 1),
        "record": _record(seats, data["record"]),
    }
    convert(data, _map(replay, optional=["checksum"]))
    finished = len(data["moves"]) + (data["record"]["error"] is None)
    if len(data["checks"]) != finished:
        raise ValidationError(f"Expected `array` of length {finished} - at `$.checks`")
    for place, view in enumerate(data["record"]["views"]):
        _follow(view["frames"], seats, f"$.record.views[{place}].frames")


def _index(data: Any, table: str, lowest: int = 0) -> Any:
    """The type of an index into a table."""
    rows = data.get(table) if isinstance(data, dict) else None
    return _number(lowest, len(rows) - 1 if isinstance(rows, list) else -1)


def _start(seats: int, definition: Any) -> Any:
    seat, card = _number(0, seats - 1), definition | _TEXT
    counters = _list(_row(_TEXT, _COUNT), MAX_ZONE)
    zone = _one_of(*(1 << bit for bit in range(Zone.COMMAND.bit_length())), Zone.OUTSIDE)
    placed = _row(card, zone, seat, seat, _COUNT, _COUNT, counters, _number(-1, MAX_ZONE))
    board = {
        "cards": _list(placed, MAX_ZONE),
        "lives": _list(_SIGNED, seats, seats),
        "counters": _list(counters, seats, seats),
        "active": seat,
        "step": _number(Step.UNTAP, Step.CLEANUP),
        **dict.fromkeys(("daytime", "turns"), _COUNT),  # since version 2
    }
    formats = [name for name, rules in FORMATS.items() if rules.fewest <= seats <= rules.most]
    start = {
        "format": _one_of(*formats),
        "seed": _SEED,
        "first": _number(-1, seats - 1),
        "manual_mana": bool,
        "max_turns": _COUNT,
        "stop_always": bool,
        "decks": _list(_list(card, MAX_CARDS), seats, seats),
        "commanders": _list(card | None, 2 * seats),
        "sideboards": _list(_list(card, MAX_CARDS), seats, seats),  # since version 2
        "board": _map(board, optional=["daytime", "turns"]) | None,
        "definitions": _list(dict, MAX_ZONE),
        "position": dict,  # of a determinized game, since version 2; only `Replay.game` reads it
    }
    return _map(start, optional=["sideboards", "position"])


def _record(seats: int, data: dict[str, Any]) -> Any:
    seat, card = _number(0, seats - 1), _index(data, "cards")
    tile = {
        **dict.fromkeys(("stats", "label", "text"), _TEXT),
        **dict.fromkeys(("number", "damage", "host"), _COUNT),
        **dict.fromkeys(("marks", "counters", "links", "notes"), _WORDS),
        "card": card,
        "kind": _one_of("creature", "land", "ability", "other"),
        "colors": _COLORS,
        "controller": seat,
    }
    choice = _map({"text": _TEXT, "card": card, "number": _COUNT}, ["card", "number"])
    frames = _list(_frame(seats, data), MAX_ROWS, 1)
    viewers = [None, *map(_one_of, range(seats))]
    record = {
        "format": _TEXT,
        "names": _WORDS,
        "teams": _list(seat, seats, seats),
        "outcome": _TEXT,
        "winners": _list(seat, seats),
        "note": _TEXT,
        "error": _TEXT | None,
        "cards": _list(_CARD, MAX_ROWS),
        "tiles": _list(_map(tile, Tile._field_defaults), MAX_ROWS),
        "choices": _list(choice, MAX_ROWS),
        "texts": _list(_TEXT, MAX_ROWS),
        "views": _row(*(_map({"seat": each, "frames": frames}) for each in viewers)),
    }
    return _map(record)


def _frame(seats: int, data: dict[str, Any]) -> Any:
    seat, words, choice = _number(0, seats - 1), _index(data, "texts"), _index(data, "choices")
    keys = zone_keys(seats)
    tile = _index(data, "tiles", lowest=-MAX_ZONE)  # or minus a number of unknown cards
    splice = _row(_COUNT, _COUNT, _list(tile, MAX_ZONE))
    parts = {
        "moment": _COUNT,
        "when": _row(_COUNT, words, seat),
        "players": _list(_row(_SIGNED, _list(words, MAX_ZONE), bool), seats, seats),
        "zones": _map(dict.fromkeys(keys, splice), keys),
        "events": _list(words, MAX_ZONE),
        "asked": _row(seat, words, _list(choice, MAX_ZONE), _SIGNED, _SIGNED),
    }
    return _map(parts, parts)


def _follow(frames: list[dict[str, Any]], seats: int, where: str) -> None:
    """The first frame is whole, and each of the others is a change to the one before."""
    if not frames[0].keys() >= {"when", "players"}:
        raise ValidationError(f"Expected `when` and `players` - at `{where}[0]`")
    sizes = dict.fromkeys(zone_keys(seats), 0)
    for place, frame in enumerate(frames):
        for key, (start, gone, come) in frame.get("zones", {}).items():
            if start + gone > sizes[key] or sizes[key] - gone + len(come) > MAX_ZONE:
                wanted = f"a change that fits the zone {key!r}, of at most {MAX_ZONE:,} cards"
                raise ValidationError(f"Expected {wanted} - at `{where}[{place}]`")
            sizes[key] += len(come) - gone
        if "asked" in frame and not -1 <= frame["asked"][3] < len(frame["asked"][2]):
            wanted = "a decision at which one of its options is taken"
            raise ValidationError(f"Expected {wanted} - at `{where}[{place}]`")
