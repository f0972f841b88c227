"""The schema of observations and actions. A change to it is a new version of the environments.

Columns come in fours, because the encoder writes four 16-bit numbers as one word. An empty name
is a spare. `docs/environments.md` says what each column means.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

VERSION: Final = 0

ACTIONS: Final = 64
PLAYER_ROWS: Final = 6
OBJECT_ROWS: Final = 96
EVENT_ROWS: Final = 16

COLUMNS: Final[dict[str, tuple[str, ...]]] = {
    "game": (
        *("turn", "step", "active", "stack"),
        *("rows", "left_out", "over", "delayed"),
        *("ask", "source", "about", "picks"),
        *("node_high", "node_low", "low", "high"),
        *("options", "page", "pages", "format"),
        *("",) * 12,
    ),
    "players": (
        *("playing", "ally", "life", "poison"),
        *("hand", "library", "graveyard", "energy"),
        *("lands_played", "mulligans", "picked", "targeted_by"),
        *("keywords_low", "keywords_high", "restrictions", "shields"),
        *("white", "blue", "black", "red"),
        *("green", "colorless", "commander_tax", ""),
        *(f"commander_damage_{row}" for row in range(4)),
    ),
    "objects": (
        *("card_high", "card_low", "zone", "controller"),
        *("count", "types", "colors", "status"),
        *("power", "toughness", "damage", "mana_value"),
        *("keywords_low", "keywords_high", "restrictions", "owner"),
        *("plus_one", "minus_one", "loyalty", "other_counters"),
        *("attached_to", "combat_target", "source", "depth"),
        *("node_high", "node_low", "x", "modes"),
        *("target", "targeted_by", "picked", "shields"),
    ),
    "options": (
        *("act", "subject", "node_high", "node_low"),
        *("number", "last", "", ""),
    ),
    "events": (
        *("card_high", "card_low", "kind", "player"),
        *("amount", "", "", ""),
    ),
}
SHAPES: Final[dict[str, tuple[int, ...]]] = {
    "game": (len(COLUMNS["game"]),),
    "players": (PLAYER_ROWS, len(COLUMNS["players"])),
    "objects": (OBJECT_ROWS, len(COLUMNS["objects"])),
    "options": (ACTIONS, len(COLUMNS["options"])),
    "events": (EVENT_ROWS, len(COLUMNS["events"])),
}


class Shown:
    """Masks that the `status` column has besides those of `Status`."""

    COMMANDER: Final = 1 << 12
    REVEALED: Final = 1 << 13  # a card in a hidden zone that an opponent knows too
    ABILITIES_CHANGED: Final = 1 << 14  # beyond keywords, it has gained or lost some


PAGE_SIZE: Final = ACTIONS - 1
PAGE_TURNS: Final = 200  # allowed at one decision, beyond one look at each page
TURN_PAGE: Final = -1


def pages(options: i64) -> i64:
    return i64(1) if options <= ACTIONS else (options + PAGE_SIZE - 1) // PAGE_SIZE


def first_on_page(options: i64, turns: i64) -> i64:
    """The last page overlaps the one before it, so that every page is full."""
    if options <= ACTIONS:
        return 0
    return min(turns % pages(options) * PAGE_SIZE, options - PAGE_SIZE)


def legal_actions(options: i64, turns: i64) -> i64:
    """How many actions are legal after the page has been turned so many times."""
    if options <= ACTIONS:
        return options
    return ACTIONS if turns < PAGE_TURNS + pages(options) else PAGE_SIZE


def option_for(action: i64, options: i64, turns: i64) -> i64:
    """The index of the option that a legal action takes, or `TURN_PAGE`."""
    if options > ACTIONS and action == PAGE_SIZE:
        return TURN_PAGE
    return first_on_page(options, turns) + action
