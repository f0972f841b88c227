"""One card as a card file gives it."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Printed:
    """A fact that the card lacks is empty.

    `colors` and `color_indicator` are letters, such as "WU"; `colors` is None where the file
    does not say. `layout` is MTGJSON's and Scryfall's word, such as "normal" or "split".
    """

    name: str
    mana_cost: str = ""
    supertypes: tuple[str, ...] = ()
    types: tuple[str, ...] = ()
    subtypes: tuple[str, ...] = ()
    text: str = ""
    power: str = ""
    toughness: str = ""
    loyalty: str = ""
    colors: str | None = None
    color_indicator: str = ""
    layout: str = "normal"
    faces: tuple[Printed, ...] = ()
    defense: str = ""
    melds_into: Printed | None = None  # for the card of a pair whose text melds them
