"""Whether a deck may be registered in a format such as Modern, by a card file's legalities."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import Final

from mtg_env.card_files.fetched import FETCH_COMMAND
from mtg_env.card_files.legalities import BANNED, LEGAL, RESTRICTED, Legalities
from mtg_env.card_files.pool import CardPool
from mtg_env.cards import fold
from mtg_env.decks.deck import Deck
from mtg_env.decks.legality import MOST_COPIES, commander_faults, excess_of
from mtg_env.errors import InputError, unknown
from mtg_env.language.terms import CONSTRUCTED_SIZE

WITH_COMMANDERS: Final = ("commander", "duel")
_WITHOUT: Final = tuple(
    """standard pioneer modern legacy vintage pauper premodern historic timeless explorer alchemy
    oldschool penny""".split()
)
_FILE_NAMES: Final = {"duel-commander": "duel"}
_MOST_ASIDE: Final = 15  # 100.4a


def format_key(format: str) -> str:
    """What card files call it."""
    key = _FILE_NAMES.get(format.lower(), format.lower())
    if key not in _WITHOUT + WITH_COMMANDERS:
        raise unknown("format", format, (*_WITHOUT, "commander", *_FILE_NAMES))
    return key


def check_legal(deck: Deck, format: str, pool: CardPool) -> None:
    """Raises one InputError with every fault. A card of unknown legality is one."""
    key = format_key(format)
    said: Legalities = {}
    for file in reversed(pool.files):
        said |= file.legalities()
    if not any(key in each for each in said.values()):
        raise InputError(
            f"no card file says what is legal in {format}: "
            f"run {FETCH_COMMAND}, or give --cards FILE"
        )
    if key in WITH_COMMANDERS:
        faults = [f"{fault} (rule {rule})" for rule, fault in commander_faults(deck)]
    else:
        faults = list(_constructed_faults(deck))
    faults += _card_faults(deck, key, said)
    if faults:
        listed = "".join(f"\n  {fault}" for fault in faults)
        raise InputError(f"deck {deck.name!r} does not pass for {format}:{listed}")


def _constructed_faults(deck: Deck) -> Iterator[str]:
    if (size := sum(deck.main.values())) < CONSTRUCTED_SIZE:
        yield f"its main deck has {size} cards, and needs {CONSTRUCTED_SIZE} (rule 100.2a)"
    if (aside := sum(deck.sideboard.values())) > _MOST_ASIDE:
        yield f"its sideboard has {aside} cards, and may have {_MOST_ASIDE} (rule 100.4a)"
    if excess := excess_of(deck, Counter(deck.main) + Counter(deck.sideboard), MOST_COPIES):
        yield f"with its sideboard it has too many copies: {excess} (rule 100.2a)"
    if deck.commander:
        yield f"it has a commander ({', '.join(deck.commander)})"


def _card_faults(deck: Deck, key: str, said: Legalities) -> list[str]:
    """In Duel Commander, files mark as restricted what may not be the commander."""
    found: dict[str, list[str]] = {}
    copies = Counter(deck.main) + Counter(deck.sideboard) + Counter(deck.commander)
    for name, count in sorted(copies.items()):
        status = said[fold(name)].get(key, "") if fold(name) in said else None
        if status is None:
            fault = "the card file does not say whether these are legal"
        elif status == RESTRICTED and key in WITH_COMMANDERS:
            fault = "banned as a commander" * (name in deck.commander)
        elif status == RESTRICTED:
            fault = "restricted to one copy" * (count > 1)
        else:
            fault = {LEGAL: "", BANNED: "banned"}.get(status, "banned, or not in the format")
        found.setdefault(fault, []).append(name)
    return [f"{fault}: {'; '.join(names)}" for fault, names in found.items() if fault]
