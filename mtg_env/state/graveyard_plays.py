"""Finds the instructions that may let a player spend mana on a card in a graveyard."""

from __future__ import annotations

from mtg_env.language.nodes.abilities import AlternativeCost, Script
from mtg_env.language.nodes.base import Node, walk
from mtg_env.language.nodes.changes import Gives, MayPlay
from mtg_env.language.nodes.effects import Cast
from mtg_env.language.nodes.queries import Filter
from mtg_env.language.terms import Zone


def opens_graveyard(script: Script) -> bool:
    """It errs towards yes."""
    permits = names_one = False
    for node in walk(script):
        permits = permits or _is_paid_for(node)
        names_one = names_one or (isinstance(node, Filter) and node.zone == Zone.GRAVEYARD)
    return permits and names_one


def _is_paid_for(node: Node) -> bool:
    if isinstance(node, Gives):
        return isinstance(node.ability, AlternativeCost)
    if isinstance(node, Cast):
        return not node.free
    return isinstance(node, MayPlay) and node.cost is None
