"""What an `Elsewhere` change does to a spell, or to a card that is not on the battlefield."""

from __future__ import annotations

from mtg_env.language.nodes.abilities import Change, Keywords
from mtg_env.language.nodes.changes import (
    AddChosenType,
    AddColors,
    AddTypes,
    AllCreatureTypes,
    ChosenColor,
    Grant,
    SetColors,
)
from mtg_env.language.subtypes import CREATURE_TYPES, with_subtype
from mtg_env.language.terms import COLOR_WORDS, Type
from mtg_env.state.objects import GameObject
from mtg_env.state.references import chosen_for
from mtg_env.state.state import State


def change_elsewhere(state: State, change: Change, subject: GameObject, by: GameObject) -> None:
    if isinstance(change, AddChosenType):
        add_chosen_type(state, change, subject, by)
    elif isinstance(change, AllCreatureTypes):
        subject.subtypes = CREATURE_TYPES | subject.subtypes
    elif isinstance(change, AddTypes):
        for subtype in change.subtypes:
            subject.subtypes = with_subtype(subject.subtypes, subtype)
    elif isinstance(change, Grant) and isinstance(change.ability, Keywords):
        subject.keywords |= change.ability.mask
    else:
        change_colors(state, change, subject, by)


def change_colors(state: State, change: Change, subject: GameObject, by: GameObject) -> None:
    if isinstance(change, SetColors):
        subject.colors = change.colors
    elif isinstance(change, AddColors):
        subject.colors |= change.colors
    elif isinstance(change, ChosenColor):
        chosen = COLOR_WORDS.get(chosen_for(state, by), 0)
        if chosen:
            subject.colors = chosen if change.only else subject.colors | chosen


def add_chosen_type(
    state: State, change: AddChosenType, subject: GameObject, by: GameObject
) -> None:
    chosen = chosen_for(state, by)
    if len(chosen) > 0 and subject.types & (Type.CREATURE | Type.KINDRED):  # 205.3d
        kept = subject.subtypes - CREATURE_TYPES if change.only else subject.subtypes
        subject.subtypes = with_subtype(kept, chosen)
