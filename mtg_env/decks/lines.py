"""What one line of a text deck list says. Functions here raise InputError with the bare cause."""

from __future__ import annotations

import re
from enum import Enum
from typing import Final, NamedTuple

from mtg_env.decks.listing import COMPANION, LEFT_OUT
from mtg_env.errors import InputError

MAX_CARD_LINE: Final = 500
_MOST_SUFFIXES: Final = 10


class Heading(Enum):
    MAIN = "main"
    SIDEBOARD = "sideboard"
    COMMANDER = "commander"
    COMPANION = COMPANION
    MAYBEBOARD = LEFT_OUT
    ABOUT = "about"
    GROUP = "group"
    """A group of cards within a board, such as "Creatures"."""
    UNPLAYED = "unplayed"
    """One of Forge's sections for the cards of a variant, which it writes even when empty."""


class CardLine(NamedTuple):
    copies: int
    name: str
    place: Heading | None
    """Where the line itself puts the card."""
    is_placed: bool
    """Whether it is in a format where lines do that, and blank lines mean nothing."""
    before_comment: str


_GROUP: Final = (
    r"((other|basic|nonbasic|non-?creature|artifact) )?"
    r"(creature|land|instant|artifact|enchantment|planeswalker|battle|spell|other|vehicle)s?"
    r"|sorcery|sorceries|sorc\.?|equipment|ramp|removal|(card )?draw|burn|mana( ?base)?"
)
_HEADINGS: Final = {
    r"deck|deck ?list|main|main[ -]?(deck|board)": Heading.MAIN,
    r"side|side[ -]?(board|deck)|sb": Heading.SIDEBOARD,
    r"commanders?|command zone": Heading.COMMANDER,
    r"companion": Heading.COMPANION,
    r"maybe[ -]?board|considering": Heading.MAYBEBOARD,
    r"about": Heading.ABOUT,
    rf"({_GROUP})( ?(and|&|/) ?({_GROUP}))?": Heading.GROUP,
}
_FORGE_HEADINGS: Final = {
    r"\[(metadata|general|quest|duel|shop)\]": Heading.ABOUT,
    r"\[(avatar|planes|schemes|conspiracy|dungeon|attractions|contraptions)\]": Heading.UNPLAYED,
}
_HEADING: Final = re.compile(
    r"[-=*_\[ ]*+(?P<words>[a-z][-a-z&/. ]*?)( cards)?[-: ]*+([(\[]?\d+( cards?)?\)?)?[-=*_:\] ]*+"
)
_COUNT_FIRST: Final = re.compile(r"x?(?P<copies>[0-9]+)(?: ?[x\u00d7])? (?P<rest>.+)", re.I)
_COUNT_LAST: Final = re.compile(r"(?P<rest>[^\W\d].*) [x\u00d7] ?(?P<copies>[0-9]+)", re.I)
_PREFIX: Final = re.compile(r"\[\w{0,8}(?P<number>[:#][^\]]*)?\] ?")
_SUFFIX: Final = re.compile(
    r"""(?: \ \^[^^]*\^                                 # Archidekt's label
          | \ \#[^^]*                                   # Moxfield's tags
          | \ \*(?:[FE]|CMDR)\* | \ ?\* | \ \(F\)       # foil or etched
          | \ ?\[(?P<categories>[^\[\]|]*)\]            # [foil], [KLD:*], [Land,Ramp]
          | \ \(\w{2,6}\)(?:\ [^\s\[\]^|*,;]+)?         # a set, and a collector number
          | \ <[^<>]*>                                  # MTGGoldfish's art
          | \+?\ ?\|\ ?\w{0,8}(?:\ ?\|[^|\ ]*){0,2}     # Forge's foil, set and art
        )$""",
    re.I | re.X,
)
_PRINTING: Final = re.compile(r"(?i:foil)|\w{0,3}|[A-Z0-9]{4,6}|\w{2,6}:\S+")
_COMMANDER_MARK: Final = re.compile(r" (\*CMDR\*|#!Commander)", re.I)
NAMES_A_BOARD: Final = re.compile(r"\b(sb|side|sideboard|maybe|maybeboard|cmdr|commander)\b", re.I)


def read_heading(line: str) -> Heading | None:
    """The heading that a line is, such as `Sideboard`, `[Main]` or `Creatures (20)`."""
    match = _HEADING.fullmatch(line.lower()) if len(line) < 80 else None
    if match is None:
        return None
    if re.fullmatch(r"maybe|tokens?", match["words"]):
        raise InputError(
            "cannot tell whether this section is part of the deck; call it 'Deck' if it is, "
            "and 'Maybeboard' if it is not"
        )
    return _matching(_FORGE_HEADINGS, line) or _matching(_HEADINGS, match["words"])


def read_board(name: str) -> Heading | None:
    """The place for cards that a word such as `mainboard` or `SB` names."""
    heading = _matching(_HEADINGS, name)
    return None if heading in (Heading.GROUP, Heading.ABOUT) else heading


def _matching(headings: dict[str, Heading], text: str) -> Heading | None:
    return next((headings[each] for each in headings if re.fullmatch(each, text, re.I)), None)


def read_categories(text: str) -> Heading | None:
    """Where Archidekt's categories put a card, if not in the main deck. The first one decides."""
    first, *others = map(_place_of_category, text.split(","))
    if first is None and any(others):
        raise InputError(
            f"cannot tell whether {text[:80]!r} takes the card out of the main deck; "
            "put the category that decides first, or remove the other"
        )
    return first


def _place_of_category(category: str) -> Heading | None:
    name = category.partition("{")[0].strip()
    place = read_board(name)
    if place not in (None, Heading.MAIN):
        return place
    if "{nodeck}" in category.lower():
        return Heading.MAYBEBOARD
    if NAMES_A_BOARD.search(name) and "commander" not in name.lower():
        raise _may_name_a_board(name)
    return None


def is_card_line(line: str) -> bool:
    return _counted(_unmarked(line)) is not None


def read_card(line: str) -> CardLine:
    """A count and a name, less the printing, tags and categories around it."""
    if len(line) > MAX_CARD_LINE:
        raise InputError(f"a card's line can have at most {MAX_CARD_LINE} characters")
    match = _counted(_unmarked(line))
    if match is None:
        raise InputError(
            "expected a count and a card name, such as '4 Forest'; a comment begins with //"
        )
    places = set() if _unmarked(line) == line else {Heading.SIDEBOARD}
    name, is_placed = match["rest"], False
    if prefix := _PREFIX.match(name):
        if NAMES_A_BOARD.search(prefix[0]):
            raise _may_name_a_board(prefix[0])
        name, is_placed = name[prefix.end() :], (prefix["number"] or "").startswith(":")
    before, slashes, comment = name.partition(" //")
    is_comment = slashes and not NAMES_A_BOARD.search(comment) and not re.match(r" ?\d", comment)
    for _ in range(_MOST_SUFFIXES):
        if not (suffix := _SUFFIX.search(name)):
            break
        if suffix["categories"] is not None:
            places.update(filter(None, [read_categories(suffix["categories"])]))
            is_placed |= not _PRINTING.fullmatch(suffix["categories"])
        elif _COMMANDER_MARK.fullmatch(suffix[0]):
            places.add(Heading.COMMANDER)
        elif NAMES_A_BOARD.search(suffix[0]):
            raise _may_name_a_board(suffix[0])
        name = name[: suffix.start()].rstrip()
    if re.search(r"[\[\]{}<>|^*]", name):
        raise InputError("expected only a card name and its printing after the count")
    if len(places) > 1:
        raise InputError("this puts the card in two places")
    before = re.sub(r" \(\w{2,6}\)( \S+)?$", "", before) if is_comment else ""
    return CardLine(int(match["copies"]), name, next(iter(places), None), is_placed, before)


def _unmarked(line: str) -> str:
    return re.sub(r"^SB ?: ?", "", line, flags=re.I)


def _counted(line: str) -> re.Match[str] | None:
    return _COUNT_FIRST.fullmatch(line) or _COUNT_LAST.fullmatch(line)


def _may_name_a_board(text: str) -> InputError:
    return InputError(
        f"cannot tell whether {text.strip()[:80]!r} takes the card out of the main deck; "
        "remove it, and list such cards under a 'Sideboard' or 'Commander' line"
    )
