"""Turns the entries of one name into a card, or into the reason that it cannot be played."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import replace
from itertools import islice, product
from typing import Any, Final

from mtg_env.card_files.contradictions import contradiction
from mtg_env.card_files.definitions import card_from_data
from mtg_env.card_files.index import MAX_ENTRIES
from mtg_env.card_files.invisible import fault_in_name, invisible_in, usable_name
from mtg_env.card_files.records import claims_of, entry_from, faces_of, name_of
from mtg_env.card_files.refusal import Refusal
from mtg_env.errors import InputError
from mtg_env.language.nodes.abilities import Card
from mtg_env.oracle import Printed, UnsupportedError, compile_card

_AMBIGUOUS: Final = "the card file has different cards of this name"
_OTHER_KINDS: Final = ("type:", "layout:")
_DAMAGED: Final = "its entry in the card file is damaged"
_MELDS: Final = re.compile(r"meld them into ([^.]+)\.")

Finder = Callable[[str], list[Any] | None]


def name_in(stored: list[Any]) -> str:
    return usable_name(_written_name(stored))


def _written_name(stored: list[Any]) -> str:
    first = stored[0]
    return str(first["card"]["name"]) if isinstance(first, dict) else name_of(entry_from(first))


def names_listed(stored: list[Any]) -> list[str]:
    """What the file calls the card. Older files have an entry for each face."""
    named = [each["card"] if isinstance(each, dict) else entry_from(each) for each in stored]
    return sorted({usable_name(str(each["name"]).strip()) for each in named})


def compiled(stored: list[Any], entries_of: Finder | None = None) -> Card | Refusal:
    """Printings may differ in wording, but must all give one card.

    `entries_of` finds what is stored under another name, for a card that melds into that.
    """
    name = name_in(stored)
    if fault := fault_in_name(_written_name(stored)):
        return Refusal(name, f"{_DAMAGED}: {fault}", _DAMAGED)
    claims = [claims_of(each) for each in stored if isinstance(each, list)]
    try:
        found = [card_from_data(each) for each in stored if isinstance(each, dict)]
        for printed in printings(stored):
            found += [_sound_card(each, claims) for each in with_meld_result(printed, entries_of)]
    except UnsupportedError as error:
        return Refusal(name, error.reason, error.group)
    except InputError as error:
        return Refusal(name, str(error), _DAMAGED)
    if len(stored) > MAX_ENTRIES or any(each != found[0] for each in found):
        return Refusal(name, _AMBIGUOUS, _AMBIGUOUS)
    return found[0]


def with_meld_result(printed: Printed, entries_of: Finder | None) -> list[Printed]:
    """For each printing of what it melds into, if it does."""
    result = _MELDS.search(printed.text) if printed.layout == "meld" else None
    stored = entries_of(result[1]) if result and entries_of else None
    return (
        [replace(printed, melds_into=each) for each in printings(stored)] if stored else [printed]
    )


def _sound_card(printed: Printed, claims: list[dict[str, Any]]) -> Card:
    for face in printed.faces or (printed,):
        for words in (face.mana_cost, *face.supertypes, *face.types, *face.subtypes, face.text):
            if hidden := invisible_in(words):
                raise InputError(f"{_DAMAGED}: it has {hidden} in {words!r:.300}")
    fault = contradiction(printed, claims)
    try:
        card = compile_card(printed)
    except UnsupportedError as error:
        needed = ("power", "toughness") if printed.faces else ("power", "toughness", "loyalty")
        if error.group in needed and not error.clause:
            fault = f"it has no {error.group!r}"
        # A card that is beyond the compiler may well be sound in a way that no check knows.
        if not fault or error.why == "not understood" or error.group.startswith(_OTHER_KINDS):
            raise
    if fault:
        raise InputError(f"{_DAMAGED}: {fault}")
    return card


def printings(stored: list[Any]) -> list[Printed]:
    """Each way that the file gives the whole card."""
    try:
        found = [face for each in stored if isinstance(each, list) for face in faces_of(each)]
    except ValueError as fault:
        raise InputError(f"{_DAMAGED}: {fault}") from None
    found, name = list(dict.fromkeys(found)), name_in(stored)
    if not found or " // " not in name:
        return found
    faces = {face: [each for each in found if each.name == face] for face in name.split(" // ")}
    for face, ways in faces.items():
        if not ways:
            raise InputError(f"{_DAMAGED}: it lacks the face {face!r}")
    wholes = list(islice(product(*faces.values()), MAX_ENTRIES + 1))
    if len(wholes) > MAX_ENTRIES:
        raise InputError(_AMBIGUOUS)
    return [replace(whole[0], name=name, faces=whole) for whole in wholes]
