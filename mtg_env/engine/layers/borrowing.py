"""The activated abilities that a permanent has because other objects do."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from mtg_env.engine.layers.links import acquired
from mtg_env.language.nodes.abilities import Ability, Activated, ManaAbility, Static
from mtg_env.language.nodes.base import key_of
from mtg_env.language.nodes.changes import ActivatedAbilitiesOf, ChosenMana, CommanderMana
from mtg_env.language.nodes.queries import Reference, Role
from mtg_env.language.terms import COLOR_WORDS, LOYALTY, Zone
from mtg_env.state.abilities import MANA_OF_COLORS
from mtg_env.state.objects import GameObject
from mtg_env.state.queries import select
from mtg_env.state.state import State

_ONCE_EACH_TURN: Final[dict[int, Ability]] = {}


def borrowed(state: State, change: ActivatedAbilitiesOf, by: GameObject) -> list[Ability]:
    found: list[Ability] = []
    for lender in select(state, change.of, by):
        found += acquired(_lent(state, change, lender, by), lender.face)
    return [_limited(each) for each in found] if change.once else found


def _lent(
    state: State, change: ActivatedAbilitiesOf, lender: GameObject, by: GameObject
) -> list[Ability]:
    found: list[Ability] = []
    for ability in lender.abilities.every:
        if isinstance(ability, Activated):
            is_wanted = ability.cost.counter == LOYALTY or not change.loyalty
            if is_wanted and ability.zone == Zone.BATTLEFIELD:
                found.append(ability)
        elif change.loyalty:
            continue
        elif isinstance(ability, ManaAbility) and ability.zone == Zone.BATTLEFIELD:
            found.append(ability)
        elif isinstance(ability, Static) and lender.zone != Zone.BATTLEFIELD:
            found += _mana_abilities_in(state, ability, by)
    if lender.zone == Zone.BATTLEFIELD and lender.choices.chosen in COLOR_WORDS:
        _forget_chosen_color(found, lender)
    return found


def _forget_chosen_color(found: list[Ability], lender: GameObject) -> None:
    """The lender's choice is not the borrower's (607.5a)."""
    for ability in lender.abilities.every:
        for change in ability.changes if isinstance(ability, Static) else ():
            if isinstance(change, ChosenMana):
                own = MANA_OF_COLORS[change.colors | COLOR_WORDS[lender.choices.chosen]]
                if own in found:
                    found.remove(own)
                    if change.colors:
                        found.append(MANA_OF_COLORS[change.colors])


def _limited(ability: Ability) -> Ability:
    key = key_of(ability)
    if key not in _ONCE_EACH_TURN:
        assert isinstance(ability, (Activated, ManaAbility))
        _ONCE_EACH_TURN[key] = replace(ability, once=True)
    return _ONCE_EACH_TURN[key]


def _mana_abilities_in(state: State, static: Static, by: GameObject) -> list[Ability]:
    """Some are written as static abilities. No colour has been chosen for a card."""
    found: list[Ability] = []
    for change in static.changes if static.affected == Reference(Role.THIS) else ():
        colors = change.colors if isinstance(change, ChosenMana) else 0
        if isinstance(change, CommanderMana):
            colors = state.match.identities[by.controller]
        if colors:
            found.append(MANA_OF_COLORS[colors])
    return found
