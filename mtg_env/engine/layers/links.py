"""Abilities that a permanent acquires are linked to none of its others (607.5, 707.7)."""

from __future__ import annotations

from typing import Any, Final

from mtg_env.language.nodes.abilities import Ability, Card
from mtg_env.language.nodes.base import Node, key_of, parts, rewrite, walk
from mtg_env.language.nodes.card_choices import EverExiled, PutHere
from mtg_env.language.nodes.changes import EntersChoosing
from mtg_env.language.nodes.own_tokens import OwnTokens
from mtg_env.language.nodes.queries import Except, Reference, Role, Selector
from mtg_env.language.nodes.remembering import NoteChoice
from mtg_env.state.objects import GameObject
from mtg_env.state.state import State

_MAKES: Final = 1
_READS: Final = 2
_CHOOSES: Final = 4
_ROLES: Final[dict[int, int]] = {}
_UNLINKED: Final[dict[int, Ability]] = {}


def _role(node: Node) -> int:
    is_exiled = isinstance(node, Reference) and node.role == Role.EXILED
    if is_exiled or isinstance(node, (EverExiled, OwnTokens, PutHere)):
        return _READS
    if isinstance(node, (EntersChoosing, NoteChoice)):
        return _CHOOSES
    return _MAKES if parts(node).get("linked") else 0


def _roles(tree: Node) -> int:
    key: int = key_of(tree)
    if key not in _ROLES:
        _ROLES[key] = sum({_role(node) for node in walk(tree)})
    return _ROLES[key]


def acquired(abilities: list[Ability]) -> list[Ability]:
    """Those taken from one object. Half of a linked pair links nothing, and finds nothing."""
    roles = 0
    for ability in abilities:
        roles |= _roles(ability) & (_MAKES | _READS)
    if roles != _MAKES and roles != _READS:
        return abilities
    return [_unlinked(each) if _roles(each) & roles else each for each in abilities]


def _unlinked(ability: Ability) -> Ability:
    key: int = key_of(ability)
    if key not in _UNLINKED:
        _UNLINKED[key] = rewrite(ability, _without_link)
    return _UNLINKED[key]


def _without_link(node: Node) -> Node:
    role = _role(node)
    if role == _READS and isinstance(node, Selector):
        return Except(node, node)
    if role != _MAKES:
        return node
    fields: dict[str, Any] = {**parts(node), "linked": False}
    return type(node)(**fields)


def hand_over(state: State, values: Card, giver: GameObject, taker: GameObject) -> None:
    """Moves the links and the chosen word that abilities of `values` would take for their own.

    What `taker` had of these is forgotten.
    """
    roles = _roles(values)
    if roles & _READS:
        kept = [(by, id) for by, id in state.links if by != taker.id]
        state.links = tuple([(int(taker.id) if by == giver.id else by, id) for by, id in kept])
    if roles & _CHOOSES:
        taker.choices = taker.choices.copy()
        taker.choices.chosen = giver.choices.chosen


def set_aside(state: State, values: Card, permanent: GameObject, keeper: GameObject) -> None:
    """As it becomes a copy. `keeper` holds them until the effect ends."""
    hand_over(state, values, permanent, keeper)
    if _roles(values) & _CHOOSES:
        permanent.choices = permanent.choices.copy()
        permanent.choices.chosen = ""
