"""A card's definition as plain data. Reading one builds the language's nodes, and nothing else."""

from __future__ import annotations

import ast
from dataclasses import fields
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Final

from mtg_env.errors import InputError
from mtg_env.language import nodes
from mtg_env.language.nodes.abilities import Card
from mtg_env.language.nodes.base import MAX_DEPTH, Node

FORMAT_VERSION: Final = 1
MAX_NAME: Final = 200
MAX_NODES: Final = 5_000
_MAX_NUMBER: Final = 2**63 - 1
_PLAIN: Final = {"i64": int, "int": int, "bool": bool, "str": str}


def card_data(card: Card) -> dict[str, Any]:
    """Fit for JSON. Each node names its class under "node", and leaves out what is a default."""
    if not isinstance(card, Card):
        raise InputError(f"expected a Card, not a {type(card).__name__}")
    return {"version": FORMAT_VERSION, "card": _plain(card)}


def card_from_data(data: object) -> Card:
    """Raises InputError unless the data is that of a card which the engine can play in full."""
    if not is_card_data(data):
        raise InputError(f"expected a card's definition, not {type(data).__name__} data")
    assert isinstance(data, dict)
    if data["version"] != FORMAT_VERSION:
        raise InputError(
            f"a card's definition has version {data['version']!r:.20}, "
            f"and this release reads version {FORMAT_VERSION}"
        )
    name = f"{data['card'].get('name')!r:.80}"
    try:
        card = _Reader().read(data["card"], ast.Name("Card"), "the card", 0)
    except (TypeError, ValueError, OverflowError) as error:
        raise InputError(f"the definition of {name} is damaged: {error}") from None
    return checked(card)


def is_card_data(data: object) -> bool:
    return isinstance(data, dict) and "version" in data and isinstance(data.get("card"), dict)


def checked(card: object) -> Card:
    """Raises InputError unless it is a card that can be played, named and printed."""
    if not isinstance(card, Card):
        raise InputError(f"expected a Card, not a {type(card).__name__}")
    name = card.name
    if not 0 < len(name) <= MAX_NAME or name != name.strip() or not name.isprintable():
        raise InputError(f"{name!r:.80} cannot be the name of a card")
    try:
        _check(card)
    except InputError:
        raise
    except (LookupError, TypeError, ValueError, AttributeError, RuntimeError) as error:
        raise InputError(f"{name}: its definition is malformed ({error!r:.120})") from None
    return card


@lru_cache(maxsize=4096)
def _check(card: Card) -> None:
    from mtg_env.language.english import card_text  # built-in cards need neither
    from mtg_env.language.validation import check

    check(card)
    card_text(card)  # fails on a number that stands for no zone, type or event


def _plain(part: object) -> Any:
    if isinstance(part, tuple):
        return [_plain(member) for member in part]
    if not isinstance(part, Node):
        return part
    given = [(each, getattr(part, each.name)) for each in fields(part) if each.init]
    changed = {each.name: _plain(value) for each, value in given if value != each.default}
    return {"node": type(part).__name__, **changed}


class _Reader:
    def __init__(self) -> None:
        self.nodes = 0

    def read(self, value: object, wanted: ast.expr, where: str, depth: int) -> Any:
        """`wanted` is the annotation of the field that the value is for."""
        match wanted:
            case ast.BinOp(left=left, right=ast.Constant(value=None)):
                return None if value is None else self.read(value, left, where, depth)
            case ast.Subscript(slice=ast.Tuple(elts=[member, ast.Constant()])):
                if isinstance(value, list) and len(value) <= MAX_NODES:
                    return tuple(self.read(each, member, where, depth) for each in value)
            case ast.Name(id=name) if name in _PLAIN:
                too_large = isinstance(value, int) and abs(value) > _MAX_NUMBER
                unprintable = isinstance(value, str) and not value.isprintable()
                if type(value) is _PLAIN[name] and not (too_large or unprintable):
                    return value
            case _ if isinstance(value, dict):
                kind = _classes().get(str(value.get("node")))
                allowed = ast.unparse(wanted).split(" | ")
                if kind and any(base.__name__ in allowed for base in kind.__mro__):
                    return self.node(kind, value, depth + 1)
        shown = value.get("node") if isinstance(value, dict) else value
        raise ValueError(f"{where} must be {ast.unparse(wanted)}, not {_brief(shown)}")

    def node(self, kind: type[Node], value: dict[str, object], depth: int) -> Node:
        self.nodes += 1
        if depth > MAX_DEPTH or self.nodes > MAX_NODES:
            raise ValueError(f"it has over {MAX_NODES:,} nodes, or is over {MAX_DEPTH} deep")
        annotations, parts = _fields_of(kind.__name__), {}
        for name in value.keys() - {"node"}:
            if name not in annotations:
                raise ValueError(f"{kind.__name__} has no part {name!r:.40}")
            parts[name] = self.read(value[name], annotations[name], f"its {name}", depth)
        return kind(**parts)


def _brief(value: object) -> str:
    return f"a {type(value).__name__}" if isinstance(value, list | dict) else f"{value!r:.40}"


@cache
def _classes() -> dict[str, type[Node]]:
    """The nodes that can be made: those of the language that are not just a base of others."""
    found, waiting = {}, [Node]
    while waiting:
        kind = waiting.pop()
        kinds = [each for each in kind.__subclasses__() if _is_of_the_language(each)]
        waiting += kinds
        if not kinds:
            found[kind.__name__] = kind
    return found


def _is_of_the_language(kind: type) -> bool:
    return kind.__module__.rpartition(".")[0] == nodes.__name__


@cache
def _fields_of(name: str) -> dict[str, ast.expr]:
    """From the source, because a compiled class does not keep what its tuples hold."""
    kind = _classes()[name]
    written = {
        each.target.id: each.annotation
        for base in filter(_is_of_the_language, reversed(kind.__mro__))
        for each in _source_of(base.__module__)[base.__name__].body
        if isinstance(each, ast.AnnAssign) and isinstance(each.target, ast.Name)
    }
    return {each.name: written[each.name] for each in fields(kind) if each.init}


@cache
def _source_of(module: str) -> dict[str, ast.ClassDef]:
    path = Path(nodes.__file__).with_name(module.rpartition(".")[2] + ".py")
    tree = ast.parse(path.read_bytes())
    return {each.name: each for each in tree.body if isinstance(each, ast.ClassDef)}
