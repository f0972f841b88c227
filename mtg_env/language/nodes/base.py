"""The base of every node, and the ways to go through a tree of them."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, fields
from typing import Any, Final, TypeVar, cast

from mypy_extensions import i64

from mtg_env.language.terms import Layer, Reads

MAX_DEPTH: Final = 40
# In a field's metadata: the name under which it counts towards a key, or "" if it does not.
# It keeps released ids as they are when a field is renamed, or says what a keyword implied.
HASHED_AS: Final = "hashed as"


@dataclass(frozen=True)
class Node:
    """Immutable, comparable by value, and picklable."""

    cached_key: i64 = field(default_factory=int, init=False, compare=False, repr=False)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), tuple(parts(self).values())

    def reads(self) -> i64:
        """A mask of `Reads`, without its parts'. Unless it says less, nothing is cached for it."""
        return Layer.SWITCH_STATS | Reads.OTHERS | Reads.VOLATILE

    def uses(self) -> i64:
        """A mask of `Uses`: the rules that a game needs if some card of it has this node."""
        return 0

    def tracks(self) -> i64:
        """A mask of the events that the turn must remember for it."""
        return 0

    def tracks_mana(self) -> i64:
        """A mask of the types of mana whose being spent on its card matters to it."""
        return 0

    def ordered(self) -> Node | None:
        """A filter of the cards whose order in a graveyard matters to it."""
        return None

    def fault(self) -> str:
        """Why the engine cannot play it as it is written, if that is so. Its card is refused."""
        return ""


N = TypeVar("N", bound=Node)


_PART_NAMES: Final[dict[type, tuple[str, ...]]] = {}


def _part_names(node: Node) -> tuple[str, ...]:
    names = _PART_NAMES.get(type(node))
    if names is None:
        names = _PART_NAMES[type(node)] = tuple([part.name for part in fields(node) if part.init])
    return names


def parts(node: Node) -> dict[str, Any]:
    """The arguments that the node was made from, by name."""
    return {name: getattr(node, name) for name in _part_names(node)}


_OPCODES: Final[dict[type, int]] = {}


def opcode_of(kind: type) -> int:
    """A small number for a class of node, which is the same only within one process."""
    return _OPCODES.setdefault(kind, len(_OPCODES))


def walk(tree: object, skip: type[Node] | tuple[type[Node], ...] | None = None) -> Iterator[Node]:
    """Every node of a tree, parents first. Below the root, `skip` nodes are left out whole."""
    found: list[Node] = []
    _gather(tree, skip, 0, found)
    return iter(found)


def _gather(item: object, skip: Any, depth: int, found: list[Node]) -> None:
    if depth > MAX_DEPTH:
        raise ValueError(f"a card's nodes are nested more than {MAX_DEPTH} deep")
    if isinstance(item, tuple):
        for member in item:
            _gather(member, skip, depth, found)
    elif isinstance(item, Node) and not (depth and skip and isinstance(item, skip)):
        found.append(item)
        for name in _part_names(item):
            part = getattr(item, name)
            if isinstance(part, (Node, tuple)) or depth == MAX_DEPTH:
                _gather(part, skip, depth + 1, found)


def rewrite(node: N, change: Callable[[Node], Node], skip: type[Node] | None = None) -> N:
    """The tree with `change` applied to each node, children first, outside any `skip` node."""
    changed: dict[str, Any] = {
        name: _rewritten(getattr(node, name), change, skip) for name in _part_names(node)
    }
    return cast(N, change(type(node)(**changed)))


def _rewritten(part: object, change: Callable[[Node], Node], skip: type[Node] | None) -> object:
    if isinstance(part, tuple):
        return tuple([_rewritten(member, change, skip) for member in part])
    if isinstance(part, Node) and not (skip and isinstance(part, skip)):
        return rewrite(part, change, skip)
    return part


def stable_hash(text: str) -> i64:
    """A positive 56-bit hash that is the same in every process and release."""
    return int.from_bytes(hashlib.blake2b(text.encode(), digest_size=7).digest(), "big") or 1


def key_of(node: Node) -> i64:
    """A stable hash of a node's content. Adding a field with a default changes no key."""
    if node.cached_key == 0:
        object.__setattr__(node, "cached_key", stable_hash(_signature(node)))
    return node.cached_key


def _signature(part: object) -> str:
    if isinstance(part, tuple):
        return "[" + ",".join(_signature(member) for member in part) + "]"
    if not isinstance(part, Node):
        return repr(part)
    given = [
        f"{name}={_signature(getattr(part, each.name))}"
        for each in fields(part)
        if each.init
        and getattr(part, each.name) != each.default
        and (name := each.metadata.get(HASHED_AS, each.name))
    ]
    return f"{type(part).__name__}({','.join(given)})"
