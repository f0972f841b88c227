"""Deck lists with a card on each line: Arena, MTGO, Moxfield, Archidekt, Forge, XMage, or typed."""

from __future__ import annotations

import re
from typing import Final, NamedTuple

from mtg_env.decks.legality import COMMANDER_SIZE, CONSTRUCTED_SIZE
from mtg_env.decks.lines import (
    MAX_CARD_LINE,
    NAMES_A_BOARD,
    Heading,
    is_card_line,
    read_card,
    read_heading,
)
from mtg_env.decks.listing import Listing, tidy
from mtg_env.errors import InputError

_LARGEST_SIDEBOARD: Final = 15
_LIMITED_SIZE: Final = 40

# A spreadsheet's error in place of a count is not a comment.
_COMMENT: Final = re.compile(r"(?://+|#+(?!N/A|DIV/0!|REF!|VALUE!|NAME\?)|;) ?(?P<text>.*)")
_RULED_LINE: Final = re.compile(r"[-=_*]{3,}")
_NAMING: Final = re.compile(r"(?:name|deck ?name|title) ?[:=] ?(?P<name>.+)", re.I)
_REMARK: Final = re.compile(
    r"(author|format|date|source|description|notes?|comments?) ?:.*|layout (main|sideboard):.*"
    r"|total( cards)?:? \d+( cards)?|\d+ cards( total)?",
    re.I,
)


class _Gap(NamedTuple):
    """A blank line among main-deck cards, which in MTGO's format would start the sideboard."""

    line_number: int
    entries_above: int
    cards_above: int


class _Tally(NamedTuple):
    """A heading such as "24 Lands", which is told from a card by the cards that follow it."""

    line_number: int
    line: str
    size_at_end: int


def read_text_list(lines: list[str], source: str) -> Listing:
    """Errors cite `source` and a line."""
    reader = _Reader(source)
    for number, line in enumerate(map(tidy, lines), start=1):
        if not line or _RULED_LINE.fullmatch(line):
            reader.open_gap = reader.open_gap or number
        else:
            with reader.listing.at(number, line):
                reader.read(line, number)
    return reader.finish()


class _Reader:
    def __init__(self, source: str) -> None:
        self.listing = Listing(source)
        self.section = Heading.MAIN
        self.section_has_cards = False
        self.main_size = 0
        self.gaps: list[_Gap] = []
        self.open_gap = 0
        """The number of the first blank line since the last card or heading, if there is one."""
        self.gaps_matter = True
        self.is_forge = False
        self.has_sideboard_marks = False
        self.tallies: list[_Tally] = []
        self.sizes_at_headings: set[int] = set()

    def read(self, line: str, number: int) -> None:
        if comment := _COMMENT.fullmatch(line):
            self.read_comment(comment["text"], number)
        elif named := _NAMING.fullmatch(line):
            self.listing.name = named["name"]
        elif self.section is Heading.ABOUT and line.lower().startswith("name "):
            self.listing.name = line[len("name ") :]
        elif heading := read_heading(line):
            self.is_forge |= line.startswith("[")
            self.begin(heading)
        elif _REMARK.fullmatch(line):
            pass
        elif self.section is Heading.ABOUT and self.is_forge:
            if is_card_line(line) and "=" not in line:
                raise InputError("this card is above the [Main] line")
        elif (tally := re.fullmatch(r"(\d{1,4}) (\D+)", line)) and (
            heading := read_heading(tally[2])
        ):
            self.begin(heading)
            self.tallies.append(_Tally(number, line, self.listing.size + int(tally[1])))
        elif self.may_be_title(line):
            self.listing.titles.append((number, line))
        else:
            self.add_card(line)

    def read_comment(self, text: str, number: int) -> None:
        if named := _NAMING.fullmatch(text):
            self.listing.name = named["name"]
        elif heading := read_heading(re.sub(r"^\d+ ", "", text)):
            self.begin(heading)
        elif "sideboard" in text.lower():
            self.open_gap = self.open_gap or number

    def may_be_title(self, line: str) -> bool:
        """The first line may be anything that is not like a card, and the second a credit."""
        if self.listing.entries or self.sizes_at_headings or len(line) > MAX_CARD_LINE:
            return False
        if is_card_line(line) or re.match(r"\W*\d", line):
            return False
        if NAMES_A_BOARD.search(line) and (":" in line or "commander" not in line.lower()):
            return False
        is_credit = re.match(r"(\w+ )?by |(exported|generated|created|updated)\b", line, re.I)
        return len(self.listing.titles) < (3 if is_credit else 1)

    def begin(self, heading: Heading) -> None:
        if heading is Heading.GROUP:
            if self.section is Heading.MAYBEBOARD and self.section_has_cards:
                raise _unclear_end_of_maybeboard()
            stays = self.section in (Heading.SIDEBOARD, Heading.MAYBEBOARD)
            heading = self.section if stays else Heading.MAIN
        self.section, self.section_has_cards = heading, False
        self.gaps_matter &= heading is not Heading.SIDEBOARD
        self.sizes_at_headings.add(self.listing.size)
        self.open_gap = 0

    def add_card(self, line: str) -> None:
        card = read_card(line)
        self.has_sideboard_marks |= card.place is Heading.SIDEBOARD
        self.gaps_matter &= not (card.is_placed or self.has_sideboard_marks)
        if card.place is None:
            self.settle_section()
        place = card.place or self.section
        self.listing.add(place.value, card.copies, card.name, card.before_comment)
        self.main_size += card.copies if place is Heading.MAIN else 0
        self.section_has_cards |= place is self.section
        self.open_gap = 0

    def settle_section(self) -> None:
        """Work out which section an unmarked card is in, given a blank line above it or none."""
        after_gap = self.open_gap and self.section_has_cards and not self.is_forge
        if self.section is Heading.UNPLAYED:
            raise InputError("the cards of this section are for a variant that is not played")
        if self.section is Heading.SIDEBOARD:
            if self.has_sideboard_marks:
                raise InputError(
                    "other sideboard cards are marked, as with 'SB:', and this one is not; "
                    "mark it, or put a 'Deck' line above it"
                )
        elif self.section is Heading.MAIN:
            if after_gap:
                self.gaps.append(_Gap(self.open_gap, len(self.listing.entries), self.main_size))
        elif after_gap and self.section is Heading.MAYBEBOARD:
            raise _unclear_end_of_maybeboard()
        elif after_gap or self.section is Heading.ABOUT:
            self.section, self.section_has_cards = Heading.MAIN, False

    def finish(self) -> Listing:
        listing = self.listing
        ends = {*self.sizes_at_headings, listing.size}
        for tally in self.tallies:
            if tally.size_at_end not in ends:
                with listing.at(tally.line_number, tally.line):
                    raise InputError("this reads as a heading, but not that many cards follow it")
        if self.gaps_matter and (gap := self.gap_before_sideboard()):
            for index, entry in enumerate(listing.entries):
                if index >= gap.entries_above and entry.place == "main":
                    listing.entries[index] = entry._replace(place="sideboard")
        if listing.titles and not listing.name:
            listing.name = listing.titles[0][1]
        return listing

    def gap_before_sideboard(self) -> _Gap | None:
        """The blank line that starts an unlabelled sideboard, judged by the sizes it would give."""
        total = self.main_size
        for gap in self.gaps:
            above = gap.cards_above
            fits_sideboard = total - above <= _LARGEST_SIDEBOARD
            if len(self.gaps) == 1:
                if fits_sideboard and total not in (_LIMITED_SIZE, CONSTRUCTED_SIZE):
                    return gap
                ambiguous = fits_sideboard or above >= _LIMITED_SIZE
            else:
                whole_deck_above = above == _LIMITED_SIZE or above >= CONSTRUCTED_SIZE
                whole_deck = total in (CONSTRUCTED_SIZE, COMMANDER_SIZE)
                ambiguous = whole_deck_above and not whole_deck
            if ambiguous:
                raise InputError(
                    f"{self.listing.source}, line {gap.line_number}: cannot tell whether the "
                    f"{total - above} cards below this line are a sideboard for the {above} above "
                    "it; write 'Sideboard' on this line if they are, and 'Deck' if they are not"
                )
        return None


def _unclear_end_of_maybeboard() -> InputError:
    return InputError(
        "cannot tell whether the maybeboard has ended; write 'Deck', 'Sideboard' or "
        "'Maybeboard' above this line"
    )
