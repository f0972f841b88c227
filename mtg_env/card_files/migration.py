"""Brings a card's definition from version 1 to version 2, as plain data.

A new class of node, or a new field with a default, needs nothing here. A class or a field that is
renamed, folded into another or given another meaning needs a row in `_STEPS`. What is not as
version 1 wrote it is left alone, for the check of its shape to refuse.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final

from mtg_env.language.terms import Event, Layout, Zone

_Data = dict[str, Any]
_Step = Callable[[_Data], _Data]


def from_version_1(part: Any) -> Any:
    """Children first, so that a step finds the parts of its node already in version 2."""
    if isinstance(part, list):
        return [from_version_1(member) for member in part]
    if not isinstance(part, dict):
        return part
    node = {name: from_version_1(value) for name, value in part.items()}
    for kind, step in _STEPS:
        if part.get("node") == kind:
            node = step(node)
    return node


def _renamed(**new_names: str) -> _Step:
    return lambda node: {new_names.get(name, name): value for name, value in node.items()}


def _cycling(ability: _Data) -> _Data:
    """Its keyword alone made an ability cycle the card."""
    is_cycling = ability.get("keyword") == "cycling" and ability.get("zone") == Zone.HAND
    return {**ability, "event": Event.IS_CYCLED} if is_cycling else ability


def _transforming(card: _Data) -> _Data:
    """The back face was an ability."""
    abilities = card.get("abilities")
    if isinstance(abilities, list):
        for ability in abilities:
            match ability:
                case {"node": "BackFace", "card": back} if len(ability) == 2:
                    others = [each for each in abilities if each is not ability]
                    faces = {"layout": Layout.TRANSFORMING, "faces": [back]}
                    return {**card, "abilities": others, **faces}
    return card


def _split(card: _Data) -> _Data:
    """Each half was an alternative cost, and so were both together."""
    match card.get("abilities"):
        case [{"face": dict(left)}, {"face": dict(right)}, *_] as abilities:
            found = [isinstance(each, dict) and {**each, "face": None} for each in abilities]
            layouts = {
                Layout.SPLIT: [_way(left), _way(right)],
                Layout.AFTERMATH: [_way(left), _way(right, zone=Zone.GRAVEYARD, exile=True)],
                Layout.FUSE: [_way(left), _way(right), _way(card, keyword="fuse")],
            }
            for layout, ways in layouts.items():
                if found == ways:
                    return {**card, "abilities": [], "layout": layout, "faces": [left, right]}
    return card


def _way(half: _Data, **more: object) -> _Data:
    cost, keyword = {"node": "Cost", "mana": half.get("cost")}, str(half.get("name")).lower()
    return {"node": "AlternativeCost", "cost": cost, "keyword": keyword, "face": None, **more}


_STEPS: Final[tuple[tuple[str, _Step], ...]] = (
    ("Activated", _cycling),
    ("AlternativeCost", _renamed(half="face")),
    ("Card", _split),
    ("Card", _transforming),
)
"""The name of a class in version 1, and what becomes of a node of that class."""
