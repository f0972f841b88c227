"""Brings a card's definition from version 1 to version 2, as plain data.

What is not as version 1 wrote it is left alone, for the check of its shape to refuse.
"""

from __future__ import annotations

from typing import Any

from mtg_env.language.terms import Event, Layout, Zone

_Data = dict[str, Any]


def from_version_1(part: Any) -> Any:
    if isinstance(part, list):
        return [from_version_1(member) for member in part]
    if not isinstance(part, dict):
        return part
    node = {name: from_version_1(value) for name, value in part.items()}
    match node:
        case {"node": "Activated", "keyword": "cycling", "zone": Zone.HAND}:
            return {**node, "event": Event.IS_CYCLED}
        case {"node": "Card", "abilities": [{"half": dict(left)}, {"half": dict(right)}, *_]}:
            return _split(node, left, right)
        case {"node": "Card", "abilities": list()}:
            return _transforming(node)
    return node


def _transforming(card: _Data) -> _Data:
    """The back face was an ability."""
    others = list(card["abilities"])
    for place, ability in enumerate(others):
        match ability:
            case {"node": "BackFace", "card": back}:
                del others[place]
                return {**card, "abilities": others, "layout": Layout.TRANSFORMING, "faces": [back]}
    return card


def _split(card: _Data, left: _Data, right: _Data) -> _Data:
    """Each half was an alternative cost, and so were both together."""
    halves = [_way(left), _way(right)]
    layouts = {
        Layout.SPLIT: halves,
        Layout.AFTERMATH: [halves[0], {**halves[1], "zone": Zone.GRAVEYARD, "exile": True}],
        Layout.FUSE: [*halves, _way({**card, "name": "fuse"})],
    }
    found = [{**each, "half": None} for each in card["abilities"] if isinstance(each, dict)]
    for layout, ways in layouts.items():
        if found == ways and len(found) == len(card["abilities"]):
            return {**card, "abilities": [], "layout": layout, "faces": [left, right]}
    return card


def _way(half: _Data) -> _Data:
    cost, keyword = {"node": "Cost", "mana": half.get("cost")}, str(half.get("name")).lower()
    return {"node": "AlternativeCost", "cost": cost, "keyword": keyword, "half": None}
