"""What a deck file lists, in any format, before its names are looked up."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Final, NamedTuple

from mtg_env.card_files.definitions import MAX_NAME
from mtg_env.card_files.invisible import invisible_in
from mtg_env.cards import fold
from mtg_env.decks.deck import BOARDS, MAX_CARDS
from mtg_env.errors import InputError

LEFT_OUT: Final = "left out"
"""The place of cards that a file itself puts outside the deck, such as a maybeboard."""
COMPANION: Final = "companion"

# Byte-order marks inside joined files, zero-width characters from web pages, and DOS's end of file.
_INVISIBLE: Final = dict.fromkeys(map(ord, "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\u00ad\x1a"))
_PLAIN: Final = _INVISIBLE | {ord("\N{FULLWIDTH DIGIT ZERO}") + n: str(n) for n in range(10)}
_COUNTS_AND_PRINTINGS: Final = r"\(.*?\)|\[.*?\]|\b(x?\d+x?|one|two|three|four)\b|^\W+|\W+$"


class Entry(NamedTuple):
    place: str  # a board, COMPANION or LEFT_OUT
    copies: int
    name: str
    before_comment: str = ""  # the name, if what follows its "//" is not a second face


@dataclass
class Listing:
    source: str
    name: str = ""
    entries: list[Entry] = field(default_factory=list)
    titles: list[tuple[int, str]] = field(default_factory=list)
    """The lines above the cards that were taken for titles, with their numbers."""
    unknown_headings: list[tuple[int, str]] = field(default_factory=list)
    set_apart: list[tuple[str, ...]] = field(default_factory=list)
    """Cards that a mark or a block of their own suggests as the commander."""
    begins_like_moxfield: bool = False
    size: int = 0

    @contextmanager
    def at(self, number: int, line: str) -> Iterator[None]:
        """Gives an InputError from within its file and its line."""
        try:
            yield
        except InputError as cause:
            raise InputError(f"{self.source}, line {number}: {line[:80]!r}: {cause}") from None

    def add(self, place: str, copies: int, name: str, before_comment: str = "") -> None:
        name = tidy(name)
        if hidden := invisible_in(name):
            raise InputError(f"this name has {hidden}; type it again")
        if not name or len(name) > MAX_NAME:
            raise InputError(f"expected a card name of up to {MAX_NAME} printable characters")
        if copies < 1:
            raise InputError("a count must be at least 1")
        self.size += 0 if place == LEFT_OUT else copies
        if self.size > MAX_CARDS:
            raise InputError(f"this takes the deck over the limit of {MAX_CARDS:,} cards")
        self.entries.append(Entry(place, copies, re.sub(r" ?/+ ?", " // ", name), before_comment))

    def boards(self, is_card: Callable[[str], bool]) -> dict[str, Counter[str]]:
        """The counts on each board. `is_card` settles what only the names of cards can."""
        for lines, kind, mark in (
            (self.titles, "title", "// NAME:"),
            (self.unknown_headings, "heading", "//"),
        ):
            for number, line in lines:
                if is_card(line) or is_card(re.sub(_COUNTS_AND_PRINTINGS, "", line, flags=re.I)):
                    with self.at(number, line):
                        raise InputError(
                            f"cannot tell whether this is a {kind} or a card; begin a card's "
                            f"line with its count, or a {kind}'s with {mark!r}"
                        )
        if self.size == 0:
            raise InputError(f"{self.source}: no cards; each line should be like '4 Forest'")
        places = {place: Counter[str]() for place in (*BOARDS, COMPANION)}
        for entry in self.entries:
            if entry.place != LEFT_OUT:
                places[entry.place][_name_of(entry, is_card)] += entry.copies
        # A companion is a sideboard card (702.139a), and Arena lists it in both places.
        listed = {fold(name) for name in places["sideboard"]}
        for name, copies in places.pop(COMPANION).items():
            if fold(name) not in listed:
                places["sideboard"][name] = copies
        return places

    def likely_commanders(self, is_card: Callable[[str], bool]) -> list[tuple[str, ...]]:
        """Those set apart, or else an end of the main deck, unless sorting put the card there."""
        names = [_name_of(entry, is_card) for entry in self.entries if entry.place == "main"]
        if self.set_apart or len(names) < 2:
            return self.set_apart
        keys = [re.sub(r"\W", "", fold(name)) for name in names]
        for name, is_misplaced, others in (
            (names[0], keys[0] > keys[1], keys[1:]),
            (names[-1], keys[-1] < keys[-2], keys[:-1]),
        ):
            if is_misplaced and _are_sorted(others):
                return [(name,)]
        if _are_sorted(keys):
            return [(names[0],)] if self.begins_like_moxfield else []
        return [(names[0],), (names[-1],)]

    def has_only(self, is_card: Callable[[str], bool]) -> bool:
        entries = (entry for entry in self.entries if entry.place != LEFT_OUT)
        return all(is_card(_name_of(entry, is_card)) for entry in entries)

    def left_out(self) -> list[str]:
        return sorted({entry.name for entry in self.entries if entry.place == LEFT_OUT})


def tidy(text: str) -> str:
    return " ".join(text.translate(_PLAIN).split())


def read_count(text: str) -> int:
    """The count in a cell or an attribute, which a spreadsheet may have written as 4.0."""
    match = re.fullmatch(r"([0-9]{1,9})(?:[.,]00?| ?x)?", tidy(text), re.I)
    if match is None:
        raise InputError(f"the count must be a whole number, not {text[:20]!r}")
    return int(match[1])


def read_flag(text: str, what: str) -> bool:
    word = tidy(text).lower()
    if word not in ("true", "yes", "y", "false", "no", "n", "0", ""):
        raise InputError(f"{what} must be true or false, not {text[:20]!r}")
    return word in ("true", "yes", "y")


def _are_sorted(keys: list[str]) -> bool:
    """By their first letters, since sites sort spaces and punctuation in different ways."""
    return all(above[:1] <= below[:1] for above, below in pairwise(keys))


def _name_of(entry: Entry, is_card: Callable[[str], bool]) -> str:
    back = entry.name.partition(" // ")[2]
    if not back or is_card(entry.name):
        return entry.name
    faces = {fold(face): face for face in entry.name.split(" // ")}
    if len(faces) <= entry.name.count(" // "):  # a printing with the same card on both sides
        return " // ".join(faces.values())
    if entry.before_comment and is_card(entry.before_comment) and not is_card(back):
        return entry.before_comment
    return entry.name
