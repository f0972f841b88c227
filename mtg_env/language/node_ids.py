"""The ids that observations give cards and abilities: the same in every process and release.

An id has 30 bits, which tell apart the cards of one game. A long id has 15 more above those, its
top, and tells apart all the cards and abilities that there are.
"""

from typing import Final

from mtg_env.language.nodes.abilities import Card
from mtg_env.language.nodes.base import Node, key_of, stable_hash

ID_BITS: Final = 30
ID_MASK: Final = (1 << ID_BITS) - 1
TOP_MASK: Final = (1 << 15) - 1
# The hashes of printed names whose 30 bits are also those of another. Each takes the id beside it.
_MOVED: Final = frozenset({0x1661D6178F4E})


def card_id(card: Card) -> int:
    """From its name. Unlike tokens share a name (111.4), so a token's is from all of it."""
    is_token = card.is_token or card.name.endswith(" Token")
    if is_token:
        return node_id(card)
    bits = stable_hash(card.name) & (TOP_MASK << ID_BITS | ID_MASK)
    return (bits ^ 1 if bits in _MOVED else bits) & ID_MASK


def node_id(node: Node) -> int:
    return key_of(node) & ID_MASK


def card_top(name: str) -> int:
    return stable_hash(name) >> ID_BITS & TOP_MASK


def long_id(node: Node) -> int:
    """Of a card, or of a part of one."""
    if isinstance(node, Card):
        return card_top(node.name) << ID_BITS | card_id(node)
    return key_of(node) & (TOP_MASK << ID_BITS | ID_MASK)
