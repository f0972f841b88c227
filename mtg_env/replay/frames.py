"""The readable record of a game: for each view, the moments that it saw, in plain words."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Final, NamedTuple, TypeAlias

STACK: Final = "stack"
SEAT_ZONES: Final = ("hand", "library", "battlefield", "graveyard", "exile", "command")


class Printed(NamedTuple):
    """A card's text."""

    name: str
    cost: str
    types: str
    text: str
    stats: str
    colors: str  # as letters; a land has those of the mana that it makes


class Tile(NamedTuple):
    """An object as one view sees it. Others refer to it by its public `number`, if it has one."""

    card: Printed
    kind: str  # "creature", "land", "ability" or "other"
    colors: str
    stats: str = ""
    number: int = 0
    label: str = ""  # what everyone calls it, if that is not its card's name and its number
    controller: int = -1  # on the stack
    marks: tuple[str, ...] = ()  # such as "tapped"
    counters: tuple[str, ...] = ()
    damage: int = 0
    host: int = 0  # the permanent that it is attached to
    links: tuple[str, ...] = ()  # what it attacks, blocks, targets or is on
    notes: tuple[str, ...] = ()
    text: str = ""  # what it does on the stack, or the abilities that it has gained

    def called(self) -> str:
        return self.label or self.card.name + (f" #{self.number}" if self.number else "")


Cards: TypeAlias = tuple[Tile | int, ...]
"""A zone, with a library's top first and the stack's last. `-n` stands for n unknown cards."""


class Standing(NamedTuple):
    life: int
    facts: tuple[str, ...]  # counters, mana and what Commander counts
    left: bool


class Choice(NamedTuple):
    text: str
    card: Printed | None = None
    number: int = 0


class Asked(NamedTuple):
    player: int
    question: str
    options: tuple[Choice, ...]
    taken: int  # -1 if it was never answered
    number: int = -1  # how many answers came before it; only in the view that sees all


class Frame(NamedTuple):
    """What has happened since the last frame, the position, and any decision made there."""

    turn: int
    step: str
    active: int
    standings: tuple[Standing, ...]
    zones: Mapping[str, Cards]
    events: tuple[str, ...] = ()
    asked: Asked | None = None
    moment: int = 0  # on a clock that all views share, so it is never shown


def zone_key(seat: int, zone: str) -> str:
    return f"{seat} {zone}"


def zone_keys(seats: int) -> list[str]:
    return [STACK, *(zone_key(seat, zone) for seat in range(seats) for zone in SEAT_ZONES)]


def size_of(cards: Cards) -> int:
    return sum(-each if isinstance(each, int) else 1 for each in cards)


def tiles_in(cards: Cards) -> list[Tile]:
    return [each for each in cards if isinstance(each, Tile)]
