"""Text deck lists, as Arena, MTGO and Moxfield export them and people type them."""

from __future__ import annotations

import re
from collections import Counter
from typing import Final, NamedTuple

from mtg_env.cards import fold
from mtg_env.decks.deck import MAX_CARDS, Deck
from mtg_env.decks.lines import Heading, read_card, read_heading
from mtg_env.errors import InputError

_LARGEST_SIDEBOARD: Final = 15
_LIMITED_SIZE: Final = 40
_CONSTRUCTED_SIZE: Final = 60
_COMMANDER_SIZE: Final = 100

# Byte-order marks inside joined files, zero-width characters from web pages, and DOS's end of file.
_INVISIBLE: Final = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\u00ad\x1a"))
_COMMENT: Final = re.compile(r"(?://+|#+) ?(?P<text>.*)")
_RULED_LINE: Final = re.compile(r"[-=_*]{3,}")


class _Gap(NamedTuple):
    """A blank line among main-deck cards, which in MTGO's format would start the sideboard."""

    line_number: int
    cards_above: Counter[str]


def read_text_list(text: str, *, source: str, name: str) -> Deck:
    """The deck in `text`, called `name` unless it names itself. Errors cite `source` and a line."""
    reader = _Reader(source, name)
    for number, raw in enumerate(re.split(r"\r*\n|[\r\x85\u2028\u2029]", text), start=1):
        line = " ".join(raw.translate(_INVISIBLE).split())
        try:
            reader.read(line, number)
        except InputError as cause:
            raise InputError(f"{source}, line {number}: {line[:80]!r}: {cause}") from None
    return reader.deck()


class _Reader:
    def __init__(self, source: str, name: str) -> None:
        self.source = source
        self.name = name
        self.section = Heading.MAIN
        self.cards: dict[Heading, Counter[str]] = {heading: Counter() for heading in Heading}
        self.size = 0
        self.gaps: list[_Gap] = []
        self.open_gap = 0
        """The number of the first blank line since the last card or heading, if there is one."""
        self.has_sideboard_heading = False
        self.has_sideboard_marks = False

    def read(self, line: str, number: int) -> None:
        if not line or _RULED_LINE.fullmatch(line):
            self.open_gap = self.open_gap or number
        elif comment := _COMMENT.fullmatch(line):
            self.read_comment(comment["text"], number)
        elif self.section is Heading.ABOUT and line.lower().startswith("name "):
            self.name = line[len("name ") :]
        elif heading := read_heading(line):
            self.begin(heading)
        else:
            self.add_card(line)

    def read_comment(self, text: str, number: int) -> None:
        if named := re.fullmatch(r"name ?: ?(.+)", text, re.I):
            self.name = named[1]
        elif heading := read_heading(re.sub(r"^\d+ ", "", text)):
            self.begin(heading)
        elif "sideboard" in text.lower():
            self.open_gap = self.open_gap or number

    def begin(self, heading: Heading) -> None:
        if heading is not Heading.GROUP:
            self.section = heading
        elif self.section is not Heading.SIDEBOARD:
            self.section = Heading.MAIN
        self.has_sideboard_heading |= heading is Heading.SIDEBOARD
        self.open_gap = 0

    def add_card(self, line: str) -> None:
        card = read_card(line)
        self.size += card.copies
        if self.size > MAX_CARDS:
            raise InputError(f"this takes the deck over the limit of {MAX_CARDS:,} cards")
        if card.marked_sideboard:
            self.has_sideboard_marks = True
            self.cards[Heading.SIDEBOARD][card.name] += card.copies
        else:
            self.settle_section()
            self.cards[self.section][card.name] += card.copies
        self.open_gap = 0

    def settle_section(self) -> None:
        """Work out which section an unmarked card is in, given a blank line above it or none."""
        after_gap = bool(self.open_gap and self.cards[self.section])
        if self.section is Heading.SIDEBOARD:
            if self.has_sideboard_marks:
                raise InputError(
                    "other sideboard cards begin with 'SB:' and this one does not; "
                    "add that, or put a 'Deck' line above it"
                )
        elif self.section is Heading.MAIN:
            if after_gap:
                self.gaps.append(_Gap(self.open_gap, self.cards[Heading.MAIN].copy()))
        elif after_gap or self.section is Heading.ABOUT:
            self.section = Heading.MAIN

    def deck(self) -> Deck:
        if self.size == 0:
            raise InputError(f"{self.source}: no cards; each line should be like '4 Forest'")
        main, sideboard = self.cards[Heading.MAIN], self.cards[Heading.SIDEBOARD]
        if not (self.has_sideboard_heading or self.has_sideboard_marks):
            gap = self.gap_before_sideboard()
            if gap is not None:
                main, sideboard = gap.cards_above, main - gap.cards_above
        # A companion is a sideboard card (702.139a), and Arena lists it in both places.
        listed = {fold(name) for name in sideboard}
        for name, copies in self.cards[Heading.COMPANION].items():
            if fold(name) not in listed:
                sideboard[name] = copies
        commander = self.cards[Heading.COMMANDER]
        return Deck(main, name=self.name, sideboard=sideboard, commander=commander)

    def gap_before_sideboard(self) -> _Gap | None:
        """The blank line that starts an unlabelled sideboard, judged by the sizes it would give."""
        total = self.cards[Heading.MAIN].total()
        for gap in self.gaps:
            above = gap.cards_above.total()
            fits_sideboard = total - above <= _LARGEST_SIDEBOARD
            if len(self.gaps) == 1:
                if fits_sideboard and total not in (_LIMITED_SIZE, _CONSTRUCTED_SIZE):
                    return gap
                ambiguous = fits_sideboard or above >= _LIMITED_SIZE
            else:
                whole_deck_above = above == _LIMITED_SIZE or above >= _CONSTRUCTED_SIZE
                whole_deck = total in (_CONSTRUCTED_SIZE, _COMMANDER_SIZE)
                ambiguous = whole_deck_above and not whole_deck
            if ambiguous:
                raise InputError(
                    f"{self.source}, line {gap.line_number}: cannot tell whether the "
                    f"{total - above} cards below this line are a sideboard for the {above} above "
                    "it; write 'Sideboard' on this line if they are, and 'Deck' if they are not"
                )
        return None
