"""Decks in XML: MTGO's .dek and Cockatrice's .cod."""

from __future__ import annotations

from typing import Final
from xml.parsers import expat

from mtg_env.decks.headings import Heading, read_board
from mtg_env.decks.listing import Listing, read_count, read_flag, tidy
from mtg_env.errors import InputError

_MTGO_COMMANDER: Final = "16777728"


def read_xml_list(lines: list[str], source: str) -> Listing:
    """A DOCTYPE is refused, so no entity is ever defined, expanded or fetched."""
    return _Reader(lines, source).read()


class _Reader:
    def __init__(self, lines: list[str], source: str) -> None:
        self.listing = Listing(source)
        text = "\n".join(lines)
        self.text = text.lstrip("\ufeff \t\n")
        self.lines_skipped = text.count("\n", 0, len(text) - len(self.text))
        self.open_tags: list[str] = []
        self.zone = Heading.MAIN
        self.parser = expat.ParserCreate()
        self.parser.buffer_text = True
        self.parser.StartDoctypeDeclHandler = self.refuse_doctype
        self.parser.StartElementHandler = self.start
        self.parser.EndElementHandler = lambda _: self.open_tags.pop()
        self.parser.CharacterDataHandler = self.characters

    def read(self) -> Listing:
        try:
            self.parser.Parse(self.text.rstrip("\x1a"), True)
        except expat.ExpatError as error:
            raise InputError(
                f"{self.listing.source}, line {error.lineno + self.lines_skipped}: "
                f"the XML is damaged: {expat.ErrorString(error.code)}"
            ) from None
        self.listing.name = tidy(self.listing.name)
        return self.listing

    def line(self) -> int:
        return self.parser.CurrentLineNumber + self.lines_skipped

    def refuse_doctype(self, *_: object) -> None:
        with self.listing.at(self.line(), "<!DOCTYPE"):
            raise InputError("a deck file cannot have a DOCTYPE; remove it")

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self.open_tags.append(tag.rpartition(":")[2].lower())
        given = {name.rpartition(":")[2].lower(): value for name, value in attributes.items()}
        with self.listing.at(self.line(), f"<{tag}> {given.get('name', '')}".strip()):
            self.read_element(given)

    def read_element(self, given: dict[str, str]) -> None:
        path = self.open_tags[:4]
        if path == ["deck", "cards"]:
            flag = given.get("sideboard", "")
            aside = flag == "1" or read_flag(flag, "Sideboard")
            self.add(Heading.SIDEBOARD if aside else Heading.MAIN, given, "quantity")
            if given.get("annotation") == _MTGO_COMMANDER:
                self.listing.set_apart.append((given["name"],))
        elif path == ["cockatrice_deck", "zone"]:
            name = tidy(given.get("name", "")).lower()
            zone = Heading.MAYBEBOARD if name == "tokens" else read_board(name)
            if zone is None:
                raise InputError("expected a zone called 'main' or 'side'")
            self.zone = zone
        elif path == ["cockatrice_deck", "zone", "card"]:
            self.add(self.zone, given, "number")
        elif path[0] not in ("deck", "cockatrice_deck"):
            raise InputError("this XML is neither an MTGO .dek nor a Cockatrice .cod file")
        elif self.open_tags[-1] in ("card", "cards") or "name" in given:
            raise InputError("a card cannot be listed here")

    def add(self, place: Heading, given: dict[str, str], count: str) -> None:
        for needed in (count, "name"):
            if needed not in given:
                raise InputError(f"the attribute {needed!r} is missing")
        self.listing.add(place.value, read_count(given[count]), given["name"])

    def characters(self, text: str) -> None:
        if self.open_tags == ["cockatrice_deck", "deckname"]:
            self.listing.name += text
