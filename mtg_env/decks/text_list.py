"""Deck lists with a card on each line: Arena, MTGO, Moxfield, Archidekt, Forge, XMage, or typed."""

from __future__ import annotations

import re
from typing import Final, NamedTuple

from mtg_env.cards import fold
from mtg_env.decks.blocks import Blanks, Block, Start, settle
from mtg_env.decks.headings import NAMES_A_BOARD, Heading, heading_words, read_heading
from mtg_env.decks.lines import MAX_CARD_LINE, CardLine, is_card_line, read_card
from mtg_env.decks.listing import Listing, tidy
from mtg_env.errors import InputError

# A spreadsheet's error in place of a count is not a comment.
_COMMENT: Final = re.compile(r"(?://+|#+(?!N/A|DIV/0!|REF!|VALUE!|NAME\?)|;) ?(?P<text>.*)")
_MOXFIELD_LINE: Final = re.compile(r"1 .+ \([A-Z0-9]+\) \S+( \*[FE]\*)?( #.*)?")
_RULED_LINE: Final = re.compile(r"[-=_*]{3,}")
_NAMING: Final = re.compile(r"(?:name|deck ?name|title) ?[:=] ?(?P<name>.+)", re.I)
_REMARK: Final = re.compile(
    r"(author|format|date|source|description|notes?|comments?) ?:.*|layout (main|sideboard):.*"
    r"|total( cards)?:? \d+( cards)?|\d+ cards( total)?",
    re.I,
)


class _Tally(NamedTuple):
    """A heading such as "24 Lands", which is told from a card by the cards that follow it."""

    line_number: int
    line: str
    size_at_end: int


def read_text_list(lines: list[str], source: str) -> Listing:
    """Errors cite `source` and a line."""
    reader = Reader(source)
    tidied = [tidy(line) for line in lines]
    for number, (line, below) in enumerate(zip(tidied, [*tidied[1:], ""], strict=True), start=1):
        if not line or _RULED_LINE.fullmatch(line):
            reader.read_blank(number)
        else:
            with reader.listing.at(number, line):
                reader.read(line, number, below)
    return reader.finish()


class Reader:
    """Follows the headings, comments and blank lines of a list, and adds its cards."""

    def __init__(self, source: str) -> None:
        self.listing = Listing(source)
        self.section = Heading.MAIN
        self.section_has_cards = False
        self.blocks = [Block("main", Start.TOP, 0)]
        self.blanks = Blanks.PART_BOARDS
        self.is_forge = False
        self.has_sideboard_marks = False
        self.tallies: list[_Tally] = []
        self.sizes_at_headings: set[int] = set()
        self.cards_in_block = 0
        self.last_is_marked = False

    def read(self, line: str, number: int, below: str) -> None:
        heading = read_heading(line)
        if comment := _COMMENT.fullmatch(line):
            self.read_comment(comment["text"], number, line)
        elif named := _NAMING.fullmatch(line):
            self.listing.name = named["name"]
        elif self.section is Heading.ABOUT and line.lower().startswith("name "):
            self.listing.name = line[len("name ") :]
        elif heading in (None, Heading.OPTIONAL) and _is_category_of(line, below):
            self.open_block(Start.UNKNOWN, number, line, line).is_comment = True
        elif heading:
            self.is_forge |= line.startswith("[")
            self.begin(heading, number, line, line)
        elif _REMARK.fullmatch(line):
            pass
        elif self.section is Heading.ABOUT and self.is_forge:
            if is_card_line(line) and "=" not in line:
                raise InputError("this card is above the [Main] line")
        elif (tally := re.fullmatch(r"(\d{1,4}) (\D+)", line)) and (
            heading := read_heading(tally[2])
        ):
            self.begin(heading, number, line, tally[2])
            self.tallies.append(_Tally(number, line, self.listing.size + int(tally[1])))
        elif is_card_line(line):
            card = read_card(line)
            if not self.listing.entries:
                self.listing.begins_like_moxfield = _MOXFIELD_LINE.fullmatch(line) is not None
            if card.place is Heading.SIDEBOARD and re.match(r"(?i)side\w* ?:", line):
                self.section = card.place  # it may be meant for the lines below too
            self.add_card(card, number)
        elif self.may_be_title(line):
            self.listing.titles.append((number, line))
        elif heading_words(line) and not self.cards_in_block and is_card_line(below):
            self.listing.unknown_headings.append((number, line))
            self.open_block(Start.UNKNOWN, number, line, line)
        else:
            read_card(line)  # for its error

    def read_blank(self, number: int) -> None:
        if self.cards_in_block:
            self.open_block(Start.BLANK, number).follows_blank = True

    def read_comment(self, text: str, number: int, line: str) -> None:
        words = re.sub(r"^\d+ ", "", text)
        if named := _NAMING.fullmatch(text):
            self.listing.name = named["name"]
        elif heading := read_heading(words):
            self.begin(heading, number, line, words).is_comment = True
        elif named := re.fullmatch(r"commander ?: ?(?:1 )?(?P<name>.+)", text, re.I):
            self.listing.set_apart.append((named["name"],))
        elif self.cards_in_block or self.may_be_heading(text):
            follows_blank = not self.cards_in_block and self.blocks[-1].follows_blank
            follows_blank |= "sideboard" in text.lower()
            block = self.open_block(Start.UNKNOWN, number, line, words)
            block.is_comment, block.follows_blank = True, follows_blank

    def may_be_heading(self, comment: str) -> bool:
        """Just below a line that is sure to be the block's heading, a comment is not."""
        above = self.blocks[-1]
        if above.start is Start.UNKNOWN:
            return "sideboard" in comment.lower()
        return above.start not in (Start.BOARD, Start.OPTIONAL)

    def may_be_title(self, line: str) -> bool:
        """The first line may be anything that is not like a card, and the second a credit."""
        if self.listing.entries or self.sizes_at_headings or len(line) > MAX_CARD_LINE:
            return False
        if re.match(r"\W*\d", line):
            return False
        if NAMES_A_BOARD.search(line) and (":" in line or not re.search("(?i)com[mp]an", line)):
            return False
        is_credit = re.match(r"(\w+ )?by |(exported|generated|created|updated)\b", line, re.I)
        return len(self.listing.titles) < (3 if is_credit else 1)

    def begin(self, heading: Heading, number: int, line: str, words: str) -> Block:
        self.sizes_at_headings.add(self.listing.size)
        if heading is Heading.GROUP:
            if self.section not in (Heading.SIDEBOARD, Heading.MAYBEBOARD):
                self.section = Heading.MAIN
            self.section_has_cards = False
            return self.open_block(Start.GROUP, number, line, words)
        self.last_is_marked = False
        is_optional = heading is Heading.OPTIONAL
        self.section, self.section_has_cards = Heading.MAIN if is_optional else heading, False
        if heading is Heading.SIDEBOARD:
            self.blanks = Blanks.DECORATE
        return self.open_block(Start.OPTIONAL if is_optional else Start.BOARD, number, line)

    def open_block(self, start: Start, number: int, line: str = "", words: str = "") -> Block:
        is_short = self.section in (Heading.COMMANDER, Heading.COMPANION)
        if is_short and self.section_has_cards:
            self.section, self.section_has_cards = Heading.MAIN, False
            start = Start.BOARD if start is Start.BLANK else start
        elif start in (Start.GROUP, Start.UNKNOWN) and self.last_is_marked:
            # Cards that are each marked for their section show its end by the mark's absence.
            self.section, start = Heading.MAIN, Start.UNKNOWN
        self.blocks.append(Block(self.section.value, start, number, line, heading_words(words)))
        self.cards_in_block = 0
        return self.blocks[-1]

    def add_card(self, card: CardLine, number: int) -> None:
        block, place = self.blocks[-1], card.place
        self.has_sideboard_marks |= place is Heading.SIDEBOARD
        if card.is_placed or self.has_sideboard_marks or self.is_forge:
            self.blanks = Blanks.DECORATE
        elif card.categories and self.blanks is Blanks.PART_BOARDS:
            self.blanks = Blanks.MAY_PART_BOARDS
        if place is None:
            self.check_section()
            if self.section is Heading.ABOUT:
                self.section = Heading.MAIN
            block.place = self.section.value
        self.listing.add((place or self.section).value, card.copies, card.name, card.before_comment)
        if place is None:
            block.add_last(self.listing)
            block.line_number = block.line_number or number
        if re.search(r"\{top\}|, ?commander\b", card.categories, re.I):
            self.listing.set_apart.append((card.name,))
        self.section_has_cards |= place in (None, self.section)
        self.cards_in_block += 1
        self.last_is_marked = place is self.section and place is not Heading.MAIN

    def check_section(self) -> None:
        """Raises InputError if a card without a mark cannot be put in the current section."""
        if self.section is Heading.UNPLAYED:
            raise InputError("the cards of this section are for a variant that is not played")
        if self.section is Heading.SIDEBOARD and self.has_sideboard_marks:
            raise InputError(
                "other sideboard cards are marked, as with 'SB:', and this one is not; "
                "mark it, or put a 'Deck' line above it"
            )

    def finish(self) -> Listing:
        listing = self.listing
        ends = {*self.sizes_at_headings, listing.size}
        for tally in self.tallies:
            if tally.size_at_end not in ends:
                with listing.at(tally.line_number, tally.line):
                    raise InputError("this reads as a heading, but not that many cards follow it")
        settle(listing, self.blocks, self.blanks)
        if listing.titles and not listing.name:
            listing.name = listing.titles[0][1]
        return listing


def _is_category_of(line: str, below: str) -> bool:
    """Archidekt heads each category with its name, which its cards' lines repeat."""
    return (
        "[" in below
        and is_card_line(below)
        and any(f"[{fold(line)}{end}" in fold(below) for end in ("]", ",", "{"))
    )
