"""What one line of a text deck list says. Functions here raise InputError with the bare cause."""

from __future__ import annotations

import re
from enum import Enum, auto
from typing import Final, NamedTuple

from mtg_env.errors import InputError

MAX_CARD_LINE: Final = 500


class Heading(Enum):
    MAIN = auto()
    SIDEBOARD = auto()
    COMMANDER = auto()
    COMPANION = auto()
    ABOUT = auto()
    GROUP = auto()
    """A group of cards within a board, such as "Creatures"."""


class CardLine(NamedTuple):
    copies: int
    name: str
    marked_sideboard: bool


_HEADINGS: Final = {
    r"deck|deck ?list|main|main ?deck|main ?board": Heading.MAIN,
    r"side|side ?board|sb": Heading.SIDEBOARD,
    r"commanders?": Heading.COMMANDER,
    r"companion": Heading.COMPANION,
    r"about": Heading.ABOUT,
    r"(creature|land|instant|artifact|enchantment|planeswalker|battle|(other )?spell|other)s?"
    r"|sorcery|sorceries|instants (and|&) sorceries": Heading.GROUP,
}
_OUTSIDE_THE_DECK: Final = r"maybe|maybe ?board|considering|tokens?"
_HEADING: Final = re.compile(
    r"[-=*_ ]*(?P<words>[a-z][a-z& ]*?)( cards)?[: ]*([(\[]?\d+( cards)?[)\]]?)?[-=*_: ]*"
)
_CARD: Final = re.compile(r"(?P<sb>SB: ?)?(?P<copies>[0-9]+)(?: ?[x\u00d7])? (?P<rest>.+)", re.I)
_SUFFIX: Final = re.compile(
    r"""(?: \ \#.*                                      # Moxfield's tags
          | \ \*[FE]\* | \ ?\*                          # foil or etched
          | \ ?\[(?:foil | \w{3} | \w{2,6}:[^\]\s]+)\]  # [foil], [KLD], [KLD:*]
          | \ \(\w{2,6}\)(?:\ [^\s\[\]^|*,;]+)?         # a set, and a collector number
        )$""",
    re.I | re.X,
)
_NAMES_A_BOARD: Final = re.compile(r"\b(sb|side|sideboard|maybe|maybeboard|cmdr)\b", re.I)
_OTHER_FORMATS: Final = {
    r"^<": "XML (an MTGO .dek or Cockatrice .cod file)",
    r"^(\{|\[$|\[ ?[{\"])": "JSON",
    r"^\[(metadata|main|sideboard|commander)\]$|^\d+ [^|]+\|": "a Forge .dck file",
    r"^(NAME:|LAYOUT |(SB: ?)?\d+ \[\w+:)": "an XMage .dck file",
    r"^\d+x? .*(\^.*\^|\[[^\]:]{4,}\])$": "an Archidekt export with categories",
    r"^\"?\d+\"?[,;]|\b(count|quantity)\"?[,;]|[,;]\"?(count|quantity)\b": "CSV",
}


def read_heading(line: str) -> Heading | None:
    """The heading that a line is, such as `Sideboard`, `SIDEBOARD:` or `Creatures (20)`."""
    match = _HEADING.fullmatch(line.lower()) if len(line) < 80 else None
    if match is None:
        return None
    if re.fullmatch(_OUTSIDE_THE_DECK, match["words"]):
        raise InputError(
            "this section is not part of a deck; delete it, or move its cards under "
            "'Deck' or 'Sideboard'"
        )
    for pattern, heading in _HEADINGS.items():
        if re.fullmatch(pattern, match["words"]):
            return heading
    return None


def read_card(line: str) -> CardLine:
    """A count and a name, less the printing and tags that follow it."""
    if len(line) > MAX_CARD_LINE:
        raise InputError(f"a card's line can have at most {MAX_CARD_LINE} characters")
    match = _CARD.fullmatch(line)
    if match is None:
        raise _unreadable(
            line, "expected a count and a card name, such as '4 Forest'; a comment begins with //"
        )
    name = match["rest"]
    while suffix := _SUFFIX.search(name):
        if _NAMES_A_BOARD.search(suffix[0]):
            raise InputError(
                f"cannot tell whether {suffix[0].strip()!r} takes the card out of the main deck; "
                "remove it, and list sideboard cards under a 'Sideboard' line"
            )
        name = name[: suffix.start()].rstrip()
    if not name or not name.isprintable() or re.search(r"[\[\]{}<>|^*]", name):
        raise _unreadable(line, "expected only a card name and its printing after the count")
    if int(match["copies"]) == 0:
        raise InputError("a count must be at least 1")
    return CardLine(int(match["copies"]), re.sub(r" ?/{1,3} ?", " // ", name), bool(match["sb"]))


def _unreadable(line: str, cause: str) -> InputError:
    for pattern, format_name in _OTHER_FORMATS.items():
        if re.search(pattern, line, re.I):
            return InputError(
                f"this looks like {format_name}, which is not supported; "
                "export the deck as plain text or for Arena"
            )
    return InputError(cause)
