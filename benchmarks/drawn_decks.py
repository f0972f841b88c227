"""Decks drawn at random from a list of built-in cards, for soaks and tests."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Iterable

from mtg_env import Deck, cards
from mtg_env.language.identity import color_identity
from mtg_env.language.terms import MANA_LETTERS, Type

_BASICS = ("Plains", "Island", "Swamp", "Mountain", "Forest")
_COMMANDER = Type.LEGENDARY | Type.CREATURE


class DrawnDecks:
    def __init__(self, names: Iterable[str]) -> None:
        self._cards = [cards.find(name) for name in names]

    def deck(self, rng: random.Random) -> Deck:
        """Mostly two colours, and few enough different cards that they meet each other."""
        places = rng.sample(range(5), rng.choice((1, 2, 2, 2, 3, 5)))
        colors = sum(1 << place for place in places)
        fitting = [card for card in self._cards if not card.cost.colors & ~colors]
        spells = [card.name for card in fitting if not card.types & Type.LAND]
        lands = [card.name for card in fitting if card.types & Type.LAND]
        main = Counter(rng.sample(spells, 17) * 2 + rng.sample(lands, 2))
        main.update({_BASICS[place]: 24 // len(places) for place in places})
        return Deck(main, name="".join(MANA_LETTERS[place] for place in places))

    def commander_deck(self, rng: random.Random) -> Deck:
        commander = rng.choice([c for c in self._cards if c.types & _COMMANDER == _COMMANDER])
        identity = color_identity(commander)
        basics = [name for place, name in enumerate(_BASICS) if identity >> place & 1] or ["Wastes"]
        others = [
            card.name
            for card in self._cards
            if not (
                card.types & Type.BASIC or color_identity(card) & ~identity or card is commander
            )
        ]
        lands = [basics[place % len(basics)] for place in range(36)]
        main = Counter(rng.sample(others, 63) + lands)
        return Deck(main, commander={commander.name: 1}, name=commander.name)
