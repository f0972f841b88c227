"""Writes a deck as a list that other programs, and `load_deck`, read."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from typing import Final

from mtg_env.decks.commander import for_format
from mtg_env.decks.deck import Deck
from mtg_env.decks.lines import read_card
from mtg_env.decks.listing import tidy
from mtg_env.errors import InputError, unknown
from mtg_env.language.terms import COMMANDER_SIZE

EXPORT_FORMATS: Final = ("arena", "text")


def export_deck(deck: Deck, to: str = "text") -> str:
    """The deck as Arena imports it, or as plain text. It need not be playable."""
    if to not in EXPORT_FORMATS:
        raise unknown("export format", to, EXPORT_FORMATS)
    if not isinstance(deck, Deck):
        raise InputError(f"expected a Deck, as load_deck gives, not a {type(deck).__name__}")
    name = tidy(deck.name)
    blocks = [["About", f"Name {name}"] if to == "arena" else [f"// NAME: {name}"]]
    boards = {"Commander": deck.commander, "Deck": deck.main, "Sideboard": deck.sideboard}
    first = {} if deck.commander else _likely_commander(deck)
    for heading, counts in boards.items():
        cards = sorted(counts, key=lambda card: card not in first)
        lines = [_line(counts[card], card) for card in cards]
        if heading == "Deck" and to == "text" and not deck.commander:
            blocks[-1] += lines
        elif lines:
            blocks.append([heading, *lines])
    return "\n\n".join("\n".join(block) for block in blocks) + "\n"


def _likely_commander(deck: Deck) -> Mapping[str, int]:
    """One that only its place in the deck's file shows. It stays first, as on Moxfield."""
    if sum(deck.main.values()) == COMMANDER_SIZE:
        with suppress(InputError):
            return for_format(deck, "commander").commander
    return {}


def _line(count: int, name: str) -> str:
    line = tidy(f"{count} {name}")
    try:
        if read_card(line)[:3] == (count, name, None):
            return line
    except InputError:
        pass
    raise InputError(f"{name[:80]!r} cannot be written as the name of a card in a deck list")
