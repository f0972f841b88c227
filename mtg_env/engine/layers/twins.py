"""Effects that are alike, so that a trial for dependency (613.8) needs only one of them."""

from __future__ import annotations

from typing import Final

from mtg_env.language.nodes.base import walk
from mtg_env.language.nodes.queries import (
    All,
    Between,
    Count,
    Exists,
    Filter,
    Fixed,
    Not,
    Reference,
    Role,
)
from mtg_env.state.state import State
from mtg_env.state.statics import Continuous

_THIS: Final = Reference(Role.THIS)


def only_counts(effect: Continuous) -> bool:
    """Whether it changes its own source, on a condition that only counts permanents of a kind."""
    static = effect.static
    if static is None or static.borrows or static.ability.affected != _THIS:
        return False
    for node in walk(static.ability.condition):
        if not isinstance(node, (All, Between, Count, Exists, Filter, Fixed, Not)):
            return False
    return True


def have_one_ability(one: Continuous, other: Continuous) -> bool:
    """Whether they come from the same ability of two permanents."""
    mine, theirs = one.static, other.static
    if mine is None or theirs is None:
        return False
    return mine.ability is theirs.ability and one.by != other.by


def have_alike_sources(state: State, one: Continuous, other: Continuous) -> bool:
    """In all that a filter without tests can see."""
    mine, theirs = state.objects[one.by], state.objects[other.by]
    return (
        mine.face is theirs.face
        and mine.controller == theirs.controller
        and mine.status == theirs.status
        and mine.types == theirs.types
        and mine.colors == theirs.colors
        and mine.keywords == theirs.keywords
        and mine.subtypes == theirs.subtypes
        and len(mine.abilities.statics) == len(theirs.abilities.statics)
        and mine.choices.chosen == theirs.choices.chosen
    )


def resolved_alike(state: State, one: Continuous, other: Continuous) -> bool:
    """Whether they resolved to do the same to the same objects."""
    if one.static is not None or other.static is not None or one.ids != other.ids:
        return False
    mine, theirs = state.objects[one.by], state.objects[other.by]
    if mine.source != theirs.source or mine.choices.chosen != theirs.choices.chosen:
        return False
    return one.selector is None and other.selector is None and one.changes == other.changes
