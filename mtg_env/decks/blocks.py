"""Where a list does not say which board a block of cards is on, the sizes decide, or nothing does.

A block is the cards between two blank lines, comments or headings.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Final

from mtg_env.decks.listing import LEFT_OUT, Listing
from mtg_env.errors import InputError
from mtg_env.language.terms import COMMANDER_SIZE, CONSTRUCTED_SIZE

_FULL_SIDEBOARD: Final = 15
_LIMITED_SIZE: Final = 40
_YORION_SIZE: Final = 80
_USUAL_SIZES: Final = {_LIMITED_SIZE, CONSTRUCTED_SIZE, _YORION_SIZE, COMMANDER_SIZE}
_BOARD_NAMES: Final = {"sideboard": "sideboard", LEFT_OUT: "maybeboard"}
_MOST_COMMANDERS: Final = 2
_MOST_EXTRA: Final = 3  # cards over the smallest size, in a deck that people play


class Start(Enum):
    """What is above a block."""

    TOP = auto()
    BOARD = auto()  # a heading that names its board
    BLANK = auto()
    GROUP = auto()  # a heading such as "Creatures"
    OPTIONAL = auto()  # a heading such as "Tokens"
    UNKNOWN = auto()  # any other heading or comment


class Blanks(Enum):
    """What a list's blank lines do."""

    PART_BOARDS = auto()
    MAY_PART_BOARDS = auto()
    DECORATE = auto()


@dataclass(eq=False)
class Block:
    place: str
    start: Start
    line_number: int
    line: str = ""
    words: str = ""  # of its heading
    is_comment: bool = False
    follows_blank: bool = False
    entries: list[int] = field(default_factory=list)  # their places in the listing
    size: int = 0

    def add_last(self, listing: Listing) -> None:
        self.entries.append(len(listing.entries) - 1)
        self.size += listing.entries[-1].copies


def settle(listing: Listing, blocks: list[Block], blanks: Blanks) -> None:
    """Moves entries to their boards. Raises InputError where two readings are likely."""
    settler = _Settler(listing, [each for each in blocks if each.entries])
    for place in _BOARD_NAMES:
        settler.find_end_of(place)
    left_out = settler.leave_out_optional()
    if blanks is Blanks.PART_BOARDS:
        settler.find_sideboard_by_blanks()
    settler.refuse_possible_sideboard(blanks)
    settler.check_usual_size(left_out)
    settler.note_small_blocks()


class _Settler:
    def __init__(self, listing: Listing, blocks: list[Block]) -> None:
        self.listing = listing
        self.blocks = blocks

    def on(self, place: str) -> list[Block]:
        return [each for each in self.blocks if each.place == place]

    def count(self, place: str) -> int:
        return sum(each.copies for each in self.listing.entries if each.place == place)

    def deck_size(self) -> int:
        return self.count("main") + self.count("commander")

    def is_whole(self, size: int) -> bool:
        """Without a commander so far, it may still be found in the sideboard."""
        lacking = 0 if self.count("commander") else _MOST_COMMANDERS
        return size in _USUAL_SIZES or COMMANDER_SIZE - lacking <= size < COMMANDER_SIZE

    def move(self, blocks: list[Block], place: str) -> None:
        entries = self.listing.entries
        for block in blocks:
            block.place = place
            for index in block.entries:
                entries[index] = entries[index]._replace(place=place)

    def find_end_of(self, place: str) -> None:
        """Archidekt sorts its headings, so "Sorcery" follows "Sideboard" and is not part of it."""
        blocks = self.on(place)
        later = [each for each in blocks if each.start is not Start.BOARD]
        if not later:
            return
        size = self.deck_size()
        groups = {e.words for e in self.on("main") if e.start in (Start.GROUP, Start.UNKNOWN)}
        has_own_groups = later[0] is blocks[0] or any(e.words in groups - {""} for e in later)
        ends_at_headings = bool(groups) and not has_own_groups
        siblings = [e for e in later if ends_at_headings and e.line and not e.is_comment]
        rest = self.completing(later, size)
        if siblings and siblings[0] not in rest:
            rest = later if siblings == later and self.are_sorted_after(blocks) else []
        if place == "sideboard" and self.is_whole(size) and not siblings:
            kept = self.count(place) - sum(each.size for each in rest)
            if not (rest and size in _USUAL_SIZES and 0 < kept <= _FULL_SIDEBOARD):
                self.refuse_overlong_sideboard(later)
                return
        if rest:
            if (ends_at_headings and rest[0].line) or size == self.count("commander"):
                self.move(rest, "main")
                return
            raise self.unclear_end(rest[0])
        unknown = [e for e in later if e.start is Start.UNKNOWN and not e.is_comment]
        if doubtful := (later if place == LEFT_OUT else siblings or unknown):
            raise self.unclear_end(doubtful[0])
        self.refuse_overlong_sideboard(later)

    def are_sorted_after(self, blocks: list[Block]) -> bool:
        """Whether the alphabet put these groups below their board, which has no need of them."""
        first, *later = blocks
        is_wanted = first.place == "sideboard" and first.size < _FULL_SIDEBOARD
        if is_wanted and self.is_whole(self.deck_size()):
            return False
        return all(each.words > _BOARD_NAMES[first.place] for each in later)

    def completing(self, later: list[Block], size: int) -> list[Block]:
        """The most last blocks that would give the deck a usual size.

        Optional blocks may yet leave the deck, and those below a maybeboard may yet join it.
        """
        leaving = sum(each.size for each in self.blocks if each.start is Start.OPTIONAL)
        below_maybeboard = (each for each in self.on(LEFT_OUT) if each.start is not Start.BOARD)
        joining = sum(e.size for e in below_maybeboard) if later[0].place != LEFT_OUT else 0
        size += sum(each.size for each in later)
        for index, block in enumerate(later):
            if {size, size + joining, size - leaving, size + joining - leaving} & _USUAL_SIZES:
                return later[index:]
            size -= block.size
        return []

    def refuse_overlong_sideboard(self, later: list[Block]) -> None:
        """Its last blocks may be a maybeboard, or the rest of the deck."""
        size = self.deck_size()
        is_constructed = _LIMITED_SIZE + _MOST_EXTRA < size <= _YORION_SIZE
        if is_constructed and self.count("sideboard") > _FULL_SIDEBOARD:
            for block in reversed(later):
                if block.start is Start.UNKNOWN or size < CONSTRUCTED_SIZE:
                    raise self.unclear_end(block)

    def leave_out_optional(self) -> list[Block]:
        """They are part of the deck only if it needs them."""
        optional = [each for each in self.blocks if each.start is Start.OPTIONAL]
        size = self.deck_size()
        if not optional or size in (CONSTRUCTED_SIZE, COMMANDER_SIZE):
            return []
        if self.is_whole(size) and not self.is_whole(size - sum(each.size for each in optional)):
            return []
        self.move(optional, LEFT_OUT)
        return optional

    def find_sideboard_by_blanks(self) -> None:
        """MTGO's is below one, and its commander may be below another. Cockatrice's is above."""
        main = self.on("main")
        gaps = [each for each in main[1:] if each.follows_blank]
        sizes = [each.size for each in main] if len(gaps) == len(main) - 1 else []
        match sizes:
            case [15, deck] if deck in _USUAL_SIZES or CONSTRUCTED_SIZE <= deck < _YORION_SIZE:
                if main[0].start is Start.TOP:
                    self.move(main[:1], "sideboard")
            case [99, _, 1] | [98, _, 2]:
                self.move(main[1:], "sideboard")
            case _ if len(gaps) == 1:
                self.settle_one_blank(main[main.index(gaps[0]) :])

    def settle_one_blank(self, rest: list[Block]) -> None:
        total, below = self.deck_size(), sum(each.size for each in rest)
        above, fits = total - below, below <= _FULL_SIDEBOARD
        if total == COMMANDER_SIZE:
            is_sideboard = below <= _MOST_COMMANDERS and not self.count("commander")
            is_unclear = False
        elif rest[0].start is Start.UNKNOWN and "sideboard" not in rest[0].line.lower():
            is_sideboard, is_unclear = False, fits and total not in _USUAL_SIZES
        else:
            needs_them = total in _USUAL_SIZES or any(
                above < least < total <= least + _MOST_EXTRA
                for least in (_LIMITED_SIZE, CONSTRUCTED_SIZE)
            )
            is_sideboard = fits and not needs_them
            is_unclear = not is_sideboard and (fits or above >= _LIMITED_SIZE)
        if is_unclear:
            raise self.possible_sideboard(rest[0], below)
        if is_sideboard:
            self.move(rest, "sideboard")

    def refuse_possible_sideboard(self, blanks: Blanks) -> None:
        """The deck has an unusual size, and would have a usual one without some unnamed blocks."""
        total, main = self.deck_size(), self.on("main")
        has_sideboard = self.count("sideboard") > 0
        if self.is_whole(total) and (has_sideboard or total != _YORION_SIZE):
            return
        unnamed = [Start.UNKNOWN] + [Start.TOP, Start.BLANK] * (blanks is not Blanks.DECORATE)
        above = total - sum(each.size for each in main)
        for block in main if len(main) > 1 else []:
            if block.start in unnamed:
                if _may_end_deck(block, above, total, has_sideboard):
                    raise self.possible_sideboard(block, total - above)
                is_spare = block.size <= _FULL_SIDEBOARD and self.is_whole(total - block.size)
                is_full = block.size == _FULL_SIDEBOARD and CONSTRUCTED_SIZE < total != _YORION_SIZE
                if (is_spare or is_full) and not has_sideboard:
                    raise self.possible_sideboard(block, block.size)
            above += block.size

    def check_usual_size(self, left_out: list[Block]) -> None:
        """Only the size shows that these were read rightly."""
        if self.is_whole(self.deck_size()):
            return
        for block in left_out:
            raise self.error(
                block,
                "cannot tell whether this section is part of the deck; call it 'Deck' if it is, "
                "and 'Maybeboard' if it is not",
            )
        for block in self.on("main"):
            if block.start is Start.UNKNOWN and block.line and not block.is_comment:
                raise self.error(
                    block,
                    "expected a count and a card name, such as '4 Forest', or a heading such as "
                    "'Deck' or 'Sideboard'; a comment begins with //",
                )

    def note_small_blocks(self) -> None:
        """A card or two on their own, at either end of a board, may be a commander."""
        for blocks in (self.on("main"), self.on("sideboard")):
            for block in (blocks[0], blocks[-1]) if len(blocks) > 1 else ():
                if block.size <= _MOST_COMMANDERS and block.start is not Start.GROUP:
                    names = (self.listing.entries[index].name for index in block.entries)
                    self.listing.set_apart.append(tuple(names))

    def possible_sideboard(self, block: Block, size: int) -> InputError:
        where = "above" if block.start is Start.TOP else "on"
        return self.error(
            block,
            f"cannot tell whether the {size} cards from here are a sideboard for the other "
            f"{self.deck_size() - size}; write 'Sideboard' {where} this line if they are, "
            "and 'Deck' if they are not",
        )

    def unclear_end(self, block: Block) -> InputError:
        board = _BOARD_NAMES[block.place]
        return self.error(
            block,
            f"cannot tell whether the {board} has ended; write 'Deck', 'Sideboard' or "
            "'Maybeboard' on this line",
        )

    def error(self, block: Block, cause: str) -> InputError:
        quoted = f"{block.line[:80]!r}: " if block.line else ""
        return InputError(f"{self.listing.source}, line {block.line_number}: {quoted}{cause}")


def _may_end_deck(block: Block, above: int, total: int, has_sideboard: bool) -> bool:
    """Whether the cards above a block may be all of the deck."""
    if has_sideboard:  # the rest would be a maybeboard
        return above == max(size for size in (0, *_USUAL_SIZES) if size < total) > 0
    if total == _YORION_SIZE and block.start is Start.UNKNOWN:
        return above in (CONSTRUCTED_SIZE, _YORION_SIZE - _FULL_SIDEBOARD)
    return above == _LIMITED_SIZE or above >= CONSTRUCTED_SIZE
