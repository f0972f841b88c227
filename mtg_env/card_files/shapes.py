"""Builds a card's nodes from plain data, whose shape msgspec checks against their annotations."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from dataclasses import MISSING, fields
from functools import cache, reduce
from operator import or_
from types import NoneType, UnionType
from typing import Annotated, Any, Final, get_args, get_origin, get_type_hints

from msgspec import Meta, Struct, convert, defstruct
from msgspec.structs import astuple

from mtg_env.language.nodes import abilities, costs, effects, queries
from mtg_env.language.nodes.abilities import Card
from mtg_env.language.nodes.base import Node
from mtg_env.packages import import_all

# A compiled class's annotations do not say what its tuples hold. This does, by the field's name.
# A tuple that is not listed may hold any node, text or number, and is left to the card's own check.
MEMBERS: Final[dict[str, type]] = {
    "abilities": abilities.Ability,
    "changes": abilities.Change,
    "conditions": queries.Condition,
    "effects": abilities.Effect,
    "exits": int,
    "faces": Card,
    "filters": queries.Filter,
    "modes": abilities.Mode,
    "not_subtypes": str,
    "parts": effects.DealDamage,
    "spends": costs.Spend,
    "subtypes": str,
    "targets": queries.Target,
    "tests": queries.Test,
    "triggers": abilities.Trigger,
    "words": str,
}


def _leaves(kind: type[Node]) -> Iterator[type[Node]]:
    """The package's own. Remaking a class can leave the old one behind, which no module has."""
    below = [
        each
        for each in kind.__subclasses__()
        if each.__module__.startswith("mtg_env.")
        and getattr(sys.modules[each.__module__], each.__name__, None) is each
    ]
    yield from [leaf for each in below for leaf in _leaves(each)] or [kind]


import_all("mtg_env.language.nodes")
import_all("mtg_env.mechanics")
CLASSES: Final = {each.__name__: each for each in _leaves(Node)}
"""The nodes that can be made: those that are not just a base of others."""

_NUMBER: Final[Any] = Annotated[int, Meta(ge=1 - 2**63, le=2**63 - 1)]


def built_card(data: object) -> Card:
    """Raises ValueError or TypeError, which say what does not fit."""
    card: Card = _built(convert(data, _shapes()[Card]))
    return card


def built_node(data: dict[str, Any]) -> Node:
    node: Node = _built(convert(data, _shapes()[CLASSES[data["node"]]]))
    return node


def _built(part: object) -> Any:
    if isinstance(part, Struct):
        return CLASSES[type(part).__name__](*map(_built, astuple(part)))
    return tuple(map(_built, part)) if isinstance(part, tuple) else part


@cache
def _shapes() -> dict[type[Node], type[Struct]]:
    """A struct for each class. They refer to one another, so their fields get their types last."""
    shapes = {
        kind: defstruct(name, _fields(kind), tag_field="node", forbid_unknown_fields=True)
        for name, kind in CLASSES.items()
    }

    @cache
    def shape_of(hint: Any) -> Any:
        if isinstance(hint, UnionType):
            return reduce(or_, map(shape_of, get_args(hint)))
        if hint is type:  # all that is left of `X | None`, but a compiled class checks it itself
            return shape_of(Node) | None
        if issubclass(hint, Node):
            return reduce(or_, (shapes[kind] for kind in shapes if issubclass(kind, hint)))
        return hint if hint in (bool, str, NoneType) else _NUMBER

    for kind, shape in shapes.items():
        hints = get_type_hints(kind)
        for name in shape.__struct_fields__:
            if tuple in (hints[name], get_origin(hints[name])):
                member = shape_of(MEMBERS.get(name, Node | str | int))
                shape.__annotations__[name] = tuple.__class_getitem__((member, ...))
            else:
                shape.__annotations__[name] = shape_of(hints[name])
    return shapes


def _fields(kind: type[Node]) -> Iterator[Any]:
    for each in fields(kind):
        if each.init:
            yield (each.name, Any) if each.default is MISSING else (each.name, Any, each.default)
