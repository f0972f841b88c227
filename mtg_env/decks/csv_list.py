"""Decks in CSV, separated by commas, semicolons, tabs or bars, with any other columns."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Final, NamedTuple

from mtg_env.decks.blocks import Blanks, Start, settle
from mtg_env.decks.headings import Heading, read_board, read_categories, read_heading, read_section
from mtg_env.decks.lines import CardLine, is_card_line
from mtg_env.decks.listing import Listing, read_count, read_flag, tidy
from mtg_env.decks.text_list import Reader
from mtg_env.errors import InputError

_DELIMITERS: Final = ",;\t|"
_LINES_ABOVE_HEADER: Final = 20
_LONGEST_HEADER: Final = 5_000
_COLUMNS: Final = {
    "count": r"(card)?(count|quantity|qty)|amount|copies",
    "name": r"(card)?name|card",
    "board": r"board(type)?|section|zone",
    "category": r"category|categories",
    "sideboard": r"(is|in)?(sideboard(ed)?|side|sb)",
    "commander": r"(is)?commander",
    "companion": r"(is)?companion",
    "maybeboard": r"(is|in)?maybeboard",
    "other categories": r"secondarycategor(y|ies)",
}
_FLAGS: Final = {
    "sideboard": Heading.SIDEBOARD,
    "commander": Heading.COMMANDER,
    "companion": Heading.COMPANION,
    "maybeboard": Heading.MAYBEBOARD,
}


class Table(NamedTuple):
    delimiter: str
    roles: list[str]  # of each column: a key of _COLUMNS, or "" for one that is not read
    header: int  # its line, or 0 if there is none


def find_table(lines: list[str]) -> Table | None:
    """The columns, if a line near the top names them or the first is a count and a name."""
    filled = ((number, line) for number, line in enumerate(lines, start=1) if _has_content(line))
    top = list(islice(filled, _LINES_ABOVE_HEADER))
    if top and tidy(top[0][1]) == "About":  # Arena's, where the deck may have any name
        return None
    for number, line in top:
        for delimiter in _DELIMITERS:
            roles = [_role(cell) for cell in _cells(line, delimiter)]
            if {"count", "name"} <= set(roles):
                return Table(delimiter, roles, number)
    for delimiter in _DELIMITERS if top and not is_card_line(tidy(top[0][1])) else "":
        rows = [_cells(line, delimiter) for _, line in top[:2]]
        shapes = {tuple(cell.isdecimal() for cell in row) for row in rows}
        if shapes in ({(True, False)}, {(False, True)}):
            return Table(delimiter, ["count" if each else "name" for each in shapes.pop()], 0)
    return None


def read_csv_list(lines: list[str], source: str, table: Table) -> Listing:
    reader = _Reader(source, table)
    listing = reader.listing
    for number, line in enumerate(lines[: table.header], start=1):
        with listing.at(number, line):
            if number == table.header:
                _check_header(table.roles)
            elif _has_content(line):
                reader.read_title(line, number)
    for number, cells in _rows(lines, table, listing):
        with listing.at(number, lines[number - 1]):
            reader.read(cells, number, tidy(lines[number - 1]))
    settle(listing, reader.sections.blocks, Blanks.DECORATE)
    return listing


class _Reader:
    def __init__(self, source: str, table: Table) -> None:
        self.sections = Reader(source)
        self.listing = self.sections.listing
        self.table = table
        self.has_boards = not {"board", "category", "sideboard"}.isdisjoint(table.roles)
        self.main_is_written: set[bool] = set()

    def read_title(self, line: str, number: int) -> None:
        cells = _cells(line, self.table.delimiter)
        title = " ".join(filter(None, cells))
        if is_card_line(title):
            raise InputError("this card is above the line that names the columns")
        if heading := read_heading(title):
            self.sections.begin(heading, number, line, title)
        else:
            self.listing.titles += [(number, cell) for cell in cells if cell]

    def read(self, cells: list[str], number: int, line: str) -> None:
        roles = self.table.roles
        filled = [cell for cell in cells if cell]
        if not filled:  # a spreadsheet's users part their boards with one, or anything else
            if self.sections.cards_in_block and not self.has_boards:
                self.sections.open_block(Start.UNKNOWN, number).is_comment = True
            return
        if not _has_content(line):
            self.sections.read_comment(" ".join(filled).lstrip("/# "), number, line)
            return
        if len(filled) == 1 and (heading := read_heading(filled[0])):
            self.sections.begin(heading, number, line, filled[0])
            return
        if any(cells[len(roles) :]):
            raise InputError(
                f"expected {len(roles)} columns; a name with a comma needs quotation marks"
            )
        row = dict(zip(roles, cells + [""] * len(roles), strict=False))
        is_header = _role(row["count"]) == "count" and _role(row["name"]) == "name"
        if is_header or re.fullmatch(r"(grand |sub)?totals?:?", row["name"] or filled[0], re.I):
            return
        copies = read_count(row["count"])
        place = self.place_of(row)
        for role, cell in zip(roles, cells, strict=False):
            if not role and cell.lower() in ("!commander", "!companion"):  # Deckstats' comment
                place = read_board(cell[1:])
            elif (
                not role
                and len(cell) < 20
                and read_board(cell) not in (None, Heading.MAIN, place or self.sections.section)
            ):
                raise InputError(
                    f"cannot tell whether {cell!r} takes the card out of the main deck; "
                    "call its column 'Board' if it does, and remove it if not"
                )
        categories = f",{row.get('other categories', '')}"
        self.sections.add_card(CardLine(copies, row["name"], place, True, "", categories), number)

    def place_of(self, row: dict[str, str]) -> Heading | None:
        """None if the row does not say."""
        said = {place for role, place in _FLAGS.items() if _is_set(row, role)}
        said.update(filter(None, [read_categories(row.get("category", ""))]))
        if board := row.get("board"):
            said.add(read_section(board))
        if said & {Heading.COMMANDER, Heading.COMPANION}:  # some sites also give them a board
            said -= {Heading.MAIN, Heading.SIDEBOARD}
        if len(said) > 1:
            raise InputError("this puts the card in two places")
        place = said.pop() if said else None
        if "board" in row and (place or self.sections.section) is Heading.MAIN:
            self.main_is_written.add(bool(board))
            if len(self.main_is_written) > 1:
                raise InputError("some rows have the board 'main' and some have none; fill them in")
        return place


def _is_set(row: dict[str, str], role: str) -> bool:
    """A 1 under "Sideboard" may be a count, which is the same as a flag only for a single card."""
    cell = row.get(role, "")
    return (cell == "1" and read_count(row["count"]) == 1) or read_flag(cell, role)


def _rows(lines: list[str], table: Table, listing: Listing) -> Iterator[tuple[int, list[str]]]:
    """Each row below the header, with the number of its line."""
    below = (line + "\n" for line in lines)
    rows = csv.reader(
        islice(below, table.header, None),
        delimiter=table.delimiter,
        skipinitialspace=True,
        strict=True,
    )
    number = table.header + 1
    try:
        for row in rows:
            yield number, [tidy(cell) for cell in row]
            number = table.header + rows.line_num + 1
    except csv.Error as error:
        with listing.at(number, lines[number - 1]):
            raise InputError(f"the CSV is damaged: {error}") from None


def _check_header(roles: list[str]) -> None:
    for role in _COLUMNS:
        if roles.count(role) > 1:
            raise InputError(f"cannot tell which of two columns has the {role}; remove one")


def _has_content(line: str) -> bool:
    text = tidy(line)
    # A first column may be called "#", and a spreadsheet writes its errors as "#N/A".
    return bool(text) and not re.match(r"\s*(//|#+ |#[^,;|\t]*$)", line.lstrip("\ufeff"))


def _cells(line: str, delimiter: str) -> list[str]:
    with suppress(csv.Error):
        start = line[:_LONGEST_HEADER].lstrip("\ufeff")
        rows = csv.reader([start], delimiter=delimiter, skipinitialspace=True)
        return [tidy(cell) for cell in next(rows)]
    return []


def _role(heading: str) -> str:
    word = re.sub(r"[\W_]", "", heading.lower())
    return next((role for role, pattern in _COLUMNS.items() if re.fullmatch(pattern, word)), "")
