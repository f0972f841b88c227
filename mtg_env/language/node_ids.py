"""The ids that observations give cards and abilities: the same in every process and release."""

from typing import Final

from mtg_env.language.nodes.abilities import Card
from mtg_env.language.nodes.base import Node, key_of, stable_hash

ID_MASK: Final = (1 << 30) - 1


def card_id(card: Card) -> int:
    """From its name. Unlike tokens share a name (111.4), so a token's is from all of it."""
    return node_id(card) if card.name.endswith(" Token") else stable_hash(card.name) & ID_MASK


def node_id(node: Node) -> int:
    return key_of(node) & ID_MASK
