"""Reads the position that a scenario starts from."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from mtg_env import cards
from mtg_env.engine.timeline import Timeline
from mtg_env.errors import InputError, unknown
from mtg_env.game import Game, game_on
from mtg_env.language.abilities import Card
from mtg_env.language.terms import (
    ENERGY,
    MINUS_ONE,
    PERMANENT_TYPES,
    PLUS_ONE,
    POISON,
    Status,
    Step,
    Zone,
    names_of,
)
from mtg_env.matches import checked_seed
from mtg_env.scenario import values
from mtg_env.scenario.values import MAX_CARDS, MAX_NUMBER, unsupported, within
from mtg_env.state.match import Board, Match, Placed

SEATS = ("A", "B")
ZONES = {
    "hand": Zone.HAND,
    "battlefield": Zone.BATTLEFIELD,
    "graveyard": Zone.GRAVEYARD,
    "exile": Zone.EXILE,
    "command": Zone.COMMAND,
    "library": Zone.LIBRARY,
}
STEPS = {
    name.replace(" ", "_"): step
    for step, name in names_of(Step).items()
    if step not in (Step.UNTAP, Step.CLEANUP)
}
PLAYER_COUNTERS = (ENERGY, POISON, "experience")
BOARD_KEYS = ("format", "start", "players", "library_filler")

_STARTS = {"opening": Step.UNTAP, **STEPS}
_FORMATS = ("duel", "free-for-all", "two-headed-giant", "commander")
_PLAYER_KEYS = ("life", "counters", "library_filler", *ZONES)
_PERMANENT_KEYS = ("tapped", "sick", "damage", "counters", "attached_to")
_ENTRY_KEYS = ("card", "as", "face_down", "owner", *_PERMANENT_KEYS)
_RESERVED = ("A", "B", "C", "D", "stack")
_FILLER = 20


@dataclass(frozen=True)
class Layout:
    """A board, and the index in its cards that each label names."""

    board: Board
    labels: Mapping[str, int]

    def start(self, seed: int, manual_mana: bool, stop_always: bool) -> Timeline:
        decks = ((),) * len(self.board.lives)
        match = Match(decks, manual_mana=manual_mana, stop_always=stop_always, board=self.board)
        return Timeline(match, seed, -1)


def game_from(
    scenario: Mapping[str, Any], seed: int = 0, *, mana: str = "auto", stop_always: bool = False
) -> Game:
    """A game at the board of a scenario, given as the map that its YAML holds.

    Only `players`, `start`, `format` and `library_filler` are read. Like any game it runs on to
    the first decision with two options, unless `stop_always` makes it ask at every priority.
    """
    manual = values.one_of(mana, "way to pay mana", ("auto", "manual")) == "manual"
    keys = (*BOARD_KEYS, "name", "covers", "rules", "script")
    layout = read_layout(values.mapping(scenario, "a scenario", keys))
    return game_on(layout.start(checked_seed(seed), manual, stop_always))


def seat_of(value: object) -> int:
    return SEATS.index(values.one_of(value, "player", SEATS))


def read_layout(scenario: Mapping[str, Any]) -> Layout:
    played = values.one_of(scenario.get("format", "duel"), "format", _FORMATS)
    if played != "duel":
        raise unsupported(f"the {played} format")
    with within("start"):
        start = values.mapping(scenario.get("start"), "it", ("active", "step"))
        active = seat_of(start.get("active", "A"))
        step = _STARTS[values.one_of(start.get("step", "main1"), "step", _STARTS)]
    players = values.mapping(scenario.get("players"), "players")
    for name in players:
        seat_of(name)
    reader = _Reader(scenario.get("library_filler", _FILLER))
    for seat, name in enumerate(SEATS):
        with within(f"player {name}"):
            reader.add_player(seat, values.mapping(players.get(name), "a player", _PLAYER_KEYS))
    reader.attach()
    board = Board(tuple(reader.cards), tuple(reader.lives), tuple(reader.counters), active, step)
    return Layout(board, reader.labels)


class _Reader:
    def __init__(self, filler: object) -> None:
        self.filler = filler
        self.cards: list[Placed] = []
        self.labels: dict[str, int] = {}
        self.lives: list[int] = []
        self.counters: list[tuple[tuple[str, int], ...]] = []
        self.hosts: list[tuple[Placed, str]] = []

    def add_player(self, seat: int, player: dict[str, Any]) -> None:
        self.lives.append(values.whole(player.get("life", 20), "life", -MAX_NUMBER))
        counters = values.counts(player.get("counters"), "counters")
        for kind in counters:
            values.one_of(kind, "kind of counter", PLAYER_COUNTERS)
        self.counters.append(tuple(counters.items()))
        for zone in (key for key in player if key in ZONES):
            with within(zone):
                for entry in values.listed(player[zone]):
                    self._add_entry(seat, ZONES[zone], entry)
        filler = player.get("library_filler", self.filler)
        count = values.whole(filler, "library_filler", 0, MAX_CARDS)
        self._add_entry(seat, Zone.LIBRARY, f"{count} Wastes")

    def _add_entry(self, seat: int, zone: int, written: object) -> None:
        entry = written if isinstance(written, dict) else {"card": written}
        values.mapping(entry, "an entry", _ENTRY_KEYS)
        names = values.counted(entry.get("card"), "an entry's card")
        if len(self.cards) + len(names) > MAX_CARDS:
            raise InputError(f"a board holds at most {MAX_CARDS} cards")
        if "as" in entry:
            self._label(values.text(entry["as"], "a label"), len(names))
        for name in names:
            placed = _place(cards.find(name), seat, zone, entry)
            self.cards.append(placed)
            if entry.get("attached_to") is not None:
                self.hosts.append((placed, values.text(entry["attached_to"], "attached_to")))

    def _label(self, label: str, count: int) -> None:
        if label in self.labels or label in _RESERVED:
            raise InputError(f"the label {label!r} already means something else")
        if count != 1:
            raise InputError(f"the label {label!r} must name one card, not {count}")
        self.labels[label] = len(self.cards)

    def attach(self) -> None:
        for attachment, name in self.hosts:
            with within(f"{attachment.card.name}: attached_to"):
                attachment.attached_to = self._host(attachment, name)

    def _host(self, attachment: Placed, name: str) -> int:
        if name in SEATS:
            raise unsupported("Auras on players")
        others = {
            index: placed.card.name
            for index, placed in enumerate(self.cards)
            if placed.zone == Zone.BATTLEFIELD and placed is not attachment
        }
        for index, other in others.items():
            if (
                self.labels.get(name, index if cards.fold(other) == cards.fold(name) else -1)
                == index
            ):
                return index
        labels = [label for label, index in self.labels.items() if index in others]
        raise unknown("permanent", name, dict.fromkeys([*labels, *others.values()]))


def _place(card: Card, seat: int, zone: int, entry: dict[str, Any]) -> Placed:
    status = Status.FACE_DOWN * values.flag(entry.get("face_down", False), "face_down")
    if status and zone not in (Zone.BATTLEFIELD, Zone.EXILE):
        raise InputError(f"{card.name} can be face down only on the battlefield or in exile")
    if zone == Zone.COMMAND:
        raise unsupported("cards in the command zone")
    owner = seat_of(entry.get("owner", SEATS[seat]))
    if zone != Zone.BATTLEFIELD:
        for key in _PERMANENT_KEYS:
            if entry.get(key):
                raise InputError(f"{card.name} has {key!r}, which is only for permanents")
        if owner != seat and zone != Zone.EXILE:
            raise InputError(f"{card.name} can only be in its owner's hand, library or graveyard")
        return Placed(card, zone, owner, owner, status)
    if not card.types & PERMANENT_TYPES:
        raise InputError(f"{card.name} cannot be a permanent")
    status |= Status.TAPPED * values.flag(entry.get("tapped", False), "tapped")
    status |= Status.SICK * values.flag(entry.get("sick", False), "sick")
    damage = values.whole(entry.get("damage", 0), "damage")
    counters = values.counts(entry.get("counters"), "counters")
    for kind in counters:
        if re.search(r"\d\s*/", kind) and kind not in (PLUS_ONE, MINUS_ONE):
            raise unsupported(f"{kind} counters, only {PLUS_ONE} and {MINUS_ONE}")
    return Placed(card, zone, owner, seat, status, damage, tuple(counters.items()))
