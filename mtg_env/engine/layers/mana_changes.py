"""Gives a permanent's abilities what another object does to its mana."""

from __future__ import annotations

from mtg_env.language.nodes.changes import ManaChange
from mtg_env.language.nodes.queries import Reference, Role
from mtg_env.language.terms import COLOR_WORDS, Zone
from mtg_env.state.mana_abilities import ManaEffect
from mtg_env.state.objects import GameObject
from mtg_env.state.references import chosen_for
from mtg_env.state.state import State
from mtg_env.state.statics import Continuous


def change_mana(state: State, effect: Continuous, change: ManaChange, subject: GameObject) -> None:
    if len(subject.abilities.mana) + len(subject.abilities.floated) > 0:
        by, selector = state.objects[effect.by], effect.selector
        chosen = COLOR_WORDS.get(chosen_for(state, by), 0)
        types = by.types if by.zone == Zone.BATTLEFIELD else 0
        is_attached = isinstance(selector, Reference) and selector.role == Role.ATTACHED
        made = ManaEffect(change, chosen, types, is_attached or by is subject)
        subject.abilities = subject.abilities.with_mana_effect(made)
