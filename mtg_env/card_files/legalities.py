"""Which formats a card file says that its cards are legal in."""

from __future__ import annotations

from pathlib import Path
from typing import Any, Final

from mtg_env.card_files.entries import visit_cards
from mtg_env.card_files.records import name_of, rank_of
from mtg_env.cards import fold

LEGAL: Final = "legal"
RESTRICTED: Final = "restricted"
BANNED: Final = "banned"

Legalities = dict[str, dict[str, str]]
"""By a card's folded name, and then by format in lower case. MTGJSON leaves out "not legal"."""


def read_legalities(path: Path) -> Legalities:
    """Cards of which the file says nothing are left out."""
    best: dict[str, tuple[int, dict[str, str]]] = {}

    def add(entry: dict[str, Any], card_set: dict[str, Any]) -> None:
        said = _by_format(entry.get("legalities"))
        if said and isinstance(entry.get("name"), str) and (key := fold(name_of(entry))):
            rank = rank_of(entry, card_set)
            if key not in best or rank < best[key][0]:
                best[key] = rank, said

    visit_cards(path, add, also=frozenset({"legalities"}))
    return {key: said for key, (_, said) in best.items()}


def _by_format(given: object) -> dict[str, str]:
    if isinstance(given, list):  # MTGJSON's third format
        given = {str(it.get("format")): it.get("legality") for it in given if isinstance(it, dict)}
    if not isinstance(given, dict):
        return {}
    return {key.lower(): it.lower() for key, it in given.items() if isinstance(it, str)}
