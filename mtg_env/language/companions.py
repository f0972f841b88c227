"""Which cards are companions (702.139)."""

from __future__ import annotations

from mtg_env.language.nodes.abilities import Card
from mtg_env.language.nodes.deck_building import Companion


def companion_ability(card: Card) -> Companion | None:
    for ability in card.abilities:
        if isinstance(ability, Companion):
            return ability
    return None
