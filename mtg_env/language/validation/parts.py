"""What the checks of several kinds of node share."""

from mtg_env.language.nodes.abilities import (
    Ability,
)
from mtg_env.language.nodes.base import Node, walk


def own_nodes(tree: Node) -> list[Node]:
    """Without those of the abilities inside it, which have their own targets and source."""
    return list(walk(tree, skip=Ability))
