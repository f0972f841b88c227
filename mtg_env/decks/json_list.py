"""Decks in JSON, as MTGJSON and Scryfall write them."""

from __future__ import annotations

import json
from typing import Any, Final

from mtg_env.decks.headings import read_section
from mtg_env.decks.listing import Listing, read_count, tidy
from mtg_env.errors import InputError

_SHOWN_AGAIN: Final = "displayCommander"


def read_json_list(text: str, source: str) -> Listing:
    try:
        deck = json.loads(text.strip().lstrip("\ufeff"))
    except json.JSONDecodeError as error:
        raise InputError(
            f"{source}, line {error.lineno}: the JSON is damaged: {error.msg}"
        ) from None
    except (RecursionError, ValueError):
        raise InputError(f"{source}: the JSON is nested too deeply, or has a huge number") from None
    deck = _field(deck, "data") or deck
    sections = deck if _field(deck, "mainBoard") else _field(deck, "entries")
    if not isinstance(sections, dict):
        raise InputError(
            f"{source}: this JSON is not a deck from MTGJSON or Scryfall; export it as plain text"
        )
    name = deck.get("name")
    listing = Listing(source, tidy(name) if isinstance(name, str) else "")
    for key, entries in sections.items():
        if key != _SHOWN_AGAIN and isinstance(entries, list):
            for number, entry in enumerate(entries, start=1):
                try:
                    _add(listing, key, entry)
                except InputError as cause:
                    raise InputError(f"{source}, card {number} of {key[:20]!r}: {cause}") from None
    return listing


def _add(listing: Listing, key: str, entry: object) -> None:
    if not isinstance(entry, dict):
        if key.lower().endswith("board") or key == "commander":
            raise InputError("expected an object with a 'count' and a 'name'")
        return  # a list of something else, such as the ids of products
    name = _field(entry.get("card_digest"), "name") or entry.get("name")
    if name is None and "raw_text" in entry:  # Scryfall found no card
        name = tidy(str(entry["raw_text"] or "")).lstrip("0123456789 ")
        if not name:  # an empty row of its editor
            return
    if not isinstance(name, str):
        raise InputError("it has no 'name'")
    listing.add(read_section(key).value, read_count(str(entry.get("count"))), name)


def _field(data: object, key: str) -> Any:
    return data.get(key) if isinstance(data, dict) else None
