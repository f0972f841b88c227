"""A card's definition as plain data. Reading one builds the language's nodes, and nothing else."""

from __future__ import annotations

from dataclasses import fields
from functools import lru_cache
from typing import Any, Final

from mtg_env.card_files.migration import from_version_1
from mtg_env.errors import InputError
from mtg_env.language.nodes.abilities import Card
from mtg_env.language.nodes.base import MAX_DEPTH, Node

FORMAT_VERSION: Final = 2
MAX_NAME: Final = 200
MAX_NODES: Final = 5_000


def card_data(card: Card) -> dict[str, Any]:
    """Fit for JSON. Each node names its class under "node", and leaves out what is a default."""
    if not isinstance(card, Card):
        raise InputError(f"expected a Card, not a {type(card).__name__}")
    return {"version": FORMAT_VERSION, "card": _plain(card)}


def card_from_data(data: object) -> Card:
    """Raises InputError unless the data is that of a card which the engine can play in full.

    A kind of counter that the engine does not know has no rules, as when the card was stored.
    """
    from mtg_env.card_files.shapes import built_card  # most programs read no definition

    if not is_card_data(data):
        raise InputError(f"expected a card's definition, not {type(data).__name__} data")
    assert isinstance(data, dict)
    version, stored = data["version"], data["card"]
    if version not in range(1, FORMAT_VERSION + 1):
        raise InputError(
            f"a card's definition has version {version!r:.20}, "
            f"and this release reads versions 1 to {FORMAT_VERSION}"
        )
    try:
        _check_limits(stored)
        card = built_card(from_version_1(stored) if version == 1 else stored)
    except (TypeError, ValueError, OverflowError) as error:
        name = stored.get("name")
        which = f"the definition of {name!r:.80}" if isinstance(name, str) else "a definition"
        raise InputError(f"{which} is damaged: {error!s:.300}") from None
    return checked(card, any_counters=True)


def node_data(node: Node) -> dict[str, Any]:
    """As in `card_data`, of any node: a token, an ability or a filter."""
    data: dict[str, Any] = _plain(node)
    return data


def node_from_data(data: dict[str, Any]) -> Node:
    """Only its shape is checked. Raises LookupError, TypeError or ValueError for a misfit."""
    from mtg_env.card_files.shapes import built_node

    _check_limits(data)
    return built_node(data)


def is_card_data(data: object) -> bool:
    return isinstance(data, dict) and "version" in data and isinstance(data.get("card"), dict)


def checked(card: object, any_counters: bool = False) -> Card:
    """Raises InputError unless it is a card that can be played, named and printed."""
    if not isinstance(card, Card):
        raise InputError(f"expected a Card, not a {type(card).__name__}")
    name = card.name
    if not 0 < len(name) <= MAX_NAME or name != name.strip() or not name.isprintable():
        raise InputError(f"{name!r:.80} cannot be the name of a card")
    try:
        _check(card, any_counters)
    except InputError:
        raise
    except (
        LookupError,
        TypeError,
        ValueError,
        AttributeError,
        RuntimeError,
        AssertionError,
    ) as error:
        raise InputError(f"{name}: its definition is malformed ({error!r:.120})") from None
    return card


@lru_cache(maxsize=4096)
def _check(card: Card, any_counters: bool) -> None:
    from mtg_env.language.english import card_text  # built-in cards need neither
    from mtg_env.language.validation import check

    check(card, any_counters)
    card_text(card)  # fails on a number that stands for no zone, type or event


def _plain(part: object) -> Any:
    if isinstance(part, tuple):
        return [_plain(member) for member in part]
    if not isinstance(part, Node):
        return part
    given = [(each, getattr(part, each.name)) for each in fields(part) if each.init]
    changed = {each.name: _plain(value) for each, value in given if value != each.default}
    return {"node": type(part).__name__, **changed}


def _check_limits(card: dict[str, Any]) -> None:
    """Those that a shape cannot state. It does not recurse, so that it can come first."""
    nodes = 0
    waiting: list[tuple[object, int]] = [(card, 1)]
    while waiting:
        part, depth = waiting.pop()
        if isinstance(part, dict):
            nodes += 1
            if depth > MAX_DEPTH or nodes > MAX_NODES:
                raise ValueError(f"it has over {MAX_NODES:,} nodes, or is over {MAX_DEPTH} deep")
            waiting += [(value, depth + 1) for value in part.values()]
        elif isinstance(part, list | tuple):
            if len(part) > MAX_NODES or any(isinstance(each, list | tuple) for each in part):
                raise ValueError(f"a list has over {MAX_NODES:,} entries, or holds another list")
            waiting += [(member, depth) for member in part]
        elif isinstance(part, str) and not part.isprintable():
            raise ValueError(f"{part!r:.40} cannot be printed")
