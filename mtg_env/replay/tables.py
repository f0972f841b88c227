"""Frames as compact data: what repeats is in tables, and a frame holds only what has changed."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Generic, TypeVar

from mtg_env.replay.frames import Asked, Cards, Choice, Frame, Printed, Standing, Tile, zone_keys

_Row = TypeVar("_Row")


class _Table(Generic[_Row]):
    def __init__(self) -> None:
        self.rows: dict[_Row, int] = {}

    def index(self, row: _Row) -> int:
        return self.rows.setdefault(row, len(self.rows))


def packed(views: Mapping[int | None, Iterable[Frame]]) -> dict[str, Any]:
    """The tables hold only what these views refer to."""
    packer = _Packer()
    listed = [{"seat": seat, "frames": packer.frames(frames)} for seat, frames in views.items()]
    tiles = [packer.row(tile) for tile in packer.tiles.rows]
    choices = [packer.row(choice) for choice in packer.choices.rows]
    cards = [card._asdict() for card in packer.cards.rows]
    texts = list(packer.texts.rows)
    return {"cards": cards, "tiles": tiles, "choices": choices, "texts": texts, "views": listed}


class _Packer:
    def __init__(self) -> None:
        self.cards = _Table[Printed]()
        self.tiles = _Table[Tile]()
        self.choices = _Table[Choice]()
        self.texts = _Table[str]()

    def row(self, row: Tile | Choice) -> dict[str, Any]:
        defaults = row._field_defaults
        data = {
            name: list(value) if type(value) is tuple else value
            for name, value in row._asdict().items()
            if name not in defaults or value != defaults[name]
        }
        return data if row.card is None else {**data, "card": self.cards.index(row.card)}

    def frames(self, frames: Iterable[Frame]) -> list[dict[str, Any]]:
        listed: list[dict[str, Any]] = []
        last = None
        for frame in frames:
            listed.append(self._frame(last, frame))
            last = frame
        return listed

    def _frame(self, last: Frame | None, now: Frame) -> dict[str, Any]:
        data: dict[str, Any] = {"moment": now.moment}
        if last is None or (last.turn, last.step, last.active) != (now.turn, now.step, now.active):
            data["when"] = [now.turn, self.texts.index(now.step), now.active]
        if last is None or last.standings != now.standings:
            data["players"] = [
                [life, [self.texts.index(fact) for fact in facts], left]
                for life, facts, left in now.standings
            ]
        before = last.zones if last else {}
        data["zones"] = {
            key: self._splice(before.get(key, ()), cards)
            for key, cards in now.zones.items()
            if cards != before.get(key, ())
        }
        data["events"] = [self.texts.index(event) for event in now.events]
        if asked := now.asked:
            options = [self.choices.index(option) for option in asked.options]
            question = self.texts.index(asked.question)
            data["asked"] = [asked.player, question, options, asked.taken, asked.number]
        return {key: value for key, value in data.items() if value}

    def _splice(self, old: Cards, new: Cards) -> list[Any]:
        """Where the change starts, how many entries go, and those that come."""
        shorter, head, tail = min(len(old), len(new)), 0, 0
        while head < shorter and old[head] == new[head]:
            head += 1
        while head + tail < shorter and old[-1 - tail] == new[-1 - tail]:
            tail += 1
        come = new[head : len(new) - tail]
        entries = [each if isinstance(each, int) else self.tiles.index(each) for each in come]
        return [head, len(old) - head - tail, entries]


def unpacked(record: Mapping[str, Any], seat: int | None) -> Iterator[Frame]:
    """One view of a record whose shape has been checked."""
    cards = [Printed(**card) for card in record["cards"]]
    tiles = [Tile(**_fields(row, cards)) for row in record["tiles"]]
    choices = [Choice(**_fields(row, cards)) for row in record["choices"]]
    texts = record["texts"]
    view = next(view for view in record["views"] if view["seat"] == seat)
    zones: dict[str, Cards] = dict.fromkeys(zone_keys(len(record["names"])), ())
    for data in view["frames"]:
        if "when" in data:
            turn, step, active = data["when"]
        if "players" in data:
            standings = tuple(
                Standing(life, tuple(texts[fact] for fact in facts), left)
                for life, facts, left in data["players"]
            )
        zones = dict(zones)
        for key, (start, gone, entries) in data.get("zones", {}).items():
            come = (each if each < 0 else tiles[each] for each in entries)
            zones[key] = (*zones[key][:start], *come, *zones[key][start + gone :])
        asked = None
        if "asked" in data:
            player, question, options, taken, number = data["asked"]
            offered = tuple(choices[option] for option in options)
            asked = Asked(player, texts[question], offered, taken, number)
        events = tuple(texts[event] for event in data.get("events", ()))
        moment = data.get("moment", 0)
        yield Frame(turn, texts[step], active, standings, zones, events, asked, moment)


def _fields(row: Mapping[str, Any], cards: list[Printed]) -> dict[str, Any]:
    fields: dict[str, Any] = {
        name: tuple(value) if isinstance(value, list) else value for name, value in row.items()
    }
    return {**fields, "card": cards[row["card"]]} if "card" in row else fields
