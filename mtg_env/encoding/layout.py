"""The schema of observations and actions. It grows by adding: nothing moves or changes meaning.

Columns come in fours, because the encoder writes four 16-bit numbers as one word. An empty name
is a spare. `docs/environments.md` says what each column means.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from mtg_env.language.terms import Format

VERSION: Final = 0

ACTIONS: Final = 64
PLAYER_ROWS: Final = 6
EVENT_ROWS: Final = 16
KINDS: Final = 128  # every `Ask`, `Act` and `Happened` is below this

# The rows of `objects`, `library` and `decks`. A format has at least as many as those before it.
_ROWS: Final = {
    Format.DUEL: (96, 64, 128),
    Format.TWO_HEADED_GIANT: (192, 64, 256),
    Format.FREE_FOR_ALL: (320, 64, 384),
    Format.RANGE_OF_ONE: (320, 64, 384),
    Format.RANGE_OF_TWO: (320, 64, 384),
    Format.COMMANDER: (384, 100, 400),
}

_COUNTER_KINDS: Final = ("counter_kind_0", "counter_count_0", "counter_kind_1", "counter_count_1")
_LISTED: Final = ("card_high", "card_low", "card_top", "count")

COLUMNS: Final[dict[str, tuple[str, ...]]] = {
    "game": (
        *("turn", "step", "active", "stack"),
        *("rows", "left_out", "over", "delayed"),
        *("ask", "source", "about", "picks"),
        *("node_high", "node_low", "low", "high"),
        *("options", "page", "pages", "format"),
        *("node_top", "word", "spells_cast", "daytime"),
        *("library_rows", "deck_rows", "unlisted", ""),
        *("asked_for", "", "", ""),
    ),
    "players": (
        *("playing", "ally", "life", "poison"),
        *("hand", "library", "graveyard", "energy"),
        *("lands_played", "mulligans", "picked", "targeted_by"),
        *("keywords_low", "keywords_high", "restrictions", "shields"),
        *("white", "blue", "black", "red"),
        *("green", "colorless", "commander_tax", "deck_rows"),
        *(f"commander_damage_{row}" for row in range(4)),
        *("keywords_30", "keywords_45", "restrictions_15", "spells_cast"),
        *_COUNTER_KINDS,
        *(f"partner_damage_{row}" for row in range(4)),
        *("partner_tax", "turns_to_come", "controlled_by", "next_controlled_by"),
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
        *("card_top", "face", "land_types", "types_15"),
        *(f"subtype_{place}" for place in range(4)),
        *("keywords_30", "keywords_45", "restrictions_15", "status_15"),
        *("status_30", "node_top", "word", "uses"),
        *_COUNTER_KINDS,
        *("exiled_by", "partner", "event_subject", "event_other"),
    ),
    "options": (
        *("act", "subject", "node_high", "node_low"),
        *("number", "last", "node_top", "word"),
    ),
    "events": (
        *("card_high", "card_low", "kind", "player"),
        *("amount", "card_top", "", ""),
    ),
    "library": _LISTED,
    "decks": _LISTED,
}


def shapes(format: int) -> dict[str, tuple[int, ...]]:
    """Of each array, in a `Format`."""
    objects, library, decks = _ROWS[format]
    rows = {"players": PLAYER_ROWS, "objects": objects, "options": ACTIONS, "events": EVENT_ROWS}
    rows |= {"library": library, "decks": decks}
    return {
        name: (rows[name], len(columns)) if name in rows else (len(columns),)
        for name, columns in COLUMNS.items()
    }


def largest(formats: list[int]) -> int:
    """The one whose arrays hold those of all."""
    return max(formats, key=_ROWS.__getitem__)


SHAPES: Final = shapes(Format.DUEL)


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
