"""Nodes for the abilities that say which decks a card may be in, or may accompany (113.6n)."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final, final

from mypy_extensions import i64

from mtg_env.language.nodes.abilities import Ability
from mtg_env.language.nodes.queries import Filter
from mtg_env.language.terms import Uses

CHOOSE_A_BACKGROUND: Final = "choose a Background"
DOCTORS_COMPANION: Final = "Doctor's companion"


@final
@dataclass(frozen=True)
class Partner(Ability):
    """702.124. `named` is the other card's name, for "partner with"."""

    keyword: str
    named: str = ""


@final
@dataclass(frozen=True)
class CanBeCommander(Ability):
    """903.3a"""


@final
@dataclass(frozen=True)
class DeckLimit(Ability):
    """A deck can have this many cards of its name, which may be `ANY_NUMBER`."""

    most: i64


class DeckTrait:
    """What a companion asks of cards that no filter can."""

    NONE: Final = 0
    DIFFERENT_NAMES: Final = 1
    SHARED_CARD_TYPE: Final = 2
    NO_REPEATED_SYMBOL: Final = 3
    ACTIVATED_ABILITY: Final = 4
    EVEN_MANA_VALUE: Final = 5
    ODD_MANA_VALUE: Final = 6


@final
@dataclass(frozen=True)
class Companion(Ability):
    """702.139. The starting deck's cards that fit `among` must fit `wanted` and have the trait.

    It must have `extra` cards more than the least that a deck may.
    """

    among: Filter
    wanted: Filter
    trait: i64 = DeckTrait.NONE
    extra: i64 = 0

    def uses(self) -> i64:
        return Uses.COMPANIONS
