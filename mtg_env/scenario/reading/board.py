"""Reads the position that a scenario starts from."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from mtg_env import cards
from mtg_env.card_files.pool import CardPool, check_together
from mtg_env.decks.abilities import are_partners, is_companion
from mtg_env.errors import InputError, unknown
from mtg_env.language.counters import is_unplayed
from mtg_env.language.nodes.abilities import Card
from mtg_env.language.terms import (
    ENERGY,
    PERMANENT_TYPES,
    PLUS_ONE,
    POISON,
    Daytime,
    Format,
    Status,
    Step,
    Zone,
    names_of,
)
from mtg_env.matches import FORMATS
from mtg_env.scenario.reading import values
from mtg_env.scenario.reading.values import MAX_CARDS, MAX_NUMBER, within
from mtg_env.state.faces import face_of
from mtg_env.state.match import Board, Match, Placed, in_slots

SEATS = ("A", "B", "C", "D", "E", "F")
ZONES = {
    "hand": Zone.HAND,
    "battlefield": Zone.BATTLEFIELD,
    "graveyard": Zone.GRAVEYARD,
    "exile": Zone.EXILE,
    "command": Zone.COMMAND,
    "library": Zone.LIBRARY,
    "outside": Zone.OUTSIDE,
}
STEPS = {
    name.replace(" ", "_"): step
    for step, name in names_of(Step).items()
    if step not in (Step.UNTAP, Step.CLEANUP)
}
PLAYER_COUNTERS = (ENERGY, POISON, "experience")
DAYTIMES = {"day": Daytime.DAY, "night": Daytime.NIGHT}
MARKS = {
    name: getattr(Status, name.upper())
    for name in """monstrous renowned level_2 level_3 solved left_unlocked
    right_unlocked flipped manifested disguised""".split()
}
"""What can be true of a permanent, both on a board and in an expectation."""
BOARD_KEYS = ("format", "start", "players", "library_filler")

_STARTS = {"opening": Step.UNTAP, **STEPS}
_PLAYER_KEYS = ("life", "counters", "library_filler", *ZONES)
_PERMANENT_KEYS = ("tapped", "sick", "damage", "counters", "attached_to", "transformed", *MARKS)
_ENTRY_KEYS = ("card", "as", "face_down", "owner", "commander", "companion", *_PERMANENT_KEYS)
_FILLER = 20


@dataclass(frozen=True)
class Layout:
    """A board, and the index in its cards that each label names."""

    board: Board
    labels: Mapping[str, int]
    format: int
    commanders: tuple[Card | None, ...]
    pool: CardPool  # that its cards are from

    @property
    def seats(self) -> tuple[str, ...]:
        return SEATS[: len(self.board.lives)]

    def team_of(self, seat: int) -> tuple[int, ...]:
        return _team_of(self.format, seat)

    @property
    def turns_before(self) -> int:
        """How many turns count as played before the board's own."""
        return 0 if self.board.step == Step.UNTAP else 1

    def match(self, manual_mana: bool, stop_always: bool, max_turns: int) -> Match:
        decks = ((),) * len(self.seats)
        rules = (manual_mana, max_turns, stop_always)
        return Match(decks, *rules, self.board, self.format, self.commanders)


def seat_of(value: object, seats: tuple[str, ...]) -> int:
    if value in SEATS and value not in seats:
        raise InputError(f"there is no player {value}: this game has {', '.join(seats)}")
    return seats.index(values.one_of(value, "player", seats))


def read_layout(scenario: Mapping[str, Any], pool: CardPool) -> Layout:
    played = values.one_of(scenario.get("format", "duel"), "format", FORMATS)
    players = values.mapping(scenario.get("players"), "players")
    seats = _seats_for(played, players)
    with within("start"):
        start = values.mapping(scenario.get("start"), "it", ("active", "step", "daytime", "turns"))
        active = seat_of(start.get("active", "A"), seats)
        step = _STARTS[values.one_of(start.get("step", "main1"), "step", _STARTS)]
        turns = values.whole(start.get("turns", 1), "turns", 1)
        named = start.get("daytime")
        daytime = 0 if named is None else DAYTIMES[values.one_of(named, "daytime", DAYTIMES)]
    reader = _Reader(FORMATS[played].code, seats, scenario.get("library_filler", _FILLER), pool)
    for seat, name in enumerate(seats):
        with within(f"player {name}"):
            reader.add_player(seat, values.mapping(players.get(name), "a player", _PLAYER_KEYS))
    reader.attach()
    return reader.layout(active, step, daytime, turns)


def _seats_for(played: str, players: Mapping[str, Any]) -> tuple[str, ...]:
    """Up to the last player listed, and at least as many as the format needs."""
    rules = FORMATS[played]
    for name in players:
        if name in SEATS[rules.most :]:
            raise InputError(
                f"there is no player {name}: the {played} format has at most {rules.most} players"
            )
    return SEATS[: max([rules.fewest, *(seat_of(name, SEATS) + 1 for name in players)])]


class _Reader:
    def __init__(self, format: int, seats: tuple[str, ...], filler: object, pool: CardPool) -> None:
        self.pool = pool
        self.format = format
        self.seats = seats
        self.filler = filler
        self.cards: list[Placed] = []
        self.labels: dict[str, int] = {}
        self.lives: dict[int, int] = {}
        self.counters: list[dict[str, int]] = [{} for _ in seats]
        self.commanders: list[tuple[Card, ...]] = [() for _ in seats]
        self.hosts: list[tuple[Placed, str]] = []

    def add_player(self, seat: int, player: dict[str, Any]) -> None:
        team = _team_of(self.format, seat)
        if "life" in player:
            life = values.whole(player["life"], "life", -MAX_NUMBER)
            for each in team:
                _require_same("life", self.lives.setdefault(each, life), life)
        for kind, count in values.counts(player.get("counters"), "counters").items():
            values.one_of(kind, "kind of counter", PLAYER_COUNTERS)
            for each in team if kind == POISON else (seat,):
                _require_same(kind, self.counters[each].setdefault(kind, count), count)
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
        owner = seat_of(entry.get("owner", SEATS[seat]), self.seats)
        is_commander = values.flag(entry.get("commander", False), "commander")
        for name in names:
            placed = _place(self.pool.find(name), seat, owner, zone, entry)
            self.cards.append(placed)
            if is_commander or zone == Zone.COMMAND:
                self._appoint(placed)
            if entry.get("attached_to") is not None:
                self.hosts.append((placed, values.text(entry["attached_to"], "attached_to")))

    def _appoint(self, placed: Placed) -> None:
        if self.format != Format.COMMANDER:
            raise InputError(f"{placed.card.name} can be a commander only with `format: commander`")
        both = (*self.commanders[placed.owner], placed.card)
        if len(both) > 1 and not (len(both) == 2 and are_partners(*both)):
            raise InputError(f"{SEATS[placed.owner]} can have only one commander (rule 903.3)")
        self.commanders[placed.owner] = both

    def layout(self, active: int, step: int, daytime: int, turns: int) -> Layout:
        for seat, cards_of_seat in enumerate(self.commanders):
            for card in cards_of_seat:
                if sum((each.owner, each.card) == (seat, card) for each in self.cards) > 1:
                    raise InputError(
                        f"{SEATS[seat]} can own only one {card.name}, their commander (rule 903.5b)"
                    )
        seats = range(len(self.seats))
        usual = Match((), format=self.format).life
        lives = tuple(self.lives.get(seat, usual) for seat in seats)
        counters = tuple(tuple(each.items()) for each in self.counters)
        commanders = in_slots(self.commanders)
        board = Board(tuple(self.cards), lives, counters, active, step, daytime, turns)
        check_together(placed.card for placed in self.cards)
        return Layout(board, self.labels, self.format, commanders, self.pool)

    def _label(self, label: str, count: int) -> None:
        if label in self.labels or label in (*self.seats, "stack"):
            raise InputError(f"the label {label!r} already means something else")
        if count != 1:
            raise InputError(f"the label {label!r} must name one card, not {count}")
        self.labels[label] = len(self.cards)

    def attach(self) -> None:
        for attachment, name in self.hosts:
            with within(f"{attachment.card.name}: attached_to"):
                attachment.attached_to = self._host(attachment, name)

    def _host(self, attachment: Placed, name: str) -> int:
        if name in self.seats:
            if "Aura" not in attachment.card.subtypes:
                raise InputError("only an Aura can be attached to a player")
            return -2 - self.seats.index(name)
        others = {
            index: placed.card.name
            for index, placed in enumerate(self.cards)
            if placed.zone == Zone.BATTLEFIELD and placed is not attachment
        }
        for index, other in others.items():
            is_named = name not in self.labels and cards.fold(other) == cards.fold(name)
            if is_named or self.labels.get(name) == index:
                return index
        labels = [label for label, index in self.labels.items() if index in others]
        raise unknown("permanent", name, dict.fromkeys([*labels, *others.values()]))


def _team_of(format: int, seat: int) -> tuple[int, ...]:
    """The player, and then any teammate."""
    return (seat, seat ^ 1) if format == Format.TWO_HEADED_GIANT else (seat,)


def _require_same(what: str, first: int, second: int) -> None:
    if first != second:
        raise InputError(f"a team shares its {what}, which cannot be both {first} and {second}")


def _place(card: Card, seat: int, owner: int, zone: int, entry: dict[str, Any]) -> Placed:
    status = Status.FACE_DOWN * values.flag(entry.get("face_down", False), "face_down")
    if status and zone not in (Zone.BATTLEFIELD, Zone.EXILE):
        raise InputError(f"{card.name} can be face down only on the battlefield or in exile")
    if values.flag(entry.get("companion", False), "companion"):
        if zone != Zone.OUTSIDE or not is_companion(card):
            raise InputError(f"{card.name} can be a companion only with that ability, and outside")
        status |= Status.COMPANION
    if zone != Zone.BATTLEFIELD:
        for key in _PERMANENT_KEYS:
            if entry.get(key) and (key, zone) != ("counters", Zone.EXILE):
                raise InputError(f"{card.name} has {key!r}, which is only for permanents")
        if owner != seat and zone != Zone.EXILE:
            raise InputError(f"{card.name} can only be in its owner's {names_of(Zone)[zone]} zone")
        counted = tuple(values.counts(entry.get("counters"), "counters").items())
        return Placed(card, zone, owner, owner, status, 0, counted)
    if not card.types & PERMANENT_TYPES and not entry.get("manifested"):
        raise InputError(f"{card.name} cannot be a permanent")
    status |= Status.TAPPED * values.flag(entry.get("tapped", False), "tapped")
    status |= Status.SICK * values.flag(entry.get("sick", False), "sick")
    for name, mark in MARKS.items():
        status |= mark * values.flag(entry.get(name, False), name)
    if values.flag(entry.get("transformed", False), "transformed"):
        if face_of(card).back is None or not card.faces[0].types & PERMANENT_TYPES:
            raise InputError(f"{card.name} has no back face that can be a permanent")
        status |= Status.FLIPPED
    status |= Status.LEVEL_2 * bool(status & Status.LEVEL_3)
    status |= Status.FACE_DOWN * bool(status & (Status.MANIFESTED | Status.DISGUISED))
    morph = face_of(card).abilities.morph
    if status & Status.FACE_DOWN and not status & Status.MANIFESTED and morph and morph.disguise:
        status |= Status.DISGUISED
    damage = values.whole(entry.get("damage", 0), "damage")
    counters = values.counts(entry.get("counters"), "counters")
    for kind in counters:
        if "/" in kind and is_unplayed(kind):
            raise InputError(f"{kind!r} is no kind of counter; write it like {PLUS_ONE}")
    return Placed(card, zone, owner, seat, status, damage, tuple(counters.items()))
