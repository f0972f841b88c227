"""A stored record as text."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from typing import Any, Final

from mtg_env.errors import InputError
from mtg_env.replay.frames import STACK, Asked, Cards, Frame, Tile, size_of, tiles_in, zone_key
from mtg_env.replay.tables import unpacked

MAX_CHARACTERS: Final = 100_000_000  # a small file can repeat its longest strings without end
_LIBRARY_SHOWN: Final = 3  # where all of it is known


def inert(text: str) -> str:
    """With escapes in place of whatever could steer a terminal or reorder a line."""
    if text.isprintable():
        return text
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)


def replay_text(record: Mapping[str, Any], seat: int | None, turn: int | None) -> str:
    lines, size = [], 0
    for line in _lines(record, seat, turn):
        size += len(line) + 1
        if size > MAX_CHARACTERS:
            raise _too_long()
        lines.append(inert(line))
    return "\n".join(lines)


def _too_long() -> InputError:
    return InputError(f"this text would be over {MAX_CHARACTERS:,} characters; ask for one turn")


def _lines(record: Mapping[str, Any], seat: int | None, turn: int | None) -> Iterator[str]:
    sight = "with everything in sight" if seat is None else f"as player_{seat} saw it"
    yield f"{record['format'].capitalize()}, {sight}"
    for number, name in enumerate(record["names"]):
        if name:
            yield f"  player_{number}: {name}"
    shown: Frame | None = None
    stack: Cards = ()  # as it was last printed
    for frame in unpacked(record, seat):
        is_silent = turn is None and shown is not None and not (frame.events or frame.asked)
        if turn in (None, frame.turn) and not is_silent:
            yield from _news(shown, frame, turn is not None)
            if frame.asked:
                if turn is None and frame.zones[STACK] != stack:
                    yield from _stack(frame)
                stack = frame.zones[STACK]
                yield from _decision(frame.asked)
            shown = frame
    if shown is None:
        raise InputError(f"this replay has no turn {turn}; its last is turn {frame.turn}")
    if turn in (None, frame.turn):
        if turn is None:
            yield from chain(("", "== The end"), _board(frame), _stack(frame))
        yield from ("", record["outcome"])
        if record["note"]:
            yield record["note"]
        if record["error"] and seat is None:  # its words may name hidden cards
            yield record["error"]


def _news(last: Frame | None, now: Frame, every_board: bool) -> Iterator[str]:
    is_new_turn = last is None or last.turn != now.turn
    if is_new_turn:
        yield ""
        yield f"== Turn {now.turn}: player_{now.active}" if now.turn else "== Before the first turn"
    if last is None or is_new_turn or last.step != now.step:
        yield f"-- {now.step}"
    yield from (f"  {event}" for event in now.events)
    has_changed = last is None or (last.standings, last.zones) != (now.standings, now.zones)
    if is_new_turn or (every_board and has_changed):
        yield from _board(now)
        if every_board:
            yield from _stack(now)


def _decision(asked: Asked) -> Iterator[str]:
    number = f" (decision {asked.number})" if asked.number >= 0 else ""
    yield f"  player_{asked.player}{number}: {asked.question}"
    for index, option in enumerate(asked.options):
        yield f"    {'>' if index == asked.taken else ' '} [{index}] {option.text}"


def _board(frame: Frame) -> Iterator[str]:
    for seat in range(len(frame.standings)):
        yield from (f"  | {line}" for line in _player(frame, seat))


def _stack(frame: Frame) -> Iterator[str]:
    if stack := tiles_in(frame.zones[STACK]):
        yield "  | stack, top first:"
        yield from (f"  |   {_described(tile)}" for tile in reversed(stack))


def _player(frame: Frame, seat: int) -> Iterator[str]:
    def zone(name: str) -> Cards:
        return frame.zones[zone_key(seat, name)]

    life, facts, left = frame.standings[seat]
    sizes = [f"{size_of(zone(name))} in {name}" for name in ("hand", "library")]
    role = " (out of the game)" if left else ""
    yield f"player_{seat}{role}: {_joined([f'{life} life', *facts, *sizes], ', ')}"
    permanents = tiles_in(zone("battlefield"))
    listed = {
        "hand": _counted(zone("hand")),
        "library": _library(zone("library")),
        "graveyard": _counted(zone("graveyard")),
        "exile": _joined(map(_name, tiles_in(zone("exile"))), "; "),
        "command zone": _counted(zone("command")),
        "lands": _joined((_described(each) for each in permanents if each.kind == "land"), ", "),
    }
    yield from (f"  {name}: {cards}" for name, cards in listed.items() if cards)
    yield from (f"  {_described(each)}" for each in permanents if each.kind != "land")


def _joined(parts: Iterable[str], between: str) -> str:
    kept, size = [], 0
    for part in parts:
        size += len(part)
        if size > MAX_CHARACTERS:
            raise _too_long()
        kept.append(part)
    return between.join(kept)


def _counted(cards: Cards) -> str:
    counts = Counter(tile.card.name for tile in tiles_in(cards))
    return _joined((name if n == 1 else f"{n} {name}" for name, n in counts.items()), "; ")


def _library(cards: Cards) -> str:
    if len(tiles_in(cards)) == len(cards):
        cards = cards[:_LIBRARY_SHOWN]
    return _joined(_depths(cards), ", ")


def _depths(cards: Cards) -> Iterator[str]:
    depth = 0
    for each in cards:
        depth += size_of((each,))
        if isinstance(each, Tile):
            yield f"{each.card.name} ({depth} from the top)"


def _name(tile: Tile) -> str:
    is_known = "face down" in tile.marks and not tile.called().startswith(tile.card.name)
    return f"{tile.called()} [{tile.card.name}]" if is_known else tile.called()


def _described(tile: Tile) -> str:
    marks = [mark for mark in tile.marks if mark not in ("attacking", "blocking", "face down")]
    notes = [f"player_{tile.controller}"] if tile.controller >= 0 else []
    notes += [*marks, *tile.notes, *tile.counters]
    notes += [*([f"{tile.damage} damage"] if tile.damage else []), *tile.links]
    line = " ".join(
        filter(None, (_name(tile), tile.stats, f"({', '.join(notes)})" if notes else ""))
    )
    return f"{line}: {' '.join(tile.text.splitlines())}" if tile.text else line
