"""What one continuous effect does to one object in one layer."""

from __future__ import annotations

from mypy_extensions import i64

from mtg_env.language.abilities import Change, Keywords
from mtg_env.language.changes import (
    AddTypes,
    Control,
    Grant,
    LoseAbilities,
    LoseKeywords,
    ModifyStats,
    Restrict,
    SetColors,
    SetLandType,
    SetStats,
)
from mtg_env.language.subtypes import LAND_TYPES
from mtg_env.language.terms import Layer, Type
from mtg_env.state.faces import LAND_MANA, NO_ABILITIES
from mtg_env.state.objects import GameObject
from mtg_env.state.queries import amount_of, checked
from mtg_env.state.state import State
from mtg_env.state.statics import Continuous


def alter(state: State, effect: Continuous, layer: i64, subject: GameObject) -> None:
    subject.altered = True
    for change in effect.changes:
        if layer == Layer.ABILITY:
            _alter_abilities(change, subject)
        elif layer == Layer.TYPE:
            _alter_types(change, subject)
        elif layer == Layer.RULES:
            if isinstance(change, Restrict):
                subject.restrictions |= change.mask
        elif layer == Layer.COLOR:
            if isinstance(change, SetColors):
                subject.colors = change.colors
        elif layer == Layer.CONTROL:
            if isinstance(change, Control):
                subject.controller = state.objects[effect.by].controller
        elif layer == Layer.MODIFY_STATS:
            if isinstance(change, ModifyStats):
                _modify_stats(state, effect, change, subject)
        elif isinstance(change, SetStats):
            _set_stats(state, effect, change, subject)


def _alter_abilities(change: Change, subject: GameObject) -> None:
    if isinstance(change, Grant):
        ability = change.ability
        if isinstance(ability, Keywords):
            subject.keywords |= ability.mask
        else:
            subject.abilities = subject.abilities.plus(ability)
    elif isinstance(change, LoseKeywords):
        subject.keywords &= ~change.mask
    elif isinstance(change, LoseAbilities):
        subject.keywords = 0
        subject.abilities = NO_ABILITIES


def _alter_types(change: Change, subject: GameObject) -> None:
    if isinstance(change, AddTypes):
        subject.types |= change.types
        for subtype in change.subtypes:
            _add_subtype(subject, subtype)
    elif isinstance(change, SetLandType) and subject.types & Type.LAND:
        subject.subtypes = subject.subtypes - LAND_TYPES
        subject.keywords = 0
        subject.abilities = NO_ABILITIES
        _add_subtype(subject, change.subtype)


def _add_subtype(subject: GameObject, subtype: str) -> None:
    if subtype not in subject.subtypes:
        subject.subtypes = subject.subtypes | {subtype}
        if subtype in LAND_MANA:
            subject.abilities = subject.abilities.plus(LAND_MANA[subtype])  # 305.6


def _modify_stats(
    state: State, effect: Continuous, change: ModifyStats, subject: GameObject
) -> None:
    power, toughness = effect.power, effect.toughness
    if effect.static is not None:
        power = amount_of(state, change.power, state.objects[effect.by], subject)
        toughness = amount_of(state, change.toughness, state.objects[effect.by], subject)
    subject.power = checked(subject.power + power)
    subject.toughness = checked(subject.toughness + toughness)


def _set_stats(state: State, effect: Continuous, change: SetStats, subject: GameObject) -> None:
    if effect.static is None:
        subject.power = effect.power
        subject.toughness = effect.toughness
    else:
        subject.power = amount_of(state, change.power, state.objects[effect.by], subject)
        subject.toughness = amount_of(state, change.toughness, state.objects[effect.by], subject)
