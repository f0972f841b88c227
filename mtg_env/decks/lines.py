"""What a card's line in a text deck list says. Errors here give only the bare cause."""

from __future__ import annotations

import re
from typing import Final, NamedTuple

from mtg_env.decks.headings import (
    NAMES_A_BOARD,
    Heading,
    may_name_a_board,
    read_board,
    read_categories,
)
from mtg_env.errors import InputError

MAX_CARD_LINE: Final = 500
_MOST_SUFFIXES: Final = 10


class CardLine(NamedTuple):
    copies: int
    name: str
    place: Heading | None
    """Where the line itself puts the card."""
    is_placed: bool
    """Whether it is in XMage's format, where lines do that, and blank lines mean nothing."""
    before_comment: str
    categories: str


_COUNT_FIRST: Final = re.compile(r"x?(?P<copies>[0-9]+)(?P<times> ?[x\u00d7])? (?P<rest>.+)", re.I)
_COUNT_LAST: Final = re.compile(
    r"(?P<rest>[^\W\d].*) (?P<times>[x\u00d7]) ?(?P<copies>[0-9]+)", re.I
)
_PREFIX: Final = re.compile(r"\[\w{0,8}(?P<number>[:#][^\]]*)?\] ?")
_SUFFIX: Final = re.compile(
    r"""(?: \ \^[^^]*\^                                 # Archidekt's label
          | \ \#[^^]*                                   # Moxfield's tags, Deckstats' comment
          | \ \*(?:[FE]|(?P<mark>CMDR|CMPN))\*          # foil or etched; TappedOut's marks
          | \ \*(?:f-\w{1,8}|oversized|list|A(?::\w+)?|(?:EN|FR|GE|IT|JA|KO|PO|RU|SP|CH))\*
          | \ ?\* | \ \(F\)
          | \ ?\[(?P<categories>[^\[\]|]*)\]            # [foil], [KLD:*], [Land,Ramp]
          | \ \((?P<board>commander|companion|sideboard|maybeboard|token)\)
          | \ \((?:\w{2,6}(?::\S+)?)?\)                 # a set, a collector number, ManaBox's foil
            (?:\ [^\s\[\]^|*,;\#]+(?:\ [FE])?)?
          | \ <[^<>]*>                                  # MTGGoldfish's art
          | \+?\ ?\|\ ?\w{0,8}(?:\ ?\|[^|\ ]*){0,2}     # Forge's foil, set and art
        )$""",
    re.I | re.X,
)
_PRINTING: Final = re.compile(r"(?i:foil|etched|token)|\w{0,3}|[A-Z0-9]{4,6}|\w{2,6}:\S+")
_ROLE_TAG: Final = re.compile(r"!(commander|companion)(?= ?($|[#!,;]))", re.I)


def is_card_line(line: str) -> bool:
    return _counted(_unmarked(line)[1]) is not None


def read_card(line: str) -> CardLine:
    """A count and a name, less the printing, tags and categories around it."""
    if len(line) > MAX_CARD_LINE:
        raise InputError(f"a card's line can have at most {MAX_CARD_LINE} characters")
    marked, line = _unmarked(line)
    match = _counted(line)
    if match is None:
        raise InputError(
            "expected a count and a card name, such as '4 Forest'; a comment begins with //"
        )
    name, is_placed, categories = match["rest"], False, ""
    if prefix := _PREFIX.match(name):
        if NAMES_A_BOARD.search(prefix[0]):
            raise may_name_a_board(prefix[0])
        name, is_placed = name[prefix.end() :], (prefix["number"] or "").startswith(":")
    before, slashes, comment = name.partition(" //")
    is_comment = slashes and not _names_a_board(comment) and not re.match(r" ?\d", comment)
    places, roles = {marked}, set[Heading | None]()
    for _ in range(_MOST_SUFFIXES):
        if not (suffix := _SUFFIX.search(name)):
            break
        bracketed = suffix["categories"]
        if _is_token_mark(bracketed or suffix["board"] or "", bool(bracketed and match["times"])):
            roles.add(Heading.MAYBEBOARD)
        elif bracketed is not None:
            places.add(read_categories(bracketed))
            categories = categories if _PRINTING.fullmatch(bracketed) else bracketed
        elif word := suffix["mark"] or suffix["board"]:
            roles.add(read_board(word))
        elif tag := _ROLE_TAG.search(suffix[0]):
            roles.add(read_board(tag[1]))
        elif _names_a_board(suffix[0]):
            raise may_name_a_board(suffix[0])
        name = name[: suffix.start()].rstrip()
    if re.search(r"[\[\]{}<>|^*]", name):
        raise InputError("expected only a card name and its printing after the count")
    if roles:  # Deckstats keeps a commander in the sideboard, and tags it
        places = places - {Heading.SIDEBOARD} | roles
    places.discard(None)
    if len(places) > 1:
        raise InputError("this puts the card in two places")
    before = re.sub(r" \(\w{2,6}\)( \S+)?$", "", before) if is_comment else ""
    return CardLine(
        int(match["copies"]), name, next(iter(places), None), is_placed, before, categories
    )


def _is_token_mark(word: str, may_be_category: bool) -> bool:
    """In Archidekt's `1x Name [Token]`, it is a category of cards that make tokens."""
    return (word if may_be_category else word.lower()) == "token"


def _names_a_board(text: str) -> bool:
    is_board = read_board(text.strip(" #!()<>")) not in (None, Heading.MAIN)
    return is_board or NAMES_A_BOARD.search(text) is not None


def _unmarked(line: str) -> tuple[Heading | None, str]:
    """The place that a prefix such as `SB:` gives, and the rest. A commander needs no count."""
    word, colon, rest = line.partition(":")
    place, rest = read_board(word) if colon and len(word) < 20 else None, rest.lstrip()
    if place in (None, Heading.MAIN):
        return None, line
    if place in (Heading.COMMANDER, Heading.COMPANION) and rest and not _counted(rest):
        return place, f"1 {rest}"
    return place, rest


def _counted(line: str) -> re.Match[str] | None:
    return _COUNT_FIRST.fullmatch(line) or _COUNT_LAST.fullmatch(line)
