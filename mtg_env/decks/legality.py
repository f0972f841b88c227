"""The deck-building rules. Commander's are enforced, and those of constructed play only noted."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import reduce
from operator import or_
from typing import Final

from mtg_env.decks.abilities import are_partners, can_be_commander, is_companion, most_copies
from mtg_env.decks.deck import Deck
from mtg_env.errors import InputError, unknown
from mtg_env.language.identity import color_identity, color_letters
from mtg_env.language.nodes.abilities import Card
from mtg_env.language.subtypes import BASIC_LAND_MANA
from mtg_env.language.terms import COMMANDER_SIZE, CONSTRUCTED_SIZE

FORMAT_NAMES: Final = (
    *("duel", "free-for-all", "two-headed-giant", "commander"),
    *("free-for-all-range-1", "free-for-all-range-2"),
)

MOST_COPIES: Final = 4


def uses_commanders(format: object) -> bool:
    if format not in FORMAT_NAMES:
        raise unknown("format", format, FORMAT_NAMES)
    return format == "commander"


def check_deck(deck: Deck, format: object) -> None:
    """Raises InputError unless the deck can be played in the format, with its commander if any."""
    if uses_commanders(format):
        commanders_of(deck)
    elif deck.commander:
        raise InputError(
            f"deck {deck.name!r} has a commander ({', '.join(deck.commander)}), which the {format} "
            "format does not use; choose the commander format, or move it to the main deck"
        )
    else:
        deck.cards()


def notices(deck: Deck) -> list[str]:
    """How a deck differs from one for constructed play (100.2a), a sentence for each way."""
    found = []
    size = sum(deck.main.values())
    if size < CONSTRUCTED_SIZE:
        aside = sum(deck.sideboard.values())
        found.append(
            f"has {size} cards in its main deck"
            + (f" and {aside} in its sideboard" if aside else "")
            + f"; constructed play asks for a main deck of {CONSTRUCTED_SIZE}"
        )
    if excess := excess_of(deck, Counter(deck.main) + Counter(deck.sideboard), MOST_COPIES):
        found.append(f"has {excess}; constructed play allows {MOST_COPIES} of a card")
    if deck.commander:
        found.append(
            f"has a commander ({', '.join(deck.commander)}), which only the commander format uses"
        )
    return [f"deck {deck.name!r} {each}" for each in found]


def commanders_of(deck: Deck) -> tuple[Card, ...]:
    """Raises one InputError with every way in which the deck breaks rules 903.3 and 903.5."""
    faults = [f"{fault} (rule {rule})" for rule, fault in commander_faults(deck)]
    if deck.unknown() or deck.unsupported():
        try:
            deck.cards()
        except InputError as error:
            faults.append(str(error).replace("\n", "\n  "))
    if faults:
        listed = "".join(f"\n  {fault}" for fault in faults)
        raise InputError(f"deck {deck.name!r} is not legal in Commander:{listed}")
    return tuple(map(deck.card, deck.commander))


def commander_faults(deck: Deck) -> Iterator[tuple[str, str]]:
    """Each with its rule. A card that is not known is counted, but cannot be judged."""
    named = sum(deck.commander.values())
    leaders = known_cards(deck, deck.commander)
    if named == 0:
        yield "903.3", "it has no commander; list one under a 'Commander' heading"
    elif named > 2 or named > len(deck.commander):
        yield "903.3", f"it has {named} commanders ({', '.join(deck.commander)}), not one"
    elif len(leaders) == 2 and not are_partners(*leaders):
        listed = ", ".join(deck.commander)
        yield "903.3", f"it has 2 commanders ({listed}), which are not partners"
    for card in leaders:
        if not can_be_commander(card) and not (named == 2 and "Background" in card.subtypes):
            yield "903.3", f"its commander, {card.name}, is not a legendary creature or Vehicle"
    whole = Counter(deck.main) + Counter(deck.commander)
    aside = known_cards(deck, deck.sideboard)
    if whole.total() != COMMANDER_SIZE:
        yield "903.5a", f"it has {whole.total()} cards with its commander, not {COMMANDER_SIZE}"
    if excess := excess_of(deck, whole + Counter(deck.sideboard), 1):
        yield "903.5b", f"counting its commander it has {excess}; only basic lands may repeat"
    if len(leaders) == len(deck.commander) > 0:
        yield from _color_faults(known_cards(deck, deck.main) + aside, leaders)
    if len(aside) < len(deck.sideboard) or not all(map(is_companion, aside)):
        yield "903.5e", f"it has a sideboard ({', '.join(deck.sideboard)}); Commander uses none"


def _color_faults(main: list[Card], leaders: list[Card]) -> Iterator[tuple[str, str]]:
    identity = reduce(or_, map(color_identity, leaders))
    outside: dict[str, list[str]] = {}
    for card in main:
        if color_identity(card) & ~identity:
            rule = "903.5c" if BASIC_LAND_MANA.keys().isdisjoint(card.subtypes) else "903.5d"
            described = f"{card.name} ({color_letters(color_identity(card))})"
            outside.setdefault(rule, []).append(described)
    allowed = color_letters(identity) or "colourless"
    for rule, names in sorted(outside.items()):
        yield rule, f"its commander's colour identity ({allowed}) rules out {', '.join(names)}"


def known_cards(deck: Deck, names: Iterable[str]) -> list[Card]:
    missing = {*deck.unknown(), *deck.unsupported()}
    return [deck.card(name) for name in names if name not in missing]


def excess_of(deck: Deck, counts: Counter[str], most: int) -> str:
    """The cards with too many copies, as text."""
    repeated = [name for name, count in counts.items() if count > most]
    limits = {card.name: most_copies(card, most) for card in known_cards(deck, repeated)}
    for refusal in deck._refusals:
        if refusal.type_line and "Basic" not in refusal.type_line:
            limits[refusal.name] = most
    over = [name for name in repeated if counts[name] > limits.get(name, counts[name])]
    return ", ".join(f"{counts[name]} {name}" for name in over)
