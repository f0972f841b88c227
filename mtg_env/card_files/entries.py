"""Finds the cards in a JSON file, however it groups them: by name, by set or in one list."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import chain
from pathlib import Path
from typing import Any, Final, TypeAlias

from mtg_env.card_files.definitions import is_card_data
from mtg_env.card_files.other_names import TRANSLATIONS
from mtg_env.card_files.records import FIELDS, is_card
from mtg_env.card_files.streams import DAMAGE, MAX_VALUE, Document, Event, documents
from mtg_env.errors import InputError

MAX_CHARACTERS: Final = 8_000_000_000
MAX_WITHOUT_CARDS: Final = 16_000_000
"""The characters before the first card, after which a file is taken for something else."""
_MAX_DEPTH: Final = 12
_MOST_KEYS: Final = 1_000  # an object with more is a table of cards or sets, and is not kept
_NOT_CARDS: Final = frozenset(
    "meta tokens booster decks sealedProduct translations rulings "
    "all_parts legalities identifiers purchaseUrls printings image_uris prices related_uris "
    "purchase_uris".split()
)
"""Keys under which no card of a deck is, and which are passed over."""
_EXPECTED: Final = "expected an MTGJSON file or a Scryfall bulk file"

Visitor: TypeAlias = Callable[[dict[str, Any], dict[str, Any]], None]
"""Is given a card's object, and what is known so far of its set's."""


def visit_cards(path: Path, visit: Visitor, also: frozenset[str] = frozenset()) -> None:
    """`also` has keys to keep besides the usual. Raises InputError with the bare cause."""
    walker = _Walker(visit, FIELDS | also)
    try:
        for document in documents(path):
            if (opening := document.opening()) not in ("[", "{"):
                raise InputError(f"it is {'not JSON' if opening else 'empty'}; {_EXPECTED}")
            walker.walk(document)
    except RecursionError:
        raise InputError(f"it is nested too deeply; {_EXPECTED}") from None
    except DAMAGE as error:
        cause = getattr(error, "strerror", None) or f"the archive is damaged: {error}"
        raise InputError(cause) from None
    if not walker.has_cards:
        raise InputError(f"it has no cards; {_EXPECTED}")


class _Walker:
    """Each method takes the events of one array or object, from just after its start."""

    def __init__(self, visit: Visitor, fields: frozenset[str]) -> None:
        self.visit = visit
        self.fields = fields
        self.has_cards = False
        self.read = 0  # characters, in every file of a zip
        self.field_start: int | None = None
        self.events: Iterator[Event] = iter(())

    def walk(self, document: Document) -> None:
        self.events = chain.from_iterable(self.within_limits(document))
        self.search_array({}, 0)  # JSON Lines has many values

    def within_limits(self, document: Document) -> Iterator[list[Event]]:
        earlier = self.read
        for batch in document.batches():
            self.read = earlier + document.passed
            yield batch
            if self.read > MAX_CHARACTERS:
                raise InputError(f"it has over {MAX_CHARACTERS:,} characters; {_EXPECTED}")
            if self.field_start is not None and self.read - self.field_start > MAX_VALUE:
                raise InputError(f"a field has over {MAX_VALUE:,} characters")
            if not self.has_cards and self.read > MAX_WITHOUT_CARDS:
                cause = f"there is no card in its first {MAX_WITHOUT_CARDS:,} characters"
                raise InputError(f"{cause}; {_EXPECTED}")

    def search_array(self, card_set: dict[str, Any], depth: int) -> bool:
        """`depth` is that of its members. Gives whether it has any."""
        is_filled = False
        for event, _ in self.events:
            if event == "end_array":
                break
            is_filled = True
            if event == "start_map":
                self.search_object(card_set, depth)
            elif event == "start_array":
                self.search_array(card_set, depth + 1)
        return is_filled

    def search_object(self, card_set: dict[str, Any], depth: int) -> bool:
        """It may be a card, so its plain values and a card's fields are kept.

        Of any other array or object in it, only whether it has members is kept.
        """
        own: dict[str, Any] = {}
        key = ""
        for event, value in self.events:
            if event == "map_key":
                key = value
            elif value is not None:
                own[key] = value
            elif event == "end_map":
                break
            elif event == "null":
                own[key] = None
            elif key in self.fields:
                self.field_start = self.read
                own[key] = self.whole(event)
                self.field_start = None
            elif key in TRANSLATIONS:
                own[key] = self.names_within()
            elif key in _NOT_CARDS:
                self.pass_over()
            else:
                within = own if key == "cards" else card_set
                if event == "start_map":
                    is_filled = self.search_object(within, depth + 1)
                else:
                    is_filled = self.search_array(within, depth + 2)
                if len(own) < _MOST_KEYS:
                    own[key] = is_filled
        if ("name" in own and is_card(own)) or ("card" in own and is_card_data(own)):
            if depth > _MAX_DEPTH:
                raise InputError(f"it is nested over {_MAX_DEPTH} deep; {_EXPECTED}")
            self.has_cards = True
            self.visit(own, card_set)
        return bool(own)

    def whole(self, start: str) -> Any:
        members: list[Any] = []
        for event, value in self.events:
            if event == "end_array" or event == "end_map":
                break
            members.append(value if value is not None or event == "null" else self.whole(event))
        if start == "start_array":
            return members
        return dict(zip(members[::2], members[1::2], strict=True))

    def names_within(self) -> list[Any]:
        """The value of each key "name", in an array of objects."""
        names: list[Any] = []
        depth, key = 1, ""
        for event, value in self.events:
            if event == "map_key":
                key = value
            elif value is not None:
                if key == "name" and len(names) < _MOST_KEYS:
                    names.append(value)
            elif event != "null":
                depth += -1 if event == "end_map" or event == "end_array" else 1
                if depth == 0:
                    break
        return names

    def pass_over(self) -> None:
        for event, value in self.events:
            if value is None:
                if event == "end_map" or event == "end_array":
                    return
                if event != "null":
                    self.pass_over()
