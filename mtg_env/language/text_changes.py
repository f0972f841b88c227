"""Replaces a colour word or a creature type throughout a card's text (612)."""

from dataclasses import replace
from functools import lru_cache, partial
from typing import Any, Final

from mtg_env.language.nodes.abilities import Ability, Card, Keywords
from mtg_env.language.nodes.base import Node, parts, walk
from mtg_env.language.nodes.changes import AddTypes, LoseKeywords, SetColors, SetCreatureTypes
from mtg_env.language.nodes.effects import ChangeText, Name, OneOf
from mtg_env.language.nodes.queries import Filter, ManaSymbols
from mtg_env.language.terms import ANY_COLOR, COLOR_WORDS
from mtg_env.language.vocabulary.things import MONOCOLORED, MULTICOLORED

_NAMING_NO_COLOR: Final = MULTICOLORED.tests + MONOCOLORED.tests


@lru_cache(maxsize=4096)
def with_word_changed(card: Card, old: str, new: str) -> Card:
    """Its name and colour stay, and so do its keywords, whose reminders are not text (612.3)."""
    subtypes = _types(card.subtypes, old, new)
    return replace(card, subtypes=subtypes, abilities=_changed(card.abilities, old, new))


def _changed(part: Any, old: str, new: str) -> Any:
    if isinstance(part, tuple):
        return tuple(_changed(each, old, new) for each in part)
    if not isinstance(part, Node) or part in _NAMING_NO_COLOR or _offers_any_color(part):
        return part
    if isinstance(part, Ability) and parts(part).get("keyword"):
        return part
    inner: dict[str, Any] = {name: _changed(each, old, new) for name, each in parts(part).items()}
    return _reworded(replace(part, **inner), old, new)


def _offers_any_color(node: Node) -> bool:
    if not isinstance(node, OneOf):
        return False
    offered = {each.colors for each in walk(node) if isinstance(each, SetColors)}
    return offered >= set(COLOR_WORDS.values())


def _reworded(node: Node, old: str, new: str) -> Node:
    types, colors = partial(_types, old=old, new=new), partial(_colors, old=old, new=new)
    match node:
        case Filter():
            return replace(
                node,
                subtypes=types(node.subtypes),
                not_subtypes=types(node.not_subtypes),
                colors=colors(node.colors),
                not_colors=colors(node.not_colors),
            )
        case Card():
            name = " ".join(types(tuple(node.name.split())))  # a token's is its types (111.4)
            return replace(
                node, name=name, subtypes=types(node.subtypes), colors=colors(node.colors)
            )
        case AddTypes() | SetCreatureTypes():
            return replace(node, subtypes=types(node.subtypes))
        case SetColors() | ManaSymbols():
            return replace(node, colors=colors(node.colors))
        case Keywords() | LoseKeywords():
            return replace(node, mask=colors(node.mask))
        case Name() | ChangeText() if node.but == old:
            return replace(node, but=new)
    return node


def _types(subtypes: tuple[str, ...], old: str, new: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(new if each == old else each for each in subtypes))


def _colors(mask: int, old: str, new: str) -> int:
    """All five colours together stand for "colourless" or "any colour", which name none."""
    bit = COLOR_WORDS.get(old, 0)
    if not mask & bit or mask & ANY_COLOR == ANY_COLOR:
        return mask
    return mask & ~bit | COLOR_WORDS[new]
