"""Finds what is lost from a card's entry, by the fields that repeat what its others say.

Files differ in what they give a face, and old ones lack colour indicators, so each check allows
all that a sound file has been seen to say.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any, Final

from mtg_env.language.nodes.costs import ManaCost
from mtg_env.oracle import Printed

_MANA_VALUES: Final = ("cmc", "manaValue", "convertedManaCost")
_IDENTITIES: Final = ("color_identity", "colorIdentity")
CLAIMS: Final = (*_MANA_VALUES, *_IDENTITIES, "keywords", "produced_mana")
"""The keys that are read only to be checked."""

_LAND_COLORS: Final = {"Plains": "W", "Island": "U", "Swamp": "B", "Mountain": "R", "Forest": "G"}
_SAYS_ITS_COLORS: Final = re.compile(r"(?i)devoid|\bis (colorless|all colors)")


def contradiction(card: Printed, claims: list[dict[str, Any]]) -> str:
    """The first, or "" if there is none."""
    faces = card.faces or (card,)
    if card.layout == "meld":  # its mana value and its keywords may be those of other cards
        return ""
    try:
        faults = [fault for each in claims for fault in _false_claims(faces, each)]
    except ValueError:  # a mana cost that the compiler will refuse
        return ""
    has_value = any(key in each for each in claims for key in _MANA_VALUES)
    return next(iter(faults), "") or next(_faults_of_faces(faces, has_value), "")


def _false_claims(faces: tuple[Printed, ...], claims: dict[str, Any]) -> Iterator[str]:
    values = [ManaCost(face.mana_cost).value for face in faces]
    possible = [sum(values), *(ManaCost(face.mana_cost).value for face in faces if face.mana_cost)]
    cost = " // ".join(filter(None, (face.mana_cost for face in faces)))
    for key in _MANA_VALUES:
        if _as_number(claims.get(key, values[0])) not in (values[0], *possible):
            has = f"its mana cost is {cost}" if cost else "it has no mana cost"
            yield f"its {key!r} is {claims[key]!r:.20}, but {has}"
    text = "\n".join(face.text for face in faces).strip()
    for keyword in _listed(claims.get("keywords")):
        if not text:
            yield f"its 'keywords' has {keyword!r:.40}, but it has no text"
        elif _stem(keyword) not in text.lower():
            yield f"its 'keywords' has {keyword!r:.40}, but its text does not"
    lands = "".join(_LAND_COLORS.get(each, "") for face in faces for each in face.subtypes)
    if claims.get("produced_mana") and not text and not lands:
        yield "it has 'produced_mana', but no text"
    shown = {*lands, *"".join(re.findall(r"\{.*?\}", cost + text))}
    shown.update(*((face.colors or "") + face.color_indicator for face in faces))
    for key in _IDENTITIES:
        identity = set(_listed(claims.get(key))) & set("WUBRG")
        if lacking := identity - shown:
            yield f"its {key!r} has {min(lacking)}, but its cost and text do not"
        if identity and (lacking := _colors_in(faces[0].mana_cost) - identity) and len(faces) == 1:
            yield f"its {key!r} lacks {min(lacking)}, but its mana cost is {cost}"


def _faults_of_faces(faces: tuple[Printed, ...], has_value: bool) -> Iterator[str]:
    front = faces[0]
    may_lack_cost = has_value or front.color_indicator or "Land" in front.types
    if front.colors and not front.mana_cost and not may_lack_cost:
        yield "it has 'colors', but no mana cost or colour indicator"
    for face in faces:
        if not face.text.strip() and {"Instant", "Sorcery", "Planeswalker"} & set(face.types):
            yield f"it is of the type {' '.join(face.types)}, but has no text"
        if face.colors is not None and not _may_have_colors(face, faces):
            said = f"colour indicator is {face.color_indicator}" if face.color_indicator else ""
            said = said or f"mana cost is {face.mana_cost}"
            yield f"its 'colors' are {face.colors or 'none'}, but its {said}"


def _may_have_colors(face: Printed, faces: tuple[Printed, ...]) -> bool:
    colors = set(face.colors or "")
    if _SAYS_ITS_COLORS.search(face.text):
        return True
    if not face.color_indicator and (face.mana_cost in ("", "{0}") or len(colors) == 5):
        return True  # an old file has no indicators
    of_costs = [_colors_in(each.mana_cost) for each in faces]
    of_indicator = [set(face.color_indicator)] if face.color_indicator else []
    return colors in (*of_costs, set().union(*of_costs), *of_indicator)


def _stem(keyword: str) -> str:
    """What any text with it has: "scr" for "scries" too, and "wal" for "Landwalk"."""
    found = re.search(r"cycling|walk", keyword.lower()) or re.match(r"[a-z]*", keyword.lower())
    return found[0][:-1] if found else ""


def _colors_in(cost: str) -> set[str]:
    return set(cost) & set("WUBRG")


def _as_number(value: object) -> float | None:
    try:
        return float(str(value))
    except ValueError:
        return None


def _listed(value: object) -> list[str]:
    return [each for each in value if isinstance(each, str)] if isinstance(value, list) else []
