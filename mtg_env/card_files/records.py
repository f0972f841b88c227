"""What one entry of a card file says, whether MTGJSON or Scryfall wrote it."""

from __future__ import annotations

import re
from typing import Any, Final

from mtg_env.card_files.contradictions import CLAIMS
from mtg_env.oracle import Printed

_FACTS: Final = tuple(
    "name layout power toughness loyalty colors manaCost type types supertypes subtypes text "
    "colorIndicator faceName names mana_cost type_line oracle_text color_indicator "
    "defense".split()
)
_MARKS: Final = frozenset(
    "language isFunny isRebalanced promoTypes border borderColor lang set_type promo_types "
    "border_color security_stamp".split()
)
FIELDS: Final = frozenset([*_FACTS, *_MARKS, *CLAIMS, "card_faces", "version", "card"])
"""Every key that is read, of a card or of its set."""

# A card may lack text or a cost. It is not taken to, if a key of some other format may hold them.
_TEXT_KEY: Final = re.compile(r"(?i)((oracle|rules?|card).?)?text|oracle|rules|abilities|effects?")
_COST_KEY: Final = re.compile(r"(?i)((mana|casting).?)?cost|mana")
_CARD_TYPE: Final = re.compile(
    r"\b(Artifact|Battle|Creature|Enchantment|Instant|Land|Planeswalker|Sorcery)\b"
)
_KINDS: Final = ("supertypes", "types", "subtypes")
_SUPERTYPES: Final = ("Basic", "Legendary", "Ongoing", "Snow", "World")
_COLORS: Final = {"White": "W", "Blue": "U", "Black": "B", "Red": "R", "Green": "G"}
_NOT_FOR_DECKS: Final = frozenset(
    "token double_faced_token art_series front_card emblem planar plane phenomenon scheme "
    "vanguard".split()
)
_NOT_A_CARD: Final = re.compile(r"(Token|Card|Emblem)\b")


class Rank:
    """Of the printings that share a name, only those of the first rank present are read."""

    ORDINARY: Final = 0
    TRANSLATED: Final = 1
    REVERSIBLE: Final = 2
    REBALANCED: Final = 3
    NOVELTY: Final = 4  # un-cards, playtest cards and memorabilia
    MISNAMED: Final = 5  # with a name that no deck can give


def is_card(entry: dict[str, Any]) -> bool:
    if not isinstance(entry.get("name"), str):
        return False
    kind = entry.get("type_line") or entry.get("types") or entry.get("type")
    if "layout" in entry:
        return kind is not None or "card_faces" in entry
    return isinstance(kind, str | list) and _CARD_TYPE.search(str(kind)) is not None


def rank_of(entry: dict[str, Any], card_set: dict[str, Any]) -> int:
    if not card_set and _MARKS.isdisjoint(entry) and entry.get("layout") != "reversible_card":
        return Rank.ORDINARY
    promotions = entry.get("promo_types") or entry.get("promoTypes")
    promotions = promotions if isinstance(promotions, list) else []
    border = entry.get("border_color") or entry.get("borderColor") or entry.get("border")
    if (
        entry.get("isFunny")
        or (entry.get("set_type") or card_set.get("type")) in ("funny", "un", "memorabilia")
        or (border or card_set.get("border")) == "silver"
        or entry.get("security_stamp") == "acorn"
        or "playtest" in promotions
    ):
        return Rank.NOVELTY
    if entry.get("isRebalanced") or "rebalanced" in promotions:
        return Rank.REBALANCED
    if entry.get("layout") == "reversible_card":
        return Rank.REVERSIBLE
    language = entry.get("lang") or entry.get("language")
    return Rank.ORDINARY if language in (None, "en", "English") else Rank.TRANSLATED


def name_of(entry: dict[str, Any]) -> str:
    """Of the whole card. It is empty for a token, an emblem, an art card or the like."""
    listed = " ".join(entry["name"].split())
    layout, line = str(entry.get("layout")), str(entry.get("type_line") or entry.get("type"))
    if layout in _NOT_FOR_DECKS or _NOT_A_CARD.match(line) or entry.get("set_type") == "token":
        return ""
    if layout == "reversible_card":  # another printing of a card, which has it on both sides
        return " // ".join(dict.fromkeys(listed.split(" // ")))
    if layout == "meld":  # each part is a card of its own
        return str(entry.get("faceName") or listed)
    names = entry.get("names")
    return " // ".join(map(str, names)) if isinstance(names, list) and listed in names else listed


def facts_of(entry: dict[str, Any]) -> list[Any]:
    """The part of an entry that bears on play, unchecked, for `faces_of` to read later."""
    faces = entry.get("card_faces")
    claims = {key: entry[key] for key in CLAIMS if key in entry and entry[key] not in (None, [])}
    if isinstance(faces, list):
        if faces and isinstance(faces[0], dict) and faces[0].get("cmc") is not None:
            claims.setdefault("cmc", faces[0]["cmc"])
        faces = [[*map(each.get, _FACTS)] if isinstance(each, dict) else each for each in faces]
    return [*map(entry.get, _FACTS), claims, None if faces else _stray_key(entry), faces]


def _stray_key(entry: dict[str, Any]) -> str | None:
    patterns = []
    if not (entry.get("text") or entry.get("oracle_text")):
        patterns.append(_TEXT_KEY)
    if not (entry.get("manaCost") or entry.get("mana_cost")):
        patterns.append(_COST_KEY)
    for pattern in patterns:
        for key in filter(pattern.fullmatch, entry):
            if entry[key]:
                return key
    return None


def entry_from(facts: list[Any]) -> dict[str, Any]:
    return {key: value for key, value in zip(_FACTS, facts, strict=False) if value is not None}


def claims_of(facts: list[Any]) -> dict[str, Any]:
    return dict(facts[-3])


def faces_of(facts: list[Any]) -> list[Printed]:
    """One for each face that the entry has. Raises ValueError if it is damaged."""
    entry, stray, faces = entry_from(facts), facts[-2], facts[-1] or [facts]
    if stray:
        raise ValueError(f"its {stray!r} is not a key of MTGJSON or Scryfall")
    if not isinstance(faces, list) or not all(isinstance(each, list) for each in faces):
        raise ValueError("its 'card_faces' is not a list of faces")
    name, layout = name_of(entry), _text(entry, "layout") or "normal"
    if layout == "reversible_card" and " // " not in name:
        layout, faces = "normal", faces[:1]
    layout = "transform" if layout == "double-faced" else layout
    return [_face(entry_from(each), name, layout) for each in faces]


def _face(face: dict[str, Any], name: str, layout: str) -> Printed:
    if "type_line" in face and face.get("oracle_text") is None:
        raise ValueError("it has no 'oracle_text'")
    supertypes, types, subtypes = (
        _words(face, key) if key in face else on_the_line
        for key, on_the_line in zip(_KINDS, _type_line(face), strict=True)
    )
    on_line = {word for words in _type_line(face) for word in words}
    if on_line and (others := {*supertypes, *types, *subtypes} ^ on_line):
        raise ValueError(f"its type line and its lists of types differ in {min(others)!r:.40}")
    return Printed(
        name if " // " not in name else _text(face, "faceName", "name"),
        _text(face, "mana_cost", "manaCost"),
        supertypes,
        types,
        subtypes,
        _text(face, "oracle_text", "text"),
        _number(face, "power"),
        _number(face, "toughness"),
        _number(face, "loyalty"),
        None if face.get("colors") is None else _letters(face, "colors"),
        _letters(face, "color_indicator") or _letters(face, "colorIndicator"),
        layout,
        defense=_number(face, "defense"),
    )


def _type_line(face: dict[str, Any]) -> tuple[tuple[str, ...], ...]:
    line = _text(face, "type_line", "type")
    left, *right = re.split(" [-\N{EN DASH}] |\N{EM DASH}", line, maxsplit=1)
    return (
        tuple(word for word in left.split() if word in _SUPERTYPES),
        tuple(word for word in left.split() if word not in _SUPERTYPES),
        tuple(re.findall(r"Time Lord|\S+", "".join(right))),
    )


def _text(face: dict[str, Any], key: str, other: str = "") -> str:
    value = face.get(key)
    if value is None or value == "":
        key, value = other, face.get(other)
    if not isinstance(value, str | None):
        raise ValueError(f"its {key!r} is not text")
    return value or ""


def _number(face: dict[str, Any], key: str) -> str:
    value = face.get(key)
    return str(value) if type(value) is int else _text(face, key)


def _words(face: dict[str, Any], key: str) -> tuple[str, ...]:
    value = face.get(key)
    if value is None:
        return ()
    if not isinstance(value, list) or not all(isinstance(each, str) for each in value):
        raise ValueError(f"its {key!r} is not a list of words")
    return tuple(value)


def _letters(face: dict[str, Any], key: str) -> str:
    if not (words := _words(face, key)):
        return ""
    letters = {_COLORS.get(word, word) for word in words}
    if not letters.issubset("WUBRG"):
        raise ValueError(f"its {key!r} is not a list of colours")
    return "".join(letter for letter in "WUBRG" if letter in letters)
