"""What could be paid for as a special action on a permanent, other than a morph cost."""

from __future__ import annotations

from typing import Final

from mtg_env.language.nodes.abilities import Morph, SpecialAction
from mtg_env.language.nodes.costs import Cost, ManaCost
from mtg_env.language.terms import Status, Type
from mtg_env.state.objects import GameObject

_NONE: Final[list[Morph | SpecialAction]] = []
_FOR_MANA_COST: Final[dict[str, Morph]] = {}


def actions_of(permanent: GameObject) -> list[Morph | SpecialAction]:
    """A `Morph` stands for turning it up for its mana cost, in which X is 0 (701.40b)."""
    if permanent.face.is_split:
        return list(permanent.face.special_actions)
    if not permanent.status & Status.MANIFESTED:
        return _NONE
    cost = permanent.card.cost.text
    if len(cost) == 0 or not permanent.card.types & Type.CREATURE:
        return _NONE
    if cost not in _FOR_MANA_COST:
        _FOR_MANA_COST[cost] = Morph(Cost(ManaCost(cost.replace("{X}", "") or "{0}")))
    return [_FOR_MANA_COST[cost]]
