"""Finds the cards in a JSON file, however it groups them: by name, by set or in one list."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, Final, TypeAlias

from mtg_env.card_files.definitions import is_card_data
from mtg_env.card_files.records import FIELDS, is_card
from mtg_env.card_files.streams import DAMAGE, TOO_LARGE, Cursor, cursors
from mtg_env.errors import InputError

MAX_CHARACTERS: Final = 8_000_000_000
MAX_WITHOUT_CARDS: Final = 16_000_000
"""The characters before the first card, after which a file is taken for something else."""
_MAX_DEPTH: Final = 12
_NOT_CARDS: Final = frozenset(
    "meta tokens booster decks sealedProduct translations foreignData foreignNames rulings "
    "all_parts".split()
)
_EXPECTED: Final = "expected an MTGJSON file or a Scryfall bulk file"

Visitor: TypeAlias = Callable[[dict[str, Any], dict[str, Any]], None]
"""Is given a card's object, and what is known so far of its set's."""


def visit_cards(path: Path, visit: Visitor) -> None:
    """Raises InputError with the bare cause."""
    walker = _Walker(visit)
    try:
        for cursor in cursors(path):
            if cursor.peek() not in ("[", "{"):
                raise InputError(f"it is {'not JSON' if cursor.peek() else 'empty'}; {_EXPECTED}")
            while cursor.peek():  # JSON Lines has many values
                walker.walk(cursor, {}, 0)
            walker.passed += cursor.passed
    except RecursionError:
        raise InputError(f"it is nested too deeply; {_EXPECTED}") from None
    except DAMAGE as error:
        cause = getattr(error, "strerror", None) or f"the archive is damaged: {error}"
        raise InputError(cause) from None
    if not walker.has_cards:
        raise InputError(f"it has no cards; {_EXPECTED}")


class _Walker:
    """A `card_set` of None stands for a part of the file that is only passed over."""

    def __init__(self, visit: Visitor) -> None:
        self.visit = visit
        self.has_cards = False
        self.passed = 0  # characters, in the earlier files of a zip

    def walk(self, cursor: Cursor, card_set: dict[str, Any] | None, depth: int) -> None:
        limit = MAX_CHARACTERS if self.has_cards else MAX_WITHOUT_CARDS
        if self.passed + cursor.passed > limit:
            cause = "it has over" if self.has_cards else "there is no card in its first"
            raise InputError(f"{cause} {limit:,} characters; {_EXPECTED}")
        if depth > _MAX_DEPTH:
            raise InputError(f"it is nested over {_MAX_DEPTH} deep; {_EXPECTED}")
        value = cursor.small()
        if value is TOO_LARGE:
            value = self.walk_members(cursor, card_set, depth)
        if card_set is not None:
            self.search([value], card_set, depth)

    def walk_members(self, cursor: Cursor, card_set: dict[str, Any] | None, depth: int) -> object:
        """Gives the fields that it has itself, since it may be a large card."""
        own: dict[str, Any] = {}
        in_object = cursor.peek() == "{"
        for key in cursor.members():
            if key in FIELDS:
                own[key] = cursor.whole()
            elif card_set is None or key in _NOT_CARDS:
                self.walk(cursor, None, depth + 1)
            else:
                self.walk(cursor, own if key == "cards" else card_set, depth + 1)
            if card_set is not None:
                self.search(cursor.following(in_object), card_set, depth + 1)
        return own

    def search(self, values: Iterable[Any], card_set: dict[str, Any], depth: int) -> None:
        if depth > _MAX_DEPTH:
            return
        for value in values:
            if isinstance(value, list):
                self.search(value, card_set, depth + 1)
            elif not isinstance(value, dict):
                continue
            elif is_card(value) or is_card_data(value):
                self.has_cards = True
                self.visit(value, card_set)
            else:
                others = [value[key] for key in value if key not in _NOT_CARDS and key != "cards"]
                self.search(others, card_set, depth + 1)
                self.search([value.get("cards")], value, depth + 1)
