"""Finds the commander of a list that does not name one. Only the Commander format looks for it."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache, reduce
from operator import or_
from typing import Final

from mtg_env.decks.abilities import are_partners, can_be_commander, is_companion
from mtg_env.decks.deck import Deck
from mtg_env.decks.legality import known_cards, uses_commanders
from mtg_env.errors import InputError
from mtg_env.language.identity import color_identity
from mtg_env.language.terms import COMMANDER_SIZE

_MAY_LEAD: Final = re.compile(
    r"[^/]*Legendary[^/]*(Creature|Vehicle|Spacecraft|Planeswalker|Background)"
)


def for_format(deck: Deck, format: object) -> Deck:
    """The deck as the format plays it: in Commander, with a commander and no sideboard (903.5e).

    A companion within the commander's colours stays (702.139d).

    Raises InputError if several cards are as likely to be the commander.
    """
    if not uses_commanders(format):
        return deck
    return _for_commander(deck, deck._set_apart)


@lru_cache(maxsize=256)
def _for_commander(deck: Deck, set_apart: tuple[tuple[str, ...], ...]) -> Deck:
    main, commander = Counter(deck.main), Counter(deck.commander)
    if not commander:
        commander = Counter(_unmarked_commander(deck, set_apart))
        if not commander:
            return deck
        if not commander <= Counter(deck.sideboard):
            main -= commander
    if main.total() == COMMANDER_SIZE:  # some sites list it both apart and among the hundred
        main -= commander
    kept = _companion(deck, main + commander, commander)
    if (main, commander, kept) == (deck.main, deck.commander, deck.sideboard):
        return deck
    return deck.replace(main, commander=commander, sideboard=kept)


def _companion(deck: Deck, whole: Counter[str], commander: Counter[str]) -> dict[str, int]:
    aside = known_cards(deck, [name for name in deck.sideboard if name not in whole])
    return {
        card.name: 1
        for card in aside
        if is_companion(card) and _fits(deck, tuple(commander), color_identity(card))
    }


def _unmarked_commander(deck: Deck, set_apart: tuple[tuple[str, ...], ...]) -> tuple[str, ...]:
    """One name or, for partners, two. It is empty if no card can be the commander."""
    lacking = COMMANDER_SIZE - sum(deck.main.values())
    aside = tuple(Counter(deck.sideboard).elements())
    if len(aside) > lacking > 0:
        companions = [card.name for card in known_cards(deck, aside) if is_companion(card)]
        aside = tuple(name for name in aside if name not in companions) or aside
    if 0 < len(aside) == lacking <= 2:
        return aside
    if lacking == 0:
        board = deck.main
        if 0 < len(aside) <= 2 and all(board.get(name) == 1 for name in aside):
            set_apart = (aside, *set_apart)
    else:  # of the wrong size, a deck is told so once it has its commander
        board = deck.sideboard if aside and lacking > 0 else deck.main
    singles = [name for name, count in board.items() if count == 1]
    unknown = set(deck.unknown())
    legends = [name for name in singles if name not in unknown and _may_lead(deck, name)]
    allowed = {*legends, *unknown.intersection(singles)}
    placed = [names for names in dict.fromkeys(set_apart) if allowed.issuperset(names)]
    placed = [names for names in placed if _may_lead_together(deck, names)] or placed
    anywhere: list[tuple[str, ...]] = [(n,) for n in legends if _may_lead_together(deck, (n,))]
    needed = _identity(deck, deck.main)
    fitting = [
        [names for names in some if _fits(deck, names, needed)] for some in (placed, anywhere)
    ]
    # With none that fits, the likeliest is taken, for the deck's faults to be listed.
    found = fitting[0] or fitting[1] or placed[:1] or (anywhere if len(anywhere) == 1 else [])
    if len(found) > 1:
        listed = " or ".join(" with ".join(map(repr, names)) for names in found)
        raise InputError(
            f"deck {deck.name!r} does not say which card is its commander, and it could be "
            f"{listed}; write *CMDR* after its name, or list it under a 'Commander' heading"
        )
    return found[0] if found else ()


def _may_lead(deck: Deck, name: str) -> bool:
    """Of an unsupported card, only the type line is known."""
    for refusal in deck._refusals:
        if refusal.name == name:
            return not refusal.type_line or _MAY_LEAD.match(refusal.type_line) is not None
    return can_be_commander(deck.card(name)) or "Background" in deck.card(name).subtypes


def _may_lead_together(deck: Deck, names: tuple[str, ...]) -> bool:
    cards = known_cards(deck, names)
    if len(cards) < len(names):
        return True
    return are_partners(*cards) if len(cards) == 2 else can_be_commander(cards[0])


def _fits(deck: Deck, names: tuple[str, ...], needed: int) -> bool:
    is_known = {*deck.unknown(), *deck.unsupported()}.isdisjoint(names)
    return not is_known or needed & ~_identity(deck, names) == 0


def _identity(deck: Deck, names: Iterable[str]) -> int:
    return reduce(or_, map(color_identity, known_cards(deck, names)), 0)
