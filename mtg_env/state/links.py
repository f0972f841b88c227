"""What an ability has exiled or made, for those that are linked to it (607).

A link is filed under the ability's source. Abilities that were borrowed together share none of the
source's links (607.5), so theirs are filed under the first of them that made one.
"""

from __future__ import annotations

from mypy_extensions import i64

from mtg_env.language.nodes.abilities import Activated
from mtg_env.state.objects import GameObject
from mtg_env.state.state import State


def link(state: State, by: GameObject, id: i64) -> None:
    holder = _holder(state, by)
    state.links += ((int(holder or by.id), int(id)),)


def linked_to(state: State, by: GameObject) -> list[GameObject]:
    holder = _holder(state, by)
    return [state.objects[id] for source, id in state.links if source == holder]


def source_of_link(state: State, holder: i64) -> i64:
    """The id of the object whose abilities are linked."""
    return state.objects[holder].source if _lender(state.objects[holder]) else holder


def _holder(state: State, by: GameObject) -> i64:
    """0 if borrowed abilities have linked nothing yet."""
    lender = _lender(by)
    if lender == 0:
        return by.source
    for id, _ in state.links:
        if state.objects[id].source == by.source and _lender(state.objects[id]) == lender:
            return id
    return 0


def _lender(by: GameObject) -> i64:
    ability = by.choices.ability
    return ability.lent_by if isinstance(ability, Activated) else i64(0)
