"""Abilities that a permanent acquires are linked to none of its others (607.5, 707.7)."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, Final

from mtg_env.language.nodes.abilities import Ability, Activated, Card, ManaAbility
from mtg_env.language.nodes.activation import Derived
from mtg_env.language.nodes.base import Node, key_of, parts, rewrite, walk
from mtg_env.language.nodes.card_choices import EverExiled, PutHere
from mtg_env.language.nodes.changes import EntersChoosing, ProtectionFromChosen
from mtg_env.language.nodes.effects import Apply, Name, Sequence
from mtg_env.language.nodes.own_tokens import OwnTokens
from mtg_env.language.nodes.queries import (
    Except,
    Fails,
    Filter,
    IsChosen,
    Reference,
    Role,
    Selector,
)
from mtg_env.language.nodes.remembering import NoteChoice
from mtg_env.language.terms import Zone
from mtg_env.state.faces import Face
from mtg_env.state.objects import GameObject
from mtg_env.state.state import State

_MAKES: Final = 1
_READS: Final = 2
_CHOOSES: Final = 4
_ROLES: Final[dict[int, int]] = {}
_UNLINKED: Final[dict[int, Ability]] = {}
_UNDEFINED: Final[dict[int, Ability]] = {}
_PAIRED: Final[dict[tuple[int, int], Ability]] = {}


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


def acquired(abilities: list[Ability], lender: Face) -> list[Ability]:
    """Those taken from one object. Half of a linked pair links nothing, and finds nothing."""
    roles = 0
    for ability in abilities:
        roles |= _roles(ability)
    if _roles(lender.card) & ~roles & _CHOOSES:
        abilities = [_undefined(each) for each in abilities if not _adds_chosen_color(each)]
    roles &= _MAKES | _READS
    if roles == _MAKES | _READS:
        return [_paired(each, lender) if _roles(each) & roles else each for each in abilities]
    return [_unlinked(each) if _roles(each) & roles else each for each in abilities]


def _paired(ability: Ability, lender: Face) -> Ability:
    if not isinstance(ability, Activated) or ability.lent_by:
        return ability
    key = (int(key_of(ability)), int(lender.id))
    if key not in _PAIRED:
        _PAIRED[key] = replace(ability, lent_by=lender.id)
    return _PAIRED[key]


def _adds_chosen_color(ability: Ability) -> bool:
    terms = ability.terms if isinstance(ability, ManaAbility) else None
    return terms is not None and terms.types is not None and terms.types.derived == Derived.CHOSEN


def _undefined(ability: Ability) -> Ability:
    """No word was chosen for it, whatever its new source has chosen (607.5a)."""
    key: int = key_of(ability)
    if key not in _UNDEFINED:
        names_its_own = any(isinstance(node, Name) for node in walk(ability))
        changed = ability if names_its_own else rewrite(ability, _without_word)
        _UNDEFINED[key] = ability if changed == ability else changed
    return _UNDEFINED[key]


def _without_word(node: Node) -> Node:
    if isinstance(node, IsChosen):
        return Fails(Filter())
    if isinstance(node, Apply) and all(isinstance(e, ProtectionFromChosen) for e in node.changes):
        return Sequence(())
    return node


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


def _hand_over(state: State, roles: int, giver: GameObject, taker: GameObject) -> None:
    """Moves the links, the chosen word or both. What `taker` had of these is forgotten."""
    if roles & _READS:
        kept = [(by, id) for by, id in state.links if by != taker.id]
        state.links = tuple([(int(taker.id) if by == giver.id else by, id) for by, id in kept])
    if roles & _CHOOSES:
        if taker.zone == Zone.NOWHERE:  # clones share it
            taker = taker.copy()
            state.objects[taker.id] = taker
        taker.choices = taker.choices.copy()
        taker.choices.chosen = giver.choices.chosen


def set_aside(state: State, values: Card, permanent: GameObject, keeper: GameObject) -> None:
    """What the abilities of a copy would take for their own. `keeper` holds it until that ends."""
    _hand_over(state, _roles(values), permanent, keeper)
    if _roles(values) & _CHOOSES:
        permanent.choices = permanent.choices.copy()
        permanent.choices.chosen = ""


def hand_back(
    state: State,
    values: Card,
    keeper: GameObject,
    permanent: GameObject,
    later: list[tuple[Card, int]],
) -> None:
    """As a copy effect ends. A `later` one that has set aside the same kind of thing keeps it."""
    roles = _roles(values)
    for other, id in later:
        _hand_over(state, roles & _roles(other), keeper, state.objects[id])
        roles &= ~_roles(other)
    _hand_over(state, roles, keeper, permanent)
