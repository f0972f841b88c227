"""Turns the arguments that every way of starting a game shares into a checked match."""

from __future__ import annotations

import secrets
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Final, NamedTuple

from mtg_env.build import warn_if_interpreted
from mtg_env.card_files.pool import card_pool, check_together
from mtg_env.decks import Deck, DeckSpec, load_deck
from mtg_env.decks.commander import for_format
from mtg_env.decks.legality import FORMAT_NAMES, check_deck, commanders_of
from mtg_env.decks.outside import sideboards_of
from mtg_env.errors import MAX_SEED as MAX_SEED
from mtg_env.errors import InputError, unknown
from mtg_env.errors import whole_number as whole_number
from mtg_env.language.terms import Format, Status
from mtg_env.state.match import Match, in_slots


class Rules(NamedTuple):
    code: int
    fewest: int  # players
    most: int
    rule: str  # of the Comprehensive Rules, on the number of players


_RULES: Final = (
    Rules(Format.DUEL, 2, 2, "100.1a"),
    Rules(Format.FREE_FOR_ALL, 3, 6, "806.1"),
    Rules(Format.TWO_HEADED_GIANT, 4, 4, "810.1"),
    Rules(Format.COMMANDER, 2, 4, "903.2"),
    Rules(Format.RANGE_OF_ONE, 3, 6, "806.1"),
    Rules(Format.RANGE_OF_TWO, 3, 6, "806.1"),
)
FORMATS: Final = {FORMAT_NAMES[rules.code]: rules for rules in _RULES}
TURNS_A_SIDE: Final = 100
MAX_TURNS: Final = 10_000


def checked_seed(seed: object) -> int:
    """A fresh seed if none is given."""
    return secrets.randbits(63) if seed is None else whole_number(seed, "seed", 0, MAX_SEED)


def seats_in(decks: object, format: object) -> int:
    """Checks that there is an entry in `decks` for each seat of the format."""
    if not isinstance(format, str) or format not in FORMATS:
        raise unknown("format", format, tuple(FORMATS))
    if not isinstance(decks, (list, tuple)):
        raise InputError(f"decks must be a list with a deck for each player, not {decks!r:.80}")
    _, fewest, most, rule = FORMATS[format]
    if not fewest <= len(decks) <= most:
        needed = f"{fewest}" if fewest == most else f"{fewest} to {most}"
        raise InputError(
            f"the {format} format needs {needed} decks, one for each player, "
            f"not {len(decks)} (rule {rule})"
        )
    return len(decks)


def match_for(
    decks: Sequence[DeckSpec], format: object, mana: object, max_turns: object, cards: Any = None
) -> Match:
    seats = seats_in(decks, format)
    code = FORMATS[str(format)].code
    manual, turns = is_manual(mana), turn_limit(max_turns, code, seats)
    warn_if_interpreted()
    pool = None if cards is None else card_pool(cards)
    loaded = tuple(for_format(load_deck(deck, pool), format) for deck in decks)
    return _match(loaded, code, manual, turns)


def deck_lists(match: Match) -> list[dict[str, int]]:
    """On a prepared board, a player's list is all the cards that they own there."""
    decks = [list(deck) for deck in match.decks]
    for placed in match.board.cards if match.board else ():
        if not placed.status & Status.TOKEN:
            decks[placed.owner].append(placed.card)
    return [dict(Counter(sorted(card.name for card in deck))) for deck in decks]


def is_manual(mana: object) -> bool:
    if mana not in ("auto", "manual"):
        raise unknown("mana", mana, ("auto", "manual"))
    return mana == "manual"


def turn_limit(max_turns: object, format: int, seats: int) -> int:
    if max_turns is None:
        return TURNS_A_SIDE * (2 if format == Format.TWO_HEADED_GIANT else seats)
    return whole_number(max_turns, "max_turns", 1, MAX_TURNS)


@lru_cache(maxsize=1024)
def _match(decks: tuple[Deck, ...], format: int, manual_mana: bool, max_turns: int) -> Match:
    for deck in decks:
        check_deck(deck, FORMAT_NAMES[format])
    check_together(card for deck in decks for card in deck.definitions.values())
    libraries = tuple(deck.cards() for deck in decks)
    commanders = in_slots([*map(commanders_of, decks)]) if format == Format.COMMANDER else ()
    outside = sideboards_of(decks)
    return Match(
        libraries, manual_mana, max_turns, format=format, commanders=commanders, sideboards=outside
    )
