"""Decks in CSV, separated by commas, semicolons, tabs or bars, with any other columns."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Final, NamedTuple

from mtg_env.decks.lines import Heading, is_card_line, read_board, read_categories
from mtg_env.decks.listing import Listing, read_count, read_flag, tidy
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
    "maybeboard": r"(is|in)?maybeboard",
}
_FLAGS: Final = {
    "sideboard": Heading.SIDEBOARD,
    "commander": Heading.COMMANDER,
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
            reader.read(cells)
    return listing


class _Reader:
    def __init__(self, source: str, table: Table) -> None:
        self.listing = Listing(source)
        self.table = table
        self.section = Heading.MAIN
        self.main_is_written: set[bool] = set()

    def read_title(self, line: str, number: int) -> None:
        cells = _cells(line, self.table.delimiter)
        title = " ".join(filter(None, cells))
        if is_card_line(title):
            raise InputError("this card is above the line that names the columns")
        self.listing.titles += [(number, cell) for cell in cells if cell]

    def read(self, cells: list[str]) -> None:
        roles = self.table.roles
        filled = [cell for cell in cells if cell]
        if len(filled) == 1 and (heading := read_board(filled[0].rstrip(":"))):
            self.section = heading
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
            if not role and len(cell) < 20 and read_board(cell) not in (None, Heading.MAIN, place):
                raise InputError(
                    f"cannot tell whether {cell!r} takes the card out of the main deck; "
                    "call its column 'Board' if it does, and remove it if not"
                )
        self.listing.add(place.value, copies, row["name"])

    def place_of(self, row: dict[str, str]) -> Heading:
        said = {place for role, place in _FLAGS.items() if read_flag(row.get(role, ""), role)}
        said.update(filter(None, [read_categories(row.get("category", ""))]))
        if board := row.get("board"):
            place = read_board(board)
            if place is None:
                raise InputError(f"expected the board 'main' or 'sideboard', not {board[:20]!r}")
            # A commander is in the main board of some sites, and marked in another column.
            if not (place is Heading.MAIN and said == {Heading.COMMANDER}):
                said.add(place)
        if len(said) > 1:
            raise InputError("this puts the card in two places")
        place = said.pop() if said else self.section
        if "board" in row and place is Heading.MAIN:
            self.main_is_written.add(bool(board))
            if len(self.main_is_written) > 1:
                raise InputError("some rows have the board 'main' and some have none; fill them in")
        return place


def _rows(lines: list[str], table: Table, listing: Listing) -> Iterator[tuple[int, list[str]]]:
    """Each row below the header that is not empty or a comment, with the number of its line."""
    below = (line + "\n" if _has_content(line) or '"' in line else "" for line in lines)
    rows = csv.reader(
        islice(below, table.header, None),
        delimiter=table.delimiter,
        skipinitialspace=True,
        strict=True,
    )
    number = table.header + 1
    try:
        for row in rows:
            cells = [tidy(cell) for cell in row]
            if any(cells) and _has_content(lines[number - 1]):
                yield number, cells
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
