"""A target is named in full where it is first read, which need not be where the tree has it."""

from typing import Any

from mtg_env.language.nodes.abilities import Ability
from mtg_env.language.nodes.base import N, Node, rewrite, walk
from mtg_env.language.nodes.queries import Target, Targeted


def named_again(node: N) -> N:
    """With each of its targets as a later mention."""
    if not targets_in(node):
        return node
    return rewrite(node, lambda n: Targeted(n.slot) if isinstance(n, Target) else n, Ability)


def targets_in(tree: object) -> list[Target]:
    return [node for node in walk(tree, Ability) if isinstance(node, Target)]


def slots_in(tree: object) -> set[int]:
    return {node.slot for node in walk(tree, Ability) if isinstance(node, Target | Targeted)}


def in_reading_order(*parts: Node | None) -> tuple[Any, ...]:
    """The parts, with each of their targets moved to the first that speaks of it."""
    unmet = {target.slot: target for target in targets_in(parts)}
    if not unmet or len(unmet) < len(targets_in(parts)):  # a script has yet to number them
        return parts

    def met(node: Node) -> Node:
        return unmet.pop(node.slot, node) if isinstance(node, Targeted) else node

    return tuple(part and rewrite(named_again(part), met, Ability) for part in parts)
